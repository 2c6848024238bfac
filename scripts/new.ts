// Scaffolds a game that depends on tarballs packed from this checkout, instead of a registry.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { buildAll, ROOT, runCommand, tryCommand, workspacePackages } from '../tooling/workspace.ts';

const tarballDirectory = join(ROOT, 'tarballs');
rmSync(tarballDirectory, { recursive: true, force: true });
// A new game needs only the engine's packages.
const engineFilter = '--filter=./packages/*';
buildAll(engineFilter);
runCommand('pnpm', [engineFilter, 'pack', '--pack-destination', tarballDirectory], { stdio: ['ignore', 'ignore', 2] });

const { directory, manifest } = workspacePackages.find(({ id }) => id === 'create')!;
const args = [join(directory, manifest.bin!['create-gloam']!), ...process.argv.slice(2), '--from', tarballDirectory];
process.exit(tryCommand('node', args, { cwd: process.env.INIT_CWD }) ? 0 : 1);
