import { statSync } from 'node:fs';
import { join } from 'node:path';
import { readTextFile } from '@gloam/core/node';
import { compareReports, mergeReports, type Report, reportToText } from '@gloam/playtest';
import { type PlaytestSettings, runPlaytest, writeReport } from '@gloam/playtest/node';
import { createInterruptSignal } from '../interrupt.ts';
import { findRulesModule } from '../locate.ts';
import { sanitizeForTerminal } from '../program.ts';
import { createProgressBar } from '../progress.ts';

export interface PlaytestFlags
  extends Pick<PlaytestSettings, 'seeds' | 'firstSeed' | 'shard' | 'workers' | 'verifyEvery'> {
  scenario?: string[];
  ablate?: string[];
  compare?: string;
  timeout: number;
  out: string;
}

async function outputReport(newReport: Report, baseline: Report | undefined, directory: string): Promise<void> {
  const report = baseline ? compareReports(baseline, newReport) : newReport;
  console.log(sanitizeForTerminal(reportToText(report)));
  if (report.findings.length > 0) process.exitCode ??= 1;
  await writeReport(report, directory);
  console.log(`Report: ${join(directory, 'report.html')}`);
}

export async function runPlaytestCommand(game: string, flags: PlaytestFlags): Promise<void> {
  // Read first, so that a wrong path fails before the runs, and the output may replace the baseline.
  const baseline = readBaseline(flags);
  const progressBar = createProgressBar();
  const report = await runPlaytest(findRulesModule(game), {
    ...flags,
    scenarios: flags.scenario,
    ablations: flags.ablate,
    secondsPerRun: flags.timeout,
    signal: createInterruptSignal(),
    onProgress: (count, total) => progressBar.update(count / total, `${count}/${total} runs`),
  }).finally(progressBar.finish);
  await outputReport(report, baseline, flags.out);
}

function readReport(path: string): Report {
  const file = statSync(path, { throwIfNoEntry: false })?.isDirectory() ? join(path, 'report.json') : path;
  try {
    const report: Report = JSON.parse(readTextFile(file));
    if (report.gloamReport === 1 && Array.isArray(report.runs) && Array.isArray(report.findings)) return report;
  } catch (cause) {
    throw new Error(`Cannot read the report ${file}: ${(cause as Error).message}`, { cause });
  }
  throw new Error(`${file} is not a playtest report.`);
}

function readBaseline({ compare }: Pick<PlaytestFlags, 'compare'>): Report | undefined {
  return compare === undefined ? undefined : readReport(compare.replace(/report\.html$/, 'report.json'));
}

export async function runMergeCommand(paths: string[], flags: Pick<PlaytestFlags, 'out' | 'compare'>): Promise<void> {
  await outputReport(mergeReports(paths.map(readReport)), readBaseline(flags), flags.out);
}
