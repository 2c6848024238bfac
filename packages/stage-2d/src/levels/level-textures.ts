import type { ImageRegion, Level, LevelTile } from '@gloam/level';
import { Rectangle, Texture } from 'pixi.js';
import { createAnimation } from '../sprites/atlas.ts';
import { TileGraphic } from '../tiles/culled-layer.ts';
import { getImageKey, type LevelImages } from './level-images.ts';

/** A texture stays subscribed to its source, so regions are cached instead of created on each visit to a level. */
const regionTextures = new WeakMap<ImageRegion, Texture>();

/** Creates the textures and tile graphics of one level. */
export class LevelTextures {
  readonly level: Level;
  readonly #images: LevelImages;

  constructor(level: Level, images: LevelImages) {
    this.level = level;
    this.#images = images;
  }

  getImageTexture(imageIndex: number): Texture {
    const image = this.#images.get(getImageKey(this.level.images[imageIndex]!));
    if (image) return Texture.from(image);
    throw new RangeError(`The images of level "${this.level.name}" are not loaded. Pass the level to levelImageFiles.`);
  }

  getRegionTexture(region: ImageRegion): Texture {
    const { source } = this.getImageTexture(region.image);
    if (regionTextures.get(region)?.source !== source) {
      const frame = new Rectangle(region.x, region.y, region.width, region.height);
      regionTextures.set(region, new Texture({ source, frame }));
    }
    return regionTextures.get(region)!;
  }

  /** Returns undefined for a tile that has no image. */
  createGraphic({ region, animation }: LevelTile): TileGraphic | undefined {
    if (animation.length === 0) return region && new TileGraphic([this.getRegionTexture(region)]);
    const { endTimes } = createAnimation([...animation.keys()], (index) => animation[index]!.seconds);
    return new TileGraphic(
      animation.map((frame) => this.getRegionTexture(frame.region)),
      endTimes,
    );
  }
}
