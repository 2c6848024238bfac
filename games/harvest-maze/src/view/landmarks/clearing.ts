import { type Model, mixColor, scatter, type Triple } from '@gloam/stage-3d';
import type { Object3D } from 'three';
import { defineMesh, toWorldPoint } from '../figures/figure-helpers.ts';
import { BLACK, COAT, CREAM, DARK_WOOD, HUSK, SKIN, WOOD } from '../models/palette.ts';
import { addCrow, addPost, addRod, addTuft } from '../models/parts.ts';
import { addHand, robinsFace } from '../models/person.ts';
import { view } from '../view.ts';
import { defineLandmark, drawMist } from './define-landmark.ts';

function addBranch(model: Model, length: number, radius: number, depth: number): void {
  const bend = (): number => model.between(-0.2, 0.2) * length;
  const tip: Triple = [bend(), length, bend()];
  const girth = depth === 0 ? [radius * 1.9, radius, radius * 0.85, radius * 0.7] : [radius, radius * 0.6];
  model.tube([[0, 0, 0], [bend() * 0.7, length / 2, bend() * 0.7], tip], girth, {
    color: 0x66594a,
    grain: 1,
    sides: Math.max(3, 8 - depth * 2),
  });
  if (depth === 4) return;
  for (let fork = 0; fork < (depth < 2 ? 3 : 2); fork++)
    model.group(
      {
        at: [tip[0], tip[1] - radius * 0.5, tip[2]],
        turn: [model.between(0.5, 0.95), fork * 2.2 + model.between(0, 1), 0],
      },
      () => addBranch(model, length * model.between(0.6, 0.8), radius * 0.52, depth + 1),
    );
}

function addMound(model: Model, x: number, z: number): void {
  model.ball([0.42, 0.2, 0.95], { at: [x, 0, z], color: 0x5c4230, rough: 0.035, grain: 1 });
  model.group({ at: [x, 0, z - 1], turn: [model.between(-0.15, 0.15), 0, model.between(-0.2, 0.2)] }, () => {
    addRod(model, [0, 0, 0], [0, 0.6, 0], 0.014, WOOD, 3);
    model.box([0.22, 0.3, 0.012], { at: [0, 0.62, 0.02], color: CREAM, glow: 0.1 });
    model.ball([0.06, 0.07, 0.01], { at: [0, 0.57, 0.028], color: COAT, sides: 6 });
    model.ball([0.035, 0.04, 0.012], { at: [0, 0.68, 0.028], color: SKIN, sides: 6 });
  });
}

function drawFire(object: Object3D): void {
  const { time, sprites } = view;
  for (let flame = 0; flame < 26; flame++) {
    const age = (time * (0.7 + scatter(flame) * 0.5) + flame / 26) % 1;
    const spread = 0.55 * (1 - age);
    const at = toWorldPoint(
      object,
      3.6 + Math.sin(flame * 2.4 + age * 3) * spread,
      0.45 + age * 1.9,
      -3.2 + Math.cos(flame * 2.4) * spread,
    );
    sprites.glow(at, 0.9 - age * 0.65, mixColor(0xff9a30, 0xd9280a, age), Math.sin(age * Math.PI) * 0.5);
  }
}

const freshMound = defineMesh((model) => {
  addMound(model, 0, 0);
  model.group({ at: [0.15, 0.3, 0.1], turn: [Math.PI, 0.4, 0.2], scale: 1.3 }, () => {
    addHand(model, 0xcfc9a8);
    addRod(model, [0, 0, 0], [0, 0.15, 0], 0.022, 0xcfc9a8);
  });
});

const openGrave = defineMesh((model) => {
  model.ball([0.55, 0.015, 1.15], { color: BLACK, rough: 0.01, sides: 12 });
  model.ball([0.4, 0.3, 0.8], { at: [1.05, 0, 0], color: 0x5c4230, rough: 0.05, grain: 1 });
  model.group({ at: [0, 0.06, 0.9], turn: [-1.47, 0, 0] }, () => {
    model.lathe(
      [
        [0.02, 0],
        [0.17, 0.4],
        [0.24, 1],
        [0.2, 1.35],
        [0.07, 1.45],
      ],
      { scale: [1, 1, 0.6], color: (_, u) => mixColor(0x66702f, HUSK, Math.round(u * 12) % 2), grain: 1 },
    );
    model.group({ at: [0, 1.42, 0], turn: [0.35, 0, 0] }, () => robinsFace(model));
    addTuft(model, { at: [0, 1.3, -0.04], scale: [2, 1, 0.4] }, 10, 0.6, { color: HUSK }, 0.08);
  });
});

export const clearing = defineLandmark({
  build(model) {
    model.group({ at: [-3, -0.1, -3.4] }, () => addBranch(model, 2.7, 0.36, 0));
    for (let log = 0; log < 12; log++) {
      const [sin, cos] = [Math.sin(log * 0.52), Math.cos(log * 0.52)];
      addRod(model, [3.6 + sin * 0.75, 0, -3.2 + cos * 0.75], [3.6 - sin * 0.1, 1.2, -3.2 - cos * 0.1], 0.06, [
        DARK_WOOD,
        BLACK,
      ]);
      model.ball([0.28, 0.13, 0.2], {
        at: [3.6 + sin * 0.65, 0.15, -3.2 + cos * 0.65],
        turn: [0, log, 0.3],
        color: log % 2 ? COAT : 0x5a5650,
        rough: 0.04,
        sides: 6,
      });
    }
    for (const [x, z] of [
      [-1.5, 0],
      [1.7, 0],
      [3.2, 0.2],
      [-4.4, -0.4],
      [4.6, 0],
      [-1.4, 3.3],
      [0.1, 3.5],
      [1.6, 3.2],
      [3.2, 3.4],
      [-0.4, -3.4],
      [1.1, -3.3],
    ] as const) {
      addMound(model, x, z);
      addTuft(model, { at: [x, 0.15, z] }, 4, model.between(0.2, 0.7), { color: 0x7fa044 }, 0.05);
    }
    addPost(model, -1.7, -2.4, 1.3, 0.035);
    addCrow(model, { at: [-1.7, 1.3, -2.4] });
    return [{ at: [3.4, 1.3, -2.9], color: 0xff8a3a, halo: 0, reach: 16, strength: 2.4 }];
  },
  boards: [
    {
      text: 'SEED BEDS\nplease keep off the guests',
      size: [1, 0.42],
      at: [-1.7, 1, -2.34],
      turn: [0, 0.2, 0.05],
      font: 'Special Elite',
      glow: 0.15,
    },
  ],
  addMovingParts(object) {
    const [closed, opened] = [freshMound(), openGrave()];
    object.add(closed, opened);
    return ({ choices, open }) => {
      opened.visible = open === 'clearing' || choices.clearing === 'look';
      closed.visible = !opened.visible;
      closed.position.y = Math.sin(view.time * 2.6) ** 20 * 0.025;
      drawFire(object);
      drawMist(object, 0x59606e, 3.6);
    };
  },
});
