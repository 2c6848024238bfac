import { defineComponent, definePlugin, defineSystem, type Entity, t, type World } from '@gloam/core';
import { Echo } from '@gloam/haunt';
import { headingTo, Position, towards } from '@gloam/maze';
import { RACE } from '../../content/tuning.ts';
import { SECOND } from '../../content/units.ts';
import { type GridPoint, toCells } from '../coordinates.ts';
import { hasLineOfSight, metresFromPlayer, setState, spawnFigure, spawnStaticFigure } from '../figures.ts';
import { Figure, Marked } from '../state.ts';
import { describeRecord, Options } from '../story/log.ts';
import { emitSound, narrate } from '../story/speech.ts';

const point = t.struct({ x: 0, y: 0 });

/** An earlier subject that runs the rest of `path` to `prize`. If it wins, it leaves the prize at `dropPoint`. */
export const Racer = defineComponent('racer', { path: t.list(point), prize: t.entity(), dropPoint: point });

/** Spawns the racer of `log[run]` at the start of `path`, at whose end `prize` lies. */
export function spawnRacer(world: World, run: number, path: GridPoint[], prize: Entity, dropPoint: GridPoint): void {
  const options = { variant: 'racer', state: 'waiting', heading: headingTo(path[0]!, path[1]!) };
  spawnFigure(world, 'ghost', path[0]!, options, Racer({ path, prize, dropPoint }), Echo({ run, kind: 'racer' }));
}

/** If `thing` is the prize of a race, ends the race in the player's favour and returns true. */
export function claimRacePrize(world: World, thing: Entity): boolean {
  const racer = world.query(Racer).find((entity) => world.peek(entity, Racer).prize === thing);
  if (!racer) return false;
  world.despawn(racer);
  narrate(world, 'raceWon');
  return true;
}

/** The prize is moved and never destroyed, so that the gate can still be opened. */
function loseRace(world: World, racer: Entity): void {
  const { prize, dropPoint } = world.peek(racer, Racer);
  const { variant, label } = world.peek(prize, Figure);
  spawnStaticFigure(world, 'weird-thing', dropPoint, { variant, label }, Marked);
  world.despawn(prize);
  world.despawn(racer);
  narrate(world, 'raceLost', { isUrgent: true });
}

function updateRacer(world: World, racer: Entity): void {
  const { state, since } = world.peek(racer, Figure);
  if (state === 'waiting') {
    if (metresFromPlayer(world, racer) > RACE.triggerRange || !hasLineOfSight(world, racer)) return;
    const { subject } = describeRecord(world.peek(Options).log[world.peek(racer, Echo).run]!);
    setState(world, racer, 'ready');
    emitSound(world, 'race-starts', 'your own voice counts to three', world.peek(racer, Position));
    narrate(world, 'raceStart', { values: { subject }, isUrgent: true });
    return;
  }
  if (state === 'ready' && world.tick - since < RACE.delay) return;
  setState(world, racer, 'running');
  const [goal] = world.peek(racer, Racer).path;
  const position = world.get(racer, Position);
  if (!goal) loseRace(world, racer);
  else if (position.x === goal.x && position.y === goal.y) world.get(racer, Racer).path.shift();
  else
    Object.assign(
      position,
      { heading: headingTo(position, goal) },
      towards(position, goal, toCells(RACE.speed) / SECOND),
    );
}

const updateRacers = defineSystem({
  name: 'update-racers',
  phase: 'tick',
  run(world) {
    for (const racer of world.query(Racer)) updateRacer(world, racer);
  },
});

export const race = definePlugin({ name: 'race', components: [Racer], systems: [updateRacers] });
