export {
  type Chapter,
  type ChapterRules,
  defineChapter,
  type RoomAmendment,
  type ThingAmendment,
} from './content/chapter.ts';
export { DIRECTIONS, type Direction } from './content/directions.ts';
export type * from './content/types.ts';
export {
  executeSave,
  type LineResult,
  playLine,
  type Request,
  readRequest,
  STORY_AUTOSAVE,
  undoTurn,
} from './front/requests.ts';
export {
  completions,
  type MapRoom,
  type NounView,
  recap,
  type StoryView,
  storyMap,
  storyView,
  visibleNouns,
} from './front/view.ts';
export { Contents, Exits, Progress, Room, Thing, Timer, TRAIT_TAGS, Traits, Weight } from './model/components.ts';
export * from './model/events.ts';
export * from './model/hooks.ts';
export { storyOf } from './model/story.ts';
export { readStory } from './model/story-reader.ts';
export { capitalise, formatList } from './play/format.ts';
export { storyTurn } from './play/turns.ts';
export { defineStory, Say, type SayCommand } from './story-plugin.ts';
export { findUnexaminableNouns, type UnexaminableNoun } from './tools/check-nouns.ts';
export { VERB_WORDS } from './verbs/synonyms.ts';
