export * from './cards/hand.ts';
export * from './cards/run-map.ts';
