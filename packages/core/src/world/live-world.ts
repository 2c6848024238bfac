import type { Command, CommandType } from '../define/command.ts';
import type { AnyComponent } from '../define/component.ts';
import { Ended, type EventType, type GameEvent } from '../define/event.ts';
import type { Hook } from '../define/hook.ts';
import type { Rule } from '../define/rule.ts';
import type { Phase } from '../define/system.ts';
import type { Entity } from '../entity.ts';
import { AuthorError, throwArgumentError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import type { Random } from '../random.ts';
import type { CompiledGame } from '../run/compiled-game.ts';
import { EntityWorld } from './entity-world.ts';
import { type EventChannel, EventFactory } from './event-factory.ts';
import { getOwner, listOwned, setOwner } from './ownership.ts';
import { RandomStreams } from './random-streams.ts';
import { ruleScope } from './rule-scope.ts';
import type { Snapshot } from './snapshot.ts';
import type { Cache, World } from './world.ts';

/** Wraps each system call, to time it. It must call `work` exactly once. */
export type Instrument = (system: string, work: () => void) => void;

/** What runs in a transaction. An `edit` is not part of the rules, and a `tick` may skip validation. */
export type TransactionKind = 'setup' | 'command' | 'tick' | 'edit';

/** Adds time, random streams, events, systems and transactions to `EntityWorld`. `World` documents its interface. */
export class LiveWorld extends EntityWorld implements World {
  readonly seed: number;
  tick = 0;
  turn = 0;
  outcome: string | undefined;
  instrument: Instrument | undefined;
  #streams!: RandomStreams;
  #events: GameEvent[] = [];
  #caches: Map<Cache<unknown>, unknown> | undefined;
  #handlerDepth = 0;

  constructor(game: CompiledGame, snapshot: Snapshot) {
    super(game);
    this.seed = snapshot.seed;
    this.#restoreState(snapshot);
  }

  get realTime(): boolean {
    return this.game.realTime;
  }

  get isChecked(): boolean {
    return false;
  }

  override restore(snapshot: Snapshot): void {
    this.#restoreState(snapshot);
  }

  /** Returns the current state. It is immutable from now on: this world copies what it later changes. */
  snapshot(): Snapshot {
    const { seed, tick, turn, outcome, store } = this;
    this.queryCache.invalidateRows();
    const streams = this.#streams.snapshot();
    return { seed, tick, turn, outcome, tables: store.share(), registry: store.registry.fork(), streams };
  }

  /** Returns the current state, valid only until the next write. Unlike `snapshot`, it causes no later copying. */
  borrowState(): Snapshot {
    const { seed, tick, turn, outcome } = this;
    const { tables, registry } = this.store;
    return { seed, tick, turn, outcome, tables, registry, streams: this.#streams.getStates() };
  }

  /** Returns the events emitted since the last call. */
  takeEvents(): GameEvent[] {
    const events = this.#events;
    this.#events = [];
    return events;
  }

  /** Runs `work`, then validates what it wrote. If it throws, the caller must `restore` the world. */
  runTransaction(kind: TransactionKind, work: (world: this) => void): void {
    this.isInTransaction = true;
    this.store.validatesAllWrites = kind !== 'tick' || this.isChecked;
    ruleScope.depth++;
    try {
      work(this);
    } finally {
      ruleScope.depth--;
    }
    this.store.commit();
    if (this.store.scheduleCompaction()) this.queryCache.invalidateRows();
    this.queryCache.resetIncrementalQueries();
    this.isInTransaction = false;
  }

  runCommand(type: CommandType, command: Command): void {
    this.runTransaction('command', (world) => {
      // The rules get a copy, so that they cannot mutate the recording.
      type.run(world, type.schema.copy(command));
      if (type.takesTurn) world.advanceTurn();
      world.runPhase('command');
    });
  }

  /** Runs ticks up to and including `lastTick`, or until the run ends. */
  runUntil(lastTick: number): void {
    if (this.outcome === undefined && this.game.schedule.tick.length === 0) this.tick = Math.max(this.tick, lastTick);
    while (this.tick < lastTick && this.outcome === undefined) {
      this.tick++;
      this.runTransaction('tick', runTickPhase);
    }
  }

  runPhase(phase: Phase): void {
    for (const system of this.game.schedule[phase]) {
      if (this.outcome !== undefined) return;
      if (this.instrument) this.instrument(system.name, () => system.run(this));
      else system.run(this);
    }
  }

  advanceTurn(): void {
    if (this.outcome !== undefined) return;
    this.turn++;
    this.runPhase('turn');
  }

  end(outcome: string): void {
    if (this.outcome !== undefined) return;
    if (typeof outcome !== 'string' || !outcome) {
      throwArgumentError('world.end', 'a non-empty string, such as "won"', { outcome });
    }
    this.outcome = outcome;
    this.emit(Ended, { outcome });
  }

  random(stream: string): Random {
    if (typeof stream !== 'string') throwArgumentError('world.random', 'a stream name, such as "loot"', { stream });
    return this.#streams.get(stream);
  }

  emit<D>(eventType: EventType<D>, data?: D): void {
    const { factory, rules } = this.game.eventChannels.get(eventType) ?? this.#createChannel(eventType);
    const event = factory.create(data as object | undefined, this.#events);
    if (rules) this.#runHandlers(rules, event, eventType.type);
  }

  modified<Value, Context>(hook: Hook<Value, Context>, value: Value, context?: Context): Value {
    const rules = this.game.rules.hook.get(hook);
    let result: unknown = value;
    if (rules) for (const rule of rules) result = rule.apply(this, result, context);
    return result as Value;
  }

  cache<T>(cache: Cache<T>): T {
    this.#caches ??= new Map();
    let value = this.#caches.get(cache);
    if (value === undefined) {
      value = cache.create(this);
      this.#caches.set(cache, value);
    }
    return value as T;
  }

  getOwner(entity: Entity): Entity {
    return getOwner(this, entity);
  }

  getOwned(owner: Entity): Entity[] {
    return listOwned(this, owner);
  }

  setOwner(entity: Entity, owner: Entity): void {
    setOwner(this, entity, owner);
  }

  /** `Despawner` bounds the recursion of these handlers, so they do not count towards `LIMITS.nesting`. */
  runRemoveHandlers(entity: Entity, component: AnyComponent): void {
    for (const rule of this.game.rules.remove.get(component)!) rule.apply(this, entity);
  }

  protected runAddHandlers(entity: Entity, component: AnyComponent): void {
    const rules = this.game.rules.add.get(component);
    if (rules) this.#runHandlers(rules, entity, component.name);
  }

  #createChannel(eventType: EventType): EventChannel {
    if (typeof eventType?.type !== 'string') throwArgumentError('world.emit', 'a defineEvent result', { eventType });
    const channel = { factory: new EventFactory(eventType.type), rules: this.game.rules.event.get(eventType) };
    this.game.eventChannels.set(eventType, channel);
    return channel;
  }

  #runHandlers(rules: readonly Rule[], value: unknown, subjectName: string): void {
    if (this.#handlerDepth >= LIMITS.nesting) {
      throw new AuthorError(
        `Handlers for "${subjectName}" exceeded the recursion limit (LIMITS.nesting = ${LIMITS.nesting}). Add a termination condition.`,
      );
    }
    this.#handlerDepth++;
    try {
      for (const rule of rules) rule.apply(this, value);
    } finally {
      this.#handlerDepth--;
    }
  }

  #restoreState(snapshot: Snapshot): void {
    super.restore(snapshot);
    this.tick = snapshot.tick;
    this.turn = snapshot.turn;
    this.outcome = snapshot.outcome;
    this.#streams = new RandomStreams(snapshot.seed, snapshot.streams);
    this.#events = [];
    this.#caches = undefined;
  }
}

function runTickPhase(world: LiveWorld): void {
  world.runPhase('tick');
}
