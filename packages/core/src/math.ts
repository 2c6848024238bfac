// The trigonometric functions of Math may differ in the last digit between JavaScript engines, so a replay could
// diverge. These use only operations that IEEE 754 specifies exactly, and are accurate to about 1e-14.
import { throwArgumentError } from './errors.ts';

const { PI } = Math;

/** The sine of an angle in radians, the same on every engine. */
export function sin(angle: number): number {
  const wrapped = angle - 2 * PI * Math.round(angle / (2 * PI));
  const reduced = wrapped > PI / 2 ? PI - wrapped : wrapped < -PI / 2 ? -PI - wrapped : wrapped;
  const square = reduced * reduced;
  let series = 1;
  for (let power = 19; power > 1; power -= 2) series = 1 - (series * square) / (power * (power - 1));
  return reduced * series;
}

/** The cosine of an angle in radians, the same on every engine. */
export function cos(angle: number): number {
  return sin(angle + PI / 2);
}

function atanOfFraction(fraction: number): number {
  // Halving the angle twice makes the series converge in ten terms.
  const half = fraction / (1 + Math.sqrt(1 + fraction * fraction));
  const quarter = half / (1 + Math.sqrt(1 + half * half));
  let series = 0;
  for (let power = 19; power > 0; power -= 2) series = 1 / power - series * quarter * quarter;
  return 4 * quarter * series;
}

/** The angle of the point (x, y), from -π to π, the same on every engine. */
export function atan2(y: number, x: number): number {
  if (x === 0 && y === 0) return 0;
  const absoluteX = Math.abs(x);
  const absoluteY = Math.abs(y);
  const acute =
    absoluteY > absoluteX ? PI / 2 - atanOfFraction(absoluteX / absoluteY) : atanOfFraction(absoluteY / absoluteX);
  const upper = x < 0 ? PI - acute : acute;
  return y < 0 ? -upper : upper;
}

/** Limits `value` to the range from `min` to `max`. */
export function clamp(value: number, min: number, max: number): number {
  if (!(min <= max)) throwArgumentError('clamp', 'min <= max', { min, max });
  return Math.min(max, Math.max(min, value));
}
