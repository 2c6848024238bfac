export type Interval = [low: number, high: number];

/** A win rate with its 95% Wilson interval. */
export interface WinRate {
  runs: number;
  wins: number;
  winRate: number;
  interval: Interval;
}

/** The change in a mean from one set of runs to another, with its 99% interval. */
export interface Difference {
  before: number;
  after: number;
  interval: Interval;
  /** Whether the interval excludes 0. */
  isSignificant: boolean;
}

/** Values by seed. */
export type Sample = ReadonlyMap<number, number>;

const Z_95 = 1.96;
/** A report makes many comparisons, so each uses a stricter level than a win rate does. */
const Z_99 = 2.576;
/** With fewer runs, the normal approximation is too poor to call a difference significant. */
export const MIN_SAMPLE_SIZE = 10;

export function computeWinRate(results: readonly { won: boolean }[]): WinRate {
  const runs = results.length;
  const wins = results.filter(({ won }) => won).length;
  if (runs === 0) return { runs, wins, winRate: 0, interval: [0, 1] };
  const centre = wins + Z_95 ** 2 / 2;
  const halfWidth = Z_95 * Math.sqrt((wins * (runs - wins)) / runs + Z_95 ** 2 / 4);
  const scale = runs + Z_95 ** 2;
  return {
    runs,
    wins,
    winRate: wins / runs,
    interval: [Math.max(0, (centre - halfWidth) / scale), Math.min(1, (centre + halfWidth) / scale)],
  };
}

/** Returns the two-sided p-value of a standard normal `z` >= 0, by Abramowitz and Stegun's formula 26.2.17. */
function computePValue(z: number): number {
  const t = 1 / (1 + 0.2316419 * z);
  const polynomial = t * (0.31938153 + t * (-0.356563782 + t * (1.781477937 + t * (-1.821255978 + t * 1.330274429))));
  return 2 * polynomial * (Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI));
}

type Results = readonly { won: boolean }[];

/** The Cochran-Mantel-Haenszel test, with continuity correction, of whether each stratum's first group wins more or less. */
export function compareWithinStrata(strata: readonly [Results, Results][]): { isBetter: boolean; pValue: number } {
  let excessWins = 0;
  let variance = 0;
  for (const stratum of strata) {
    const [first, second] = stratum.map(computeWinRate) as [WinRate, WinRate];
    const [runs, wins] = [first.runs + second.runs, first.wins + second.wins];
    if (runs < 2) continue;
    excessWins += first.wins - (first.runs * wins) / runs;
    variance += (first.runs * second.runs * wins * (runs - wins)) / (runs * runs * (runs - 1));
  }
  const z = variance > 0 ? Math.max(0, Math.abs(excessWins) - 0.5) / Math.sqrt(variance) : 0;
  return { isBetter: excessWins > 0, pValue: computePValue(z) };
}

/** Returns the largest of `pValues` that Holm's method rejects at the family-wise `errorRate`, or -1 if there is none. */
export function findHolmThreshold(pValues: readonly number[], errorRate: number): number {
  const sorted = pValues.toSorted((a, b) => a - b);
  const firstRetainedIndex = sorted.findIndex((pValue, index) => pValue > errorRate / (sorted.length - index));
  return (firstRetainedIndex < 0 ? sorted.at(-1) : sorted[firstRetainedIndex - 1]) ?? -1;
}

export function computeMean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function computeVarianceOfMean(values: readonly number[]): number {
  const mean = computeMean(values);
  return computeMean(values.map((value) => (value - mean) ** 2)) / Math.max(1, values.length - 1);
}

/**
 * Compares two non-empty samples, pairing them by seed if they share most of their seeds. With `isBinary`, the values
 * are 0 or 1, and one pseudo-observation of each kind keeps the interval from collapsing when all are equal.
 */
export function compareSamples(before: Sample, after: Sample, isBinary = false): Difference {
  const sharedSeeds = [...before.keys()].filter((seed) => after.has(seed));
  const isPaired = sharedSeeds.length * 2 > Math.min(before.size, after.size);
  const [first, second] = [before, after].map((sample) =>
    isPaired ? sharedSeeds.map((seed) => sample.get(seed)!) : [...sample.values()],
  ) as [number[], number[]];
  const variance = isPaired
    ? computeVarianceOfMean([...second.map((value, index) => value - first[index]!), ...(isBinary ? [-1, 1] : [])])
    : computeVarianceOfMean(isBinary ? [...first, 0, 1] : first) +
      computeVarianceOfMean(isBinary ? [...second, 0, 1] : second);
  const sampleSize = Math.min(first.length, second.length);
  // The first-order correction from the normal quantile to Student's t.
  const halfWidth = Z_99 * (1 + (Z_99 ** 2 + 1) / (4 * Math.max(1, sampleSize - 1))) * Math.sqrt(variance);
  const change = computeMean(second) - computeMean(first);
  return {
    before: computeMean(first),
    after: computeMean(second),
    interval: [change - halfWidth, change + halfWidth],
    isSignificant: sampleSize >= MIN_SAMPLE_SIZE && Math.abs(change) > halfWidth,
  };
}
