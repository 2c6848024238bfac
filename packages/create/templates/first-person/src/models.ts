import { Model, mixColor, type Piece, type Stage3d, stoneWall } from '@gloam/stage-3d';

/** Metres to a cell. Models stand on y = 0 and face +z. */
export const CELL = 3;

export const wall = stoneWall({ length: CELL, height: 2.6, color: 0x62666c });

const bracket = new Model();
for (const side of [-1, 1])
  bracket.tube(
    [
      [0, 1.45, side * 0.25],
      [0, 1.85, side * 0.42],
    ],
    [0.025, 0.05],
    { color: 0x2b2018 },
  );
export const torches: Piece = {
  layers: [{ geometry: bracket.build() }],
  lights: [-0.44, 0.44].map((z) => ({ at: [0, 1.95, z], color: 0xff9a3d, halo: 0.55, reach: 4.5 })),
};

const slabs = new Model();
for (let slab = 0; slab < 16; slab++) {
  const [x, z] = [(slab % 4) - 1.5, Math.floor(slab / 4) - 1.5];
  const color = mixColor(0x77746c, 0x3c4634, slabs.between(0, 0.8));
  slabs.box([0.69, 0.06, 0.69], {
    at: [x * 0.75, 0, z * 0.75],
    turn: [0, slabs.between(-0.05, 0.05), 0],
    color,
    rough: 0.015,
    grain: 1,
  });
}
export const paving: Piece = { layers: [{ geometry: slabs.build() }] };

export const brazierShape = new Model()
  .lathe(
    [
      [0.3, 0],
      [0.28, 0.12],
      [0.1, 0.22],
      [0.08, 0.7],
      [0.34, 0.86],
      [0.42, 1.05],
      [0.36, 1.05],
      [0, 0.92],
    ],
    { color: 0x6b5a44 },
  )
  .build();

// A door or a rigid body is centred on its origin. This door is 2.49 m wide, along z, and 2.4 m tall.
const door = new Model();
for (let index = 0; index < 9; index++) {
  const z = (index - 4) * 0.276;
  const color = mixColor(0x5c4028, 0x33241a, door.between());
  const isWindow = Math.abs(index - 4) < 3;
  door.box([0.09, isWindow ? 1.15 : 2.4, 0.265], { at: [0, isWindow ? -0.625 : 0, z], color, rough: 0.006, grain: 1 });
  if (isWindow) door.box([0.035, 1.25, 0.035], { at: [0, 0.575, z], color: 0x35373b });
}
for (const y of [-0.9, -0.05, 1.12]) door.box([0.13, 0.13, 2.49], { at: [0, y, 0], color: 0x35373b, grain: 1 });
export const doorShape = door.build();

const skull = new Model()
  .ball([0.09, 0.085, 0.115], { at: [0, 0.02, 0], color: 0xd8cfb0, glow: 0.25 })
  .box([0.095, 0.07, 0.08], { at: [0, -0.065, 0.06], color: 0xbdb18c, glow: 0.25 });
for (const x of [-0.037, 0.037]) skull.ball(0.028, { at: [x, 0, 0.088], color: 0x080506 });
export const skullShape = skull.build();

/** Draws a brazier's flames for one frame or, if it is unlit, a column of motes that shows above the walls. */
export function drawFire(
  { atmosphere, sprites, time }: Stage3d,
  { x, z }: { x: number; z: number },
  isLit: boolean,
): void {
  const color = isLit ? 0xff7a26 : 0x58c8ff;
  atmosphere.lamp({ x, y: 1.5, z }, color, isLit ? 9 : 4, atmosphere.flicker(x + z * 3));
  for (let index = 0; index < 14; index++) {
    const age = (time * (isLit ? 1.1 : 0.05) + index / 14) % 1;
    const position = {
      x: x + Math.sin(index * 5) * 0.15,
      y: 1.05 + age * (isLit ? 1 : 14),
      z: z + Math.cos(index * 3) * 0.15,
    };
    sprites.glow(position, isLit ? 0.7 - age * 0.5 : 0.3 + age, color, 1 - age, 0);
  }
}
