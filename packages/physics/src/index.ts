export * from './components.ts';
export { moveBodies } from './move-bodies.ts';
export { physicsPlugin } from './physics-plugin.ts';
export { senseBodies } from './sense-bodies.ts';
export { loadPhysics } from './solver.ts';
export { type Stride, stride } from './stride.ts';
