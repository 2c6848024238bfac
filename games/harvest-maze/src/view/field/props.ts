import { Model, mixColor, type Piece, type PieceLight, type Triple } from '@gloam/stage-3d';
import { BLACK, CREAM, DARK_WOOD, FLAME, HUSK, IRON, RED, RUST, STRAW, WOOD } from '../models/palette.ts';
import { addBale, addBunting, addCrow, addPost, addPumpkin, addRod, addTuft, SIDES } from '../models/parts.ts';
import { once } from '../once.ts';

function defineProp(build: (model: Model) => void, lights?: PieceLight[]): () => Piece {
  return once(() => {
    const model = new Model(7);
    build(model);
    return { layers: [{ geometry: model.build(), levels: [0, 1] }], lights };
  });
}

function addSunflower(model: Model, x: number, height: number): void {
  const sway = ({ y }: { y: number }): number => y * y * 0.011;
  model.group({ at: [x, 0, model.between(-0.15, 0.05)], turn: [0, model.between(-0.7, 0.7), 0] }, () => {
    model.tube(
      [
        [0, 0, 0],
        [0, height - 0.3, -0.04],
        [0, height, 0.14],
      ],
      [0.022, 0.012],
      { color: 0x66702f, sides: 3, sway },
    );
    for (let leaf = 0; leaf < 3; leaf++)
      model.sheet(1, 3, (u, v) => [(u - 0.5) * 0.24 * Math.sin(0.1 + v * 3), -v * v * 0.25, v * 0.34], {
        at: [0, height * (0.4 + leaf * 0.18), 0],
        turn: [0, leaf * 2.3 - 1, 0],
        color: 0x5a7030,
        sway,
      });
    model.group({ at: [0, height, 0.16], turn: [model.between(0.2, 0.8), 0, 0] }, () => {
      model.ball([0.11, 0.11, 0.04], { color: 0x3a2412, sides: 7, sway, grain: 1 });
      for (let petal = 0; petal < 14; petal++)
        model.sheet(1, 1, (u, v) => [(u - 0.5) * 0.07 * (1.2 - v), 0.09 + v * 0.14, v * 0.02], {
          turn: [0, 0, petal * 0.449],
          color: [0xd9860f, 0xffd23c],
          sway,
        });
    });
  });
}

function addWheel(model: Model, radius: number): void {
  model.ring(radius, radius * 0.07, { color: RUST, grain: 1, sides: 14 });
  for (let spoke = 0; spoke < 5; spoke++)
    model.box([radius * 2, 0.03, 0.03], { turn: [0, 0, spoke * 0.628], color: WOOD });
  model.ball(radius * 0.17, { color: IRON, sides: 6 });
}

