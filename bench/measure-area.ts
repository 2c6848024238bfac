// Measures one job file in a separate process, so that JIT state is not shared between areas.
import { messageOf } from '@gloam/core';
import type { Budget, Job } from './job.ts';
import type { MeasurementRequest, Result } from './results.ts';
import { timeComparison } from './timing.ts';

const { area, names, jobsOnly }: MeasurementRequest = JSON.parse(process.argv[2]!);
const { jobs = [], budgets = [] }: { jobs?: Job[]; budgets?: Budget[] } = await import(`./jobs/${area}.ts`);
const includesWholeArea = names.length === 0 || names.includes(area);

async function reportResult(name: string, measure: () => Promise<Result>): Promise<void> {
  const result = await measure().catch((thrown: unknown) => ({ failed: name, reason: messageOf(thrown) }));
  await new Promise((resolve) => process.send!(result, resolve));
}

for (const { job, peer, target, prepare } of jobs) {
  if (!includesWholeArea && !names.includes(job)) continue;
  await reportResult(job, async () => {
    const comparison = await prepare();
    await comparison.check();
    return { job, peer, target, ...(await timeComparison(comparison)), note: comparison.note?.() };
  });
}

for (const { measure, ...budget } of jobsOnly ? [] : budgets) {
  if (!includesWholeArea && !names.some((name) => budget.budget.toLowerCase().includes(name))) continue;
  await reportResult(budget.budget, async () => ({ ...budget, area, value: await measure() }));
}

process.exit();
