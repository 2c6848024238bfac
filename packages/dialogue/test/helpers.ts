import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { readInkScript } from '@gloam/dialogue/node';

/** Compiles `source` as main.ink, beside `otherFiles`. */
export function compileInk(source, otherFiles = {}) {
  const directory = mkdtempSync(join(tmpdir(), 'gloam-ink-'));
  try {
    for (const [name, text] of Object.entries({ 'main.ink': source, ...otherFiles })) {
      mkdirSync(dirname(join(directory, name)), { recursive: true });
      writeFileSync(join(directory, name), text);
    }
    return readInkScript(join(directory, 'main.ink'));
  } finally {
    rmSync(directory, { recursive: true });
  }
}
