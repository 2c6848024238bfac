import { headingToYaw, type MazeView, type Piece, type Triple } from '@gloam/stage-3d';
import { Group } from 'three';
import type { FigureView } from '../../rules/types.ts';
import { BLACK, BRASS, CREAM, IRON, RED, SACKING, SKIN, WOOD } from '../models/palette.ts';
import { addBale, addRod, addTuft, SIDES } from '../models/parts.ts';
import { sackHead } from '../models/person.ts';
import { addCross } from '../models/scarecrow.ts';
import { once } from '../once.ts';
import { view } from '../view.ts';
import { defineFigure, defineMesh, type FigureFactory, getYawToCamera, toWorldPoint } from './figure-helpers.ts';

const FLAG_COLOR = 0xbfe6ff;
const TUNIC = 0x2c56b0;

/** Three survey flags that point along +z, each beside a footprint. */
const flagsMesh = defineMesh((model) => {
  for (const [index, z] of [-1, 0, 1].entries()) {
    const x = (index % 2 ? 1 : -1) * 0.3;
    const height = model.between(0.62, 0.78);
    addRod(model, [x, 0, z], [x, height, z], 0.006, CREAM, 3);
    const pennant = (u: number, v: number): Triple => [
      x + u * Math.sign(-x) * 0.19,
      height - 0.07 + (v - 0.5) * 0.19 * (1.02 - u),
      z + u * 0.28,
    ];
    model.sheet(2, 1, pennant, { color: FLAG_COLOR, glow: 0.55, sway: (_, u) => u * 0.04 });
    for (const [offset, length] of [
      [0.06, 0.085],
      [-0.09, 0.045],
    ] as const)
      model.ball([0.048, 0.004, length], { at: [x * 0.45, 0.02, z + offset], color: 0x8fa4b4, glow: 0.12, sides: 6 });
  }
});

const flagsPiece = once((): Piece => ({ layers: [{ geometry: flagsMesh().geometry, levels: [0, 1] }] }));

/** Draws the flags of one cell of a short cut. They are instanced with the maze, in one draw call. */
export function drawFlags(maze: MazeView, { x, z, heading }: FigureView): void {
  maze.place({ piece: flagsPiece(), x, z, turn: headingToYaw(heading) });
}

const emptyPoleMesh = defineMesh((model) => {
  addCross(model);
  addRod(model, [-0.22, 0.55, -0.1], [0.22, 0.55, -0.1], 0.03, WOOD);
  for (const side of SIDES) {
    model.ring(0.085, 0.013, { at: [side * 0.62, 1.95, -0.08], turn: [0, 1.1, 0], color: CREAM, glow: 0.25, sides: 9 });
    addTuft(model, { at: [side * 0.85, 2.02, -0.1], turn: [Math.PI, 0, 0] }, 7, 0.4);
  }
  const smock = (u: number, v: number): Triple => [
    (u - 0.5) * (0.5 + v * 0.12),
    1.98 - v * (0.85 + Math.sin(u * 23) * 0.12),
    -0.06 + Math.sin(u * 12) * 0.025,
  ];
  model.sheet(8, 3, smock, { color: [SACKING, 0x6b5636], grain: 1, glow: 0.08, sway: (_, __, v) => v * v * 0.09 });
  model.group({ at: [0.42, 1.62, -0.02], turn: [0.15, 0, 0.25], scale: [1, 1, 0.45] }, () => sackHead(model));
});

/** An empty scarecrow pole, with wrist loops, a footrest and a spare sack. */
export const emptyPole: FigureFactory = () => {
  const object = emptyPoleMesh();
  return { object, update: () => view.atmosphere.lamp(toWorldPoint(object, 0, 1.5, 0.7), FLAG_COLOR, 2.4, 0.6) };
};

