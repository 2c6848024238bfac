import { AdditiveBlending, type Material, ShaderMaterial } from 'three';
import type { Atmosphere } from './atmosphere.ts';
import { ATMOSPHERE_GLSL, SHADOW_GLSL } from './atmosphere-glsl.ts';
import { cacheProgram } from './program-cache.ts';

const VERTEX_ANCHOR = '#include <fog_vertex>';
const FRAGMENT_ANCHOR = '#include <opaque_fragment>';

/** Replaces `outgoingLight`, which holds the emissive term and the contribution of any three.js lights, with a display colour. */
const SHADING_GLSL = /* glsl */ `
{
  vec3 fromEye = vViewSpacePosition * mat3(viewMatrix);
  vec3 point = uEye + fromEye;
  float range = length(fromEye);
  float cone = getBeamCone(getBeamOffset(fromEye) / -vViewSpacePosition.z);
  vec3 displayColor = sRGBTransferOETF(vec4(outgoingLight, 1.0)).rgb;
  float glow = 0.0;
  #ifdef ATMOSPHERE_LIT
  glow = min(max3(displayColor), 1.0);
  vec3 worldNormal = normal * mat3(viewMatrix);
  vec3 toEye = -fromEye / range;
  vec3 albedo = sRGBTransferOETF(diffuseColor).rgb;
  vec3 light = getSceneLight(point, worldNormal, 0.0);
  #ifdef USE_AOMAP
  light *= ambientOcclusion;
  #endif
  vec3 beam = sqrt(light + getBeamLight(getBeamDiffuse(worldNormal, toEye, 0.0), range)) - sqrt(light);
  beam *= cone * getBeamVisibility(getShadowCoordinates(point));
  vec3 lit = albedo * (sqrt(light) + beam);
  #ifdef STANDARD
  // A Blinn-Phong highlight. The flashlight is at the camera, so the half vector is the view vector.
  float gloss = 1.0 - roughnessFactor;
  float highlight = pow(max(dot(worldNormal, toEye), 1e-4), exp2(2.0 + gloss * 7.0)) * gloss * gloss;
  lit += beam * highlight * mix(vec3(0.4), albedo, metalnessFactor);
  #endif
  lit = min(lit, 2.2);
  lit *= 1.04 - 0.235 * lit;
  displayColor = sqrt(lit * lit + displayColor * displayColor);
  #endif
  #ifdef ATMOSPHERE_FOG
  vec4 fog = getFog(point);
  fog.a *= 1.0 - glow * 0.5 * smoothRamp(uViewDistance, uViewDistance * 0.7, range);
  displayColor *= 1.0 - fog.a;
  #ifndef ATMOSPHERE_ADDITIVE
  displayColor += fog.a * (fog.rgb + BEAM_SCATTER_COLOR * uBeamStrength * cone * cone);
  #endif
  #endif
  outgoingLight = displayColor;
}
`;

const patchedMaterials = new WeakSet<Material>();

/** Patches a built-in three.js material, once, to use the lights, shadows and fog of `atmosphere`. */
export function patchBuiltInMaterial(material: Material, atmosphere: Atmosphere): void {
  if (material instanceof ShaderMaterial || patchedMaterials.has(material)) return;
  patchedMaterials.add(material);
  const flags = {
    ATMOSPHERE_LIT: 'emissive' in material,
    ATMOSPHERE_FOG: 'fog' in material && material.fog === true,
    ATMOSPHERE_ADDITIVE: material.blending === AdditiveBlending,
  };
  const defines = Object.entries(flags)
    .map(([name, isSet]) => (isSet ? `#define ${name}\n` : ''))
    .join('');
  const header = `${defines}varying vec3 vViewSpacePosition;\n`;
  const cacheKey = material.customProgramCacheKey() + header;
  const { onBeforeCompile } = material;
  material.customProgramCacheKey = (): string => cacheKey;
  material.onBeforeCompile = (shader, renderer): void => {
    onBeforeCompile.call(material, shader, renderer);
    cacheProgram(material, shader, renderer);
    if (!shader.vertexShader.includes(VERTEX_ANCHOR) || !shader.fragmentShader.includes(FRAGMENT_ANCHOR)) return;
    Object.assign(shader.uniforms, atmosphere.uniforms);
    shader.vertexShader =
      header + shader.vertexShader.replace(VERTEX_ANCHOR, '$&\nvViewSpacePosition = mvPosition.xyz;');
    shader.fragmentShader =
      header + ATMOSPHERE_GLSL + SHADOW_GLSL + shader.fragmentShader.replace(FRAGMENT_ANCHOR, `${SHADING_GLSL}$&`);
  };
  material.needsUpdate = true;
}
