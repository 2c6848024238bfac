import type { Screen } from '@gloam/stage';
import { Sprite, type SpriteOptions, type Texture } from 'pixi.js';
import { type AnimationOptions, Animator } from './animator.ts';
import type { Atlas } from './atlas.ts';
import { getAtlasTextures } from './atlas-textures.ts';

/** The options of a pixi.js `Sprite`, and the animation or frame to start with. */
export interface AtlasSpriteOptions extends Omit<SpriteOptions, 'texture'> {
  animation?: string;
  /** A frame index or name. Defaults to 0. */
  frame?: number | string;
}

/** A pixi.js `Sprite` that displays the frames and animations of an atlas. */
export class AtlasSprite extends Sprite {
  readonly #animator: Animator;
  readonly #textures: readonly Texture[];

  /** Animations run on the clock of `screen`. `anchor` defaults to the atlas's pivot, or else to the centre. */
  constructor(
    screen: Pick<Screen, 'onFrame'>,
    atlas: Atlas,
    { animation, frame = 0, ...options }: AtlasSpriteOptions = {},
  ) {
    const animator = new Animator(atlas);
    if (animation === undefined) animator.showFrame(frame);
    else animator.play(animation);
    const textures = getAtlasTextures(atlas);
    const { frameIndex } = animator;
    super({ anchor: atlas.frames[frameIndex]!.anchor ?? 0.5, ...options, texture: textures[frameIndex] });
    this.#animator = animator;
    this.#textures = textures;
    const unsubscribe = screen.onFrame(({ delta }) => {
      if (!animator.isPlaying) return;
      animator.advance(delta);
      // `onComplete` may have destroyed the sprite.
      if (!this.destroyed) this.#updateTexture();
    });
    this.once('destroyed', unsubscribe);
  }

  /** The name of the current animation, even after it has ended. */
  get animation(): string | undefined {
    return this.#animator.animationName;
  }

  /** The index of the displayed frame in the atlas. */
  get frameIndex(): number {
    return this.#animator.frameIndex;
  }

  /** Plays an animation. If it is already the current one, only `speed` is applied, so call this on every update. */
  play(animation: string, options?: AnimationOptions): void {
    this.#animator.play(animation, options);
    this.#updateTexture();
  }

  /** Stops the animation, and displays the frame with this index or name. */
  showFrame(frame: number | string): void {
    this.#animator.showFrame(frame);
    this.#updateTexture();
  }

  #updateTexture(): void {
    this.texture = this.#textures[this.#animator.frameIndex]!;
  }
}
