import type { Pattern } from '../parser/grammar.ts';
import { Lexicon } from '../parser/lexicon.ts';
import type { Chapter, RoomAmendment, ThingAmendment, TieredChapter } from './chapter.ts';
import type { Direction } from './directions.ts';
import { RuleSet } from './rule-set.ts';
import type {
  Details,
  MergedRoomDefinition,
  Puzzle,
  StoryHandler,
  StorySettings,
  ThingDefinition,
  VerbDefinition,
} from './types.ts';
import { VerbTable } from './verb-table.ts';

/** A room with its rules and details indexed. */
export interface CompiledRoom extends MergedRoomDefinition {
  rules: RuleSet;
  detailIds: string[];
}

/** A thing or detail with its rules and details indexed. */
export interface CompiledThing extends ThingDefinition {
  nouns: readonly string[];
  rules: RuleSet;
  detailIds: string[];
  /** True for an entry of `details`, which has no entity and no state. */
  isDetail?: boolean;
  /** For a detail, a number that increases with each `details` object compiled. Later layers shadow earlier ones. */
  detailLayer?: number;
}

/** Shared by every detail, until it is amended. */
const NO_RULES = new RuleSet();

/** The immutable part of a story: its chapters, merged, validated and indexed. Runs with equal options share one. */
export class CompiledStory {
  readonly settings: StorySettings;
  readonly rooms = new Map<string, CompiledRoom>();
  readonly things = new Map<string, CompiledThing>();
  /** The entries of `things` that are not details. */
  readonly statefulThings = new Map<string, CompiledThing>();
  readonly verbs: ReadonlyMap<string, VerbDefinition>;
  readonly customVerbs: ReadonlySet<string>;
  readonly patterns: readonly Pattern[];
  readonly timers = new Map<string, StoryHandler>();
  readonly puzzles = new Map<string, Puzzle>();
  readonly turnHandlers: StoryHandler[] = [];
  /** The ids of things whose `start` is `everywhere`. */
  readonly globalThingIds: string[] = [];
  readonly rules = new RuleSet();
  /** The number of rooms and things, excluding details. */
  readonly entityCount: number;
  #detailLayerCount = 0;
  #lexicon: Lexicon | undefined;

  constructor(settings: StorySettings, chapters: readonly TieredChapter[]) {
    this.settings = settings;
    const verbTable = new VerbTable();
    for (const chapter of chapters) {
      this.#addChapter(chapter);
      for (const [id, verb] of Object.entries(chapter.verbs ?? {})) verbTable.add(id, verb, chapter.tier ?? 'story');
    }
    this.verbs = verbTable.definitions;
    this.customVerbs = verbTable.customVerbs;
    this.patterns = verbTable.patterns;
    for (const { amend, name } of chapters) {
      for (const [id, amendment] of Object.entries(amend?.rooms ?? {}))
        this.#amendRoom(getDeclared(this.rooms, id, name), id, amendment!);
      for (const [id, amendment] of Object.entries(amend?.things ?? {}))
        this.#amendThing(getDeclared(this.things, id, name), id, amendment!);
    }
    this.things.forEach((thing, id) => {
      if (!thing.isDetail) this.statefulThings.set(id, thing);
      if (thing.start === 'everywhere') this.globalThingIds.push(id);
    });
    this.entityCount = this.rooms.size + this.statefulThings.size;
    this.#validateReferences();
  }

