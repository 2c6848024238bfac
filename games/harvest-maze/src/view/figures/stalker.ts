import { type Figure, type Model, mixColor, scatter, type Triple } from '@gloam/stage-3d';
import { MathUtils } from 'three';
import { BLACK, COAT, HUSK, RUST } from '../models/palette.ts';
import { addTuft, SIDES } from '../models/parts.ts';
import { once } from '../once.ts';
import { view } from '../view.ts';
import { defineFigure, type FigureFactory, getYawToCamera, toWorldPoint } from './figure-helpers.ts';
import { getStalkerMood, type StalkerMood } from './stalker-moods.ts';

const BARK = 0x2c2318;
const BONE = 0xcfc3a0;
const EMBER = 0xff5a1e;
const rags = {
  color: [COAT, 0x16261a],
  grain: 1,
  sway: (_: unknown, __: number, v: number): number => v * v * 0.08,
} as const;

/** A limb of stalks twisted together, hanging from the origin. */
function addSinews(model: Model, length: number, girth: number): void {
  for (let strand = 0; strand < 4; strand++) {
    const path = [0, 1, 2, 3].map((step): Triple => {
      const radius = girth * [1, 0.55, 0.4, 0.8][step]!;
      return [Math.sin(strand * 1.57 + step) * radius, (-length * step) / 3, Math.cos(strand * 1.57 + step) * radius];
    });
    model.tube(path, [girth * 0.7, girth * 0.45, girth * 0.55], {
      color: mixColor(BARK, HUSK, strand * 0.08),
      sides: 4,
      grain: 1,
    });
  }
  model.ball(girth * 1.45, { color: BARK, rough: 0.012, sides: 6 });
  addTuft(model, { turn: [-0.6, 0, 0] }, 5, 0.3, { color: [BARK, HUSK] }, 0.04);
}

function addTeeth(model: Model, y: number, direction: number): void {
  for (let tooth = -6; tooth <= 6; tooth++) {
    const [x, z] = [Math.sin(tooth * 0.23) * 0.088, 0.035 + Math.cos(tooth * 0.23) * 0.105];
    const length = tooth === 1 ? 0.022 : model.between(0.04, 0.075);
    model.tube(
      [
        [x, y, z],
        [x * 0.95, y + length * direction, z + 0.004],
      ],
      [0.011, 0.01, 0.002],
      { color: [0x9a7424, 0xf2dc8a], sides: 4, grain: 0.2 },
    );
  }
}

function addHead(model: Model): void {
  const cranium = [
    [0.085, -0.1],
    [0.095, -0.05],
    [0.125, 0],
    [0.112, 0.05],
    [0.135, 0.12],
    [0.115, 0.21],
    [0.06, 0.28],
    [0.001, 0.3],
  ] as const;
  model.lathe(cranium, {
    color: [0x6e5f42, BONE],
    scale: [0.95, 1, 1.12],
    at: [0, 0, 0.02],
    rough: 0.004,
    grain: 1,
    sides: 14,
  });
  for (const side of SIDES) {
    model.ball([0.047, 0.04, 0.03], {
      at: [side * 0.056, 0.062, 0.122],
      turn: [0, side * 0.45, side * 0.5],
      color: BLACK,
      glow: 1,
      rough: 0.003,
    });
    model.ball(0.011, { at: [side * 0.056, 0.058, 0.152], color: 0xffd9a0, glow: 1, sides: 6, grain: 0 });
    model.tube(
      [
        [side * 0.008, 0.075, 0.162],
        [side * 0.06, 0.112, 0.152],
        [side * 0.118, 0.105, 0.08],
      ],
      [0.01, 0.018, 0.008],
      { color: BONE, grain: 1 },
    );
    model.ball([0.008, 0.024, 0.01], {
      at: [side * 0.011, -0.012, 0.152],
      turn: [0, 0, side * 0.25],
      color: BLACK,
      glow: 1,
      sides: 5,
    });
    model.tube(
      [
        [side * 0.06, 0.035, 0.146],
        [side * 0.066, -0.02, 0.135],
        [side * 0.055, -0.09, 0.107],
      ],
      [0.009, 0.003],
      { color: 0x2a0c08, sides: 3 },
    );
    for (let tine = 0; tine < 3; tine++) {
      const tip: Triple = [side * (0.14 + tine * 0.15), 0.78 - tine * 0.17, -0.08];
      model.tube([[side * 0.06, 0.2, -0.02], [tip[0] * 0.85, tip[1] * 0.55, -0.1], tip], [0.018, 0.004], {
        color: [BARK, HUSK],
        sides: 4,
      });
      addTuft(model, { at: tip }, 4, 0.16, { color: HUSK }, 0.01);
    }
  }
  addTuft(
    model,
    { at: [0, -0.14, -0.07], turn: [-0.2, 0, 0], scale: [1.7, 1, 0.5] },
    14,
    0.55,
    { color: [0x2c3018, HUSK], grain: 1 },
    0.09,
  );
  addTeeth(model, -0.085, -1);
  model.ball([0.07, 0.13, 0.06], { at: [0, -0.17, 0.01], color: [0x0a0202, 0x5a1206], glow: 1 });
  model.joint('jaw', [0, -0.06, -0.03], () => {
    model.tube(
      [
        [-0.1, 0, 0],
        [-0.085, -0.14, 0.08],
        [0, -0.19, 0.165],
        [0.085, -0.14, 0.08],
        [0.1, 0, 0],
      ],
      [0.014, 0.024, 0.028, 0.024, 0.014],
      { color: BONE, grain: 1 },
    );
    model.group({ at: [0, 0, 0.03] }, () => addTeeth(model, -0.17, 1));
    addTuft(model, { at: [0, -0.2, 0.13], turn: [Math.PI, 0, 0] }, 9, 0.3, { color: 0x5a2a14 }, 0.008);
  });
}

