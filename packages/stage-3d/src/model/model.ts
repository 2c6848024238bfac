import {
  BoxGeometry,
  BufferGeometry,
  Euler,
  ExtrudeGeometry,
  Float32BufferAttribute,
  Matrix3,
  Matrix4,
  Quaternion,
  Shape,
  TorusGeometry,
  Vector2,
  Vector3,
} from 'three';
import { mixColor, toRgb } from './color.ts';
import { createSheetGeometry, createTubeGeometry, type Triple } from './geometry.ts';
import { createScatterSequence, scatter } from './scatter.ts';

/** The transform of a part: scale, then rotation, then translation. */
export interface PartTransform {
  /** Translation, in metres. */
  at?: Triple;
  /** Euler angles about x, y and z in radians, applied in the order z, x, y. */
  turn?: Triple;
  scale?: number | Triple;
}

/** The transform and material parameters of a part. */
export interface Part extends PartTransform {
  /** A constant colour, a gradient along `v`, or a function of the part's local coordinates. Default: white. */
  color?: number | readonly [number, number] | ((point: Vector3, u: number, v: number) => number);
  /** Emissive fraction, from 0 to 1. Default: 0. */
  glow?: number;
  /** Strength of the noise texture, from 0 to 1. Default: 0.6. */
  grain?: number;
  /** Amplitude of wind displacement in metres: a constant, or a function of model coordinates. Default: 0. */
  sway?: number | ((point: Vector3, u: number, v: number) => number);
  /** Enables two-sided lighting, for leaves and cloth. */
  thin?: boolean;
  /** Maximum pseudorandom vertex displacement, in metres. Default: 0. */
  rough?: number;
  /** Number of radial segments of a curved part. */
  sides?: number;
}

/** A named pivot of a model; `parent` is an index, where 0 is the model itself. */
export interface Joint {
  name: string;
  pivot: Vector3;
  parent: number;
}

const ATTRIBUTE_SIZES = {
  position: 3,
  normal: 3,
  uv: 2,
  baseColor: 3,
  shading: 4,
  plantRoot: 3,
  skinIndex: 4,
  skinWeight: 4,
};
type Attribute = keyof typeof ATTRIBUTE_SIZES;
/** Lamps and fog are computed per vertex, so `box` subdivides its faces to edges of at most this many metres. */
const MAX_EDGE_LENGTH = 0.9;

function toMatrix({ at = [0, 0, 0], turn = [0, 0, 0], scale = 1 }: PartTransform): Matrix4 {
  const size = typeof scale === 'number' ? new Vector3().setScalar(scale) : new Vector3(...scale);
  return new Matrix4().compose(new Vector3(...at), new Quaternion().setFromEuler(new Euler(...turn, 'YXZ')), size);
}

function getVertexColor({ color = 0xffffff }: Part, point: Vector3, u: number, v: number): number {
  if (typeof color === 'number') return color;
  return typeof color === 'function' ? color(point, u, v) : mixColor(color[0], color[1], v);
}

/** Merges vertex-coloured parts into one geometry. By convention a model stands on y = 0 and faces +z. */
export class Model {
  /** Returns the next number in [min, max) from a sequence seeded by the constructor. */
  readonly between: (min?: number, max?: number) => number;
  /** Default material parameters of the parts added afterwards. */
  defaults: Pick<Part, 'glow' | 'grain' | 'sway' | 'thin' | 'rough'> = {};
  readonly #data = Object.fromEntries(Object.keys(ATTRIBUTE_SIZES).map((name) => [name, [] as number[]])) as Record<
    Attribute,
    number[]
  >;
  readonly #indices: number[] = [];
  readonly #joints: Joint[] = [{ name: 'root', pivot: new Vector3(), parent: -1 }];
  #matrix = new Matrix4();
  #jointIndex = 0;
  #plantRoot: Triple = [0, 0, 0];

  constructor(seed = 1) {
    this.between = createScatterSequence(seed);
  }