  /** Built on first use, since a story can start and describe its first room without it. */
  get lexicon(): Lexicon {
    this.#lexicon ??= new Lexicon(
      this.things,
      [...this.rooms.values()].flatMap(({ title, aliases = [] }) => [title, ...aliases]),
      this.patterns,
      this.settings.significantLetters ?? Number.POSITIVE_INFINITY,
    );
    return this.#lexicon;
  }

  #addChapter(chapter: Chapter): void {
    const region = chapter.region ?? chapter.name;
    for (const [id, definition] of Object.entries(chapter.rooms ?? {})) {
      const room: CompiledRoom = { region, title: '', description: '', rules: new RuleSet(), exits: {}, detailIds: [] };
      this.#assertUnusedId(id);
      this.rooms.set(id, room);
      this.#amendRoom(room, id, definition!);
    }
    for (const [id, definition] of Object.entries(chapter.things ?? {})) {
      const nouns = definition!.nouns ? [] : definition!.name.split(' ').slice(-1);
      const thing: CompiledThing = { name: '', nouns, rules: new RuleSet(), detailIds: [] };
      this.#assertUnusedId(id);
      this.things.set(id, thing);
      this.#amendThing(thing, id, definition!);
    }
    for (const [id, timer] of Object.entries(chapter.timers ?? {})) this.timers.set(id, timer);
    for (const [id, puzzle] of Object.entries(chapter.puzzles ?? {})) this.puzzles.set(id, puzzle);
    if (chapter.eachTurn) this.turnHandlers.push(chapter.eachTurn);
    this.rules.addLayer(chapter);
  }

  #amendRoom(room: CompiledRoom, id: string, amendment: RoomAmendment): void {
    Object.assign(room, amendment, {
      traits: concatLists(room.traits, amendment.traits),
      scenery: concatLists(room.scenery, amendment.scenery),
      aliases: [
        ...concatLists(room.aliases, amendment.aliases),
        ...(amendment.title && room.title ? [room.title] : []),
      ],
      exits: room.exits,
    });
    room.rules.addLayer(amendment);
    room.detailIds.push(...this.#addDetails(id, amendment.details));
    for (const [direction, exit] of Object.entries(amendment.exits ?? {})) {
      room.exits[direction as Direction] = typeof exit === 'string' ? { to: exit } : exit;
    }
  }

  #amendThing(thing: CompiledThing, id: string, amendment: ThingAmendment): void {
    Object.assign(thing, amendment, {
      traits: concatLists(thing.traits, amendment.traits),
      nouns: concatLists(thing.nouns, amendment.nouns),
      adjectives: concatLists(thing.adjectives, amendment.adjectives),
      topics: { ...thing.topics, ...amendment.topics },
      orders: { ...thing.orders, ...amendment.orders },
    });
    if (thing.rules === NO_RULES) thing.rules = new RuleSet();
    thing.rules.addLayer(amendment);
    thing.detailIds.push(...this.#addDetails(id, amendment.details));
  }

  /** Registers `details` as things, and returns the ids that `ownerId` did not already have. */
  #addDetails(ownerId: string, details: Details = {}): string[] {
    const detailLayer = ++this.#detailLayerCount;
    return Object.entries(details).flatMap(([key, description]) => {
      const adjectives = key.split(' ');
      const nouns = adjectives.pop()!.split('/');
      const shortId = `${ownerId}#${nouns[0]}`;
      // An amendment replaces a detail that has the same first noun, but two details of one object are distinct.
      const id = this.things.get(shortId)?.detailLayer === detailLayer ? `${ownerId}#${key}` : shortId;
      const isNew = !this.things.has(id);
      this.things.set(id, {
        name: nouns[0]!,
        nouns,
        adjectives,
        description,
        rules: NO_RULES,
        detailIds: [],
        isDetail: true,
        detailLayer,
      });
      return isNew ? [id] : [];
    });
  }

  #assertUnusedId(id: string): void {
    if (this.rooms.has(id) || this.things.has(id)) throw new Error(`The id "${id}" is declared twice.`);
  }

  #validateReferences(): void {
    const validateVerbs = (ownerId: string, rules: RuleSet): void => {
      for (const verb of rules.getVerbIds()) getDeclared(this.verbs, verb, ownerId);
    };
    validateVerbs('A chapter', this.rules);
    for (const [id, room] of this.rooms) {
      validateVerbs(id, room.rules);
      for (const thingId of room.scenery ?? []) getDeclared(this.things, thingId, id);
      for (const { to, door } of Object.values(room.exits)) {
        if (to) getDeclared(this.rooms, to, id);
        if (door) getDeclared(this.things, door, id);
      }
    }
    for (const [id, { start, rules, orders = {} }] of this.statefulThings) {
      validateVerbs(id, rules);
      for (const verb of Object.keys(orders).flatMap((key) => key.split(' ')))
        if (verb !== '*') getDeclared(this.verbs, verb, id);
      if (start && start !== 'everywhere' && !this.rooms.has(start)) getDeclared(this.things, start, id);
    }
    const { start } = this.settings;
    if (!this.rooms.has(start)) throw new Error(`The story starts in "${start}", which is not a declared room id.`);
  }
}

function getDeclared<Entry>(entries: ReadonlyMap<string, Entry>, id: string, referrerId: string): Entry {
  const entry = entries.get(id);
  if (!entry) throw new Error(`"${referrerId}" refers to "${id}", which is not declared.`);
  return entry;
}

function concatLists(first: readonly string[] = [], second: readonly string[] = []): string[] {
  return [...first, ...second];
}
