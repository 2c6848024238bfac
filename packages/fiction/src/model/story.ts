import type { World } from '@gloam/core';
import type { Direction } from '../content/directions.ts';
import type { Action, PassageKind, Story } from '../content/types.ts';
import { describeRoom } from '../play/describe.ts';
import { applyRuleResult, performAction } from '../play/perform.ts';
import { getCommandContext, withCommandContext } from './command-context.ts';
import {
  Contents,
  Exits,
  ParserState,
  PLAYER,
  Progress,
  Room,
  Thing,
  Timer,
  TRAIT_TAGS,
  Traits,
} from './components.ts';
import { Arrived, Entered, Narrated, Scored } from './events.ts';
import { Narration } from './hooks.ts';
import { spawnMissingEntities } from './spawn.ts';
import { WorldStoryReader } from './story-reader.ts';

class WorldStory extends WorldStoryReader implements Story {
  declare readonly world: World;

  say(text: string, kind?: PassageKind): void {
    const context = getCommandContext(this.world);
    kind ??= context.isFreeVerb ? 'system' : 'story';
    const modifiedText = text && this.world.modified(Narration, text, { kind });
    if (!modifiedText) return;
    this.world.emit(Narrated, { kind, text: context.passagePrefix + modifiedText });
    context.passagePrefix = '';
    context.passageCount++;
  }

  move(id: string, to: string): void {
    if (to === id || this.isWithin(to, id))
      throw new Error(`story.move: cannot move "${id}" into "${to}", which is itself or its descendant.`);
    const parentEntity = this.entity(to);
    const isStillWorn = to === PLAYER && this.is(id, 'worn');
    this.remove(id);
    if (isStillWorn) this.set(id, 'worn');
    this.world.get(parentEntity, Contents).ids.push(id);
    this.world.get(this.entity(id), Thing).place = to;
  }

  remove(id: string): void {
    const parentId = this.placeOf(id);
    if (parentId !== undefined) {
      const { ids } = this.world.get(this.entity(parentId), Contents);
      ids.splice(ids.indexOf(id), 1);
    }
    const thing = this.world.get(this.entity(id), Thing);
    thing.moved ||= parentId !== undefined;
    thing.place = '';
    if (parentId === PLAYER) this.set(id, 'worn', false);
  }

  replace(original: string, replacement: string): void {
    this.move(replacement, this.placeOf(original) ?? this.here);
    this.remove(original);
    this.mention(replacement);
  }

  set(id: string, trait: string, enabled = true): void {
    if (this.is(id, trait) === enabled) return;
    const entity = this.entity(id);
    const tag = TRAIT_TAGS.get(trait);
    if (!tag) {
      const row = this.world.get(entity, Traits);
      row.names = enabled ? [...row.names, trait] : row.names.filter((name) => name !== trait);
    } else if (enabled) this.world.add(entity, tag);
    else this.world.remove(entity, tag);
  }

  connect(room: string, direction: Direction, to?: string): void {
    const { changed } = this.world.get(this.entity(room), Exits);
    if (to) changed[direction] = to;
    else delete changed[direction];
  }

  mention(id: string): void {
    if (this.world.peek(ParserState).it !== id) this.world.get(ParserState).it = id;
  }

  goTo(room: string, { direction, onFoot = false }: { direction?: Direction; onFoot?: boolean } = {}): void {
    withCommandContext(this.world, (context) => {
      const from = this.here;
      const fromLit = this.isLit();
      const first = !this.visited(room);
      const roomChangeIndex = ++context.roomChangeCount;
      // If a handler moves the player again or ends the run, this room is not described.
      const isRedirected = (): boolean =>
        context.roomChangeCount !== roomChangeIndex || this.world.outcome !== undefined;
      this.move(onFoot ? PLAYER : (this.vehicle ?? PLAYER), room);
      if (direction && this.world.peek(this.entity(from), Exits).walked[direction] !== room) {
        this.world.get(this.entity(from), Exits).walked[direction] = room;
      }
      this.world.emit(Entered, { room, from, fromLit, first, ...(direction && { direction }) });
      if (!isRedirected()) applyRuleResult(this, this.getRoomDefinition(room).enter?.(this));
      if (isRedirected()) return;
      this.look(false);
      if (!this.isLit()) this.interrupt();
      this.world.emit(Arrived, { room, from, first });
    });
  }

  look(isVerbose = true): void {
    for (const { text, kind } of describeRoom(this, isVerbose)) this.say(text, kind);
    if (!this.visited(this.here) && this.isLit()) this.world.get(this.entity(this.here), Room).visited = true;
  }

  perform(action: Action<string>): boolean {
    return withCommandContext(this.world, () => performAction(this, action));
  }

  redirect(action: Action<string>): true {
    this.perform(action);
    return true;
  }

  interrupt(): void {
    getCommandContext(this.world).isInterrupted = true;
  }

  waitUntil(isDone: () => boolean): number {
    const { world } = this;
    return withCommandContext(world, (context) => {
      const startTurn = world.turn;
      context.hasAdvancedTurn = true;
      do world.advanceTurn();
      while (!isDone() && !context.isInterrupted && world.outcome === undefined);
      return world.turn - startTurn;
    });
  }

  startTimer(id: string, turns: number): void {
    if (!this.index.compiled.timers.has(id)) throw new Error(`The story has no timer "${id}".`);
    if (!this.index.timers.has(id)) this.index.timers.set(id, this.world.spawn(Timer({ id })));
    Object.assign(this.world.get(this.index.timers.get(id)!, Timer), { turnsLeft: turns, running: true });
  }

  stopTimer(id: string): void {
    if (this.turnsLeft(id) > 0) this.world.get(this.index.timers.get(id)!, Timer).running = false;
  }

  award(points: number): void {
    if (points === 0) return;
    const progress = this.world.get(Progress);
    progress.score += points;
    this.world.emit(Scored, { points, score: progress.score });
  }

  end(outcome: 'won' | 'lost', ending: string = outcome): void {
    if (this.world.outcome !== undefined) return;
    this.world.get(Progress).ending = ending;
    this.interrupt();
    this.world.end(outcome);
  }
}

/** Returns read and write access to the story of `world`. */
export function storyOf<R extends string = string, T extends string = string>(world: World): Story<R, T> {
  // The `start` of a plugin that is new to a save runs before the restore system that spawns added content.
  spawnMissingEntities(world);
  return new WorldStory(world) as unknown as Story<R, T>;
}
