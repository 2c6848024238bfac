import { type Model, mixColor, type Triple } from '@gloam/stage-3d';
import type { Archetype } from '../../rules/types.ts';
import { BLACK, BRASS, COAT, CREAM, DARK_WOOD, RED, STRAW } from './palette.ts';
import { addRod, addTuft, SIDES } from './parts.ts';

const SILVER = 0xc3c8cc;

function addDoll(model: Model): void {
  const cloth = 0xe6d2b2;
  const dress = [
    [0.17, -0.2],
    [0.12, -0.1],
    [0.06, 0],
    [0.065, 0.07],
    [0.02, 0.1],
  ] as const;
  model.lathe(dress, { color: (_, u) => (Math.round(u * 16) % 2 ? RED : 0x7d1f1f), sides: 16, rough: 0.006 });
  model.sheet(2, 2, (u, v) => [(u - 0.5) * (0.15 - v * 0.08), -0.17 + v * 0.22, 0.16 - v * 0.095], { color: CREAM });
  for (const side of SIDES) {
    model.tube(
      [
        [side * 0.05, 0.07, 0],
        [side * 0.13, 0.02, 0.03],
        [side * 0.19, -0.05, 0.07],
      ],
      [0.024, 0.018, 0.022, 0.004],
      { color: cloth },
    );
    model.tube(
      [
        [side * 0.05, -0.15, 0],
        [side * 0.06, -0.33, 0.02],
      ],
      0.021,
      { color: [cloth, COAT] },
    );
    model.ball([0.027, 0.024, 0.042], { at: [side * 0.06, -0.335, 0.035], color: BLACK, sides: 6 });
  }
  model.joint('moving', [0, 0.09, 0], () => {
    model.ball([0.098, 0.092, 0.085], { at: [0, 0.085, 0], color: cloth, sides: 12 });
    model.ball([0.024, 0.024, 0.008], { at: [-0.036, 0.095, 0.079], color: BLACK });
    for (const side of SIDES) {
      model.box([0.05, 0.007, 0.012], { at: [0.038, 0.095, 0.077], turn: [0, 0.4, side * 0.8], color: BLACK });
      addTuft(
        model,
        { at: [side * 0.06, 0.165, -0.01], turn: [0, 0, -side * 2.5] },
        14,
        side > 0 ? 0.09 : 0.22,
        { color: 0xb4521e },
        0.024,
      );
    }
    model.ball([0.1, 0.06, 0.088], { at: [0, 0.135, -0.008], color: 0xb4521e, rough: 0.005 });
    model.tube(
      [
        [-0.045, 0.058, 0.072],
        [0, 0.04, 0.076],
        [0.045, 0.058, 0.072],
      ],
      0.004,
      { color: 0x7d1f1f, sides: 3 },
    );
  });
}

function addMusicBox(model: Model): void {
  const lacquer = 0x2f7f8a;
  model.box([0.34, 0.14, 0.24], { at: [0, -0.16, 0], color: lacquer });
  for (const y of [-0.23, -0.1]) model.box([0.36, 0.018, 0.26], { at: [0, y, 0], color: BRASS });
  model.box([0.3, 0.01, 0.2], { at: [0, -0.092, 0], color: 0x7d1f2f });
  model.ring(0.018, 0.006, { at: [0, -0.16, 0.122], color: BRASS, sides: 8 });
  model.tube(
    [
      [0.17, -0.16, 0],
      [0.23, -0.16, 0],
      [0.235, -0.09, 0.02],
      [0.29, -0.09, 0.02],
    ],
    0.008,
    { color: BRASS, sides: 4 },
  );
  model.group({ at: [0, -0.09, -0.12], turn: [-0.3, 0, 0] }, () => {
    model.box([0.35, 0.25, 0.025], { at: [0, 0.125, 0], color: lacquer });
    model.ball([0.125, 0.09, 0.006], { at: [0, 0.125, 0.014], color: [0x55707f, 0xd8eef4], grain: 0.1 });
  });
  model.joint('moving', [0, -0.09, 0.02], () => {
    const ivory = { color: 0xffeadc, grain: 0, sides: 5 };
    model.tube(
      [
        [0, 0, 0],
        [0, 0.22, 0],
      ],
      [0.004, 0.008, 0.012, 0.016, 0.006],
      ivory,
    );
    model.tube(
      [
        [0, 0.12, 0],
        [0.05, 0.085, 0],
        [0.008, 0.06, 0],
      ],
      0.006,
      ivory,
    );
    model.lathe(
      [
        [0.075, 0.115],
        [0.012, 0.145],
      ],
      { color: 0xf29ab2, rough: 0.005, thin: true },
    );
    model.ball(0.019, { ...ivory, at: [0, 0.235, 0] });
    model.ring(0.042, 0.005, { ...ivory, sides: 10, at: [0, 0.24, 0] });
  });
}

