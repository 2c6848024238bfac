import { TICKS_PER_SECOND } from '@gloam/core';
import type { ReadonlyGrid } from '@gloam/maze';
import type { VerticalLayout } from '../geometry/collider-geometry.ts';
import { createVector } from '../geometry/math.ts';
import { getBoundingRadius } from '../geometry/shape.ts';
import { BOUNDARY_THICKNESS, createWallBox, hasWall, type StaticBox } from '../geometry/wall-geometry.ts';
import { getRapier } from '../rapier.ts';
import { MAX_SPEED } from './body-record.ts';
import { LEVEL_GROUPS, STATIC_FRICTION } from './body-spec.ts';
import type { Simulation } from './simulation.ts';

/** The inputs that determine the level's colliders. */
interface Level extends VerticalLayout {
  readonly grid: ReadonlyGrid;
  readonly halfThickness: number;
}

/** Memoized work. The set of colliders is a function of the level and the bodies alone, so it can be discarded. */
interface LevelCache {
  readonly levelKey: string;
  readonly boxesByChunk: Map<number, [key: string, box: StaticBox][]>;
  activeChunks: ReadonlySet<number> | undefined;
}

/** Walls are loaded in square chunks of this many cells. */
const CHUNK_SIZE = 4;
/** Walls are loaded at least this many cells beyond the reach of any body. */
const LOAD_MARGIN = 0.5;

const levelCaches = new WeakMap<Simulation, LevelCache>();

/**
 * How far a wall extends past the grid corner at which it ends. At a junction its end is recessed, since an end that is
 * coplanar with the face of another wall causes ghost collisions.
 */
function getEndExtension({ grid, halfThickness }: Level, isHorizontal: boolean, line: number, end: number): number {
  const crossingCount =
    Number(hasWall(grid, !isHorizontal, end, line - 1)) + Number(hasWall(grid, !isHorizontal, end, line));
  return halfThickness * [1, 0.9, 0][crossingCount]!;
}

/** The inner walls that touch a chunk. Each is one box along its whole straight length, so it has no seams. */
function getChunkWalls(level: Level, chunkX: number, chunkY: number): StaticBox[] {
  const { grid, halfThickness, ceilingHeight } = level;
  const boxes: StaticBox[] = [];
  for (const isHorizontal of [true, false]) {
    const [firstIndex, firstLine] = isHorizontal
      ? [chunkX * CHUNK_SIZE, chunkY * CHUNK_SIZE]
      : [chunkY * CHUNK_SIZE, chunkX * CHUNK_SIZE];
    const lineLimit = Math.min(firstLine + CHUNK_SIZE, isHorizontal ? grid.height : grid.width);
    for (let line = Math.max(1, firstLine); line < lineLimit; line++) {
      for (let end = firstIndex; end < firstIndex + CHUNK_SIZE; end++) {
        if (!hasWall(grid, isHorizontal, line, end)) continue;
        let start = end;
        while (hasWall(grid, isHorizontal, line, start - 1)) start--;
        while (hasWall(grid, isHorizontal, line, end)) end++;
        const span = [
          start - getEndExtension(level, isHorizontal, line, start),
          end + getEndExtension(level, isHorizontal, line, end),
        ] as const;
        boxes.push(createWallBox(isHorizontal, line, span, halfThickness, ceilingHeight));
      }
    }
  }
  return boxes;
}

/** The four outer walls and, unless the level is planar, the floor and the ceiling. */
function getBoundaryBoxes({ grid, halfThickness, ceilingHeight, isPlanar }: Level): StaticBox[] {
  const halfDepth = BOUNDARY_THICKNESS / 2;
  const boxes = [true, false].flatMap((isHorizontal) => {
    const [length, depth] = isHorizontal ? [grid.width, grid.height] : [grid.height, grid.width];
    return [halfThickness - halfDepth, depth - halfThickness + halfDepth].map((line) =>
      createWallBox(isHorizontal, line, [-halfDepth, length + halfDepth], halfDepth, ceilingHeight + halfDepth),
    );
  });
  const halfExtents = createVector(grid.width / 2 + halfDepth, grid.height / 2 + halfDepth, halfDepth);
  for (const z of isPlanar ? [] : [-halfDepth, ceilingHeight + halfDepth])
    boxes.push({ centre: createVector(grid.width / 2, grid.height / 2, z), halfExtents });
  return boxes;
}

