import { type Look, mixLooks, NIGHT } from '@gloam/stage-3d';

const AFTERNOON: Look = {
  horizon: 0xf0bb78,
  zenith: 0x5b86ad,
  cloud: 0xf3cba2,
  sun: 0xffcb82,
  skyLight: 0xbdb6b4,
  groundLight: 0xa4805a,
  sunStrength: 2.1,
  sunHeight: 0.36,
  sunBearing: -2.5,
  fog: 0.05,
  stars: 0,
};

const SUNSET: Look = {
  horizon: 0xd9743f,
  zenith: 0x3d3566,
  cloud: 0x9c4a58,
  sun: 0xff8a45,
  skyLight: 0x9c8494,
  groundLight: 0x7c5342,
  sunStrength: 1.7,
  sunHeight: 0.17,
  sunBearing: -2.4,
  fog: 0.07,
  stars: 0,
};

const DUSK: Look = {
  horizon: 0x5c4566,
  zenith: 0x151733,
  cloud: 0x44304f,
  sun: 0xb2504e,
  skyLight: 0x6e6a92,
  groundLight: 0x43384c,
  sunStrength: 0.5,
  sunHeight: -0.06,
  sunBearing: -2.3,
  fog: 0.09,
  stars: 0.4,
};

/** The sun has gone and the moon has not come: the one swaps for the other here, below the horizon. */
const MOONRISE: Look = { ...mixLooks(DUSK, NIGHT, 0.5), sun: 0x303048, sunHeight: -0.06, sunBearing: NIGHT.sunBearing };

const STOPS = [AFTERNOON, mixLooks(AFTERNOON, SUNSET, 0.55), SUNSET, DUSK, MOONRISE, NIGHT];

/** The light as `night` runs from 0 to 1. */
export function getDaylight(night: number): Look {
  const position = night * (STOPS.length - 1);
  const index = Math.min(Math.floor(position), STOPS.length - 2);
  return mixLooks(STOPS[index]!, STOPS[index + 1]!, position - index);
}
