// Content definitions contain callbacks that receive a `Story`, and a `Story` returns content definitions. The two sets
// of types are mutually recursive, so they share a module.

import type { Entity, World, WorldReader } from '@gloam/core';
import type { Direction } from './directions.ts';

/**
 * The category of a passage: a room's `title`, its `room` description, a `listing` of things, `story` for all other
 * narration, `parser` for questions and parse errors, and `system` for the output of free verbs such as HELP and SCORE.
 */
export type PassageKind = 'title' | 'room' | 'listing' | 'story' | 'parser' | 'system';

/** One paragraph of output. `text` is plain text, and may contain line breaks. */
export interface Passage {
  kind: PassageKind;
  text: string;
}

/** Output text: a constant, or a function of the story state. */
export type Text<R extends string = string, T extends string = string> =
  string | ((story: StoryReader<R, T>) => string);

/** A predicate on the story state. */
export type Condition<R extends string = string, T extends string = string> = (story: StoryReader<R, T>) => boolean;

/** A rule's return value. A string is narrated and ends the action, `true` ends it, and any other value continues it. */
// biome-ignore lint/suspicious/noConfusingVoidType: a rule that only observes returns void
export type RuleResult = string | boolean | undefined | void;

/** The id of a room, of a thing, or of the player: any valid parent of a thing. */
export type Holder<R extends string = string, T extends string = string> = R | T | 'player';

/** One attempted action: a verb id and its arguments. */
export interface Action<T extends string = string> {
  verb: string;
  /** The word that the player typed for the verb, such as `remove` for `take`. Undefined if a rule made the action. */
  verbWord?: string;
  /** The direct object. */
  object?: T;
  /** The indirect object: the tool, the container or the recipient. */
  target?: T;
  direction?: Direction;
  /** The normalized words that matched a `[text]` slot. */
  text?: string;
  /** True if the action was inserted as a precondition of another, such as TAKE before READ. */
  implicit?: boolean;
}

/** A constant string that ends the action, or a callback that returns a `RuleResult`. */
export type ActionRule<R extends string = string, T extends string = string> =
  string | ((story: Story<R, T>, action: Action<T>) => RuleResult);

/** Rules by verb id. A key is one id, several ids separated by spaces, or `*` for every verb without its own key. */
export type ActionRules<R extends string = string, T extends string = string> = Record<string, ActionRule<R, T>>;

/** A callback for a timer, a turn or an arrival. A returned string is narrated; a string or `true` ends WAIT early. */
export type StoryHandler<R extends string = string, T extends string = string> = (story: Story<R, T>) => RuleResult;

/** The action rules of a chapter, room or thing, in execution order. */
export interface Rules<R extends string = string, T extends string = string> {
  /** Runs before the verb's `check`. */
  before?: ActionRules<R, T>;
  /** Runs before the verb's `run`, and replaces it if it ends the action. */
  instead?: ActionRules<R, T>;
  /** Runs after a successful `run`. Every matching `after` rule runs. */
  after?: ActionRules<R, T>;
}

/**
 * Stateless scenery. The key `'rusty iron chain/links'` has two adjectives and two nouns. The value answers EXAMINE; while
 * it is the empty string, the detail is out of scope.
 */
export type Details<R extends string = string, T extends string = string> = Record<string, Text<R, T>>;

/** An exit with conditions or messages. Without `to`, it is always blocked. */
export interface Exit<R extends string = string, T extends string = string> {
  to?: R;
  /** The id of a thing that must have the trait `open`. */
  door?: T;
  if?: Condition<R, T>;
  /** Narrated when the player tries the exit while it is blocked. */
  blocked?: Text<R, T>;
  /** Narrated when the player passes through. */
  note?: Text<R, T>;
  /** Omits the exit from listings while it is blocked. */
  secret?: boolean;
}

