import { type Model, mixColor, type Triple } from '@gloam/stage-3d';
import { defineMesh } from '../figures/figure-helpers.ts';
import { BLACK, BRASS, COAT, CREAM, DARK_WOOD, FLAME, FLESH, IRON, RUST, WOOD } from '../models/palette.ts';
import { addPlanks, addPumpkin, addRod, SIDES } from '../models/parts.ts';
import { sackHead } from '../models/person.ts';
import { view } from '../view.ts';
import { defineLandmark } from './define-landmark.ts';

const BARN_RED = 0x6e3228;
const PEELING = 0x9a927c;
const STEEL = 0xaab0b4;
const SICKLE = [
  [0, 0],
  [0.16, 0.1],
  [0.2, 0.28],
  [0.08, 0.44],
  [-0.14, 0.46],
  [0.05, 0.38],
  [0.13, 0.26],
  [0.1, 0.13],
  [-0.02, 0.04],
] as const;
const gable = (x: number): number => (Math.abs(x) > 2 ? 3.8 - (Math.abs(x) - 2) * 1.2 : 4.6 - Math.abs(x) * 0.4);

function addShell(model: Model): void {
  addPlanks(model, { at: [0, 0, -4] }, 6.1, gable, BARN_RED);
  addPlanks(model, { at: [0, 2.4, 1.5] }, 2, (x) => gable(x) - 2.4, BARN_RED);
  model.box([2.3, 0.14, 0.1], { at: [0, 2.42, 1.55], color: PEELING, grain: 1 });
  for (const side of SIDES) {
    addPlanks(model, { at: [side * 2.03, 0, 1.5] }, 2.06, (x) => gable(x + side * 2.03), BARN_RED);
    addPlanks(model, { at: [side * 3, 0, -1.25], turn: [0, Math.PI / 2, 0] }, 5.5, () => 2.62, BARN_RED);
    for (const x of [1.06, 3])
      model.box([0.14, x > 2 ? 2.6 : 2.4, 0.1], { at: [side * x, x > 2 ? 1.3 : 1.2, 1.55], color: PEELING, grain: 1 });
    for (const slant of SIDES)
      model.box([0.1, 2.8, 0.04], {
        at: [side * 2.03, 1.2, 1.56],
        turn: [0, 0, slant * 0.66],
        color: 0x857c68,
        rough: 0.015,
        grain: 1,
      });
    const eaves = [0, 1, 2, 3.3];
    const roof = (u: number, v: number): Triple => {
      const x = eaves[Math.round(v * 3)]!;
      return [side * x, gable(x) + 0.08 + (Math.round(u * 50) % 2) * 0.05, 1.95 - u * 6.3];
    };
    model.sheet(50, 3, roof, { color: () => mixColor(IRON, RUST, model.between()), grain: 1 });
    for (const [from, to] of [
      [0, 2],
      [2, 3.3],
    ] as const)
      addRod(model, [side * from, gable(from), 1.9], [side * to, gable(to), 1.9], 0.07, PEELING, 4);
  }
  for (const z of [-2.8, -1, 0.6]) addRod(model, [-3, 2.65, z], [3, 2.65, z], 0.07, DARK_WOOD, 4);
  // The loft door, crowded with spare heads.
  model.box([1.2, 0.95, 0.08], { at: [0, 3.75, 1.53], color: BLACK, glow: 1 });
  for (const [x, y] of [
    [-0.38, 3.28],
    [0, 3.3],
    [0.38, 3.27],
    [-0.2, 3.66],
    [0.21, 3.68],
  ] as const)
    model.group({ at: [x, y, 1.6], turn: [0.35, -x, model.between(-0.35, 0.35)], scale: 1.15 }, () => sackHead(model));
  for (let scratch = 0; scratch < 40; scratch++) {
    const [x, y] = [
      (scratch % 20) * 0.07 + Math.floor((scratch % 20) / 5) * 0.1 - 0.9,
      2.3 + Math.floor(scratch / 20) * 0.45,
    ];
    const across = scratch % 5 === 4;
    addRod(model, [across ? x - 0.33 : x, y, -3.95], [x + 0.02, y + 0.3, -3.95], 0.009, CREAM, 3);
  }
}

