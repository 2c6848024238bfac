import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { ExploreReport } from '../explore/explore-report.ts';
import { exploreReportToHtml } from '../explore/report-html.ts';
import { getOutcomeFileStem } from '../explore/report-text.ts';
import { getFindingFileName } from './format.ts';
import { reportToHtml } from './html.ts';
import type { Report } from './summary.ts';

type OutputFile = [name: string, content: string | object];

/** Deletes the files that match `stalePattern`, which an earlier report wrote, and then writes `files`. */
async function replaceFiles(outputDirectory: string, stalePattern: RegExp, files: OutputFile[]): Promise<void> {
  await mkdir(outputDirectory, { recursive: true });
  for (const name of await readdir(outputDirectory)) if (stalePattern.test(name)) await rm(join(outputDirectory, name));
  for (const [name, content] of files) {
    await writeFile(join(outputDirectory, name), typeof content === 'string' ? content : JSON.stringify(content));
  }
}

/** Writes report.json, report.html and each failure's recording to `outputDirectory`, replacing an earlier report. */
export function writeReport(report: Report, outputDirectory: string): Promise<void> {
  return replaceFiles(outputDirectory, /^failure-\d+\.json$/, [
    ['report.json', report],
    ['report.html', reportToHtml(report)],
    ...report.findings.map(({ recording }, index): OutputFile => [getFindingFileName(index), recording]),
  ]);
}

/** Writes explore.json, explore.html, and each recording and walkthrough, replacing an earlier exploration's. */
export function writeExploreReport(report: ExploreReport, outputDirectory: string): Promise<void> {
  const files: OutputFile[] = [
    ['explore.json', report],
    ['explore.html', exploreReportToHtml(report)],
  ];
  for (const [index, [name, recording]] of Object.entries(report.outcomes).entries()) {
    const stem = getOutcomeFileStem(name, index);
    files.push([`${stem}.json`, recording]);
    if (report.walkthroughs[name]) files.push([`${stem}.txt`, report.walkthroughs[name]]);
  }
  if (report.best) files.push(['best-score.json', report.best.recording]);
  const lists = { softlock: report.softlocks, suspected: report.suspectedSoftlocks, crash: report.crashes };
  for (const [stem, items] of Object.entries(lists)) {
    for (const [index, { recording }] of items.entries()) files.push([`${stem}-${index + 1}.json`, recording]);
  }
  return replaceFiles(
    outputDirectory,
    /^(outcome-\d+-[\w-]*|(softlock|suspected|crash)-\d+|best-score)\.(json|txt)$/,
    files,
  );
}
