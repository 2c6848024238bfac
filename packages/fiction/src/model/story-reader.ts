import type { Entity, WorldReader } from '@gloam/core';
import type { CompiledRoom, CompiledThing } from '../content/compiled-story.ts';
import { DIRECTIONS, type Direction } from '../content/directions.ts';
import type { Exit, Puzzle, StoryReader, Text, VerbDefinition } from '../content/types.ts';
import { capitalise } from '../play/format.ts';
import { Contents, Exits, PLAYER, Progress, Room, Thing, Timer, TRAIT_TAGS, Traits, Weight } from './components.ts';
import { ExitFrom, Lit, RoomText, RoomTitle, ThingName, ThingText } from './hooks.ts';
import { getCompiledThing, getStoryIndex, type StoryIndex } from './story-index.ts';

/** The `StoryReader` implementation. */
export class WorldStoryReader implements StoryReader {
  readonly world: WorldReader;
  protected readonly index: StoryIndex;

  constructor(world: WorldReader) {
    this.world = world;
    this.index = getStoryIndex(world);
  }

  get here(): string {
    return this.roomOf(PLAYER)!;
  }

  get vehicle(): string | undefined {
    const parentId = this.placeOf(PLAYER)!;
    return this.index.compiled.rooms.has(parentId) ? undefined : parentId;
  }

  get held(): string[] {
    return this.contents(PLAYER);
  }

  get score(): number {
    return this.world.peek(Progress).score;
  }

  get rooms(): string[] {
    return [...this.index.compiled.rooms.keys()];
  }

  get things(): string[] {
    return [...this.index.compiled.statefulThings.keys()];
  }

  get verbs(): string[] {
    return [...this.index.compiled.verbs.keys()];
  }

  get puzzles(): string[] {
    return [...this.index.compiled.puzzles.keys()];
  }

  entity(id: string): Entity {
    const entity = this.index.entities.get(id);
    if (entity === undefined) throw new Error(`The story has no room or thing "${id}".`);
    return entity;
  }

  is(id: string | undefined, trait: string): boolean {
    const entity = id === undefined ? undefined : this.index.entities.get(id);
    if (entity === undefined) return false;
    const tag = TRAIT_TAGS.get(trait);
    return tag ? this.world.has(entity, tag) : this.world.peek(entity, Traits).names.includes(trait);
  }

  placeOf(id: string): string | undefined {
    const entity = this.index.entities.get(id);
    if (entity === undefined) return undefined;
    return this.world.maybe(entity, Thing)?.place || undefined;
  }

  roomOf(id: string): string | undefined {
    let parentId: string | undefined = id;
    while (parentId !== undefined && !this.index.compiled.rooms.has(parentId)) parentId = this.placeOf(parentId);
    return parentId;
  }

  isWithin(id: string, holder: string): boolean {
    for (let parentId = this.placeOf(id); parentId !== undefined; parentId = this.placeOf(parentId)) {
      if (parentId === holder) return true;
    }
    return false;
  }

  holds(id: string | undefined): boolean {
    return id !== undefined && this.placeOf(id) === PLAYER;
  }

  carries(id: string | undefined): boolean {
    return id !== undefined && this.isWithin(id, PLAYER);
  }

  contents(holder: string): string[] {
    const entity = this.index.entities.get(holder);
    const ids: readonly string[] = entity === undefined ? [] : this.world.peek(entity, Contents).ids;
    return ids.filter((id) => id !== PLAYER);
  }

  showsContents(id: string): boolean {
    return this.is(id, 'open') || this.is(id, 'transparent') || this.is(id, 'surface');
  }

  getVisibleContents(holder: string, visibleIds: string[] = []): string[] {
    for (const id of this.contents(holder)) {
      if (this.is(id, 'hidden')) continue;
      visibleIds.push(id);
      if (this.showsContents(id)) this.getVisibleContents(id, visibleIds);
    }
    return visibleIds;
  }

  findClosedContainer(id: string): string | undefined {
    for (let parentId = this.placeOf(id); parentId !== undefined; parentId = this.placeOf(parentId)) {
      if (this.is(parentId, 'container') && !this.is(parentId, 'open') && !this.is(parentId, 'surface'))
        return parentId;
    }
    return undefined;
  }

  weight(id: string): number {
    const size = id === PLAYER ? 0 : this.world.peek(this.entity(id), Weight).size;
    return this.contents(id).reduce((sum, childId) => sum + this.weight(childId), size);
  }

