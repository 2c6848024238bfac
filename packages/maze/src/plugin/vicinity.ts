import { type AnyComponent, defineCache, type Entity, type WorldReader } from '@gloam/core';
import { cellOf, type Point } from '../grid/geometry.ts';
import { Position } from './placement.ts';

/** An entity and its cell. */
type Entry = Point & { entity: Entity };
/** The entries near the cell (`x`, `y`). */
type Search = Point & { entries: readonly Entry[] };

/** All entries are scanned only when the point has moved this many cells since the last such scan. */
const COARSE_MARGIN = 8;

const createEmptySearch = (): Search => ({ x: NaN, y: NaN, entries: [] });

const isWithin = (cell: Point, x: number, y: number, radius: number): boolean =>
  Math.abs(cell.x - x) <= radius && Math.abs(cell.y - y) <= radius;

function searchEntries(entries: readonly Entry[], x: number, y: number, radius: number): Search {
  return { x, y, entries: entries.filter((entry) => isWithin(entry, x, y, radius)) };
}

/**
 * Defines a cached query for the entities with `component` within `radius` cells of a point on each axis. The cache is
 * refreshed only when the point changes cell or such an entity is added or removed, so the entities must be static and
 * `predicate` must depend on immutable data.
 */
export function defineVicinity(
  component: AnyComponent,
  radius: number,
  predicate: (world: WorldReader, entity: Entity) => boolean = () => true,
): (world: WorldReader, point: Point) => readonly Entity[] {
  const LastSearch = defineCache(() => ({
    candidates: [] as readonly Entity[],
    entries: [] as Entry[],
    coarse: createEmptySearch(),
    exact: createEmptySearch(),
    matches: [] as Entity[],
  }));
  return (world, point) => {
    const cached = world.cache(LastSearch);
    const candidates = world.query(component, Position);
    if (cached.candidates !== candidates) {
      const entries = candidates
        .filter((entity) => predicate(world, entity))
        .map((entity) => ({ entity, ...cellOf(world.peek(entity, Position)) }));
      Object.assign(cached, { candidates, entries, coarse: createEmptySearch(), exact: createEmptySearch() });
    }
    const x = Math.floor(point.x);
    const y = Math.floor(point.y);
    if (cached.exact.x === x && cached.exact.y === y) return cached.matches;
    if (!isWithin(cached.coarse, x, y, COARSE_MARGIN))
      cached.coarse = searchEntries(cached.entries, x, y, radius + COARSE_MARGIN);
    cached.exact = searchEntries(cached.coarse.entries, x, y, radius);
    cached.matches = cached.exact.entries.map(({ entity }) => entity);
    return cached.matches;
  };
}
