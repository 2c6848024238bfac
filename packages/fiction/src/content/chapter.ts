import { defineHook, modify, type Plugin, type WorldReader } from '@gloam/core';
import type { PatternTier } from '../parser/grammar.ts';
import type { Puzzle, RoomDefinition, Rules, StoryHandler, ThingDefinition, VerbDefinition } from './types.ts';

type PluginParts = Omit<Plugin, 'name' | 'commands' | 'accepts'>;

/** A patch for another chapter's room. Lists, exits, details and rules are merged; other fields are replaced. */
export type RoomAmendment<R extends string = string, T extends string = string> = Partial<RoomDefinition<R, T>>;

/** A patch for another chapter's thing, merged like a `RoomAmendment`. */
export type ThingAmendment<R extends string = string, T extends string = string> = Partial<ThingDefinition<R, T>>;

/** The fields of a chapter that reference room and thing ids without declaring them. */
export interface ChapterRules<R extends string = string, T extends string = string> extends Rules<R, T> {
  name: string;
  /** The default `region` of the chapter's rooms. Defaults to `name`. */
  region?: string;
  /** A predicate on the start options. If it returns false, the chapter is excluded from the story. */
  when?: (world: WorldReader) => boolean;
  amend?: { rooms?: { [Id in R]?: RoomAmendment<R, T> }; things?: { [Id in T]?: ThingAmendment<R, T> } };
  verbs?: Record<string, VerbDefinition<R, T>>;
  /** Expiry handlers by timer id. */
  timers?: Record<string, StoryHandler<R, T>>;
  puzzles?: Record<string, Puzzle<R, T>>;
  /** Runs at the end of every turn, after the timers, in chapter order. */
  eachTurn?: StoryHandler<R, T>;
}

/** A unit of story content. It also accepts the plugin fields, such as `resources`, `systems` and `rules`. */
export interface Chapter<R extends string = string, T extends string = string>
  extends ChapterRules<NoInfer<R>, NoInfer<T>>,
    PluginParts {
  rooms?: { [Id in R]?: RoomDefinition<NoInfer<R>, NoInfer<T>> };
  things?: { [Id in T]?: ThingDefinition<NoInfer<R>, NoInfer<T>> };
}

/** A chapter with the tier of its grammar, which only the package's own chapters set. */
export interface TieredChapter extends Chapter {
  tier?: PatternTier;
}

/** Collects the chapters that are enabled in a world. */
export const Chapters = defineHook<readonly TieredChapter[]>('fiction-chapters');

/**
 * Creates a plugin from rooms, things, verbs and rules. Ids are inferred from the keys of `rooms` and `things`; a story
 * with several chapters passes its id unions as `R` and `T`. Rules of later chapters take precedence.
 */
export function defineChapter<R extends string = never, T extends string = never>(definition: Chapter<R, T>): Plugin {
  const chapter = definition as unknown as Chapter;
  const registrationRule = modify(Chapters, (world, chapters) =>
    (chapter.when?.(world) ?? true) ? [...chapters, chapter] : chapters,
  );
  const { rooms, things, timers, puzzles } = chapter;
  const content = { ...chapter.content };
  for (const [category, table = {}] of Object.entries({ room: rooms, thing: things, timer: timers, puzzle: puzzles })) {
    content[category] = [...(content[category] ?? []), ...Object.keys(table)];
  }
  return { ...chapter, content, rules: [registrationRule, ...(chapter.rules ?? [])] };
}