/** What stands along the foot of a wall, facing the path. */
export const WAYSIDE = {
  pumpkins: defineProp((model) => {
    for (const [x, scale, color] of [
      [-0.45, 0.2, 0xe8791c],
      [0, 0.14, 0xd9d2b0],
      [0.38, 0.24, 0xd9621a],
    ] as const)
      addPumpkin(model, { at: [x, 0, 0], turn: [0.1, x * 9, 0.1], scale }, false, color);
  }),
  jack: defineProp(
    (model) => {
      addBale(model, { at: [0, 0, -0.05] });
      addPumpkin(model, { at: [0.1, 0.41, 0], turn: [-0.2, 0, 0], scale: 0.23 }, true);
    },
    [{ at: [0.1, 0.62, 0.3], color: FLAME, halo: 0.22, reach: 3.2 }],
  ),
  bales: defineProp((model) => {
    for (const side of SIDES) addBale(model, { at: [side * 0.47, 0, -0.04], turn: [0, side * 0.06, 0] });
    addBale(model, { at: [0.1, 0.42, -0.07], turn: [0, 0.12, 0] });
    addCrow(model, { at: [0.2, 0.84, 0], turn: [0, -0.8, 0] });
  }),
  sunflowers: defineProp((model) => {
    for (let index = 0; index < 5; index++) addSunflower(model, index * 0.45 - 0.9, model.between(1.6, 2.6));
  }),
  fence: defineProp((model) => {
    for (const side of SIDES) addPost(model, side * 0.95, 0, 1.2, 0.055);
    addRod(model, [-1.1, 0.95, 0.06], [1.1, 1, 0.06], 0.04, WOOD);
    addRod(model, [-1.1, 0.55, 0.06], [0.8, 0.06, 0.12], 0.04, WOOD);
    addCrow(model, { at: [0.95, 1.19, 0], turn: [0, -0.6, 0] });
    addCrow(model, { at: [-0.3, 1, 0.06], turn: [0, 0.3, 0] });
  }),
  cart: defineProp((model) => {
    model.group({ at: [-0.45, 0.52, 0.04], turn: [-0.25, 0, 0] }, () => addWheel(model, 0.52));
    const staves = [
      [0.21, 0],
      [0.26, 0.2],
      [0.275, 0.4],
      [0.26, 0.6],
      [0.21, 0.8],
      [0.001, 0.78],
    ] as const;
    model.lathe(staves, {
      at: [0.5, 0, -0.05],
      color: (_, u) => mixColor(DARK_WOOD, WOOD, Math.round(u * 14) % 2),
      sides: 14,
      grain: 1,
    });
    for (const y of [0.2, 0.6])
      model.ring(0.262, 0.014, { at: [0.5, y, -0.05], turn: [Math.PI / 2, 0, 0], color: IRON, sides: 12 });
  }),
  balloons: defineProp((model) => {
    addPost(model, 0, 0, 0.7, 0.025);
    for (const [x, y, color] of [
      [-0.15, 1.85, RED],
      [0.17, 2.05, 0xe8902a],
      [0.1, 1.6, RED],
    ] as const) {
      const sway = (point: { y: number }): number => (point.y - 0.7) * 0.08;
      model.tube(
        [
          [0, 0.7, 0],
          [x, y - 0.18, 0.1],
        ],
        0.003,
        { color: CREAM, sides: 3, sway },
      );
      model.ball([0.14, 0.18, 0.14], {
        at: [x, y, 0.1],
        color: [color, mixColor(color, 0xffffff, 0.25)],
        grain: 0,
        glow: 0.1,
        sway,
      });
    }
  }),
  markers: defineProp((model) => {
    for (const x of [-0.6, 0, 0.55])
      model.group({ at: [x, 0, 0], turn: [model.between(-0.1, 0.2), 0, model.between(-0.25, 0.25)] }, () => {
        model.box([0.06, 0.8, 0.03], { at: [0, 0.4, 0], color: [WOOD, CREAM], grain: 1 });
        model.box([0.4, 0.06, 0.04], { at: [0, 0.58, 0], color: CREAM, grain: 1 });
        model.ball([0.05, 0.04, 0.12], { at: [0.07, 0.04, 0.14], color: 0xbdb5a4, sides: 6 });
      });
  }),
  shock: defineProp((model) => {
    const sheaf = [
      [0.4, 0],
      [0.27, 0.6],
      [0.11, 1.2],
      [0.16, 1.5],
    ] as const;
    model.lathe(sheaf, {
      color: (_, u, v) => mixColor(0x5a4522, STRAW, (Math.round(u * 16) % 2) * 0.5 + v * 0.5),
      sides: 16,
      rough: 0.02,
      grain: 1,
    });
    model.ring(0.12, 0.025, { at: [0, 1.2, 0], turn: [Math.PI / 2, 0, 0], color: RED, sides: 8 });
    addTuft(model, { at: [0, 1.2, 0] }, 22, 0.75, { color: HUSK }, 0.05);
  }),
};

/** Faded pennants from corner post to corner post. */
export const pennants = defineProp((model) => {
  for (const side of SIDES) addPost(model, side * 1.35, -1.35, 3.1, 0.04);
  addBunting(model, [-1.35, 3, -1.35], [1.35, 3, -1.35]);
});

/** Stalks bent over the path and knotted, with little figures hanging from them. */
export const charms = defineProp((model) => {
  for (const side of SIDES)
    model.tube(
      [
        [side * 1.35, 0, side * 1.35],
        [side * 1.2, 2.2, side * 1.2],
        [side * 0.5, 3, side * 0.5],
        [-side * 0.3, 3.1, -side * 0.3],
      ],
      [0.05, 0.015],
      { color: [DARK_WOOD, HUSK], sides: 4 },
    );
  for (const along of [-0.6, -0.1, 0.45]) {
    const y = model.between(2.05, 2.35);
    model.defaults = { sway: (point) => (3 - point.y) * 0.07 };
    addRod(model, [along, 3, along], [along, y + 0.2, along], 0.004, BLACK, 3);
    const limb = (from: Triple, to: Triple): Model =>
      model.group({ at: [along, y, along], turn: [0, along * 3, 0] }, () => addRod(model, from, to, 0.012, HUSK, 3));
    for (const side of SIDES) limb([-side * 0.04, 0.24, 0], [side * 0.13, -0.2, 0]);
    limb([-0.18, 0.1, 0], [0.18, 0.1, 0]);
  }
});

/** Stalks trodden flat in a spiral. */
export const spiral = defineProp((model) => {
  for (let stalk = 0; stalk < 70; stalk++) {
    const lying = (u: number, v: number): Triple => {
      const [angle, radius] = [stalk * 0.3 + v * 0.7, 0.08 + (stalk + v * 2) * 0.014 + u * 0.045];
      return [Math.sin(angle) * radius, 0.02 + (stalk % 3) * 0.006, Math.cos(angle) * radius];
    };
    model.sheet(1, 2, lying, { color: mixColor(0x8a7440, HUSK, model.between()) });
  }
});
