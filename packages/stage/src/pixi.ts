export * from './pixi/canvas.ts';
export * from './pixi/destroy-tree.ts';
export * from './pixi/follow-sprites.ts';
export * from './pixi/particles.ts';
export * from './pixi/textures.ts';
