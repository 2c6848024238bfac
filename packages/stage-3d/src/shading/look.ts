import { mixColor } from '../model/color.ts';

/** Sky, fog and ambient lighting parameters. */
export interface Look {
  /** Sky colour at the horizon, and fog colour. */
  horizon: number;
  /** Sky colour overhead. */
  zenith: number;
  /** Cloud and dust colour. */
  cloud: number;
  /** Colour of the sun or moon, and of its directional light. */
  sun: number;
  /** Ambient light colour from above. */
  skyLight: number;
  /** Ambient light colour from below. */
  groundLight: number;
  /** Intensity of the directional light. */
  sunStrength: number;
  /** Elevation of the sun, in radians. */
  sunHeight: number;
  /** Azimuth of the sun, in radians from south towards east. */
  sunBearing: number;
  /** Fog density per metre. Fog is 98% opaque at 2 / `fog` metres. */
  fog: number;
  /** Brightness of the stars, from 0 to 1. */
  stars: number;
}

/** The default look: a moonlit, foggy night. */
export const NIGHT: Look = {
  horizon: 0x17222f,
  zenith: 0x070b16,
  cloud: 0x2c3a4e,
  sun: 0x8fa9c9,
  skyLight: 0x586f92,
  groundLight: 0x2c3548,
  sunStrength: 0.5,
  sunHeight: 0.62,
  sunBearing: 2.6,
  fog: 0.105,
  stars: 1,
};

const COLOR_KEYS: ReadonlySet<string> = new Set(['horizon', 'zenith', 'cloud', 'sun', 'skyLight', 'groundLight']);

/** Interpolates every field between `from` and `to`, with `amount` from 0 to 1. */
export function mixLooks(from: Look, to: Look, amount: number): Look {
  const mixed = { ...from };
  for (const key of Object.keys(from) as (keyof Look)[])
    mixed[key] = COLOR_KEYS.has(key)
      ? mixColor(from[key], to[key], amount)
      : from[key] + (to[key] - from[key]) * amount;
  return mixed;
}
