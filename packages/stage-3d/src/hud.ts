export { drawFogMap } from './hud/fog-map.ts';
export { createHud, type Hud } from './hud/hud.ts';
