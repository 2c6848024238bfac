// Writes all results between the markers in docs/performance.md, and renders the chart.
import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { runCommand } from '../tooling/workspace.ts';
import { renderChart } from './chart.ts';
import {
  type BudgetResult,
  formatDuration,
  formatLimit,
  formatNumber,
  type JobResult,
  meetsTarget,
} from './results.ts';

const PAGE_URL = new URL('../docs/performance.md', import.meta.url);
const CHART_URL = new URL('../docs/images/performance.svg', import.meta.url);

function renderTable(headers: string[], rows: string[][]): string {
  return [headers, headers.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

const markIfMissed = (result: JobResult | BudgetResult, text: string): string =>
  meetsTarget(result) ? text : `**${text}, missed**`;

function renderJobTable(jobs: JobResult[]): string {
  return renderTable(
    ['Job', 'Gloam', 'Peer', 'Its time', 'Ratio', 'Target'],
    jobs.map((result) => {
      const { job, ours, peer, theirs, ratio, target, note } = result;
      const name = `\`${job}\`${note ? ` (${note})` : ''}`;
      return [
        name,
        formatDuration(ours),
        peer,
        formatDuration(theirs),
        markIfMissed(result, `${formatNumber(ratio)}×`),
        `${target}×`,
      ];
    }),
  );
}

/** Renders one table per subject, which is the prefix of a budget's name. */
function renderBudgetTables(budgets: BudgetResult[]): string {
  const getSubject = ({ budget }: BudgetResult): string => budget.split(/[:,]/)[0]!;
  return [...Map.groupBy(budgets, getSubject)]
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([subject, group]) =>
      renderTable(
        [subject, 'Measured', 'Budget'],
        group.map((result) => [
          result.budget.slice(subject.length + 1).trim(),
          markIfMissed(result, `${formatNumber(result.value)} ${result.unit}`),
          formatLimit(result),
        ]),
      ),
    )
    .join('\n\n');
}

export function writeDocs(results: (JobResult | BudgetResult)[]): void {
  const jobs = results.filter((result) => 'job' in result);
  const sections: Record<string, string> = {
    hardware: `Measured on ${availableParallelism()} cores (${cpus()[0]!.model}), ${process.platform} ${process.arch}, Node ${process.versions.node}.`,
    jobs: renderJobTable(jobs),
    budgets: renderBudgetTables(results.filter((result) => 'budget' in result)),
  };
  const page = readFileSync(PAGE_URL, 'utf8').replace(
    /<!-- (\w+) -->.*?<!-- end -->/gs,
    (_, name: string) => `<!-- ${name} -->\n\n${sections[name]}\n\n<!-- end -->`,
  );
  writeFileSync(PAGE_URL, page);
  writeFileSync(CHART_URL, renderChart(jobs));
  runCommand('biome', ['format', '--write', fileURLToPath(PAGE_URL)]);
}
