import type { LevelImageLayer, LevelObject } from '@gloam/level';
import { Container, Sprite, TilingSprite } from 'pixi.js';
import type { View2d } from '../view.ts';
import type { LevelTextures } from './level-textures.ts';

/** Calls `listener` before each render, until `displayObject` is destroyed. */
export function updateUntilDestroyed(
  view: View2d,
  displayObject: Container,
  listener: (timeSeconds: number) => void,
): void {
  const abortController = new AbortController();
  view.onBeforeRender(listener, abortController.signal);
  displayObject.once('destroyed', () => abortController.abort());
}

/** Returns the tile of `object` at the object's size, centred on (0, 0), or undefined if it displays no tile. */
export function createObjectSprite(view: View2d, textures: LevelTextures, object: LevelObject): Sprite | undefined {
  const tile = textures.level.tiles[object.tile ?? -1];
  const graphic = tile && textures.createGraphic(tile);
  if (!graphic) return undefined;
  const { texture } = graphic;
  const width = tile.flipX ? -object.width : object.width;
  const height = tile.flipY ? -object.height : object.height;
  // Swapping x and y equals a vertical flip followed by a quarter turn.
  const transform = tile.transpose
    ? { angle: 90, scale: { x: height / texture.width, y: -width / texture.height } }
    : { scale: { x: width / texture.width, y: height / texture.height } };
  const sprite = new Sprite({ ...transform, texture, anchor: 0.5, alpha: object.opacity * tile.opacity });
  if (graphic.isAnimated) {
    updateUntilDestroyed(view, sprite, (timeSeconds) => {
      if (graphic.seek(timeSeconds)) sprite.texture = graphic.texture;
    });
  }
  return sprite;
}

/** Returns the tile of `object` in a container that is positioned on its pivot, as in the editor. */
export function createPlacedObject(view: View2d, textures: LevelTextures, object: LevelObject): Container | undefined {
  const sprite = createObjectSprite(view, textures, object);
  if (!sprite) return undefined;
  const { x, y, width, height, pivotX, pivotY, rotation } = object;
  const { offsetX, offsetY } = textures.level.tiles[object.tile!]!;
  sprite.position.set((0.5 - pivotX) * width + offsetX, (0.5 - pivotY) * height + offsetY);
  return new Container({ children: [sprite], x: x + pivotX * width, y: y + pivotY * height, rotation });
}

/** Adds the image of `layer` to `container`. A repeating image is extended to cover the view. */
export function addLayerImage(
  view: View2d,
  textures: LevelTextures,
  layer: LevelImageLayer,
  container: Container,
): void {
  if (layer.image === undefined) return;
  const texture = textures.getImageTexture(layer.image);
  const { width, height } = texture;
  const sprite = container.addChild(new TilingSprite({ texture, width, height }));
  updateUntilDestroyed(view, sprite, () => {
    const rect = view.camera.visibleRect;
    if (layer.repeatX) {
      sprite.x = Math.floor((rect.x - container.x) / width) * width;
      sprite.width = rect.width + width;
    }
    if (layer.repeatY) {
      sprite.y = Math.floor((rect.y - container.y) / height) * height;
      sprite.height = rect.height + height;
    }
  });
}
