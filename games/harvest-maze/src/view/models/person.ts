import { type Model, mixColor, type Triple } from '@gloam/stage-3d';
import { BLACK, COAT, CREAM, HUSK, SACKING, SKIN } from './palette.ts';
import { addTuft, SIDES } from './parts.ts';

/** Draws a head whose neck is at the origin. */
type Head = (model: Model) => void;

/** A skull-shaped blank, narrower at the jaw. */
function addSkull(model: Model, color: number, glow = model.defaults.glow ?? 0): void {
  const outline = [
    [0.001, 0.035],
    [0.045, 0.045],
    [0.074, 0.095],
    [0.088, 0.15],
    [0.093, 0.2],
    [0.08, 0.25],
    [0.046, 0.283],
    [0.001, 0.292],
  ] as const;
  model.lathe(outline, {
    color: [mixColor(color, BLACK, 0.2), color],
    scale: [0.95, 1, 1.08],
    at: [0, 0, 0.01],
    grain: color === SKIN ? 0.25 : 1,
    glow,
    sides: 14,
  });
  model.tube(
    [
      [0, -0.04, -0.01],
      [0, 0.1, 0],
    ],
    0.04,
    { color: mixColor(color, BLACK, 0.35), grain: 0.25 },
  );
}

/** Robin's face: eyes too wide, and a smile with a chipped tooth. */
export const robinsFace: Head = (model) => {
  const hair = 0x4a2c1a;
  addSkull(model, SKIN);
  model.ball([0.1, 0.1, 0.106], { at: [0, 0.212, -0.014], color: hair, rough: 0.004 });
  for (let lock = 0; lock < 22; lock++) {
    const length = model.between(0.2, 0.32);
    const strand = (u: number, v: number): Triple => [
      (u - 0.5) * 0.05 * (1.05 - v * v),
      0.285 - v * length,
      0.05 + 0.06 * Math.min(1, v * 3),
    ];
    model.sheet(1, 3, strand, { turn: [0, 0.95 + lock * 0.209, 0], color: [hair, 0x1c100a] });
  }
  model.tube(
    [
      [0, 0.185, 0.1],
      [0, 0.132, 0.114],
    ],
    [0.005, 0.013, 0.012],
    { color: SKIN, grain: 0 },
  );
  for (const side of SIDES) {
    model.ball([0.025, 0.018, 0.01], {
      at: [side * 0.037, 0.175, 0.094],
      turn: [0, side * 0.4, 0],
      color: 0x6e463c,
      grain: 0,
    });
    model.ball([0.018, 0.013, 0.009], {
      at: [side * 0.037, 0.176, 0.099],
      turn: [0, side * 0.4, 0],
      color: 0xffffff,
      glow: 0.3,
      grain: 0,
    });
    model.ball(0.006, { at: [side * 0.036, 0.176, 0.106], color: BLACK, sides: 6 });
    model.tube(
      [
        [side * 0.016, 0.205, 0.107],
        [side * 0.04, 0.211, 0.101],
        [side * 0.062, 0.202, 0.083],
      ],
      0.003,
      { color: hair, sides: 3 },
    );
  }
  const smile = (along: number): Triple => [along * 0.05, 0.092 + along * along * 0.024, 0.089 - along * along * 0.014];
  model.tube([-1, -0.5, 0, 0.5, 1].map(smile), [0.002, 0.01, 0.012, 0.01, 0.002], { color: 0x431417, grain: 0 });
  for (let tooth = -3; tooth <= 3; tooth++) {
    const [x, y, z] = smile(tooth / 4.6);
    model.box([0.009, tooth === 1 ? 0.005 : 0.011, 0.004], {
      at: [x, y + 0.002, z + 0.011],
      color: CREAM,
      grain: 0,
      glow: 0.2,
    });
  }
};

