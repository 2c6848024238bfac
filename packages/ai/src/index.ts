export { Patrol } from './actions.ts';
export * from './barks.ts';
export * from './behaviour.ts';
export { chooseIntent, type IntentOption, intentMemory } from './intents.ts';
export type { Locomotion } from './locomotion.ts';
export { pathOverlay } from './path-overlay.ts';
export * from './perception.ts';
export * from './spawn-table.ts';
export { Walker, type WalkResult, walkTowards } from './walking.ts';
