import { Container, Texture, type TextureSource } from 'pixi.js';
import type { WorldPoint, WorldRect } from '../geometry.ts';
import { findActiveIndex } from '../sprites/animator.ts';
import type { View2d } from '../view.ts';
import { getCornerUvs, TileMesh } from './tile-mesh.ts';

/** The image of one kind of tile, or its looping animation. */
export class TileGraphic {
  texture: Texture;
  cornerUvs: Float32Array;
  readonly #textures: readonly Texture[];
  readonly #endTimes: readonly number[];

  /** `endTimes` is the time in seconds at which each of `textures` ends. */
  constructor(textures: readonly Texture[], endTimes: readonly number[] = [1]) {
    this.#textures = textures;
    this.#endTimes = endTimes;
    this.texture = textures[0]!;
    this.cornerUvs = getCornerUvs(this.texture);
  }

  get isAnimated(): boolean {
    return this.#textures.length > 1;
  }

  /** Selects the frame for `timeSeconds`. Returns whether it differs from the previous one. */
  seek(timeSeconds: number): boolean {
    const texture = this.#textures[findActiveIndex(this.#endTimes, timeSeconds % this.#endTimes.at(-1)! || 0)]!;
    if (texture === this.texture) return false;
    this.texture = texture;
    this.cornerUvs = getCornerUvs(texture);
    return true;
  }
}

/** Receives the tiles of a layer, in drawing order. */
export interface TileSink {
  /** The rectangle is that of the untrimmed image, in layer pixels. `flags` are the `FLIP_` constants. */
  addTile(
    graphic: TileGraphic,
    x: number,
    y: number,
    width: number,
    height: number,
    flags: number,
    alpha: number,
  ): void;
}

/** Supplies the tiles of a layer. Graphics must not be shared with another layer. */
export interface TileSource {
  /** Whether tiles can overlap, so that their order must be kept across images. */
  readonly hasOverlap: boolean;
  /** Adds at least the tiles that intersect `rect`. */
  addTilesIn(rect: WorldRect, sink: TileSink): void;
}

/** A container of tiles. Its `x`, `y`, positive `scale`, `alpha`, `tint` and `visible` apply to all of them; `destroy()` removes it. */
export interface TileLayer extends Container {
  /** Reads the visible tiles again before the next render. Call it after the map has changed. */
  refresh(): void;
}

/** The meshes are larger than the view by this fraction of its size, so that most frames rebuild nothing. */
const MARGIN_RATIO = 0.4;
/** The fraction of the margin that lies in the direction in which the view has moved. */
const LEADING_FRACTION = 0.85;

/** Returns the start of the range to build along one axis, for a view at `start` that was at `previousStart`. */
function getBuildStart(start: number, size: number, previousStart = start): number {
  return start - size * MARGIN_RATIO * (0.5 - Math.sign(start - previousStart) * (LEADING_FRACTION - 0.5));
}

const sourceTextures = new WeakMap<TextureSource, Texture>();

/** A mesh maps its UVs through its texture's frame, so it needs a texture that covers the whole source. */
function getSourceTexture(source: TextureSource): Texture {
  if (!sourceTextures.has(source)) sourceTextures.set(source, new Texture({ source }));
  return sourceTextures.get(source)!;
}

/** Holds meshes for the tiles near the camera only, so its cost is independent of the size of the map. */
export class CulledLayer extends Container implements TileLayer, TileSink {
  readonly #source: TileSource;
  readonly #meshPool: TileMesh[] = [];
  readonly #animatedGraphics = new Set<TileGraphic>();
  #usedMeshCount = 0;
  #currentMesh: TileMesh | undefined;
  #currentSource: TextureSource | undefined;
  #currentAlpha = 1;
  #builtRect: WorldRect | undefined;
  /** The top left of the view at the latest rebuild. */
  #builtOrigin: WorldPoint | undefined;
  #timeSeconds = 0;

  constructor(view: View2d, source: TileSource) {
    super({ eventMode: 'none' });
    this.#source = source;
    const abortController = new AbortController();
    view.onBeforeRender((timeSeconds) => this.#update(view.camera.visibleRect, timeSeconds), abortController.signal);
    this.once('destroyed', () => {
      abortController.abort();
      for (const { mesh } of this.#meshPool) mesh.destroy();
    });
  }

  refresh(): void {
    this.#builtRect = undefined;
  }

  addTile(
    graphic: TileGraphic,
    x: number,
    y: number,
    width: number,
    height: number,
    flags: number,
    alpha: number,
  ): void {
    if (graphic.isAnimated && !this.#animatedGraphics.has(graphic)) {
      this.#animatedGraphics.add(graphic);
      graphic.seek(this.#timeSeconds);
    }
    const { texture, cornerUvs } = graphic;
    const { source, trim, orig } = texture;
    if (source !== this.#currentSource || alpha !== this.#currentAlpha) this.#selectMesh(source, alpha);
    const mesh = this.#currentMesh!;
    if (!trim) {
      mesh.addQuad(x, y, width, height, cornerUvs, flags);
      return;
    }
    const scaleX = width / orig.width;
    const scaleY = height / orig.height;
    mesh.addQuad(x + trim.x * scaleX, y + trim.y * scaleY, trim.width * scaleX, trim.height * scaleY, cornerUvs, flags);
  }

  #selectMesh(source: TextureSource, alpha: number): void {
    this.#currentSource = source;
    this.#currentAlpha = alpha;
    for (let index = 0; index < this.#usedMeshCount && !this.#source.hasOverlap; index++) {
      this.#currentMesh = this.#meshPool[index]!;
      if (this.#currentMesh.mesh.texture.source === source && this.#currentMesh.mesh.alpha === alpha) return;
    }
    if (this.#usedMeshCount === this.#meshPool.length) {
      this.#meshPool.push(new TileMesh());
      this.addChild(this.#meshPool.at(-1)!.mesh);
    }
    this.#currentMesh = this.#meshPool[this.#usedMeshCount++]!;
    this.#currentMesh.begin(getSourceTexture(source), alpha);
  }

  #update(visibleRect: WorldRect, timeSeconds: number): void {
    if (!this.visible) return;
    this.#timeSeconds = timeSeconds;
    const { x: scaleX, y: scaleY } = this.scale;
    const x = (visibleRect.x - this.x) / scaleX;
    const y = (visibleRect.y - this.y) / scaleY;
    const width = visibleRect.width / scaleX;
    const height = visibleRect.height / scaleY;
    const built = this.#builtRect;
    let isCurrent =
      built !== undefined &&
      x >= built.x &&
      y >= built.y &&
      x + width <= built.x + built.width &&
      y + height <= built.y + built.height;
    for (const graphic of this.#animatedGraphics) if (graphic.seek(timeSeconds)) isCurrent = false;
    if (isCurrent) return;
    this.#rebuild({
      x: getBuildStart(x, width, this.#builtOrigin?.x),
      y: getBuildStart(y, height, this.#builtOrigin?.y),
      width: width * (1 + MARGIN_RATIO),
      height: height * (1 + MARGIN_RATIO),
    });
    this.#builtOrigin = { x, y };
  }

  #rebuild(rect: WorldRect): void {
    this.#builtRect = rect;
    this.#usedMeshCount = 0;
    this.#currentSource = undefined;
    this.#animatedGraphics.clear();
    this.#source.addTilesIn(rect, this);
    for (const [index, tileMesh] of this.#meshPool.entries()) {
      tileMesh.mesh.visible = index < this.#usedMeshCount;
      if (tileMesh.mesh.visible) tileMesh.commit();
    }
  }
}
