/** A storage failure that is reported to the player. */
export type StorageErrorKind = 'denied' | 'full' | 'damaged' | 'newer' | 'second-tab';

/** Classifies an exception thrown by `localStorage`. */
export function classifyStorageError(error: unknown): StorageErrorKind {
  return /quota/i.test((error as Error).name) ? 'full' : 'denied';
}

/**
 * One game's namespace in `localStorage`. When a `write` fails, the value is kept in memory until the page closes,
 * and the stored value is unchanged.
 */
export class LocalStore {
  readonly reportError: (kind: StorageErrorKind) => void;
  readonly keyPrefix: string;
  readonly #volatileValues = new Map<string, string>();

  constructor(storageId: string, reportError: (kind: StorageErrorKind) => void) {
    this.keyPrefix = `gloam:${encodeURIComponent(storageId)}:`;
    this.reportError = reportError;
    // Probes storage, so that denied access is reported before play starts.
    this.read('');
  }

  read(key: string): string | undefined {
    return (
      this.#volatileValues.get(key) ?? this.#tryAccess(() => localStorage.getItem(this.keyPrefix + key)) ?? undefined
    );
  }

  /** Returns whether `text` was persisted. */
  write(key: string, text: string): boolean {
    this.writeVolatile(key, text);
    this.#tryAccess(() => this.writeOrThrow(key, text));
    return !this.#volatileValues.has(key);
  }

  /** Persists `text`, or throws the browser's exception. */
  writeOrThrow(key: string, text: string): void {
    localStorage.setItem(this.keyPrefix + key, text);
    this.#volatileValues.delete(key);
  }

  /** Sets `key` in memory only. The persisted value is unchanged. */
  writeVolatile(key: string, text: string): void {
    this.#volatileValues.set(key, text);
  }

  /** Copies the current value to `backupKey`, then writes `text`. If the copy fails, `text` is kept in memory only. */
  writeWithBackup(key: string, text: string, backupKey: string): boolean {
    const previousText = this.read(key);
    if (previousText === undefined || this.write(backupKey, previousText)) return this.write(key, text);
    this.writeVolatile(key, text);
    return false;
  }

  remove(key: string): void {
    this.#volatileValues.delete(key);
    this.#tryAccess(() => localStorage.removeItem(this.keyPrefix + key));
  }

  /** Returns the keys that start with `prefix`. */
  listKeys(prefix: string): string[] {
    const persistedKeys = (this.#tryAccess(() => Object.keys(localStorage)) ?? [])
      .filter((key) => key.startsWith(this.keyPrefix))
      .map((key) => key.slice(this.keyPrefix.length));
    return [...new Set([...persistedKeys, ...this.#volatileValues.keys()])].filter((key) => key.startsWith(prefix));
  }

  /** Any access can throw: `localStorage` is a throwing getter in a sandboxed frame, and null in some web views. */
  #tryAccess<Result>(access: () => Result): Result | undefined {
    try {
      return access();
    } catch (error) {
      this.reportError(classifyStorageError(error));
      return undefined;
    }
  }
}
