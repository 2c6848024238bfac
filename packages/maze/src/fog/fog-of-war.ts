import { t } from '@gloam/core';
import { opposite, type Point, type Rect, SIDES, stepX, stepY } from '../grid/geometry.ts';
import { MAX_GRID_SIZE, OPEN_SIDES, type ReadonlyGrid, SOLID } from '../grid/grid.ts';

/** Visibility state of a cell. */
export type FogState = 'unseen' | 'remembered' | 'visible';

/** A circle of `radius` cells centred on (x, y), or a rectangle of cells. */
export type Area = (Point & { readonly radius: number }) | Rect;

/** A `FogOfWar` without its mutating methods. */
export type ReadonlyFog = Readonly<Omit<FogOfWar, 'look' | 'chart' | 'reveal' | 'expire'>>;

interface Reveal {
  readonly area: Area;
  readonly until: number;
}

// Cells are stored in square copy-on-write chunks allocated on demand, so memory is proportional to the explored area.
const CHUNK_SIZE = 32;
const KNOWN = 16;
const SAVED_FOG = t.struct({
  chunks: t.record(t.bytes()),
  inSight: t.list(t.int()),
  reveals: t.list(t.struct({ x: 0, y: 0, radius: t.nullable(0), width: 0, height: 0, until: t.nullable(0) })),
});

let lastRevision = 0;

function getCellKey(x: number, y: number): number {
  return (y | 0) * MAX_GRID_SIZE + (x | 0);
}

function getChunkKey(x: number, y: number): number {
  return getCellKey(x / CHUNK_SIZE, y / CHUNK_SIZE);
}

function getIndexInChunk(x: number, y: number): number {
  return ((y | 0) % CHUNK_SIZE) * CHUNK_SIZE + ((x | 0) % CHUNK_SIZE);
}

function areaContains(area: Area, x: number, y: number): boolean {
  const dx = (x | 0) - Math.floor(area.x);
  const dy = (y | 0) - Math.floor(area.y);
  if ('radius' in area) return dx * dx + dy * dy <= area.radius * area.radius;
  return dx >= 0 && dy >= 0 && dx < area.width && dy < area.height;
}

/** Fog of war: stores each cell's walls as they were when the cell was last visible. */
export class FogOfWar {
  /** Incremented on every mutation. A cache key only: it differs between processes, so rules must not depend on it. */
  revision: number = ++lastRevision;
  private chunks = new Map<number, Uint8Array>();
  private readonly ownedChunks = new Set<number>();
  private inSight: ReadonlySet<number> = new Set();
  private reveals: readonly Reveal[] = [];
  /** The `grid.revision` from which the revealed areas were last copied. */
  private revealedGridRevision = 0;

  /** Returns `unseen`, `remembered`, or `visible` if the cell is in the field of view or in an active reveal. */
  state(x: number, y: number): FogState {
    if (this.readCell(x, y) === 0) return 'unseen';
    return this.inSight.has(getCellKey(x, y)) || this.reveals.some(({ area }) => areaContains(area, x, y))
      ? 'visible'
      : 'remembered';
  }

  /** Returns the bitmask of the cell's open sides when last visible, or 0 if it is unseen. */
  openSides(x: number, y: number): number {
    return this.readCell(x, y) & OPEN_SIDES;
  }

  /** Returns whether the tile was solid when last visible. */
  isSolid(x: number, y: number): boolean {
    return (this.readCell(x, y) & SOLID) !== 0;
  }

  /** Returns whether `expire(now)` would remove a reveal. */
  hasExpired(now: number): boolean {
    return this.reveals.some(({ until }) => until <= now);
  }

  /** Sets the visible cells to `indexes`, as returned by `fieldOfView`, and refreshes the revealed areas. */
  look(grid: ReadonlyGrid, indexes: Iterable<number>): void {
    const inSight = new Set<number>();
    for (const index of indexes) {
      const { x, y } = grid.cellAt(index);
      inSight.add(getCellKey(x, y));
      this.recordCell(grid, x, y);
    }
    this.inSight = inSight;
    if (this.revealedGridRevision !== grid.revision) for (const { area } of this.reveals) this.chart(grid, area);
    this.revealedGridRevision = grid.revision;
    this.revision = ++lastRevision;
  }

  /** Copies the current walls of `area` into the fog, marking its cells as remembered. */
  chart(grid: ReadonlyGrid, area: Area): void {
    const [margin, extentX, extentY] =
      'radius' in area ? [area.radius, area.radius, area.radius] : [0, area.width, area.height];
    if (!(extentX >= 0 && extentY >= 0 && Number.isFinite(area.x + area.y))) {
      throw new RangeError('area: expected finite x and y, and a radius, or a width and height, >= 0.');
    }
    for (let y = Math.max(0, Math.floor(area.y - margin)); y <= Math.min(grid.height - 1, area.y + extentY); y++) {
      for (let x = Math.max(0, Math.floor(area.x - margin)); x <= Math.min(grid.width - 1, area.x + extentX); x++) {
        if (areaContains(area, x, y)) this.recordCell(grid, x, y);
      }
    }
    this.revision = ++lastRevision;
  }

