import { Mesh, PlaneGeometry, ShaderMaterial } from 'three';
import type { Atmosphere } from '../shading/atmosphere.ts';
import { ATMOSPHERE_GLSL } from '../shading/atmosphere-glsl.ts';

const COMMON_GLSL = /* glsl */ `
${ATMOSPHERE_GLSL}
varying vec3 vRay, vSkyColor;
varying vec2 vBeamOffset;
// The visibility of clouds and stars, the visibility of the sun, and the sunlight on clouds.
varying vec3 vFactors;`;

const vertexShader = /* glsl */ `
${COMMON_GLSL}
void main() {
  vec2 slope = (position.xy + projectionMatrix[2].xy) / vec2(projectionMatrix[0].x, projectionMatrix[1].y);
  vRay = vec3(slope, -1.0) * mat3(viewMatrix);
  vBeamOffset = getBeamOffset(vRay);
  vec3 ray = normalize(vRay);
  float transmittance = exp(-getVolumeDepth(ray, uViewDistance));
  vSkyColor = getSkyColor(ray) + (1.0 - transmittance) * 0.07;
  vFactors = vec3(smoothRamp(0.04, 0.3, ray.y) * transmittance, transmittance, smoothRamp(0.6, 1.0, dot(ray, uSunDirection)));
  gl_Position = vec4(position.xy, 1.0, 1.0);
}`;

const fragmentShader = /* glsl */ `
${COMMON_GLSL}
uniform sampler2D uNoise;
void main() {
  vec3 ray = normalize(vRay);
  float visibility = vFactors.x;
  // The red channel gives the clouds' shapes, and the green channel the detail of their edges.
  vec2 cloudNoise = texture2D(uNoise, ray.xz * vec2(0.22, 0.4) / (abs(ray.y) + 0.25) + uTime * 0.003).rg;
  float cloudCover = smoothRamp(0.48, 0.72, mix(cloudNoise.r, cloudNoise.g, 0.22));
  vec3 starCell = floor(ray * 170.0);
  vec3 mixed = fract(starCell * vec3(0.1031, 0.1237, 0.1379));
  float starHash = fract((mixed.x + mixed.z + 7.3) * (mixed.y * 57.0 + 13.1) * (mixed.z + 3.7));
  vec3 cellOffset = ray * 170.0 - starCell - 0.5;
  float star = max(starHash * 80.0 - 79.0, 0.0) * max(1.0 - dot(cellOffset, cellOffset) * 5.5, 0.0);
  float sunAlignment = dot(ray, uSunDirection);
  float disc = clamp((sunAlignment - 0.9984) * 3300.0, 0.0, 1.0) * (1.0 - uStars * cloudNoise.g * 0.7);
  float halo = smoothRamp(0.97, 1.0, sunAlignment);
  vec3 sky = vSkyColor + (star * uStars + uSunColor * (halo * halo * 0.16)) * visibility;
  sky = mix(sky, uSunColor + 0.3, disc * clamp(ray.y * 10.0, 0.0, 1.0) * vFactors.y);
  sky = mix(sky, uCloudColor + uSunColor * (vFactors.z * (0.5 - 0.36 * cloudCover)), cloudCover * visibility * 0.8);
  float cone = getBeamCone(vBeamOffset);
  gl_FragColor = vec4(sky + BEAM_SCATTER_COLOR * (uBeamStrength * cone * cone * (1.0 - visibility * 0.6)), 1.0);
}`;

/** Creates a full-screen quad at the far plane that draws the sky. */
export function createSky({ uniforms }: Atmosphere): Mesh {
  const material = new ShaderMaterial({ vertexShader, fragmentShader, uniforms, depthWrite: false });
  const sky = new Mesh(new PlaneGeometry(2, 2, 8, 14), material);
  sky.frustumCulled = false;
  // Drawn after all opaque objects, so that the depth test rejects its occluded fragments.
  sky.renderOrder = 100;
  return sky;
}
