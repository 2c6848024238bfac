import { globSync } from 'node:fs';
import { join } from 'node:path';
import { checkCompatibility } from '../tooling/compatibility/check-files.ts';
import { exitWithError, ROOT } from '../tooling/workspace.ts';

const BROWSER_SOURCES = ['{packages,games}/*/src/**/*.{ts,css}', 'packages/create/templates/*/src/**/*.{ts,css}'];
const NODE_ONLY_SOURCES = ['packages/{cli,create,playtest}/src/**', '**/{node,terminal}.ts', '**/{node,terminal}/**'];

const paths = globSync(BROWSER_SOURCES, { cwd: ROOT, exclude: NODE_ONLY_SOURCES }).map((path) => join(ROOT, path));
const messages = checkCompatibility(paths);
if (messages.length > 0) {
  exitWithError(`${messages.join('\n')}\nReplace each use, or add a fallback and the comment "compat-ignore: REASON".`);
}
