import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { throwArgumentError } from './errors.ts';

type Generator = ReturnType<typeof xoroshiro128plusFromState>;

/** A seeded stream of random numbers. Rules get theirs from `world.random(name)`. */
export class Random {
  readonly #generator: Generator;

  /** Resumes from the result of `state()`. To start from a seed, use `createRandom`. */
  constructor(state: readonly number[]) {
    this.#generator = xoroshiro128plusFromState(state);
  }

  /** Returns 32 random bits. */
  uint32(): number {
    return this.#generator.next() >>> 0;
  }

  /** Returns a number in [0, 1). */
  float(): number {
    return this.uint32() / 2 ** 32;
  }

  /** Returns a number in [min, max). */
  between(min: number, max: number): number {
    if (!(min <= max && Number.isFinite(min) && Number.isFinite(max))) {
      throwArgumentError('random.between', 'finite numbers with min <= max', { min, max });
    }
    return min + this.float() * (max - min);
  }

  /** Returns an integer from `min` to `max` inclusive. */
  int(min: number, max: number): number {
    if (!(min <= max && Number.isSafeInteger(min) && Number.isSafeInteger(max))) {
      throwArgumentError('random.int', 'integers with min <= max', { min, max });
    }
    return min + Math.floor(this.float() * (max - min + 1));
  }

  /** Returns true with the given `probability`, from 0 to 1. */
  chance(probability: number): boolean {
    if (!(typeof probability === 'number' && probability >= 0 && probability <= 1)) {
      throwArgumentError('random.chance', 'a number from 0 to 1', { probability });
    }
    return this.float() < probability;
  }

  /** Returns a uniformly chosen item. */
  pick<T>(items: readonly T[]): T {
    if (!(items?.length > 0)) throwArgumentError('random.pick', 'a non-empty array', { 'items.length': items?.length });
    return items[this.int(0, items.length - 1)]!;
  }

  /** Returns a shuffled copy. */
  shuffle<T>(items: readonly T[]): T[] {
    if (!items?.[Symbol.iterator]) throwArgumentError('random.shuffle', 'an array', { items });
    const shuffled = [...items];
    for (let last = shuffled.length - 1; last > 0; last--) {
      const other = this.int(0, last);
      const item = shuffled[other]!;
      shuffled[other] = shuffled[last]!;
      shuffled[last] = item;
    }
    return shuffled;
  }

  /** Returns a key with probability proportional to its weight: `weighted({ common: 9, rare: 1 })`. */
  weighted<K extends string>(weights: Readonly<Partial<Record<K, number>>>): K;
  /** Returns an item with probability proportional to its weight. */
  weighted<T>(items: readonly T[], getWeight: (item: T) => number): T;
  weighted(source: object, getWeight?: (item: unknown) => number): unknown {
    const items: readonly unknown[] = getWeight ? (source as unknown[]) : Object.keys(source);
    const weights: number[] = getWeight ? items.map((item) => getWeight(item)) : Object.values(source);
    let total = 0;
    for (let index = 0; index < weights.length; index++) {
      const weight = weights[index] ?? 0;
      if (!(Number.isFinite(weight) && weight >= 0)) {
        const key = getWeight ? index : items[index];
        throwArgumentError('random.weighted', 'finite weights >= 0', { [`weights[${key}]`]: weight });
      }
      total += weight;
    }
    if (total === 0) throwArgumentError('random.weighted', 'at least one weight above 0', { total });
    let remaining = this.float() * total;
    let chosenIndex = 0;
    for (let index = 0; index < weights.length && remaining >= 0; index++) {
      if (!(weights[index]! > 0)) continue;
      chosenIndex = index;
      remaining -= weights[index]!;
    }
    return items[chosenIndex];
  }

  /** Returns the generator state, as four 32-bit integers. */
  state(): readonly number[] {
    return this.#generator.getState();
  }
}

function hashText(text: string, salt: number): number {
  let hash = Math.imul(salt + 1, 0x9e3779b1);
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 15), 0xc2b2ae35);
    hash ^= hash >>> 13;
  }
  return hash;
}

/** Creates a stream outside any world, for bots, art and tests. Each seed and name gives an independent stream. */
export function createRandom(seed: number, name = ''): Random {
  if (!Number.isFinite(seed)) throwArgumentError('createRandom', 'a finite number', { seed });
  return new Random([0, 1, 2, 3].map((salt) => hashText(`${seed}/${name}/`, salt)));
}

/** Derives a seed from typed text: an integer is parsed, and other text is hashed, ignoring case and spacing. */
export function seedFrom(text: string): number {
  const normalized = text.normalize('NFKC').trim().toLowerCase().replace(/\s+/g, ' ');
  return /^-?\d+$/.test(normalized) && Number.isSafeInteger(Number(normalized))
    ? Number(normalized) + 0
    : hashText(normalized, 0) >>> 0;
}
