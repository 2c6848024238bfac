import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { buildAll, findGame, games, ROOT, runCommand, tryCommand } from '../tooling/workspace.ts';

const args = process.argv.slice(2);
const game = args[0] && !args[0].startsWith('-') ? findGame(args.shift()!) : undefined;
const hasOnlyServeFlags = args.every((arg) => /^(--port(=.*)?|--no-open|\d+)$/.test(arg));

console.error('Building the games.');
process.env.GLOAM_SKIP_TYPES = '1';
buildAll();

if (game && !hasOnlyServeFlags) {
  const bin = join(game.directory, game.manifest.bin![game.id]!);
  process.exit(tryCommand('node', [bin, ...args], { cwd: process.env.INIT_CWD }) ? 0 : 1);
}

// Serve all games from one origin, because browser storage is per origin.
const siteDirectory = join(ROOT, 'web');
rmSync(siteDirectory, { recursive: true, force: true });
cpSync(join(ROOT, 'scripts/front-page.html'), join(siteDirectory, 'index.html'));
for (const { id, directory } of games) {
  cpSync(join(directory, 'web'), join(siteDirectory, id), { recursive: true });
  cpSync(join(ROOT, 'docs/images', `${id}-cover.jpg`), join(siteDirectory, `${id}.jpg`));
}
runCommand('node', [
  'packages/cli/bin/gloam.js',
  'serve',
  siteDirectory,
  ...(game ? ['--page', `${game.id}/`] : []),
  ...args,
]);
