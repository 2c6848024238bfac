import {
  defineCommand,
  defineIntervalSystem,
  definePlugin,
  type Entity,
  type World,
  type WorldReader,
} from '@gloam/core';
import { gridOf, lineOfSight, Position } from '@gloam/maze';
import type { SceneId } from '../../content/scenes.ts';
import { PLAYER, SANITY } from '../../content/tuning.ts';
import { breakGrip } from '../entities/fixtures.ts';
import { isSolidBetween, landmarkAt } from '../field/sites.ts';
import { getNearbyFixtures, metresFromPlayer, playerAt, setState } from '../figures.ts';
import { Figure, Player, Progress } from '../state.ts';
import { beginScene, Choose, Leave, sceneAt } from '../story/scenes.ts';
import { emitSound, narrate } from '../story/speech.ts';
import type { FigureKind, Status } from '../types.ts';
import { UPDATE_INTERVAL } from '../update-interval.ts';
import { enterHideout } from './hiding.ts';
import { give, takeNote, takeRelic, takeToy, takeWeirdThing } from './pickups.ts';
import { sanity } from './sanity.ts';

interface Interaction {
  label: string;
  /** The state that the figure must be in, if it matters. */
  state?: string;
  run(world: World, entity: Entity): void;
}

function pickUp(label: string, take: Interaction['run']): Interaction {
  return {
    label,
    run(world, entity) {
      take(world, entity);
      world.despawn(entity);
    },
  };
}

function rest(world: World, lantern: Entity): void {
  setState(world, lantern, 'spent');
  sanity.restore(world, world.peek(Player).entity, SANITY.lantern, 'lantern');
  emitSound(world, 'lantern', 'the flame sighs', world.peek(lantern, Position));
  narrate(world, 'lantern');
}

const sceneOf = (world: WorldReader, station: Entity): SceneId => world.peek(station, Figure).variant as SceneId;

const INTERACTIONS: Partial<Record<FigureKind, Interaction>> = {
  'weird-thing': pickUp('Pick up the Weird Thing', takeWeirdThing),
  note: pickUp('Read', takeNote),
  relic: pickUp('Take what you carried', takeRelic),
  battery: pickUp('Take the battery', (world) => give(world, 'battery')),
  'map-fragment': pickUp('Take the map fragment', (world) => give(world, 'map-fragment')),
  toy: pickUp('Take the wind-up toy', takeToy),
  pole: { label: 'Hang on the empty pole', run: enterHideout },
  lantern: { label: `Rest by the lantern (+${SANITY.lantern} sanity, once)`, state: 'lit', run: rest },
  station: { label: '', state: 'waiting', run: (world, station) => beginScene(world, sceneOf(world, station)) },
  hands: { label: 'Chop at the hands', state: 'gripping', run: breakGrip },
};

function canUse(world: WorldReader, entity: Entity): boolean {
  const { kind, state } = world.peek(entity, Figure);
  const use = INTERACTIONS[kind];
  if (!use || (use.state ?? state) !== state || kind === 'hands' || metresFromPlayer(world, entity) > PLAYER.reach)
    return false;
  if (kind === 'pole' && world.peek(Player).heldBy) return false;
  const [player, position] = [playerAt(world), world.peek(entity, Position)];
  return lineOfSight(gridOf(world), player, position) && !isSolidBetween(world, player, position);
}

/** Orders usable figures by distance. A pole is last, because `hide` also reaches it. */
const getRank = (world: WorldReader, entity: Entity): number =>
  metresFromPlayer(world, entity) + (world.peek(entity, Figure).kind === 'pole' ? PLAYER.reach : 0);

/** What `interact` would do now. */
export function promptOf(world: WorldReader): Status['prompt'] {
  const { inventory, scene } = world.peek(Progress);
  const { heldBy, hideout } = world.peek(Player);
  if (scene || hideout || world.outcome) return null;
  if (heldBy && inventory.includes('shovel'))
    return { target: heldBy, label: INTERACTIONS.hands!.label, item: 'shovel' };
  let target = 0;
  for (const entity of getNearbyFixtures(world)) {
    if (canUse(world, entity) && (!target || getRank(world, entity) < getRank(world, target))) target = entity;
  }
  if (!target) return null;
  const { kind } = world.peek(target, Figure);
  const isPerilous = kind === 'weird-thing' && sanity.value(world, world.peek(Player).entity) <= SANITY.weirdThing[1];
  if (kind !== 'station')
    return { target, label: INTERACTIONS[kind]!.label + (isPerilous ? ' (it may break you)' : ''), item: null };
  const { prompt, needs } = sceneAt(sceneOf(world, target));
  return { target, label: prompt, item: needs && inventory.includes(needs.item) ? needs.item : null };
}

const Interact = defineCommand({
  type: 'interact',
  refuse: (world) => (promptOf(world) ? undefined : 'There is nothing within reach.'),
  run(world) {
    const { target } = promptOf(world)!;
    INTERACTIONS[world.peek(target, Figure).kind]!.run(world, target);
  },
});

const closeDistantScene = defineIntervalSystem({
  name: 'leave-scene',
  intervalTicks: UPDATE_INTERVAL,
  run(world) {
    const { scene } = world.peek(Progress);
    if (scene && landmarkAt(world, playerAt(world)) !== scene) world.get(Progress).scene = null;
  },
});

export const interaction = definePlugin({
  name: 'interaction',
  commands: [Interact, Choose, Leave],
  systems: [closeDistantScene],
});
