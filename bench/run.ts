import { fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import {
  type BudgetResult,
  formatResultLine,
  type JobResult,
  type MeasurementRequest,
  type Result,
} from './results.ts';
import { writeDocs } from './write-docs.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { json: { type: 'boolean', default: false }, write: { type: 'boolean' }, help: { type: 'boolean' } },
});
const names = positionals.map((name) => name.toLowerCase());
const areas = readdirSync(new URL('jobs', import.meta.url)).flatMap((file) => /^(.+)\.ts$/.exec(file)?.[1] ?? []);

if (values.help) {
  console.log(`npm run bench -- [--json] [--write] [NAME…]

NAME is a job, some words of a budget, or an area: ${areas.join(', ')}.
--json prints one line for each side-by-side job, and leaves budgets out.
--write puts the latest results of every area into docs/performance.md.
A ratio is the peer's time over ours. "!" marks a missed target.`);
  process.exit();
}

type Measured = JobResult | BudgetResult;

function printResult(result: Result, results: Measured[]): void {
  if ('failed' in result) {
    console.error(`${result.failed} failed: ${result.reason}`);
    process.exitCode = 1;
    return;
  }
  results.push(result);
  const { job, peer, ratio } = result as JobResult;
  console.log(
    values.json ? JSON.stringify({ job, peer, ratio: Number(ratio.toPrecision(4)) }) : formatResultLine(result),
  );
}

const resultDirectory = join(import.meta.dirname, '.latest');
const getResultPath = (area: string): string => join(resultDirectory, `${area}.json`);
const readLatestResults = (area: string): Measured[] => JSON.parse(readFileSync(getResultPath(area), 'utf8'));
const getResultName = (result: Measured): string => ('job' in result ? result.job : result.budget);
mkdirSync(resultDirectory, { recursive: true });

let resultCount = 0;
const onlyAreas = names.length > 0 && names.every((name) => areas.includes(name));
for (const area of onlyAreas ? names : areas) {
  const request: MeasurementRequest = { area, names, jobsOnly: values.json };
  const results: Measured[] = [];
  const child = fork(new URL('measure-area.ts', import.meta.url), [JSON.stringify(request)], {
    execArgv: ['--expose-gc', '--conditions=gloam-source'],
    // Redirect the child's stdout to stderr, so that stdout contains only results.
    stdio: ['ignore', 2, 2, 'ipc'],
  });
  child.on('message', (result: Result) => printResult(result, results));
  const [code] = await once(child, 'close');
  if (code !== 0) process.exitCode = 1;
  resultCount += results.length;
  if (values.json) continue;
  if (onlyAreas || names.length === 0) writeFileSync(getResultPath(area), JSON.stringify(results));
  else if (existsSync(getResultPath(area))) {
    const updated = readLatestResults(area).map(
      (previous) => results.find((result) => getResultName(result) === getResultName(previous)) ?? previous,
    );
    writeFileSync(getResultPath(area), JSON.stringify(updated));
  }
}

if (resultCount === 0 && !process.exitCode) {
  console.error(`No job, budget or area matches ${positionals.join(' or ')}. See npm run bench -- --help.`);
  process.exitCode = 1;
}

if (values.write && !process.exitCode) {
  const unmeasured = areas.filter((area) => !existsSync(getResultPath(area)));
  if (unmeasured.length > 0) {
    console.error(`The page needs every area. Run: npm run bench -- --write ${unmeasured.join(' ')}`);
    process.exit(1);
  }
  writeDocs(areas.flatMap(readLatestResults));
}
