import { createScatterSequence, Model, mixColor, type Piece, type PieceLayer, type Triple } from '@gloam/stage-3d';
import type { BufferGeometry, Vector3 } from 'three';
import { CELL } from '../../content/units.ts';
import { once } from '../once.ts';
import { cornTexture, leafTexture, shadeTexture } from './textures.ts';

const STALKS = 33;
const HEIGHT = 2.55;
const SHADE = 0x1d1c0d;
const FACES = ['front', 'back', undefined] as const;

const getSway = ({ y }: Vector3): number => 0.011 * y * y;

interface Leaf {
  base: number;
  turn: number;
  length: number;
  /** Radians from upright where it leaves the stem, and how much further it has arched by its tip. */
  angle: number;
  arch: number;
  twist: number;
  color: number;
}

function addLeaf(model: Model, { base, turn, length, angle, arch, twist, color }: Leaf, near: boolean): void {
  const point = (u: number, v: number): Triple => {
    const pitch = angle + arch * v;
    const out = (length * (Math.cos(angle) - Math.cos(pitch))) / arch;
    const up = (length * (Math.sin(pitch) - Math.sin(angle))) / arch;
    const half = (near ? 0.05 : 0.058) * Math.sin(Math.PI * (0.12 + 0.88 * v) ** 0.8) * (u * 2 - 1);
    const lift = half * Math.sin(twist * v) + (near ? Math.abs(half) * (0.5 + 0.35 * Math.sin(v * 17 + u * 3)) : 0);
    return [
      half * Math.cos(twist * v) + twist * v * v * 0.04,
      up + lift * Math.sin(pitch),
      out - lift * Math.cos(pitch),
    ];
  };
  const depth = 0.5 - base * 0.17;
  model.sheet(near ? 2 : 1, near ? 6 : 3, point, {
    at: [0, base, 0],
    turn: [0, turn, 0],
    color: (_, __, v) => mixColor(mixColor(color, 0xd9b26a, v ** 3 * 0.8), SHADE, depth * (1 - v * 0.75)),
    sway: (place, _, v) => getSway(place) + v * v * 0.035,
  });
}

/** Both levels of detail draw the same numbers, so a stalk keeps its shape as it comes nearer. */
function addStalk(model: Model, seed: number, near: boolean): void {
  const between = createScatterSequence(seed);
  const dryness = between(-0.25, 0.55);
  const stem: Triple[] = [
    [0, 0, 0],
    [0, HEIGHT, 0],
  ];
  model.tube(stem, near ? [0.021, 0.018, 0.013, 0.005] : [0.024, 0.017, 0.006], {
    color: [0x4a4522, 0xcdbb68],
    sway: getSway,
    sides: near ? 4 : 2,
    thin: !near,
  });
  for (let index = 0; index < 10; index++) {
    const withered = index < 3;
    const leaf: Leaf = {
      base: 0.4 + index * 0.195 + between(-0.06, 0.06),
      turn: index * Math.PI + between(-0.8, 0.8),
      length: between(0.62, 0.92) * (index > 7 ? 0.78 : 1),
      angle: withered ? between(0.7, 1.2) : between(0.25, 0.65),
      arch: withered ? between(2, 2.7) : between(1.5, 2.8),
      twist: between(-1.8, 1.8),
      color: mixColor(0x6f8f38, 0xd6b468, dryness + between(-0.2, 0.3) + (withered ? 0.6 : 0)),
    };
    if (near || index % 4 !== 0) addLeaf(model, leaf, near);
  }
  for (let index = 0; index < (near ? 6 : 3); index++) {
    const spread = index === 0 ? 0.01 : between(0.1, 0.2);
    const width = near ? 0.011 : 0.016;
    const spike = (u: number, v: number): Triple => [
      (u - 0.5) * width,
      v * (0.36 - spread * v),
      spread * v * (0.4 + v * 0.6),
    ];
    model.sheet(1, near ? 2 : 1, spike, {
      at: [0, HEIGHT - 0.04, 0],
      turn: [0, index * 2.4, 0],
      color: 0xeccb82,
      sway: getSway,
    });
  }
  if (!near || seed % 2 === 0) return;
  model.group({ at: [0, between(1.05, 1.45), 0], turn: [between(0.3, 0.55), 1.5, 0] }, () => {
    const ear = [
      [0.012, 0],
      [0.042, 0.08],
      [0.036, 0.2],
      [0.012, 0.3],
    ] as const;
    model.lathe(ear, { sides: 5, color: [0x7f8c42, 0xf0d98e], sway: getSway });
    model.sheet(1, 2, (u, v) => [(u - 0.5) * 0.025, 0.29 + v * 0.1 - v * v * 0.12, v * 0.08], {
      color: 0x6b3418,
      sway: getSway,
    });
  });
}

