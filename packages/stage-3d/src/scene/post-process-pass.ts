import {
  type Camera,
  Mesh,
  type Object3D,
  PlaneGeometry,
  ShaderMaterial,
  Vector3,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { toRgb } from '../model/color.ts';
import type { Atmosphere } from '../shading/atmosphere.ts';
import { SMOOTH_RAMP_GLSL } from '../shading/smooth-ramp-glsl.ts';

/** Full-screen effects. Each amount is from 0 (off) to 1, except `brightness`. */
export interface PostProcessEffects {
  /** Exposure multiplier; 1 is neutral. */
  brightness: number;
  /** Darkening of the corners. */
  vignette: number;
  /** Film grain. */
  grain: number;
  /** Animated barrel and wave distortion. Disabled by reduced motion. */
  warp: number;
  /** Chromatic aberration. */
  split: number;
  /** Desaturation of every hue except red. */
  drain: number;
  /** Red monochrome tint. */
  stain: number;
  /** Horizontal displacement of random strips. Disabled by reduced motion and by reduced flashes. */
  tear: number;
  /** Dark veins that extend inwards from the edges. */
  veins: number;
  /** Fade to `washColor`. */
  wash: number;
  washColor: number;
}

const DEFAULT_AMOUNTS = {
  vignette: 0.45,
  grain: 0.15,
  warp: 0,
  split: 0,
  drain: 0,
  stain: 0,
  tear: 0,
  veins: 0,
  wash: 0,
};
const AMOUNT_NAMES = ['brightness', ...Object.keys(DEFAULT_AMOUNTS)] as (keyof PostProcessEffects)[];

const vertexShader = /* glsl */ `
varying vec2 vUv;
void main() {
  vUv = uv;
  gl_Position = vec4(position.xy, 0.0, 1.0);
}`;

const fragmentShader = /* glsl */ `
${SMOOTH_RAMP_GLSL}
uniform sampler2D sceneTexture, uNoise;
uniform float time, ${AMOUNT_NAMES.join(', ')};
uniform vec3 washColor;
varying vec2 vUv;

float hashVector(vec2 seed) {
  vec2 mixed = fract(seed * vec2(0.1031, 0.1237));
  return fract((mixed.x + mixed.y + 7.3) * (mixed.x * 57.0 + 13.1) * (mixed.y + 3.7));
}

void main() {
  vec2 fromCenter = vUv - 0.5;
  float edge = dot(fromCenter, fromCenter) * 2.0;
  vec2 pulse = sin(time * vec2(1.3, 2.0));
  vec2 uv = vUv;
  #if LEVEL >= 2
  uv -= fromCenter * warp * (0.04 + edge * (0.12 + 0.08 * pulse.x));
  uv += warp * 0.014 * sin(vUv.yx * vec2(9.0, 7.0) + time * vec2(1.1, 0.8));
  float stripHash = hashVector(floor(vec2(vUv.y * 38.0, time * 9.0)));
  uv.x += step(1.0 - tear * 0.45, stripHash) * (fract(stripHash * 57.0) - 0.5) * 0.14 * tear;
  #endif
  vec3 color = texture2D(sceneTexture, uv).rgb;
  #if LEVEL >= 1
  vec2 channelOffset = fromCenter * (split * 0.022) + vec2(split * split * 0.012 * sin(time * 0.7), 0.0);
  color = mix(color, texture2D(sceneTexture, uv + channelOffset).rgb, vec3(0.9, 0.3, 0.1));
  #endif
  #if LEVEL >= 3
  // Contours of noise that is sampled in polar coordinates form branching radial lines.
  vec2 polarUv = normalize(fromCenter + 1e-5) * (0.3 + edge * 0.1) + fromCenter * 0.012 * pulse.y;
  float veinDistance = abs(textureLod(uNoise, polarUv + 0.05 * textureLod(uNoise, vUv, 0.0).r, 0.0).r - 0.5);
  float veinWidth = max(edge + veins * 0.55 - 0.66, 0.0) * 0.075;
  vec3 veinColor = vec3(0.2, 0.0, 0.015) * smoothRamp(veinWidth + 1e-4, 0.0, veinDistance);
  color = mix(color, veinColor, smoothRamp(veinWidth + 1e-4, veinWidth * 0.6, veinDistance) * min(veins * 3.0, 0.9));
  #endif
  #if LEVEL >= 1
  float luminance = dot(color, vec3(0.3, 0.55, 0.15));
  color = mix(color, luminance * vec3(1.04, 1.0, 0.94), drain * smoothRamp(0.3, 0.1, color.r - color.g));
  color = mix(color, luminance * vec3(1.9, 0.4, 0.3) + luminance * luminance * 0.9, stain);
  #endif
  color = color * brightness / (1.0 + color * (brightness - 1.0));
  color *= 1.0 - vignette * smoothRamp(0.1, 1.0, edge);
  color = mix(color, washColor, wash);
  gl_FragColor = vec4(color + (hashVector(gl_FragCoord.xy + fract(time) * 917.0) - 0.5) * (0.008 + grain * 0.12), 1.0);
}`;

/** Renders a scene to an off-screen target, then to the canvas through the effects shader. */
export class PostProcessPass {
  readonly effects: PostProcessEffects = { brightness: 1, washColor: 0, ...DEFAULT_AMOUNTS };
  reducedMotion = false;
  readonly #atmosphere: Atmosphere;
  readonly #target = new WebGLRenderTarget(1, 1, { resolveDepthBuffer: false });
  readonly #uniforms: Record<string, { value: unknown }>;
  readonly #washColor = new Vector3();
  /** Cumulative shader variants: none, colour effects, distortion, veins. Each frame uses the cheapest that suffices. */
  readonly #variants: Mesh[];
  /** Variants to draw once before the next frame, because drivers defer compilation until the first draw. */
  #warmUpQueue: Mesh[] | undefined;

  constructor(atmosphere: Atmosphere) {
    const uniforms = {
      ...Object.fromEntries([...AMOUNT_NAMES, 'time'].map((name) => [name, { value: 0 }])),
      uNoise: atmosphere.uniforms.uNoise,
      sceneTexture: { value: this.#target.texture },
      washColor: { value: this.#washColor },
    };
    const geometry = new PlaneGeometry(2, 2);
    const createVariant = (LEVEL: number): Mesh => {
      const options = { vertexShader, fragmentShader, uniforms, defines: { LEVEL }, depthTest: false };
      return Object.assign(new Mesh(geometry, new ShaderMaterial(options)), { frustumCulled: false });
    };
    this.#atmosphere = atmosphere;
    this.#uniforms = uniforms;
    this.#variants = [0, 1, 2, 3].map(createVariant);
  }

  /** Resets every effect except `brightness`, which is a user setting. */
  resetEffects(): void {
    Object.assign(this.effects, DEFAULT_AMOUNTS, { washColor: 0 });
  }

  resizeTarget(width: number, height: number, sampleCount: number): void {
    this.#target.dispose();
    this.#target.samples = sampleCount;
    this.#target.setSize(width, height);
  }

  /** Compiles the programs of `object`, and schedules those of the effects. */
  compile(renderer: WebGLRenderer, object: Object3D, camera: Camera): void {
    // A program depends on the colour space of the current render target.
    renderer.setRenderTarget(this.#target);
    renderer.compile(object, camera);
    renderer.setRenderTarget(null);
    this.#warmUpQueue ??= [...this.#variants];
  }

  /** Draws `object` into one pixel, because three.js uploads a geometry only when it is drawn. */
  uploadObject(renderer: WebGLRenderer, object: Object3D, camera: Camera): void {
    this.#target.scissor.set(0, 0, 1, 1);
    this.#target.scissorTest = true;
    renderer.setRenderTarget(this.#target);
    renderer.render(object, camera);
    this.#target.scissorTest = false;
    renderer.setRenderTarget(null);
  }

  render(renderer: WebGLRenderer, scene: Object3D, camera: Camera): void {
    const { effects } = this;
    for (const name of AMOUNT_NAMES) this.#uniforms[name]!.value = effects[name];
    this.#uniforms.time!.value = this.#atmosphere.fields.uTime;
    if (this.reducedMotion) this.#uniforms.warp!.value = 0;
    if (this.reducedMotion || this.#atmosphere.reducedFlashes) this.#uniforms.tear!.value = 0;
    this.#washColor.fromArray(toRgb(effects.washColor));
    renderer.setRenderTarget(this.#target);
    renderer.render(scene, camera);
    renderer.setRenderTarget(null);
    for (const variant of this.#warmUpQueue?.splice(0) ?? []) renderer.render(variant, camera);
    const amounts = [effects.split + effects.drain + effects.stain, effects.warp + effects.tear, effects.veins];
    renderer.render(this.#variants[amounts.findLastIndex((amount) => amount > 0.01) + 1]!, camera);
  }
}
