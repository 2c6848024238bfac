import { ATMOSPHERE_GLSL, SHADOW_GLSL } from './atmosphere-glsl.ts';

const COMMON_GLSL = /* glsl */ `
${ATMOSPHERE_GLSL}
uniform vec3 tint;
#ifdef TILED
// World position in units of one repeat, and world normal.
varying vec3 vTilePosition, vTileNormal;
#elif defined(MAPPED)
varying vec2 vUv;
#endif
#ifndef DEPTH_ONLY
// Without centroid sampling, MSAA extrapolates these past the edges of thin triangles, which causes bright pixels.
// The colour outside the beam, the increase on the beam's axis, and the fog's additive term.
centroid varying vec3 vBaseColor, vBeamColor, vFogColor;
// The linear and quadratic tone-mapping coefficients, attenuated by fog, and the weight of the beam's scattering.
centroid varying vec3 vWeights;
varying vec2 vBeamOffset;
varying vec4 vShadowCoordinates;
#endif
#ifdef GHOSTLY
// The rim factor, and the world height.
varying vec2 vGhost;
#endif
#ifdef GRAINY
varying vec3 vGrainPosition;
// Positive in x or y when that is the normal's dominant axis.
varying vec2 vGrainAxes;
centroid varying float vGrainStrength;
#endif
`;

