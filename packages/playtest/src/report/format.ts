export function formatPercent(fraction: number): string {
  return `${(fraction * 100).toFixed(1)}%`;
}

export function formatNumber(value: number): string {
  return value.toLocaleString('en', { maximumFractionDigits: Math.abs(value) < 100 ? 2 : 0 });
}

export function formatCount(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** Returns the file name of the recording of the finding at `index`. */
export function getFindingFileName(index: number): string {
  return `failure-${index + 1}.json`;
}

/** Returns the number of runs, and the scenarios and seeds of the first eight. */
export function formatRuns(runs: readonly { scenario: string; seed: number }[]): string {
  const labels = runs.slice(0, 8).map(({ scenario, seed }) => `${scenario} seed ${seed}`);
  return `${formatCount(runs.length, 'run')}: ${labels.join(', ')}${runs.length > labels.length ? ', …' : ''}`;
}
