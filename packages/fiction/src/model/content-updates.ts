import { definePlugin, defineResource, defineSystem, t, type World } from '@gloam/core';
import type { Story } from '../content/types.ts';
import { PLAYER, Thing, Weight } from './components.ts';
import { getInitialStates, type InitialState } from './spawn.ts';
import { storyOf } from './story.ts';
import { getStoryIndex } from './story-index.ts';

/**
 * The initial states that the content declared when the run was last started or loaded. Comparing it with the current
 * declarations separates the author's changes from the player's. It is unhashed, because it never affects play.
 */
const ContentBaseline = defineResource(
  'story-baseline',
  {
    states: t.record(t.struct({ traits: t.list(t.string()), size: 0, capacity: 0, place: t.id(['room', 'thing']) }), {
      keys: t.id(['room', 'thing']),
    }),
  },
  { hashed: false },
);

function recordBaseline(world: World): void {
  world.get(ContentBaseline).states = Object.fromEntries(getInitialStates(getStoryIndex(world).compiled));
}

/** Applies each difference between `previous` and `current` that play has not already overridden. */
function mergeInitialState(story: Story, id: string, previous: InitialState, current: InitialState): void {
  const { world } = story;
  const entity = story.entity(id);
  const hasMoved = world.maybe(entity, Thing)?.moved ?? false;
  for (const trait of previous.traits) if (!current.traits.includes(trait)) story.set(id, trait, false);
  for (const trait of current.traits) {
    // A door that the player has opened is not locked behind them, and a thing that they have found is not hidden.
    const isOverridden = (trait === 'locked' && story.is(id, 'open')) || (trait === 'hidden' && hasMoved);
    if (!previous.traits.includes(trait) && !isOverridden) story.set(id, trait);
  }
  for (const field of ['size', 'capacity'] as const) {
    const isUnchanged = world.maybe(entity, Weight)?.[field] === previous[field];
    if (isUnchanged && current[field] !== previous[field]) world.get(entity, Weight)[field] = current[field];
  }
  const isAtStart = id !== PLAYER && !hasMoved && (story.placeOf(id) ?? '') === previous.place;
  if (!isAtStart || current.place === previous.place || story.isWithin(current.place, id)) return;
  if (current.place) story.move(id, current.place);
  else story.remove(id);
  world.get(entity, Thing).moved = false;
}

function applyContentUpdates(world: World): void {
  const story = storyOf(world);
  const { compiled, entities } = getStoryIndex(world);
  const currentStates = getInitialStates(compiled);
  for (const id of entities.keys()) {
    if (!currentStates.has(id))
      throw new Error(`The save has "${id}", whose chapter is not enabled by its start options.`);
  }
  for (const [id, previous] of Object.entries(world.peek(ContentBaseline).states)) {
    mergeInitialState(story, id, { ...previous, traits: [...previous.traits] }, currentStates.get(id)!);
  }
  recordBaseline(world);
}

/** Adds new rooms and things to a loaded save, and applies changes to the traits, weights and starts of existing ones. */
export const contentUpdates = definePlugin({
  name: 'story-content-updates',
  resources: [ContentBaseline],
  systems: [defineSystem({ name: 'story-content-updates', phase: 'restore', run: applyContentUpdates })],
  start: recordBaseline,
});
