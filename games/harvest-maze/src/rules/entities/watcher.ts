import { defineSpawnTable } from '@gloam/ai';
import { defineComponent, definePlugin, defineSystem, type Entity, type World } from '@gloam/core';
import { gridOf, headingTo, lineOfSight, Position, towards } from '@gloam/maze';
import { PLAYER, SANITY, WATCHER, WATCHER_CHANCE } from '../../content/tuning.ts';
import { SECOND } from '../../content/units.ts';
import { type GridPoint, toCells } from '../coordinates.ts';
import { Scared } from '../events.ts';
import { fromPlayer, metresFromPlayer, playerAt, setState, spawnFigure } from '../figures.ts';
import { bandOf, loseSanity, sanity } from '../player/sanity.ts';
import { pickVisiblePosition, playerSees, sightRange } from '../player/sight.ts';
import { Figure, Player, Progress } from '../state.ts';
import { terminate } from '../story/ending.ts';
import { Options } from '../story/log.ts';
import { emitSound } from '../story/speech.ts';

export const Watcher = defineComponent('watcher', { age: 0 });

/** At the rim of the player's view, in the corn if need be. */
function pickPeripheralPosition(world: World): GridPoint {
  const side = world.random('apparitions').pick([-1, 1]);
  return fromPlayer(world, (PLAYER.halfView - 15) * side, sightRange(world));
}

/** There is only one, so if it is already about, it flickers to the new place. */
export function spawnWatcher(
  world: World,
  position = pickVisiblePosition(world, WATCHER.nearest) ?? pickPeripheralPosition(world),
): void {
  for (const earlier of world.query(Watcher)) world.despawn(earlier);
  spawnFigure(world, 'watcher', position, { state: 'lurking', heading: headingTo(position, playerAt(world)) }, Watcher);
  emitSound(world, 'watcher-appears', 'a thin ringing, like a wet glass', position);
}

/** It overwhelms a mind that is already breaking, and takes a piece of any other. */
function touchPlayer(world: World): void {
  const hasSeenFace = world.peek(Progress).choices.clearing === 'look';
  if (bandOf(world) === 'breaking' && !hasSeenFace) {
    terminate(world, 'watcher');
    return;
  }
  const [least, most] = SANITY.watcher;
  const maxSurvivableLoss = sanity.value(world, world.peek(Player).entity) - 1;
  loseSanity(world, hasSeenFace ? Math.min(least, maxSurvivableLoss) : [least, most], 'watcher');
  if (!world.outcome) world.emit(Scared, { source: 'watcher', fatal: false });
}

function updateWatcher(world: World, entity: Entity): void {
  const watcher = world.get(entity, Watcher);
  const position = world.get(entity, Position);
  const player = playerAt(world);
  const isInBeam = world.peek(Player).flashlight && playerSees(world, position, PLAYER.halfBeam);
  watcher.age += isInBeam ? WATCHER.shame : 1;
  setState(world, entity, isInBeam || watcher.age < WATCHER.lurkTime ? 'lurking' : 'closing');
  position.heading = headingTo(position, player);
  if (world.peek(entity, Figure).state === 'closing')
    Object.assign(position, towards(position, player, toCells(WATCHER.speed) / SECOND));
  const touching =
    watcher.age >= WATCHER.lurkTime &&
    metresFromPlayer(world, entity) <= WATCHER.reach &&
    lineOfSight(gridOf(world), position, player);
  if (touching) touchPlayer(world);
  if (world.outcome || (!touching && watcher.age < WATCHER.lifetime)) return;
  emitSound(world, 'watcher-fades', 'the ringing stops', position);
  world.despawn(entity);
}

const appearances = defineSpawnTable({
  name: 'appearances',
  entries: {
    watcher: {
      chancePerMinute: (world) => WATCHER_CHANCE[bandOf(world)],
      when: (world) => world.peek(Options).threats && world.peek(Progress).choices.tunnel !== 'overload',
      spawn: (world) => spawnWatcher(world),
    },
  },
});

const updateWatchers = defineSystem({
  name: 'drift-watchers',
  phase: 'tick',
  run(world) {
    for (const entity of world.query(Watcher)) updateWatcher(world, entity);
  },
});

export const watchers = definePlugin({
  name: 'watchers',
  requires: [appearances],
  components: [Watcher],
  systems: [updateWatchers],
});
