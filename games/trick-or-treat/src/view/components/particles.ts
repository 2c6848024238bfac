import type { NightScene, ViewContext } from '../context.ts';
import { stage } from '../stage.ts';

/** Bursts of crumbs and confetti. pixi.js arrives after play has begun, if motion is on, and nothing waits for it. */
export function createParticleEmitter(scene: NightScene): ViewContext['emitParticles'] {
  let burst: ViewContext['emitParticles'] | undefined;

  async function load(): Promise<void> {
    const { createCanvas, createParticles } = await import('@gloam/stage/pixi');
    const canvas = await createCanvas(scene, { overlay: true });
    const particles = createParticles(scene, canvas.root);
    burst = (at, color, count = 15) =>
      particles.burst({ ...at, color, count, speed: 380 + count * 5, life: 0.9, size: 13, gravity: 900 });
  }

  let asked = false;
  stage.settings.watch(({ reducedMotion }) => {
    if (reducedMotion || asked) return;
    asked = true;
    load().catch((error: unknown) => console.warn('Playing without particles.', error));
  }, scene.signal);
  return (at, colours, count) => burst?.(at, colours, count);
}
