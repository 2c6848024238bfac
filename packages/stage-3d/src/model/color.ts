/** Splits a colour such as `0xffaa00` into sRGB channels from 0 to 1. */
export function toRgb(color: number): [number, number, number] {
  return [((color >> 16) & 255) / 255, ((color >> 8) & 255) / 255, (color & 255) / 255];
}

/** Interpolates each channel between `from` and `to`. `amount` is clamped to the range 0 to 1. */
export function mixColor(from: number, to: number, amount: number): number {
  const fraction = Math.min(1, Math.max(0, amount));
  let result = 0;
  for (let shift = 0; shift <= 16; shift += 8) {
    const start = (from >> shift) & 255;
    result |= Math.round(start + (((to >> shift) & 255) - start) * fraction) << shift;
  }
  return result;
}
