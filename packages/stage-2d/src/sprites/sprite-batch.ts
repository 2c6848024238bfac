import type { AnyComponent, Entity, Term, WorldReader } from '@gloam/core';
import { type EntityViewScene, followPositions, type MotionOptions, type Screen } from '@gloam/stage';
import { type Container, Particle, type Texture } from 'pixi.js';
import { type AnimationOptions, Animator } from './animator.ts';
import type { Atlas } from './atlas.ts';
import { getAtlasTextures } from './atlas-textures.ts';
import { InstancedSprites } from './instanced-sprites.ts';

/** One sprite of a batch: a pixi.js `Particle`, with `x`, `y`, `scaleX`, `scaleY`, `rotation`, `tint` and `alpha`. */
export interface BatchSprite extends Particle {
  /** As `AtlasSprite.play`. */
  play(animation: string, options?: AnimationOptions): void;
  /** As `AtlasSprite.showFrame`. */
  showFrame(frame: number | string): void;
}

/** Options for `followSpriteBatch`. */
export interface SpriteBatchOptions extends MotionOptions {
  atlas: Atlas;
  position: NonNullable<MotionOptions['position']>;
  /** Sorts the sprites of the batch by `y` on each frame. */
  sortByDepth?: boolean;
  /** Sets up a new sprite, which initially displays frame 0. */
  initialize?(sprite: BatchSprite, entity: Entity, world: WorldReader): void;
  /** Called after `initialize`, and after each command or tick. */
  update?(sprite: BatchSprite, entity: Entity, world: WorldReader): void;
}

class AnimatedParticle extends Particle implements BatchSprite {
  isRemoved = false;
  readonly animator: Animator;

  constructor(atlas: Atlas, texture: Texture) {
    const { x: anchorX, y: anchorY } = atlas.frames[0]!.anchor ?? { x: 0.5, y: 0.5 };
    super({ texture, anchorX, anchorY });
    this.animator = new Animator(atlas);
  }

  play(animation: string, options?: AnimationOptions): void {
    this.animator.play(animation, options);
  }

  showFrame(frame: number | string): void {
    this.animator.showFrame(frame);
  }
}

/** Insertion sort is linear on the nearly sorted order of the previous frame; after large moves it falls back. */
function sortByY(particles: Particle[]): void {
  let remainingShiftCount = particles.length * 16;
  for (let index = 1; index < particles.length && remainingShiftCount > 0; index++) {
    const particle = particles[index]!;
    let targetIndex = index;
    for (; targetIndex > 0 && particles[targetIndex - 1]!.y > particle.y; targetIndex--) {
      particles[targetIndex] = particles[targetIndex - 1]!;
    }
    particles[targetIndex] = particle;
    remainingShiftCount -= index - targetIndex;
  }
  if (remainingShiftCount <= 0) particles.sort((a, b) => a.y - b.y);
}

/**
 * Maintains one lightweight sprite for each entity that matches `terms`, and draws them all in one call.
 * It suits thousands of entities that share an atlas. The batch is a single child of `parent`.
 */
export function followSpriteBatch(
  scene: EntityViewScene & Pick<Screen, 'onFrame'>,
  parent: Container,
  terms: readonly [AnyComponent, ...Term[]],
  { atlas, sortByDepth = false, initialize, ...options }: SpriteBatchOptions,
): ReadonlyMap<Entity, BatchSprite> {
  const textures = getAtlasTextures(atlas);
  const instances = new InstancedSprites(textures[0]!.source);
  const particles: AnimatedParticle[] = [];
  let hasMembershipChanged = false;
  parent.addChild(instances.mesh);
  // Without these, only positions can change between spawns, so the other attributes need no upload.
  const isFullyDynamic = sortByDepth || initialize !== undefined || options.update !== undefined;

  const sprites = followPositions<AnimatedParticle>(scene, terms, {
    ...options,
    create(entity, world) {
      const particle = new AnimatedParticle(atlas, textures[0]!);
      initialize?.(particle, entity, world);
      particles.push(particle);
      hasMembershipChanged = true;
      return particle;
    },
    destroy(particle) {
      particle.isRemoved = hasMembershipChanged = true;
    },
  });

  scene.onFrame(({ delta }) => {
    if (instances.mesh.destroyed) return;
    if (hasMembershipChanged) {
      let keptCount = 0;
      for (const particle of particles) if (!particle.isRemoved) particles[keptCount++] = particle;
      particles.length = keptCount;
    }
    if (sortByDepth) sortByY(particles);
    if (isFullyDynamic || hasMembershipChanged) {
      hasMembershipChanged = false;
      for (const particle of particles) {
        particle.animator.advance(delta);
        particle.texture = textures[particle.animator.frameIndex]!;
      }
      instances.writeAppearances(particles);
    }
    instances.writePositions(particles);
  });
  return sprites;
}
