import { type Object3D, PlaneGeometry, ShaderMaterial, type Vector3Like } from 'three';
import { toRgb } from '../model/color.ts';
import type { Atmosphere } from '../shading/atmosphere.ts';
import { ATMOSPHERE_GLSL } from '../shading/atmosphere-glsl.ts';
import { SMOOTH_RAMP_GLSL } from '../shading/smooth-ramp-glsl.ts';
import { InstanceBatch } from './instance-batch.ts';

const vertexShader = /* glsl */ `
${ATMOSPHERE_GLSL}
attribute vec4 sphere, spriteColor;
attribute float fogWeight;
varying vec4 vColor;
varying vec2 vCorner, vNoiseUv;
void main() {
  vec4 viewPosition = viewMatrix * vec4(sphere.xyz, 1.0);
  float nearFade = smoothRamp(0.4, 1.6, -viewPosition.z / max(sphere.w, 0.3));
  float fog = getFog(sphere.xyz).a;
  vColor = vec4(spriteColor.rgb, spriteColor.a * nearFade * (1.0 - fogWeight * fog * fog * fog));
  vCorner = position.xy;
  vNoiseUv = position.xy * 0.22 + sphere.y * 0.02 + sphere.w * 0.05 + uTime * 0.01;
  // Offset towards the camera, so that the light's own mesh does not clip its halo.
  viewPosition.xyz -= normalize(viewPosition.xyz) * min(sphere.w * 0.5, 0.4);
  gl_Position = projectionMatrix * (viewPosition + vec4(position.xy * sphere.w * step(0.003, vColor.a), 0.0, 0.0));
}`;

const HALO_GLSL = /* glsl */ `
${SMOOTH_RAMP_GLSL}
varying vec4 vColor;
varying vec2 vCorner;
void main() {
  float falloff = max(1.0 - length(vCorner), 0.0);
  float core = smoothRamp(0.8, 0.95, falloff) * 0.5;
  gl_FragColor = vec4((vColor.rgb * (falloff * falloff * falloff + core) + core * 0.4) * vColor.a, 0.0);
}`;

const SMOKE_GLSL = /* glsl */ `
${SMOOTH_RAMP_GLSL}
uniform sampler2D uNoise;
varying vec4 vColor;
varying vec2 vCorner, vNoiseUv;
void main() {
  float density = smoothRamp(0.0, 0.8, 1.0 - length(vCorner)) * smoothRamp(0.2, 0.7, texture2D(uNoise, vNoiseUv).r);
  gl_FragColor = vec4(vColor.rgb, 1.0) * (density * vColor.a);
}`;

function createBatch({ uniforms }: Atmosphere, fragmentShader: string, renderOrder: number): InstanceBatch {
  const blendState = { transparent: true, premultipliedAlpha: true, depthWrite: false };
  const material = new ShaderMaterial({ vertexShader, fragmentShader, uniforms, ...blendState });
  const batch = new InstanceBatch(new PlaneGeometry(2, 2), material, { sphere: 4, spriteColor: 4, fogWeight: 1 });
  batch.renderOrder = renderOrder;
  return batch;
}

/** Immediate-mode halo and smoke sprites, in one draw call each. A sprite is drawn for one frame. */
export class EffectSprites {
  readonly #haloBatch: InstanceBatch;
  readonly #smokeBatch: InstanceBatch;
  /** Reused by every call, to avoid an allocation for each sprite. */
  readonly #attributes = new Array<number>(9).fill(0);

  constructor(parent: Object3D, atmosphere: Atmosphere) {
    this.#smokeBatch = createBatch(atmosphere, SMOKE_GLSL, 200);
    this.#haloBatch = createBatch(atmosphere, HALO_GLSL, 201);
    parent.add(this.#smokeBatch, this.#haloBatch);
  }

  /** Draws an additive halo of `radius` metres. `fogWeight` from 0 to 1 scales its attenuation by fog. */
  glow(at: Vector3Like, radius: number, color: number, strength = 1, fogWeight = 1): void {
    this.#pushSprite(this.#haloBatch, at, radius, color, strength, fogWeight);
  }

  /** Draws an alpha-blended smoke sprite of `radius` metres. `fogWeight` from 0 to 1 scales its attenuation by fog. */
  puff(at: Vector3Like, radius: number, color: number, opacity = 1, fogWeight = 1): void {
    this.#pushSprite(this.#smokeBatch, at, radius, color, opacity, fogWeight);
  }

  #pushSprite(
    batch: InstanceBatch,
    at: Vector3Like,
    radius: number,
    color: number,
    alpha: number,
    fogWeight: number,
  ): void {
    const attributes = this.#attributes;
    attributes[0] = at.x;
    attributes[1] = at.y;
    attributes[2] = at.z;
    attributes[3] = radius;
    const rgb = toRgb(color);
    attributes[4] = rgb[0];
    attributes[5] = rgb[1];
    attributes[6] = rgb[2];
    attributes[7] = alpha;
    attributes[8] = fogWeight;
    batch.push(attributes);
  }

  /** Submits this frame's sprites. `Stage3d.render` calls it. */
  commit(): void {
    this.#smokeBatch.commit();
    this.#haloBatch.commit();
  }
}
