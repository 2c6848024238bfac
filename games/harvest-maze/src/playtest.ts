import { FlowField, gridOf } from '@gloam/maze';
import { definePlaytest } from '@gloam/playtest';
import { type BotConfig, createRecklessConfig, createStrangerConfig, createVeteranConfig } from './bots/bot-config.ts';
import { DECISION_INTERVAL } from './bots/bot-input.ts';
import { createPlayerBot } from './bots/player-bot.ts';
import { getRunSamples, sampleRun } from './bots/run-samples.ts';
import { surveyor } from './bots/surveyor.ts';
import { MINUTE, SECOND } from './content/units.ts';
import { isInsideSolid, nextLandmark } from './rules/field/sites.ts';
import { playerAt } from './rules/figures.ts';
import { game, type HarvestRun } from './rules/game.ts';
import { Progress } from './rules/state.ts';
import { status } from './rules/status.ts';

function createStrangerVariant(overrides: Partial<BotConfig>): ReturnType<typeof createPlayerBot> {
  return createPlayerBot((random) => ({ ...createStrangerConfig(random), ...overrides }));
}

const reachedGate = ({ outcome }: HarvestRun): boolean => outcome === 'harvested' || outcome === 'exchanged';

/** Project Harvest's bots. A run is won by reaching the gate, whatever is decided there. */
export const playtest = definePlaytest({
  game,
  bots: {
    stranger: createPlayerBot(createStrangerConfig),
    stealth: createStrangerVariant({ tactics: 'stealth', leavesLightOn: false }),
    'run-only': createStrangerVariant({ tactics: 'run', leavesLightOn: false }),
    'light-on': createStrangerVariant({ tactics: 'stealth', leavesLightOn: true }),
    'ignore-threats': createStrangerVariant({ tactics: 'ignore', leavesLightOn: false }),
    veteran: createPlayerBot(createVeteranConfig),
    reckless: createPlayerBot(createRecklessConfig),
    surveyor,
  },
  scenarios: {
    stranger: { bot: 'stranger' },
    stealth: { bot: 'stealth' },
    'run-only': { bot: 'run-only' },
    'light-on': { bot: 'light-on' },
    'ignore-threats': { bot: 'ignore-threats' },
    veteran: { bot: 'veteran' },
    reckless: { bot: 'reckless' },
    surveyor: { bot: 'surveyor', options: { threats: false } },
    random: { bot: 'random', maxMoves: 600, mayNotFinish: true },
  },
  maxMoves: (45 * MINUTE) / DECISION_INTERVAL,
  won: reachedGate,
  place: ({ world }) => `on the way to the ${nextLandmark(world)}`,
  invariants: {
    'something happens every minute': (run) => sampleRun(run).longestIdleTicks <= MINUTE,
    'the player is in the open': ({ world }) =>
      gridOf(world).contains(playerAt(world).x, playerAt(world).y) && !isInsideSolid(world, playerAt(world)),
    'no cell is cut off': ({ world, outcome }) => {
      const grid = gridOf(world);
      return (
        !outcome || new FlowField().aim(grid, playerAt(world)).within(Infinity).length === grid.width * grid.height
      );
    },
  },
  measures: {
    minutes: ({ tick }) => tick / MINUTE,
    'minutes to the gate': (run) => (reachedGate(run) ? run.tick / MINUTE : NaN),
    'longest lull, seconds': (run) => getRunSamples(run).longestIdleTicks / SECOND,
    'walking with no hunter near, %': (run) => (100 * getRunSamples(run).uneventfulTicks) / run.tick,
    'minute of the first glimpse': (run) => getRunSamples(run).firstGlimpseTick / MINUTE,
    chases: (run) => getRunSamples(run).chaseCount,
    hides: ({ world }) => world.peek(Progress).actionCounts.hide ?? 0,
    throws: ({ world }) => world.peek(Progress).actionCounts.throw ?? 0,
    'weird things': ({ world }) => status(world).findings,
    papers: ({ world }) => world.peek(Progress).journal.length,
    shifts: ({ world }) => status(world).shifts,
    sanity: ({ world }) => status(world).sanity,
  },
});