function toKeyedBox(box: StaticBox): [key: string, box: StaticBox] {
  const { centre, halfExtents } = box;
  return [[centre.x, centre.y, centre.z, halfExtents.x, halfExtents.y, halfExtents.z].join(), box];
}

/** The indices of the chunks that a dynamic body can reach during the next step. */
function findActiveChunks({ records, isPlanar }: Simulation, grid: ReadonlyGrid): Set<number> {
  let maxSpeed = 0;
  for (const { motion } of records.values())
    maxSpeed = Math.max(maxSpeed, Math.abs(motion.velocityX) + Math.abs(motion.velocityY));
  // An elastic impact can give a body at rest twice the speed of the body that hit it.
  const margin = LOAD_MARGIN + Math.min(MAX_SPEED, 2 * maxSpeed) / TICKS_PER_SECOND;
  const chunks = new Set<number>();
  // Consecutive bodies are often in one chunk, and a comparison is cheaper than a set insertion.
  let previousChunk = -1;
  for (const { position, spec } of records.values()) {
    if (spec.isFixed) continue;
    const radius = getBoundingRadius(spec.shape, !isPlanar) + margin;
    const minX = Math.floor(Math.max(0, position.x - radius) / CHUNK_SIZE);
    const minY = Math.floor(Math.max(0, position.y - radius) / CHUNK_SIZE);
    const maxX = Math.min(grid.width - 1, position.x + radius) / CHUNK_SIZE;
    const maxY = Math.min(grid.height - 1, position.y + radius) / CHUNK_SIZE;
    for (let y = minY; y <= maxY; y++) {
      for (let x = minX; x <= maxX; x++) {
        const chunk = y * grid.width + x;
        if (chunk !== previousChunk) chunks.add(chunk);
        previousChunk = chunk;
      }
    }
  }
  return chunks;
}

function replaceColliders({ rapierWorld, walls }: Simulation, boxes: ReadonlyMap<string, StaticBox>): void {
  for (const [key, handle] of walls) {
    if (boxes.has(key)) continue;
    rapierWorld.removeCollider(rapierWorld.getCollider(handle), true);
    walls.delete(key);
  }
  for (const [key, { centre, halfExtents }] of boxes) {
    if (walls.has(key)) continue;
    const colliderDesc = getRapier()
      .ColliderDesc.cuboid(halfExtents.x, halfExtents.y, halfExtents.z)
      .setTranslation(centre.x, centre.y, centre.z)
      .setFriction(STATIC_FRICTION)
      .setCollisionGroups(LEVEL_GROUPS);
    walls.set(key, rapierWorld.createCollider(colliderDesc).handle);
  }
}

/** Keeps colliders for only the walls near dynamic bodies, so that the cost of a step is independent of the grid size. */
export function updateLevelColliders(simulation: Simulation, level: Level): void {
  const { grid } = level;
  const levelKey = `${grid.revision},${level.halfThickness},${level.ceilingHeight}`;
  let cache = levelCaches.get(simulation);
  if (cache?.levelKey !== levelKey) {
    cache = { levelKey, boxesByChunk: new Map(), activeChunks: undefined };
    levelCaches.set(simulation, cache);
  }
  const { activeChunks: previousChunks, boxesByChunk } = cache;
  const chunks = findActiveChunks(simulation, grid);
  if (previousChunks?.size === chunks.size && [...chunks].every((chunk) => previousChunks.has(chunk))) return;
  cache.activeChunks = chunks;

  for (const chunk of boxesByChunk.keys()) if (!chunks.has(chunk)) boxesByChunk.delete(chunk);
  const boxes = new Map(getBoundaryBoxes(level).map(toKeyedBox));
  for (const chunk of chunks) {
    if (!boxesByChunk.has(chunk))
      boxesByChunk.set(chunk, getChunkWalls(level, chunk % grid.width, Math.floor(chunk / grid.width)).map(toKeyedBox));
    for (const [key, box] of boxesByChunk.get(chunk)!) boxes.set(key, box);
  }
  replaceColliders(simulation, boxes);
}
