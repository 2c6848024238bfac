import { messageOf, type Run } from '@gloam/core';
import { type Autosave, isAutosaveName, type ListedSlot, RunStore, type RunStoreOptions } from '@gloam/core/run-store';
import { executeSave } from '../front/requests.ts';
import { formatList } from '../play/format.ts';
import type { DataDirectory } from './data-directory.ts';
import { FileSlotStorage } from './file-slot-storage.ts';

/** The name that SAVE and RESTORE use when they have no argument. */
export const DEFAULT_SAVE_NAME = 'game';

/** Aliases for the most recent autosave, and for the most recent one of another run. */
const ALIASES = { latest: 'autosave', previous: 'previous' };

interface TerminalSavesOptions extends Pick<RunStoreOptions, 'game' | 'describeRun' | 'onConflict'> {
  directory: DataDirectory;
  onAutosaveError(error: unknown): void;
}

function formatRunRow({ name, metadata, isVolatile }: ListedSlot): string {
  const dateText = metadata && new Date(metadata.savedAt).toLocaleString('sv').slice(0, 16);
  const statusText = isVolatile ? 'not on disk' : metadata?.status === 'ended' && 'ended, and can be undone';
  return `  ${name}: ${[dateText, metadata?.summary, statusText].filter(Boolean).join(' | ') || 'unreadable'}`;
}

/** The terminal's `RunStore`, and the SAVE and SAVES commands. Each command returns its response text. */
export class TerminalSaves {
  readonly runStore: RunStore;
  readonly #storage: FileSlotStorage;
  #lastWriteError: unknown;

  constructor({ directory, onAutosaveError, ...storeOptions }: TerminalSavesOptions) {
    this.#storage = new FileSlotStorage(directory);
    this.runStore = new RunStore({
      ...storeOptions,
      storage: this.#storage,
      getTime: () => Date.now(),
      onWriteError: (error, name) => {
        if (isAutosaveName(name)) onAutosaveError(error);
        else this.#lastWriteError = error;
      },
    });
  }

  /** Returns the existing slot that the player means by `name`, if any. */
  resolveName(name: string, currentAutosave: Autosave): string | undefined {
    if (name !== ALIASES.latest && name !== ALIASES.previous) return this.runStore.hasSlot(name) ? name : undefined;
    const excludedName = name === ALIASES.previous ? currentAutosave.slotName : undefined;
    return this.runStore.listRuns().find((slot) => slot.name !== excludedName)?.name;
  }

  /** Throws if the save was not written to disk. */
  async saveRun(run: Run, name: string): Promise<string> {
    if (Object.values(ALIASES).includes(name) || isAutosaveName(name)) {
      throw new Error(`The game writes "${name}" for itself. Choose another name.`);
    }
    const { isStored, replacementText } = await executeSave(name, (_, backupName) => {
      // Throws before anything is written if the longer of the two names cannot be a file name.
      this.#storage.getPath(backupName);
      return this.runStore.writeSaveWithBackup(name, this.runStore.serializeRun(run), backupName);
    });
    if (!isStored)
      throw new Error(`"${name}" is not on disk, and earlier saves are unchanged: ${messageOf(this.#lastWriteError)}`);
    return `Saved as "${name}": ${this.#storage.getPath(name)}${replacementText.replace(' ', '\n')}`;
  }

  /** Takes a slot's own name and no alias, so that the player deletes only a slot that SAVES has shown. */
  deleteSlot(name: string, currentAutosave: Autosave): string {
    if (name === currentAutosave.slotName) return `"${name}" is the game that you are playing. RESTART first.`;
    if (Object.values(ALIASES).includes(name) || !this.runStore.hasSlot(name)) return this.describeMissingSlot(name);
    this.runStore.deleteSlot(name);
    return `Deleted "${name}".`;
  }

  describeMissingSlot(name: string): string {
    return `There is no save called "${name}". ${this.describeSlots()}`;
  }

  describeSlots(): string {
    const names = this.runStore.listSlots().map(({ name }) => `"${name}"`);
    if (names.length === 0) return 'There are no saves yet.';
    const runRows = this.runStore.listRuns().map(formatRunRow);
    return [
      `You can RESTORE ${formatList(names.sort(), 'or')}.`,
      ...(runRows.length > 0 ? ['Unfinished games, latest first:', ...runRows] : []),
      'SAVES DELETE and a name deletes one for good.',
    ].join('\n');
  }
}