/** Computes lighting and fog per vertex. Only the beam's cone and shadow are computed per fragment. */
export const SURFACE_VERTEX_GLSL: string = /* glsl */ `
${COMMON_GLSL}
#include <skinning_pars_vertex>
attribute vec3 baseColor;
// The x and z of the plant's root, and a seed that is 0 for other parts.
attribute vec3 plantRoot;
// A part's glow, grain, sway and thin.
attribute vec4 shading;
uniform vec2 tileScale;
uniform float haze, looming;

#ifdef INSTANCED
// x, z, yaw and rise progress.
attribute vec4 instancePose;
attribute vec3 instanceTint;

vec2 rotateVector(vec2 point, float angle) {
  return vec2(point.x * cos(angle) + point.y * sin(angle), point.y * cos(angle) - point.x * sin(angle));
}

// Applies the instance's transform and tint. Returns how far the vertex is lowered by the rise animation, in metres.
float applyInstance(inout vec3 point, inout vec3 pointNormal, inout vec3 color) {
  float progress = instancePose.w;
  if (plantRoot.z > 0.0) {
    float seed = plantRoot.z * 41.0 + mod(instancePose.x * 1.3 + instancePose.y * 7.7, 19.0);
    vec4 random = fract(sin(vec4(1.0, 2.3, 3.7, 5.1) * seed) * 437.5);
    progress = smoothRamp(0.0, 0.6, progress - random.w * 0.4);
    float wobble = 4.0 * progress * (1.0 - progress);
    float yaw = random.x * 6.283 + (1.0 - progress) * 4.0;
    point.xz = rotateVector(point.xz - plantRoot.xy, yaw);
    pointNormal.xz = rotateVector(pointNormal.xz, yaw);
    point.y *= 0.84 + 0.3 * random.y;
    point.xz += plantRoot.xy + (random.zw - 0.5) * point.y * (0.08 + 0.04 * point.y);
    point.xz += wobble * 0.3 * sin(point.y * 2.2 + uTime * 7.0 + random.xy * 6.283);
    color *= mix(vec3(0.8, 0.98, 0.8), vec3(1.2, 1.03, 0.88), random.z) * (0.82 + 0.3 * random.w);
  } else progress *= progress;
  point.xz = rotateVector(point.xz, instancePose.z) + instancePose.xy;
  pointNormal.xz = rotateVector(pointNormal.xz, instancePose.z);
  color *= instanceTint;
  return (1.0 - progress) * 3.8;
}
#endif

vec3 applyWind(vec3 point) {
  float gust = sin(uTime * 1.1 + point.x * 0.35 + point.z * 0.22) + 0.4 * sin(uTime * 2.3 + point.z * 0.9 + plantRoot.z * 9.0);
  float turbulence = sin(uTime * (4.0 + plantRoot.z * 2.0) + dot(point, vec3(5.0, 3.0, 4.0)));
  vec3 offset = (vec3(0.8, 0.0, 0.5) * gust + vec3(0.15, 0.25, -0.15) * turbulence) * uWind;
  vec2 toEye = uEye.xz - point.xz;
  float range = length(toEye) + 0.001;
  float leanAmplitude = 3.4 + 1.6 * sin(uTime * 1.4 + plantRoot.z * 2.0);
  offset.xz += toEye / range * uUnrest * leanAmplitude * smoothRamp(0.5, 1.6, range);
  point += offset * shading.z;
  // Plants are displaced away from the camera, so that no leaf covers the viewport.
  if (plantRoot.z > 0.0) point.xz -= toEye / range * 0.45 * smoothRamp(0.9, 0.0, range);
  return point;
}

void main() {
  vec3 transformed = position;
  vec3 objectNormal = normal;
  vec3 color = baseColor * tint;
  #include <skinbase_vertex>
  #include <skinnormal_vertex>
  #include <skinning_vertex>
  float sinkDepth = 0.0;
  #ifdef INSTANCED
  sinkDepth = applyInstance(transformed, objectNormal, color);
  #endif
  vec3 restPoint = (modelMatrix * vec4(transformed, 1.0)).xyz;
  vec3 point = applyWind(restPoint - vec3(0.0, sinkDepth, 0.0));
  vec3 worldNormal = normalize(mat3(modelMatrix) * objectNormal + 1e-5);
  gl_Position = projectionMatrix * (viewMatrix * vec4(point, 1.0));

  #ifdef TILED
  vTilePosition = restPoint * tileScale.x;
  vTileNormal = worldNormal;
  #elif defined(MAPPED)
  vUv = uv;
  #endif

  #ifndef DEPTH_ONLY
  vec3 fromEye = point - uEye;
  float range = length(fromEye);
  vec3 toEye = -fromEye / range;
  vec3 light = getSceneLight(point, worldNormal, shading.w);
  #ifdef GRAINY
  vGrainPosition = position * vec3(0.8, 0.45, 0.8);
  // The bias breaks the tie for a normal that is exactly between two axes.
  vGrainAxes = abs(normal.xy) - max(abs(normal.yz), abs(normal.zz)) - 0.013;
  vGrainStrength = shading.y;
  // Approximates ambient occlusion near the ground.
  light *= 0.45 + 0.55 * max(smoothRamp(0.0, 0.7, point.y), worldNormal.y);
  #endif
  float beamDiffuse = getBeamDiffuse(worldNormal, toEye, shading.w);
  #ifdef GHOSTLY
  float glow = 1.0;
  vGhost = vec2(1.0 - beamDiffuse, point.y);
  #else
  float glow = clamp(shading.x, 0.0, 1.0);
  #endif
  // The square root converts linear light to display space.
  vBaseColor = color * mix(sqrt(light), vec3(1.0), glow);
  vBeamColor = color * mix(sqrt(light + getBeamLight(beamDiffuse, range)), vec3(1.0), glow) - vBaseColor;

  vec4 fog = haze > 0.0 ? vec4(getSkyColor(-toEye), haze + (1.0 - haze) * smoothRamp(0.16, 0.02, -toEye.y)) : getFog(point);
  fog.a *= 1.0 - shading.x * (haze > 0.0 ? 0.8 : 0.5 * smoothRamp(uViewDistance, uViewDistance * 0.7, range));
  fog.a = clamp(fog.a, 0.0, 1.0);
  // "looming" reduces the fog's additive term, which leaves a dark silhouette.
  vFogColor = fog.rgb * fog.a * (1.0 - looming * smoothRamp(uViewDistance, uViewDistance * 0.6, range));
  vWeights = vec3(mix(vec2(1.04, 0.235), vec2(1.0, 0.0), glow) * (1.0 - fog.a), fog.a * uBeamStrength);
  vBeamOffset = getBeamOffset(fromEye);
  vShadowCoordinates = getShadowCoordinates(point);
  #endif
}
`;

