import { Mesh, MeshGeometry, type Texture } from 'pixi.js';

/** Flags that transform a tile. As in Tiled, the diagonal flip swaps x and y, and is applied first. */
export const FLIP_HORIZONTAL = 1;
export const FLIP_VERTICAL = 2;
export const FLIP_DIAGONAL = 4;

/** Quad corners are ordered clockwise from the top left. For each set of flags, the texture corner at each of them. */
const CORNER_ORDERS = Array.from({ length: 8 }, (_, flags) =>
  [0, 1, 2, 3].map((quadCorner) => {
    let corner = quadCorner;
    if (flags & FLIP_VERTICAL) corner = 3 - corner;
    if (flags & FLIP_HORIZONTAL) corner ^= 1;
    return flags & FLIP_DIAGONAL ? (4 - corner) % 4 : corner;
  }),
);

const FLOATS_PER_QUAD = 8;
const QUAD_INDICES = [0, 1, 2, 0, 2, 3];

/** Returns the corner UVs of `texture` for each set of flags, inset so that filtering does not sample the adjacent tile. */
export function getCornerUvs({ uvs, source }: Texture): Float32Array {
  const insetTexels = source.scaleMode === 'nearest' ? 0.02 : 0.5;
  const { x0, y0, x1, y1, x2, y2, x3, y3 } = uvs;
  const corners = [
    [x0, y0],
    [x1, y1],
    [x2, y2],
    [x3, y3],
  ];
  return Float32Array.from(
    CORNER_ORDERS.flat().flatMap((corner) => corners[corner]!),
    (coordinate, index) => {
      const [centre, size] = index % 2 === 0 ? [(x0 + x2) / 2, source.width] : [(y0 + y2) / 2, source.height];
      return coordinate + (Math.sign(centre - coordinate) * insetTexels) / size;
    },
  );
}

/** A mesh of quads that share one image. Its buffers are reused between rebuilds. */
export class TileMesh {
  readonly mesh = new Mesh({ geometry: new MeshGeometry({}) });
  #positions = new Float32Array(0);
  #uvs = new Float32Array(0);
  #indices = new Uint32Array(0);
  #quadCount = 0;

  constructor() {
    const { geometry } = this.mesh;
    this.mesh.once('destroyed', () => geometry.destroy(true));
  }

  begin(texture: Texture, alpha: number): void {
    this.mesh.texture = texture;
    this.mesh.alpha = alpha;
    this.#quadCount = 0;
  }

  addQuad(x: number, y: number, width: number, height: number, cornerUvs: Float32Array, flags: number): void {
    const offset = this.#quadCount++ * FLOATS_PER_QUAD;
    if (offset === this.#positions.length) this.#growBuffers();
    const positions = this.#positions;
    const uvs = this.#uvs;
    positions[offset] = positions[offset + 6] = x;
    positions[offset + 1] = positions[offset + 3] = y;
    positions[offset + 2] = positions[offset + 4] = x + width;
    positions[offset + 5] = positions[offset + 7] = y + height;
    const uvOffset = flags * FLOATS_PER_QUAD;
    uvs[offset] = cornerUvs[uvOffset]!;
    uvs[offset + 1] = cornerUvs[uvOffset + 1]!;
    uvs[offset + 2] = cornerUvs[uvOffset + 2]!;
    uvs[offset + 3] = cornerUvs[uvOffset + 3]!;
    uvs[offset + 4] = cornerUvs[uvOffset + 4]!;
    uvs[offset + 5] = cornerUvs[uvOffset + 5]!;
    uvs[offset + 6] = cornerUvs[uvOffset + 6]!;
    uvs[offset + 7] = cornerUvs[uvOffset + 7]!;
  }

  /** Passes the quads that were added since `begin` to the geometry. */
  commit(): void {
    const { geometry } = this.mesh;
    geometry.positions = this.#positions.subarray(0, this.#quadCount * FLOATS_PER_QUAD);
    geometry.uvs = this.#uvs.subarray(0, this.#quadCount * FLOATS_PER_QUAD);
    const indexCount = this.#quadCount * QUAD_INDICES.length;
    if (geometry.indices.length !== indexCount) geometry.indices = this.#indices.subarray(0, indexCount);
  }

  #growBuffers(): void {
    const capacity = this.#quadCount * 2;
    const positions = new Float32Array(capacity * FLOATS_PER_QUAD);
    const uvs = new Float32Array(capacity * FLOATS_PER_QUAD);
    positions.set(this.#positions);
    uvs.set(this.#uvs);
    this.#positions = positions;
    this.#uvs = uvs;
    this.#indices = new Uint32Array(capacity * QUAD_INDICES.length).map(
      (_, index) => Math.floor(index / QUAD_INDICES.length) * 4 + QUAD_INDICES[index % QUAD_INDICES.length]!,
    );
  }
}
