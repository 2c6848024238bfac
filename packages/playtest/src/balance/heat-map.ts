import type { Game, Run } from '@gloam/core';

/** Counts by grid cell, keyed by "x,y". */
export type CellCounts = Record<string, number>;

/** Where one scenario's runs went. */
export interface HeatMap {
  /** How many times the player entered each cell, as sampled after each move. */
  visits: CellCounts;
  /** How many runs ended in each cell without a win. */
  deaths: CellCounts;
}

export type PositionFunction = (run: Run) => { x: number; y: number } | undefined;

/** For a game built on `@gloam/maze`, returns a function that finds the cell of the fog's viewer or the monsters' quarry. */
export function createDefaultPositionFunction({ components }: Game): PositionFunction | undefined {
  // Stored names are stable, and using them spares every other game a dependency on that package.
  const [cell, ...markers] = ['maze-cell', 'viewer', 'quarry'].map((name) =>
    components.find((item) => item.name === name),
  );
  if (!cell) return undefined;
  return ({ world }) => {
    const [entity] = markers.flatMap((marker) => (marker ? world.query(marker, cell) : []));
    return entity === undefined ? undefined : (world.peek(entity, cell) as ReturnType<PositionFunction>);
  };
}

/** Records the cells of one run. */
export class HeatMapTracker {
  readonly #getPosition: PositionFunction | undefined;
  readonly #visits: CellCounts = {};
  #currentKey: string | undefined;

  constructor(getPosition: PositionFunction | undefined) {
    this.#getPosition = getPosition;
  }

  recordPosition(run: Run): void {
    const position = this.#getPosition?.(run);
    if (!position || !Number.isFinite(position.x + position.y)) return;
    const key = `${Math.floor(position.x)},${Math.floor(position.y)}`;
    if (key !== this.#currentKey) this.#visits[key] = (this.#visits[key] ?? 0) + 1;
    this.#currentKey = key;
  }

  getHeatMap(isLost: boolean): HeatMap | undefined {
    return this.#currentKey ? { visits: this.#visits, deaths: isLost ? { [this.#currentKey]: 1 } : {} } : undefined;
  }
}

/** Adds `heatMap` to the entry of `scenario` in `heatMaps`. */
export function addHeatMap(heatMaps: Map<string, HeatMap>, scenario: string, heatMap: HeatMap): void {
  if (!heatMaps.has(scenario)) heatMaps.set(scenario, { visits: {}, deaths: {} });
  for (const layer of ['visits', 'deaths'] as const) {
    const counts = heatMaps.get(scenario)![layer];
    for (const [key, count] of Object.entries(heatMap[layer])) counts[key] = (counts[key] ?? 0) + count;
  }
}
