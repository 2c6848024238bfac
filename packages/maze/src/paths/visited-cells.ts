/** An integer per cell that resets in constant time, so the cost of a search depends only on the cells it visits. */
export class VisitedCells {
  /** Each visited cell's value plus `base`. Values below `base` are stale. */
  values: Int32Array = new Int32Array(0);
  base = 1;
  private nextBase = 1;

  /** Marks all cells unvisited, and reserves values below `limit` for `size` cells. */
  reset(size: number, limit: number): void {
    if (this.values.length < size || this.nextBase + limit > 0x3fffffff) {
      this.values = new Int32Array(Math.max(size, this.values.length));
      this.nextBase = 1;
    }
    this.base = this.nextBase;
    this.nextBase += limit;
  }

  /** Releases the reserved values above `maxValue`, which delays reallocating the array. */
  trim(maxValue: number): void {
    this.nextBase = this.base + maxValue + 1;
  }
}
