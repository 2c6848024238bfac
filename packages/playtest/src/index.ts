export * from './bots.ts';
export type { Failure, Fault, FaultKind } from './checks.ts';
export { type PlaySettings, playSeed, type RunResult } from './play.ts';
export {
  definePlaytest,
  type Playtest,
  type PlaytestSpec,
  type Scenario,
} from './playtest.ts';
export { reportToHtml } from './report/html.ts';
export {
  compareReports,
  type Finding,
  type MeasureSummary,
  mergeReports,
  type Report,
  type ScenarioSummary,
} from './report/summary.ts';
export { reportToText } from './report/text.ts';
export * from './shrink.ts';