/** A tin drummer 0.36 m tall, with the joints `key`, `arm-1` and `arm1`. */
const drummerFigure = defineFigure((model) => {
  model.defaults = { glow: 0.22, grain: 0.5 };
  const addCylinder = (radius: number, height: number, at: Triple, color: number): unknown =>
    model.lathe(
      [
        [0.001, 0],
        [radius, 0.001],
        [radius, height],
        [0.001, height + 0.001],
      ],
      { at, color, sides: 10 },
    );
  addCylinder(0.048, 0.11, [0, 0.1, 0], RED);
  addCylinder(0.036, 0.075, [0, 0.275, 0], BLACK);
  addCylinder(0.055, 0.055, [0, 0.08, 0.095], CREAM);
  for (const y of [0.08, 0.135])
    model.ring(0.056, 0.006, { at: [0, y, 0.095], turn: [Math.PI / 2, 0, 0], color: BRASS, sides: 10 });
  model.ball(0.04, { at: [0, 0.245, 0], color: SKIN });
  model.ball(0.014, { at: [0, 0.36, 0.02], color: RED, sides: 5 });
  model.box([0.026, 0.005, 0.006], { at: [0, 0.228, 0.036], color: BLACK });
  for (const side of SIDES) {
    addCylinder(0.02, 0.1, [side * 0.023, 0, 0], TUNIC);
    model.ball([0.022, 0.014, 0.038], { at: [side * 0.023, 0.012, 0.014], color: BLACK, sides: 6 });
    model.ball(0.007, { at: [side * 0.015, 0.253, 0.036], color: BLACK, sides: 5 });
    model.joint(`arm${side}`, [side * 0.058, 0.195, 0], () => {
      addRod(model, [0, 0, 0], [0, -0.03, 0.06], 0.014, RED);
      addRod(model, [0, -0.03, 0.06], [-side * 0.04, -0.04, 0.12], 0.005, CREAM);
    });
  }
  model.joint('key', [0, 0.155, -0.045], () => {
    addRod(model, [0, 0, 0], [0, 0, -0.05], 0.006, IRON);
    for (const side of SIDES)
      model.ring(0.022, 0.006, { at: [0, side * 0.024, -0.06], turn: [0, Math.PI / 2, 0], color: BRASS, sides: 8 });
  });
});

const standMesh = defineMesh((model) => {
  for (const level of [0, 1])
    addBale(model, { at: [0, level * 0.42, 0], turn: [0, level * 0.5, 0], scale: [0.6, 1, 0.9] });
});

/** A wind-up toy: waiting to be taken, tumbling through the air, or marching in a circle. */
export const toy: FigureFactory = (first) => {
  const drummer = drummerFigure();
  const object = new Group().add(drummer);
  drummer.scale.setScalar(1.5);
  const baseHeight = first.state === 'idle' ? 0.84 : 0;
  if (first.state === 'idle') object.add(standMesh());
  return {
    object,
    update({ state, elevation }): void {
      const { time, sprites, atmosphere } = view;
      const isPlaying = state === 'playing';
      const hop = isPlaying ? Math.abs(Math.sin(time * 11)) * 0.02 : 0;
      drummer.position.y = baseHeight + elevation + hop;
      drummer.rotation.set(state === 'flying' ? time * 9 : 0, isPlaying ? time * 1.3 : getYawToCamera(object), 0);
      drummer.turn('key', 0, 0, state === 'idle' ? 0 : time * 5);
      for (const side of SIDES) drummer.turn(`arm${side}`, isPlaying ? -0.4 + Math.sin(time * 22) * side * 0.4 : -0.5);
      atmosphere.lamp(toWorldPoint(drummer, 0, 0.45, 0.3), 0xffd27a, isPlaying ? 3.5 : 2, 0.8);
      sprites.glow(toWorldPoint(drummer, 0, 0.37, 0), 0.14, 0xffd27a, 0.55 + Math.sin(time * 3) * 0.3);
      // Sparks rise above the corn, so that the player can tell where it landed.
      for (let spark = 0; spark < 12 && isPlaying; spark++) {
        const age = (time * 0.45 + spark / 12) % 1;
        const at = toWorldPoint(
          object,
          Math.sin(spark * 2.4) * age * 0.6,
          0.5 + age * 5,
          Math.cos(spark * 2.4) * age * 0.6,
        );
        sprites.glow(at, 0.06 + age * 0.16, 0xffc45c, 1.3 * (1 - age), 0.3);
      }
    },
  };
};