function addFurniture(model: Model): void {
  model.box([4, 0.08, 0.9], { at: [0, 0.92, -3.45], color: WOOD, grain: 1 });
  for (const x of [-1.9, 0, 1.9]) addRod(model, [x, 0, -3.08], [x, 0.9, -3.08], 0.05, DARK_WOOD, 4);
  model.box([0.7, 1.2, 0.4], { at: [0, 1.56, -3.7], color: 0x5f7a70, grain: 1 });
  for (let vent = 0; vent < 4; vent++)
    model.box([0.4, 0.02, 0.02], { at: [0, 1.85 + vent * 0.06, -3.49], color: BLACK });
  model.ball([0.05, 0.055, 0.025], { at: [0.24, 1.45, -3.47], color: BRASS, glow: 0.3 });
  for (const [index, x] of [-2.2, -1.6, -1, 0.9, 1.5].entries()) {
    model.cutout(SICKLE, 0.01, { at: [x, 1.7 + (index % 2) * 0.15, -3.93], color: STEEL, grain: 1 });
    addRod(model, [x, 1.3, -3.93], [x, 1.85, -3.93], 0.02, WOOD);
  }
  for (const [x, z] of [
    [-1.7, -1],
    [-2.3, -1],
    [1.8, -1],
    [2.4, -2.8],
    [-2, 0.6],
  ] as const) {
    model.defaults = { sway: ({ y }) => (2.65 - y) * 0.025 };
    addRod(model, [x, 2.65, z], [x, 2.2, z], 0.008, IRON, 3);
    model.lathe(
      [
        [0.25, 0],
        [0.19, 0.5],
        [0.22, 0.85],
        [0.04, 0.97],
      ],
      { at: [x, 1.25, z], scale: [1, 1, 0.4], color: [0x22402a, COAT], rough: 0.015, grain: 1 },
    );
    model.group({ at: [x, 2.16, z], turn: [0.6, -x * 0.4, 0.3] }, () => sackHead(model));
    for (const side of SIDES) addRod(model, [x + side * 0.09, 1.3, z], [x + side * 0.07, 0.55, z], 0.06, 0x2c364a);
    for (const side of SIDES)
      model.tube(
        [
          [x + side * 0.2, 2.12, z],
          [x + side * 0.29, 1.45, z],
        ],
        0.05,
        { color: COAT, rough: 0.01 },
      );
  }
  model.defaults = {};
  model.lathe(
    [
      [0.22, 0],
      [0.2, 0.15],
      [0.34, 0.45],
      [0.3, 0.75],
      [0.2, 0.9],
      [0.08, 0.95],
      [0.08, 3],
      [0.08, 5.2],
      [0.16, 5.25],
      [0.001, 5.4],
    ],
    { at: [2.45, 0, -3.45], color: 0x33302e, grain: 1 },
  );
  for (let bar = -1; bar <= 1; bar++)
    model.box([0.05, 0.18, 0.03], { at: [2.4 + bar * 0.08, 0.48, -3.11], color: FLAME, glow: 1 });
  addRod(model, [0, 2.65, -2.3], [0, 2.4, -2.3], 0.008, BLACK, 3);
  model.lathe(
    [
      [0.2, 0],
      [0.04, 0.12],
    ],
    { at: [0, 2.3, -2.3], color: 0x3c6450, thin: true },
  );
}

const cable = defineMesh((model) => {
  const path: Triple[] = [
    [-0.8, 0.3, -3.3],
    [-1, 0.08, -2.7],
    [-2.2, 0.07, -2.2],
    [-2.5, 0.07, 0],
    [-1, 0.07, 1.2],
    [-0.7, 0.07, 2.6],
    [-2.5, 0, 4],
  ];
  model.tube(path, [0.06, 0.08, 0.05, 0.09, 0.05, 0.08, 0.06], {
    color: mixColor(FLESH, 0x2a0608, 0.6),
    rough: 0.012,
    grain: 1,
  });
});

export const shed = defineLandmark({
  build(model) {
    addShell(model);
    addFurniture(model);
    addPumpkin(model, { at: [-1.6, 0, 1.95], scale: 0.27 }, true);
    model.lathe(
      [
        [0.22, 0],
        [0.04, 0.13],
      ],
      { at: [0, 3.12, 1.85], color: 0x3c6450, thin: true },
    );
    return [
      { at: [0, 2.26, -2.3], color: 0xd8e0a8, halo: 0.5, reach: 4.5, strength: 1 },
      { at: [2.3, 0.5, -2.9], color: 0xff6a24, halo: 0, reach: 4 },
      { at: [0, 3.08, 1.87], color: 0xffe2a8, halo: 0.6 },
      { at: [0, 2.9, 2.8], color: 0xd8e0a8, halo: 0, reach: 4.5, strength: 0.9 },
    ];
  },
  boards: [
    { text: 'EQUIPMENT', size: [1.9, 0.42], at: [0, 2.76, 1.57], turn: [0, 0, 0.03], ink: 0x3a1a0c, glow: 0.2 },
    { text: 'DAYS SINCE\nLAST ROBIN:\n0', size: [0.5, 0.42], at: [0, 1.52, -3.49], font: 'Special Elite', scale: 0.75 },
  ],
  addMovingParts(object) {
    const pulse = cable();
    object.add(pulse);
    return ({ choices }) => {
      pulse.scale.y = choices.shed === 'cut-cable' ? 0.3 : 1 + Math.sin(view.time * 5) ** 8 * 0.35;
    };
  },
});
