import { growBuffer } from '../grid/grow-buffer.ts';

/**
 * Monotone bucket queue: pops the lowest priority first, LIFO within a priority. A pushed priority must be >= the last
 * popped.
 */
export class BucketQueue {
  /** The `pathLength` pushed with the last popped value. */
  pathLength = 0;
  /** For each priority, the offset in `entries` of the head of its linked list, or 0. */
  private bucketHeads: Int32Array = new Int32Array(1024);
  /** Three integers per entry: the offset of the next entry, the value, and the path length. */
  private entries: Int32Array = new Int32Array(1024);
  private entryOffset = 1;
  private minPriority = 0;
  private maxPriority = 0;

  clear(): void {
    this.bucketHeads.fill(0, this.minPriority, this.maxPriority + 1);
    this.entryOffset = 1;
    this.minPriority = 0;
    this.maxPriority = 0;
  }

  push(priority: number, value: number, pathLength: number): void {
    while (priority >= this.bucketHeads.length) this.bucketHeads = growBuffer(this.bucketHeads);
    if (this.entryOffset + 3 > this.entries.length) this.entries = growBuffer(this.entries);
    const { entries, bucketHeads, entryOffset } = this;
    entries[entryOffset] = bucketHeads[priority]!;
    entries[entryOffset + 1] = value;
    entries[entryOffset + 2] = pathLength;
    bucketHeads[priority] = entryOffset;
    this.entryOffset = entryOffset + 3;
    this.maxPriority = Math.max(this.maxPriority, priority);
  }

  /** Removes and returns the next value, or -1 if the queue is empty. */
  pop(): number {
    const { entries, bucketHeads, maxPriority } = this;
    let { minPriority } = this;
    while (minPriority < maxPriority && bucketHeads[minPriority] === 0) minPriority++;
    this.minPriority = minPriority;
    const offset = bucketHeads[minPriority]!;
    if (offset === 0) return -1;
    bucketHeads[minPriority] = entries[offset]!;
    this.pathLength = entries[offset + 2]!;
    return entries[offset + 1]!;
  }
}
