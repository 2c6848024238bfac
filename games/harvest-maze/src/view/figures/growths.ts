import { mixColor, type Triple } from '@gloam/stage-3d';
import { Group, MathUtils } from 'three';
import { BLACK, FLESH, HUSK, IRON, RUST } from '../models/palette.ts';
import { addTuft, SIDES } from '../models/parts.ts';
import { view } from '../view.ts';
import { defineFigure, type FigureFactory, getYawToCamera, toWorldPoint } from './figure-helpers.ts';

const EYE_HEIGHT = 2.75;

const eyeFigure = defineFigure((model) => {
  const stem: Triple[] = [
    [0, 0, -0.75],
    [0.1, 0.9, -0.9],
    [-0.08, 1.9, -0.85],
    [0, 2.75, -0.6],
    [0, EYE_HEIGHT, -0.1],
  ];
  model.tube(stem, [0.17, 0.07, 0.06, 0.07, 0.12], { color: [0x3f4a24, FLESH], rough: 0.012, grain: 1, sides: 7 });
  const cable = Array.from(
    { length: 14 },
    (_, turn): Triple => [Math.sin(turn * 1.7) * 0.12, turn * 0.2, -0.84 + Math.cos(turn * 1.7) * 0.12],
  );
  model.tube(cable, 0.018, { color: 0x22262a, sides: 4 });
  addTuft(model, { at: [0, 0, -0.75], scale: [2, 1, 2] }, 9, 0.8, { color: [0x3f4a24, FLESH] }, 0.1);
  model.joint('head', [0, EYE_HEIGHT, 0], () => {
    const forward = { turn: [Math.PI / 2, 0, 0], sides: 18, grain: 0.15 } as const;
    model.ball(0.27, { ...forward, color: [0x8f1f1f, 0xfff4e0], glow: 0.35 });
    model.lathe(
      [
        [0.135, 0.236],
        [0.12, 0.248],
        [0.05, 0.274],
      ],
      {
        ...forward,
        sides: 28,
        glow: 0.9,
        color: (_, u, v) =>
          v === 0 ? 0x2a1404 : mixColor(0xc4500c, 0xffe066, (Math.round(u * 28) % 2) * 0.5 + v - 0.5),
      },
    );
    model.joint('pupil', [0, 0, 0.272], () => model.ball([0.058, 0.058, 0.012], { color: BLACK, glow: 1 }));
    for (let petal = 0; petal < 20; petal++) {
      const length = model.between(0.28, 0.46);
      const shape = (u: number, v: number): Triple => [
        (u - 0.5) * 0.15 * Math.sin(0.5 + v * 2.6),
        0.27 + v * length,
        Math.sin(v * 4) * 0.06,
      ];
      model.group({ turn: [0, 0, (petal / 10) * Math.PI] }, () => {
        model.sheet(1, 3, shape, { color: [0x6b1c16, 0xd9a030], grain: 1, sway: (_, __, v) => v * 0.03 });
        if (petal % 2)
          model.tube(
            [
              [0, 0.26, 0.08],
              [0.025, 0.215, 0.165],
              [-0.012, 0.16, 0.22],
            ],
            [0.007, 0.002],
            { color: 0xa81c1c, sides: 3, glow: 0.3 },
          );
      });
    }
    for (const side of SIDES) {
      const lid = (u: number, v: number): Triple => [
        Math.cos(u * Math.PI) * 0.295,
        Math.sin(u * Math.PI) * Math.sin(v * 1.7) * 0.295 * side,
        Math.sin(u * Math.PI) * Math.cos(v * 1.7) * 0.295,
      ];
      model.joint(`lid${side}`, [0, 0, 0], () => model.sheet(10, 4, lid, { color: [0x6b1c1c, FLESH], grain: 1 }));
    }
  });
});

