import { type Model, mixColor } from '@gloam/stage-3d';
import { BLACK, BRASS, COAT, CREAM, HUSK, IRON, RED, WOOD } from './palette.ts';
import { addRod, addTuft, SIDES } from './parts.ts';
import { WEIRD_MODELS } from './weird-things.ts';

function addHuskDoll(model: Model): void {
  addTuft(
    model,
    { at: [0, -0.04, 0], turn: [Math.PI, 0, 0], scale: [1.1, 1, 0.8] },
    26,
    0.3,
    { color: [0x9a8448, HUSK] },
    0.05,
  );
  model.lathe(
    [
      [0.11, -0.17],
      [0.06, -0.02],
      [0.07, 0.07],
      [0.02, 0.1],
    ],
    { color: COAT, rough: 0.006, grain: 1 },
  );
  for (let button = 0; button < 3; button++)
    model.ball(0.008, { at: [0, 0.04 - button * 0.06, 0.068 + button * 0.01], color: CREAM, sides: 5 });
  for (const side of SIDES) {
    addRod(model, [0, 0.06, 0], [side * 0.16, 0.05, 0], 0.026, COAT);
    addTuft(model, { at: [side * 0.15, 0.05, 0], turn: [0, 0, -side * 1.6] }, 8, 0.09, { color: HUSK });
  }
  model.joint('moving', [0, 0.09, 0], () => {
    const ribbed = (_: unknown, u: number): number => mixColor(0xa8925a, 0xe6d6a0, Math.round(u * 16) % 2);
    model.ball([0.068, 0.085, 0.065], { at: [0, 0.08, 0], color: ribbed, sides: 16 });
    model.ring(0.028, 0.008, { turn: [Math.PI / 2, 0, 0], color: RED, sides: 8 });
    addTuft(model, { at: [0, 0.15, 0] }, 14, 0.14, { color: 0x6b3418 });
    for (const side of SIDES) model.ball([0.014, 0.02, 0.008], { at: [side * 0.026, 0.095, 0.058], color: BLACK });
    model.ball([0.012, 0.018, 0.008], { at: [0, 0.048, 0.058], color: BLACK });
  });
}

function addRearViewMirror(model: Model): void {
  const plate = (width: number, height: number): [number, number][] =>
    Array.from({ length: 20 }, (_, step) => {
      const [sin, cos] = [Math.sin(step * 0.314), Math.cos(step * 0.314)];
      return [Math.sign(sin) * Math.abs(sin) ** 0.35 * width, Math.sign(cos) * Math.abs(cos) ** 0.35 * height];
    });
  model.cutout(plate(0.29, 0.1), 0.05, { color: 0x24262c });
  model.cutout(plate(0.27, 0.082), 0.004, {
    at: [0, 0, 0.027],
    color: ({ y }) => mixColor(0xffc890, 0x5b86ad, y * 6 + 0.5),
    glow: 0.8,
    grain: 0.1,
  });
  model.cutout(
    [
      [-0.2, -0.08],
      [0.2, -0.08],
      [0, 0],
    ],
    0.002,
    { at: [0, 0, 0.031], color: 0x55524e, glow: 0.8 },
  );
  model.tube(
    [
      [0, 0.08, -0.01],
      [0.01, 0.17, -0.04],
      [0.04, 0.24, -0.04],
    ],
    [0.022, 0.016, 0.003],
    { color: IRON, rough: 0.004 },
  );
  for (const [x, y] of [
    [0.26, 0.05],
    [0.2, -0.08],
    [0.08, 0.08],
  ] as const)
    addRod(model, [0.17, 0.02, 0.033], [x, y, 0.033], 0.002, BLACK, 3);
  addRod(model, [-0.03, -0.1, 0], [-0.03, -0.17, 0], 0.002, CREAM, 3);
  for (const tier of [0, 1, 2])
    model.cutout(
      [
        [0, 0],
        [-0.035 - tier * 0.012, -0.07],
        [0.035 + tier * 0.012, -0.07],
      ],
      0.004,
      { at: [-0.03, -0.16 - tier * 0.04, 0], color: 0x3fa05c },
    );
  model.joint('moving', [0, 0, 0.034], () => {
    model.ball([0.009, 0.011, 0.002], { at: [0, 0.03, 0], color: BLACK, glow: 1 });
    model.ball([0.014, 0.034, 0.002], { at: [0, -0.012, 0], color: BLACK, glow: 1 });
  });
}

