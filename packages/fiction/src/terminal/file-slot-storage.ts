import { hash } from 'node:crypto';
import { statSync } from 'node:fs';
import { unescape as decodeFileName } from 'node:querystring';
import {
  AUTOSAVE_PREFIX,
  parseSlotData,
  parseSlotMetadata,
  type Slot,
  type SlotData,
  type SlotStorage,
} from '@gloam/core/run-store';
import { type DataDirectory, encodeFileName } from './data-directory.ts';

const SAVE_DIRECTORY = 'saves';
const METADATA_DIRECTORY = 'save-metadata';
const EXTENSION = '.save';

/** The autosaves whose files have no number. No new run gets the id 0. */
const UNNUMBERED_FILES = [
  { name: `${AUTOSAVE_PREFIX}1`, baseName: 'autosave' },
  { name: `${AUTOSAVE_PREFIX}0`, baseName: 'previous' },
];

function getBaseName(name: string): string {
  const unnumbered = UNNUMBERED_FILES.find((file) => file.name === name);
  return unnumbered?.baseName ?? (/^autosave\.\d+$/.test(name) ? name : encodeFileName(name));
}

const getSaveFile = (name: string): string => `${SAVE_DIRECTORY}/${getBaseName(name)}${EXTENSION}`;
const getMetadataFile = (name: string): string => `${METADATA_DIRECTORY}/${getBaseName(name)}.json`;

/**
 * Slots as files. A save file is exactly `run.save()`, so a browser can import it. The other fields are in a JSON
 * file, which applies only while its `saveHash` matches, so save files can be copied in and out freely.
 */
export class FileSlotStorage implements SlotStorage {
  readonly #directory: DataDirectory;

  constructor(directory: DataDirectory) {
    this.#directory = directory;
  }

  listNames(): string[] {
    return this.#directory
      .list(SAVE_DIRECTORY)
      .filter((file) => file.endsWith(EXTENSION))
      .map((file) => file.slice(0, -EXTENSION.length))
      .map((baseName) => UNNUMBERED_FILES.find((file) => file.baseName === baseName)?.name ?? decodeFileName(baseName));
  }

  getSlot(name: string): Slot | undefined {
    try {
      const record = this.#readRecord(name);
      return record && { name, revision: `${record.saveHash}:${record.savedAt}`, metadata: parseSlotMetadata(record) };
    } catch {
      // `readSlot` throws the same error when the player asks for this slot.
      return { name, revision: 'unreadable' };
    }
  }

  async readSlot(name: string): Promise<SlotData> {
    return parseSlotData(this.#readRecord(name));
  }

  writeSlot(name: string, { save, ...fields }: SlotData): string {
    const saveHash = hash('sha256', save);
    this.#directory.writeFiles({
      [getMetadataFile(name)]: JSON.stringify({ ...fields, saveHash }),
      [getSaveFile(name)]: save,
    });
    return `${saveHash}:${fields.savedAt}`;
  }

  removeSlot(name: string): void {
    this.#directory.remove(getSaveFile(name));
    this.#directory.remove(getMetadataFile(name));
  }

  createRunId(attempt: number): string {
    return String(attempt);
  }

  withLock(operation: () => void): void {
    this.#directory.withLock(operation);
  }

  getPath(name: string): string {
    return this.#directory.resolvePath(getSaveFile(name));
  }

  #readRecord(name: string): Record<string, unknown> | undefined {
    const save = this.#directory.read(getSaveFile(name));
    if (save === undefined) return undefined;
    const saveHash = hash('sha256', save);
    const fields = this.#readMetadataFile(name);
    if (fields.saveHash === saveHash && parseSlotMetadata(fields)) return { ...fields, save };
    return { save, saveHash, summary: '', savedAt: statSync(this.getPath(name)).mtimeMs };
  }

  #readMetadataFile(name: string): Record<string, unknown> {
    try {
      return Object(JSON.parse(this.#directory.read(getMetadataFile(name)) ?? '{}'));
    } catch {
      // The save is valid without its metadata.
      return {};
    }
  }
}
