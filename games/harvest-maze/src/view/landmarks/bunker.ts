import { type Model, mixColor, type Triple } from '@gloam/stage-3d';
import { defineFigure, defineMesh, getYawToCamera, poseStride, toWorldPoint } from '../figures/figure-helpers.ts';
import { BLACK, FLESH, IRON, RUST } from '../models/palette.ts';
import { addRod, addTuft, SIDES } from '../models/parts.ts';
import { addPerson, robinsFace } from '../models/person.ts';
import { once } from '../once.ts';
import { view } from '../view.ts';
import { defineLandmark, drawMist } from './define-landmark.ts';

const BRINE = 0x4dff9a;
const TANKS = SIDES.flatMap((side) => [-3.1, -0.6].map((z) => [side * 3.1, z] as const));

function addBoulder(model: Model, at: Triple, size: Triple): void {
  const stone = mixColor(0x68625a, 0x3c3e38, model.between());
  model.ball(size, { at, color: [stone, mixColor(stone, 0x4a5c34, 0.6)], rough: 0.13, grain: 1, sides: 8 });
}

function addCave(model: Model): void {
  for (let level = 0; level < 3; level++) {
    const y = 0.5 + level * 1.15;
    for (let step = 0; step < 8; step++) addBoulder(model, [step * 1.2 - 4.2, y, -4.45], [0.95, 0.95, 0.55]);
    for (const side of SIDES) {
      for (let step = 0; step < 6; step++)
        addBoulder(model, [side * (4.45 - level * 0.08), y, step * 1.15 - 4], [0.55, 0.95, 0.95]);
      for (let step = 0; step < 3; step++)
        addBoulder(model, [side * (2.2 + step * 1.05), y + model.between(-0.2, 0.2), 1.95], [0.85, 0.95, 0.58]);
    }
  }
  const dome = (u: number, v: number): Triple => [
    (u - 0.5) * 9.4,
    3 + Math.sin(u * Math.PI) * (0.5 + Math.sin(v * Math.PI) * 1.3),
    v * 6.8 - 4.6,
  ];
  model.sheet(12, 9, dome, { color: 0x55544c, rough: 0.16, grain: 1 });
  for (const x of [-2, -0.7, 0.6, 1.9]) addBoulder(model, [x, 3.6 + model.between(0, 0.3), 1.8], [1.1, 0.95, 0.7]);
  for (let root = 0; root < 14; root++)
    addTuft(
      model,
      { at: [model.between(-3.5, 3.5), 3.7, model.between(-3.5, 2.4)], turn: [Math.PI, 0, 0] },
      3,
      1.3,
      { color: 0x8a7a58 },
      0.03,
    );
  model.box([3.3, 0.6, 1], { at: [0, 2.7, 2.1], color: 0x6f7068, grain: 1, rough: 0.015 });
  for (const side of SIDES) {
    model.box([0.45, 2.4, 1], { at: [side * 1.42, 1.2, 2.1], color: 0x6f7068, grain: 1, rough: 0.015 });
    for (let stripe = 0; stripe < 8; stripe++)
      model.box([0.3, 0.15, 0.02], {
        at: [side * 1.42, 0.3 + stripe * 0.15, 2.62],
        color: stripe % 2 ? BLACK : 0xa08a34,
        grain: 1,
      });
  }
}

