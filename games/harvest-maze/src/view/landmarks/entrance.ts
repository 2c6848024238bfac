import { type Model, mixColor, type PieceLight, type Triple } from '@gloam/stage-3d';
import { defineFigure } from '../figures/figure-helpers.ts';
import { BLACK, BULBS, CREAM, DARK_WOOD, FLAME, RED, WOOD } from '../models/palette.ts';
import {
  addBale,
  addBulbs,
  addBunting,
  addPlanks,
  addPost,
  addPumpkin,
  addRod,
  addTuft,
  SIDES,
} from '../models/parts.ts';
import { addPerson, robinsFace } from '../models/person.ts';
import { view } from '../view.ts';
import { defineLandmark } from './define-landmark.ts';

const TEAL = 0x2f7478;

function addArch(model: Model): PieceLight[] {
  const lights: PieceLight[] = [];
  model.group({ at: [0, 0, -4.4] }, () => {
    for (const side of SIDES) {
      for (let band = 0; band < 12; band++)
        model.lathe(
          [
            [0.17, 0],
            [0.17, 0.3],
          ],
          { at: [side * 2, band * 0.3, 0], color: band % 2 ? CREAM : RED, sides: 10 },
        );
      addTuft(model, { at: [side * 2.1, 0, 0], scale: [0.7, 1, 0.7] }, 30, 1.7, { color: [0x7a6430, 0xe2c478] }, 0.07);
      addPumpkin(model, { at: [side * 2.75, 0, 0.3], turn: [-0.1, -side * 0.3, 0], scale: 0.36 }, true);
    }
    const crest = Array.from(
      { length: 17 },
      (_, step) => [2.75 - step * 0.344, 4.5 + Math.sin((step / 16) * Math.PI) * 0.65] as const,
    );
    model.cutout([[-2.75, 3], [2.75, 3], ...crest], 0.12, { color: RED, grain: 0.9 });
    for (const [index, [x, y]] of crest.entries()) {
      const color = BULBS[index % 2 ? 0 : 2];
      model.ball(0.05, { at: [x * 0.97, y - 0.1, 0.1], color, glow: 0.8, sides: 5 });
      lights.push({ at: [x * 0.97, y - 0.1, -4.25], color, halo: 0.3 });
    }
    addPumpkin(model, { at: [0, 5.05, 0], turn: [0.3, 0, 0], scale: 0.55 }, true);
  });
  return [...lights, { at: [0, 3.2, -2.8], color: 0xffc47a, halo: 0, reach: 7 }];
}

function addBooth(model: Model): void {
  model.group({ at: [-3.6, 0, 0], turn: [0, Math.PI / 2, 0] }, () => {
    addPlanks(model, { at: [0, 0, -1.05] }, 2.1, () => 2.4, TEAL);
    addPlanks(model, { at: [0, 0, 1.05] }, 2.1, () => 1.02, TEAL);
    for (const side of SIDES) {
      addPlanks(
        model,
        { at: [side * 1.05, 0, 0], turn: [0, Math.PI / 2, 0] },
        2.1,
        (x) => (x < 0.3 ? 1.02 : 2.4),
        TEAL,
      );
      model.box([0.1, 2.4, 0.1], { at: [side * 1.05, 1.2, 1.05], color: CREAM, grain: 1 });
    }
    model.box([2.3, 0.06, 0.5], { at: [0, 1.06, 1.05], color: WOOD, grain: 1 });
    for (let stripe = 0; stripe < 16; stripe++) {
      const canvas = (u: number, v: number): Triple => {
        const angle = ((stripe + u) / 16) * Math.PI * 2;
        const radius = Math.min(1, v * 1.25) * 1.75;
        const scallop = v > 0.9 ? 0.14 + Math.sin(u * Math.PI) * 0.13 : 0;
        return [Math.sin(angle) * radius, 2.35 + (1 - radius / 1.75) ** 1.6 * 1.25 - scallop, Math.cos(angle) * radius];
      };
      model.sheet(3, 5, canvas, { color: stripe % 2 ? CREAM : RED, sway: (_, __, v) => v ** 8 * 0.02 });
    }
    addRod(model, [0, 3.5, 0], [0, 4.2, 0], 0.015, BLACK);
    model.sheet(4, 1, (u, v) => [u * 0.6, 4.05 + (v - 0.5) * 0.26 * (1 - u), 0], {
      color: 0xe8902a,
      sway: (_, u) => u * 0.12,
    });
    addPumpkin(model, { at: [0.7, 1.09, 1.1], scale: 0.13 }, false);
  });
}