/** The definition of a room. */
export interface RoomDefinition<R extends string = string, T extends string = string> extends Rules<R, T> {
  title: string;
  /** Other names that GO TO accepts. A title that an amendment replaces is added automatically. */
  aliases?: readonly string[];
  description: Text<R, T>;
  /** Text for mutable state, such as a door's position. Appended to `description` after the `RoomText` hook has run. */
  state?: Text<R, T>;
  /** Standard traits are `lit` and `maze`. Any other string is allowed. */
  traits?: readonly string[];
  /** Defaults to the chapter's `region`. */
  region?: string;
  exits?: { [D in Direction]?: R | Exit<R, T> };
  /** Ids of things that are in scope in several rooms, such as a door or a river. */
  scenery?: readonly T[];
  details?: Details<R, T>;
  /** Runs on arrival, before the room is described. */
  enter?: StoryHandler<R, T>;
  /** Runs at the end of each turn in this room, before the timers. */
  eachTurn?: StoryHandler<R, T>;
  /** Receives each sentence's tokens before parsing. Ending the sentence here takes no turn. */
  hears?: (story: Story<R, T>, words: readonly string[]) => RuleResult;
}

/** A room definition with every amendment merged in and every exit in object form. */
export interface MergedRoomDefinition<R extends string = string, T extends string = string>
  extends RoomDefinition<R, T> {
  region: string;
  exits: { [D in Direction]?: Exit<R, T> };
}

/** The definition of an object or character. */
export interface ThingDefinition<R extends string = string, T extends string = string> extends Rules<R, T> {
  name: string;
  /** Defaults to the last word of `name`. Every word of `name` is also an adjective. */
  nouns?: readonly string[];
  adjectives?: readonly string[];
  /** The name of several identical things. Defaults to the regular English plural of `name`. */
  plural?: string;
  /** The indefinite article. Defaults to "a" or "an"; the empty string marks a proper name. */
  article?: string;
  /** The initial location. If undefined, the thing has no location, but may be in rooms' `scenery`. */
  start?: R | T | 'player' | 'everywhere';
  traits?: readonly string[];
  /** Weight, in the units of `capacity` and `CarryLimit`. Defaults to 5. */
  size?: number;
  /** The maximum total weight of the contents. Defaults to 100. */
  capacity?: number;
  /** The id of the thing that locks and unlocks it. */
  key?: T;
  /** The response to EXAMINE. */
  description?: Text<R, T>;
  /** Its sentence in a room listing until it is first moved. */
  initial?: Text<R, T>;
  /** Its sentence in a room listing when `initial` does not apply. */
  listing?: Text<R, T>;
  /** The response to READ. */
  text?: Text<R, T>;
  /** Parts that are in scope whenever the thing is. */
  details?: Details<R, T>;
  /** The verb id that USE X ON Y redirects to when this thing is X. */
  use?: string;
  /**
   * Replies to ASK, TELL, SAY, SHOW and CONSULT. A key is a list of phrases, such as `'watch/lost property'`; `hello`
   * also answers TALK TO, and `*` answers any other topic.
   */
  topics?: Record<string, ActionRule<R, T>>;
  /** Rules for orders given to this actor, by the verb id of the order. Each receives the ordered action. */
  orders?: ActionRules<R, T>;
  /** Like `instead`, for actions whose `target` is this thing. */
  asTarget?: ActionRules<R, T>;
}

/** The definition of a verb. Redeclaring a verb id appends its `grammar` and replaces the other fields given. */
export interface VerbDefinition<R extends string = string, T extends string = string> {
  /** Patterns such as `put/insert [held many] in [thing]`. */
  grammar?: readonly string[];
  /** If true, the verb takes no turn. */
  free?: boolean;
  /** Preconditions, checked before the `instead` rules. */
  check?: ActionRule<R, T>;
  /** The default behaviour. Returning a string or `true` marks the action as failed, so `after` rules do not run. */
  run?: ActionRule<R, T>;
  /** A constant alternative to `run`. `{it}` and `{It}` are replaced by the object's name with its definite article. */
  response?: string;
}

/** A goal, used by HINT and the `Solved` event. */
export interface Puzzle<R extends string = string, T extends string = string> {
  /** The rooms in which HINT prefers this puzzle. */
  rooms: readonly R[];
  solved: Condition<R, T>;
  /** While this returns false, HINT selects the puzzle only in its own `rooms`. */
  ready?: Condition<R, T>;
  /** Ordered from least to most explicit. */
  hints: readonly Text<R, T>[];
}

