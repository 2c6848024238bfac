import { type Model, mixColor, type Triple } from '@gloam/stage-3d';
import { BLACK, DARK_WOOD, WOOD } from './palette.ts';
import { addPost, addRod, addTuft, SIDES } from './parts.ts';
import { sackHead } from './person.ts';

/** The pole and crossbar that a scarecrow or an effigy hangs on. */
export function addCross(model: Model, height = 2.02): Model {
  addPost(model, 0, -0.16, height + 0.6, 0.05);
  addRod(model, [-0.95, height + 0.03, -0.1], [0.95, height - 0.03, -0.1], 0.035, [DARK_WOOD, WOOD]);
  return model;
}

/** A scarecrow in a ragged smock and a drooping hat, with the joint `head`. */
export function addScarecrow(model: Model, cloth: number): Model {
  addCross(model);
  const tatters = Array.from({ length: 19 }, (_, index) => (index % 2 ? model.between(0.1, 0.45) : 0));
  const smock = (u: number, v: number): Triple => {
    const radius = [0.06, 0.24, 0.22, 0.16, 0.22, 0.3][Math.round(v * 5)]! * (1 + 0.12 * Math.sin(u * 38) * v);
    const y = 2.1 - v ** 1.5 * (1.35 - tatters[Math.round(u * 18)]! * v ** 4);
    return [Math.sin(u * Math.PI * 2) * radius, y, Math.cos(u * Math.PI * 2) * radius * 0.7];
  };
  const plaid = (_: unknown, u: number, v: number): number =>
    mixColor(cloth, BLACK, 0.15 + v * 0.25 + Math.sin(u * 38) * 0.2);
  model.sheet(18, 5, smock, { color: plaid, grain: 1, sway: (_, __, v) => v ** 3 * 0.06 });
  model.ring(0.17, 0.014, {
    at: [0, 1.47, 0],
    turn: [Math.PI / 2, 0, 0],
    scale: [1, 0.72, 1],
    color: 0xa88c52,
    sides: 10,
  });
  addTuft(model, { at: [0, 1.05, 0], turn: [Math.PI, 0, 0], scale: [1.5, 1, 1] }, 18, 0.6);
  addTuft(model, { at: [0, 2.08, 0], scale: [3, 0.5, 3] }, 16, 0.2);
  for (const side of SIDES) {
    model.tube(
      [
        [side * 0.12, 2.01, -0.02],
        [side * 0.45, 1.97, -0.05],
        [side * 0.76, 2, -0.07],
      ],
      [0.1, 0.075, 0.085],
      { color: cloth, rough: 0.012, grain: 1 },
    );
    const rag = (u: number, v: number): Triple => [
      side * (0.2 + u * 0.55),
      1.95 - v * (0.14 + tatters[Math.round(u * 6) + side + 1]!),
      -0.05,
    ];
    model.sheet(6, 1, rag, { color: plaid, grain: 1, sway: (_, __, v) => v * 0.07 });
    addTuft(model, { at: [side * 0.72, 2, -0.07], turn: [0, 0, -side * 1.9] }, 16, 0.36);
  }
  model.joint('head', [0, 2.1, 0.03], () => {
    model.group({ scale: 1.2 }, () => sackHead(model));
    const hat = [
      [0.34, -0.05],
      [0.25, 0],
      [0.15, 0.015],
      [0.125, 0.14],
      [0.07, 0.23],
      [0.001, 0.25],
    ] as const;
    model.lathe(hat, {
      at: [0, 0.35, 0],
      turn: [-0.18, 0, 0.14],
      color: [0x4d3c26, 0x33281c],
      rough: 0.018,
      grain: 1,
      thin: true,
    });
  });
  return model;
}
