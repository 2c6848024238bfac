import { MathUtils } from 'three';
import { defineFigure } from '../figures/figure-helpers.ts';
import { corpseFigure, poseOnPole } from '../figures/subjects.ts';
import { BLACK, BRASS, CREAM, RED } from '../models/palette.ts';
import { addBunting, addPost, SIDES } from '../models/parts.ts';
import { defineLandmark } from './define-landmark.ts';

const EXIT_GREEN = 0x52ff8a;

const door = defineFigure((model) =>
  model.joint('hinge', [-0.5, 0.04, -1.38], () => {
    model.box([1, 2.06, 0.05], { at: [0.5, 1.03, 0], color: 0xe2dccb, grain: 0.7 });
    for (const side of SIDES)
      for (const y of [0.55, 1.5]) {
        model.box([0.34, 0.74, 0.06], { at: [0.5 + side * 0.21, y, 0], color: 0x8f897a });
        model.box([0.28, 0.68, 0.075], { at: [0.5 + side * 0.21, y, 0], color: 0xd6cfbc });
      }
    model.ball(0.045, { at: [0.92, 1, 0.07], color: BRASS, glow: 0.4, grain: 0 });
  }),
);

export const falseExit = defineLandmark({
  build(model) {
    for (const side of SIDES) {
      model.box([0.16, 2.2, 0.3], { at: [side * 0.58, 1.1, -1.5], color: RED, grain: 1 });
      addPost(model, side * 4, -1.5, 3.2);
      addBunting(model, [side * 0.6, 2.3, -1.5], [side * 4, 3.1, -1.5]);
    }
    model.box([1.45, 0.16, 0.34], { at: [0, 2.22, -1.5], color: RED, grain: 1 });
    model.box([0.9, 0.42, 0.16], { at: [0, 2.52, -1.5], color: BLACK });
    model.box([1, 2.1, 0.02], { at: [0, 1.1, -1.66], color: 0x2a1410 });
    model.box([1, 0.035, 0.02], { at: [0, 0.02, -1.36], color: 0xfff4cf, glow: 1, grain: 0 });
    for (let print = 0; print < 26; print++)
      model.ball([0.05, 0.008, 0.13], {
        at: [(print % 2 ? 1 : -1) * (0.12 + model.between(0, print * 0.04)), 0.01, print * 0.19 - 0.9],
        color: 0x241810,
        sides: 6,
      });
    addPost(model, 1.4, -1.4, 1.6, 0.035);
    return [
      { at: [0, 2.5, -0.9], color: EXIT_GREEN, halo: 0, reach: 5.5 },
      { at: [0, 0.25, -1], color: 0xffe2a0, halo: 0, reach: 3 },
    ];
  },
  boards: [
    {
      text: 'EXIT',
      size: [0.82, 0.34],
      at: [0, 2.52, -1.41],
      font: 'Special Elite',
      paper: 0x06200f,
      ink: EXIT_GREEN,
      glow: 1,
    },
    {
      text: 'HAD ENOUGH?\nEARLY EXIT!\nNO SHAME!',
      size: [0.95, 0.7],
      at: [1.4, 1.4, -1.34],
      turn: [0, -0.2, -0.06],
      paper: CREAM,
      ink: RED,
      glow: 0.2,
    },
  ],
  addMovingParts(object) {
    const leaf = door();
    const body = poseOnPole(corpseFigure());
    body.position.set(0, 0.12, -1.56);
    body.scale.z = 0.7;
    for (const side of SIDES) body.turn(`arm${side}`, 0, 0, side * 2.8);
    object.add(leaf, body);
    let swing = 0;
    return ({ choices }, seconds) => {
      swing = MathUtils.damp(swing, choices['false-exit'] === 'open' ? -2.2 : 0, 20, seconds);
      leaf.turn('hinge', 0, swing);
    };
  },
});