function addTrunk(model: Model): void {
  model.tube(
    [
      [0, -0.1, 0],
      [0, 0.35, -0.1],
      [0, 0.8, -0.1],
      [0, 1.02, 0.1],
      [0, 1.05, 0.32],
    ],
    [0.1, 0.05, 0.09, 0.06, 0.035],
    { color: BARK, rough: 0.012, grain: 1 },
  );
  model.ball([0.06, 0.13, 0.06], { at: [0.02, 0.62, 0.05], color: [0x7a1408, EMBER], glow: 1, rough: 0.012, grain: 1 });
  for (const side of SIDES) {
    for (let rib = 0; rib < 6; rib++) {
      const [y, width] = [0.36 + rib * 0.1, 0.13 + Math.sin(rib * 0.42 + 0.2) * 0.13];
      model.tube(
        [
          [0, y + 0.05, -0.12],
          [side * width, y + 0.02, 0],
          [side * width * 0.7, y - 0.06, 0.16],
          [side * 0.025, y - 0.11, 0.2],
        ],
        [0.022, 0.018, 0.007],
        { color: [BARK, BONE], sides: 4 },
      );
    }
    model.tube(
      [
        [0, 0.92, 0],
        [side * 0.2, 1.02, 0],
        [side * 0.38, 0.94, 0],
      ],
      [0.08, 0.1, 0.07],
      { color: COAT, rough: 0.02, grain: 1 },
    );
    addTuft(
      model,
      { at: [side * 0.22, 1, -0.12], turn: [Math.PI - 0.35, 0, 0], scale: [1, 1, 0.3] },
      9,
      1.35,
      rags,
      0.2,
    );
  }
}

function addArm(model: Model, side: number): void {
  addSinews(model, 0.85, 0.042);
  model.joint(`forearm${side}`, [0, -0.85, 0], () => {
    addSinews(model, 0.8, 0.034);
    const steel = { color: ({ y }: { y: number }): number => mixColor(RUST, 0xd0d4d8, -y * 1.6), grain: 1 };
    const blade = [
      [0, 0.03],
      [0.1, -0.16],
      [0.13, -0.38],
      [0.06, -0.6],
      [-0.12, -0.78],
      [0.01, -0.55],
      [0.04, -0.36],
      [-0.03, -0.05],
    ] as const;
    for (let finger = -1; finger <= 1; finger++)
      model.cutout(blade, 0.008, {
        ...steel,
        at: [finger * 0.025, -0.8, 0],
        turn: [finger * 0.25, side > 0 ? 0.5 : 2.6, finger * 0.24],
        scale: 1 - Math.abs(finger) * 0.2,
      });
  });
}

/** Nine feet of stalk, bone and green coat, with sickles for fingers. */
export const stalkerFigure = defineFigure((model) => {
  model.joint('spine', [0, 1.72, 0], () => {
    addTrunk(model);
    addTuft(model, { at: [0, 0.08, 0], turn: [Math.PI, 0, 0], scale: [1.1, 1, 0.6] }, 12, 0.75, rags, 0.15);
    model.joint('head', [0, 1.05, 0.34], () => model.group({ scale: 1.25 }, () => addHead(model)));
    for (const side of SIDES) model.joint(`arm${side}`, [side * 0.38, 0.93, 0], () => addArm(model, side));
  });
  for (const side of SIDES) {
    model.joint(`leg${side}`, [side * 0.14, 1.72, 0], () => {
      addSinews(model, 0.88, 0.052);
      model.joint(`shin${side}`, [0, -0.88, 0], () => {
        addSinews(model, 0.9, 0.036);
        addTuft(model, { at: [0, -0.7, 0], turn: [Math.PI, 0, 0], scale: [2, 1, 2] }, 8, 0.3, { color: BARK }, 0.025);
      });
    });
  }
});

