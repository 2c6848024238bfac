import { AuthorError, messageOf } from '@gloam/core';
import {
  AUTOSAVE_PREFIX,
  parseSlotData,
  parseSlotMetadata,
  type Slot,
  type SlotData,
  type SlotStorage,
} from '@gloam/core/run-store';
import { createStore, del, get, set, type UseStore } from 'idb-keyval';
import { parseObject } from './json.ts';
import type { LocalStore } from './local-store.ts';

const KEY_PREFIX = 'save:';
/** A record that contains its save. */
const INLINE_FORMAT = 1;
/** A record that contains metadata, and the `blobKey` of an inline record in IndexedDB. */
const ARCHIVED_FORMAT = 2;
/** Characters of inline records per game. Games on one origin share a `localStorage` quota of about 5 million. */
const INLINE_BUDGET = 500_000;
/** Keys of autosaves that have no run id. Their slot name is `AUTOSAVE_PREFIX` followed by the key. */
const UNPREFIXED_AUTOSAVE = /^(auto|previous|tab-.*)$/;
/** Distinguishes a named save whose name matches `UNPREFIXED_AUTOSAVE`. */
const ESCAPE_PREFIX = 'named.';

/** A parsed `localStorage` entry. */
interface Entry {
  text: string;
  slot: Slot;
  blobKey?: string;
}

const createUniqueId = (): string => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

function getKey(name: string): string {
  if (UNPREFIXED_AUTOSAVE.test(name)) return KEY_PREFIX + ESCAPE_PREFIX + name;
  const runId = name.startsWith(AUTOSAVE_PREFIX) ? name.slice(AUTOSAVE_PREFIX.length) : '';
  return KEY_PREFIX + (UNPREFIXED_AUTOSAVE.test(runId) ? runId : name);
}

function getName(key: string): string {
  const name = key.slice(KEY_PREFIX.length);
  if (UNPREFIXED_AUTOSAVE.test(name)) return AUTOSAVE_PREFIX + name;
  const unescapedName = name.startsWith(ESCAPE_PREFIX) ? name.slice(ESCAPE_PREFIX.length) : '';
  return UNPREFIXED_AUTOSAVE.test(unescapedName) ? unescapedName : name;
}

function serializeRecord(data: SlotData, revision?: string): string {
  try {
    return JSON.stringify({ format: INLINE_FORMAT, revision, ...data });
  } catch (error) {
    throw new AuthorError(`The function passed to scene.keep must return JSON: ${messageOf(error)}`);
  }
}

function parseEntry(name: string, text: string): Entry {
  const record = parseObject(text) ?? {};
  const blobKey = record.format === ARCHIVED_FORMAT && typeof record.blobKey === 'string' ? record.blobKey : undefined;
  const hasSave = blobKey !== undefined || (record.format === INLINE_FORMAT && typeof record.save === 'string');
  const metadata = hasSave ? parseSlotMetadata(record) : undefined;
  const revision = typeof record.revision === 'string' ? record.revision : `${metadata?.savedAt}:${text.length}`;
  return { text, blobKey, slot: { name, revision, metadata } };
}

/**
 * Slots in `localStorage`, whose writes are synchronous and so complete while a tab closes. Beyond `INLINE_BUDGET`,
 * the contents of older slots move to IndexedDB. A blob is committed before any record refers to it, and is immutable.
 */
export class BrowserSlotStorage implements SlotStorage {
  readonly #store: LocalStore;
  readonly #entryCache = new Map<string, Entry>();
  /** The blobs that `recoverWrite` has committed, and that no record refers to yet. */
  readonly #stagedBlobKeys = new Map<SlotData, string>();
  #database: UseStore | undefined;
  #archiveQueue = Promise.resolve();

  constructor(store: LocalStore) {
    this.#store = store;
  }

  listNames(): string[] {
    return this.#store.listKeys(KEY_PREFIX).map(getName);
  }

  getSlot(name: string): Slot | undefined {
    return this.#getEntry(name)?.slot;
  }

  async readSlot(name: string): Promise<SlotData> {
    const record = parseObject(await this.readText(name));
    return parseSlotData(record?.format === INLINE_FORMAT ? record : undefined);
  }

