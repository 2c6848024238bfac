import { type Model, mixColor, type Part, type PartTransform, type PieceLight, type Triple } from '@gloam/stage-3d';
import { BLACK, BULBS, CREAM, DARK_WOOD, FLAME, RED, STRAW, WOOD } from './palette.ts';

/** Left and right, for building both halves of something. */
export const SIDES = [-1, 1] as const;

/** A straight rod between two points. */
export function addRod(model: Model, from: Triple, to: Triple, radius: number, color: Part['color'], sides = 5): void {
  model.tube([from, to], [radius, radius, radius * 0.92], { color, sides, grain: 1 });
}

/** A weathered post standing at (x, z). */
export function addPost(model: Model, x: number, z: number, height: number, radius = 0.06): void {
  const top: Triple = [x + model.between(-0.03, 0.03), height, z + model.between(-0.03, 0.03)];
  model.tube([[x, 0, z], top], [radius * 1.15, radius, radius, radius * 0.9], { color: [DARK_WOOD, WOOD], grain: 1 });
}

/** A spray of straw, rags or husks from a point, fanning round the y axis of `transform`. */
export function addTuft(
  model: Model,
  transform: PartTransform,
  count: number,
  length: number,
  part: Part = {},
  width = 0.014,
): void {
  model.group(transform, () => {
    for (let index = 0; index < count; index++) {
      const [reach, spread] = [length * model.between(0.6, 1.1), model.between(0.1, 0.6)];
      const blade = (u: number, v: number): Triple => [
        (u - 0.5) * width * (1.15 - v),
        v * reach,
        v * v * reach * spread,
      ];
      model.sheet(1, 2, blade, { color: STRAW, ...part, turn: [0, index * 2.4, 0] });
    }
  });
}

/** Upright planks side by side, from y = 0 up to `top(x)`. */
export function addPlanks(
  model: Model,
  transform: PartTransform,
  width: number,
  top: (x: number) => number,
  color: number,
): void {
  const count = Math.round(width / 0.24);
  model.group(transform, () => {
    for (let index = 0; index < count; index++) {
      const x = ((index + 0.5) / count - 0.5) * width;
      const height = top(x) + model.between(-0.04, 0.03);
      const paint = mixColor(color, model.between() < 0.25 ? WOOD : DARK_WOOD, model.between(0, 0.55));
      model.box([width / count - 0.018, height, 0.05], {
        at: [x, height / 2, model.between(-0.012, 0.012)],
        color: ({ y }) => mixColor(0x38301f, paint, (y + height / 2) / 0.8 + 0.25),
        grain: 1,
      });
    }
  });
}

/** A ribbed pumpkin of radius 1, with a burning face if `carved`. */
export function addPumpkin(model: Model, transform: PartTransform, carved: boolean, color = 0xe8791c): void {
  const rib = (u: number): number => Math.abs(Math.sin(u * Math.PI * 8));
  const skin = (u: number, v: number): Triple => {
    const radius = Math.sin(Math.PI * (0.02 + v * 0.96)) ** 0.75 * (0.9 + 0.1 * rib(u));
    return [
      -Math.sin(u * Math.PI * 2) * radius,
      0.74 - Math.cos(v * Math.PI) * (0.78 - 0.1 * v ** 6),
      -Math.cos(u * Math.PI * 2) * radius,
    ];
  };
  model.group(transform, () => {
    model.sheet(carved ? 24 : 16, 6, skin, {
      thin: false,
      color: (_, u, v) => mixColor(0x4d2408, color, 0.3 + rib(u) * 0.4 + v * 0.4),
      glow: carved ? 0.22 : 0,
    });
    model.tube(
      [
        [0, 1.35, 0],
        [0.14, 1.8, 0],
      ],
      [0.17, 0.08, 0.07],
      { color: 0x5a5a2a, sides: 4 },
    );
    if (!carved) return;
    const fire = { color: 0xffdc7a, glow: 1, grain: 0 };
    for (const side of SIDES) {
      model.cutout(
        [
          [-0.16 * side, -0.1],
          [0.2 * side, -0.08],
          [0.13 * side, 0.2],
        ],
        0.1,
        { ...fire, at: [side * 0.36, 0.98, 0.87], turn: [-0.25, side * 0.4, 0] },
      );
      const grin = [
        [0, -0.13],
        [0.14, -0.05],
        [0.24, -0.13],
        [0.5, 0.16],
        [0.3, 0.05],
        [0.16, 0.12],
        [0, 0.02],
      ] as const;
      model.cutout(
        grin.map(([x, y]) => [x * side, y] as const),
        0.1,
        { ...fire, at: [0, 0.55, 0.94], turn: [0.15, side * 0.36, 0] },
      );
    }
  });
}

