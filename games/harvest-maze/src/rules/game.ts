import { defineGame, definePlugin, type RunOf, type World } from '@gloam/core';
import { chooseEchoes } from '@gloam/haunt';
import { fogPlugin } from '@gloam/maze';
import { physicsPlugin } from '@gloam/physics';
import { RACE } from '../content/tuning.ts';
import { offset } from './coordinates.ts';
import { alarms } from './entities/alarms.ts';
import { doubles } from './entities/double.ts';
import { fixtures } from './entities/fixtures.ts';
import { ghosts } from './entities/ghosts.ts';
import { glimpse } from './entities/glimpse.ts';
import { race } from './entities/race.ts';
import { stalker } from './entities/stalker.ts';
import { watchers } from './entities/watcher.ts';
import { getFinalPath } from './field/echo-path.ts';
import { spawnEchoes } from './field/echoes.ts';
import { generateField } from './field/layout.ts';
import { populateField } from './field/populate.ts';
import { shifts } from './field/shifts.ts';
import { siteOf } from './field/sites.ts';
import { createView } from './overview.ts';
import { body, spawnPlayer } from './player/body.ts';
import { hiding } from './player/hiding.ts';
import { interaction } from './player/interact.ts';
import { mind } from './player/sanity.ts';
import { toys } from './player/toys.ts';
import { Director, Field, Figure, Inheritance, Marked, Narrative, Player, Progress, Rooted } from './state.ts';
import { hasConsequence, listConsequences } from './story/consequences.ts';
import { director } from './story/director.ts';
import { guidance } from './story/guidance.ts';
import { seedLineHistory } from './story/line-history.ts';
import { Options, runLog } from './story/log.ts';
import { tips } from './story/tips.ts';

function startRun(world: World): void {
  const { log, size } = world.peek(Options);
  const echoedRuns = chooseEchoes(world.random('echoes'), log);
  const [newestEcho] = echoedRuns;
  const inheritedPath = newestEcho === undefined ? [] : getFinalPath(log[newestEcho]!, size);
  // The prize lies in the cell before the effigy's.
  const racePlan =
    inheritedPath.length > RACE.minSteps ? { run: newestEcho!, path: inheritedPath.slice(0, -1) } : undefined;
  const lastRun = log.at(-1);
  if (lastRun) world.get(Inheritance).consequences = listConsequences(lastRun, racePlan !== undefined);
  if (hasConsequence(world, 'gift')) world.get(Progress).inventory.push('toy');
  seedLineHistory(
    world,
    log.map(({ details }) => details.lines),
  );

  const route = generateField(world, inheritedPath);
  spawnPlayer(world, offset(siteOf(world, 'entrance'), { x: 0, z: 3 }));
  spawnEchoes(world, route, echoedRuns);
  populateField(world, route, racePlan);
}

const field = definePlugin({
  name: 'field',
  components: [Figure, Rooted, Marked],
  resources: [Field, Player, Progress, Director, Inheritance, Narrative],
  start: startRun,
});

/** Project Harvest. It runs in real time, so call `step`. */
export const game = defineGame({
  name: 'harvest-maze',
  rulesVersion: '2',
  options: Options,
  plugins: [
    field,
    runLog.plugin,
    physicsPlugin,
    fogPlugin,
    body,
    mind,
    interaction,
    hiding,
    toys,
    shifts,
    stalker,
    glimpse,
    alarms,
    race,
    watchers,
    fixtures,
    ghosts,
    doubles,
    director,
    tips,
    guidance,
  ],
  view: createView,
});

/** One run of Project Harvest. */
export type HarvestRun = RunOf<typeof game>;

/** Anything that `run.send` takes. */
export type HarvestCommand = Parameters<HarvestRun['send']>[0];