  getFreeCapacity(id: string): number {
    const { size, capacity } = this.world.peek(this.entity(id), Weight);
    return capacity - (this.weight(id) - size);
  }

  isLit(room: string = this.here): boolean {
    return this.world.modified(Lit, this.is(room, 'lit') || this.#containsLight(room), { room });
  }

  #containsLight(holder: string): boolean {
    const ids = this.world.peek(this.entity(holder), Contents).ids;
    const emitsLight = (id: string): boolean => this.is(id, 'on') && !this.is(id, 'hidden');
    const transmitsLight = (id: string): boolean => id === PLAYER || (this.showsContents(id) && !this.is(id, 'hidden'));
    return ids.some((id) => emitsLight(id) || (transmitsLight(id) && this.#containsLight(id)));
  }

  visited(room: string): boolean {
    const entity = this.index.entities.get(room);
    return entity !== undefined && this.world.peek(entity, Room).visited;
  }

  moved(id: string): boolean {
    return this.world.peek(this.entity(id), Thing).moved;
  }

  solved(puzzle: string): boolean {
    return this.world.peek(Progress).solved.includes(puzzle);
  }

  turnsLeft(timer: string): number {
    const entity = this.index.timers.get(timer);
    const timerRow = entity === undefined ? undefined : this.world.peek(entity, Timer);
    return timerRow?.running ? timerRow.turnsLeft : 0;
  }

  exit(direction: Direction, room: string = this.here): Exit | undefined {
    const overrideRoom = this.world.peek(this.entity(room), Exits).changed[direction];
    const exit = overrideRoom ? { to: overrideRoom } : this.getRoomDefinition(room).exits[direction];
    return this.world.modified(ExitFrom, exit, { room, direction });
  }

  isOpen(exit: Exit): boolean {
    return exit.to !== undefined && (!exit.door || this.is(exit.door, 'open')) && (exit.if?.(this) ?? true);
  }

  exits(room: string = this.here): { direction: Direction; to: string; open: boolean }[] {
    return DIRECTIONS.flatMap((direction) => {
      const exit = this.exit(direction, room);
      if (exit?.to === undefined) return [];
      const open = this.isOpen(exit);
      return !open && (exit.secret || this.is(exit.door, 'hidden')) ? [] : [{ direction, to: exit.to, open }];
    });
  }

  title(room: string = this.here): string {
    return this.world.modified(RoomTitle, this.getRoomDefinition(room).title, { room });
  }

  description(room: string = this.here): string {
    const { description, state = '' } = this.getRoomDefinition(room);
    return `${this.world.modified(RoomText, this.resolveText(description), { room })} ${this.resolveText(state)}`.trim();
  }

  getThingText(id: string, part: 'description' | 'text' | 'listing'): string {
    const thing = this.getThingDefinition(id);
    const text = part === 'listing' && thing.initial && !this.moved(id) ? thing.initial : thing[part];
    return this.world.modified(ThingText, this.resolveText(text ?? ''), { thing: id, part });
  }

  name(id: string): string {
    return this.world.modified(ThingName, this.getThingDefinition(id).name, { thing: id });
  }

  the(id: string): string {
    return this.getThingDefinition(id).article === '' ? this.name(id) : `the ${this.name(id)}`;
  }

  The(id: string): string {
    return capitalise(this.the(id));
  }

  a(id: string): string {
    const name = this.name(id);
    const article = this.getThingDefinition(id).article ?? (/^[aeiou]/i.test(name) ? 'an' : 'a');
    return article ? `${article} ${name}` : name;
  }

  resolveText(text: Text): string {
    return typeof text === 'string' ? text : text(this);
  }

  getRoomDefinition(room: string = this.here): CompiledRoom {
    const definition = this.index.compiled.rooms.get(room);
    if (!definition) throw new Error(`The story has no room "${room}".`);
    return definition;
  }

  getThingDefinition(id: string): CompiledThing {
    return getCompiledThing(this, id);
  }

  getPuzzleDefinition(puzzle: string): Puzzle | undefined {
    return this.index.compiled.puzzles.get(puzzle);
  }

  getVerbDefinition(verb: string): VerbDefinition | undefined {
    return this.index.compiled.verbs.get(verb);
  }
}

/** Returns read-only access to the story of `world`. */
export function readStory<R extends string = string, T extends string = string>(world: WorldReader): StoryReader<R, T> {
  return new WorldStoryReader(world) as unknown as StoryReader<R, T>;
}
