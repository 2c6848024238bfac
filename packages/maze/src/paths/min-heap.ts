import { growBuffer } from '../grid/grow-buffer.ts';

/** A binary min-heap of integer values with floating-point priorities. */
export class MinHeap {
  size = 0;
  private priorities: Float64Array = new Float64Array(256);
  private values: Int32Array = new Int32Array(256);

  /** The lowest priority, or Infinity if the heap is empty. */
  get minPriority(): number {
    return this.size > 0 ? this.priorities[0]! : Infinity;
  }

  push(priority: number, value: number): void {
    if (this.size === this.values.length) {
      this.priorities = growBuffer(this.priorities);
      this.values = growBuffer(this.values);
    }
    this.siftUp(this.size++, priority, value);
  }

  /** Removes and returns the value with the lowest priority. The heap must not be empty. */
  pop(): number {
    const { priorities, values } = this;
    const result = values[0]!;
    const size = --this.size;
    // Bottom-up deletion: move the hole to a leaf with one branchless comparison per level, then sift the last entry up.
    let hole = 0;
    for (let child = 1; child < size; child = hole * 2 + 1) {
      child += +(priorities[child + 1]! < priorities[child]!);
      if (child === size) break;
      priorities[hole] = priorities[child]!;
      values[hole] = values[child]!;
      hole = child;
    }
    this.siftUp(hole, priorities[size]!, values[size]!);
    return result;
  }

  private siftUp(start: number, priority: number, value: number): void {
    const { priorities, values } = this;
    let hole = start;
    while (hole > 0) {
      const parent = (hole - 1) >> 1;
      if (priorities[parent]! <= priority) break;
      priorities[hole] = priorities[parent]!;
      values[hole] = values[parent]!;
      hole = parent;
    }
    priorities[hole] = priority;
    values[hole] = value;
  }
}
