import { compileFunction } from '../compile.ts';
import { BLOCK_MASK, BLOCK_SHIFT, PAGE_MASK, PAGE_SHIFT, PAGE_SIZE } from './page.ts';
import type { Query } from './query.ts';
import type { Store } from './store.ts';

export type Visitor = (...rowsAndEntity: unknown[]) => void;

/** Sets `masks[pageIndex]` to the matching slots of each of `pageIndices`, and then visits those slots. */
type Loop = (store: Store, query: Query, pageIndices: Int32Array, masks: Int32Array, visit: Visitor) => void;

/** From this many candidate pages, each callback gets its own loop, into which the engine can inline it. */
const MIN_SPECIALIZED_PAGE_COUNT = 4;

/** The generated loops, by the number of components and then by the callback's source text. */
const loopsByTermCount: Map<string, Loop>[] = [];

/** Scratch arrays that no loop is using. */
const maskPool: Int32Array[] = [];

function compileLoop({ required }: Query): Loop {
  const join = (generate: (term: number) => string): string => required.map((_, term) => generate(term)).join('');
  // The innermost loop covers a range of adjacent matches, so it tests no bit and no row. A structural change ends it.
  return compileFunction(
    {},
    `return (store, query, pageIndices, masks, visit) => {
      ${join((term) => `const table${term} = store.ownTable(query.required[${term}]);`)}
      for (let position = 0; position < pageIndices.length; position++) {
        const pageIndex = pageIndices[position];
        masks[pageIndex] = ${join((term) => `table${term}.getPresentMask(pageIndex) & `)} -1;
      }
      const initialChangeCount = store.structuralChangeCount;
      for (let position = 0; position < pageIndices.length; position++) {
        const pageIndex = pageIndices[position];
        let mask = masks[pageIndex];
        let changeCount = store.structuralChangeCount;
        if (changeCount !== initialChangeCount) mask &= store.matchPage(query, pageIndex);
        if (mask === 0) continue;
        ${join((term) => `const rows${term} = store.writePage(table${term}, pageIndex, masks[pageIndex]);`)}
        const { handles } = store.registry.blocks[pageIndex >> ${BLOCK_SHIFT - PAGE_SHIFT}];
        const offset = (pageIndex << ${PAGE_SHIFT}) & ${BLOCK_MASK};
        do {
          const lowestBit = mask & -mask;
          const carry = (mask + lowestBit) | 0;
          let index = offset + 31 - Math.clz32(lowestBit);
          const end = offset + (carry === 0 ? ${PAGE_SIZE} : 31 - Math.clz32(carry & -carry));
          mask &= carry;
          do visit(${join((term) => `rows${term}[index], `)} handles[index]);
          while (++index < end && store.structuralChangeCount === changeCount);
          if (store.structuralChangeCount === changeCount) continue;
          changeCount = store.structuralChangeCount;
          mask = masks[pageIndex] & store.matchPage(query, pageIndex) & (-2 << (index - offset - 1));
        } while (mask !== 0);
      }
    };`,
  );
}

function getLoop(query: Query, key: string): Loop {
  loopsByTermCount[query.required.length] ??= new Map();
  const loops = loopsByTermCount[query.required.length]!;
  let loop = loops.get(key);
  if (!loop) {
    loop = compileLoop(query);
    loops.set(key, loop);
  }
  return loop;
}

/** Runs `world.each` for one store. It visits the entities that matched when the loop began and that still match. */
export class EachLoops {
  readonly #store: Store;
  /** The masks of each loop in progress, outermost first. */
  readonly #activeMasks: Int32Array[] = [];

  constructor(store: Store) {
    this.#store = store;
  }

  run(query: Query, visit: Visitor): void {
    const store = this.#store;
    const pageIndices = store.findPages(query);
    if (pageIndices.length === 0) return;
    const pageCount = pageIndices[pageIndices.length - 1]! + 1;
    let masks = maskPool.pop();
    if (!masks || masks.length < pageCount) masks = new Int32Array(pageCount * 2);
    this.#activeMasks.push(masks);
    try {
      const key = pageIndices.length < MIN_SPECIALIZED_PAGE_COUNT ? '' : visit.toString();
      getLoop(query, key)(store, query, pageIndices, masks, visit);
    } finally {
      maskPool.push(this.#activeMasks.pop()!);
    }
  }

  /** Stops the loops in progress from visiting `slot`, which a new entity may reuse. */
  excludeSlot(slot: number): void {
    for (let depth = 0; depth < this.#activeMasks.length; depth++) {
      this.#activeMasks[depth]![slot >> PAGE_SHIFT]! &= ~(1 << (slot & PAGE_MASK));
    }
  }
}
