import { Figure, type Follower, Model } from '@gloam/stage-3d';
import { type Material, Mesh, type Object3D, Vector3 } from 'three';
import type { FigureView } from '../../rules/types.ts';
import { SIDES } from '../models/parts.ts';
import { once } from '../once.ts';
import { view } from '../view.ts';

/** Creates the 3D object of one figure. */
export type FigureFactory = (figure: FigureView) => Follower<FigureView>;

/** Returns a factory of meshes that share one geometry, built on first use. */
export function defineMesh(build: (model: Model) => unknown): (material?: Material) => Mesh {
  const geometry = defineGeometry(build);
  return (material = view.material) => new Mesh(geometry(), material);
}

/** Not `view.material`: three.js picks a shader afresh each time one material passes between still and jointed meshes. */
const skinnedMaterial = once(() => view.surface({}));

/** As `defineMesh`, for a model with joints. */
export function defineFigure(build: (model: Model) => unknown): (material?: Material) => Figure {
  const geometry = defineGeometry(build);
  return (material = skinnedMaterial()) => new Figure(geometry(), material);
}

function defineGeometry(build: (model: Model) => unknown): () => Mesh['geometry'] {
  return once(() => {
    const model = new Model();
    build(model);
    return model.build();
  });
}

const scratch = new Vector3();

/** A point of an object in the world. It is overwritten by the next call. */
export function toWorldPoint(object: Object3D, x: number, y: number, z: number): Vector3 {
  return object.localToWorld(scratch.set(x, y, z));
}

/** The turn about y, within the object's own frame, that faces the camera. */
export function getYawToCamera(object: Object3D): number {
  const { x, z } = object.worldToLocal(scratch.copy(view.camera.position));
  return Math.atan2(x, z);
}

/** Poses a person's limbs at `phase` radians through a stride of the given size: 0 stands, 1 runs. */
export function poseStride(figure: Figure, phase: number, size: number): void {
  figure.turn('spine', size * 0.3, Math.sin(phase) * size * 0.15);
  for (const side of SIDES) {
    const swing = Math.sin(phase) * side * size;
    figure.turn(`leg${side}`, swing * 0.9 - size * 0.2);
    figure.turn(`shin${side}`, (Math.cos(phase) * side + 1) * size * 0.7);
    figure.turn(`arm${side}`, -swing, 0, side * 0.12);
    figure.turn(`forearm${side}`, -0.12 - size * 1.3);
  }
}

/** Poses a person with arms along a crossbar, elbows hooked over it. */
export function poseCrucified(figure: Figure): void {
  for (const side of SIDES) {
    figure.turn(`arm${side}`, 0, 0, side * 1.68);
    figure.turn(`forearm${side}`, 0, 0, -side * (0.6 + side * 0.35));
    figure.turn(`leg${side}`, -0.12, 0, -side * 0.06);
    figure.turn(`shin${side}`, 0.3 + side * 0.1);
  }
}
