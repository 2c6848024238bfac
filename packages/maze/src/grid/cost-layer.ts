/** Throws unless `cost` is a finite number > 0. */
export function assertValidCost(cost: number): void {
  if (!(cost > 0 && cost < Infinity)) {
    throw new RangeError(`A cell's cost must be a finite number > 0, received ${cost}. Use setSolid to block a tile.`);
  }
}

/** The cost of entering each cell of a grid, with the exact minimum that the A* heuristic requires. */
export class CostLayer {
  readonly values: Float64Array;
  /** Number of cells with each distinct cost. */
  private counts: Map<number, number>;
  /** The lowest cost of any cell. */
  minimum = 1;

  /** Creates a layer in which each of `cellCount` cells costs 1. */
  constructor(cellCount: number) {
    this.values = new Float64Array(cellCount).fill(1);
    this.counts = new Map([[1, cellCount]]);
  }

  /** Whether every cell costs 1. */
  get isUniform(): boolean {
    return this.counts.get(1) === this.values.length;
  }

  setCost(index: number, cost: number): void {
    const { counts } = this;
    const previous = this.values[index]!;
    this.values[index] = cost;
    counts.set(cost, (counts.get(cost) ?? 0) + 1);
    counts.set(previous, counts.get(previous)! - 1);
    if (counts.get(previous) === 0) counts.delete(previous);
    if (cost <= this.minimum) {
      this.minimum = cost;
    } else if (!counts.has(this.minimum)) {
      this.minimum = cost;
      for (const value of counts.keys()) this.minimum = Math.min(this.minimum, value);
    }
  }

  clone(): CostLayer {
    const copy = new CostLayer(this.values.length);
    copy.values.set(this.values);
    copy.counts = new Map(this.counts);
    copy.minimum = this.minimum;
    return copy;
  }
}
