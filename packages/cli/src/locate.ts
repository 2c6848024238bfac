import { existsSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join, resolve } from 'node:path';
import { getUnscopedName, readManifest } from './program.ts';

function isFile(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
}

/** Resolves `game`, which is a directory, a name under ./games, or the name of an installed package. */
function findGameDirectory(game: string): string {
  const modulePaths = createRequire(resolve('package.json')).resolve.paths(game) ?? [];
  const candidates = [
    game,
    join('games', game),
    ...modulePaths.flatMap((root) => [
      join(root, game),
      join(root, '@gloam/', game),
      join(root, 'gloam/dist/node_modules/@gloam/', game),
    ]),
  ];
  const directory = candidates.find((path) => isFile(join(path, 'package.json')) || isFile(join(path, 'index.html')));
  if (!directory)
    throw new Error(`Cannot find the game "${game}". Give its directory or the name of its installed package.`);
  return resolve(directory);
}

const SOURCE_MODULES = ['src/playtest.ts', 'src/playtest.js', 'src/game.ts', 'src/game.js'];

/** Returns the rules module of a project that is run from source, which is one whose package.json has no `exports`. */
export function findSourceModule(directory: string): string | undefined {
  const manifestPath = join(directory, 'package.json');
  if (!isFile(manifestPath) || readManifest(manifestPath).exports) return undefined;
  return SOURCE_MODULES.map((path) => join(directory, path)).find(isFile);
}

/** Returns the path of the module that exports `playtest` or `game`. The argument may be that file itself. */
export function findRulesModule(game: string): string {
  if (isFile(game)) return resolve(game);
  const directory = findGameDirectory(game);
  const manifestPath = join(directory, 'package.json');
  const { name, exports } = readManifest(manifestPath);
  if (!exports) {
    const source = findSourceModule(directory);
    if (source) return source;
    throw new Error(
      `${directory} has no src/playtest.ts or src/game.ts. Add one, or give the file that exports \`game\`.`,
    );
  }
  try {
    return createRequire(manifestPath).resolve(
      typeof exports === 'object' && './playtest' in exports ? `${name}/playtest` : name,
    );
  } catch (cause) {
    throw new Error(`${name} is not built. Run its build first.`, { cause });
  }
}

/** Returns a game's name and the directory of its browser build. */
export function findBuild(game: string): { name: string; directory: string } {
  const gameDirectory = findGameDirectory(game);
  const hasSources = existsSync(join(gameDirectory, 'package.json'));
  const directory = (hasSources ? ['web', 'dist'] : ['.'])
    .map((path) => join(gameDirectory, path))
    .find((path) => isFile(join(path, 'index.html')));
  if (!directory) throw new Error(`${gameDirectory} has no built game in web/ or dist/. Run its build first.`);
  const manifestPath = join(dirname(directory), 'package.json');
  return { name: isFile(manifestPath) ? getUnscopedName(readManifest(manifestPath)) : basename(directory), directory };
}