function addMirror(model: Model): void {
  model.ring(0.135, 0.018, { at: [0, 0.08, 0], scale: [0.85, 1.15, 1], color: SILVER, sides: 20 });
  model.ball([0.115, 0.155, 0.008], {
    at: [0, 0.08, 0],
    color: ({ x, y }) => mixColor(0x3f6078, 0xdcf4ff, 0.5 + Math.sin((x + y) * 24) * 0.5),
    glow: 0.7,
    grain: 0,
    sides: 16,
  });
  model.lathe(
    [
      [0.001, -0.34],
      [0.026, -0.31],
      [0.012, -0.27],
      [0.021, -0.18],
      [0.01, -0.12],
      [0.032, -0.08],
    ],
    { color: SILVER, sides: 8 },
  );
  for (let bead = 0; bead < 14; bead++) {
    const angle = (bead / 14) * Math.PI * 2;
    model.ball(bead === 0 ? 0.03 : 0.015, {
      at: [Math.sin(angle) * 0.135, 0.08 + Math.cos(angle) * 0.18, 0],
      color: BRASS,
      sides: 5,
    });
  }
  for (const [x, y] of [
    [-0.1, 0.15],
    [0.08, -0.02],
    [0.04, 0.22],
    [-0.04, -0.06],
  ] as const)
    addRod(model, [0.04, 0.12, 0.012], [x, y, 0.008], 0.002, BLACK, 3);
  // Somebody in the glass, who is not quite keeping up.
  model.joint('moving', [0, 0, 0], () => {
    model.ball([0.032, 0.042, 0.012], { at: [0, 0.075, 0], color: 0x101820, glow: 1 });
    model.ball([0.065, 0.048, 0.012], { at: [0, -0.008, 0], color: 0x101820, glow: 1 });
  });
}

function addSymbols(model: Model): void {
  const chalk = { color: 0xe6b8ff, glow: 1, grain: 0, sides: 3 };
  const glyph = (x: number, y: number, z: number): void => {
    const corner = (): Triple => [x + model.between(-0.03, 0.03), y + model.between(-0.035, 0.035), z];
    model.tube(
      [
        [x, y - 0.035, z],
        [x, y + 0.035, z],
      ],
      0.004,
      chalk,
    );
    model.tube([corner(), corner(), corner()], 0.004, chalk);
  };
  const slate = [
    [-0.17, -0.24],
    [0.12, -0.26],
    [0.19, -0.15],
    [0.17, 0.17],
    [0.05, 0.27],
    [-0.02, 0.21],
    [-0.15, 0.25],
    [-0.19, 0],
  ] as const;
  model.cutout(slate, 0.04, { color: 0x3d4048, grain: 1 });
  for (const z of [-0.022, 0.022]) {
    const spiral = Array.from(
      { length: 16 },
      (_, step): Triple => [Math.sin(step) * step * 0.007, 0.07 + Math.cos(step) * step * 0.007, z],
    );
    model.tube(spiral, 0.005, chalk);
    for (const x of [-0.1, 0, 0.1]) glyph(x, -0.14, z);
  }
  model.joint('moving', [0, 0, 0], () => {
    for (let index = 0; index < 7; index++)
      model.group({ turn: [0, index * 0.9, 0] }, () => glyph(0, Math.sin(index * 2) * 0.12, 0.32));
  });
}

