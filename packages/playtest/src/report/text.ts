import type { ChoiceSummary } from '../balance/choices.ts';
import { describeAblation, describeChanges, describeFlaggedChoice } from './balance-text.ts';
import { formatCount, formatNumber, formatPercent, formatRuns, getFindingFileName } from './format.ts';
import type { Report } from './summary.ts';

const MAX_FLAGGED_CHOICE_LINES = 12;

function formatTable(rows: string[][]): string[] {
  const widths = rows[0]!.map((_, column) => Math.max(...rows.map((row) => row[column]!.length)));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column]!))
      .join('  ')
      .trimEnd(),
  );
}

function listChoiceLines(scenarios: Report['scenarios'], isListed: (choice: ChoiceSummary) => boolean): string[] {
  const lines = scenarios.flatMap(({ name, choices = [] }) =>
    choices.filter(isListed).map((choice) => describeFlaggedChoice(name, choice)),
  );
  const omittedCount = lines.splice(MAX_FLAGGED_CHOICE_LINES).length;
  return omittedCount > 0 ? [...lines, `The report has ${omittedCount} more.`] : lines;
}

/** Renders a report as plain text. */
export function reportToText({
  game,
  scenarios,
  findings,
  runs,
  ablations = [],
  changes,
  interrupted,
}: Report): string {
  const rates = scenarios.map(({ name, runs, winRate, interval, outcomes }) => [
    name,
    formatNumber(runs),
    formatPercent(winRate),
    interval.map(formatPercent).join(' to '),
    Object.entries(outcomes)
      .map(([outcome, count]) => `${outcome} ${formatNumber(count)}`)
      .join(', '),
  ]);
  const measures = [...new Set(scenarios.flatMap((scenario) => Object.keys(scenario.measures)))];
  const medians = scenarios.map((scenario) => [
    scenario.name,
    ...measures.map((measure) => (scenario.measures[measure] ? formatNumber(scenario.measures[measure].median) : '-')),
  ]);
  const failures = findings.map(
    ({ kind, message, runs, recording }, index) =>
      `${kind}: ${message}\n  ${formatRuns(runs)}; ` +
      `${formatCount(recording.commands.length, 'command')} in ${getFindingFileName(index)}`,
  );
  const formatSection = (heading: string, lines: string[]): string[] =>
    lines.length ? ['', `${heading}:`, ...lines.map((line) => `  ${line}`)] : [];
  return [
    `${game}: ${formatCount(runs.length, 'bot run')}${interrupted ? ' (interrupted)' : ''}`,
    '',
    ...formatTable([['scenario', 'runs', 'won', '95% interval', 'outcomes'], ...rates]),
    ...(measures.length ? ['', ...formatTable([['median', ...measures], ...medians])] : []),
    ...formatSection(
      'Choices',
      listChoiceLines(scenarios, ({ flag }) => flag === 'dominant' || flag === 'never worth taking'),
    ),
    ...formatSection(
      'Choices that may be noise',
      listChoiceLines(scenarios, ({ suspected }) => suspected !== undefined),
    ),
    ...formatSection(
      'Choices that the bot never varied',
      listChoiceLines(scenarios, ({ flag }) => flag === 'always taken' || flag === 'never taken'),
    ),
    ...formatSection('Decisions', ablations.map(describeAblation)),
    ...formatSection('Changes', changes ? describeChanges(changes) : []),
    '',
    ...(failures.length ? failures : ['No failures.']),
  ].join('\n');
}
