import { createRandom } from '@gloam/core';
import {
  CELL,
  createSteering,
  figuresNear,
  game,
  type HarvestRun,
  type Intent,
  MINUTE,
  type Point,
  SECOND,
  setSanity,
  status,
  summon,
  teleport,
} from '@gloam/harvest-maze';
import type { Budget } from '../job.ts';
import { measureHeapMegabytes, measureMilliseconds, median } from '../timing.ts';

const HOUR = 60 * MINUTE;
const SEEDS = [1, 2, 3, 4];
const ROUND_COUNT = 5;
/** Includes one maze shift, which occurs every 15 s while the Stalker is active. */
const SAMPLE_TICKS = 16 * SECOND;
const SUMMON_INTERVAL_TICKS = 2 * SECOND;

/** Simulates player input: the heading changes on nearly every tick, and the keys about once per second. */
function createInputSimulator(seed: number): (run: HarvestRun, ticks: number) => void {
  const random = createRandom(seed, 'input');
  const steer = createSteering();
  const intent: Intent = { forward: 1, strafe: 0, sprint: false, heading: 0 };
  let turnRate = 0;
  return (run, ticks) => {
    for (let tick = 0; tick < ticks; tick++) {
      turnRate = turnRate * 0.95 + random.between(-0.8, 0.8);
      intent.heading += turnRate;
      if (random.chance(1 / 50)) intent.strafe = random.pick([-1, 0, 0, 1]);
      if (random.chance(1 / 120)) intent.forward = random.pick([1, 1, 1, 0]);
      if (random.chance(1 / 240)) intent.sprint = !intent.sprint;
      steer(run, intent);
      run.step();
    }
  };
}

const getCellCentre = ({ x, z }: Point): Point => ({
  x: (Math.floor(x / CELL) + 0.5) * CELL,
  z: (Math.floor(z / CELL) + 0.5) * CELL,
});

/** Spawns one of each mobile entity, far enough away that the run cannot end before the next call. */
function activateAllEntities(run: HarvestRun): void {
  const { x, z } = getCellCentre(status(run.world).player);
  const nearbyKinds = figuresNear(run.world, 40).map(({ kind }) => kind);
  const getOffsetPoint = (metres: number): Point => ({ x: x + (x > 30 ? -metres : metres), z });
  run.edit((world) => {
    setSanity(world, 70);
    summon(world, 'stalker', getOffsetPoint(12));
    for (const kind of ['watcher', 'ghost', 'double'] as const)
      if (!nearbyKinds.includes(kind)) summon(world, kind, getOffsetPoint(6));
  });
}

/** One run per Overseer Eye for each of `SEEDS`, with the player at that Eye, near the Corn Hands and the Choir. */
async function createSampleRuns(size: number): Promise<HarvestRun[]> {
  const sampleRuns: HarvestRun[] = [];
  for (const seed of SEEDS) {
    const run = await game.start({ seed, options: { size } });
    run.send({ type: 'flashlight', on: true });
    for (const eye of figuresNear(run.world, Infinity).filter(({ kind }) => kind === 'eye')) {
      sampleRuns.push(run.fork());
      sampleRuns.at(-1)!.edit((world) => teleport(world, getCellCentre(eye)));
    }
  }
  return sampleRuns;
}

/** Milliseconds per tick, including input. */
function timeSample(initialRun: HarvestRun, seed: number): number {
  const run = initialRun.fork();
  const play = createInputSimulator(seed);
  let elapsed = 0;
  while (run.tick < SAMPLE_TICKS && !run.outcome) {
    activateAllEntities(run);
    const startTime = performance.now();
    play(run, SUMMON_INTERVAL_TICKS);
    elapsed += performance.now() - startTime;
  }
  return elapsed / run.tick;
}

