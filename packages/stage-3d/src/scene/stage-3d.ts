import {
  Group,
  type Mesh,
  type Object3D,
  PerspectiveCamera,
  Scene,
  type ShaderMaterial,
  type WebGLRenderer,
} from 'three';
import { Atmosphere } from '../shading/atmosphere.ts';
import { patchBuiltInMaterial } from '../shading/built-in-material.ts';
import { getMaterials, isDrawable } from '../shading/drawable.ts';
import { addSurfaceAttributes, createSurface, SurfaceMaterial, type SurfaceOptions } from '../shading/surface.ts';
import { type FrameUpdatable, UPDATE_FRAME } from './frame-update.ts';
import { createGround } from './ground.ts';
import type { PictureValues } from './picture-settings.ts';
import { type PostProcessEffects, PostProcessPass } from './post-process-pass.ts';
import { AdaptiveResolution, QUALITY, type Quality } from './quality.ts';
import { release, retainResources } from './release.ts';
import { createRenderer, detectQuality } from './renderer.ts';
import { ShadowPass } from './shadow-pass.ts';
import { createSky } from './sky.ts';
import { EffectSprites } from './sprites.ts';

/** A three.js renderer with sky, fog, lamps, a flashlight and post-processing. Create one, and mount it in each scene. */
export class Stage3d {
  readonly renderer: WebGLRenderer = createRenderer();
  readonly camera = new PerspectiveCamera(70, 1, 0.06, 300);
  readonly atmosphere = new Atmosphere(this.camera);
  readonly scene = new Scene();
  readonly sprites = new EffectSprites(this.scene, this.atmosphere);
  readonly #shadowPass = new ShadowPass(this.atmosphere);
  readonly #postProcessPass = new PostProcessPass(this.atmosphere);
  readonly effects: PostProcessEffects = this.#postProcessPass.effects;
  /** The default surface: vertex colours, with lighting and fog. */
  readonly material = this.surface({});
  quality: Quality = QUALITY.high;
  /** Set it to `undefined` to disable adaptive resolution. */
  resolution: AdaptiveResolution | undefined = new AdaptiveResolution();
  #isQualityAutomatic = false;
  #cssSize = { width: 1, height: 1 };
  #bufferKey = '';
  #lastRenderTime = 0;