export const SURFACE_FRAGMENT_GLSL: string = /* glsl */ `
${COMMON_GLSL}
uniform sampler2D map, uNoise;
uniform vec2 tileScale;
uniform float opacity;

#ifdef TILED
// Projects the map along the normal's dominant axis. It is upright on walls, and unmirrored from the viewer's side.
vec4 sampleTiledMap() {
  // The bias breaks the tie for a normal that is exactly between two axes.
  vec3 weights = abs(vTileNormal) + vec3(0.0, 0.02, 0.01);
  vec3 sides = sign(uEye * tileScale.x - vTilePosition);
  mat3x2 projection = weights.y > max(weights.x, weights.z) ? mat3x2(1.0, 0.0, 0.0, 0.0, 0.0, -tileScale.y)
    : weights.x > weights.z ? mat3x2(0.0, 0.0, 0.0, tileScale.y, -sides.x, 0.0)
    : mat3x2(sides.z, 0.0, 0.0, tileScale.y, 0.0, 0.0);
  // Explicit gradients avoid a mipmap seam where the projection changes.
  return textureGrad(map, projection * vTilePosition, projection * dFdx(vTilePosition), projection * dFdy(vTilePosition));
}
#endif

#ifndef DEPTH_ONLY
${SHADOW_GLSL}

vec3 shadeFragment(vec3 albedo) {
  float cone = getBeamCone(vBeamOffset * gl_FragCoord.w);
  vec3 lit = min(albedo * (vBaseColor + vBeamColor * cone * getBeamVisibility(vShadowCoordinates)), 2.2);
  return lit * (vWeights.x - vWeights.y * lit) + vFogColor + BEAM_SCATTER_COLOR * (vWeights.z * cone * cone);
}
#endif

void main() {
  vec4 texel = vec4(1.0);
  float grain = 0.0;
  #ifdef TILED
  texel = sampleTiledMap();
  #elif defined(MAPPED)
  texel = texture2D(map, vUv);
  #elif defined(GRAINY)
  vec2 grainUv = vGrainAxes.x > 0.0 ? vGrainPosition.zy : vGrainAxes.y > 0.0 ? vGrainPosition.xz : vGrainPosition.xy;
  grain = (texture2D(uNoise, grainUv).g - 0.55) * vGrainStrength;
  // Unequal weights tint the dark grain brown.
  texel.rgb += grain * vec3(1.9, 2.1, 2.3);
  #endif
  #ifdef SRGB_MAP
  // The sampler decodes an sRGB texture, but this shader works in display space.
  texel = sRGBTransferOETF(texel);
  #endif
  #ifdef CUTOUT
  if (texel.a < 0.5) discard;
  texel.a = 1.0;
  #endif
  #ifdef DEPTH_ONLY
  vec3 color = vec3(0.0);
  #elif defined(SMOOTH)
  vec3 color = shadeFragment(vec3(1.0));
  #elif defined(GHOSTLY)
  float rim = clamp(vGhost.x, 0.0, 1.0);
  float luminance = smoothRamp(0.04, 0.3, texel.g * vBaseColor.g);
  texel.a = (2.0 - luminance * 1.3 + rim) * smoothRamp(0.0, 1.1, vGhost.y);
  vec3 color = shadeFragment(vec3(0.0)) + tint * luminance * (0.5 + rim * 0.8 + grain) * vWeights.x;
  #else
  vec3 color = shadeFragment(texel.rgb);
  #endif
  #ifndef OPAQUE
  texel.a *= opacity;
  #endif
  gl_FragColor = vec4(color, texel.a);
}
`;
