import { mixColor, scatter } from '@gloam/stage-3d';
import { Vector3 } from 'three';
import type { LandmarkId } from '../../content/landmarks.ts';
import type { LandmarkView } from '../../rules/types.ts';
import { view } from '../view.ts';

/** A far beacon is drawn no further off than this, so that it always stands clear of the corn. */
const FURTHEST = 34;
const HEIGHT = 44;

/** Gives a point relative to the beacon's foot. */
type PointTransform = (x: number, y: number, z: number) => Vector3;

function drawSmokeColumn(toWorld: PointTransform, foot: number, top: number, strength: number): void {
  for (let puff = 0; puff < 16; puff++) {
    const age = (view.time * 0.018 + puff / 16) % 1;
    const at = toWorld(Math.sin(age * 6 + puff) * age * 1.5, 6 + age ** 1.3 * HEIGHT, 0);
    view.sprites.puff(at, 1.2 + age * 4.5, mixColor(foot, top, age), Math.min(1, age * 12) * (1 - age) * strength, 0);
  }
}

function drawCrows(toWorld: PointTransform, strength: number): void {
  drawSmokeColumn(toWorld, 0xff8a30, 0x8a3a1c, strength * 0.8);
  for (let bird = 0; bird < 12; bird++) {
    const angle = view.time * (0.3 + scatter(bird) * 0.25) + bird * 2.4;
    const [radius, flap] = [2 + bird * 0.3, Math.sin(view.time * 7 + bird) * 0.12];
    for (let feather = -3; feather <= 3; feather++) {
      const out = radius + feather * 0.17;
      const at = toWorld(Math.sin(angle) * out, 10 + bird * 1.5 + Math.abs(feather) * flap, Math.cos(angle) * out);
      view.sprites.puff(at, 0.34 - Math.abs(feather) * 0.045, 0x050505, 1.6, 0);
    }
  }
}

function drawSparks(toWorld: PointTransform, strength: number): void {
  drawSmokeColumn(toWorld, 0xc4401a, 0x2a1a1a, strength * 0.7);
  for (let spark = 0; spark < 50; spark++) {
    const age = (view.time * (0.05 + scatter(spark) * 0.05) + spark / 50) % 1;
    const at = toWorld(
      Math.sin(spark + age * 9) * age * 4,
      2 + age * HEIGHT * 0.8,
      Math.cos(spark * 3 + age * 7) * age * 4,
    );
    view.sprites.glow(at, 0.15 + age * 0.5, 0xff8a30, (1 - age) * strength * 1.5, 0);
  }
}

function drawMast(toWorld: PointTransform, strength: number): void {
  const pulse = 0.65 + Math.sin(view.time * 2.5) * 0.35;
  for (let lamp = 1; lamp <= 4; lamp++)
    view.sprites.glow(toWorld(0, lamp * 9, 0), 1 + lamp * 0.8, 0xff2a1a, pulse * strength, 0);
  drawSmokeColumn(toWorld, 0x8a1414, 0x3a0c10, strength * 0.6);
}

function drawSearchlights(toWorld: PointTransform, strength: number): void {
  for (const phase of [0, 2.4]) {
    const lean = Math.sin(view.time * 0.35 + phase) * 0.35;
    for (let step = 0; step < 26; step++) {
      const reach = 6 * 1.085 ** step;
      view.sprites.puff(
        toWorld(lean * (reach - 6) + phase - 1.2, reach, lean * reach * 0.3),
        reach * 0.085,
        0xe2eeff,
        strength * (0.75 - step * 0.025),
        0,
      );
    }
  }
}

const BEACONS: Record<LandmarkId, ((toWorld: PointTransform, strength: number) => void) | undefined> = {
  entrance: undefined,
  crossroads: drawCrows,
  shed: (toWorld, strength) => drawSmokeColumn(toWorld, 0xf0e2cc, 0x9a9ca6, strength),
  clearing: drawSparks,
  bunker: (toWorld, strength) => drawSmokeColumn(toWorld, 0x52ff9a, 0x2f8a6a, strength),
  tunnel: drawMast,
  gate: drawSearchlights,
  'false-exit': (toWorld, strength) => view.sprites.glow(toWorld(0, 9, 0), 2, 0x52ff8a, strength, 0),
};

const point = new Vector3();

/** Shows above the corn where a landmark is: the next one from any distance, the others only when near. */
export function drawBeacon({ id, x, z }: LandmarkView, isNext: boolean): void {
  const eye = view.camera.position;
  const distance = Math.hypot(x - eye.x, z - eye.z);
  const strength = isNext ? 0.9 : 0.5 - distance / 100;
  if (strength <= 0) return;
  const share = Math.min(1, FURTHEST / distance);
  const [footX, footZ] = [eye.x + (x - eye.x) * share, eye.z + (z - eye.z) * share];
  BEACONS[id]?.((dx, y, dz) => point.set(footX + dx, y, footZ + dz), strength);
}
