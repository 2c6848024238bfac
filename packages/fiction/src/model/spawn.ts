import type { Part, World } from '@gloam/core';
import type { CompiledStory } from '../content/compiled-story.ts';
import { Contents, Exits, PLAYER, Room, Thing, TRAIT_TAGS, Traits, Weight } from './components.ts';
import { getStoryIndex } from './story-index.ts';

const DEFAULT_SIZE = 5;
const DEFAULT_CAPACITY = 100;

/** The mutable state that the content declares for a room or thing. A room has no weight and no parent. */
export interface InitialState {
  traits: string[];
  size: number;
  capacity: number;
  /** The parent's id, or the empty string. */
  place: string;
}

/** Returns the declared initial state of every room and thing, by id, in spawn order. */
export function getInitialStates({ rooms, statefulThings, settings }: CompiledStory): Map<string, InitialState> {
  const states = new Map<string, InitialState>();
  for (const [id, { traits = [] }] of rooms) states.set(id, { traits: [...traits], size: 0, capacity: 0, place: '' });
  for (const [id, { traits = [], size = DEFAULT_SIZE, capacity = DEFAULT_CAPACITY, start = '' }] of statefulThings) {
    const place = id === PLAYER ? settings.start : start === 'everywhere' ? '' : start;
    states.set(id, { traits: [...traits], size, capacity, place });
  }
  return states;
}

function createTraitParts(traits: readonly string[]): Part[] {
  return [
    Traits({ names: traits.filter((trait) => !TRAIT_TAGS.has(trait)) }),
    ...traits.flatMap((trait) => TRAIT_TAGS.get(trait) ?? []),
  ];
}

/** Spawns each declared room and thing that has no entity: all of them in a new run, and added content in a save. */
export function spawnMissingEntities(world: World): void {
  const index = getStoryIndex(world);
  const { compiled } = index;
  if (index.entities.size === compiled.entityCount) return;
  const entities = new Map(index.entities);
  index.entities = entities;
  const missing = [...getInitialStates(compiled)].filter(([id]) => !entities.has(id));
  for (const [id, { traits, size, capacity, place }] of missing) {
    const parts = compiled.rooms.has(id)
      ? [Room({ id }), Exits, Contents]
      : [Thing({ id, place }), Contents, Weight({ size, capacity })];
    entities.set(id, world.spawn(...parts, ...createTraitParts(traits)));
  }
  for (const [id, { place }] of missing) if (place) world.get(entities.get(place)!, Contents).ids.push(id);
}
