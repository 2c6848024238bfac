export * from './game.ts';
export { Died, Struck, TreasureCased } from './rules/classic/events.ts';
export { createDeathRecords, deathLog } from './rules/haunting/death-log.ts';
export { MECHANICS, type Mechanic, MODES } from './rules/haunting/options.ts';
export { formatTurnCount } from './rules/haunting/status-lines.ts';
export * from './rules/haunting/types.ts';
