import { destroyTree } from '@gloam/stage/pixi';
import { type ColorSource, Container, RenderTexture, Sprite } from 'pixi.js';
import { isDestroyed, type WorldPoint, type WorldRect } from '../geometry.ts';
import type { View2d } from '../view.ts';
import { type LightAppearance, LightMesh } from './light-mesh.ts';
import { type Occluder, type OccluderShape, type ShadowGrid, ShadowMap } from './shadow-map.ts';

/** The properties of a light. Each can be assigned or tweened at any time. */
export interface LightOptions {
  /** The position in world pixels, relative to `follow` if that is set. Defaults to 0. */
  x: number;
  y: number;
  /** A display object or other point that carries the light. Destroying the display object removes the light. */
  follow: WorldPoint | undefined;
  /** The distance in world pixels at which the light reaches zero. Defaults to 80. */
  radius: number;
  /** Defaults to white. */
  color: ColorSource;
  /** Multiplies `color`; 0 turns the light off. Defaults to 1. */
  intensity: number;
  /** The direction of a cone, in radians clockwise from +x. */
  angle: number;
  /** The full width of a cone in radians. Defaults to 2π, a point light. */
  spread: number;
  /** The radius of the source in world pixels, which sets the width of shadow edges. Defaults to 3. */
  softness: number;
  /** The depth of a flame-like variation in intensity, from 0 to 1. Reduced flashes disables it. Defaults to 0. */
  flicker: number;
  /** Whether walls and occluders block the light. Defaults to true. */
  castsShadows: boolean;
}

/** A point or cone light. */
export interface Light extends LightOptions {
  remove(): void;
}

/** Options for `createLighting`. */
export interface LightingOptions {
  /** The colour of unlit areas. White disables the darkness. Defaults to a dark blue. */
  ambient?: ColorSource;
  /** Returns the grid whose walls block light. It is called on each frame, so doors and new levels apply at once. */
  grid?(): ShadowGrid;
  /** The size of a grid cell in world pixels. Defaults to 16. */
  cellSize?: number;
  /** How far light penetrates an opaque cell, in world pixels. Defaults to `cellSize`. */
  wallDepth?: number;
}

/** The darkness over a view, and the lights in it. */
export interface Lighting {
  /** The colour of unlit areas. */
  ambient: ColorSource;
  addLight(options: Partial<LightOptions>): Light;
  /** Casts the shadow of `shape`, offset from `follow` by `x` and `y`, until `follow` is destroyed or `remove` is called. */
  addOccluder(follow: WorldPoint, shape: OccluderShape & Partial<WorldPoint>): { remove(): void };
}

const DEFAULT_LIGHT: LightOptions = {
  x: 0,
  y: 0,
  follow: undefined,
  radius: 80,
  color: 0xffffff,
  intensity: 1,
  angle: 0,
  spread: 2 * Math.PI,
  softness: 3,
  flicker: 0,
  castsShadows: true,
};

/** The maximum length of the light map's longer side, in texels. It bounds the cost on large screens. */
const MAX_LIGHT_MAP_SIZE = 640;

function intersectsRect({ x, y, radius }: LightAppearance, rect: WorldRect): boolean {
  return (
    x + radius > rect.x && y + radius > rect.y && x - radius < rect.x + rect.width && y - radius < rect.y + rect.height
  );
}

/** Returns a smooth pseudo-random value from 0 to 1. */
function getFlickerNoise(seconds: number): number {
  return 0.5 + 0.25 * Math.sin(seconds * 7.3) + 0.15 * Math.sin(seconds * 12.9 + 1) + 0.1 * Math.sin(seconds * 2.1);
}

