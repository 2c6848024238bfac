import { join } from 'node:path';
import { readRecording } from '@gloam/core';
import { readTextFile } from '@gloam/core/node';
import {
  type ExploreProgress,
  type ExploreSettings,
  explore,
  exploreReportToText,
  writeExploreReport,
} from '@gloam/playtest/node';
import { createInterruptSignal } from '../interrupt.ts';
import { findRulesModule } from '../locate.ts';
import { sanitizeForTerminal } from '../program.ts';
import { createProgressBar } from '../progress.ts';

export interface ExploreFlags extends Pick<ExploreSettings, 'seconds' | 'steps' | 'seed' | 'scenario' | 'workers'> {
  option?: Record<string, unknown>;
  bot?: string[];
  recording?: string;
  timeout: number;
  out: string;
}

function formatProgress({ stepCount, outcomes, bestScore, coverage: [primary] }: ExploreProgress): string {
  const parts = [
    `${stepCount.toLocaleString('en')} steps`,
    primary && `${primary.kind} ${primary.reached.length}/${primary.reached.length + primary.unreached.length}`,
    bestScore !== undefined && `score ${bestScore}`,
    outcomes.join(' '),
  ];
  return sanitizeForTerminal(parts.filter(Boolean).join(', '));
}

export async function runExploreCommand(game: string, flags: ExploreFlags): Promise<void> {
  const progressBar = createProgressBar();
  const report = await explore(findRulesModule(game), {
    ...flags,
    options: flags.option,
    bots: flags.bot,
    recording: flags.recording === undefined ? undefined : readRecording(readTextFile(flags.recording)),
    timeoutSeconds: flags.timeout,
    signal: createInterruptSignal(),
    onProgress: (progress) => progressBar.update(progress.fraction, formatProgress(progress)),
  }).finally(progressBar.finish);
  console.log(sanitizeForTerminal(exploreReportToText(report)));
  if (report.crashes.length > 0 || report.softlocks.length > 0) process.exitCode ??= 1;
  await writeExploreReport(report, flags.out);
  console.log(`Report: ${join(flags.out, 'explore.html')}`);
}
