export { GRID_ACTIONS, type GridAction } from './view/actions.ts';
export type { Appearance, GridStyle } from './view/appearance.ts';
export * from './view/grid-view.ts';
