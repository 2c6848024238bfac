import { type Entity, NO_ENTITY, SLOT_MASK } from '../entity.ts';
import { makeReadOnly } from './read-only.ts';

/** How many elements of a lazy result are found by scanning before the whole array is built. */
const MAX_SCAN_COUNT = 2;

/**
 * The matches of a query that one transaction alternately changes and repeats, as in a loop of `despawn` and
 * `query(...).length`. Each change and each result costs O(1); an array is built only if its elements are read.
 */
export class IncrementalQuery {
  /** For each slot, its entity if that matches, or else `NO_ENTITY`. */
  readonly #entityBySlot: Entity[] = [];
  /** A slot and its previous value for each change, so that an earlier result can still be built. */
  readonly #undoLog: number[] = [];
  #matchCount = 0;
  /** No lower slot matches. */
  #firstSlot = 0;
  #result: readonly Entity[] | undefined;

  constructor(entities: readonly Entity[]) {
    for (const entity of entities) this.setSlot(entity & SLOT_MASK, entity);
    this.#undoLog.length = 0;
  }

  /** Records that `entity` matches in `slot`, or that nothing does if it is `NO_ENTITY`. */
  setSlot(slot: number, entity: Entity): void {
    while (this.#entityBySlot.length <= slot) this.#entityBySlot.push(NO_ENTITY);
    const previous = this.#entityBySlot[slot]!;
    if (previous === entity) return;
    this.#entityBySlot[slot] = entity;
    this.#undoLog.push(slot, previous);
    this.#matchCount += Math.sign(entity) - Math.sign(previous);
    this.#firstSlot = Math.min(this.#firstSlot, slot);
    this.#result = undefined;
  }

  /** Returns the current matches. Later changes do not affect the result. */
  getResult(): readonly Entity[] {
    this.#result ??= this.#createLazyArray(this.#matchCount, this.#undoLog.length);
    return this.#result;
  }

  #createLazyArray(length: number, logLength: number): readonly Entity[] {
    const target: Entity[] = [];
    let isBuilt = false;
    let scanCount = 0;
    const build = (): Entity[] => {
      if (!isBuilt) makeReadOnly(this.#appendMatches(target, logLength));
      isBuilt = true;
      return target;
    };
    return new Proxy(target, {
      get: (_, key) => {
        if (key === 'length') return length;
        const index = typeof key === 'string' ? Number(key) : NaN;
        const canScan = !isBuilt && logLength === this.#undoLog.length && Number.isInteger(index) && index >= 0;
        if (canScan && scanCount++ < MAX_SCAN_COUNT) return index < length ? this.#findMatch(index) : undefined;
        const value = Reflect.get(build(), key);
        // Binding lets an array method run on the array itself, at full speed.
        return typeof value === 'function' && key !== 'constructor' && !Object.hasOwn(target, key)
          ? value.bind(target)
          : value;
      },
      has: (_, key) => Reflect.has(build(), key),
      ownKeys: () => Reflect.ownKeys(build()),
      getOwnPropertyDescriptor: (_, key) => Reflect.getOwnPropertyDescriptor(build(), key),
    });
  }

  #findMatch(index: number): Entity {
    while (this.#entityBySlot[this.#firstSlot] === NO_ENTITY) this.#firstSlot++;
    let slot = this.#firstSlot;
    for (let remaining = index; remaining > 0;) if (this.#entityBySlot[++slot] !== NO_ENTITY) remaining--;
    return this.#entityBySlot[slot]!;
  }

  /** Appends the matches as they were when the undo log had `logLength` entries. */
  #appendMatches(target: Entity[], logLength: number): Entity[] {
    const log = this.#undoLog;
    const entityBySlot = logLength < log.length ? this.#entityBySlot.slice() : this.#entityBySlot;
    for (let index = log.length - 2; index >= logLength; index -= 2) entityBySlot[log[index]!] = log[index + 1]!;
    for (const entity of entityBySlot) if (entity !== NO_ENTITY) target.push(entity);
    return target;
  }
}