const jeri = defineFigure((model) =>
  addPerson(model, {
    coat: 0xc9702a,
    head: (head) => {
      robinsFace(head);
      for (let curl = 0; curl < 16; curl++)
        head.ball(0.055, {
          at: [Math.sin(curl * 2.4) * 0.085, 0.24 + curl * 0.009, Math.cos(curl * 2.4) * 0.06 - 0.03],
          color: 0xd9b878,
          sides: 6,
        });
      for (const side of SIDES) addPumpkin(head, { at: [side * 0.1, 0.08, 0.03], scale: 0.024 }, false);
    },
  }),
);

export const entrance = defineLandmark({
  build(model) {
    const lights = addArch(model);
    addBooth(model);
    for (const [x, y, z] of [
      [3.1, 0, 0],
      [4.1, 0, 0],
      [3.1, 0, 0.8],
      [4.1, 0, 0.8],
      [3.3, 0.42, 0.2],
      [4.2, 0.42, 0.3],
      [3.8, 0.84, 0.2],
    ] as const)
      addBale(model, { at: [x, y, z], turn: [0, model.between(-0.15, 0.15), 0] });
    for (const [x, y, z, scale] of [
      [3.7, 1.26, 0.2, 0.3],
      [2.95, 0.42, 0.8, 0.2],
      [2.4, 0, 0.5, 0.26],
      [2.6, 0, 1.3, 0.17],
      [4.2, 0.42, 0.85, 0.16],
      [-2.3, 0, 1.2, 0.22],
      [2.5, 0, -0.3, 0.15],
    ] as const)
      addPumpkin(
        model,
        { at: [x, y, z], turn: [0, -0.8, 0], scale },
        scale > 0.25,
        mixColor(0xe8791c, 0xe2b04a, model.between(-0.5, 0.6)),
      );
    for (const side of SIDES) {
      addPost(model, side * 6.9, 1, 4.2);
      addBunting(model, [side * 2, 3.5, -4.4], [side * 6.9, 4.1, 1], 0.6);
      lights.push(...addBulbs(model, [side * 2.7, 4.4, -4.4], [side * 6.9, 3.4, -6.9]));
      addRod(
        model,
        [2.9 + side * 0.5, 0, -2.5 + side * 0.25],
        [2.9 + side * 0.45, 1.9, -2.55 + side * 0.22],
        0.03,
        DARK_WOOD,
      );
    }
    return [...lights, { at: [-3.2, 2.1, 0.2], color: FLAME, halo: 0.5, reach: 5 }];
  },
  boards: [
    { text: 'Jeri’s Happy Funtime', size: [4.2, 0.56], at: [0, 4.42, -4.32], paper: TEAL, ink: CREAM, glow: 0.4 },
    { text: 'HARVEST CORNMAZE', size: [5.2, 0.66], at: [0, 3.8, -4.32], paper: CREAM, ink: 0x9c2018, glow: 0.4 },
    { text: '★ EXPERIENCE! ★', size: [3.4, 0.38], at: [0, 3.25, -4.32], paper: 0xe8a22e, ink: 0x3a1a0c, glow: 0.4 },
    { text: 'TICKETS $5', size: [1.7, 0.42], at: [-2.49, 0.68, 0], turn: [0, Math.PI / 2, 0], ink: RED },
    { text: 'WELCOME\nBACK!', size: [1.3, 0.7], at: [-3.5, 0.58, 1.1], ink: RED },
    {
      text: 'GET LOST!\nFind yourself!\nAs many times as it takes',
      size: [1.3, 0.9],
      at: [2.87, 1.4, -2.47],
      turn: [0, -0.46, 0.03],
      font: 'Caveat',
      paper: 0x28322c,
      ink: CREAM,
      glow: 0.3,
    },
  ],
  addMovingParts(object) {
    const figure = jeri();
    figure.position.set(-3.1, 0, 0.2);
    figure.rotation.y = 1;
    object.add(figure);
    return () => {
      figure.turn('head', 0, 0, 0.25);
      figure.turn('arm-1', -0.3, 0, -1);
      figure.turn('forearm-1', 0, 0, -1.7 + Math.sin(view.time * 3) * 0.35);
    };
  },
});
