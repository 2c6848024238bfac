import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { defineGame, type Run } from '@gloam/core';
import {
  defineChapter,
  defineStory,
  type RoomDefinition,
  type SayCommand,
  storyView,
  type ThingDefinition,
} from '@gloam/fiction';
import { game as zork } from '@gloam/haunted-zork';
import type { Budget } from '../job.ts';
import { median } from '../timing.ts';

const GAME_URL = new URL('../../games/haunted-zork/', import.meta.url);

/**
 * Sends `lines` until they are exhausted or the run ends, and returns the mean milliseconds per line, including its
 * undo checkpoint.
 */
function timeLines(run: Run<SayCommand>, lines: readonly string[]): number {
  const start = performance.now();
  let sentCount = 0;
  while (sentCount < lines.length && run.outcome === undefined) run.send({ type: 'say', text: lines[sentCount++]! });
  return (performance.now() - start) / sentCount;
}

/** The commands of the 350-point trace, on the first seed that wins Classic with them. */
async function findWinningCommands(): Promise<{ seed: number; lines: string[] }> {
  const trace = readFileSync(new URL('test/fixtures/traces/win-1-temple-first.jsonl', GAME_URL), 'utf8')
    .trim()
    .split('\n');
  const steps: { do: string; repeatUntil?: string }[] = trace.map((line) => JSON.parse(line));
  for (let seed = 1; seed <= 50; seed++) {
    const run = await zork.start({ seed, options: { mode: 'classic' } });
    const lines: string[] = [];
    for (const { do: text, repeatUntil } of steps) {
      for (let attempt = 0; attempt < 30 && run.outcome === undefined; attempt++) {
        run.send({ type: 'say', text });
        lines.push(text);
        const { room, defeated } = run.view();
        if (!repeatUntil || [`room:${room}`, ...defeated.map((id) => `${id}-dead`)].includes(repeatUntil)) break;
      }
    }
    if (run.outcome === 'won') return { seed, lines };
  }
  throw new Error('No seed wins the trace.');
}

async function measureCommandMilliseconds(mode: 'classic' | 'haunted'): Promise<number> {
  const { seed, lines } = await findWinningCommands();
  const times = [];
  for (let round = 0; round < 31; round++) times.push(timeLines(await zork.start({ seed, options: { mode } }), lines));
  return median(times);
}

async function measureTimeToFirstOutput(args: string[]): Promise<number> {
  const start = performance.now();
  const child = spawn(process.execPath, args, { env: { ...process.env, NODE_OPTIONS: '' } });
  const closed = once(child, 'close');
  await Promise.race([once(child.stdout, 'data'), closed]);
  const elapsed = performance.now() - start;
  child.stdin.end();
  if ((await closed)[0] !== 0) throw new Error(`node ${args.join(' ')} failed. Is the game built?`);
  return elapsed;
}

async function measureStartupOverhead(): Promise<number> {
  const dataDirectory = mkdtempSync(join(tmpdir(), 'gloam-bench-'));
  const game = [fileURLToPath(new URL('bin/haunted-zork.js', GAME_URL)), '--terminal', '--data-dir', dataDirectory];
  const overheads = [];
  for (let round = 0; round < 15; round++)
    overheads.push((await measureTimeToFirstOutput(game)) - (await measureTimeToFirstOutput(['-e', 'console.log(1)'])));
  rmSync(dataDirectory, { recursive: true });
  return median(overheads);
}

/** A ring of rooms, each with a stone and some scenery under the same names. */
function startRingStory(roomCount: number): Promise<Run<SayCommand>> {
  const rooms: Record<string, RoomDefinition> = {};
  const things: Record<string, ThingDefinition> = {};
  for (let index = 0; index < roomCount; index++) {
    rooms[`hall-${index}`] = {
      title: `Hall ${index}`,
      traits: ['lit'],
      description: 'An arch leads east, and another west.',
      exits: { east: `hall-${(index + 1) % roomCount}`, west: `hall-${(index + roomCount - 1) % roomCount}` },
      details: { arch: 'Pointed.' },
    };
    things[`stone-${index}`] = { name: 'grey stone', start: `hall-${index}`, traits: ['takeable'] };
  }
  const plugins = [defineStory({ title: 'Ring', start: 'hall-0' }), defineChapter({ name: 'ring', rooms, things })];
  return defineGame({ name: 'ring', plugins, view: storyView }).start();
}

function repeatLines(lines: string[], count: number): string[] {
  return Array.from({ length: count }, (_, index) => lines[index % lines.length]!);
}

/** Ratio of the cost in a story of 1,000 rooms to the cost in a story of 100. */
async function measureRoomScaling(measureCost: (roomCount: number) => Promise<number>): Promise<number> {
  const ratios = [];
  for (let round = 0; round < 9; round++) ratios.push((await measureCost(1000)) / (await measureCost(100)));
  return median(ratios);
}

async function measureCommandCost(roomCount: number): Promise<number> {
  return timeLines(
    await startRingStory(roomCount),
    repeatLines(['take grey stone', 'x arch', 'drop stone', 'east'], 4000),
  );
}

async function measureStartCost(roomCount: number): Promise<number> {
  const start = performance.now();
  await startRingStory(roomCount);
  return performance.now() - start;
}

async function measureTurnScaling(): Promise<number> {
  const commandCycle = repeatLines(
    ['open mailbox', 'take leaflet', 'north', 'west', 'put it in mailbox', 'close mailbox'],
    1998,
  );
  const ratios = [];
  for (let round = 0; round < 5; round++) {
    const run = await zork.start({ options: { mode: 'classic' } });
    const times = [];
    while (run.world.turn < 20_000) times.push(timeLines(run, commandCycle));
    ratios.push(times.at(-1)! / times[1]!);
  }
  return median(ratios);
}

export const budgets: Budget[] = [
  {
    budget: 'Zork, a Classic command with its undo point',
    unit: 'ms',
    measure: () => measureCommandMilliseconds('classic'),
  },
  {
    budget: 'Zork, a Haunted command with its undo point',
    unit: 'ms',
    measure: () => measureCommandMilliseconds('haunted'),
  },
  { budget: 'Zork, terminal startup, over bare node', unit: 'ms', measure: measureStartupOverhead },
  {
    budget: 'Zork, a command at turn 20,000 over one at turn 2,000',
    unit: '×',
    atMost: 1.5,
    measure: measureTurnScaling,
  },
  {
    budget: 'Fiction, a command in 1,000 rooms over one in 100',
    unit: '×',
    atMost: 2,
    measure: () => measureRoomScaling(measureCommandCost),
  },
  {
    budget: 'Fiction, starting 1,000 rooms over starting 100',
    unit: '×',
    atMost: 15,
    measure: () => measureRoomScaling(measureStartCost),
  },
];
