import type { WorldReader } from '@gloam/core';
import type { Level, LevelLayer, LevelObject, LevelObjectLayer, LevelTileLayer } from '@gloam/level';
import type { EntityViewScene } from '@gloam/stage';
import { destroyTree } from '@gloam/stage/pixi';
import { Container, Sprite, Texture } from 'pixi.js';
import { CulledLayer, type TileSource } from '../tiles/culled-layer.ts';
import type { View2d } from '../view.ts';
import type { LevelImages } from './level-images.ts';
import { addLayerImage, createObjectSprite, createPlacedObject, updateUntilDestroyed } from './level-objects.ts';
import { LevelTextures } from './level-textures.ts';
import { createIntGridSource, createLevelTileSource } from './level-tiles.ts';

/** Options for `drawLevel` and `followLevel`. */
export interface DrawLevelOptions {
  /** The asset that `levelImageFiles` declared. */
  images: LevelImages;
  /** The name of the layer at which `view.actors` is drawn. Defaults to the lowest layer with an object that has a class. */
  actorLayer?: string;
  /** Whether to draw a tile object as scenery. By default those with a class are omitted, since they become entities. */
  isScenery?(object: LevelObject): boolean;
}

/** A level that is on screen. */
export interface DrawnLevel {
  readonly level: Level;
  /** The container of each layer by name, for changing its `visible` or `alpha`. */
  readonly layers: ReadonlyMap<string, Container>;
  /** Creates a centred sprite of the tile that an object has in the editor. Undefined if it has none. */
  createSprite(objectId: string): Sprite | undefined;
  destroy(): void;
}

/** The blend modes that pixi.js draws without a filter pass. */
const BLEND_MODES = ['add', 'multiply', 'screen'] as const;

const listObjects = (layer: LevelLayer): readonly LevelObject[] => (layer.kind === 'objects' ? layer.objects : []);

function createBackground(textures: LevelTextures, width: number, height: number): Container {
  const { backgroundColor, backgroundImage } = textures.level;
  const container = new Container();
  if (backgroundColor) container.addChild(new Sprite({ texture: Texture.WHITE, width, height, tint: backgroundColor }));
  if (backgroundImage) {
    const { region, x, y, scaleX, scaleY } = backgroundImage;
    container.addChild(
      new Sprite({ texture: textures.getRegionTexture(region), x, y, scale: { x: scaleX, y: scaleY } }),
    );
  }
  return container;
}

function applyLayerStyle(container: Container, { visible, opacity, tint, blendMode }: LevelLayer): void {
  Object.assign(container, { visible, tint, alpha: opacity });
  container.blendMode = BLEND_MODES.find((mode) => mode === blendMode) ?? 'normal';
}

/** Draws `level` as its editor does, and sets the camera's bounds to it. */
export function drawLevel(view: View2d, level: Level, options: DrawLevelOptions): DrawnLevel {
  const { images, actorLayer, isScenery = ({ className }) => className === '' } = options;
  const textures = new LevelTextures(level, images);
  const bounds = { x: 0, y: 0, width: level.width * level.cellWidth, height: level.height * level.cellHeight };
  const actorLayerIndex = level.layers.findIndex((layer) =>
    actorLayer === undefined ? listObjects(layer).some(({ className }) => className) : layer.name === actorLayer,
  );
  // Index 0 keeps the level behind whatever the game has added to these containers.
  const ground = view.ground.addChildAt(createBackground(textures, bounds.width, bounds.height), 0);
  const foreground = view.foreground.addChildAt(new Container(), 0);
  const displayObjects = [ground, foreground];
  const layerContainers: Container[] = [];
  view.camera.bounds = bounds;

  function updateLayerPositions(): void {
    const { x, y, width, height } = view.camera.visibleRect;
    const { parallaxOriginX: originX, parallaxOriginY: originY } = level;
    for (const [index, { offsetX, offsetY, parallaxX, parallaxY, scale }] of level.layers.entries()) {
      layerContainers[index]!.position.set(
        originX + (offsetX - originX) * scale + (x + width / 2 - originX) * (1 - parallaxX),
        originY + (offsetY - originY) * scale + (y + height / 2 - originY) * (1 - parallaxY),
      );
    }
  }
  // Registered before the layers, which cull against their position.
  updateUntilDestroyed(view, ground, updateLayerPositions);

  function addObjects(layer: LevelObjectLayer, container: Container, isActorLayer: boolean): void {
    const objects = layer.objects.filter((object) => object.visible && isScenery(object));
    const placedObjects = objects.flatMap((object) => createPlacedObject(view, textures, object) ?? []);
    if (layer.sortsByY) placedObjects.sort((a, b) => a.y - b.y);
    for (const placed of placedObjects) {
      (isActorLayer ? view.actors : container).addChild(placed);
      if (!isActorLayer) continue;
      applyLayerStyle(placed, layer);
      placed.position.set(placed.x + layer.offsetX, placed.y + layer.offsetY);
      displayObjects.push(placed);
    }
  }

  // IntGrid colours stand in for the art of a level that has none. Otherwise they would cover it.
  const hasTiles = level.layers.some((layer) => layer.kind === 'tiles' && layer.planes.length > 0);
  const createSource = (layer: LevelTileLayer): TileSource =>
    hasTiles ? createLevelTileSource(textures, layer) : createIntGridSource(layer);
  for (const [index, layer] of level.layers.entries()) {
    const container = layer.kind === 'tiles' ? new CulledLayer(view, createSource(layer)) : new Container();
    container.scale.set(layer.scale);
    if (layer.kind === 'objects') addObjects(layer, container, index === actorLayerIndex);
    if (layer.kind === 'image') addLayerImage(view, textures, layer, container);
    applyLayerStyle(container, layer);
    layerContainers.push((actorLayerIndex >= 0 && index > actorLayerIndex ? foreground : ground).addChild(container));
  }

  const objectsById = new Map(level.layers.flatMap(listObjects).map((object) => [object.id, object]));
  return {
    level,
    layers: new Map(level.layers.map(({ name }, index) => [name, layerContainers[index]!])),
    createSprite: (objectId) =>
      objectsById.has(objectId) ? createObjectSprite(view, textures, objectsById.get(objectId)!) : undefined,
    destroy: () => displayObjects.splice(0).forEach(destroyTree),
  };
}

/**
 * Draws the run's current level, and replaces it when the level changes. `levels` is the result of `defineLevels`.
 * Returns a function that gets the level on screen.
 */
export function followLevel(
  scene: EntityViewScene,
  view: View2d,
  levels: { getCurrent(world: WorldReader): Level },
  { onChange, ...options }: DrawLevelOptions & { onChange?(level: Level): unknown },
): () => DrawnLevel {
  let drawnLevel: DrawnLevel | undefined;
  function getDrawnLevel(): DrawnLevel {
    const level = levels.getCurrent(scene.run.world);
    if (drawnLevel?.level === level) return drawnLevel;
    drawnLevel?.destroy();
    drawnLevel = drawLevel(view, level, options);
    onChange?.(level);
    return drawnLevel;
  }
  getDrawnLevel();
  scene.onUpdate(getDrawnLevel);
  return getDrawnLevel;
}
