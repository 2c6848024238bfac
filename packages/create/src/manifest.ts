import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { TEMPLATES, type Template } from './templates.ts';

interface Manifest {
  version: string;
  devDependencies: Record<string, string>;
}

function readManifest(path: string): Manifest {
  return JSON.parse(readFileSync(new URL(path, import.meta.url), 'utf8'));
}

/** The templates are tested against this manifest's devDependencies, so a new game gets those versions. */
export const SCAFFOLDER_MANIFEST: Manifest = readManifest('../package.json');

/** The engine's npm scope, with its @. */
export const SCOPE: string = Object.keys(SCAFFOLDER_MANIFEST.devDependencies)
  .find((name) => name.endsWith('/core'))!
  .split('/')[0]!;

const TOOL_VERSIONS = { typescript: '^7.1.2', vite: '^8.4.6', vitest: '^5.1.2' };

/** Installed in every game. They are small, and unused ones are tree-shaken from the build. */
const COMMON_PACKAGES = ['ai', 'combat', 'core', 'fiction', 'haunt', 'maze', 'stage'];
const DEVELOPMENT_PACKAGES = ['cli', 'playtest'];

const SCRIPTS = {
  dev: 'vite',
  test: 'tsc && vitest run',
  playtest: 'gloam playtest',
  explore: 'gloam explore',
  build: 'vite build',
  zip: 'vite build && gloam zip',
};

function getPublishedRange(id: string): string {
  const range = SCAFFOLDER_MANIFEST.devDependencies[`${SCOPE}/${id}`]!;
  // `pnpm pack` replaces `workspace:` ranges. In a checkout, read the sibling package's version.
  return range.startsWith('workspace:') ? `^${readManifest(`../../${id}/package.json`).version}` : range;
}

function findTarball(id: string, directory: string): string {
  if (!existsSync(directory))
    throw new Error(`--from needs a directory of packed .tgz files, and ${directory} does not exist.`);
  const prefix = `${SCOPE.slice(1)}-${id}-`;
  const latestFile = readdirSync(directory)
    .filter((file) => file.startsWith(prefix) && /^\d+\.\d+\.\d+.*\.tgz$/.test(file.slice(prefix.length)))
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
    .at(-1);
  if (!latestFile) throw new Error(`${directory} has no tarball of ${SCOPE}/${id} (${prefix}VERSION.tgz).`);
  return resolve(directory, latestFile);
}

/** Maps each engine tarball's path in a new game to its path in `directory`. */
export function listTarballs(directory: string): Map<string, string> {
  const ids = [
    ...COMMON_PACKAGES,
    ...DEVELOPMENT_PACKAGES,
    ...Object.values(TEMPLATES).flatMap(({ engine }) => engine),
  ];
  return new Map(ids.map((id) => findTarball(id, directory)).map((tarball) => [getVendoredPath(tarball), tarball]));
}

function getVendoredPath(tarball: string): string {
  return `engine/${basename(tarball)}`;
}

function toSortedRecord(entries: string[][]): Record<string, string> {
  return Object.fromEntries(entries.toSorted(([a], [b]) => (a! < b! ? -1 : 1)));
}

/** Returns a new game's package.json. `from` is a directory of tarballs that replace the registry's packages. */
export function createManifest(name: string, { engine, libraries }: Template, from?: string): object {
  const toEngineEntry = (id: string): string[] => [
    `${SCOPE}/${id}`,
    from ? `file:${getVendoredPath(findTarball(id, from))}` : getPublishedRange(id),
  ];
  const toLibraryEntry = (library: string): string[] => [library, SCAFFOLDER_MANIFEST.devDependencies[library]!];
  const isTypes = (library: string): boolean => library.startsWith('@types/');
  return {
    name,
    version: '0.1.0',
    private: true,
    type: 'module',
    engines: { node: '>=26' },
    scripts: SCRIPTS,
    dependencies: toSortedRecord([
      ...[...COMMON_PACKAGES, ...engine].map(toEngineEntry),
      ...libraries.filter((library) => !isTypes(library)).map(toLibraryEntry),
    ]),
    devDependencies: toSortedRecord([
      ...DEVELOPMENT_PACKAGES.map(toEngineEntry),
      ...libraries.filter(isTypes).map(toLibraryEntry),
      ...Object.entries(TOOL_VERSIONS),
    ]),
  };
}
