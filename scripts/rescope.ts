import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { exitWithError, ROOT, runCommand, workspacePackages } from '../tooling/workspace.ts';

const scope = `@${(process.argv[2] ?? '')
  .trim()
  .toLowerCase()
  .replace(/^@|\/$/g, '')}`;
if (!/^@[a-z\d][a-z\d._-]*$/.test(scope)) exitWithError('Give an npm scope that you own: npm run rescope -- @you');

const getPackageName = (packageId: string): string =>
  workspacePackages.find(({ id }) => id === packageId)!.manifest.name;
const oldScope = getPackageName('core').split('/')[0]!;

function transformFile(path: string, transform: (text: string) => string): void {
  writeFileSync(join(ROOT, path), transform(readFileSync(join(ROOT, path), 'utf8')));
}

const matchingPaths = execFileSync('git', ['grep', '-lIzF', `${oldScope}/`], { cwd: ROOT, encoding: 'utf8' });
for (const path of matchingPaths.split('\0').filter(Boolean)) {
  transformFile(path, (text) => text.replaceAll(`${oldScope}/`, `${scope}/`));
}
// Move the scaffolder into the scope; it is then run as `npm create @you/gloam`.
const scaffolder = `"${scope}/create-gloam"`;
transformFile('packages/create/package.json', (text) => text.replace(/(?<="name": )"[^"]+"/, scaffolder));
transformFile('.changeset/config.json', (text) => text.replace(/,\s*"create-gloam"/, ''));

runCommand('pnpm', ['install', '--no-frozen-lockfile']);
runCommand('biome', ['check', '--write']);
console.log(`The packages are now in ${scope}. Commit the change.`);
