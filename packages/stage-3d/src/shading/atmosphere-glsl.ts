import { ATMOSPHERE_UNIFORM_GLSL } from './atmosphere-uniform.ts';
import { SMOOTH_RAMP_GLSL } from './smooth-ramp-glsl.ts';

/** Sky, fog and lighting functions, for either shader stage. All materials share them, so that full fog equals the sky colour. */
export const ATMOSPHERE_GLSL: string = /* glsl */ `
${SMOOTH_RAMP_GLSL}
${ATMOSPHERE_UNIFORM_GLSL}

const vec3 BEAM_COLOR = vec3(1.0, 0.93, 0.8);
const vec3 BEAM_SCATTER_COLOR = vec3(0.075, 0.07, 0.055);

vec3 getSkyColor(vec3 ray) {
  float sunAlignment = max(dot(ray, uSunDirection), 0.0);
  sunAlignment *= sunAlignment;
  sunAlignment *= sunAlignment;
  vec3 sky = mix(uHorizonColor, uZenithColor, smoothRamp(0.02, 0.8, ray.y));
  return sky + uSunColor * (1.0 - sky) * sunAlignment * (0.14 + 0.3 * sunAlignment * sunAlignment * sunAlignment);
}

// Optical depth of the spherical fog volumes along the first "range" metres of "ray".
float getVolumeDepth(vec3 ray, float range) {
  float depth = 0.0;
  for (int index = 0; index < int(uFogVolumeCount); index++) {
    vec4 volume = uFogVolume(index);
    vec3 toCenter = vec3(volume.x, 0.0, volume.y) - uEye;
    float projection = dot(toCenter, ray);
    float discriminant = max(volume.z * volume.z - dot(toCenter, toCenter) + projection * projection, 0.0);
    float chord = clamp(projection + sqrt(discriminant), 0.0, range) - clamp(projection - sqrt(discriminant), 0.0, range);
    depth += volume.w * chord * discriminant / (volume.z * volume.z * volume.z);
  }
  return depth;
}

// Fog colour in rgb, and fog opacity in a.
vec4 getFog(vec3 point) {
  float range = distance(point, uEye);
  vec3 ray = (point - uEye) / range;
  float variation = sin(point.x * 0.5 + uTime * 0.23) * sin(point.z * 0.43 - uTime * 0.17);
  float depth = range * uFogDensity * (1.0 + (0.16 + 0.14 * variation) * smoothRamp(1.6, 0.0, point.y));
  float volumeOpacity = 1.0 - exp(-getVolumeDepth(ray, range));
  float amount = max(1.0 - exp(-depth * depth) * (1.0 - volumeOpacity), smoothRamp(uViewDistance * 0.7, uViewDistance, range));
  return vec4(getSkyColor(ray) + volumeOpacity * 0.07, amount);
}

// Wrapped Lambert term. "thin" from 0 to 1 blends it towards two-sided lighting.
float getDiffuse(vec3 surfaceNormal, vec3 toLight, float thin) {
  float cosine = dot(surfaceNormal, toLight);
  return mix(max(cosine * 0.85 + 0.15, 0.0), 0.35 + 0.65 * abs(cosine), thin);
}

// Linear irradiance from the sky, the sun and the lamps.
vec3 getSceneLight(vec3 point, vec3 surfaceNormal, float thin) {
  // The sun has no shadow map; attenuation near the ground approximates the shadows of walls.
  float sunVisibility = 0.16 + 0.84 * smoothRamp(0.7, 2.7, point.y);
  vec3 light = mix(uGroundLight, uSkyLight, mix(surfaceNormal.y * 0.5 + 0.5, 0.65, thin));
  light += uSunLight * sunVisibility * getDiffuse(surfaceNormal, uSunDirection, thin);
  for (int index = 0; index < int(uLampCount); index++) {
    vec3 toLamp = uLampPosition(index).xyz - point;
    float range = length(toLamp) + 0.001;
    float falloff = max(1.0 - range / uLampPosition(index).w, 0.0);
    light += uLampColor(index) * falloff * falloff * falloff * 3.0 * getDiffuse(surfaceNormal, toLamp / range, thin);
  }
  return max(light, 1e-6);
}

float getBeamDiffuse(vec3 surfaceNormal, vec3 toEye, float thin) {
  float diffuse = getDiffuse(surfaceNormal, toEye, thin);
  return diffuse * (0.4 + 0.6 * diffuse);
}

// Linear irradiance on the beam's axis. It peaks a few metres out, so that near surfaces are not overexposed.
vec3 getBeamLight(float diffuse, float range) {
  return BEAM_COLOR * uBeamStrength * (diffuse + 0.22) * min(1.2 + range * range * 0.3, 5.0) / (1.0 + range * range * 0.045);
}

// Components of "fromEye" perpendicular to the beam's axis.
vec2 getBeamOffset(vec3 fromEye) {
  vec3 right = normalize(vec3(uBeamDirection.z + 1e-6, 0.0, -uBeamDirection.x));
  return vec2(dot(fromEye, right), dot(fromEye, cross(uBeamDirection, right)));
}

// Angular falloff: a hotspot, an outer ring and a dim spill. "slope" is getBeamOffset divided by view depth.
float getBeamCone(vec2 slope) {
  float spread = dot(slope, slope);
  return 0.4 * smoothRamp(0.16, 0.04, spread) + 0.49 * smoothRamp(0.35, 0.21, spread) + max(0.12 - 0.06 * spread, 0.0);
}

uniform mat4 uShadowMatrix;

// Homogeneous shadow map coordinates of "point", biased towards the light against self-shadowing.
vec4 getShadowCoordinates(vec3 point) {
  vec3 toLight = uBeamOrigin - point;
  return uShadowMatrix * vec4(point + toLight * 0.006, 1.0);
}
`;

/** Shadow map sampling, for fragment shaders. It requires `ATMOSPHERE_GLSL`. */
export const SHADOW_GLSL = /* glsl */ `
uniform highp sampler2DShadow uShadowMap;

// Fraction of the beam that reaches a point. Shadows fade out at the border of the map and at uShadowRange.
float getBeamVisibility(vec4 coordinates) {
  if (uShadowRange == 0.0 || coordinates.w <= 0.0) return 1.0;
  vec3 center = coordinates.xyz / coordinates.w;
  vec2 fromAxis = abs(center.xy - 0.5);
  float strength = smoothRamp(0.5, 0.42, max(fromAxis.x, fromAxis.y)) * smoothRamp(uShadowRange, uShadowRange * 0.75, coordinates.w);
  vec3 offset = vec3(1.2, 0.4, 0.0) * uShadowTexelSize;
  float visibility =
    textureLod(uShadowMap, center + offset, 0.0) + textureLod(uShadowMap, center - offset, 0.0) +
    textureLod(uShadowMap, center + vec3(-offset.y, offset.xz), 0.0) + textureLod(uShadowMap, center - vec3(-offset.y, offset.xz), 0.0);
  // A tenth of the beam remains, in place of indirect light.
  return mix(1.0, 0.1 + visibility * 0.225, strength);
}
`;