  /** Adds any three.js geometry that has positions, normals and texture coordinates. */
  add(geometry: BufferGeometry, part: Part = {}): this {
    const { glow = 0, grain = 0.6, sway = 0, thin = false, rough = 0 } = { ...this.defaults, ...part };
    const matrix = this.#matrix.clone().multiply(toMatrix(part));
    const normalMatrix = new Matrix3().getNormalMatrix(matrix);
    const data = this.#data;
    const firstVertex = data.position.length / 3;
    const positions = geometry.getAttribute('position');
    const uvs = geometry.getAttribute('uv');
    const point = new Vector3();
    const normal = new Vector3();
    for (let vertex = 0; vertex < positions.count; vertex++) {
      const [u, v] = [uvs.getX(vertex), uvs.getY(vertex)];
      point.fromBufferAttribute(positions, vertex);
      data.baseColor.push(...toRgb(getVertexColor(part, point, u, v)));
      point.applyMatrix4(matrix);
      if (rough) displaceVertex(point, rough);
      normal.fromBufferAttribute(geometry.getAttribute('normal'), vertex).applyNormalMatrix(normalMatrix);
      data.position.push(point.x, point.y, point.z);
      data.normal.push(normal.x, normal.y, normal.z);
      data.uv.push(u, v);
      data.shading.push(glow, grain, typeof sway === 'number' ? sway : sway(point, u, v), thin ? 1 : 0);
      data.plantRoot.push(...this.#plantRoot);
      data.skinIndex.push(this.#jointIndex, 0, 0, 0);
      data.skinWeight.push(1, 0, 0, 0);
    }
    const { index } = geometry;
    for (let offset = 0; offset < (index ?? positions).count; offset++)
      this.#indices.push(firstVertex + (index ? index.getX(offset) : offset));
    return this;
  }

  /** Adds a box of `size`, centred on `part.at`. */
  box(size: Triple, part?: Part): this {
    const segmentCounts = size.map((length) => Math.ceil(length / MAX_EDGE_LENGTH));
    return this.add(new BoxGeometry(...size, ...segmentCounts), part);
  }

  /** Adds a sphere, or an ellipsoid if `radius` has three components, centred on `part.at`. */
  ball(radius: number | Triple, part: Part = {}): this {
    const [x, y, z] = typeof radius === 'number' ? [radius, radius, radius] : radius;
    const sides = part.sides ?? 10;
    const getPoint = (u: number, v: number): Triple => {
      const ringRadius = Math.max(0.001, Math.sin(v * Math.PI));
      return [
        Math.sin(u * Math.PI * 2) * ringRadius * -x,
        -Math.cos(v * Math.PI) * y,
        Math.cos(u * Math.PI * 2) * ringRadius * -z,
      ];
    };
    return this.add(createSheetGeometry(sides, Math.ceil(sides * 0.7), getPoint), part);
  }

  /** Adds a tube along a spline through `points`, with its radius interpolated from `radii`. */
  tube(points: readonly Triple[], radii: number | readonly number[], part: Part = {}): this {
    const radiusList = typeof radii === 'number' ? [radii] : radii;
    const segmentCount = Math.max(points.length > 2 ? (points.length - 1) * 3 : 1, radiusList.length - 1);
    return this.add(createTubeGeometry(points, radiusList, part.sides ?? 6, segmentCount), part);
  }

  /** Adds a surface of revolution about y. `outline` lists `[radius, height]` pairs from the bottom up. */
  lathe(outline: readonly (readonly [number, number])[], part: Part = {}): this {
    const getPoint = (u: number, v: number): Triple => {
      const [radius, height] = outline[Math.round(v * (outline.length - 1))]!;
      return [-Math.sin(u * Math.PI * 2) * radius, height, -Math.cos(u * Math.PI * 2) * radius];
    };
    return this.add(createSheetGeometry(part.sides ?? 12, outline.length - 1, getPoint), part);
  }

  /** Adds a torus in the xy plane. `thickness` is the radius of its tube. */
  ring(radius: number, thickness: number, part: Part = {}): this {
    return this.add(new TorusGeometry(radius, thickness, 5, part.sides ?? 16), part);
  }

  /** Adds the polygon `outline` of `[x, y]` points, extruded by `depth` along z. */
  cutout(outline: readonly (readonly [number, number])[], depth: number, part?: Part): this {
    const shape = new Shape(outline.map((point) => new Vector2(...point)));
    return this.add(new ExtrudeGeometry(shape, { depth, bevelEnabled: false }).translate(0, 0, -depth / 2), part);
  }

  /** Adds a parametric surface. `getPoint(u, v)` returns each vertex, with `u` and `v` from 0 to 1. */
  sheet(columns: number, rows: number, getPoint: (u: number, v: number) => Triple, part?: Part): this {
    return this.add(createSheetGeometry(columns, rows, getPoint), { thin: true, ...part });
  }

  /** Applies `transform` to every part that `build` adds. */
  group(transform: PartTransform, build: () => void): this {
    const parentMatrix = this.#matrix;
    this.#matrix = parentMatrix.clone().multiply(toMatrix(transform));
    build();
    this.#matrix = parentMatrix;
    return this;
  }

  /** Adds a group that is bound to the bone `name`, with its pivot at `at`. See `Figure.turn`. */
  joint(name: string, at: Triple, build: () => void): this {
    const parent = this.#jointIndex;
    this.#jointIndex = this.#joints.push({ name, parent, pivot: new Vector3(...at).applyMatrix4(this.#matrix) }) - 1;
    this.group({ at }, build);
    this.#jointIndex = parent;
    return this;
  }

  /** Adds a group rooted at (`x`, `z`). `MazeView` randomizes its rotation, height, tint and rise timing for each instance. */
  plant(x: number, z: number, build: () => void): this {
    this.#plantRoot = [x, z, 0.01 + scatter(Math.round(x * 1000), Math.round(z * 1000))];
    this.group({ at: [x, 0, z] }, build);
    this.#plantRoot = [0, 0, 0];
    return this;
  }

  /** Returns the merged geometry, which any number of meshes can share. */
  build(): BufferGeometry {
    const geometry = new BufferGeometry().setIndex(this.#indices);
    for (const [name, size] of Object.entries(ATTRIBUTE_SIZES)) {
      if (name.startsWith('skin') && this.#joints.length === 1) continue;
      geometry.setAttribute(name, new Float32BufferAttribute(this.#data[name as Attribute], size));
    }
    geometry.userData = { joints: this.#joints };
    geometry.computeBoundingSphere();
    return geometry;
  }
}

/** The displacement is a function of `point` alone, so coincident vertices remain coincident. */
function displaceVertex(point: Vector3, amount: number): void {
  const [x, y, z] = [Math.round(point.x * 211), Math.round(point.y * 211), Math.round(point.z * 211)];
  point.x += (scatter(x, y, z) * 2 - 1) * amount;
  point.y += (scatter(y, z, x) * 2 - 1) * amount;
  point.z += (scatter(z, x, y) * 2 - 1) * amount;
}
