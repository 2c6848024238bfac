import { Frustum, MathUtils, Matrix4, type Object3D, Sphere, Vector3 } from 'three';
import { scatter } from '../model/scatter.ts';
import type { Stage3d } from '../scene/stage-3d.ts';
import { type Chunk, createStandaloneGroup, type InstanceGroup, loadChunk, type MazeLayout } from './chunk.ts';
import { ChunkWindow } from './chunk-window.ts';
import { LayerBatches } from './layer-batches.ts';
import { OcclusionCuller } from './occlusion-culler.ts';
import type { Placement } from './piece.ts';

const UP = new Vector3(0, 1, 0);
/** Neither face of a piece is culled while the camera is within this many metres of its plane. */
const FACE_CULLING_MARGIN = 0.6;
/** Chunks outside the frustum poll `hasWall` once in this many frames. */
const OFF_SCREEN_POLL_INTERVAL = 6;

/** Draws the chunks of a maze that are near the camera. Its cost is independent of the maze's size. */
export class MazeView {
  /** Duration of a wall's rising or sinking animation, in seconds. */
  shiftSeconds = 1.4;
  readonly #stage: Stage3d;
  readonly #layout: MazeLayout;
  readonly #batches: LayerBatches;
  readonly #frustum = new Frustum();
  readonly #matrix = new Matrix4();
  readonly #sphere = new Sphere();
  /** Bounding radius of an instance group, in metres. */
  readonly #groupRadius: number;
  readonly #point = new Vector3();
  readonly #window: ChunkWindow;
  readonly #culler: OcclusionCuller;
  /** `opaqueHeight` while the camera is below it; otherwise 0, which disables occlusion culling. */
  #occludedHeight = 0;
  /** Occluder count at which an object is culled: 2 while any wall is rising, because that wall does not occlude yet. */
  #occlusionThreshold = 1;
  #time = 0;
  #frameCount = 0;
  readonly #standaloneGroups: InstanceGroup[] = [];
  readonly #visibleGroups: InstanceGroup[] = [];

  constructor(stage: Stage3d, parent: Object3D, layout: MazeLayout) {
    this.#stage = stage;
    this.#batches = new LayerBatches(stage.atmosphere, parent);
    this.#layout = layout;
    this.#culler = new OcclusionCuller(layout);
    this.#window = new ChunkWindow(layout.cellSize);
    this.#groupRadius = layout.cellSize * 0.55 + 1;
  }

  /** Adds an instance of a piece at `x` and `z` in world space, for the next `update` only. */
  place(placement: Placement): void {
    this.#standaloneGroups.push(createStandaloneGroup(placement));
  }

  /** Advances wall animations by `seconds` and rebuilds the instance lists. Call it each frame, after moving the camera. */
  update(seconds: number): void {
    const { camera } = this.#stage;
    camera.updateMatrixWorld();
    this.#matrix.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
    this.#frustum.setFromProjectionMatrix(this.#matrix);
    this.#time += seconds;
    this.#frameCount++;
    this.#occlusionThreshold = 1;
    for (const chunk of this.#window.getChunks(camera.position, this.#viewDistance)) this.#updateChunk(chunk);
    for (const group of this.#standaloneGroups.splice(0)) this.#updateGroup(group, true);

    const { x, y, z } = camera.position;
    const { opaqueHeight = 0 } = this.#layout;
    this.#occludedHeight = y < opaqueHeight ? opaqueHeight : 0;
    if (this.#occludedHeight) this.#culler.update(x, z, this.#viewDistance, this.#wallOcclusionThreshold);
    for (const group of this.#visibleGroups.splice(0)) this.#drawGroup(group);
    this.#batches.commit();
  }

  /** Returns whether the cell that contains (`x`, `z`) and its neighbours were all occluded at the last `update`. */
  hides({ x, z }: { x: number; z: number }): boolean {
    return this.#occludedHeight > 0 && this.#culler.countPointOccluders(x, z) >= this.#occlusionThreshold;
  }

  get #viewDistance(): number {
    return this.#stage.quality.lodDistances[2];
  }

  /** Occluder count at which all layers of a wall are culled, including those taller than `opaqueHeight`. */
  get #wallOcclusionThreshold(): number {
    return this.#stage.quality.maxWallDepth - 1 + this.#occlusionThreshold;
  }

  #getCameraDistance(x: number, z: number): number {
    const { position } = this.#stage.camera;
    return Math.sqrt((x - position.x) ** 2 + (z - position.z) ** 2);
  }

  #isInFrustum(x: number, z: number, radius: number): boolean {
    this.#sphere.center.set(x, 1.5, z);
    this.#sphere.radius = radius;
    return this.#frustum.intersectsSphere(this.#sphere);
  }

