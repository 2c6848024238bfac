import { escape as escapeHtml } from 'html-escaper';
import { formatNumber } from '../report/format.ts';
import {
  COLOURS,
  renderBar,
  renderPage,
  renderRecordingLink,
  renderRow,
  renderSection,
} from '../report/html-elements.ts';
import { formatCommand } from './actions.ts';
import type { Coverage } from './coverage.ts';
import type { ExploreReport } from './explore-report.ts';
import { describeSearch, describeSoftlock, describeSoftlockCheck, getOutcomeFileStem } from './report-text.ts';
import type { Softlock } from './softlocks.ts';

function renderPanel(title: string, body: string, className = ''): string {
  return `<div class="card ${className}"><h3>${escapeHtml(title)}</h3>${body}</div>`;
}

function renderDetails(summary: string, text: string | undefined): string {
  return text ? `<details><summary>${summary}</summary><pre>${escapeHtml(text)}</pre></details>` : '';
}

function renderSoftlock(softlock: Softlock, fileName: string, className: string): string {
  const { evidence, recording } = softlock;
  const commands = recording.commands.map(([, command]) => formatCommand(command)).join('\n');
  const body = `<p>${escapeHtml(evidence)}.</p>${renderRecordingLink(fileName, recording)}${renderDetails('Commands', commands)}`;
  return renderPanel(describeSoftlock(softlock), body, className);
}

function renderCoverage({ kind, reached, unreached }: Coverage): string {
  const totalCount = reached.length + unreached.length;
  const row = renderRow(
    'Reached',
    renderBar(0, reached.length / totalCount, COLOURS[2]!, kind),
    `${reached.length} of ${totalCount}`,
  );
  return renderPanel(
    kind,
    `<table>${row}</table>${unreached.length ? `<p>Never reached: ${escapeHtml(unreached.join(', '))}</p>` : ''}`,
  );
}

/** Renders an exploration report as a self-contained HTML page without scripts. */
export function exploreReportToHtml(report: ExploreReport): string {
  const { outcomes, walkthroughs, best, softlocks, suspectedSoftlocks, crashes } = report;
  const outcomePanels = Object.entries(outcomes).map(([name, recording], index) =>
    renderPanel(
      name,
      renderRecordingLink(`${getOutcomeFileStem(name, index)}.json`, recording) +
        renderDetails('Walkthrough', walkthroughs[name]),
    ),
  );
  if (best)
    outcomePanels.push(
      renderPanel(`Best score: ${formatNumber(best.score)}`, renderRecordingLink('best-score.json', best.recording)),
    );
  const crashPanels = crashes.map(({ kind, message, recording }, index) =>
    renderPanel(
      kind,
      `<p>${escapeHtml(message)}</p>${renderRecordingLink(`crash-${index + 1}.json`, recording)}`,
      'bad',
    ),
  );
  const body = [
    `<p>${describeSearch(report)}. ${describeSoftlockCheck(report)}</p>`,
    renderSection('Crashes', 'Each recording ends with the command that failed.', crashPanels),
    renderSection(
      'Softlocks',
      'A win is reachable before each of these commands. After it, the game goes on and cannot be won.',
      softlocks.map((softlock, index) => renderSoftlock(softlock, `softlock-${index + 1}.json`, 'bad')),
    ),
    renderSection(
      'Outcomes',
      'Open a recording with <code>gloam replay</code>, or drop it on the running game.',
      outcomePanels,
    ),
    renderSection(
      'Suspected softlocks',
      'No win was found after these commands, but the search was not exhaustive, so they may be harmless.',
      suspectedSoftlocks.map((softlock, index) => renderSoftlock(softlock, `suspected-${index + 1}.json`, '')),
    ),
    renderSection('Content', 'What the search reached on this seed.', report.coverage.map(renderCoverage)),
  ];
  return renderPage(`Exploration of ${report.game}`, body.join('\n'));
}
