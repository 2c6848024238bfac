export * from './inspector/inspect.ts';
export type { Overlay, Sketch } from './inspector/overlays.ts';
