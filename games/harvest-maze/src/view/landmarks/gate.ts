import { type Model, mixColor, type Triple } from '@gloam/stage-3d';
import { MathUtils } from 'three';
import { defineFigure } from '../figures/figure-helpers.ts';
import { BLACK, BRASS, CREAM, IRON, RED, RUST } from '../models/palette.ts';
import { addCrow, addRod, SIDES } from '../models/parts.ts';
import { defineLandmark, drawMist } from './define-landmark.ts';

const FLOODLIGHT = 0xe2eeff;

function addRailings(model: Model, from: number, to: number, top: (x: number) => number): void {
  const count = Math.round(Math.abs(to - from) / 0.19);
  for (let bar = 0; bar <= count; bar++) {
    const x = from + ((to - from) * bar) / count;
    addRod(model, [x, 0.08, 0], [x, top(x), 0], 0.018, [RUST, IRON], 4);
    model.lathe(
      [
        [0.012, 0],
        [0.045, 0.06],
        [0.001, 0.24],
      ],
      { at: [x, top(x), 0], color: IRON, sides: 4 },
    );
  }
  for (const y of [0.3, 2.3]) addRod(model, [from, y, 0], [to, y, 0], 0.028, IRON, 4);
}

/** The way home: a flat painted with a dawn, a road and a blue hatchback. */
function addPaintedView(model: Model): void {
  model.defaults = { glow: 0.75, grain: 0.35 };
  model.group({ at: [0, 0, -6.35] }, () => {
    model.sheet(2, 6, (u, v) => [(u - 0.5) * 5.4, 1.2 + v * 2.6, 0], {
      color: (_, __, v) => mixColor(mixColor(0xffd9a0, 0xe08a78, v * 2.5), 0x3f5590, v * 1.4 - 0.3),
    });
    model.cutout(
      [
        [-2.7, 0],
        [2.7, 0],
        [2.7, 1.6],
        [1.6, 1.85],
        [0.5, 1.45],
        [-0.9, 1.4],
        [-1.9, 1.75],
        [-2.7, 1.55],
      ],
      0.02,
      { at: [0, 0, 0.02], color: 0x3c4a48 },
    );
    model.cutout(
      [
        [-2.3, 0],
        [2.3, 0],
        [-0.1, 1.42],
        [-0.3, 1.42],
      ],
      0.02,
      { at: [0, 0, 0.04], color: 0x77726e },
    );
    const body = [
      [-0.95, 0.22],
      [0.95, 0.22],
      [0.97, 0.55],
      [0.5, 0.66],
      [0.22, 1],
      [-0.62, 1],
      [-0.93, 0.64],
    ] as const;
    model.cutout(body, 0.02, { at: [0.35, 0.1, 0.07], color: 0x3f78c4 });
    model.cutout(
      [
        [-0.75, 0.68],
        [0.38, 0.68],
        [0.17, 0.94],
        [-0.57, 0.94],
      ],
      0.02,
      { at: [0.35, 0.1, 0.09], color: 0xe8d2b0 },
    );
    model.box([0.7, 0.2, 0.02], { at: [0.15, 1.2, 0.07], color: 0x8f5a34 });
    for (const side of SIDES)
      model.ring(0.11, 0.07, { at: [0.35 + side * 0.56, 0.3, 0.06], scale: [1, 1, 0.8], color: BLACK });
  });
  model.defaults = {};
}

function addScales(model: Model): void {
  model.group({ at: [2, 0, -3.6], turn: [0, -0.5, 0] }, () => {
    model.lathe(
      [
        [0.42, 0],
        [0.4, 0.12],
        [0.1, 0.25],
        [0.07, 1.5],
      ],
      { color: RED, grain: 1 },
    );
    model.lathe(
      [
        [0.001, 0.9],
        [0.25, 0.93],
        [0.36, 1.05],
      ],
      { at: [0, 0, 0.3], color: BRASS, thin: true },
    );
    model.ring(0.34, 0.045, { at: [0, 1.8, 0], color: RED, sides: 18 });
    model.ball([0.33, 0.33, 0.03], { at: [0, 1.8, 0], color: CREAM, glow: 0.3, sides: 14 });
    addRod(model, [0, 1.8, 0.05], [-0.2, 1.98, 0.05], 0.012, BLACK, 3);
  });
}

