import type { Budget, Job } from './job.ts';

/** The work assigned to one child process. */
export interface MeasurementRequest {
  area: string;
  names: string[];
  jobsOnly: boolean;
}

export type JobResult = Omit<Job, 'prepare'> & { ours: number; theirs: number; ratio: number; note?: string };
export type BudgetResult = Omit<Budget, 'measure'> & { area: string; value: number };
export type Result = JobResult | BudgetResult | { failed: string; reason: string };

export function formatNumber(value: number): string {
  return value.toLocaleString('en-GB', { maximumSignificantDigits: 3 });
}

export function formatDuration(milliseconds: number): string {
  if (milliseconds < 0.001) return `${formatNumber(milliseconds * 1e6)} ns`;
  return milliseconds < 1 ? `${formatNumber(milliseconds * 1000)} µs` : `${formatNumber(milliseconds)} ms`;
}

export function formatLimit({ atMost, atLeast }: BudgetResult): string {
  if (atMost !== undefined) return `≤ ${formatNumber(atMost)}`;
  return atLeast === undefined ? '' : `≥ ${formatNumber(atLeast)}`;
}

export function meetsTarget(result: JobResult | BudgetResult): boolean {
  if ('job' in result) return result.ratio >= result.target;
  return result.value <= (result.atMost ?? Infinity) && result.value >= (result.atLeast ?? -Infinity);
}

/** One line of the printed table. */
export function formatResultLine(result: JobResult | BudgetResult): string {
  const marker = meetsTarget(result) ? ' ' : '!';
  if ('budget' in result) {
    const value = `${formatNumber(result.value)} ${result.unit}`;
    return `${marker} ${result.budget.padEnd(78)} ${value.padStart(14)}  ${formatLimit(result)}`;
  }
  const { job, peer, ours, theirs, ratio, target, note = '' } = result;
  const times = `${formatDuration(ours).padStart(9)} vs ${formatDuration(theirs).padStart(9)}  ${peer.padEnd(35)}`;
  return `${marker} ${job.padEnd(20)} ${times} ${`${formatNumber(ratio)}×`.padStart(14)}  ≥ ${target}×  ${note}`;
}
