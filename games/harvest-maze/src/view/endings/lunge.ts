import type { Figure } from '@gloam/stage-3d';
import { type Group, MathUtils, Vector3 } from 'three';
import { poseCrucified } from '../figures/figure-helpers.ts';
import { poseStalker, stalkerFigure } from '../figures/stalker.ts';
import { corpseFigure } from '../figures/subjects.ts';
import { poseWatcher, watcherFigure } from '../figures/watcher.ts';
import { STINGS } from '../sound/cues.ts';
import { stage } from '../stage.ts';
import { view } from '../view.ts';

interface Face {
  create: () => Figure;
  pose: (figure: Figure) => void;
  /** How far above its head joint the middle of the face is, and how near the joint comes. */
  height: number;
  nearest: number;
  caption: string;
}

const FACES = {
  stalker: {
    create: stalkerFigure,
    pose: (figure) => poseStalker(figure, 1, 1, 0),
    height: -0.1,
    nearest: 0.8,
    caption: 'it screams in your face',
  },
  watcher: {
    create: watcherFigure,
    pose: (figure) => poseWatcher(figure, true, 0.3),
    height: 0.17,
    nearest: 0.56,
    caption: 'a shriek of static',
  },
  corpse: { create: corpseFigure, pose: poseCrucified, height: 0.11, nearest: 0.42, caption: 'a dry scream' },
} satisfies Record<string, Face>;

export type FaceName = keyof typeof FACES;

let lastSting = 0;

export function playSting(caption: string): void {
  lastSting = (lastSting + 1 + Math.floor(Math.random() * (STINGS.length - 1))) % STINGS.length;
  stage.audio.play({ ...STINGS[lastSting], caption });
}

/** Throws a face at the camera. Call `pose` on each frame with the seconds since; with reduced motion it is simply there. */
export function createLunge(root: Group, name: FaceName): { figure: Figure; pose: (age: number) => void } {
  const face: Face = FACES[name];
  const figure = face.create();
  const [target, head] = [new Vector3(), new Vector3()];
  root.add(figure);
  playSting(face.caption);
  return {
    figure,
    pose(age): void {
      const { camera, atmosphere, effects } = view;
      const steady = stage.settings.values.reducedMotion;
      const distance = face.nearest + (steady ? 0.25 : 1.1 * Math.exp(-age * 14) - Math.min(age, 2) * 0.05);
      const shudder = steady ? 0 : Math.sin(age * 47) * 0.012;
      camera.updateMatrixWorld();
      camera.localToWorld(target.set(shudder, -face.height, -distance));
      figure.rotation.set(camera.rotation.x, camera.rotation.y, 0, 'YXZ');
      figure.position.add(target.sub(figure.joint('head').getWorldPosition(head)));
      face.pose(figure);
      atmosphere.flashlight = Math.min(atmosphere.flashlight, 0.15);
      atmosphere.power = 1;
      atmosphere.lamp(camera.localToWorld(target.set(0.15, -0.3, -0.1)), 0xffe2c8, 2.4, 1.1);
      Object.assign(effects, { vignette: 0.95, split: 0.35, grain: 0.6, warp: 0, wash: 0, stain: 0 });
      effects.tear = MathUtils.clamp(0.7 - age * 2, 0.1, 1);
    },
  };
}
