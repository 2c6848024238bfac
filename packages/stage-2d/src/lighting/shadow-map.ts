import type { WorldPoint } from '../geometry.ts';

/** The method of a `Grid` from @gloam/maze that shadows depend on. */
export interface ShadowGrid {
  /** Returns the flags of a cell: its open sides, and whether it is solid or opaque. */
  bits(column: number, row: number): number;
}

/** A circle, or an axis-aligned box. Sizes are in world pixels. */
export type OccluderShape = { radius: number } | { width: number; height: number };

/** A shape that blocks light, centred on `x` and `y`. */
export type Occluder = WorldPoint & OccluderShape;

/** The walls that block light. */
export interface ShadowWalls {
  grid: ShadowGrid;
  cellSize: number;
  /** How far light penetrates a wall, in world pixels, so that the wall itself is visible. */
  wallDepth: number;
}

/** The rays that a light covers: `spread` radians centred on `angle`, out to `radius` pixels. */
export interface LightExtent extends WorldPoint {
  radius: number;
  angle: number;
  spread: number;
}

export const RAY_COUNT = 1024;
/** The largest angular offset at which the light shader samples the map, in radians. */
export const MAX_PENUMBRA_ANGLE = 0.2;

// Cell flags of a `Grid`. They are part of its save format, so they are stable.
const OPEN_NORTH = 1;
const OPEN_EAST = 2;
const OPEN_SOUTH = 4;
const OPEN_WEST = 8;
const SOLID = 32;
const OPAQUE = 64;

const RAYS_PER_RADIAN = RAY_COUNT / (2 * Math.PI);
const DIRECTIONS_X = Float64Array.from({ length: RAY_COUNT }, (_, ray) => Math.cos((ray + 0.5) / RAYS_PER_RADIAN));
const DIRECTIONS_Y = Float64Array.from({ length: RAY_COUNT }, (_, ray) => Math.sin((ray + 0.5) / RAYS_PER_RADIAN));
/** The visible thickness of a wall between cells, as a fraction of a cell. */
const THIN_WALL_RATIO = 1 / 16;
/** Light fades over this many pixels at the far side of an occluder. */
const OCCLUDER_FADE_PIXELS = 2;

/** Calls `visit` with the index of each ray within `halfAngle` radians of `angle`. */
function forEachRay(angle: number, halfAngle: number, visit: (ray: number) => void): void {
  const firstRay = Math.floor((angle - Math.min(halfAngle, Math.PI)) * RAYS_PER_RADIAN);
  const rayCount = Math.min(RAY_COUNT, Math.ceil(2 * halfAngle * RAYS_PER_RADIAN) + 2);
  for (let offset = 0; offset < rayCount; offset++) visit((firstRay + offset) & (RAY_COUNT - 1));
}

/** Returns the distance at which a ray from the origin leaves `shape`, centred on (x, y), or Infinity if it misses. */
function getExitDistance(ray: number, x: number, y: number, shape: OccluderShape): number {
  const directionX = DIRECTIONS_X[ray]!;
  const directionY = DIRECTIONS_Y[ray]!;
  if ('radius' in shape) {
    const projection = x * directionX + y * directionY;
    const halfChordSquared = shape.radius ** 2 - (x * directionY - y * directionX) ** 2;
    return halfChordSquared > 0 && projection > 0 ? projection + Math.sqrt(halfChordSquared) : Infinity;
  }
  const extentX = shape.width / 2 / Math.abs(directionX);
  const extentY = shape.height / 2 / Math.abs(directionY);
  const entry = Math.max(x / directionX - extentX, y / directionY - extentY);
  const exit = Math.min(x / directionX + extentX, y / directionY + extentY);
  return entry > 0 && entry < exit ? exit : Infinity;
}

/** A polar shadow map: for each direction from a light, the distances between which its light fades out. */
export class ShadowMap {
  readonly fadeStarts = new Float32Array(RAY_COUNT);
  readonly fadeEnds = new Float32Array(RAY_COUNT);

