import { AUTOSAVE_PREFIX, isAutosaveName, type Slot, type SlotData, type SlotStorage } from './slot.ts';

/** Callbacks for storage events that the player has to be told about. */
export interface StorageListeners {
  /** A write failed. Its data stays in memory, and is retried after the next write. */
  onWriteError(error: unknown, name: string): void;
  /** Another tab or process advanced the same run, so this copy now has a separate autosave. */
  onConflict(): void;
}

/** A slot in a list. */
export interface ListedSlot extends Slot {
  /** Whether its latest data is only in memory, because the write failed. */
  isVolatile: boolean;
}

/** A writer's reference to a slot. `name` is undefined until a run's first write. */
export interface SlotHandle {
  name?: string;
  /** The revision that this writer last read or wrote. An autosave with any other revision is never modified. */
  revision?: string;
  /** Whether the stored revision contains a move, so that a conflict is worth reporting. */
  hasProgress?: boolean;
}

/** Adds optimistic concurrency control and an in-memory retry queue to a `SlotStorage`. */
export class SlotWriter {
  readonly #storage: SlotStorage;
  readonly #listeners: StorageListeners;
  readonly #pendingWrites = new Map<SlotHandle, SlotData>();

  constructor(storage: SlotStorage, listeners: StorageListeners) {
    this.#storage = storage;
    this.#listeners = listeners;
  }

  /** Every slot, most recently saved first. A pending write takes precedence over the stored data. */
  listSlots(): ListedSlot[] {
    const slots = new Map<string, ListedSlot>();
    for (const name of this.#storage.listNames()) {
      const slot = this.#storage.getSlot(name);
      if (slot) slots.set(name, { ...slot, isVolatile: false });
    }
    for (const [handle, metadata] of this.#pendingWrites) {
      const name = this.#resolveName(handle);
      slots.set(name, { name, revision: '', metadata, isVolatile: true });
    }
    return [...slots.values()].sort((a, b) => (b.metadata?.savedAt ?? 0) - (a.metadata?.savedAt ?? 0));
  }

  hasSlot(name: string): boolean {
    return this.#findPendingHandle(name) !== undefined || this.#storage.getSlot(name) !== undefined;
  }

  async readSlot(name: string): Promise<{ data: SlotData; handle: SlotHandle }> {
    const pendingHandle = this.#findPendingHandle(name);
    if (pendingHandle) return { data: this.#pendingWrites.get(pendingHandle)!, handle: pendingHandle };
    // The revision is read first, so a concurrent write causes a conflict and never an overwrite.
    const revision = this.#storage.getSlot(name)?.revision;
    if (revision === undefined) throw new Error(`There is no save named "${name}".`);
    const data = await this.#storage.readSlot(name);
    return { data, handle: { name, revision, hasProgress: data.status !== 'new' } };
  }

  /** Returns the handle for a write to the named save `name`. */
  getHandle(name: string): SlotHandle {
    return this.#findPendingHandle(name) ?? { name };
  }

  isPending(handle: SlotHandle): boolean {
    return this.#pendingWrites.has(handle);
  }

  /** Writes `data` synchronously if possible. The promise resolves, after any recovery, to whether it was stored. */
  async write(handle: SlotHandle, data: SlotData): Promise<boolean> {
    this.#pendingWrites.set(handle, data);
    let failure = this.#commit(handle);
    if (!failure) this.retryPendingWrites();
    else if (this.#storage.recoverWrite) {
      const retry = (): void => {
        failure = this.#commit(handle);
      };
      // If recovery fails too, the error of the write is the one to report.
      await this.#storage.recoverWrite(data, retry).catch(() => {});
    }
    if (failure && this.#pendingWrites.get(handle) === data) this.#listeners.onWriteError(failure.error, handle.name!);
    return !failure;
  }

  retryPendingWrites(): void {
    for (const handle of this.#pendingWrites.keys()) this.#commit(handle);
  }

  /** Removes the slot of `handle`, unless another writer has changed it. */
  release(handle: SlotHandle): void {
    this.#pendingWrites.delete(handle);
    const { name, revision } = handle;
    Object.assign(handle, { name: undefined, revision: undefined, hasProgress: false });
    if (name === undefined || revision === undefined) return;
    try {
      this.#withLock(() => this.#storage.getSlot(name)?.revision === revision && this.#storage.removeSlot(name));
    } catch (error) {
      this.#listeners.onWriteError(error, name);
    }
  }

  removeSlot(name: string): void {
    const pendingHandle = this.#findPendingHandle(name);
    if (pendingHandle) this.#pendingWrites.delete(pendingHandle);
    if (this.#storage.getSlot(name)) this.#storage.removeSlot(name);
    this.retryPendingWrites();
  }

  /** Removes the autosaves of runs with no move in them. */
  releaseUnplayedRuns(): void {
    for (const { name, revision, metadata } of this.listSlots()) {
      if (isAutosaveName(name) && metadata?.status === 'new') {
        this.release(this.#findPendingHandle(name) ?? { name, revision });
      }
    }
  }

  #commit(handle: SlotHandle): { error: unknown } | undefined {
    const data = this.#pendingWrites.get(handle);
    if (!data) return undefined;
    try {
      // Also called outside the lock, so that the pending write has a name even if locking throws.
      this.#resolveName(handle);
      this.#withLock(() => {
        handle.revision = this.#storage.writeSlot(this.#resolveName(handle), data);
        handle.hasProgress = data.status !== 'new';
      });
      this.#pendingWrites.delete(handle);
      return undefined;
    } catch (error) {
      return { error };
    }
  }

  /** Returns the slot that `handle` may write, allocating a new autosave if it has none or has lost its own. */
  #resolveName(handle: SlotHandle): string {
    if (handle.name !== undefined) {
      if (!isAutosaveName(handle.name)) return handle.name;
      const storedRevision = this.#storage.getSlot(handle.name)?.revision;
      if (!this.#isReserved(handle.name, handle)) {
        if (storedRevision === undefined || storedRevision === handle.revision) return handle.name;
        if (handle.hasProgress) this.#listeners.onConflict();
      }
    }
    for (let attempt = 1; ; attempt++) {
      const name = AUTOSAVE_PREFIX + this.#storage.createRunId(attempt);
      if (this.#storage.getSlot(name) || this.#isReserved(name, handle)) continue;
      return Object.assign(handle, { name, revision: undefined, hasProgress: false }).name;
    }
  }

  /** Whether a handle other than `handle` has a pending write to `name`. */
  #isReserved(name: string, handle: SlotHandle): boolean {
    return [...this.#pendingWrites.keys()].some((other) => other !== handle && other.name === name);
  }

  #findPendingHandle(name: string): SlotHandle | undefined {
    return [...this.#pendingWrites.keys()].find((handle) => this.#resolveName(handle) === name);
  }

  #withLock(operation: () => void): void {
    if (this.#storage.withLock) this.#storage.withLock(operation);
    else operation();
  }
}
