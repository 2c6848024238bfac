import { combineHashes, hashText } from './hash.ts';

/** A fact that a step made true, such as "entity 3's door.open is true" or "the event `hit` occurred". */
export interface Feature {
  key: number;
  /** Shared by the features of one field, whatever their entity and value. */
  family: number;
  isPosition: boolean;
  /** Whether the value is a number or a length, which many unrelated commands can change. */
  isNumeric: boolean;
}

export type Row = Record<string, unknown>;

const MAX_DEPTH = 4;
const MAX_LIST_LENGTH = 64;
/** Longer strings are prose, which varies without the state differing in a useful way. */
const MAX_STRING_LENGTH = 48;
const [POSITION, LENGTH, ADDED, REMOVED] = [1, 2, 3, 4];

/** Maps a number to a bucket: integers up to 16, then four buckets per doubling, so that counters yield few features. */
export function quantize(value: number): number {
  const magnitude = Math.abs(value);
  return Math.sign(value) * Math.floor(magnitude <= 16 ? magnitude : 4 * Math.log2(Math.min(magnitude, 1e15))) || 0;
}

function hashScalar(value: unknown): number {
  if (typeof value === 'number') return quantize(value);
  if (typeof value === 'string') return value.length > MAX_STRING_LENGTH ? 0 : hashText(value);
  return value ? 1 : 0;
}

export function isPlainObject(value: unknown): value is Row {
  if (typeof value !== 'object' || value === null) return false;
  return !Array.isArray(value) && !ArrayBuffer.isView(value);
}

/** Returns the hash of the unit square that contains a point with `x` and `y` or `z`, or undefined for other values. */
function hashPosition(value: unknown): number | undefined {
  if (!isPlainObject(value) || typeof value.x !== 'number' || typeof (value.y ?? value.z) !== 'number')
    return undefined;
  return combineHashes(
    combineHashes(Math.floor(value.x), Math.floor(Number(value.y ?? 0))),
    Math.floor(Number(value.z ?? 0)),
  );
}

/** Collects the features by which one JSON-like value differs from another. */
export class FeatureCollector {
  readonly features: Feature[] = [];
  /** Distinguishes the features of different entities. */
  owner = 0;

  add(family: number, valueHash: number, kind?: 'position' | 'numeric'): void {
    const key = combineHashes(combineHashes(family, this.owner), valueHash);
    this.features.push({ key, family, isPosition: kind === 'position', isNumeric: kind === 'numeric' });
  }

  addDifferences(path: number, previous: unknown, next: unknown, depth = 0): void {
    if (previous === next || depth > MAX_DEPTH) return;
    if (Array.isArray(next)) this.#addListDifferences(path, Array.isArray(previous) ? previous : [], next, depth);
    else if (isPlainObject(next))
      this.#addObjectDifferences(path, isPlainObject(previous) ? previous : {}, next, depth);
    else if (hashScalar(next) !== hashScalar(previous))
      this.add(path, hashScalar(next), typeof next === 'number' ? 'numeric' : undefined);
  }

  #addObjectDifferences(path: number, previous: Row, next: Row, depth: number): void {
    const position = hashPosition(next);
    if (position !== undefined && position !== hashPosition(previous))
      this.add(combineHashes(path, POSITION), position, 'position');
    for (const key in next) {
      if (next[key] === previous[key] || (position !== undefined && (key === 'x' || key === 'y' || key === 'z')))
        continue;
      this.addDifferences(combineHashes(path, hashText(key)), previous[key], next[key], depth + 1);
    }
    for (const key in previous) if (!(key in next)) this.add(combineHashes(path, REMOVED), hashText(key));
  }

  #addListDifferences(path: number, previous: unknown[], next: unknown[], depth: number): void {
    if (quantize(next.length) !== quantize(previous.length))
      this.add(combineHashes(path, LENGTH), quantize(next.length), 'numeric');
    if (Math.max(next.length, previous.length) > MAX_LIST_LENGTH) return;
    if (typeof (next[0] ?? previous[0]) === 'string') {
      // Lists of strings are treated as sets.
      for (const item of next) if (!previous.includes(item)) this.add(combineHashes(path, ADDED), hashScalar(item));
      for (const item of previous) if (!next.includes(item)) this.add(combineHashes(path, REMOVED), hashScalar(item));
      return;
    }
    const { owner } = this;
    for (const [index, item] of next.entries()) {
      this.owner = combineHashes(owner, index);
      this.addDifferences(path, previous[index], item, depth + 1);
    }
    this.owner = owner;
  }
}
