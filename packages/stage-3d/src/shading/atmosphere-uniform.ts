import { Vector3 } from 'three';

export const MAX_LAMP_COUNT = 8;
export const MAX_FOG_VOLUME_COUNT = 3;

const SCALAR_NAMES = [
  'uTime',
  'uStars',
  'uFogDensity',
  'uViewDistance',
  'uFogVolumeCount',
  'uLampCount',
  'uBeamStrength',
  'uWind',
  'uUnrest',
  'uShadowTexelSize',
  'uShadowRange',
] as const;
const VECTOR_NAMES = [
  'uHorizonColor',
  'uZenithColor',
  'uCloudColor',
  'uSunColor',
  'uSunLight',
  'uSunDirection',
  'uSkyLight',
  'uGroundLight',
  'uBeamDirection',
  'uBeamOrigin',
  'uEye',
] as const;

/** The first `vec4` index of each array. Each earlier element holds one vector in `xyz` and one scalar in `w`. */
export const FOG_VOLUME_INDEX: number = Math.max(SCALAR_NAMES.length, VECTOR_NAMES.length);
export const LAMP_POSITION_INDEX: number = FOG_VOLUME_INDEX + MAX_FOG_VOLUME_COUNT;
export const LAMP_COLOR_INDEX: number = LAMP_POSITION_INDEX + MAX_LAMP_COUNT;
export const ATMOSPHERE_LENGTH: number = LAMP_COLOR_INDEX + MAX_LAMP_COUNT;

/** Declares the atmosphere as one packed array with named fields, because three.js uploads each uniform once per material. */
export const ATMOSPHERE_UNIFORM_GLSL: string = /* glsl */ `
uniform vec4 uAtmosphere[${ATMOSPHERE_LENGTH}];
${VECTOR_NAMES.map((name, index) => `#define ${name} uAtmosphere[${index}].xyz`).join('\n')}
${SCALAR_NAMES.map((name, index) => `#define ${name} uAtmosphere[${index}].w`).join('\n')}
#define uFogVolume(index) uAtmosphere[${FOG_VOLUME_INDEX} + index]
#define uLampPosition(index) uAtmosphere[${LAMP_POSITION_INDEX} + index]
#define uLampColor(index) uAtmosphere[${LAMP_COLOR_INDEX} + index].rgb`;

/** The named fields of `uAtmosphere`. */
export type AtmosphereFields = Record<(typeof SCALAR_NAMES)[number], number> &
  Record<(typeof VECTOR_NAMES)[number], Vector3>;

export function createAtmosphereFields(): AtmosphereFields {
  return Object.fromEntries([
    ...SCALAR_NAMES.map((name) => [name, 0]),
    ...VECTOR_NAMES.map((name) => [name, new Vector3()]),
  ]);
}

/** Copies `fields` to their offsets in `target`. */
export function packAtmosphereFields(fields: AtmosphereFields, target: Float32Array): void {
  for (const [index, name] of VECTOR_NAMES.entries()) fields[name].toArray(target, index * 4);
  for (const [index, name] of SCALAR_NAMES.entries()) target[index * 4 + 3] = fields[name];
}
