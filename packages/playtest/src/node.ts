export { type ExploreProgress, type ExploreSettings, explore } from './explore/explore.ts';
export type { ExploreReport } from './explore/explore-report.ts';
export { exploreReportToText } from './explore/report-text.ts';
export { loadPlaytest } from './load.ts';
export { writeExploreReport, writeReport } from './report/files.ts';
export { type PlaytestSettings, runPlaytest } from './run-playtest.ts';
