// Times the built executables as child processes, including startup.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { game } from '@gloam/trick-or-treat';
import type { Budget } from '../job.ts';
import { median } from '../timing.ts';

const resolveFromRoot = (path: string): string => join(import.meta.dirname, '../..', path);
const GLOAM_BIN = resolveFromRoot('packages/cli/bin/gloam.js');
const GAME_DIRECTORY = resolveFromRoot('games/trick-or-treat');
const env = { ...process.env, NODE_OPTIONS: '' };

/** Median milliseconds of five executions, each in an empty directory. */
async function measureMedianMilliseconds(workload: (cwd: string) => unknown): Promise<number> {
  const times: number[] = [];
  while (times.length < 5) {
    const cwd = mkdtempSync(join(tmpdir(), 'gloam-bench-'));
    const startTime = performance.now();
    await workload(cwd);
    times.push(performance.now() - startTime);
    rmSync(cwd, { recursive: true });
  }
  return median(times);
}

const createNodeCommand =
  (...args: string[]) =>
  (cwd: string): unknown =>
    execFileSync(process.execPath, args, { cwd, env, stdio: 'pipe' });

async function waitUntilServing(): Promise<void> {
  const child = spawn(process.execPath, [join(GAME_DIRECTORY, 'bin/trick-or-treat.js'), '--no-open', '--port', '0'], {
    env,
  });
  await once(child.stdout, 'data');
  child.kill();
}

const run = await game.start();
while (!run.outcome) run.send(run.commands()[0]!);

function replayRecording(cwd: string): void {
  writeFileSync(join(cwd, 'night.json'), JSON.stringify(run.recording()));
  createNodeCommand(GLOAM_BIN, 'replay', GAME_DIRECTORY, 'night.json')(cwd);
}

const COMMANDS: Record<string, (cwd: string) => unknown> = {
  'bare node, for comparison': createNodeCommand('--eval', ''),
  'gloam --help': createNodeCommand(GLOAM_BIN, '--help'),
  "a game's bin, until it prints its address": waitUntilServing,
  'create-gloam, the maze template': createNodeCommand(
    resolveFromRoot('packages/create/bin/create-gloam.js'),
    'mine',
    '--template',
    'maze',
  ),
  'gloam zip trick-or-treat': createNodeCommand(GLOAM_BIN, 'zip', GAME_DIRECTORY),
  'gloam zip harvest-maze': createNodeCommand(GLOAM_BIN, 'zip', resolveFromRoot('games/harvest-maze')),
  'gloam replay, a run of Trick or Treat': replayRecording,
  'gloam playtest trick-or-treat, 20 random runs': createNodeCommand(
    GLOAM_BIN,
    'playtest',
    GAME_DIRECTORY,
    '--scenario=random',
    '--seeds=20',
  ),
  'gloam playtest trick-or-treat, 200 random runs': createNodeCommand(
    GLOAM_BIN,
    'playtest',
    GAME_DIRECTORY,
    '--scenario=random',
    '--seeds=200',
  ),
};

export const budgets: Budget[] = Object.entries(COMMANDS).map(([name, workload]) => ({
  budget: `Command line: ${name}`,
  unit: 'ms',
  measure: () => measureMedianMilliseconds(workload),
}));