/** Read-only access to a story by room id (`R`) and thing id (`T`). Valid until the current command ends. */
export interface StoryReader<R extends string = string, T extends string = string> {
  readonly world: WorldReader;
  /** The id of the player's room. */
  readonly here: R;
  /** The id of the thing that the player is in or on, if any. */
  readonly vehicle: T | undefined;
  /** The ids of the things that the player holds directly. */
  readonly held: T[];
  readonly score: number;
  /** Every room id, in declaration order. */
  readonly rooms: R[];
  /** Every thing id, in declaration order, excluding details. */
  readonly things: T[];
  /** Every verb id, in declaration order. */
  readonly verbs: string[];
  /** Every puzzle id, in declaration order. */
  readonly puzzles: string[];
  /** Returns the entity of a room or thing, for attaching custom components. Throws if `id` is unknown. */
  entity(id: Holder<R, T>): Entity;
  /** Returns whether a room or thing has `trait`. False if `id` is undefined or unknown. */
  is(id: Holder<R, T> | undefined, trait: string): boolean;
  /** Returns a thing's direct parent, or undefined if it has no location. */
  placeOf(id: Holder<R, T>): Holder<R, T> | undefined;
  /** Returns the room that contains a thing, at any depth. */
  roomOf(id: Holder<R, T>): R | undefined;
  /** Returns whether `holder` contains a thing, at any depth. */
  isWithin(id: Holder<R, T>, holder: Holder<R, T>): boolean;
  /** Returns whether the player is a thing's direct parent. */
  holds(id: T | undefined): boolean;
  /** Returns whether the player contains a thing, at any depth. */
  carries(id: T | undefined): boolean;
  /** Returns the direct children of `holder` in insertion order, including hidden ones and excluding the player. */
  contents(holder: Holder<R, T>): T[];
  /** Returns whether a thing is open, transparent or a surface. */
  showsContents(id: T): boolean;
  /** Returns the descendants of `holder` that are neither hidden nor in an opaque closed container. Ignores light. */
  getVisibleContents(holder: Holder<R, T>): T[];
  /** Returns the innermost closed container around a thing, if any. */
  findClosedContainer(id: T): T | undefined;
  /** Returns a thing's `size` plus the weight of its contents. For `player`, returns the carried weight. */
  weight(id: T | 'player'): number;
  /** Returns a container's `capacity` minus the weight of its contents. */
  getFreeCapacity(id: T): number;
  /** Returns whether `room` has light. `room` defaults to `here`, as in the methods below. */
  isLit(room?: R): boolean;
  /** Returns whether the player has been in `room` while it was lit. */
  visited(room: R): boolean;
  /** Returns whether a thing has ever left its initial location. */
  moved(id: T): boolean;
  /** Returns whether `Solved` has been emitted for `puzzle`. */
  solved(puzzle: string): boolean;
  /** Returns the turns until `timer` fires, including the current turn, or 0 if it is not running. */
  turnsLeft(timer: string): number;
  /** Returns the exit in `direction`, whether open or blocked. */
  exit(direction: Direction, room?: R): Exit<R, T> | undefined;
  /** Returns whether `exit` is currently passable. */
  isOpen(exit: Exit<R, T>): boolean;
  /** Returns the exits that have a destination, except blocked ones that are secret or have a hidden door. */
  exits(room?: R): { direction: Direction; to: R; open: boolean }[];
  /** Returns a room's title after the `RoomTitle` hook. */
  title(room?: R): string;
  /** Returns a room's description after the `RoomText` hook, followed by its `state`. */
  description(room?: R): string;
  /** Returns one of a thing's texts after the `ThingText` hook, or the empty string. */
  getThingText(id: T, part: 'description' | 'text' | 'listing'): string;
  /** Returns a thing's name after the `ThingName` hook. */
  name(id: T): string;
  /** Returns the name with its definite article: "the brass lantern". */
  the(id: T): string;
  /** Returns the name with a capitalised definite article: "The brass lantern". */
  The(id: T): string;
  /** Returns the name with its indefinite article: "a brass lantern". */
  a(id: T): string;
  /** Evaluates a `Text` against the current state. */
  resolveText(text: Text<R, T>): string;
  /** Returns a room's definition, with amendments and without hooks applied. `room` defaults to `here`. */
  getRoomDefinition(room?: R): Readonly<MergedRoomDefinition<R, T>>;
  /** Returns a thing's definition, with amendments and without hooks applied. */
  getThingDefinition(id: T): Readonly<ThingDefinition<R, T>>;
  /** Returns a puzzle's definition, or undefined if no chapter declares it. */
  getPuzzleDefinition(puzzle: string): Readonly<Puzzle<R, T>> | undefined;
  /** Returns a verb's merged definition, or undefined if no chapter declares it. */
  getVerbDefinition(verb: string): Readonly<VerbDefinition<R, T>> | undefined;
}

