/** Hashes up to three integers to a number in [0, 1). Use it for visual variation; rules use `world.random`. */
export function scatter(a: number, b = 0, c = 0): number {
  let hash = Math.imul(a + 0x9e37, 0x27d4eb2d) ^ Math.imul(b + 0x79b9, 0x165667b1) ^ Math.imul(c + 0x7f4a, 0x2c1b3c6d);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

/** Creates a seeded generator of pseudorandom numbers in [min, max). */
export function createScatterSequence(seed: number): (min?: number, max?: number) => number {
  let index = 0;
  return (min = 0, max = 1) => min + scatter(seed, index++) * (max - min);
}
