export * from './currency.ts';
export * from './curses.ts';
export * from './cycle.ts';
export * from './echo.ts';
export { RunLogError } from './log-file.ts';
export * from './run-log.ts';
export * from './sanity.ts';
export * from './stored-run-log.ts';