  /** Returns the slot's record without validating it, so that an unreadable slot can be exported. */
  async readText(name: string): Promise<string> {
    const entry = this.#getEntry(name);
    const blob: unknown = entry?.blobKey && (await get(entry.blobKey, this.#openDatabase()));
    return typeof blob === 'string' ? blob : (entry?.text ?? '');
  }

  writeSlot(name: string, data: SlotData): string {
    const previous = this.#getEntry(name);
    if (previous && !previous.slot.metadata) {
      this.#store.writeOrThrow(getKey(`unreadable-${createUniqueId()}`), previous.text);
    }
    const { summary, savedAt, status } = data;
    const slot = { name, revision: createUniqueId(), metadata: { summary, savedAt, status } };
    const blobKey = this.#stagedBlobKeys.get(data);
    if (blobKey) this.#writeArchivedRecord(slot, blobKey);
    else this.#writeEntry({ slot, text: serializeRecord(data, slot.revision) });
    this.#stagedBlobKeys.delete(data);
    if (previous?.slot.metadata) this.#deleteBlob(previous.blobKey);
    this.#enqueueArchive(name, INLINE_BUDGET);
    return slot.revision;
  }

  removeSlot(name: string): void {
    const blobKey = this.#getEntry(name)?.blobKey;
    this.#store.remove(getKey(name));
    this.#entryCache.delete(name);
    this.#deleteBlob(blobKey);
  }

  createRunId(): string {
    return createUniqueId();
  }

  async recoverWrite(data: SlotData, retry: () => void): Promise<void> {
    const blobKey = await this.#writeBlob(serializeRecord(data));
    this.#stagedBlobKeys.set(data, blobKey);
    await this.#enqueueArchive(undefined, 0);
    retry();
    if (this.#stagedBlobKeys.delete(data)) this.#deleteBlob(blobKey);
  }

  #getEntry(name: string): Entry | undefined {
    const text = this.#store.read(getKey(name));
    if (text === undefined) return undefined;
    if (this.#entryCache.get(name)?.text !== text) this.#entryCache.set(name, parseEntry(name, text));
    return this.#entryCache.get(name);
  }

  #writeEntry(entry: Entry): void {
    this.#store.writeOrThrow(getKey(entry.slot.name), entry.text);
    this.#entryCache.set(entry.slot.name, entry);
  }

  #writeArchivedRecord(slot: Slot, blobKey: string): void {
    const text = JSON.stringify({ format: ARCHIVED_FORMAT, revision: slot.revision, ...slot.metadata, blobKey });
    this.#writeEntry({ slot, text, blobKey });
  }

  /** A failed archive pass leaves the records inline, so it needs no report. */
  #enqueueArchive(activeName: string | undefined, budget: number): Promise<void> {
    this.#archiveQueue = this.#archiveQueue.then(() => this.#archiveSlots(activeName, budget)).catch(() => {});
    return this.#archiveQueue;
  }

  /** Moves the oldest inline records, except `activeName`, to IndexedDB until the rest total `budget` characters. */
  async #archiveSlots(activeName: string | undefined, budget: number): Promise<void> {
    const inlineEntries = this.listNames()
      .flatMap((name) => (name === activeName ? [] : (this.#getEntry(name) ?? [])))
      .filter(({ slot, blobKey }) => slot.metadata && !blobKey)
      .sort((a, b) => b.slot.metadata!.savedAt - a.slot.metadata!.savedAt);
    let totalLength = 0;
    for (const { slot, text } of inlineEntries) {
      totalLength += text.length;
      if (totalLength <= budget) continue;
      const blobKey = await this.#writeBlob(text);
      if (this.#getEntry(slot.name)?.text === text) this.#writeArchivedRecord(slot, blobKey);
      else this.#deleteBlob(blobKey);
    }
  }

  async #writeBlob(text: string): Promise<string> {
    const blobKey = this.#store.keyPrefix + createUniqueId();
    await set(blobKey, text, this.#openDatabase());
    return blobKey;
  }

  async #deleteBlob(blobKey: string | undefined): Promise<void> {
    try {
      if (blobKey) await del(blobKey, this.#openDatabase());
    } catch {
      // An unreferenced blob only uses space.
    }
  }

  #openDatabase(): UseStore {
    this.#database ??= createStore('gloam', 'saves');
    return this.#database;
  }
}