function addApparatus(model: Model): void {
  for (const [x, z] of TANKS) {
    model.lathe(
      [
        [0.66, 0],
        [0.66, 0.3],
        [0.56, 0.38],
        [0.001, 0.38],
      ],
      { at: [x, 0, z], color: [RUST, IRON], grain: 1 },
    );
    model.lathe(
      [
        [0.001, 2.4],
        [0.62, 2.4],
        [0.62, 2.55],
        [0.2, 2.8],
      ],
      { at: [x, 0, z], color: IRON, grain: 1 },
    );
    model.tube(
      [
        [x, 2.7, z],
        [x * 0.7, 3.1, z],
        [x * 0.25, 2.7, -3.5],
        [x * 0.2, 1.5, -3.8],
      ],
      0.06,
      { color: 0x2a2e30 },
    );
    model.tube(
      [
        [x, 2.4, z],
        [x + 0.25, 2, z + 0.1],
        [x + 0.1, 1.3, z + 0.2],
        [x, 1.45, z],
      ],
      0.02,
      { color: FLESH, sides: 4 },
    );
    for (const side of SIDES) addRod(model, [x, 0.3, z + side * 0.58], [x, 2.45, z + side * 0.58], 0.025, IRON);
  }
  model.box([1.8, 0.95, 0.9], { at: [0, 0.475, -3.55], color: 0x464c46, grain: 1 });
  for (let dial = 0; dial < 6; dial++) {
    const x = dial * 0.27 - 0.675;
    model.ball([0.075, 0.075, 0.015], { at: [x, 0.76, -3.1], color: 0xd9d2a0, glow: 0.5 });
    addRod(model, [x, 0.76, -3.08], [x + model.between(-0.05, 0.05), 0.81, -3.08], 0.005, BLACK, 3);
    model.ball(0.018, { at: [x, 0.6, -3.1], color: dial % 3 ? BRINE : 0xff4030, glow: 1, sides: 5 });
    const lead: Triple[] = [
      [x, 0.45, -3.1],
      [x * 1.3, 0.08, -2.9],
      [x * 2.6, 0.03, -2.7],
      [x * 4, 0.03, -3],
    ];
    model.tube(lead, 0.025, { color: dial % 2 ? 0x5a2420 : BLACK, sides: 4 });
  }
  model.box([0.95, 0.75, 0.6], { at: [0, 1.38, -3.62], color: 0xc2b99c, rough: 0.01 });
  for (let key = 0; key < 30; key++)
    model.box([0.05, 0.03, 0.05], {
      at: [(key % 10) * 0.07 - 0.315, 0.97, -3.28 + Math.floor(key / 10) * 0.065],
      color: 0xd9d2bc,
    });
  for (const side of SIDES) model.ring(0.11, 0.05, { at: [side * 0.7, 1.15, -3.5], color: 0x2a2e30, sides: 10 });
}

const brine = defineMesh((model) => {
  for (const [x, z] of TANKS)
    model.lathe(
      [
        [0.56, 0],
        [0.56, 1],
        [0.56, 2.05],
      ],
      { at: [x, 0, z], color: [BRINE, 0x0f6a4a], glow: 1, grain: 0.5, sides: 14 },
    );
});
const glass = once(() => view.surface({ opacity: 0.2 }));
const seedling = defineFigure((model) => addPerson(model, { head: robinsFace, coat: 0x9aa888 }));

export const bunker = defineLandmark({
  build(model) {
    addCave(model);
    addApparatus(model);
    return [
      { at: [-2.1, 1.5, -1.8], color: BRINE, halo: 0, reach: 6 },
      { at: [2.1, 1.5, -1.8], color: BRINE, halo: 0, reach: 6 },
      { at: [0, 3.1, 2.75], color: 0xb8ffd0, halo: 0.5 },
      { at: [0, 2.6, 3.9], color: 0x8ae8b0, halo: 0, reach: 6, strength: 0.9 },
    ];
  },
  boards: [
    {
      text: 'PROJECT HARVEST\nPROPAGATION',
      size: [2.2, 0.48],
      at: [0, 2.7, 2.63],
      font: 'Special Elite',
      paper: 0x8f8d84,
      glow: 0.15,
    },
    {
      text: 'AMUNDSEN AGRONOMY\n1987 ........ LOST\n1988 ........ LOST\nENTER SEEDLING NUMBER_',
      size: [0.76, 0.56],
      at: [0, 1.4, -3.3],
      font: 'Special Elite',
      paper: 0x06200f,
      ink: BRINE,
      glow: 1,
    },
  ],
  addMovingParts(object) {
    const water = brine();
    water.material = glass();
    water.position.y = 0.36;
    const bodies = TANKS.map(([x, z]) => {
      const body = seedling();
      body.position.set(x, 0.5, z);
      return body;
    });
    object.add(water, ...bodies);
    return ({ choices }) => {
      const drained = choices.bunker === 'drain';
      water.scale.y = drained ? 0.06 : 1;
      for (const [index, body] of bodies.entries()) {
        poseStride(body, view.time * 0.6 + index, 0.14);
        body.rotation.y += drained ? 0 : getYawToCamera(body) * 0.03;
        body.position.y = drained ? -0.45 : 0.52 + Math.sin(view.time * 0.7 + index) * 0.05;
        body.turn('head', drained ? 1 : 0.1, 0, 0.2);
        for (let bubble = 0; bubble < 4 && !drained; bubble++)
          view.sprites.glow(
            toWorldPoint(
              body,
              Math.sin(bubble * 2) * 0.4,
              ((view.time * 0.3 + bubble / 4) % 1) * 1.8,
              Math.cos(bubble * 2) * 0.4,
            ),
            0.05,
            BRINE,
          );
      }
      drawMist(object, 0x2f7a54, 3);
    };
  },
});
