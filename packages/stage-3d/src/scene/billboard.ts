import type { Sheet } from '@gloam/stage';
import {
  ClampToEdgeWrapping,
  DoubleSide,
  LinearFilter,
  Mesh,
  MeshLambertMaterial,
  NearestFilter,
  Object3D,
  PlaneGeometry,
  SRGBColorSpace,
  Vector3,
  type Vector3Like,
} from 'three';

import { getMagFilter, toTexture } from '../shading/textures.ts';
import { type FrameUpdatable, UPDATE_FRAME } from './frame-update.ts';

/** Options of `Billboard`. */
export interface BillboardOptions {
  /** Height in metres. The width follows from the aspect ratio of the first frame. Default: 1. */
  height?: number;
  /** Disables smoothing when magnified. Default: true if a frame is at most 128 pixels tall. */
  pixelated?: boolean;
  /** From 0 to 1: brightness that does not depend on lighting. Default: 0. */
  glow?: number;
  /** Frames per second at which it loops through a sheet's frames. Default: 0, which shows `frame`. */
  frameRate?: number;
}

type BillboardSource = HTMLImageElement | HTMLCanvasElement | Sheet;

const target = new Vector3();

/** An upright image that stands on its origin and rotates about y to face the camera. It is lit, fogged, and casts a shadow. */
export class Billboard extends Mesh<PlaneGeometry, MeshLambertMaterial> implements FrameUpdatable {
  /** Frames per second at which `frame` advances. */
  frameRate: number;
  readonly #source: BillboardSource;
  readonly #options: BillboardOptions;
  readonly #frames: Sheet['frames'];
  #framePosition = 0;

  constructor(source: BillboardSource, options: BillboardOptions = {}) {
    const { height = 1, pixelated, glow = 0, frameRate = 0 } = options;
    const image = 'frames' in source ? source.image : source;
    const frames = 'frames' in source ? source.frames : [{ x: 0, y: 0, width: image.width, height: image.height }];
    const firstFrame = frames[0]!;
    // Clones of a texture share one GPU upload, and each has its own offset.
    const map = toTexture(image).clone();
    map.colorSpace = SRGBColorSpace;
    map.wrapS = map.wrapT = ClampToEdgeWrapping;
    map.magFilter =
      pixelated === undefined ? getMagFilter(firstFrame.height) : pixelated ? NearestFilter : LinearFilter;
    const emission = glow > 0 && { emissive: 0xffffff, emissiveMap: map, emissiveIntensity: glow * glow };
    super(
      new PlaneGeometry((height * firstFrame.width) / firstFrame.height, height).translate(0, height / 2, 0),
      new MeshLambertMaterial({ map, alphaTest: 0.5, side: DoubleSide, ...emission }),
    );
    this.frameRate = frameRate;
    this.#source = source;
    this.#options = options;
    this.#frames = frames;
    this.frame = 0;
  }

  /** Index of the sheet frame that is shown. */
  get frame(): number {
    return Math.floor(this.#framePosition);
  }

  set frame(index: number) {
    const frame = this.#frames[Math.floor(index)];
    if (!frame) throw new RangeError(`Billboard.frame: expected 0 to ${this.#frames.length - 1}, received ${index}.`);
    this.#framePosition = index;
    const { offset, repeat, width, height, magFilter } = this.material.map!;
    // The inset, in texels, stops adjacent frames from bleeding in.
    const inset = magFilter === NearestFilter ? 0.02 : 0.5;
    offset.set((frame.x + inset) / width, 1 - (frame.y + frame.height - inset) / height);
    repeat.set((frame.width - 2 * inset) / width, (frame.height - 2 * inset) / height);
  }

  /** Returns a new billboard with the same image, options and transform. */
  override clone(): this {
    const copy = new Billboard(this.#source, this.#options);
    return Object.assign(Object3D.prototype.copy.call(copy, this), { frame: this.frame }) as this;
  }

  [UPDATE_FRAME](seconds: number, { x, z }: Vector3Like): void {
    if (this.frameRate > 0) this.frame = (this.#framePosition + seconds * this.frameRate) % this.#frames.length;
    this.lookAt(this.getWorldPosition(target).setX(x).setZ(z));
  }
}
