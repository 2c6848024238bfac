import type { Point } from '@gloam/maze';

/** An axis-aligned rectangle, in cells. */
export interface Bounds {
  minX: number;
  minY: number;
  maxX: number;
  maxY: number;
}

/** The bounding rectangle of circles of `radius` centred on `points`. */
export function getBounds(points: readonly Point[], radius: number): Bounds {
  const bounds = { minX: Infinity, minY: Infinity, maxX: -Infinity, maxY: -Infinity };
  for (const { x, y } of points) {
    bounds.minX = Math.min(bounds.minX, x - radius);
    bounds.minY = Math.min(bounds.minY, y - radius);
    bounds.maxX = Math.max(bounds.maxX, x + radius);
    bounds.maxY = Math.max(bounds.maxY, y + radius);
  }
  return bounds;
}

/** Distance between the keys of vertically adjacent buckets. A key collision only adds a false candidate. */
const ROW_STRIDE = 4096;
/** An item that covers more buckets than this is stored once, and returned by every query. */
const MAX_BUCKETS_PER_ITEM = 256;

function countBuckets({ minX, minY, maxX, maxY }: Bounds): number {
  return (Math.floor(maxX) - Math.floor(minX) + 1) * (Math.floor(maxY) - Math.floor(minY) + 1);
}

function forEachKey({ minX, minY, maxX, maxY }: Bounds, callback: (key: number) => void): void {
  for (let y = Math.floor(minY); y <= maxY; y++) {
    for (let x = Math.floor(minX); x <= maxX; x++) callback(y * ROW_STRIDE + x);
  }
}

/** A broad phase with one bucket per cell. */
export class SpatialHash<T> {
  readonly #items: T[] = [];
  readonly #buckets = new Map<number, number[]>();
  readonly #oversizedIndices: number[] = [];

  insert(item: T, bounds: Bounds): void {
    const index = this.#items.push(item) - 1;
    if (!(countBuckets(bounds) <= MAX_BUCKETS_PER_ITEM)) {
      this.#oversizedIndices.push(index);
      return;
    }
    forEachKey(bounds, (key) => {
      const bucket = this.#buckets.get(key);
      if (bucket) bucket.push(index);
      else this.#buckets.set(key, [index]);
    });
  }

  /** A superset of the items whose bounds intersect `bounds`, in insertion order. */
  query(bounds: Bounds): readonly T[] {
    if (!(countBuckets(bounds) < this.#items.length)) return this.#items;
    const indices = [...this.#oversizedIndices];
    forEachKey(bounds, (key) => {
      for (const index of this.#buckets.get(key) ?? []) indices.push(index);
    });
    const uniqueIndices = indices.length > 1 ? [...new Set(indices)].sort((a, b) => a - b) : indices;
    return uniqueIndices.map((index) => this.#items[index]!);
  }
}
