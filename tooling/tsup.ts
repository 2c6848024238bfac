import { readFileSync } from 'node:fs';
import { defineConfig } from 'tsup';
import { writeDeclarations } from './declarations.ts';

type Target = string | { 'gloam-source': string; development?: Target; node?: Target };
const manifest: { exports: Record<string, Target> } = JSON.parse(readFileSync('package.json', 'utf8'));

// A package's `exports` is the one list of its entry points.
const listSources = (target?: Target): string[] =>
  typeof target === 'object' ? [target['gloam-source'], ...[target.development, target.node].flatMap(listSources)] : [];
const sources = Object.values(manifest.exports).flatMap(listSources);

export default defineConfig({
  entry: Object.fromEntries(sources.map((file) => [file.replace(/^\.\/src\/|\.ts$/g, ''), file])),
  format: 'esm',
  target: 'es2025',
  clean: true,
  async onSuccess(): Promise<void> {
    // `npm start` skips declarations.
    if (!process.env.GLOAM_SKIP_TYPES) writeDeclarations(sources);
  },
});