function addDoorJamb(model: Model): void {
  const splintered = [
    [-0.09, -0.3],
    [-0.03, -0.36],
    [0, -0.29],
    [0.09, -0.34],
    [0.09, 0.3],
    [0.04, 0.38],
    [0, 0.3],
    [-0.09, 0.35],
  ] as const;
  model.cutout(splintered, 0.04, { color: ({ y }) => mixColor(CREAM, WOOD, Math.abs(y) * 6 - 1.5), grain: 0.8 });
  addRod(model, [-0.07, -0.29, 0.02], [-0.07, 0.31, 0.02], 0.018, CREAM);
  const glowing = { color: 0xc060ff, glow: 1, grain: 0, sides: 3 };
  for (const y of [-0.22, -0.08, 0.12, 0.14, 0.16, 0.18]) {
    addRod(model, [-0.04, y, 0.022], [0.04, y + 0.004, 0.022], 0.003, BLACK, 3);
    model.ring(0.009, 0.002, { at: [0.062, y, 0.022], color: BLACK, sides: 5 });
  }
  model.tube(
    Array.from(
      { length: 12 },
      (_, step) => [Math.sin(step) * step * 0.004, 0.25 + Math.cos(step) * step * 0.004, 0.023] as const,
    ),
    0.004,
    glowing,
  );
  model.joint('moving', [0, 0, 0], () => {
    for (let mark = 0; mark < 9; mark++)
      model.group({ turn: [0, mark * 2.4, 0], at: [0, mark * 0.06 - 0.24, 0] }, () =>
        model.tube(
          [
            [-0.03, 0, 0.22],
            [0.03, 0.01, 0.22],
            [0, model.between(-0.06, 0.06), 0.22],
          ],
          0.004,
          glowing,
        ),
      );
  });
}

/** A round tin, painted like a big top, with a carousel of horses on its lid. */
function addTinMusicBox(model: Model): void {
  const striped = (_: unknown, u: number): number => (Math.round(u * 20) % 2 ? RED : CREAM);
  const drum = [
    [0.001, -0.26],
    [0.2, -0.26],
    [0.2, -0.12],
    [0.001, -0.12],
  ] as const;
  model.lathe(drum, { color: 0x2f5f8a, sides: 20, grain: 1 });
  for (const y of [-0.26, -0.12]) model.ring(0.2, 0.012, { at: [0, y, 0], turn: [Math.PI / 2, 0, 0], color: BRASS });
  for (let tooth = -4; tooth <= 4; tooth++)
    if (tooth !== 1)
      model.box([0.018, 0.08 + tooth * 0.005, 0.02], {
        at: [tooth * 0.025, -0.19, 0.198 - tooth * tooth * 0.0016],
        color: CREAM,
      });
  model.tube(
    [
      [0.2, -0.19, 0],
      [0.26, -0.19, 0],
      [0.265, -0.1, 0.02],
      [0.33, -0.1, 0.02],
    ],
    0.009,
    { color: BRASS, sides: 4 },
  );
  model.joint('moving', [0, -0.12, 0], () => {
    model.lathe(
      [
        [0.21, 0.24],
        [0.21, 0.28],
        [0.08, 0.33],
        [0.001, 0.42],
      ],
      { color: striped, sides: 20, thin: true },
    );
    addRod(model, [0, 0, 0], [0, 0.48, 0], 0.012, BRASS);
    const horse = [
      [-0.06, -0.05],
      [-0.04, -0.01],
      [0.03, -0.01],
      [0.06, -0.04],
      [0.045, 0.02],
      [0.055, 0.05],
      [0.08, 0.04],
      [0.05, 0.08],
      [0.02, 0.03],
      [-0.05, 0.03],
    ] as const;
    for (let place = 0; place < 4; place++)
      model.group({ turn: [0, (place * Math.PI) / 2, 0] }, () => {
        addRod(model, [0, 0, 0.15], [0, 0.27, 0.15], 0.004, BRASS, 3);
        model.cutout(horse, 0.02, { at: [0, 0.09 + (place % 2) * 0.04, 0.15], color: CREAM, glow: 0.3 });
      });
  });
}

/** The pocket watch, bent, starred and stained, with its spring hanging out and a coroner's tag. */
function addCrushedWatch(model: Model): void {
  model.defaults = { rough: 0.007 };
  model.group({ scale: [1.08, 0.84, 1], turn: [0, 0, 0.3] }, () => WEIRD_MODELS['pocket-watch'].build(model));
  model.defaults = {};
  for (let crack = 0; crack < 7; crack++)
    addRod(
      model,
      [0.04, -0.03, 0.04],
      [Math.sin(crack * 0.9) * 0.14, Math.cos(crack * 0.9) * 0.115, 0.035],
      0.003,
      BLACK,
      3,
    );
  model.ball([0.06, 0.05, 0.006], { at: [0.07, -0.06, 0.034], color: 0x5a0c08, rough: 0.006 });
  const spring = Array.from(
    { length: 20 },
    (_, step) => [0.1 + Math.sin(step * 1.4) * 0.03, -0.12 - step * 0.011, Math.cos(step * 1.4) * 0.03] as const,
  );
  model.tube(spring, 0.004, { color: 0xc3c8cc, sides: 3 });
  addRod(model, [-0.07, -0.12, 0], [-0.09, -0.22, 0], 0.002, CREAM, 3);
  model.cutout(
    [
      [0, 0],
      [0.045, -0.03],
      [0.045, -0.16],
      [-0.045, -0.16],
      [-0.045, -0.03],
    ],
    0.003,
    { at: [-0.09, -0.21, 0], turn: [0, 0, -0.2], color: 0xe0b868 },
  );
}

/** Weird Things that look unlike the rest of their archetype, by id. Each has a joint named `moving`. */
export const KEEPSAKES: Record<string, (model: Model) => void> = {
  'husk-doll': addHuskDoll,
  'tin-music-box': addTinMusicBox,
  'stopped-watch': addCrushedWatch,
  'rear-view': addRearViewMirror,
  'height-marks': addDoorJamb,
};
