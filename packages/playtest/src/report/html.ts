import { escape as escapeHtml } from 'html-escaper';
import { renderBalanceSections } from './balance-html.ts';
import { formatCount, formatNumber, formatPercent, formatRuns, getFindingFileName } from './format.ts';
import {
  COLOURS,
  renderBar,
  renderCard,
  renderPage,
  renderRateShapes,
  renderRecordingLink,
  renderRow,
  renderSection,
} from './html-elements.ts';
import { type Finding, getSortedValues, type Report, type ScenarioSummary } from './summary.ts';

const BIN_COUNT = 24;
const MAX_COUNT_ROWS = 12;

function renderWinRateRow(summary: ScenarioSummary): string {
  const {
    name,
    winRate,
    interval: [low, high],
    runs,
  } = summary;
  return renderRow(
    name,
    renderRateShapes(summary, COLOURS[0]!, name),
    `<b>${formatPercent(winRate)}</b> <small>${formatPercent(low)} to ${formatPercent(high)}, ${formatCount(runs, 'run')}</small>`,
  );
}

function renderCountsCard(
  title: string,
  counts: Record<string, number>,
  getColour: (name: string) => string,
): string[] {
  const entries = Object.entries(counts);
  const total = entries.reduce((sum, [, count]) => sum + count, 0);
  const rest = entries.splice(MAX_COUNT_ROWS).reduce((sum, [, count]) => sum + count, 0);
  if (rest > 0) entries.push(['all others', rest]);
  const rows = entries.map(([name, count]) =>
    renderRow(name, renderBar(0, count / total, getColour(name), name), formatNumber(count)),
  );
  return rows.length ? [renderCard(title, rows)] : [];
}

function renderMeasureCard(measure: string, { runs, scenarios }: Report): string {
  const all = getSortedValues(runs, measure);
  const [minimum, maximum] = [all[0]!, all.at(-1)!];
  const rows = scenarios.flatMap(({ name, measures }) => {
    const summary = measures[measure];
    if (!summary) return [];
    const bins = new Array<number>(BIN_COUNT).fill(0);
    for (const value of getSortedValues(
      runs.filter((run) => run.scenario === name),
      measure,
    )) {
      bins[Math.min(BIN_COUNT - 1, Math.floor(((value - minimum) / (maximum - minimum || 1)) * BIN_COUNT))]!++;
    }
    const columns = bins.map((count, bin) => {
      const height = count / Math.max(...bins);
      return `<rect x="${formatPercent(bin / BIN_COUNT)}" width="${formatPercent(0.9 / BIN_COUNT)}" y="${formatPercent(1 - height)}" height="${formatPercent(height)}" fill="${COLOURS[2]}"/>`;
    });
    return renderRow(name, columns.join(''), `<small>median</small> ${formatNumber(summary.median)}`, 'tall');
  });
  return renderCard(`${measure}: ${formatNumber(minimum)} to ${formatNumber(maximum)}`, rows);
}

function renderFindingCard({ kind, message, runs, recording }: Finding, index: number): string {
  return `<div class="card bad"><h3>${escapeHtml(kind)}</h3>${escapeHtml(message)}
<p>${escapeHtml(formatRuns(runs))}</p>
${renderRecordingLink(getFindingFileName(index), recording)}</div>`;
}

/** Renders a report as a self-contained HTML page without scripts. */
export function reportToHtml(report: Report): string {
  const { game, rulesVersion, scenarios, findings, runs } = report;
  const outcomes = [...new Set(runs.map((run) => run.outcome))];
  const getOutcomeColour = (outcome: string): string => COLOURS[outcomes.indexOf(outcome) % COLOURS.length]!;
  const measures = [...new Set(scenarios.flatMap((scenario) => Object.keys(scenario.measures)))];
  return renderPage(
    `Bot playtest of ${game}`,
    `<p>${formatCount(runs.length, 'run')} on rules version ${escapeHtml(rulesVersion)}, with ${formatCount(findings.length, 'distinct failure')}.${report.interrupted ? ' The playtest was interrupted.' : ''}</p>
${renderSection('Failures', 'Open a recording with <code>gloam replay</code>, or drop it on the running game.', findings.map(renderFindingCard))}
<h2>Win rate</h2><p>Each bar runs from 0 to 100%. Whiskers are 95% Wilson intervals.</p>
<div class="card"><table>${scenarios.map(renderWinRateRow).join('')}</table></div>
${renderBalanceSections(report)}
${renderSection(
  'Outcomes',
  'How many runs ended each way.',
  scenarios.flatMap((s) => renderCountsCard(s.name, s.outcomes, getOutcomeColour)),
)}
${renderSection(
  'Where runs end',
  'Runs that were not won.',
  scenarios.flatMap((s) => renderCountsCard(s.name, s.places, () => COLOURS[1]!)),
)}
${renderSection(
  'Measures',
  'The spread of each over the runs, on one scale.',
  measures.map((measure) => renderMeasureCard(measure, report)),
)}`,
  );
}