/** Poses the Stalker `phase` radians through its stride; `rage` runs from 0 (stalking) to 1 (arms wide, jaw open). `adjust` may change the pose before its lights are drawn. */
export function poseStalker(figure: Figure, phase: number, rage: number, gaze: number, adjust?: () => void): void {
  const jerk = scatter(Math.floor(view.time * 2.3)) - 0.5;
  const stoop = 0.42 + rage * 0.3;
  figure.turn('spine', stoop, Math.sin(phase) * 0.14, Math.cos(phase) * 0.07);
  figure.turn('head', 0.25 - stoop, gaze, jerk * 0.9 * (1 - rage * 0.6));
  figure.turn('jaw', 0.05 + rage * (0.6 + Math.sin(view.time * 19) * 0.06));
  for (const side of SIDES) {
    const swing = Math.sin(phase) * side;
    figure.turn(`leg${side}`, swing * 0.5 - 0.35, 0, side * 0.07);
    figure.turn(`shin${side}`, 0.5 + Math.max(0, -Math.cos(phase) * side) * 0.9);
    figure.turn(`arm${side}`, -stoop + 0.2 - swing * 0.25 - rage * 0.5, 0, side * (0.16 + rage * 0.5));
    figure.turn(`forearm${side}`, -0.45 - rage * 0.8, 0, -side * rage * 0.3);
  }
  adjust?.();
  for (const side of SIDES)
    view.sprites.glow(toWorldPoint(figure.joint('head'), side * 0.07, 0.073, 0.19), 0.13, EMBER, 1.3, 0);
  view.atmosphere.lamp(toWorldPoint(figure.joint('spine'), 0, 0.6, 0.55), EMBER, 3.6, 0.9 + rage);
}

const silhouette = once(() => view.surface({ looming: 0.92 }));

/** Adds the posture of `mood` to the pose that `poseStalker` has set. */
function applyMood(figure: Figure, { stoop, tilt, wade, rake }: StalkerMood): void {
  figure.joint('spine').rotation.x += stoop;
  figure.joint('head').rotation.x -= stoop * 0.7;
  figure.joint('head').rotation.z += tilt;
  for (const side of SIDES) {
    const { rotation } = figure.joint(`arm${side}`);
    rotation.x -= stoop + wade * 0.7 + rake * (0.8 + Math.cos(view.time * 7 + side) * 0.4);
    rotation.z += side * wade * (0.6 + Math.sin(view.time * 2.4) * 0.35) + rake * Math.sin(view.time * 7 + side) * 0.9;
  }
}

export const stalker: FigureFactory = (first) => {
  const object = stalkerFigure(silhouette());
  // Tall enough to be seen wading, over the top of the corn.
  object.scale.set(1.35, 1.28, 1.35);
  let { x: lastX, z: lastZ } = first;
  let phase = 0.8;
  const mood = { ...getStalkerMood(first.state) };
  return {
    object,
    update({ x, z, state }, seconds): void {
      phase += Math.hypot(x - lastX, z - lastZ) * 2;
      [lastX, lastZ] = [x, z];
      const targetMood = getStalkerMood(state);
      for (const name of Object.keys(mood) as (keyof StalkerMood)[])
        mood[name] = MathUtils.damp(mood[name], targetMood[name], 5, seconds);
      const { rage, alertness, slowScan, quickScan } = mood;
      const gaze =
        MathUtils.clamp(getYawToCamera(object), -1.3, 1.3) * rage +
        Math.sin(view.time * 0.9) * slowScan +
        Math.sin(view.time * 4.3) * quickScan;
      // The second term makes each step hang, then drop.
      poseStalker(object, phase + Math.sin(phase * 2) * 0.35, rage, gaze, () => applyMood(object, mood));
      const plumeStrength = 1 - MathUtils.smoothstep(view.camera.position.distanceTo(object.position), 14, 17);
      const color = mixColor(0xd08a20, 0xd82408, alertness);
      view.sprites.glow(toWorldPoint(object.joint('spine'), 0, 0.62, 0.05), 1.1, color, 0.45 + rage * 0.3, 0.5);
      // The fog behind it burns, whichever way it faces, and shows above the corn.
      const behind = getYawToCamera(object) + Math.PI;
      for (const height of [1.1, 2.3, 3.4]) {
        const at = toWorldPoint(object, Math.sin(behind) * 1.3, height, Math.cos(behind) * 1.3);
        view.sprites.puff(at, 2.1, color, 0.45 + alertness * 0.15 + rage * 0.2, 0.35);
      }
      // Smoke and embers rise from it, so that it can be tracked from behind a near wall.
      for (let index = 0; index < 14; index++) {
        const age = (view.time * 0.16 + index / 14) % 1;
        const at = toWorldPoint(
          object,
          Math.sin(index * 2.4) * age * 1.1,
          3 + age * 9,
          Math.cos(index * 2.4) * age * 1.1,
        );
        const opacity = Math.sin(age * Math.PI) * plumeStrength;
        view.sprites.puff(at, 0.8 + age * 1.5, color, opacity * 0.4, 0);
        view.sprites.glow(at, 0.14, color, opacity * 1.8, 0);
      }
      view.atmosphere.lamp(toWorldPoint(object, 0, 1.6, 0), color, 5.5, 1.3);
    },
  };
};