  /** If WebGL 2 is unavailable, shows a message on the page and throws. */
  constructor() {
    this.camera.rotation.order = 'YXZ';
    this.scene.add(createSky(this.atmosphere));
    // `render` updates world matrices once, for both of its passes.
    this.scene.matrixWorldAutoUpdate = false;
    this.renderer.info.autoReset = false;
    this.renderer.domElement.style.cssText = 'position:absolute;inset:0;width:100%;height:100%';
    new ResizeObserver(() => this.#measureCanvas()).observe(this.renderer.domElement);
  }

  /** The sum of the `seconds` passed to `render`. Wind, clouds and flicker are functions of it. */
  get time(): number {
    return this.atmosphere.fields.uTime;
  }

  /** Applies `PICTURE_SETTINGS`, reduced motion and reduced flashes, now and whenever they change. */
  follow(settings: { watch(listener: (values: PictureValues) => unknown): unknown }): this {
    let previousKey = '';
    settings.watch(({ brightness, quality, adaptResolution, reducedMotion, reducedFlashes }) => {
      this.effects.brightness = brightness;
      this.#postProcessPass.reducedMotion = reducedMotion;
      this.atmosphere.reducedFlashes = reducedFlashes;
      const key = `${quality} ${adaptResolution}`;
      if (key === previousKey) return;
      previousKey = key;
      this.#isQualityAutomatic = quality === 'auto';
      this.quality = quality === 'auto' ? detectQuality(this.renderer) : QUALITY[quality];
      this.resolution = adaptResolution ? new AdaptiveResolution() : undefined;
    });
    return this;
  }

  /** Inserts the canvas as the first child of `root`. Returns a group that is released when `signal` aborts. */
  mount({ root, signal }: { root: HTMLElement; signal: AbortSignal }): Group {
    const group = new Group();
    root.prepend(this.renderer.domElement);
    this.scene.add(group);
    this.#measureCanvas();
    this.#postProcessPass.resetEffects();
    signal.addEventListener('abort', () => release(group));
    return group;
  }

  /** Creates a material for `Model` geometry. */
  surface(options: SurfaceOptions): ShaderMaterial {
    return createSurface(this.atmosphere, options, false);
  }

  /** Creates a ground plane that stays centred on the camera. */
  ground(options: SurfaceOptions = { tint: 0x6a5a48 }): Mesh {
    return createGround(this.surface({ castShadow: false, ...options }));
  }

  /** Compiles the shaders of `object`, so that its first frame does not stall. */
  prepare(object: Object3D): void {
    object.traverse((child) => this.#prepareMaterials(child));
    if (this.quality.shadowMapSize > 0) this.#shadowPass.compile(this.renderer, object);
    this.#postProcessPass.compile(this.renderer, object, this.camera);
  }

  /** Uploads the geometries and textures of `object` now, and excludes them from `release`. */
  keep(object: Object3D): void {
    const savedFlags = new Map<Object3D, Pick<Object3D, 'visible' | 'frustumCulled'>>();
    object.traverse((child) => {
      savedFlags.set(child, { visible: child.visible, frustumCulled: child.frustumCulled });
      Object.assign(child, { visible: true, frustumCulled: false });
      this.#prepareMaterials(child);
    });
    retainResources(object);
    this.#postProcessPass.uploadObject(this.renderer, object, this.camera);
    for (const [child, flags] of savedFlags) Object.assign(child, flags);
  }

  /** Advances animations by `seconds`, and draws one frame. */
  render(seconds: number): void {
    const { atmosphere, renderer, scene } = this;
    const now = performance.now();
    if (seconds > 0) this.#adaptQuality((now - this.#lastRenderTime) / 1000);
    this.#lastRenderTime = now;
    // A redraw with `seconds` = 0 can be caused by a resize that the `ResizeObserver` has not reported yet.
    if (seconds === 0) this.#measureCanvas();
    this.#resizeBuffers();
    atmosphere.commit(seconds, this.quality);
    this.sprites.commit();
    scene.traverse((object: Object3D & Partial<FrameUpdatable>) => {
      object[UPDATE_FRAME]?.(seconds, atmosphere.fields.uEye);
      this.#prepareMaterials(object);
    });
    scene.updateMatrixWorld();
    renderer.info.reset();
    this.#shadowPass.render(renderer, scene, this.quality.shadowMapSize);
    this.#postProcessPass.render(renderer, scene, this.camera);
  }

  /** Makes any combination of geometry and material use the atmosphere and the preset's texture filtering. */
  #prepareMaterials(object: Object3D): void {
    if (!isDrawable(object)) return;
    const { anisotropy } = this.quality;
    for (const material of getMaterials(object)) {
      const isSurface = material instanceof SurfaceMaterial;
      if (isSurface) addSurfaceAttributes(object.geometry);
      else patchBuiltInMaterial(material, this.atmosphere);
      const map = isSurface ? material.uniforms.map!.value : 'map' in material && material.map;
      if (map?.version > 0 && map.generateMipmaps && map.anisotropy < anisotropy)
        Object.assign(map, { anisotropy, needsUpdate: true });
    }
  }

  #adaptQuality(frameSeconds: number): void {
    this.resolution?.recordFrame(frameSeconds);
    if (!this.#isQualityAutomatic || this.quality === QUALITY.low || !this.resolution?.needsLowerQuality) return;
    this.quality = this.quality === QUALITY.high ? QUALITY.medium : QUALITY.low;
    this.resolution = new AdaptiveResolution();
  }

  #measureCanvas(): void {
    const { clientWidth: width, clientHeight: height } = this.renderer.domElement;
    if (width === 0 || height === 0) return;
    this.#cssSize = { width, height };
    this.camera.aspect = width / height;
    this.camera.updateProjectionMatrix();
  }

  #resizeBuffers(): void {
    const { maxPixelCount, sampleCount } = this.quality;
    const pixelRatio = Math.min(
      devicePixelRatio,
      Math.sqrt(maxPixelCount / (this.#cssSize.width * this.#cssSize.height)),
    );
    const scale = pixelRatio * (this.resolution?.scale ?? 1);
    const [width, height] = [Math.ceil(this.#cssSize.width * scale), Math.ceil(this.#cssSize.height * scale)];
    const key = `${width} ${height} ${sampleCount}`;
    if (key === this.#bufferKey) return;
    this.#bufferKey = key;
    this.renderer.setSize(width, height, false);
    this.#postProcessPass.resizeTarget(width, height, sampleCount);
  }
}
