import { defineComponent, defineIntervalSystem, definePlugin, type World } from '@gloam/core';
import { headingTo, Position } from '@gloam/maze';
import { SECOND } from '../../content/units.ts';
import { DOUBLE_LINES } from '../../content/voices.ts';
import { offset } from '../coordinates.ts';
import { siteOf } from '../field/sites.ts';
import { metresFromPlayer, playerAt, spawnFigure } from '../figures.ts';
import { pickVisiblePosition } from '../player/sight.ts';
import { Figure } from '../state.ts';
import { emitSound, nextLine, say } from '../story/speech.ts';
import { UPDATE_INTERVAL } from '../update-interval.ts';

const Double = defineComponent('double');

const GLIMPSE_DURATION = 6 * SECOND;
const DESPAWN_DISTANCE = 2.5;
const BY_THE_GATE = { x: -1.8, z: -3.6 };

/** The doppelgänger shows itself down the path, if there is room. */
export function glimpseDouble(world: World, position = pickVisiblePosition(world, 6)): boolean {
  if (!position) return false;
  spawnFigure(world, 'double', position, { state: 'glimpsed', heading: headingTo(position, playerAt(world)) }, Double);
  emitSound(world, 'double-appears', 'your own cough, from over there', position);
  say(world, 'double', nextLine(world, 'double', DOUBLE_LINES), position);
  return true;
}

const updateDoubles = defineIntervalSystem({
  name: 'turn-doubles',
  intervalTicks: UPDATE_INTERVAL,
  run(world) {
    for (const entity of world.query(Double)) {
      const { state, since } = world.peek(entity, Figure);
      const distance = metresFromPlayer(world, entity);
      const position = world.get(entity, Position);
      if (distance < 20) position.heading = headingTo(position, playerAt(world));
      if (state === 'glimpsed' && (world.tick - since > GLIMPSE_DURATION || distance < DESPAWN_DISTANCE))
        world.despawn(entity);
    }
  },
});

export const doubles = definePlugin({
  name: 'doubles',
  components: [Double],
  systems: [updateDoubles],
  start(world) {
    spawnFigure(world, 'double', offset(siteOf(world, 'gate'), BY_THE_GATE), { state: 'waiting' }, Double);
  },
});
