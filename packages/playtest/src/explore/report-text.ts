import type { Recording } from '@gloam/core';
import { formatCount, formatNumber } from '../report/format.ts';
import { formatCommand } from './actions.ts';
import type { ExploreReport } from './explore-report.ts';
import type { Softlock } from './softlocks.ts';

const MAX_LISTED_ID_COUNT = 8;

const STOP_DESCRIPTIONS: Record<ExploreReport['stopReason'], string> = {
  seconds: 'until the time limit',
  steps: 'until the step limit',
  exhausted: 'until nothing new turned up',
  interrupted: 'until interrupted',
  failures: 'until too many timeouts or process failures occurred',
};

const SOFTLOCK_CHECK_DESCRIPTIONS: Record<ExploreReport['softlockCheck'], string> = {
  complete: 'Every command from every winnable state was checked.',
  partial: 'Only some of the winnable states were checked.',
  'no-win': 'No win was found, so there was no check for softlocks. Give the search one with --bot or --recording.',
};

/** Returns the file name, without extension, of the outcome at `index`. The index keeps similar names distinct. */
export function getOutcomeFileStem(name: string, index: number): string {
  return `outcome-${index + 1}-${name.replace(/[^a-z\d]+/gi, '-').slice(0, 40)}`;
}

export function describeSearch({ stepCount, seed, stopReason }: ExploreReport): string {
  return `${formatCount(stepCount, 'step')} on seed ${seed}, ${STOP_DESCRIPTIONS[stopReason]}`;
}

export function describeSoftlockCheck({ softlockCheck, botCheck }: ExploreReport): string {
  const bots =
    botCheck &&
    ` A bot still won after ${formatNumber(botCheck.winCount)} of ${formatCount(botCheck.sampleCount, 'sampled command')}.`;
  return SOFTLOCK_CHECK_DESCRIPTIONS[softlockCheck] + (bots ?? '');
}

export function describeSoftlock({ command, location }: Softlock): string {
  return `${command ? formatCommand(command) : 'Waiting'}${location && ` (in ${location})`}`;
}

const describeFile = (recording: Recording, fileName: string): string =>
  `${formatCount(recording.commands.length, 'command')} in ${fileName}`;

/** Renders an exploration report as plain text. */
export function exploreReportToText(report: ExploreReport): string {
  const { outcomes, best, softlocks, suspectedSoftlocks, coverage, crashes } = report;
  const listSoftlocks = (items: Softlock[], stem: string): string[] =>
    items.map(
      (item, index) => `${describeSoftlock(item)}: ${describeFile(item.recording, `${stem}-${index + 1}.json`)}`,
    );
  const sections: [heading: string, lines: string[]][] = [
    [
      'Outcomes',
      Object.entries(outcomes).map(
        ([name, recording], index) => `${name}: ${describeFile(recording, `${getOutcomeFileStem(name, index)}.json`)}`,
      ),
    ],
    ['Softlocks, proved', listSoftlocks(softlocks, 'softlock')],
    ['Softlocks, suspected', listSoftlocks(suspectedSoftlocks, 'suspected')],
    [
      'Crashes',
      crashes.map(
        ({ kind, message, recording }, index) =>
          `${kind}: ${message}; ${describeFile(recording, `crash-${index + 1}.json`)}`,
      ),
    ],
    [
      'Content reached',
      coverage.map(({ kind, reached, unreached }) => {
        const ids =
          unreached.slice(0, MAX_LISTED_ID_COUNT).join(', ') + (unreached.length > MAX_LISTED_ID_COUNT ? ', …' : '');
        return `${kind}: ${reached.length} of ${reached.length + unreached.length}${ids && `; never ${ids}`}`;
      }),
    ],
  ];
  return [
    `${report.game}: ${describeSearch(report)}`,
    ...(best ? [`Best score: ${formatNumber(best.score)}; ${describeFile(best.recording, 'best-score.json')}`] : []),
    '',
    ...sections.flatMap(([heading, lines]) => [
      `${heading}:${lines.length ? '' : ' none'}`,
      ...lines.map((line) => `  ${line}`),
    ]),
    '',
    describeSoftlockCheck(report),
  ].join('\n');
}