/** Those at the ends of a wall show from both sides; the painted corn down its middle hides the rest from one. */
const getFace = (x: number, z: number): PieceLayer['face'] =>
  Math.abs(x) > CELL / 2 ? undefined : z > 0 ? 'front' : 'back';

function createStalks(near: boolean, face?: PieceLayer['face']): BufferGeometry {
  const model = new Model(2);
  for (let index = 0; index < STALKS; index++) {
    const x = ((index + model.between()) / STALKS - 0.5) * (CELL + 0.5);
    const z = [-0.3, 0.3, -0.14, 0.33, -0.33, 0.14][index % 6]! + model.between(-0.07, 0.07);
    if (near || getFace(x, z) === face) model.plant(x, z, () => addStalk(model, index, near));
  }
  return model.build();
}

/** Above this share of its height the picture of corn is empty, and at its very top it would wrap round to its dark foot. */
const PAINTED_TOP = 0.93;

/** An upright sheet, from `foot` (a share of its height) up. `ground` gives its x and z, and where the picture is read, along it. */
function createTexturedSheet(
  columns: number,
  foot: number,
  height: number,
  ground: (along: number) => Triple,
): BufferGeometry {
  const up = (v: number): number => Math.min(foot + v * (1 - foot), PAINTED_TOP);
  const sheet = new Model()
    .sheet(columns, foot > 0 ? 1 : 2, (u, v) => [ground(u)[0], up(v) * height, ground(u)[1]])
    .build();
  const uvs = sheet.getAttribute('uv');
  for (let corner = 0; corner < uvs.count; corner++)
    uvs.setXY(corner, ground(uvs.getX(corner))[2], up(uvs.getY(corner)));
  return sheet;
}

/** Painted corn `z` metres from the wall's middle, closed at both ends. Off the middle, the tops of the other side show behind it. */
function createImpostor(z: number, color: number, height: number): BufferGeometry {
  const side = (at: number, foot: number): BufferGeometry =>
    createTexturedSheet(3, foot, height, (u) => [(u - 0.5) * (CELL + 0.3) * (at < 0 ? -1 : 1), at, u]);
  const end = (x: number): BufferGeometry =>
    createTexturedSheet(1, 0, height, (u) => [x, (u - 0.5) * (z ? 0.7 : 0.5), 0.3 + u * 0.2]);
  const model = new Model();
  for (const sheet of [side(z, 0), end(-CELL / 2 - 0.1), end(CELL / 2 + 0.1), ...(z ? [side(-z, 0.5)] : [])])
    model.add(sheet, { color, thin: true, sway: (point) => getSway(point) * 0.6 });
  return model.build();
}

/** One wall of standing corn. */
export const getCornWall = once((): Piece => {
  const leaves = { map: leafTexture() };
  const plain = { smooth: true, tint: 0xd0d2be };
  const painted = { map: cornTexture(), cutout: true };
  // The far level starts where shadows have faded out.
  const distant = { ...painted, castShadow: false };
  const shade = new Model().sheet(3, 1, (u, v) => [(u - 0.5) * (CELL + 2.2), 0.015, (v - 0.5) * 2.5]).build();
  return {
    layers: [
      { geometry: createStalks(true), surface: leaves, levels: [0] },
      ...FACES.map((face): PieceLayer => ({ geometry: createStalks(false, face), surface: plain, levels: [1], face })),
      { geometry: createImpostor(0, 0xb0b0b0, 2.75), surface: painted, levels: [0, 1] },
      { geometry: createImpostor(0.3, 0xffffff, 3.1), surface: distant, levels: [2], face: 'front' },
      { geometry: createImpostor(-0.3, 0xffffff, 3.1), surface: distant, levels: [2], face: 'back' },
      { geometry: shade, surface: { map: shadeTexture(), opacity: 0.62, smooth: true, tint: 0 }, levels: [0, 1] },
    ],
  };
});
