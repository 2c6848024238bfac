import { homedir } from 'node:os';
import { basename, resolve } from 'node:path';

/** The names of a new game. */
export interface GameName {
  /** An absolute path. */
  folder: string;
  /** For package.json, and the key of the game's saves. */
  id: string;
  /** For players. */
  title: string;
}

const MAX_NAME_LENGTH = 60;

/** Lower-case words in any script, joined by hyphens. Latin letters lose their accents. */
function toSlug(text: string): string {
  const unaccented = text.normalize('NFKD').replace(/(?<=[a-z])\p{M}+|['’]/giu, '');
  return (
    unaccented
      .normalize('NFC')
      .toLowerCase()
      .match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? []
  ).join('-');
}

/** npm accepts only ASCII. Other letters are encoded as base-36 code points, so that distinct names stay distinct. */
function toPackageName(slug: string): string {
  return slug.replace(/[^a-z\d-]/gu, (letter) => letter.codePointAt(0)!.toString(36));
}

/** Converts a lower-case name to title case, with spaces for hyphens. Other names are returned unchanged. */
function toTitle(name: string): string {
  if (name !== name.toLowerCase()) return name;
  return name
    .replace(/[_-]+/g, ' ')
    .trim()
    .replace(/(?<=^| )\p{L}/gu, (letter) => letter.toUpperCase());
}

/** Parses a title, such as "Don't Look Back" for the directory `dont-look-back`, or a path, which is used unchanged. */
export function readName(input: string, from: string = process.cwd()): GameName {
  const text = input
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .replace(/^(["'])(.*)\1$/, '$2');
  const isPath = /^(\.\.?|~)$|[\\/]/.test(text);
  const path = resolve(from, text.replace(/^~(?=$|[\\/])/, homedir));
  const name = isPath ? basename(path) : text;
  const slug = toSlug(name);
  if (!slug) throw new Error('A name needs at least one letter or digit.');
  if (name.length > MAX_NAME_LENGTH) throw new Error(`A name can have at most ${MAX_NAME_LENGTH} characters.`);
  return { folder: isPath ? path : resolve(from, slug), id: toPackageName(slug), title: toTitle(name) };
}