/** Mean tick time for each maze size, interleaved. Each sample contributes the median of its rounds. */
async function timeTicks(...sizes: number[]): Promise<number[]> {
  const runsBySize: HarvestRun[][] = [];
  for (const size of sizes) runsBySize.push(await createSampleRuns(size));
  const times = runsBySize.map((sampleRuns) => sampleRuns.map((): number[] => []));
  for (let round = 0; round < ROUND_COUNT; round++) {
    for (const sampleIndex of runsBySize[0]!.keys()) {
      for (const [sizeIndex, sampleRuns] of runsBySize.entries())
        times[sizeIndex]![sampleIndex]!.push(timeSample(sampleRuns[sampleIndex]!, sampleIndex));
    }
  }
  return times.map((sampleRuns) => sampleRuns.reduce((sum, rounds) => sum + median(rounds), 0) / sampleRuns.length);
}

async function playOneHour(): Promise<HarvestRun> {
  const run = await game.start({ seed: 1, options: { threats: false } });
  createInputSimulator(1)(run, HOUR);
  return run;
}

/** Heap growth excluding the recording, which each `run.edit` resets. */
async function measureHourHeapGrowth(): Promise<number> {
  const run = await game.start({ seed: 1 });
  const play = createInputSimulator(1);
  const playWithAllEntities = (ticks: number): void => {
    for (const end = run.tick + ticks; run.tick < end; play(run, SECOND)) {
      if (run.outcome) throw new Error(`The hour ended early, on tick ${run.tick}.`);
      activateAllEntities(run);
    }
  };
  playWithAllEntities(10 * MINUTE);
  const before = measureHeapMegabytes();
  playWithAllEntities(HOUR);
  const growth = measureHeapMegabytes() - before;
  run.hash();
  return growth;
}

export const budgets: Budget[] = [
  {
    budget: 'Harvest: a tick with physics and every entity awake',
    unit: 'ms',
    measure: async () => (await timeTicks(100))[0]!,
  },
  {
    budget: 'Harvest: that tick in a 1000×1000 maze, over 100×100',
    unit: '×',
    atMost: 1.2,
    async measure() {
      const [small, large] = await timeTicks(100, 1000);
      return large! / small!;
    },
  },
  {
    budget: 'Harvest: the recording of an hour of mouse and keys',
    unit: 'MB',
    atMost: 5,
    measure: async () => JSON.stringify((await playOneHour()).recording()).length / 1e6,
  },
  {
    budget: 'Harvest: replaying that hour',
    unit: 's',
    async measure() {
      const recording = JSON.stringify((await playOneHour()).recording());
      const startTime = performance.now();
      // A replay throws unless it ends on the recorded hash.
      await game.replay(recording);
      return (performance.now() - startTime) / 1000;
    },
  },
  {
    budget: 'Harvest: starting a run in a 1000×1000 maze',
    unit: 'ms',
    measure: () => measureMilliseconds(() => game.start({ seed: 1, options: { size: 1000 } })),
  },
  {
    budget: 'Harvest: saving and loading a run in a 1000×1000 maze',
    unit: 'ms',
    async measure() {
      const run = await game.start({ seed: 1, options: { size: 1000 } });
      return measureMilliseconds(() => game.load(run.save()));
    },
  },
  {
    budget: 'Harvest: heap held by an hour of play, its recording included',
    unit: 'MB',
    atMost: 5,
    async measure() {
      // Warm up the JIT compiler, and discard the run so that it is not in the baseline.
      await playOneHour().then(() => undefined);
      const before = measureHeapMegabytes();
      const run = await playOneHour();
      const growth = measureHeapMegabytes() - before;
      run.hash();
      return growth;
    },
  },
  {
    budget: 'Harvest: heap growth over a haunted hour, without the recording',
    unit: 'MB',
    atMost: 1,
    measure: measureHourHeapGrowth,
  },
  {
    budget: 'Harvest: heap growth over 100 restarts',
    unit: 'MB',
    atMost: 1,
    async measure() {
      const restart = async (times: number): Promise<void> => {
        for (let seed = 0; seed < times; seed++) createInputSimulator(seed)(await game.start({ seed }), 10 * SECOND);
      };
      await restart(100);
      const before = measureHeapMegabytes();
      await restart(100);
      return measureHeapMegabytes() - before;
    },
  },
];
