import { BufferGeometry, CatmullRomCurve3, Float32BufferAttribute, Vector3 } from 'three';

/** A point or size in metres: x east, y up, z south. */
export type Triple = readonly [number, number, number];

/** Creates a parametric surface of `columns` × `rows` quads. `getPoint(u, v)` returns each vertex, with `u` and `v` from 0 to 1. */
export function createSheetGeometry(
  columns: number,
  rows: number,
  getPoint: (u: number, v: number) => Triple,
): BufferGeometry {
  const positions: number[] = [];
  const uvs: number[] = [];
  const indices: number[] = [];
  for (let row = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++) {
      positions.push(...getPoint(column / columns, row / rows));
      uvs.push(column / columns, row / rows);
      const vertex = row * (columns + 1) + column;
      const nextRowVertex = vertex + columns + 1;
      if (row < rows && column < columns)
        indices.push(vertex, vertex + 1, nextRowVertex, vertex + 1, nextRowVertex + 1, nextRowVertex);
    }
  }
  const geometry = new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('uv', new Float32BufferAttribute(uvs, 2))
    .setIndex(indices);
  geometry.computeVertexNormals();
  return geometry;
}

/** Interpolates `values` piecewise linearly, with `t` from 0 to 1. */
function interpolateValues(values: readonly number[], t: number): number {
  const position = t * (values.length - 1);
  const index = Math.floor(position);
  const start = values[index]!;
  return start + ((values[index + 1] ?? start) - start) * (position - index);
}

/** Creates a tube along a Catmull-Rom spline through `points`, with its radius interpolated from `radii`. */
export function createTubeGeometry(
  points: readonly Triple[],
  radii: readonly number[],
  sides: number,
  segmentCount: number,
): BufferGeometry {
  const curve = new CatmullRomCurve3(points.map((point) => new Vector3(...point)));
  const { normals, binormals } = curve.computeFrenetFrames(segmentCount);
  return createSheetGeometry(sides, segmentCount, (u, v) => {
    const segment = Math.round(v * segmentCount);
    const radius = interpolateValues(radii, v);
    return curve
      .getPointAt(v)
      .addScaledVector(normals[segment]!, Math.cos(u * Math.PI * 2) * radius)
      .addScaledVector(binormals[segment]!, Math.sin(u * Math.PI * 2) * radius)
      .toArray();
  });
}