  #updateChunk(chunk: Chunk): void {
    const { chunkSize } = this.#window;
    const x = (chunk.column + 0.5) * chunkSize;
    const z = (chunk.row + 0.5) * chunkSize;
    const radius = chunkSize * Math.SQRT1_2;
    if (this.#getCameraDistance(x, z) - radius > this.#viewDistance + 1) return;
    const groups = chunk.groups ?? loadChunk(this.#layout, chunk, this.#time);
    const isInFrustum = this.#isInFrustum(x, z, radius + this.#groupRadius);
    const shouldPoll = isInFrustum || (this.#frameCount + chunk.column + chunk.row) % OFF_SCREEN_POLL_INTERVAL === 0;
    // Lights outside the frustum still illuminate geometry inside it.
    if (shouldPoll || chunk.hasLights)
      for (const group of groups) if (shouldPoll || group.hasLights) this.#updateGroup(group, isInFrustum);
  }

  #updateGroup(group: InstanceGroup, isChunkVisible: boolean): void {
    if (this.#getCameraDistance(group.x, group.z) > this.#viewDistance + 1) return;
    if (group.side) this.#animateWall(group, this.#layout.hasWall(group.column, group.row, group.side));
    if (group.riseProgress === 0) return;
    if (group.hasLights) this.#addLights(group);
    if (isChunkVisible && this.#isInFrustum(group.x, group.z, this.#groupRadius)) this.#visibleGroups.push(group);
  }

  /** Advances by all the time since `group.updatedAt`, so that a wall that was out of range is up to date. */
  #animateWall(group: InstanceGroup, hasWall: boolean): void {
    const step = this.shiftSeconds > 0 ? (this.#time - group.updatedAt) / this.shiftSeconds : 1;
    group.updatedAt = this.#time;
    if (group.riseProgress === Number(hasWall)) return;
    group.riseProgress = MathUtils.clamp(group.riseProgress + (hasWall ? step : -step), 0, 1);
    if (hasWall && group.riseProgress < 1) this.#occlusionThreshold = 2;
  }

  #drawGroup(group: InstanceGroup): void {
    let occludedHeight = Number.NEGATIVE_INFINITY;
    if (this.#occludedHeight) {
      const occluderCount = group.side
        ? this.#culler.countWallOccluders(group)
        : this.#culler.countPointOccluders(group.x, group.z);
      if (group.side && occluderCount >= this.#wallOcclusionThreshold) return;
      if (occluderCount >= this.#occlusionThreshold) occludedHeight = this.#occludedHeight;
    }
    const { lodDistances } = this.#stage.quality;
    const distance = this.#getCameraDistance(group.x, group.z);
    const level = distance < lodDistances[0] ? 0 : distance < lodDistances[1] ? 1 : 2;
    const { position } = this.#stage.camera;
    for (const { piece, attributes } of group.instances) {
      attributes[3] = group.riseProgress;
      const yaw = attributes[2]!;
      const planeDistance =
        (position.x - attributes[0]!) * Math.sin(yaw) + (position.z - attributes[1]!) * Math.cos(yaw);
      const showsBothFaces = group.riseProgress < 1 || Math.abs(planeDistance) < FACE_CULLING_MARGIN;
      const culledFace = showsBothFaces ? 'none' : planeDistance > 0 ? 'back' : 'front';
      for (const layer of piece.layers)
        if (layer.face !== culledFace && (layer.levels?.includes(level) ?? true))
          this.#batches.push(layer, attributes, occludedHeight);
    }
    if (group.riseProgress < 1) this.#drawDust(group);
  }

  #addLights(group: InstanceGroup): void {
    const { atmosphere, sprites } = this.#stage;
    for (const { piece, attributes } of group.instances) {
      if (!piece.lights) continue;
      const brightness = atmosphere.flicker(scatter(group.column, group.row)) * group.riseProgress ** 4;
      for (const { at, color, halo, reach, strength = 1 } of piece.lights) {
        const point = this.#point.set(...at).applyAxisAngle(UP, attributes[2]!);
        point.set(point.x + attributes[0]!, point.y, point.z + attributes[1]!);
        sprites.glow(point, halo, color, brightness * atmosphere.power * 0.6);
        if (reach) atmosphere.lamp(point, color, reach, brightness * strength);
      }
    }
  }

  #drawDust({ x, z, side, riseProgress }: InstanceGroup): void {
    const { sprites, atmosphere } = this.#stage;
    for (let index = -2; index <= 2; index++) {
      const offset = index * this.#layout.cellSize * 0.2;
      const height = 0.2 + riseProgress * scatter(index, 5);
      this.#point.set(side === 'north' ? x + offset : x, height, side === 'west' ? z + offset : z);
      sprites.puff(this.#point, 1, atmosphere.look.cloud, Math.sin(riseProgress * Math.PI));
    }
  }
}
