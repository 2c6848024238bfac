/** A page is 32 consecutive slots, so that one 32-bit mask describes it. */
export const PAGE_SHIFT = 5;
export const PAGE_SIZE = 1 << PAGE_SHIFT;
export const PAGE_MASK = PAGE_SIZE - 1;

/** A block is the unit of copy-on-write. Smaller ones make loops follow more pointers, and larger ones slow forks. */
export const BLOCK_SHIFT = 8;
export const BLOCK_SIZE = 1 << BLOCK_SHIFT;
export const BLOCK_MASK = BLOCK_SIZE - 1;

/** Returns the index of the lowest set bit of a non-zero mask. */
export function findLowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

let nextToken = 1;

/** Returns a number that is unique in this process. Storage is mutable only by the world that holds its owner token. */
export function createToken(): number {
  return nextToken++;
}
