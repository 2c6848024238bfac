import { defineComponent, definePlugin, defineSystem, type Entity, type World } from '@gloam/core';
import { headingTo, Position } from '@gloam/maze';
import { STALKER } from '../../content/tuning.ts';
import { SECOND } from '../../content/units.ts';
import { fromPlayer, metresFromPlayer, playerAt, setState, spawnFigure } from '../figures.ts';
import { pickVisiblePosition } from '../player/sight.ts';
import { Director, Figure } from '../state.ts';
import { Options } from '../story/log.ts';
import { emitSound, narrate } from '../story/speech.ts';
import { getStalkerState } from './stalker-state.ts';
import { getOrbitPoint, wadeTowards } from './wading.ts';

/** Marks the harmless first appearance of the Stalker, which has no behaviour. */
const Glimpse = defineComponent('glimpse');

const MIN_METRES = 7;
const STARE_DURATION = 3.5 * SECOND;
const EXIT_DURATION = 8 * SECOND;

/** Shows it down the path if there is room, and at the deadline above the corn ahead. */
function trySpawnGlimpse(world: World): void {
  const isOverdue = world.tick >= STALKER.glimpseWindow[1];
  const position = pickVisiblePosition(world, MIN_METRES) ?? (isOverdue && fromPlayer(world, 0, MIN_METRES));
  if (!position) return;
  world.get(Director).told.glimpse = 1;
  const heading = headingTo(position, playerAt(world));
  spawnFigure(world, 'stalker', position, { variant: 'glimpse', state: 'listen', heading }, Glimpse);
  emitSound(world, 'stalker-glimpsed', 'a slow, deep humming', position);
  narrate(world, 'glimpse', { isUrgent: true });
}

function updateGlimpse(world: World, entity: Entity): void {
  const { state, since } = world.peek(entity, Figure);
  if (state === 'listen') {
    if (world.tick - since >= STARE_DURATION || metresFromPlayer(world, entity) < 4.5)
      setState(world, entity, 'retreat');
  } else if (world.tick - since >= EXIT_DURATION) {
    world.despawn(entity);
  } else {
    const target = getOrbitPoint(world, world.peek(entity, Position), STALKER.retreatDistance, 0.6);
    wadeTowards(world, entity, target, STALKER.wade / SECOND);
  }
}

const showGlimpse = defineSystem({
  name: 'show-glimpse',
  phase: 'tick',
  run(world) {
    for (const entity of world.query(Glimpse)) updateGlimpse(world, entity);
    if (world.tick % (SECOND / 2) !== 0 || world.tick < STALKER.glimpseWindow[0]) return;
    if (world.peek(Director).told.glimpse || !world.peek(Options).threats) return;
    // A Stalker that was woken early makes its own first appearance.
    if ((getStalkerState(world) ?? 'retreat') === 'retreat') trySpawnGlimpse(world);
    else world.get(Director).told.glimpse = 1;
  },
});

export const glimpse = definePlugin({ name: 'glimpse', components: [Glimpse], systems: [showGlimpse] });
