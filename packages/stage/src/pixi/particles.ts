import { type ColorSource, Container, Sprite, Texture } from 'pixi.js';
import type { Screen } from '../scene/screen.ts';

/** A group of particles emitted together. Distances are in the parent's units, and times in seconds. */
export interface Burst {
  x: number;
  y: number;
  count?: number;
  /** If a list, the particles cycle through its colours. */
  color?: string | number | readonly (string | number)[];
  /** The maximum initial speed. */
  speed?: number;
  life?: number;
  size?: number;
  gravity?: number;
  /** The direction in radians clockwise from +x, and the angular width around it. `spread` defaults to 2π. */
  angle?: number;
  spread?: number;
  /** Defaults to a soft dot. */
  texture?: Texture;
}

/** A layer of short-lived sprites. */
export interface Particles {
  /** The number of live particles. */
  readonly count: number;
  burst(burst: Burst): void;
}

interface Particle {
  sprite: Sprite;
  velocityX: number;
  velocityY: number;
  gravity: number;
  life: number;
  age: number;
}

const MAX_PARTICLE_COUNT = 2000;
let defaultTexture: Texture | undefined;

function createDotTexture(): Texture {
  const canvas = Object.assign(document.createElement('canvas'), { width: 32, height: 32 });
  const context = canvas.getContext('2d')!;
  const gradient = context.createRadialGradient(16, 16, 7, 16, 16, 16);
  gradient.addColorStop(0, '#fff');
  gradient.addColorStop(1, '#fff0');
  context.fillStyle = gradient;
  context.fillRect(0, 0, 32, 32);
  return Texture.from(canvas);
}

/** Adds a particle layer to `parent`. With reduced motion, bursts have fewer and slower particles. */
export function createParticles(screen: Screen, parent: Container): Particles {
  const layer = parent.addChild(new Container({ visible: false, eventMode: 'none' }));
  const particles = new Set<Particle>();

  screen.onFrame(({ delta }) => {
    for (const particle of particles) {
      const { sprite } = particle;
      particle.age += delta;
      particle.velocityY += particle.gravity * delta;
      sprite.x += particle.velocityX * delta;
      sprite.y += particle.velocityY * delta;
      sprite.alpha = Math.min(1, 2 * (1 - particle.age / particle.life));
      if (particle.age < particle.life) continue;
      particles.delete(particle);
      sprite.destroy();
    }
    layer.visible = particles.size > 0;
  });

  return {
    get count(): number {
      return particles.size;
    },
    burst(burst: Burst): void {
      const { x, y, count = 16, color = 0xffffff, speed = 160, life = 0.7, size = 8, gravity = 0 } = burst;
      const { angle = 0, spread = 2 * Math.PI } = burst;
      const motionScale = screen.comfort.reducedMotion ? 0.3 : 1;
      const colors: ColorSource[] = [color].flat();
      defaultTexture ??= createDotTexture();
      for (let index = 0; index < count * motionScale && particles.size < MAX_PARTICLE_COUNT; index++) {
        const heading = angle + (Math.random() - 0.5) * spread;
        const initialSpeed = speed * motionScale * (0.3 + 0.7 * Math.random());
        const texture = burst.texture ?? defaultTexture;
        const scale = (size * (0.6 + 0.6 * Math.random())) / texture.width;
        const tint = colors[index % colors.length];
        particles.add({
          sprite: layer.addChild(new Sprite({ texture, x, y, scale, tint, anchor: 0.5, rotation: heading })),
          velocityX: Math.cos(heading) * initialSpeed,
          velocityY: Math.sin(heading) * initialSpeed,
          gravity: gravity * motionScale,
          life: life * (0.6 + 0.4 * Math.random()),
          age: 0,
        });
      }
    },
  };
}
