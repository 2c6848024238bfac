import { defineCache, defineHook, type Entity, type WorldReader } from '@gloam/core';
import { type Chapter, Chapters } from '../content/chapter.ts';
import { CompiledStory, type CompiledThing } from '../content/compiled-story.ts';
import type { StoryReader, StorySettings } from '../content/types.ts';
import { Room, Thing, Timer } from './components.ts';

/** Resolves to the settings that were passed to `defineStory`. */
export const SettingsHook = defineHook<StorySettings | undefined>('fiction-settings');

/** A trie keyed by the settings object and then by each enabled chapter. It memoizes compilation across runs. */
interface CompilationNode {
  compiled?: CompiledStory;
  children: WeakMap<object, CompilationNode>;
}

const compilationRoot: CompilationNode = { children: new WeakMap() };

function compileStory(settings: StorySettings, chapters: readonly Chapter[]): CompiledStory {
  let node = compilationRoot;
  for (const key of [settings, ...chapters]) {
    if (!node.children.has(key)) node.children.set(key, { children: new WeakMap() });
    node = node.children.get(key)!;
  }
  node.compiled ??= new CompiledStory(settings, chapters);
  return node.compiled;
}

/** A world's compiled story, and its entities by content id. Every field is derived from the world state. */
export interface StoryIndex {
  readonly compiled: CompiledStory;
  /** Room and thing entities. Forks share the map, so code that spawns one must replace it. */
  entities: ReadonlyMap<string, Entity>;
  /** Timer entities. Code that spawns one must add it. */
  readonly timers: Map<string, Entity>;
}

/** Entity maps by query results. Forks share a query's result until an entity is added to it, and so share the map. */
const entityMaps = new WeakMap<object, { roomEntities: object; entities: ReadonlyMap<string, Entity> }>();

function getEntityMap(world: WorldReader): ReadonlyMap<string, Entity> {
  const [roomEntities, thingEntities] = [world.query(Room), world.query(Thing)];
  const cached = entityMaps.get(thingEntities);
  if (cached?.roomEntities === roomEntities) return cached.entities;
  const entities = new Map<string, Entity>();
  for (const entity of roomEntities) entities.set(world.peek(entity, Room).id, entity);
  for (const entity of thingEntities) entities.set(world.peek(entity, Thing).id, entity);
  entityMaps.set(thingEntities, { roomEntities, entities });
  return entities;
}

const StoryIndexCache = defineCache((world): StoryIndex => {
  const settings = world.modified(SettingsHook, undefined);
  if (!settings) throw new Error('This game has no story: add defineStory(...) to its plugins.');
  return {
    compiled: compileStory(settings, world.modified(Chapters, [])),
    entities: getEntityMap(world),
    timers: new Map(world.query(Timer).map((entity) => [world.peek(entity, Timer).id, entity])),
  };
});

/** Returns the cached index of `world`. */
export function getStoryIndex(world: WorldReader): StoryIndex {
  return world.cache(StoryIndexCache);
}

/** Returns the compiled content of `story`. */
export function getCompiledStory({ world }: Pick<StoryReader, 'world'>): CompiledStory {
  return getStoryIndex(world).compiled;
}

/** Returns the compiled thing or detail `id`. Throws if it is not declared. */
export function getCompiledThing(story: Pick<StoryReader, 'world'>, id: string): CompiledThing {
  const thing = getCompiledStory(story).things.get(id);
  if (!thing) throw new Error(`The story has no thing "${id}".`);
  return thing;
}