  /**
   * Keeps `area` visible, regardless of walls, until `expire` is called with `now >= until`. `until` may be Infinity.
   */
  reveal(grid: ReadonlyGrid, area: Area, until: number): void {
    if (Number.isNaN(until)) throw new RangeError('reveal: expected until to be a number or Infinity, received NaN.');
    this.chart(grid, area);
    const { x, y } = area;
    const clampSize = (size: number): number => Math.min(size, MAX_GRID_SIZE * 2);
    const shape =
      'radius' in area
        ? { radius: clampSize(area.radius) }
        : { width: clampSize(area.width), height: clampSize(area.height) };
    this.reveals = [...this.reveals, { area: { x, y, ...shape }, until }];
    if (this.revealedGridRevision !== grid.revision) this.revealedGridRevision = 0;
  }

  /** Removes the reveals whose `until` is <= `now`. Their cells remain remembered. */
  expire(now: number): void {
    this.reveals = this.reveals.filter(({ until }) => until > now);
    this.revision = ++lastRevision;
  }

  /** Returns an independent copy. */
  clone(): FogOfWar {
    const copy = new FogOfWar();
    copy.revision = this.revision;
    copy.chunks = new Map(this.chunks);
    copy.inSight = this.inSight;
    copy.reveals = this.reveals;
    copy.revealedGridRevision = this.revealedGridRevision;
    this.ownedChunks.clear();
    return copy;
  }

  /** Serializes to canonical JSON: equal states give equal output. */
  toJSON(): unknown {
    return SAVED_FOG.encode({
      chunks: Object.fromEntries(this.chunks),
      inSight: [...this.inSight].sort((a, b) => a - b),
      reveals: this.reveals.map(({ area, until }) => ({
        radius: null,
        width: 0,
        height: 0,
        ...area,
        until: until === Infinity ? null : until,
      })),
    });
  }

  /** Deserializes the output of `toJSON`. */
  static fromJSON(json: unknown): FogOfWar {
    const saved = SAVED_FOG.parse(json, 'stored');
    const fog = new FogOfWar();
    for (const [key, chunk] of Object.entries(saved.chunks)) {
      if (!/^\d{1,6}$/.test(key) || chunk.length !== CHUNK_SIZE * CHUNK_SIZE)
        throw new RangeError(
          `fog chunk "${key.slice(0, 20)}" is damaged: expected a numeric key and ${CHUNK_SIZE * CHUNK_SIZE} bytes`,
        );
      fog.chunks.set(Number(key), chunk);
    }
    fog.inSight = new Set(saved.inSight);
    fog.reveals = saved.reveals.map(({ x, y, radius, width, height, until }) => ({
      area: radius === null ? { x, y, width, height } : { x, y, radius },
      until: until ?? Infinity,
    }));
    return fog;
  }

  private readCell(x: number, y: number): number {
    if (!(x >= 0 && y >= 0 && x < MAX_GRID_SIZE && y < MAX_GRID_SIZE)) return 0;
    return this.chunks.get(getChunkKey(x, y))?.[getIndexInChunk(x, y)] ?? 0;
  }

  private recordCell(grid: ReadonlyGrid, x: number, y: number): void {
    const bits = (grid.bits(x, y) & (OPEN_SIDES | SOLID)) | KNOWN;
    if (this.readCell(x, y) === bits) return;
    this.writeCell(x, y, bits);
    // A wall is stored in both adjacent cells, so update the remembered neighbours to keep the two consistent.
    for (const side of SIDES) {
      const neighbourBits = this.readCell(x + stepX(side), y + stepY(side));
      const updatedBits = bits & side ? neighbourBits | opposite(side) : neighbourBits & ~opposite(side);
      if (neighbourBits !== 0 && neighbourBits !== updatedBits)
        this.writeCell(x + stepX(side), y + stepY(side), updatedBits);
    }
  }

  private writeCell(x: number, y: number, bits: number): void {
    const key = getChunkKey(x, y);
    if (!this.ownedChunks.has(key)) {
      this.chunks.set(key, this.chunks.get(key)?.slice() ?? new Uint8Array(CHUNK_SIZE * CHUNK_SIZE));
      this.ownedChunks.add(key);
    }
    this.chunks.get(key)![getIndexInChunk(x, y)] = bits;
  }
}