/** Read and write access to a story, as rules receive it. Valid until the current command ends. */
export interface Story<R extends string = string, T extends string = string> extends StoryReader<R, T> {
  readonly world: World;
  /** Emits `Narrated`. `kind` defaults to `system` during a free verb, and otherwise to `story`. */
  say(text: string, kind?: PassageKind): void;
  /** Sets a thing's parent, without reach or capacity checks. Throws if that would create a containment cycle. */
  move(id: T | 'player', to: Holder<R, T>): void;
  /** Clears a thing's location. Its contents stay inside it. */
  remove(id: T | 'player'): void;
  /** Moves `replacement` to the location of `original`, removes `original`, and points IT at `replacement`. */
  replace(original: T, replacement: T): void;
  /** Adds `trait`, or removes it if `enabled` is false. */
  set(id: Holder<R, T>, trait: string, enabled?: boolean): void;
  /** Overrides an exit's destination. If `to` is undefined, restores the declared exit. */
  connect(room: R, direction: Direction, to?: R): void;
  /** Points the pronoun IT at a thing. */
  mention(id: T): void;
  /** Moves the player to `room` and describes it. The player's vehicle moves too, unless `onFoot` is true. */
  goTo(room: R, options?: { direction?: Direction; onFoot?: boolean }): void;
  /** Describes the current room. If `isVerbose` is false, the player's verbosity setting applies. */
  look(isVerbose?: boolean): void;
  /** Runs `action` through its rules without taking a turn. Returns whether the verb's `run` succeeded. */
  perform(action: Action<T>): boolean;
  /** Performs `action` and returns `true`, so a rule can return the call to replace the current action. */
  redirect(action: Action<T>): true;
  /** Discards the remaining sentences of the input line, and stops WAIT, GO TO and `waitUntil`. */
  interrupt(): void;
  /**
   * Advances at least one turn, and continues until `isDone` returns true, `interrupt` is called or the run ends. These
   * turns replace the command's own. Returns the number of turns advanced.
   */
  waitUntil(isDone: () => boolean): number;
  /** Schedules timer `id` to fire after `turns` turns. The current turn counts if its timers have not yet run. */
  startTimer(id: string, turns: number): void;
  /** Stops timer `id`, if it is running. */
  stopTimer(id: string): void;
  /** Adds `points`, which may be negative, to the score. */
  award(points: number): void;
  /** Ends the run with `outcome`. `ending` identifies the ending in the view, and defaults to `outcome`. */
  end(outcome: 'won' | 'lost', ending?: string): void;
}

/** The settings of `defineStory`. */
export interface StorySettings {
  title: string;
  /** The id of the first room. */
  start: string;
  /** Narrated once, before the first room's description. */
  opening?: string | ((world: WorldReader) => string);
  /** The id of the thing that IT initially refers to. */
  it?: string;
  /** The number of leading letters by which words are compared. Defaults to all of them. */
  significantLetters?: number;
  /** Replaces the description of an unlit room. */
  darkness?: string;
  /** The maximum that SCORE reports. */
  maxScore?: number;
  /** The maximum number of turns that one WAIT advances. Defaults to 1. */
  waitTurns?: number;
}
