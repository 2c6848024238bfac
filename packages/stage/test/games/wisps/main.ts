import { overlays } from './overlays.ts';
import { stage } from './stage.ts';

if (import.meta.env.DEV) import('@gloam/stage/inspector').then(({ inspect }) => inspect(stage, { overlays }));

// Awaited at the top level on purpose: that is what has hung other pixi.js games' production builds.
await stage.open({
  scene: async (scene) => (await import('./scene.ts')).buildWispsScene(scene),
  describe: (run) => `${run.view().caught} wisps rung home`,
});