  update(light: LightExtent, walls: ShadowWalls | undefined, occluders: readonly Occluder[]): void {
    this.fadeStarts.fill(Infinity);
    this.fadeEnds.fill(Infinity);
    if (walls) {
      forEachRay(light.angle, light.spread / 2 + MAX_PENUMBRA_ANGLE, (ray) => this.#castAtWalls(ray, light, walls));
    }
    for (const occluder of occluders) this.#addOccluder(light, occluder);
  }

  /** Traverses the grid along one ray. The light's own cell is ignored, so that a lamp can be mounted on a wall. */
  #castAtWalls(ray: number, { x, y, radius }: LightExtent, { grid, cellSize, wallDepth }: ShadowWalls): void {
    const directionX = DIRECTIONS_X[ray]!;
    const directionY = DIRECTIONS_Y[ray]!;
    const strideX = cellSize / Math.abs(directionX);
    const strideY = cellSize / Math.abs(directionY);
    const horizontalSide = directionX > 0 ? OPEN_EAST : OPEN_WEST;
    const verticalSide = directionY > 0 ? OPEN_SOUTH : OPEN_NORTH;
    let column = Math.floor(x / cellSize);
    let row = Math.floor(y / cellSize);
    let nextX = ((column + (directionX > 0 ? 1 : 0)) * cellSize - x) / directionX;
    let nextY = ((row + (directionY > 0 ? 1 : 0)) * cellSize - y) / directionY;
    let cell = grid.bits(column, row);
    let entry = Infinity;
    let distance = Math.min(nextX, nextY);

    for (; distance < Math.min(radius, entry + wallDepth); distance = Math.min(nextX, nextY)) {
      const side = nextX < nextY ? horizontalSide : verticalSide;
      if (side === horizontalSide) {
        column += directionX > 0 ? 1 : -1;
        nextX += strideX;
      } else {
        row += directionY > 0 ? 1 : -1;
        nextY += strideY;
      }
      const previousCell = cell;
      cell = grid.bits(column, row);
      if (cell & OPAQUE) entry = Math.min(entry, distance);
      else if (entry < Infinity) break;
      else if (!(previousCell & side) && !((previousCell | cell) & SOLID)) {
        // A closed side between two floor cells is a thin wall or a door.
        this.fadeStarts[ray] = distance;
        this.fadeEnds[ray] = distance + Math.min(wallDepth, cellSize * THIN_WALL_RATIO);
        return;
      }
    }
    if (entry === Infinity) return;
    const exit = distance >= radius ? entry + wallDepth : Math.min(distance, entry + wallDepth);
    this.fadeStarts[ray] = entry + (exit - entry) * 0.35;
    this.fadeEnds[ray] = exit;
  }

  /** An occluder is lit itself, so its shadow starts at its far side. One that contains the light casts no shadow. */
  #addOccluder(light: LightExtent, occluder: Occluder): void {
    const x = occluder.x - light.x;
    const y = occluder.y - light.y;
    const isCircle = 'radius' in occluder;
    const boundingRadius = isCircle ? occluder.radius : Math.hypot(occluder.width, occluder.height) / 2;
    const distance = Math.hypot(x, y);
    if (distance - boundingRadius > light.radius || (isCircle && distance <= boundingRadius)) return;
    const halfAngle = distance > boundingRadius ? Math.asin(boundingRadius / distance) : Math.PI;
    forEachRay(Math.atan2(y, x), halfAngle, (ray) => {
      const exit = getExitDistance(ray, x, y, occluder);
      this.fadeStarts[ray] = Math.min(this.fadeStarts[ray]!, exit);
      this.fadeEnds[ray] = Math.min(this.fadeEnds[ray]!, exit + OCCLUDER_FADE_PIXELS);
    });
  }
}