/** Darkens everything in `view` except `view.unlit`, apart from where lights are added. */
export function createLighting(view: View2d, options: LightingOptions = {}): Lighting {
  const { ambient = '#14162b', cellSize = 16, wallDepth = cellSize } = options;
  if (!(cellSize > 0)) throw new RangeError(`createLighting: expected cellSize > 0, received ${cellSize}.`);
  const { canvas, camera, screen, unlit } = view;
  /** Each light, and the time offset of its flicker. */
  const lights = new Map<Light, number>();
  const attachedOccluders = new Set<{ follow: WorldPoint; shape: OccluderShape & Partial<WorldPoint> }>();
  const shadowMap = new ShadowMap();
  const meshPool: LightMesh[] = [];
  const lightContainer = new Container();
  const lightMapRoot = new Container({ children: [lightContainer] });
  const lightMap = RenderTexture.create({ width: 1, height: 1, scaleMode: 'linear', dynamic: true });
  const darkness = new Sprite({ texture: lightMap, blendMode: 'multiply', eventMode: 'none' });
  unlit.parent!.addChildAt(darkness, unlit.parent!.getChildIndex(unlit));
  darkness.once('destroyed', () => {
    destroyTree(lightMapRoot);
    lightMap.destroy(true);
  });

  function getVisibleLights(timeSeconds: number): (LightAppearance & LightOptions)[] {
    const visibleLights = [];
    for (const [light, timeOffset] of lights) {
      if (light.follow && isDestroyed(light.follow)) {
        lights.delete(light);
        continue;
      }
      const flicker = screen.comfort.reducedFlashes ? 0 : light.flicker * getFlickerNoise(timeSeconds + timeOffset);
      const appearance = {
        ...light,
        x: light.x + (light.follow?.x ?? 0),
        y: light.y + (light.follow?.y ?? 0),
        intensity: light.intensity * (1 - flicker),
      };
      const isOn = appearance.intensity > 0 && light.radius > 0 && light.spread > 0;
      if (isOn && intersectsRect(appearance, camera.visibleRect)) visibleLights.push(appearance);
    }
    return visibleLights;
  }

  /** Returns the occluders in world coordinates, each with the object that it follows. */
  function getOccluders(): (Occluder & { follow: WorldPoint })[] {
    for (const occluder of attachedOccluders) if (isDestroyed(occluder.follow)) attachedOccluders.delete(occluder);
    return [...attachedOccluders].map(({ follow, shape }) => ({
      ...shape,
      follow,
      x: follow.x + (shape.x ?? 0),
      y: follow.y + (shape.y ?? 0),
    }));
  }

  function updateLightMeshes(timeSeconds: number): void {
    const visibleLights = getVisibleLights(timeSeconds);
    const occluders = getOccluders();
    const grid = options.grid?.();
    const walls = grid && { grid, cellSize, wallDepth };
    for (const [index, light] of visibleLights.entries()) {
      if (index === meshPool.length) {
        meshPool.push(new LightMesh());
        lightContainer.addChild(meshPool[index]!.mesh);
      }
      // The object that carries a light does not block it.
      const blockers = light.castsShadows ? occluders.filter(({ follow }) => follow !== light.follow) : [];
      shadowMap.update(light, light.castsShadows ? walls : undefined, blockers);
      meshPool[index]!.update(light, shadowMap);
    }
    for (const [index, { mesh }] of meshPool.entries()) mesh.visible = index < visibleLights.length;
  }

  function renderLightMap(): void {
    const { x, y, width, height } = camera.visibleRect;
    const texelSize = Math.max(1, Math.max(width, height) / MAX_LIGHT_MAP_SIZE);
    // Texels are aligned to the world, so that shadow edges do not shimmer as the camera moves.
    const left = (Math.floor(x / texelSize) - 1) * texelSize;
    const top = (Math.floor(y / texelSize) - 1) * texelSize;
    lightMap.resize(Math.ceil(width / texelSize) + 3, Math.ceil(height / texelSize) + 3);
    lightContainer.scale.set(1 / texelSize);
    lightContainer.position.set(-left / texelSize, -top / texelSize);
    darkness.scale.set(texelSize);
    darkness.position.set(left, top);
    canvas.renderer.render({ container: lightMapRoot, target: lightMap, clear: true, clearColor: lighting.ambient });
  }

  const lighting: Lighting = {
    ambient,
    addLight(lightOptions) {
      const definedOptions = Object.entries(lightOptions).filter(([, value]) => value !== undefined);
      const light: Light = {
        ...DEFAULT_LIGHT,
        ...Object.fromEntries(definedOptions),
        remove: () => void lights.delete(light),
      };
      lights.set(light, lights.size * 1.7);
      return light;
    },
    addOccluder(follow, shape) {
      const occluder = { follow, shape };
      attachedOccluders.add(occluder);
      return { remove: () => void attachedOccluders.delete(occluder) };
    },
  };
  view.onBeforeRender((timeSeconds) => {
    updateLightMeshes(timeSeconds);
    renderLightMap();
  });
  return lighting;
}
