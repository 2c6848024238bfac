import { type Entity, GENERATION_STRIDE, SLOT_MASK } from '../entity.ts';
import { AuthorError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { BLOCK_MASK, BLOCK_SHIFT, BLOCK_SIZE, createToken } from './page.ts';

interface HandleBlock {
  readonly owner: number;
  /** For each slot, its entity: negated once that is despawned. It ends at the last slot that has been used. */
  readonly handles: number[];
}

/** An immutable stack, so that forks share it. */
interface FreeSlot {
  readonly slot: number;
  readonly next: FreeSlot | undefined;
}

/** Allocates entity handles. Blocks are copy-on-write, so a fork costs what it changes. Slot 0 is never used. */
export class EntityRegistry {
  blocks: HandleBlock[];
  slotCount: number;
  #freeSlots: FreeSlot | undefined;
  /** 0 while `blocks` is shared with another registry. */
  #token = 0;

  constructor(blocks: HandleBlock[] = [{ owner: -1, handles: [0] }], slotCount = 1, freeSlots?: FreeSlot) {
    this.blocks = blocks;
    this.slotCount = slotCount;
    this.#freeSlots = freeSlots;
  }

  /** Builds a registry from each slot's handle and the free slots, of which the last is reused first. */
  static fromArrays(handles: readonly number[], freeSlots: readonly number[]): EntityRegistry {
    const blocks = Array.from({ length: Math.ceil(handles.length / BLOCK_SIZE) }, (_, index) => {
      return { owner: -1, handles: handles.slice(index * BLOCK_SIZE, (index + 1) * BLOCK_SIZE) };
    });
    const registry = new EntityRegistry(blocks, handles.length);
    for (const slot of freeSlots) registry.#freeSlots = { slot, next: registry.#freeSlots };
    return registry;
  }

  /** Returns an independent copy that shares every block. */
  fork(): EntityRegistry {
    this.#token = 0;
    return new EntityRegistry(this.blocks, this.slotCount, this.#freeSlots);
  }

  /** Returns the handle in `slot`: negative if it was despawned, and 0 if the slot has never been used. */
  getHandle(slot: number): number {
    return slot < this.slotCount ? this.blocks[slot >> BLOCK_SHIFT]!.handles[slot & BLOCK_MASK]! : 0;
  }

  isAlive(entity: Entity): boolean {
    return entity > 0 && this.getHandle(entity & SLOT_MASK) === entity;
  }

  /** Whether `entity` is alive or has been. */
  wasAllocated(entity: Entity): boolean {
    return Number.isInteger(entity) && entity > 0 && entity <= Math.abs(this.getHandle(entity & SLOT_MASK));
  }

  listAlive(): Entity[] {
    return this.blocks.flatMap(({ handles }) => handles.filter((handle) => handle > 0));
  }

  /** Returns the free slots, of which the last is reused first. */
  listFreeSlots(): number[] {
    const slots: number[] = [];
    for (let node = this.#freeSlots; node; node = node.next) slots.push(node.slot);
    return slots.reverse();
  }

  allocate(): Entity {
    const free = this.#freeSlots;
    if (!free && this.slotCount > LIMITS.entities) {
      throw new AuthorError(`A world holds at most ${LIMITS.entities} entities. Store bulk data in a t.bytes field.`);
    }
    const slot = free ? free.slot : this.slotCount++;
    const entity = free ? GENERATION_STRIDE - this.getHandle(slot) : slot;
    this.#freeSlots = free?.next;
    this.#setHandle(slot, entity);
    return entity;
  }

  release(entity: Entity): void {
    const slot = entity & SLOT_MASK;
    this.#setHandle(slot, -entity);
    this.#freeSlots = { slot, next: this.#freeSlots };
  }

  #setHandle(slot: number, handle: number): void {
    if (this.#token === 0) {
      this.#token = createToken();
      this.blocks = this.blocks.slice();
    }
    const blockIndex = slot >> BLOCK_SHIFT;
    let block = blockIndex < this.blocks.length ? this.blocks[blockIndex] : undefined;
    if (block?.owner !== this.#token) {
      block = { owner: this.#token, handles: (block?.handles ?? []).slice() };
      this.blocks[blockIndex] = block;
    }
    block.handles[slot & BLOCK_MASK] = handle;
  }
}