/** An Overseer Eye: a sunflower that has grown an eyeball, with a cable for a vine. */
export const eye: FigureFactory = ({ id }) => {
  const object = eyeFigure();
  let alarm = 0;
  return {
    object,
    update({ state }, seconds): void {
      alarm = MathUtils.damp(alarm, state === 'tracking' ? 1 : 0, 9, seconds);
      const blink = state === 'closed' || (view.time + id * 1.7) % 4.3 < 0.14 ? 0 : 1;
      object.turn(
        'head',
        state === 'closed' ? 1 : 0.35,
        getYawToCamera(object) * alarm + Math.sin(view.time * 31) * 0.012 * alarm,
      );
      object.joint('pupil').scale.set(1.2 - alarm * 0.85, 1.2 + alarm * 0.5, 1);
      for (const side of SIDES) object.turn(`lid${side}`, -side * blink * (0.5 + alarm * 0.5));
      if (state === 'closed') return;
      const color = mixColor(0xd9e07a, 0xff2a1a, alarm);
      const head = object.joint('head');
      view.atmosphere.lamp(toWorldPoint(head, 0, -0.3, 2.4), color, 4.5, 1.2 + alarm);
      for (let step = 1; step <= 7; step++)
        view.sprites.puff(toWorldPoint(head, 0, -step * 0.04, 0.5 + step * 0.55), 0.2 + step * 0.11, color, 0.13);
    },
  };
};

const ARMS = 6;

/** Corn Hands: arms of husk and baling wire, in a ring round whoever steps between them. */
const handsFigure = defineFigure((model) => {
  for (let index = 0; index < ARMS; index++) {
    model.group({ turn: [0, (index / ARMS) * Math.PI * 2, 0] }, () => {
      const length = model.between(0.8, 1.25);
      model.ball([0.26, 0.07, 0.26], { at: [0, 0, -0.75], color: 0x3a2a1c, rough: 0.025, sides: 7, grain: 1 });
      model.joint(`arm${index}`, [0, 0, -0.75], () => {
        model.tube(
          [
            [0, -0.2, 0],
            [0.04, length * 0.5, -0.14],
            [0, length, 0],
          ],
          [0.07, 0.04, 0.06, 0.035, 0.03],
          { color: [0x4a5226, HUSK], rough: 0.006, grain: 1 },
        );
        model.tube(
          [
            [0.06, 0, 0.03],
            [0.05, length * 0.85, 0],
          ],
          [0.02, 0.02, 0.008, 0.008],
          { color: [RUST, IRON], sides: 4 },
        );
        model.ring(0.065, 0.014, { at: [0.04, length * 0.5, -0.14], turn: [1.57, 0, 0], color: IRON, sides: 7 });
        addTuft(model, { at: [0, length * 0.8, -0.05], turn: [Math.PI, 0, 0] }, 5, 0.35, { color: HUSK }, 0.05);
        model.joint(`hand${index}`, [0, length, 0], () => {
          model.ball([0.075, 0.095, 0.028], { at: [0, 0.07, 0], color: 0xd6cc9c, grain: 1, sides: 7 });
          for (let finger = -2; finger <= 2; finger++) {
            const reach = finger === -2 ? 0.2 : 0.36 - Math.abs(finger) * 0.035;
            const knuckles: Triple[] = [
              [finger * 0.027, 0.1, 0],
              [finger * 0.07, reach * 0.8, -0.02],
              [finger * 0.085, reach, 0.07],
              [finger * 0.075, reach * 0.95, 0.18],
            ];
            model.tube(knuckles, [0.017, 0.011, 0.017, 0.01, 0.013, 0.002], {
              color: [0xd6cc9c, 0x5a3c1c],
              sides: 4,
              grain: 1,
            });
          }
        });
      });
    });
  }
});

const HEIGHTS: Record<string, number> = { buried: 0.2, rising: 0.85, gripping: 1.1, spent: 0.3 };

export const hands: FigureFactory = (first) => {
  const figure = handsFigure();
  let risen = HEIGHTS[first.state] ?? 0;
  return {
    object: new Group().add(figure),
    update({ state }, seconds): void {
      risen = MathUtils.damp(risen, HEIGHTS[state] ?? 0, 7, seconds);
      for (let index = 0; index < ARMS; index++) {
        const writhe = state === 'spent' ? 0 : Math.sin(view.time * (1.5 + Math.round(risen) * 5) + index * 2.1);
        // The ring was built already turned, so a lean towards its middle is about each arm's own tangent.
        const [sin, cos] = [Math.sin((index / ARMS) * Math.PI * 2), Math.cos((index / ARMS) * Math.PI * 2)];
        const lean = state === 'spent' ? -1.2 : (risen - 0.85) * 0.6 + writhe * 0.13;
        figure.turn(`arm${index}`, lean * cos, writhe * 0.2, -lean * sin);
        figure.turn(`hand${index}`, writhe * 0.4 * cos, 0, -writhe * 0.4 * sin);
        figure.joint(`arm${index}`).position.y = Math.min(0, risen - 1) * (state === 'spent' ? 0.1 : 1.35);
      }
    },
  };
};