function addPocketWatch(model: Model): void {
  const flat = { turn: [Math.PI / 2, 0, 0], sides: 20 } as const;
  model.lathe(
    [
      [0.001, -0.04],
      [0.14, -0.03],
      [0.175, 0],
      [0.16, 0.028],
      [0.145, 0.02],
    ],
    { ...flat, color: BRASS, grain: 0.3 },
  );
  model.lathe(
    [
      [0.147, 0.02],
      [0.001, 0.021],
    ],
    { ...flat, color: CREAM, glow: 0.4, grain: 0.3 },
  );
  model.group({ at: [-0.17, 0, 0], turn: [0, 0.9, 0] }, () =>
    model.lathe(
      [
        [0.001, -0.025],
        [0.13, -0.015],
        [0.165, 0.01],
      ],
      { ...flat, at: [-0.165, 0, 0], color: [0x8a6620, BRASS], thin: true },
    ),
  );
  for (let hour = 0; hour < 12; hour++)
    model.group({ turn: [0, 0, (hour / 6) * Math.PI] }, () =>
      model.box([hour % 3 ? 0.006 : 0.014, 0.032, 0.004], { at: [0, 0.118, 0.023], color: BLACK }),
    );
  model.cutout(
    [
      [-0.01, 0],
      [0.01, 0],
      [0, 0.08],
    ],
    0.003,
    { at: [0, 0, 0.026], turn: [0, 0, 2.7], color: BLACK },
  );
  model.ball([0.026, 0.03, 0.026], { at: [0, 0.195, 0], color: BRASS, sides: 6 });
  model.ring(0.045, 0.007, { at: [0, 0.24, 0], color: BRASS, sides: 10 });
  for (let link = 0; link < 13; link++)
    model.ring(0.018, 0.004, {
      at: [0.05 + Math.sin(link * 0.16) * 0.2, 0.27 - link * link * 0.0026, 0],
      turn: [0, link * 1.57, 0],
      color: BRASS,
      sides: 6,
    });
  model.joint('moving', [0, 0, 0.03], () =>
    model.cutout(
      [
        [-0.006, -0.025],
        [0.006, -0.025],
        [0, 0.13],
      ],
      0.003,
      { color: RED },
    ),
  );
}

/** How each Weird Thing is built, round its own middle with a joint named `moving`, and the colour of its light. */
export const WEIRD_MODELS: Record<Archetype, { build: (model: Model) => void; color: number }> = {
  doll: { build: addDoll, color: 0xff8f7a },
  'music-box': { build: addMusicBox, color: 0x8ff0dc },
  mirror: { build: addMirror, color: 0xa8d4ff },
  symbols: { build: addSymbols, color: 0xc88aff },
  'pocket-watch': { build: addPocketWatch, color: 0xffd27a },
};

/** The nest of bent stalks that a Weird Thing hangs over. */
export function addNest(model: Model): void {
  for (let stalk = 0; stalk < 9; stalk++)
    model.group({ turn: [0, stalk * 0.7, 0] }, () =>
      model.tube(
        [
          [0.42, 0, 0],
          [0.16, 0.25, 0.12],
          [0, 0.5, 0.09],
          [-0.2, model.between(0.65, 0.8), 0.1],
        ],
        [0.022, 0.006],
        { color: [DARK_WOOD, STRAW], sides: 4 },
      ),
    );
  addTuft(model, { at: [0, 0.02, 0], scale: [4, 0.2, 4] }, 30, 0.45, {}, 0.02);
}
