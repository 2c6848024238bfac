import type { ChoiceSummary } from '../balance/choices.ts';
import { type AblationSummary, type MetricChange, WIN_RATE } from '../balance/comparison.ts';
import type { Difference, WinRate } from '../balance/statistics.ts';
import { formatCount, formatNumber, formatPercent } from './format.ts';

export function formatWinRate({ runs, winRate, interval }: WinRate): string {
  return runs === 0
    ? 'no runs'
    : `${formatPercent(winRate)} (${interval.map(formatPercent).join(' to ')}, ${formatCount(runs, 'run')})`;
}

function formatDifference({ before, after, interval }: Difference, isRate: boolean): string {
  const format = isRate ? formatPercent : formatNumber;
  const bounds = interval.map(
    (bound) => `${bound > 0 ? '+' : ''}${isRate ? (bound * 100).toFixed(1) : formatNumber(bound)}`,
  );
  return `from ${format(before)} to ${format(after)} (99% interval ${bounds.join(' to ')}${isRate ? ' points' : ''})`;
}

export function describeFlaggedChoice(scenario: string, choice: ChoiceSummary): string {
  const { kind, name, flag, suspected, taken, passed, offerCount } = choice;
  const evidence =
    flag === 'always taken' || flag === 'never taken'
      ? formatCount(offerCount, 'offer')
      : `won ${formatWinRate(taken)} with it, ${formatWinRate(passed)} without`;
  return `${scenario}: ${kind} "${name}" ${flag ? `is ${flag}` : `may be ${suspected}`}: ${evidence}`;
}

export function describeAblation(summary: AblationSummary): string {
  const { scenario, decision, rule, replacementCount, isSignificant } = summary;
  if (replacementCount === 0) return `${scenario}: the bot made no "${decision}" decision`;
  const verdict = isSignificant ? 'matters' : 'shows no effect beyond noise';
  return `${scenario}: "${decision}" ${verdict}: with the ${rule} option, the win rate goes ${formatDifference(summary, true)}`;
}

/** Returns one line per significant change, and one for all the others. */
export function describeChanges(changes: readonly MetricChange[]): string[] {
  if (changes.length === 0) return ['The reports have no scenario in common.'];
  const lines = changes
    .filter(({ isSignificant }) => isSignificant)
    .map(
      (change) => `${change.scenario}: ${change.metric} went ${formatDifference(change, change.metric === WIN_RATE)}`,
    );
  const unchangedCount = changes.length - lines.length;
  if (unchangedCount === 0) return lines;
  return [...lines, `${unchangedCount} of ${formatCount(changes.length, 'figure')} did not change beyond noise.`];
}
