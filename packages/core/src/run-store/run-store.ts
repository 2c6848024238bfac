import type { Run } from '../run/run.ts';
import { Autosave, type AutosaveHost } from './autosave.ts';
import { isAutosaveName, type SlotData, type SlotStorage } from './slot.ts';
import { type ListedSlot, SlotWriter, type StorageListeners } from './slot-writer.ts';

/** The dependencies of a `RunStore`. */
export interface RunStoreOptions extends StorageListeners {
  storage: SlotStorage;
  game: { load(save: string): Promise<Run> };
  /** Returns the one-line summary that lists show for `run`. */
  describeRun(run: Run): string;
  /** Returns milliseconds since 1970. */
  getTime(): number;
}

/** A run that was opened from a slot or a file. */
export interface LoadedRun {
  autosave: Autosave;
  memo: unknown;
}

/** The result of `writeSaveWithBackup`. */
export interface BackupResult {
  /** Whether the new save was persisted. */
  isStored: boolean;
  /** Whether a save of that name already existed. */
  isReplacement: boolean;
  /** Whether that save was persisted under the backup name. */
  hasBackup: boolean;
}

/**
 * A game's autosaves and named saves, on any `SlotStorage`. Every run has its own autosave, which is removed only by
 * `deleteSlot`, by an ending that cannot be undone or, if the run has no move in it, by the next run.
 */
export class RunStore {
  readonly #options: RunStoreOptions;
  readonly #writer: SlotWriter;
  readonly #autosaveHost: AutosaveHost;
  #lastSavedAt = 0;

  constructor(options: RunStoreOptions) {
    this.#options = options;
    this.#writer = new SlotWriter(options.storage, options);
    this.#autosaveHost = { writer: this.#writer, serializeRun: (run, memo) => this.serializeRun(run, memo) };
  }

  /** Autosaves and named saves, most recently saved first. */
  listSlots(): ListedSlot[] {
    return this.#writer.listSlots();
  }

  /** Autosaves, in the order that Continue prefers: most recently saved first, and runs with no move last. */
  listRuns(): ListedSlot[] {
    const getRank = ({ metadata }: ListedSlot): number => Number(metadata?.status === 'new');
    return this.listSlots()
      .filter(({ name }) => isAutosaveName(name))
      .sort((a, b) => getRank(a) - getRank(b));
  }

  hasSlot(name: string): boolean {
    return this.#writer.hasSlot(name);
  }

  async readSlot(name: string): Promise<SlotData> {
    return (await this.#writer.readSlot(name)).data;
  }

  /** Creates the autosave of a run that has just started. Nothing is written before its first `flush`. */
  createAutosave(run: Run): Autosave {
    return new Autosave(this.#autosaveHost, run, {}, { hasMove: false, isDirty: true });
  }

  /** Continues the run in an autosave, or starts a separate run from a named save. */
  async loadSlot(name: string): Promise<LoadedRun> {
    const { data, handle } = await this.#writer.readSlot(name);
    if (!isAutosaveName(name)) return this.loadSave(data.save, data.memo);
    const run = await this.#restoreRun(data);
    // Rewriting an older run makes it the one that Continue offers.
    const isDirty = run.outcome === undefined && this.listRuns()[0]?.name !== name;
    const autosave = new Autosave(this.#autosaveHost, run, handle, { hasMove: data.status !== 'new', isDirty });
    return { autosave, memo: data.memo };
  }

  /** Starts a separate run from the text of a save. If an autosave holds exactly that state, continues its run. */
  async loadSave(save: string, memo?: unknown): Promise<LoadedRun> {
    const run = await this.#options.game.load(save);
    const isDirty = run.outcome === undefined;
    const summary = this.#options.describeRun(run);
    const candidates = this.listRuns().filter(({ metadata }) => metadata?.summary === summary);
    const normalizedSave = candidates.length > 0 && run.save();
    for (const { name } of candidates) {
      const slot = await this.#writer.readSlot(name).catch(() => undefined);
      if (slot?.data.save !== normalizedSave || slot.data.ending) continue;
      const autosave = new Autosave(this.#autosaveHost, run, slot.handle, { hasMove: true, isDirty });
      return { autosave, memo: memo ?? slot.data.memo };
    }
    return { autosave: new Autosave(this.#autosaveHost, run, {}, { hasMove: true, isDirty }), memo };
  }

  /** Captures the current state of `run`, with `memo`, for `writeSave`. */
  serializeRun(run: Run, memo?: unknown): SlotData {
    // Strictly increasing, so that writes within one millisecond keep their order.
    this.#lastSavedAt = Math.max(this.#options.getTime(), this.#lastSavedAt + 1);
    const summary = this.#options.describeRun(run);
    return { save: run.save(), summary, savedAt: this.#lastSavedAt, status: 'played', memo };
  }

  /** Writes the named save `name`, and returns whether it was stored synchronously. */
  writeSave(name: string, data: SlotData): boolean {
    const handle = this.#writer.getHandle(requireNamedSave(name));
    this.#writer.write(handle, data);
    return !this.#writer.isPending(handle);
  }

  /** Like `writeSave`, but first copies an existing save to `backupName`, and waits for the storage to make space. */
  async writeSaveWithBackup(name: string, data: SlotData, backupName: string): Promise<BackupResult> {
    const writer = this.#writer;
    const isReplacement = writer.hasSlot(requireNamedSave(name));
    const previous = isReplacement ? await this.readSlot(name).catch(() => undefined) : undefined;
    const hasBackup = previous !== undefined && (await writer.write(writer.getHandle(backupName), previous));
    return { isStored: await writer.write(writer.getHandle(name), data), isReplacement, hasBackup };
  }

  /** Adds a slot from another store, without replacing one. Returns the name that it has here. */
  async importSlot(name: string, data: SlotData): Promise<string> {
    for (let copyNumber = 1; ; copyNumber++) {
      const candidate = copyNumber === 1 ? name : `${name} (${copyNumber})`;
      if (this.hasSlot(candidate)) {
        const existing = await this.readSlot(candidate).catch(() => undefined);
        if (existing?.save === data.save && existing.status === data.status) return candidate;
        continue;
      }
      const handle = { name: candidate };
      await this.#writer.write(handle, data);
      return handle.name;
    }
  }

  /** Deletes a slot. Call it only at the player's request. */
  deleteSlot(name: string): void {
    this.#writer.removeSlot(name);
  }

  /** Tries again to store the slots whose writes failed. */
  retryPendingWrites(): void {
    this.#writer.retryPendingWrites();
  }

  async #restoreRun({ save, ending }: SlotData): Promise<Run> {
    const run = await this.#options.game.load(save);
    if (!ending) return run;
    const ended = run.fork();
    try {
      for (const [tick, command] of ending.commands) {
        ended.step(tick - ended.tick);
        ended.send(command);
      }
      ended.step(ending.tick - ended.tick);
      return ended;
    } catch {
      // `ending` is damaged, or the rules have changed. The state before the last turn is still valid.
      return run;
    }
  }
}

function requireNamedSave(name: string): string {
  if (isAutosaveName(name)) throw new Error(`The slot name "${name}" is reserved for autosaves. Choose another name.`);
  return name;
}