const leaves = defineFigure((model) => {
  for (const side of SIDES)
    model.joint(`leaf${side}`, [side * 1.75, 0, -4.6], () => {
      addRailings(model, 0, -side * 1.72, (x) => 2.7 + Math.sin(Math.abs(x) * 0.9) * 0.7);
      model.ring(0.5, 0.025, { at: [-side * 0.86, 1.3, 0], color: IRON });
    });
});

export const gate = defineLandmark({
  build(model) {
    model.group({ at: [0, 0, -4.6] }, () => {
      for (const side of SIDES) {
        addRailings(model, side * 2.4, side * 4.8, () => 2.7);
        for (let course = 0; course < 11; course++)
          model.box([0.62, 0.33, 0.62], {
            at: [side * 2.08, 0.17 + course * 0.35, 0],
            color: mixColor(0x8f8a80, 0x55584e, model.between()),
            rough: 0.018,
            grain: 1,
          });
        model.lathe(
          [
            [0.56, 0],
            [0.5, 0.12],
            [0.1, 0.4],
          ],
          { at: [side * 2.08, 3.85, 0], turn: [0, Math.PI / 4, 0], sides: 4, color: 0x77756c },
        );
        addCrow(model, { at: [side * 2.08, 4.24, 0], turn: [0, -side, 0], scale: 1.4 });
        addRod(model, [side * 4.7, 0, 0], [side * 4.7, 5.5, 0], 0.07, IRON);
        model.lathe(
          [
            [0.1, -0.3],
            [0.28, -0.1],
            [0.32, 0.15],
          ],
          { at: [side * 4.7, 5.5, 0], turn: [2, -side * 0.6, 0], color: IRON, thin: true },
        );
      }
      for (const lift of [0, 0.75])
        model.tube(
          [-1, -0.5, 0, 0.5, 1].map((x): Triple => [x * 2.05, 4.3 + lift - x * x * 0.6, 0]),
          0.04,
          { color: IRON, sides: 4 },
        );
    });
    addPaintedView(model);
    addScales(model);
    return [
      ...SIDES.map((side) => ({ at: [side * 4.6, 5.4, -4.4] as const, color: FLOODLIGHT, halo: 1.5 })),
      { at: [0, 4, -1.5], color: FLOODLIGHT, halo: 0, reach: 9, strength: 1.6 },
      { at: [0, 1.5, -5.8], color: 0xffc890, halo: 0, reach: 6 },
    ];
  },
  boards: [
    { text: 'EXIT', size: [1.8, 0.66], at: [0, 4.62, -4.54], paper: 0x1c0c0a, ink: 0xff5a48, glow: 1 },
    {
      text: 'YOU MADE IT!\nCome again soon',
      size: [1.7, 0.7],
      at: [-3.5, 1.7, -4.54],
      turn: [0, 0, 0.05],
      ink: RED,
      glow: 0.2,
    },
    { text: 'RIPE', size: [0.3, 0.12], at: [1.98, 1.66, -3.56], turn: [0, -0.5, 0], ink: RED, glow: 0.3 },
  ],
  addMovingParts(object) {
    const doors = leaves();
    object.add(doors);
    let swing = 0;
    return ({ choices, open }, seconds) => {
      swing = MathUtils.damp(swing, open === 'gate' || choices.gate ? 1.4 : 0, 2, seconds);
      for (const side of SIDES) doors.turn(`leaf${side}`, 0, -side * swing);
      drawMist(object, 0x77849a, 4.4);
    };
  },
});
