import type { SpawnSyncOptions } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix, resolve } from 'node:path';
import { spawnSync } from 'cross-spawn';

export const ROOT = resolve(import.meta.dirname, '..');

export interface Manifest {
  name: string;
  version: string;
  description: string;
  type: string;
  sideEffects: boolean | string[];
  repository?: { url: string };
  bin?: Record<string, string>;
  exports?: Record<string, { 'gloam-source': string }>;
  dependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
}

/** A published package or game. */
export interface WorkspacePackage {
  /** The name of its directory. */
  id: string;
  directory: string;
  manifest: Manifest;
}

function listPackages(group: string): WorkspacePackage[] {
  return readdirSync(join(ROOT, group)).flatMap((id) => {
    const directory = join(ROOT, group, id);
    const file = join(directory, 'package.json');
    return existsSync(file) ? [{ id, directory, manifest: JSON.parse(readFileSync(file, 'utf8')) }] : [];
  });
}

export const games: WorkspacePackage[] = listPackages('games');
export const workspacePackages: WorkspacePackage[] = [...listPackages('packages'), ...games];

/** Every name that can be imported, with its source file. */
export const entryPoints: { specifier: string; file: string }[] = workspacePackages.flatMap(({ directory, manifest }) =>
  Object.entries(manifest.exports ?? {}).map(([path, target]) => ({
    specifier: posix.join(manifest.name, path),
    file: join(directory, target['gloam-source']),
  })),
);

export function exitWithError(message: string): never {
  console.error(message);
  process.exit(1);
}

/** Finds a game by name, ignoring case and accepting spaces or underscores for hyphens. Exits if there is none. */
export function findGame(input: string): WorkspacePackage {
  const id = input
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, '-');
  const names = games.map((game) => game.id).join(', ');
  return (
    games.find((game) => game.id === id) ?? exitWithError(`There is no game named "${input}". Choose from: ${names}.`)
  );
}

/** Runs a program with inherited stdio, and returns whether its exit code was 0. */
export function tryCommand(command: string, args: string[], options: SpawnSyncOptions = {}): boolean {
  const env = { TURBO_TELEMETRY_DISABLED: '1', TURBO_NO_UPDATE_NOTIFIER: '1', ...process.env };
  return spawnSync(command, args, { cwd: ROOT, stdio: 'inherit', env, ...options }).status === 0;
}

/** Runs a program with inherited stdio, and exits if it fails. */
export function runCommand(command: string, args: string[], options?: SpawnSyncOptions): void {
  if (!tryCommand(command, args, options)) exitWithError(`Failed: ${command} ${args.join(' ')}`);
}

/** Builds all packages, or those matching `filters`, with Turborepo's cache. Logs go to stderr. */
export function buildAll(...filters: string[]): void {
  const flags = ['--output-logs=errors-only', '--concurrency=100%', ...filters];
  runCommand('turbo', ['run', 'build', 'build:web', ...flags], { stdio: ['ignore', 2, 2] });
}
