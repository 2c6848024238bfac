import type { Clock } from '@gloam/core';
import {
  AuthorError,
  definePlugin,
  defineResource,
  type Plugin,
  type Random,
  t,
  type World,
  type WorldReader,
} from '@gloam/core';
import { STEP_DURATION } from './step-duration.ts';

/** A constant rate, or a function that computes it from the world. */
export type SpawnRate = number | ((world: WorldReader) => number);

/** An entry of a spawn table. Exactly one rate must be given. */
export interface SpawnEntry {
  /** Mean number of spawns per minute. */
  readonly perMinute?: SpawnRate;
  /** Probability, in [0, 1), of at least one spawn per minute. */
  readonly chancePerMinute?: SpawnRate;
  /** Mean number of spawns per turn. Requires `clock: 'turn'`. */
  readonly perTurn?: SpawnRate;
  /** The entry's timer is paused while this returns false. */
  readonly when?: (world: WorldReader) => boolean;
  spawn(world: World): void;
}

/** Definition of a spawn table. `name` and the keys of `entries` are written to saves. */
export interface SpawnTableSpec {
  readonly name: string;
  readonly entries: Readonly<Record<string, SpawnEntry>>;
  /** Default `tick`. */
  readonly clock?: Clock;
}

/** State of a Poisson process: the expected count remaining until the next spawn. Initialize `untilNext` to 0. */
export interface SpawnTimer {
  untilNext: number;
}

/** A larger expected count per step indicates a unit error. */
const MAX_EXPECTED_SPAWNS = 10_000;

/**
 * Natural logarithm of `value` in (0, 1]. `Math.log` may differ between JavaScript engines, which would break replays.
 */
function computeLogarithm(value: number): number {
  let scaled = value;
  let exponent = 0;
  for (; scaled < Math.SQRT1_2; scaled *= 2) exponent++;
  const ratio = (scaled - 1) / (scaled + 1);
  let series = 0;
  for (let power = 19; power > 0; power -= 2) series = 1 / power + series * ratio * ratio;
  return 2 * ratio * series - exponent * Math.LN2;
}

function sampleExponential(random: Random): number {
  return -computeLogarithm((random.uint32() + 0.5) / 0x1_0000_0000);
}

/**
 * Advances a Poisson process by an interval with mean count `expected`, and returns the number of spawns. It draws one
 * random number per spawn, so spawn times are independent of the step size.
 */
export function dueSpawns(timer: SpawnTimer, expected: number, random: Random): number {
  if (!(expected >= 0 && expected <= MAX_EXPECTED_SPAWNS)) {
    throw new RangeError(
      `The expected spawn count per step must be from 0 to ${MAX_EXPECTED_SPAWNS}, received ${expected}.`,
    );
  }
  if (timer.untilNext <= 0) timer.untilNext = sampleExponential(random);
  let dueCount = 0;
  for (timer.untilNext -= expected; timer.untilNext <= 0; timer.untilNext += sampleExponential(random)) dueCount++;
  return dueCount;
}

function getExpectedPerStep(world: WorldReader, { perMinute, chancePerMinute, perTurn }: SpawnEntry): number {
  const rate = perMinute ?? chancePerMinute ?? perTurn!;
  const value = typeof rate === 'number' ? rate : rate(world);
  if (perTurn !== undefined) return value;
  if (perMinute !== undefined) return (value * STEP_DURATION.tick) / 60;
  if (!(value >= 0 && value < 1)) throw new RangeError(`chancePerMinute must be >= 0 and < 1, received ${value}.`);
  return (-computeLogarithm(1 - value) * STEP_DURATION.tick) / 60;
}

/** Defines a plugin that spawns each entry at random times with its rate. */
export function defineSpawnTable({ name, entries, clock = 'tick' }: SpawnTableSpec): Plugin {
  const Timers = defineResource(`spawn-table:${name}`, { timers: t.record(t.struct({ untilNext: 0 })) });
  const rows = Object.entries(entries).map(([key, entry]) => {
    const rates = [entry.perMinute, entry.chancePerMinute, entry.perTurn].filter((rate) => rate !== undefined);
    if (rates.length !== 1 || (entry.perTurn !== undefined) !== (clock === 'turn')) {
      const expectedRates = clock === 'turn' ? 'perTurn' : 'perMinute or chancePerMinute';
      throw new AuthorError(`"${key}" in spawn table "${name}" needs exactly one rate: ${expectedRates}.`);
    }
    return { key, entry, stream: `${Timers.name}:${key}` };
  });

  function run(world: World): void {
    for (const { key, entry, stream } of rows) {
      const isEnabled = (): boolean => world.outcome === undefined && (entry.when?.(world) ?? true);
      if (!isEnabled()) continue;
      const { timers } = world.get(Timers);
      timers[key] ??= { untilNext: 0 };
      let dueCount = dueSpawns(timers[key], getExpectedPerStep(world, entry), world.random(stream));
      for (; dueCount > 0 && isEnabled(); dueCount--) entry.spawn(world);
    }
  }

  return definePlugin({
    name: Timers.name,
    resources: [Timers],
    systems: [{ name: `spawn:${name}`, phase: clock, run }],
  });
}