/** Robin's face on somebody else: sewn on, smiling as far as the stitches go, with nothing behind the eyes. */
export const borrowedFace: Head = (model) => {
  robinsFace(model);
  const onFace = (angle: number, y: number, radius: number): Triple => [
    Math.sin(angle) * radius * 0.95,
    y,
    0.01 + Math.cos(angle) * radius * 1.08,
  ];
  const grin = (along: number): Triple =>
    onFace(along * 1.05, 0.088 + along * along * 0.055, 0.071 + along * along * 0.016);
  model.tube([-1, -0.5, 0, 0.5, 1].map(grin), [0.002, 0.011, 0.016, 0.011, 0.002], { color: 0x160405, grain: 0 });
  for (let tooth = -6; tooth <= 6; tooth++) {
    const [x, y, z] = grin(tooth / 8);
    const size = [0.0042, tooth === 1 ? 0.005 : 0.011 - Math.abs(tooth) * 0.001, 0.004] as const;
    model.ball(size, {
      at: [x * 1.12, y + 0.002, z + 0.015 - Math.abs(tooth) * 0.0016],
      color: 0xf4e2a0,
      glow: 0.4,
      sides: 5,
    });
  }
  for (const side of SIDES) {
    const socket = { at: [side * 0.037, 0.177, 0.101], turn: [0, side * 0.4, 0] } as const;
    model.ball([0.023, 0.022, 0.012], { ...socket, color: BLACK, glow: 1, rough: 0.0015 });
    model.ball(0.0035, { at: [side * 0.038, 0.177, 0.114], color: 0xffffff, glow: 1, grain: 0, sides: 5 });
    for (let stitch = 0; stitch < 5; stitch++)
      model.box([0.022, 0.003, 0.005], {
        at: onFace(side * 1.05, 0.155 + stitch * 0.017, 0.092),
        turn: [0, side * 1.05, model.between(-0.4, 0.4)],
        color: 0x2a0c08,
      });
  }
};

/** A sack tied at the neck, with torn eyeholes and a sewn mouth. */
export const sackHead: Head = (model) => {
  const outline = [
    [0.12, -0.05],
    [0.05, 0.03],
    [0.11, 0.1],
    [0.135, 0.19],
    [0.12, 0.28],
    [0.06, 0.34],
    [0.001, 0.35],
  ] as const;
  model.lathe(outline, { color: [0x7a6440, SACKING], rough: 0.007, grain: 1 });
  model.ring(0.055, 0.012, { at: [0, 0.03, 0], turn: [Math.PI / 2, 0, 0], color: 0x4a3820, sides: 8 });
  for (const side of SIDES)
    model.ball([0.032, 0.04 + side * 0.007, 0.018], {
      at: [side * 0.052, 0.21, 0.113],
      turn: [0, side * 0.4, side * 0.4],
      color: BLACK,
      rough: 0.004,
      sides: 7,
    });
  const mouth = (along: number): Triple => [
    Math.sin(along * 0.8) * 0.12,
    0.112 + along * along * 0.03,
    Math.cos(along * 0.8) * 0.122,
  ];
  model.tube([-1, 0, 1].map(mouth), 0.006, { color: BLACK, sides: 3 });
  for (let stitch = -3; stitch <= 3; stitch++)
    model.box([0.005, 0.04, 0.012], {
      at: mouth(stitch / 3.4),
      turn: [0.3, 0, model.between(-0.4, 0.4)],
      color: 0x2a1a10,
    });
};

/** A dead face, half wrapped in the husk it is turning into. */
export const witheredHead: Head = (model) => {
  addSkull(model, 0x9a9468);
  for (const side of SIDES)
    model.ball([0.026, 0.024, 0.014], {
      at: [side * 0.037, 0.178, 0.092],
      turn: [0, side * 0.4, side * -0.4],
      color: BLACK,
    });
  model.ball([0.023, 0.042, 0.02], { at: [0, 0.088, 0.072], turn: [0.4, 0, 0], color: BLACK });
  for (let tooth = -3; tooth <= 3; tooth++)
    for (const [y, z] of [
      [0.117, 0.101],
      [0.06, 0.078],
    ] as const)
      model.ball([0.0035, model.between(0.006, 0.012), 0.004], {
        at: [tooth * 0.006, y + (0.09 - y) * tooth * tooth * 0.03, z - tooth * tooth * 0.0008],
        color: 0xe0c060,
        sides: 5,
      });
  for (const side of SIDES) {
    model.ball(0.004, { at: [side * 0.036, 0.176, 0.106], color: 0xffe9b0, glow: 1, sides: 5 });
    // Silk has grown out through the sockets.
    addTuft(
      model,
      { at: [side * 0.04, 0.162, 0.1], turn: [Math.PI, 0, 0], scale: [0.5, 1, 0.15] },
      9,
      0.13,
      { color: 0x4a1c0c },
      0.008,
    );
  }
  model.ball([0.009, 0.014, 0.008], { at: [0, 0.145, 0.102], color: BLACK, sides: 5 });
  addTuft(
    model,
    { at: [0, 0.02, -0.05], turn: [-0.25, 0, 0], scale: [1.3, 1, 0.5] },
    11,
    0.45,
    { color: [0x6b6a34, HUSK] },
    0.08,
  );
};

