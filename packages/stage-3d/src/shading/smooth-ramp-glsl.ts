/** A `smoothstep` that also allows `from > to`, which GLSL leaves undefined. */
export const SMOOTH_RAMP_GLSL = /* glsl */ `
float smoothRamp(float from, float to, float value) {
  return smoothstep(0.0, 1.0, (value - from) * (1.0 / (to - from)));
}`;
