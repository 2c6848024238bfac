import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Applies the diff in stage-3d's README to a first-person game, and returns the number of added lines. */
export function applyMonsterSample(gameDirectory) {
  const readme = readFileSync(new URL('../../stage-3d/README.md', import.meta.url), 'utf8');
  const diff = /^```diff\n(.*?)^```/ms.exec(readme)[1];
  for (const [, path, hunks] of diff.matchAll(/^ {2}\/\/ (\S+)\n((?:.+\n)+)/gm)) {
    let source = readFileSync(join(gameDirectory, path), 'utf8');
    // A hunk is a removed line and its replacement, or added lines and the context line that follows them.
    for (const [, removed, replacement, added, context] of hunks.matchAll(
      /^- +(.*)\n\+(.*)\n|((?:^\+.*\n)+) +(.*)\n/gm,
    )) {
      const anchor = removed ?? context;
      if (!source.includes(anchor)) throw new Error(`${path} has no line "${anchor}".`);
      source = source.replace(anchor, () => replacement ?? added.replace(/^\+/gm, '') + context);
    }
    writeFileSync(join(gameDirectory, path), source);
  }
  return diff.match(/^\+/gm).length;
}
