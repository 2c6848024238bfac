import './imports.ts';

export { LevelError } from './level-error.ts';
export type * from './model.ts';
export { defineLevels, type EnterOptions, type Levels, type LevelsSpec, SpawnedFrom } from './world/define-levels.ts';
export { type CellContent, createLevelGrid, type LevelGridOptions } from './world/level-grid.ts';
export type { LevelPrefab, PlacedObject } from './world/spawn-plan.ts';