/** A bale of straw, 0.9 m long and 0.42 m high. */
export function addBale(model: Model, transform: PartTransform): void {
  const square = (angle: number): number => Math.sign(angle) * Math.abs(angle) ** 0.35;
  const surface = (u: number, v: number): Triple => {
    const girth = Math.min(1, Math.sin(v * Math.PI) * 4);
    return [
      Math.max(-0.45, Math.min(0.45, (0.5 - v) * 1.3)),
      0.21 + square(Math.sin(u * Math.PI * 2)) * 0.21 * girth,
      square(Math.cos(u * Math.PI * 2)) * 0.23 * girth,
    ];
  };
  model.group(transform, () => {
    model.sheet(10, 7, surface, {
      color: ({ y }) => mixColor(0x7a5c28, STRAW, y * 1.6 + model.between(0.1, 0.45)),
      rough: 0.012,
      grain: 1,
    });
    for (const side of SIDES) model.box([0.014, 0.44, 0.48], { at: [side * 0.2, 0.21, 0], color: 0x6b2e1a });
    for (let wisp = 0; wisp < 6; wisp++)
      addTuft(
        model,
        { at: [model.between(-0.45, 0.45), 0.38, model.between(-0.24, 0.24)], turn: [1.3, model.between(0, 6), 0] },
        3,
        0.2,
      );
  });
}

/** The point `along` a cord that sags between two ends. */
function onCord(from: Triple, to: Triple, along: number, sag: number): Triple {
  const mix = (axis: 0 | 1 | 2): number => from[axis] + (to[axis] - from[axis]) * along;
  return [mix(0), mix(1) - Math.sin(along * Math.PI) * sag, mix(2)];
}

function addCord(model: Model, from: Triple, to: Triple, sag: number, spacing: number): Triple[] {
  model.tube(
    [0, 0.25, 0.5, 0.75, 1].map((along) => onCord(from, to, along, sag)),
    0.008,
    { color: BLACK, sides: 3 },
  );
  const count = Math.round(Math.hypot(to[0] - from[0], to[1] - from[1], to[2] - from[2]) / spacing);
  return Array.from({ length: count }, (_, index) => onCord(from, to, (index + 0.5) / count, sag));
}

/** A string of carnival bulbs. Returns their halos. */
export function addBulbs(model: Model, from: Triple, to: Triple, sag = 0.35): PieceLight[] {
  return addCord(model, from, to, sag, 0.36).map(([x, y, z], index) => {
    const color = BULBS[index % BULBS.length]!;
    const glass = [
      [0.008, 0.045],
      [0.034, -0.015],
      [0.001, -0.05],
    ] as const;
    model.lathe(glass.toReversed(), { at: [x, y - 0.05, z], color, glow: 0.5, grain: 0, sides: 4 });
    return { at: [x, y - 0.05, z], color, halo: 0.3 };
  });
}

/** A string of pennants. */
export function addBunting(model: Model, from: Triple, to: Triple, sag = 0.4): void {
  const turn: Triple = [0, Math.atan2(from[2] - to[2], to[0] - from[0]), 0];
  for (const [index, at] of addCord(model, from, to, sag, 0.34).entries()) {
    const color = [RED, CREAM, 0xe8902a, 0x3c7f86][index % 4]!;
    model.sheet(1, 2, (u, v) => [(u - 0.5) * 0.26 * (1.01 - v), -v * 0.33, 0], {
      at,
      turn,
      color,
      sway: (_, __, v) => v * 0.07,
    });
  }
}

/** A perching crow. */
export function addCrow(model: Model, transform: PartTransform): void {
  const color = 0x1b1c24;
  model.group(transform, () => {
    model.tube(
      [
        [0, 0.03, -0.26],
        [0, 0.11, -0.04],
        [0, 0.21, 0.09],
      ],
      [0.02, 0.035, 0.075, 0.07, 0.035],
      { color },
    );
    model.ball(0.046, { at: [0, 0.24, 0.11], color, sides: 6 });
    model.tube(
      [
        [0, 0.24, 0.14],
        [0, 0.22, 0.23],
      ],
      [0.018, 0.001],
      { color: 0x55524a, sides: 4 },
    );
    for (const side of SIDES) {
      addRod(model, [side * 0.025, 0, 0], [side * 0.025, 0.08, -0.01], 0.006, color, 3);
      model.ball(0.008, { at: [side * 0.036, 0.255, 0.135], color: FLAME, glow: 1, sides: 4 });
    }
  });
}
