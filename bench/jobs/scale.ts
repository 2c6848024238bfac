// Measures core at a typical size and at ten times that size, to expose superlinear costs.
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { defineCommand, defineComponent, defineGame, type Run, t, without } from '@gloam/core';
import { build, type Rolldown } from 'vite';
import { defineBenchGame, defineMovementGame, Health, Position, repeat } from '../core/fixtures.ts';
import type { Budget } from '../job.ts';
import { measureHeapMegabytes, measureMilliseconds } from '../timing.ts';

async function measureCoreKilobytes(): Promise<number> {
  const input = join(import.meta.dirname, '../../packages/core/src/index.ts');
  const { output } = (await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, target: 'es2025', rolldownOptions: { input, preserveEntrySignatures: 'strict' } },
  })) as Rolldown.RolldownOutput;
  return gzipSync(output[0].code).length / 1000;
}

type EntityGame = ReturnType<typeof defineMovementGame>;
const ENTITY_WORKLOADS: Record<string, (game: EntityGame, run: Run) => () => unknown> = {
  start: (game) => () => game.start(),
  'a tick that moves them all': (_, run) => () => run.step(),
  'a fork that spawns one and queries for it': (_, run) => () =>
    run.fork().edit((world) => [world.spawn(Health), world.query(Health, without(Position))]),
  'despawning them all, with a query after each': (_, run) => () =>
    run.fork().edit((world) => {
      while (world.query(Position).length > 0) world.despawn(world.query(Position)[0]!);
    }),
  save: (_, run) => () => run.save(),
  load(game, run) {
    const save = run.save();
    return () => game.load(save);
  },
};

const Counter = defineComponent('counter', { count: 0 });
const counterGame = defineGame({
  name: 'counters',
  components: [Counter],
  commands: [
    defineCommand({
      type: 'mark',
      fields: { entity: t.entity() },
      offer: (world) => world.query(Counter).map((entity) => ({ entity })),
      run: (world, { entity }) => (world.get(entity, Counter).count += world.random('mark').int(1, 6)),
    }),
  ],
  start(world) {
    for (let index = 0; index < 1000; index++) world.spawn(Counter);
  },
  view: () => null,
});

/** Returns a run of 1,000 entities after `turnCount` turns. */
async function playTurns(turnCount: number): Promise<Run> {
  const run = await counterGame.start();
  const entities = run.world.query(Counter);
  for (let turn = 0; turn < turnCount; turn++) run.send({ type: 'mark', entity: entities[turn % entities.length]! });
  return run;
}

const TURN_WORKLOADS: Record<string, (run: Run) => () => unknown> = {
  'a command and its undo': (run) => () => [
    run.send({ type: 'mark', entity: run.world.query(Counter)[0] }),
    run.undo(),
  ],
  fork: (run) => () => run.fork(),
  replay(run) {
    const recording = run.recording();
    return () => counterGame.replay(recording);
  },
};

const formatCount = (count: number): string => count.toLocaleString('en-GB');

export const budgets: Budget[] = [
  { budget: 'Core: gzipped size with its dependencies', unit: 'kB', atMost: 28, measure: measureCoreKilobytes },
  ...Object.entries(ENTITY_WORKLOADS).flatMap(([name, prepare]) =>
    [10_000, 100_000].map((count) => ({
      budget: `Core, ${formatCount(count)} entities: ${name}`,
      unit: 'ms',
      async measure() {
        const game = defineMovementGame(count);
        return measureMilliseconds(prepare(game, await game.start()));
      },
    })),
  ),
  ...Object.entries(TURN_WORKLOADS).flatMap(([name, prepare]) =>
    [2000, 20_000].map((turnCount) => ({
      budget: `Core, after ${formatCount(turnCount)} turns: ${name}`,
      unit: 'ms',
      measure: async () => measureMilliseconds(prepare(await playTurns(turnCount))),
    })),
  ),
  {
    budget: 'Core, 20,000 entities: real-time undo history over the size of the state',
    unit: '×',
    atMost: 5,
    async measure() {
      const emptyMegabytes = measureHeapMegabytes();
      const run = await defineBenchGame(
        (world) => repeat(20_000, (index) => world.spawn(Position({ x: index + 0.5 }))),
        (world) => world.tick % 60 === 0 && world.each(Position, (position) => position.x++),
      ).start();
      const stateMegabytes = measureHeapMegabytes() - emptyMegabytes;
      let peakMegabytes = 0;
      repeat(25, () => {
        repeat(10, () => [run.step(300), run.send({ type: 'wait' })]);
        peakMegabytes = Math.max(peakMegabytes, measureHeapMegabytes() - emptyMegabytes);
      });
      return peakMegabytes / stateMegabytes - 1;
    },
  },
  {
    budget: 'Core, after 20,000 turns: heap held by the run, its recording and undo',
    unit: 'MB',
    atMost: 5,
    async measure() {
      const before = measureHeapMegabytes();
      const run = await playTurns(20_000);
      const retainedMegabytes = measureHeapMegabytes() - before;
      run.hash();
      return retainedMegabytes;
    },
  },
];
