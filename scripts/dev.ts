import { exitWithError, findGame, games, runCommand } from '../tooling/workspace.ts';

const [name, ...flags] = process.argv.slice(2);
if (!name) exitWithError(`Name a game: npm run dev -- ${games.map(({ id }) => id).join(' | ')}`);
runCommand('vite', ['--config', '../../tooling/vite.ts', ...flags], { cwd: findGame(name).directory });
