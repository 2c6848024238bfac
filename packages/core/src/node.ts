import { readFileSync, statSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { LIMITS } from './limits.ts';

/** Reads a save, recording or other text file as UTF-8, or as UTF-16 if it has that byte order mark. */
export function readTextFile(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new Error(`There is no file at ${path}.`);
  if (stats.size > LIMITS.fileLength) throw new Error(`${path} exceeds the limit of ${LIMITS.fileLength} bytes.`);
  return legacyHookDecode(readFileSync(path));
}
