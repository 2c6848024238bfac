import { type Figure, type Model, mixColor, scatter, type Triple } from '@gloam/stage-3d';
import { Group, MathUtils, Vector3 } from 'three';
import { BLACK } from '../models/palette.ts';
import { SIDES } from '../models/parts.ts';
import { addHand } from '../models/person.ts';
import { view } from '../view.ts';
import { defineFigure, type FigureFactory, getYawToCamera, toWorldPoint } from './figure-helpers.ts';

const WAX = 0xdfe3de;

/** Where a face was going to be: two pits and a dropped jaw, as offsets from the middle and radii. */
const PITS = [
  { x: -0.038, y: 0.19, width: 0.03, height: 0.03 },
  { x: 0.04, y: 0.172, width: 0.028, height: 0.04 },
  { x: 0.003, y: 0.05, width: 0.026, height: 0.062 },
];

function pitDepth({ x, y, z }: { x: number; y: number; z: number }): number {
  if (z < -0.02) return 0;
  const reach = Math.min(...PITS.map((pit) => Math.hypot((x - pit.x) / pit.width, (y - pit.y) / pit.height)));
  return 1 - MathUtils.smoothstep(reach, 0.55, 1.35);
}

/** Wax that has been pressed with thumbs, and has run. */
function addFace(model: Model): void {
  const blank = (u: number, v: number): Vector3 => {
    const girth = Math.sin(Math.PI * (0.01 + v * 0.98)) ** 0.55 * (0.052 + v * 0.056);
    // Most columns go to the front, where the detail is.
    const angle = (u * 2 - 1) * (1.3 + 1.84 * (u * 2 - 1) ** 4);
    return new Vector3(Math.sin(angle) * girth, v * 0.34 - 0.04, Math.cos(angle) * girth + 0.02);
  };
  const pressed = (u: number, v: number): Triple => {
    const point = blank(u, v);
    return [point.x, point.y, point.z - pitDepth(point) * 0.03];
  };
  const color = (_: unknown, u: number, v: number): number => {
    const point = blank(u, v);
    const run = pitDepth({ ...point, y: point.y + scatter(Math.round(u * 32)) ** 2 * 0.07 }) * 0.6;
    return mixColor(WAX, 0x020204, Math.max(pitDepth(point) * 1.25, point.y > 0.07 ? run : 0));
  };
  model.sheet(32, 36, pressed, { color, thin: false, glow: 0.3, grain: 0.9 });
  for (const { x, y } of PITS.slice(0, 2))
    model.ball(0.004, { at: [x, y, 0.085], color: 0xffffff, glow: 1, grain: 0, sides: 6 });
}

/** A half-made copy: too thin, too long in the neck, and trailing off below the hips. */
export const watcherFigure = defineFigure((model) => {
  const skin = { glow: 0.22, grain: 0.8 };
  const trunk = [
    [0.001, 0.15],
    [0.05, 0.6],
    [0.125, 1.15],
    [0.07, 1.36],
    [0.13, 1.55],
    [0.155, 1.76],
    [0.17, 1.85],
    [0.04, 1.92],
  ] as const;
  model.lathe(trunk, { ...skin, scale: [1, 1, 0.6], color: ({ y }) => mixColor(BLACK, WAX, (y - 0.8) / 1.3) });
  for (let strip = 0; strip < 11; strip++) {
    const length = model.between(0.7, 1.2);
    const ribbon = (u: number, v: number): Triple => [
      (u - 0.5) * 0.1 * (1.05 - v),
      1.2 - v * length,
      0.08 + v * v * 0.14,
    ];
    model.sheet(1, 4, ribbon, {
      turn: [0, strip * 0.57, 0],
      color: [0x555a5c, BLACK],
      sway: (_, __, v) => v * v * 0.14,
    });
  }
  for (const side of SIDES) {
    for (let rib = 0; rib < 5; rib++) {
      const y = 1.52 + rib * 0.06;
      model.tube(
        [
          [side * 0.015, y + 0.025, 0.085 + rib * 0.003],
          [side * 0.08, y, 0.072 + rib * 0.004],
          [side * (0.125 + rib * 0.007), y + 0.01, 0.02],
        ],
        0.008,
        { color: 0x40464a, sides: 3 },
      );
    }
    model.joint(`arm${side}`, [side * 0.16, 1.84, 0], () => {
      const reach = side > 0 ? 1.12 : 0.96;
      model.tube(
        [
          [0, 0.02, 0],
          [side * 0.06, -reach / 2, -0.04],
          [side * 0.06, -reach, 0.03],
        ],
        [0.04, 0.022, 0.03, 0.018, 0.014],
        { ...skin, color: [0xb4b9b6, 0x8a908e] },
      );
      model.group({ at: [side * 0.06, -reach, 0.03] }, () => addHand(model, WAX, 0.3));
    });
  }
  model.tube(
    [
      [0, 1.88, 0],
      [0.01, 2.14, 0.04],
    ],
    [0.04, 0.027, 0.03],
    { ...skin, color: 0xb4b9b6 },
  );
  model.joint('head', [0.01, 2.12, 0.04], () => model.group({ scale: [1.15, 1.35, 1.15] }, () => addFace(model)));
});

/** The Watcher moves as a film with frames missing: it holds a pose, then is in another. */
export function poseWatcher(figure: Figure, reaching: boolean, tilt = 1): void {
  const frame = Math.floor(view.time * (reaching ? 7 : 1.5));
  figure.turn('head', 0.22, 0, (0.45 + scatter(frame) * 0.5) * tilt);
  for (const side of SIDES)
    figure.turn(`arm${side}`, reaching ? -1.15 + scatter(frame, side) * 0.25 : 0, 0, side * 0.04);
}

export const watcher: FigureFactory = () => {
  const figure = watcherFigure();
  const object = new Group().add(figure);
  return {
    object,
    update({ state }): void {
      const slip = view.atmosphere.reducedFlashes ? 0.5 : scatter(Math.floor(view.time * 9), 3);
      figure.rotation.y = getYawToCamera(object);
      figure.position.set(slip > 0.85 ? (slip - 0.92) * 3 : 0, Math.sin(view.time * 0.8) * 0.05, 0);
      figure.scale.set(slip < 0.06 ? 0.3 : 1, slip < 0.06 ? 1.15 : 1, 1);
      poseWatcher(figure, state === 'closing');
      view.sprites.glow(toWorldPoint(figure, 0, 2.3, -0.6), 0.9, 0x7f96a8, 0.22, 0.5);
      for (let wisp = 0; wisp < 5; wisp++) {
        const age = (view.time * 0.25 + wisp / 5) % 1;
        view.sprites.puff(
          toWorldPoint(figure, Math.sin(wisp * 2.4) * 0.25, age * 1.3, 0),
          0.55,
          0x020306,
          Math.sin(age * Math.PI),
        );
      }
    },
  };
};
