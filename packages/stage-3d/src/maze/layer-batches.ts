import { Box3, type BufferAttribute, type Material, type Object3D } from 'three';
import { InstanceBatch } from '../scene/instance-batch.ts';
import type { Atmosphere } from '../shading/atmosphere.ts';
import { createSurface } from '../shading/surface.ts';
import type { PieceLayer } from './piece.ts';

/** Maximum factor by which the surface shader scales a plant's height. */
const MAX_PLANT_SCALE = 1.14;

interface LayerEntry {
  height: number;
  batch: InstanceBatch;
}

/** Layers with levels of detail are drawn first, front to back, to reduce overdraw. */
const getRenderOrder = ({ levels, surface }: PieceLayer): number =>
  levels ? Math.max(...levels) * 2 + (surface?.cutout ? 1 : 0) - 6 : 0;

/** Returns the maximum y of a layer's geometry, in metres. */
function getHeight({ geometry }: PieceLayer): number {
  const { y } = new Box3().setFromBufferAttribute(geometry.getAttribute('position') as BufferAttribute).max;
  const hasPlants = geometry.getAttribute('plantRoot')?.array.some((value) => value !== 0);
  return hasPlants ? y * MAX_PLANT_SCALE : y;
}

/** One instanced draw call for each layer of a maze's pieces. */
export class LayerBatches {
  readonly #atmosphere: Atmosphere;
  readonly #parent: Object3D;
  readonly #entries = new Map<PieceLayer, LayerEntry>();
  /** Layers with the same `surface` object share a material, so that its uniforms are uploaded once. */
  readonly #materials = new Map<PieceLayer['surface'], Material>();

  constructor(atmosphere: Atmosphere, parent: Object3D) {
    this.#atmosphere = atmosphere;
    this.#parent = parent;
  }

  /** Adds an instance of `layer` to this frame, unless the layer is no taller than `occludedHeight`. */
  push(layer: PieceLayer, attributes: readonly number[], occludedHeight: number): void {
    const { height, batch } = this.#entries.get(layer) ?? this.#createEntry(layer);
    if (height > occludedHeight) batch.push(attributes);
  }

  commit(): void {
    for (const { batch } of this.#entries.values()) batch.commit();
  }

  #createEntry(layer: PieceLayer): LayerEntry {
    const material = this.#materials.get(layer.surface) ?? createSurface(this.#atmosphere, layer.surface ?? {}, true);
    this.#materials.set(layer.surface, material);
    const batch = new InstanceBatch(layer.geometry, material, { instancePose: 4, instanceTint: 3 });
    batch.renderOrder = getRenderOrder(layer);
    this.#parent.add(batch);
    const entry = { height: getHeight(layer), batch };
    this.#entries.set(layer, entry);
    return entry;
  }
}
