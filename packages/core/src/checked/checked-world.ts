import type { AnyComponent, Part, Resource, Stored } from '../define/component.ts';
import type { EventType } from '../define/event.ts';
import type { Term } from '../define/query.ts';
import type { Entity } from '../entity.ts';
import { AuthorError } from '../errors.ts';
import { Random } from '../random.ts';
import type { Row } from '../schema/row-functions.ts';
import { LiveWorld, type TransactionKind } from '../world/live-world.ts';
import { makeReadOnly } from '../world/read-only.ts';
import { createFrozenCopy } from './frozen-copy.ts';
import { withGlobalGuards } from './global-guards.ts';
import { TransactionGuards } from './row-guards.ts';

const UNUSED_STATE = [0, 0, 0, 0];

/** A random stream that throws once its transaction has ended. */
class GuardedRandom extends Random {
  readonly #stream: Random;
  readonly #name: string;
  readonly #guards: TransactionGuards;

  constructor(stream: Random, name: string, guards: TransactionGuards) {
    super(UNUSED_STATE);
    this.#stream = stream;
    this.#name = name;
    this.#guards = guards;
  }

  override uint32(): number {
    if (this.#guards.isOpen) return this.#stream.uint32();
    throw new AuthorError(
      `The random stream "${this.#name}" was kept from an earlier command or tick. Call world.random again.`,
    );
  }

  override state(): readonly number[] {
    return this.#stream.state();
  }
}

/** The world of checked mode. Valid rules behave as in `LiveWorld`; a determinism violation throws where it occurs. */
export class CheckedWorld extends LiveWorld {
  #guards: TransactionGuards | undefined;
  #randomStreams: Map<string, Random> | undefined;
  /** The frozen copies returned outside transactions, by row. */
  #frozenRows: Map<Row, Row> | undefined;

  override get isChecked(): boolean {
    return true;
  }

  override runTransaction(kind: TransactionKind, work: (world: this) => void): void {
    const guards = new TransactionGuards();
    this.#guards = guards;
    this.#frozenRows = undefined;
    try {
      if (kind === 'tick') super.runTransaction(kind, work);
      else withGlobalGuards(kind !== 'edit', () => super.runTransaction(kind, work));
    } finally {
      guards.close();
      this.#guards = undefined;
      this.#randomStreams = undefined;
    }
  }

  /** Replacing globals is slow, so it is done once for a series of ticks. */
  override runUntil(lastTick: number): void {
    if (this.tick < lastTick) withGlobalGuards(true, () => super.runUntil(lastTick));
  }

  override get<T>(subject: Entity | Resource<T>, component?: AnyComponent<T>): T {
    const guards = this.#requireGuards('get');
    return guards.wrapRow(super.get(subject, component) as Row, component ?? (subject as Resource), 'write') as T;
  }

  override rows<T>(...terms: [AnyComponent<T>, ...Term[]]): readonly T[] {
    const guards = this.#requireGuards('rows');
    return makeReadOnly(super.rows(...terms).map((row) => guards.wrapRow(row as Row, terms[0], 'write') as T));
  }

  override each(...args: unknown[]): void {
    const guards = this.#requireGuards('each');
    const [components, visit] = [args.slice(0, -1) as AnyComponent[], args.at(-1)];
    const wrap = (value: unknown, index: number): unknown =>
      index < components.length ? guards.wrapRow(value as Row, components[index]!, 'write') : value;
    const isCallback = typeof visit === 'function' && !('role' in visit);
    super.each(...components, isCallback ? (...values: unknown[]) => visit(...values.map(wrap)) : visit);
  }

  override random(name: string): Random {
    const guards = this.#requireGuards('random');
    this.#randomStreams ??= new Map();
    if (!this.#randomStreams.has(name)) {
      this.#randomStreams.set(name, new GuardedRandom(super.random(name), name, guards));
    }
    return this.#randomStreams.get(name)!;
  }

  override spawn(...parts: Part[]): Entity {
    this.#requireGuards('spawn');
    return super.spawn(...parts);
  }

  override add(entity: Entity, ...parts: Part[]): void {
    this.#requireGuards('add');
    super.add(entity, ...parts);
  }

  override remove(entity: Entity, component: AnyComponent): void {
    this.#requireGuards('remove');
    super.remove(entity, component);
  }

  override despawn(entity: Entity): void {
    this.#requireGuards('despawn');
    super.despawn(entity);
  }

  override emit<D>(eventType: EventType<D>, data?: D): void {
    this.#requireGuards('emit');
    super.emit(eventType, data);
  }

  override end(outcome: string): void {
    this.#requireGuards('end');
    super.end(outcome);
  }

  override advanceTurn(): void {
    this.#requireGuards('advanceTurn');
    super.advanceTurn();
  }

  protected override readRow(definition: Stored, slot: number): Row | undefined {
    const row = super.readRow(definition, slot);
    if (!row) return undefined;
    if (this.#guards) return this.#guards.wrapRow(row, definition, 'read');
    this.#frozenRows ??= new Map();
    let frozen = this.#frozenRows.get(row);
    if (!frozen) {
      frozen = createFrozenCopy(row, definition.schema) as Row;
      this.#frozenRows.set(row, frozen);
    }
    return frozen;
  }

  #requireGuards(methodName: string): TransactionGuards {
    if (this.#guards) return this.#guards;
    throw new AuthorError(
      `world.${methodName} was called outside a command or tick, which breaks undo and replay. Send a command, or use run.edit.`,
    );
  }
}
