import {
  type BufferGeometry,
  ClampToEdgeWrapping,
  Color,
  DoubleSide,
  Float32BufferAttribute,
  FrontSide,
  RepeatWrapping,
  ShaderMaterial,
  SRGBColorSpace,
  type Texture,
  Vector2,
  Vector3,
  type WebGLProgramParametersWithUniforms,
  type WebGLRenderer,
} from 'three';
import { toRgb } from '../model/color.ts';
import type { Atmosphere } from './atmosphere.ts';
import { cacheProgram } from './program-cache.ts';
import { SURFACE_FRAGMENT_GLSL, SURFACE_VERTEX_GLSL } from './surface-glsl.ts';
import { type TextureSource, toTexture } from './textures.ts';

/** Options of a material for `Model` geometry. By default it shows the vertex colours. */
export interface SurfaceOptions {
  /** A texture or image that multiplies the vertex colours. */
  map?: TextureSource;
  /** Width of one repeat of `map`, in metres. It is then projected in world space, and texture coordinates are ignored. */
  tiling?: number;
  /** Discards fragments where the alpha of `map` is below 0.5. */
  cutout?: boolean;
  /** From 0 to 1. Setting it enables alpha blending, with this value times the alpha of `map`. */
  opacity?: number;
  /** A colour that multiplies the vertex colours. */
  tint?: number;
  /** Disables `grain`, and uses only the alpha channel of `map`. */
  smooth?: boolean;
  /** A constant fog opacity from 0 to 1 that replaces distance fog, for skylines. */
  haze?: number;
  /** From 0 to 1: darkness of the silhouette that remains in dense fog. */
  looming?: number;
  /** Draws a rim-lit ghost in the colour of `tint` that fades towards the ground. It needs `opacity`, and no `map`. */
  ghostly?: boolean;
  /** Whether it casts flashlight shadows. Default: true, unless `opacity` or `haze` is set. */
  castShadow?: boolean;
}

/** The material of `Model` geometry. */
export class SurfaceMaterial extends ShaderMaterial {
  castShadow = true;

  override onBeforeCompile(parameters: WebGLProgramParametersWithUniforms, renderer: WebGLRenderer): void {
    cacheProgram(this, parameters, renderer);
  }

  override onBeforeRender(): void {
    // A `TextureLoader` image can arrive after the material is created.
    const { map, tileScale } = this.uniforms;
    if (tileScale!.value.x > 0) tileScale!.value.y = map!.value.width / map!.value.height || 1;
  }

  /** Creates a material with the same vertex displacement and alpha test, and no shading. */
  createDepthVariant(): SurfaceMaterial {
    const { vertexShader, fragmentShader, uniforms } = this;
    const { INSTANCED, CUTOUT, MAPPED, TILED } = this.defines;
    const defines = { DEPTH_ONLY: true, INSTANCED, CUTOUT, MAPPED: CUTOUT && MAPPED, TILED: CUTOUT && TILED };
    return new SurfaceMaterial({ vertexShader, fragmentShader, uniforms, defines });
  }
}

/** Enables repeating, because three.js clamps by default, which would stretch the edge texels across the surface. */
function enableRepeat(texture: Texture): void {
  if (texture.wrapS !== ClampToEdgeWrapping && texture.wrapT !== ClampToEdgeWrapping) return;
  texture.wrapS = texture.wrapT = RepeatWrapping;
  if (texture.version > 0) texture.needsUpdate = true;
}

export function createSurface(atmosphere: Atmosphere, options: SurfaceOptions, isInstanced: boolean): SurfaceMaterial {
  const { tiling = 0, cutout = false, opacity, tint = 0xffffff, haze = 0, looming = 0, ghostly = false } = options;
  const map = options.map && toTexture(options.map);
  const isSmooth = options.smooth === true && !ghostly;
  const isTiled = map !== undefined && tiling > 0;
  if (isTiled) enableRepeat(map);
  const material = new SurfaceMaterial({
    vertexShader: SURFACE_VERTEX_GLSL,
    fragmentShader: SURFACE_FRAGMENT_GLSL,
    defines: {
      MAPPED: map !== undefined,
      TILED: isTiled,
      SRGB_MAP: map?.colorSpace === SRGBColorSpace,
      SMOOTH: isSmooth,
      GRAINY: !map && !isSmooth,
      CUTOUT: cutout,
      INSTANCED: isInstanced,
      GHOSTLY: ghostly && !map,
    },
    side: ghostly ? FrontSide : DoubleSide,
    forceSinglePass: true,
    transparent: opacity !== undefined,
    depthWrite: opacity === undefined || ghostly,
    uniforms: {
      ...atmosphere.uniforms,
      map: { value: map },
      // Repeats per metre, and the aspect ratio of the map.
      tileScale: { value: new Vector2(isTiled ? 1 / tiling : 0, 1) },
      opacity: { value: opacity ?? 1 },
      tint: { value: new Vector3(...toRgb(tint)) },
      haze: { value: haze },
      looming: { value: looming },
    },
  });
  material.castShadow = options.castShadow ?? (opacity === undefined && haze === 0);
  return material;
}

/** Adds the attributes of `Model` geometry to any other geometry, which `SurfaceMaterial` would otherwise draw black. */
export function addSurfaceAttributes(geometry: BufferGeometry): void {
  if (geometry.hasAttribute('baseColor') || !geometry.hasAttribute('position')) return;
  const { count } = geometry.getAttribute('position');
  const vertexColors = geometry.attributes.color;
  const baseColors = new Float32BufferAttribute(count * 3, 3);
  const color = new Color();
  for (let index = 0; index < count; index++) {
    if (vertexColors) color.fromBufferAttribute(vertexColors, index).convertLinearToSRGB();
    baseColors.setXYZ(index, color.r, color.g, color.b);
  }
  geometry.setAttribute('baseColor', baseColors).setAttribute('shading', new Float32BufferAttribute(count * 4, 4));
  if (!geometry.hasAttribute('normal')) geometry.computeVertexNormals();
}
