import { Model, type PieceLight } from '@gloam/stage-3d';
import { Group, Mesh, type Object3D } from 'three';
import type { HarvestView } from '../../rules/types.ts';
import { toWorldPoint } from '../figures/figure-helpers.ts';
import { drawLights } from '../figures/fixtures.ts';
import { type Board, createSignMesh } from '../models/sign-mesh.ts';
import { once } from '../once.ts';
import { view } from '../view.ts';

/** How far the story has come, as landmarks show it. */
export interface Progress {
  choices: HarvestView['choices'];
  /** The landmark whose scene is open. */
  open: string | undefined;
}

/** A landmark on stage. */
export interface LandmarkInstance {
  object: Object3D;
  update: (progress: Progress, seconds: number) => void;
}

/** A landmark's look, in metres from its centre. */
interface LandmarkDefinition {
  /** Builds what never moves, and returns the lights on it. */
  build: (model: Model) => PieceLight[];
  boards: readonly Board[];
  /** Adds what moves, and returns what to do each frame. */
  addMovingParts?: (object: Group) => LandmarkInstance['update'];
}

export function defineLandmark({ build, boards, addMovingParts }: LandmarkDefinition): () => LandmarkInstance {
  const fixed = once(() => {
    const model = new Model(11);
    const lights = build(model);
    return { lights, geometry: model.build(), signs: createSignMesh(boards) };
  });
  return () => {
    const { lights, geometry, signs } = fixed();
    const object = new Group().add(new Mesh(geometry, view.material), signs.clone());
    const animate = addMovingParts?.(object);
    return {
      object,
      update(progress, seconds): void {
        drawLights(object, lights, 7);
        animate?.(progress, seconds);
      },
    };
  };
}

/** Mist lying in a ring round a landmark's middle. */
export function drawMist(object: Object3D, color: number, radius: number): void {
  for (let puff = 0; puff < 7; puff++) {
    const angle = puff * 0.9 + view.time * 0.04;
    view.sprites.puff(toWorldPoint(object, Math.sin(angle) * radius, 0.55, Math.cos(angle) * radius), 1.1, color, 0.3);
  }
}
