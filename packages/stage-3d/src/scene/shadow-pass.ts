import {
  DepthTexture,
  DoubleSide,
  LessEqualCompare,
  LinearFilter,
  type Material,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  NormalBlending,
  type Object3D,
  PerspectiveCamera,
  RedFormat,
  ShaderMaterial,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import type { Atmosphere } from '../shading/atmosphere.ts';
import { isDrawable } from '../shading/drawable.ts';
import { cacheProgram, releaseMaterial } from '../shading/program-cache.ts';
import { SurfaceMaterial } from '../shading/surface.ts';

/** Covers the beam's hotspot and outer ring. */
const FIELD_OF_VIEW_DEGREES = 84;
/** Nearer geometry casts no shadow, so that a leaf or wall at the flashlight's position does not block the whole beam. */
const NEAR_METRES = 0.75;
/** Maps clip space to texture space. */
const BIAS_MATRIX = new Matrix4().makeScale(0.5, 0.5, 0.5).setPosition(0.5, 0.5, 0.5);
const DEPTH_STATE = {
  colorWrite: false,
  side: DoubleSide,
  polygonOffset: true,
  polygonOffsetFactor: 3,
  polygonOffsetUnits: 4,
};
const INVISIBLE_MATERIAL = new MeshBasicMaterial({ visible: false });

function createBuiltInDepthVariant(material: Material): MeshBasicMaterial {
  const { map = null, alphaMap = null } = material as MeshBasicMaterial;
  const alphaTest = material.alphaTest || (material.transparent ? 0.5 : 0);
  const variant = new MeshBasicMaterial(
    alphaTest ? { map, alphaMap, alphaTest, vertexColors: material.vertexColors } : {},
  );
  variant.onBeforeCompile = (parameters, renderer): void => cacheProgram(variant, parameters, renderer);
  return variant;
}

function castsShadow(material: Material): boolean {
  if (material instanceof SurfaceMaterial) return material.visible && material.castShadow;
  const isSolid =
    material.blending === NormalBlending && material.depthTest && !(material.transparent && material.opacity < 0.5);
  return material.visible && isSolid && !(material instanceof ShaderMaterial);
}

/** Renders the flashlight's shadow map. */
export class ShadowPass {
  readonly #atmosphere: Atmosphere;
  readonly #camera = new PerspectiveCamera(FIELD_OF_VIEW_DEGREES, 1, NEAR_METRES);
  readonly #target = new WebGLRenderTarget(1, 1, { format: RedFormat, depthTexture: new DepthTexture(1, 1) });
  readonly #depthVariants = new WeakMap<Material, Material>();

  constructor(atmosphere: Atmosphere) {
    this.#atmosphere = atmosphere;
    // Linear filtering of a comparison sampler is hardware PCF.
    Object.assign(this.#target.depthTexture!, {
      compareFunction: LessEqualCompare,
      minFilter: LinearFilter,
      magFilter: LinearFilter,
    });
  }

  /** Renders `scene` into a map of `size` × `size` texels, if shadows are on. World matrices must be up to date. */
  render(renderer: WebGLRenderer, scene: Object3D, size: number): void {
    const { fields, uniforms } = this.#atmosphere;
    uniforms.uShadowMap.value = null;
    if (fields.uShadowRange === 0) return;
    const camera = this.#camera;
    camera.far = fields.uShadowRange;
    camera.updateProjectionMatrix();
    camera.position.copy(fields.uBeamOrigin);
    camera.lookAt(fields.uBeamOrigin.clone().add(fields.uBeamDirection));
    camera.updateMatrixWorld();
    uniforms.uShadowMatrix.value
      .copy(BIAS_MATRIX)
      .multiply(camera.projectionMatrix)
      .multiply(camera.matrixWorldInverse);
    this.#target.setSize(size, size);
    this.#withDepthMaterials(renderer, scene, () => renderer.render(scene, camera));
    uniforms.uShadowMap.value = this.#target.depthTexture;
  }

  /** Compiles the depth programs of `object`. */
  compile(renderer: WebGLRenderer, object: Object3D): void {
    this.#withDepthMaterials(renderer, object, () => renderer.compile(object, this.#camera));
  }

  #withDepthMaterials(renderer: WebGLRenderer, root: Object3D, callback: () => void): void {
    const originals = new Map<{ material: Material | Material[] }, Material | Material[]>();
    root.traverseVisible((object) => {
      if (!isDrawable(object)) return;
      const { material } = object;
      originals.set(object, material);
      if (!(object instanceof Mesh)) object.material = INVISIBLE_MATERIAL;
      else
        object.material = Array.isArray(material)
          ? material.map(this.#getDepthVariant)
          : this.#getDepthVariant(material);
    });
    try {
      renderer.setRenderTarget(this.#target);
      callback();
    } finally {
      renderer.setRenderTarget(null);
      for (const [object, material] of originals) object.material = material;
    }
  }

  readonly #getDepthVariant = (material: Material): Material => {
    if (!castsShadow(material)) return INVISIBLE_MATERIAL;
    const cached = this.#depthVariants.get(material);
    if (cached) return cached;
    const variant =
      material instanceof SurfaceMaterial ? material.createDepthVariant() : createBuiltInDepthVariant(material);
    this.#depthVariants.set(material, Object.assign(variant, DEPTH_STATE));
    material.addEventListener('dispose', () => releaseMaterial(variant));
    return variant;
  };
}
