import { cellOf, type Point } from '../grid/geometry.ts';

/** Encodes `path` as one of `n`, `e`, `s` and `w` per step. Non-adjacent cells are joined along x, then y. */
export function toTrail(path: readonly Point[]): string {
  let trail = '';
  for (let step = 1; step < path.length; step++) {
    const [from, to] = [cellOf(path[step - 1]!), cellOf(path[step]!)];
    trail += (to.x > from.x ? 'e' : 'w').repeat(Math.abs(to.x - from.x));
    trail += (to.y > from.y ? 's' : 'n').repeat(Math.abs(to.y - from.y));
  }
  return trail;
}

/** Returns the end point of `trail` from the given start, ignoring walls. Other characters are ignored. */
export function followTrail({ x, y }: Point, trail: string): Point {
  const end = { x, y };
  for (const step of trail) {
    end.x += Number(step === 'e') - Number(step === 'w');
    end.y += Number(step === 's') - Number(step === 'n');
  }
  return end;
}
