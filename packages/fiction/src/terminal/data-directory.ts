import { randomUUID } from 'node:crypto';
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { readTextFile } from '@gloam/core/node';

const MAX_FILE_NAME_BYTES = 200;
/** Anything except letters, digits, `_` and `-`, and the first letter of a reserved Windows device name. */
const UNSAFE_CHARACTER = /[^\p{L}\p{N}_-]|^(?=(?:con|prn|aux|nul|com\d|lpt\d)$)./gu;
/** A lock older than this belongs to a process that was killed. */
const STALE_LOCK_MILLISECONDS = 3000;
const LOCK_POLL_MILLISECONDS = 5;

/** Percent-encodes `name` as a single path segment that is valid on every platform. */
export function encodeFileName(name: string): string {
  const encoded = name.replace(UNSAFE_CHARACTER, (text) => Buffer.from(text).toString('hex').replace(/../g, '%$&'));
  const byteCount = Buffer.byteLength(encoded);
  if (byteCount <= MAX_FILE_NAME_BYTES) return encoded;
  throw new Error(
    `That name is too long: its file name has ${byteCount} bytes, and the limit is ${MAX_FILE_NAME_BYTES}.`,
  );
}

/** The directory of a story's persistent files. It is created by the first write. Paths are relative to it. */
export class DataDirectory {
  readonly #rootPath: string;

  constructor(rootPath: string) {
    this.#rootPath = resolve(rootPath);
  }

  resolvePath(file: string): string {
    return join(this.#rootPath, file);
  }

  /** Returns the text of `file`, or undefined if it does not exist. */
  read(file: string): string | undefined {
    return existsSync(this.resolvePath(file)) ? readTextFile(this.resolvePath(file)) : undefined;
  }

  /** Replaces `file` atomically. After an error or a crash, it has either its old contents or `text`. */
  write(file: string, text: string): void {
    this.writeFiles({ [file]: text });
  }

  /** Replaces each file atomically, in order. None is replaced until all the contents are on disk. */
  writeFiles(textByFile: Record<string, string>): void {
    const writes = Object.entries(textByFile).map(([file, text]) => {
      const path = this.#createParentDirectory(file);
      return { path, text, temporaryPath: join(dirname(path), `.${randomUUID()}.tmp`) };
    });
    try {
      // Unlike a single `writeSync`, this continues after a short write, and so throws when the disk is full.
      for (const { temporaryPath, text } of writes) writeFileSync(temporaryPath, text, { flush: true });
      for (const { temporaryPath, path } of writes) renameSync(temporaryPath, path);
    } finally {
      for (const { temporaryPath } of writes) rmSync(temporaryPath, { force: true });
    }
  }

  /** Returns `file` as a text document for `openRunLog`. A missing file reads as an empty string. */
  openDocument(file: string): { get(): string; set(text: string): void } {
    return { get: () => this.read(file) ?? '', set: (text) => this.write(file, text) };
  }

  append(file: string, text: string): void {
    appendFileSync(this.#createParentDirectory(file), text);
  }

  remove(file: string): void {
    rmSync(this.resolvePath(file), { force: true });
  }

  /** Returns the sorted entry names of `subdirectory`. */
  list(subdirectory: string): string[] {
    const path = this.resolvePath(subdirectory);
    return existsSync(path) && statSync(path).isDirectory() ? readdirSync(path).sort() : [];
  }

  /** Calls `operation` while holding a lock that excludes other processes that use this directory. */
  withLock(operation: () => void): void {
    const lockPath = this.#createParentDirectory('.gloam-lock');
    while (!tryAcquireLock(lockPath))
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, LOCK_POLL_MILLISECONDS);
    try {
      operation();
    } finally {
      rmSync(lockPath, { recursive: true, force: true });
    }
  }

  /** Returns the absolute path of `file`. */
  #createParentDirectory(file: string): string {
    const path = this.resolvePath(file);
    mkdirSync(dirname(path), { recursive: true });
    return path;
  }
}

/** `mkdir` is atomic on every file system. A stale lock is removed, so that the next attempt succeeds. */
function tryAcquireLock(lockPath: string): boolean {
  try {
    mkdirSync(lockPath);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    const stats = statSync(lockPath, { throwIfNoEntry: false });
    const isStale = stats && Math.abs(Date.now() - stats.mtimeMs) > STALE_LOCK_MILLISECONDS;
    if (isStale) rmSync(lockPath, { recursive: true, force: true });
    return false;
  }
}
