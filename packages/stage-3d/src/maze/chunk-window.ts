import type { Vector3Like } from 'three';
import { CHUNK_CELLS, type Chunk, createChunk } from './chunk.ts';

/** Returns the offsets of all chunks within `radius` chunks, sorted by distance. */
function listOffsets(radius: number): (readonly [number, number])[] {
  const offsets: [number, number][] = [];
  for (let dx = -radius; dx <= radius; dx++)
    for (let dz = -radius; dz <= radius; dz++) if (Math.hypot(dx, dz) <= radius + 1) offsets.push([dx, dz]);
  return offsets.sort((a, b) => Math.hypot(...a) - Math.hypot(...b));
}

/** A sliding window of chunks, centred on the camera. */
export class ChunkWindow {
  /** Side length of a chunk, in metres. */
  readonly chunkSize: number;
  #chunks: Chunk[] = [];
  #offsets: (readonly [number, number])[] = [];
  #radius = -1;
  #column = 0;
  #row = 0;

  constructor(cellSize: number) {
    this.chunkSize = cellSize * CHUNK_CELLS;
  }

  /** Returns the chunks within `range` metres of a position, sorted front to back to reduce overdraw. */
  getChunks({ x, z }: Vector3Like, range: number): readonly Chunk[] {
    const column = Math.floor(x / this.chunkSize);
    const row = Math.floor(z / this.chunkSize);
    const radius = Math.ceil(range / this.chunkSize);
    if (column === this.#column && row === this.#row && radius === this.#radius) return this.#chunks;
    if (radius !== this.#radius) this.#offsets = listOffsets(radius);
    this.#column = column;
    this.#row = row;
    this.#radius = radius;
    const getIndex = (dx: number, dz: number): number => (dz + radius) * (radius * 2 + 1) + dx + radius;
    const reusable = new Map<number, Chunk>();
    for (const chunk of this.#chunks)
      if (Math.abs(chunk.column - column) <= radius)
        reusable.set(getIndex(chunk.column - column, chunk.row - row), chunk);
    this.#chunks = this.#offsets.map(
      ([dx, dz]) => reusable.get(getIndex(dx, dz)) ?? createChunk(column + dx, row + dz),
    );
    return this.#chunks;
  }
}