/** How a person is dressed. */
export interface PersonOptions {
  head: Head;
  coat?: number;
  /** Straw, not hands and feet. */
  stuffed?: boolean;
  glow?: number;
}

/** A hand or a claw at the origin, with its fingers pointing down. */
export function addHand(model: Model, color: number, fingerLength = 0.085): void {
  model.ball([0.036, 0.05, 0.018], { at: [0, -0.035, 0], color, sides: 6, grain: 0.3 });
  for (let finger = -2; finger <= 2; finger++) {
    const length = fingerLength * (1 - Math.abs(finger) * 0.14);
    const x = finger * 0.014;
    model.tube(
      [
        [x, -0.06, 0],
        [x * 1.9, -0.06 - length * 0.6, 0],
        [x * 2.1, -0.06 - length, length * 0.25],
      ],
      [0.009, 0.005],
      { color, sides: 3, grain: 0.3 },
    );
  }
}

function addArm(model: Model, side: number, coat: number, stuffed: boolean): void {
  model.joint(`arm${side}`, [side * 0.185, 0.46, 0], () => {
    model.tube(
      [
        [0, 0.05, 0],
        [0, -0.31, 0],
      ],
      [0.03, 0.066, 0.062, 0.056, 0.052],
      { color: coat, rough: 0.005, grain: 0.9, sides: 7 },
    );
    model.joint(`forearm${side}`, [0, -0.29, 0], () => {
      model.tube(
        [
          [0, 0.03, 0],
          [0, -0.26, 0],
        ],
        [0.045, 0.054, 0.046, 0.045],
        { color: coat, rough: 0.004, grain: 0.9, sides: 7 },
      );
      if (stuffed) addTuft(model, { at: [0, -0.22, 0], turn: [Math.PI, 0, 0] }, 14, 0.28);
      else model.group({ at: [0, -0.26, 0], turn: [0, -side * 1.2, 0] }, () => addHand(model, SKIN));
    });
  });
}

function addLeg(model: Model, side: number, stuffed: boolean): void {
  const denim = { color: 0x3a4860, rough: 0.004, grain: 0.9, sides: 7 };
  model.joint(`leg${side}`, [side * 0.085, 0.9, 0], () => {
    model.tube(
      [
        [0, 0, 0],
        [0, -0.45, 0],
      ],
      [0.085, 0.075, 0.06],
      denim,
    );
    model.joint(`shin${side}`, [0, -0.43, 0], () => {
      model.tube(
        [
          [0, 0.03, 0],
          [0, -0.41, 0],
        ],
        [0.058, 0.058, 0.047],
        denim,
      );
      if (stuffed) addTuft(model, { at: [0, -0.36, 0], turn: [Math.PI, 0, 0] }, 12, 0.3);
      else model.ball([0.052, 0.045, 0.125], { at: [0, -0.43, 0.05], color: 0xbdb5a4, sides: 7 });
    });
  });
}

/** Somebody 1.75 m tall in a long coat, with the joints spine, head, and arm, forearm, leg and shin followed by −1 or 1. */
export function addPerson(model: Model, { head, coat = COAT, stuffed = false, glow = 0 }: PersonOptions): Model {
  model.defaults = { glow };
  model.joint('spine', [0, 0.95, 0], () => {
    const outline = [
      [0.235, -0.27],
      [0.205, -0.08],
      [0.175, 0.1],
      [0.19, 0.3],
      [0.2, 0.44],
      [0.14, 0.51],
      [0.062, 0.535],
      [0.085, 0.59],
    ] as const;
    model.lathe(outline, { color: [mixColor(coat, BLACK, 0.35), coat], scale: [1, 1, 0.68], rough: 0.006, grain: 0.9 });
    for (let button = 0; button < 4; button++)
      model.ball(0.012, { at: [0.012, button * 0.125, 0.128 + (button % 3) * 0.003], color: CREAM, sides: 5 });
    if (stuffed)
      addTuft(model, { at: [0, -0.15, 0], turn: [Math.PI, 0, 0], scale: [2.2, 1, 1.4] }, 20, 0.36, {
        sway: (_, __, v) => v * 0.03,
      });
    model.joint('head', [0, 0.52, 0], () => head(model));
    for (const side of SIDES) addArm(model, side, coat, stuffed);
  });
  for (const side of SIDES) addLeg(model, side, stuffed);
  model.defaults = {};
  return model;
}
