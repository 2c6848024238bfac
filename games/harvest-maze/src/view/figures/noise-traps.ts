import { mixColor, scatter, type Triple } from '@gloam/stage-3d';
import { Group, MathUtils } from 'three';
import { addCrow, SIDES } from '../models/parts.ts';
import { view } from '../view.ts';
import { defineFigure, defineMesh, type FigureFactory, toWorldPoint } from './figure-helpers.ts';

const CROW_COUNT = 6;
const FLIGHT_SECONDS = 3.5;
const FEATHERS = 0x23252f;

function getCrowPosition(index: number): Triple {
  const radius = 0.38 + scatter(index, 1) * 0.45;
  return [Math.sin(index * 1.1) * radius, 0, Math.cos(index * 1.1) * radius];
}

/** A flock round a green sleeve, with the joints `crowN`, `wingN-1` and `wingN1`. */
const flockFigure = defineFigure((model) => {
  const sleeve: Triple[] = [
    [-0.25, 0.04, -0.08],
    [0, 0.06, 0.05],
    [0.25, 0.04, 0],
  ];
  model.tube(sleeve, [0.07, 0.06, 0.05], { color: 0x3f7a4c, rough: 0.01, grain: 1 });
  for (let kernel = 0; kernel < 26; kernel++)
    model.ball(0.016, {
      at: [0.3 + model.between(-0.3, 0.3), 0.015, model.between(-0.35, 0.35)],
      color: 0xf2d060,
      glow: 0.4,
      sides: 4,
    });
  for (let index = 0; index < CROW_COUNT; index++) {
    model.joint(`crow${index}`, getCrowPosition(index), () => {
      addCrow(model, { scale: 1.5 });
      for (const side of SIDES) {
        const wing = (u: number, v: number): Triple => [
          side * u * 0.5,
          Math.sin(u * 2.5) * 0.05,
          (v - 0.6) * 0.26 * (1.1 - u * u) - u * u * 0.1,
        ];
        model.joint(`wing${index}${side}`, [side * 0.06, 0.22, 0], () => model.sheet(3, 1, wing, { color: FEATHERS }));
      }
    });
  }
});

/** Crows that peck at the path until they are startled, and then spiral up. */
export const crows: FigureFactory = (first) => {
  const flock = flockFigure();
  let flightSeconds = first.state === 'flown' ? FLIGHT_SECONDS : 0;
  return {
    object: new Group().add(flock),
    update({ state }, seconds): void {
      flightSeconds = state === 'flown' ? Math.min(FLIGHT_SECONDS, flightSeconds + seconds) : 0;
      const isFlying = flightSeconds > 0;
      for (let index = 0; index < CROW_COUNT; index++) {
        const [x, , z] = getCrowPosition(index);
        const height = flightSeconds * (1.5 + scatter(index, 2) * 1.6) * (1 + flightSeconds * 0.3);
        const peck = MathUtils.smoothstep(Math.sin(view.time * (2 + scatter(index)) + index * 2), 0.5, 0.9);
        const crow = flock.joint(`crow${index}`);
        crow.position.set(x * (1 + flightSeconds * 0.8), height, z * (1 + flightSeconds * 0.8));
        crow.scale.setScalar(flightSeconds < FLIGHT_SECONDS ? 1 : 0.001);
        crow.rotation.set(isFlying ? -0.5 : peck * 0.8, index * 1.1 + (isFlying ? flightSeconds : Math.PI), 0, 'YXZ');
        if (!isFlying) view.sprites.glow(toWorldPoint(crow, 0, 0.39, 0.24), 0.05, 0xffa640, 1.6);
        for (const side of SIDES) {
          flock.joint(`wing${index}${side}`).scale.x = isFlying ? 1 : 0.1;
          flock.turn(`wing${index}${side}`, 0, 0, isFlying ? side * Math.sin(view.time * 19 + index) * 0.9 : 0);
        }
      }
      // Black birds need pale ground behind them to show at night.
      view.atmosphere.lamp(toWorldPoint(flock, 0, 0.6, 0), 0xc8d4ec, 3.2, 2.2 * view.atmosphere.look.stars);
    },
  };
};

const husksMesh = defineMesh((model) => {
  for (let index = 0; index < 110; index++) {
    const [length, curl] = [model.between(0.25, 0.5), model.between(0.04, 0.14)];
    const radius = Math.sqrt(index / 110) * 1.3;
    const husk = (u: number, v: number): Triple => [
      (u - 0.5) * 0.11 * Math.sin(0.25 + v * 2.7),
      Math.abs(u - 0.5) * 0.06 + (v - 0.4) ** 2 * curl * 2.5,
      (v - 0.5) * length,
    ];
    model.sheet(2, 3, husk, {
      at: [Math.sin(index * 2.4) * radius, model.between(0.02, 0.07), Math.cos(index * 2.4) * radius],
      turn: [0, model.between(0, 6.3), model.between(-0.4, 0.4)],
      color: mixColor(0xc9b27a, 0xfff4d8, model.between()),
      glow: 0.14,
      grain: 1,
    });
  }
});

/** A drift of bleached husks, which jumps and throws up chaff when it is trodden on. */
export const husks: FigureFactory = ({ id }) => {
  const mesh = husksMesh();
  let disturbance = 0;
  let previousState = '';
  return {
    object: new Group().add(mesh),
    update({ state }, seconds): void {
      const hasCracked = state === 'cracking' && previousState !== state;
      disturbance = hasCracked ? 1 : MathUtils.damp(disturbance, 0, 3, seconds);
      previousState = state;
      mesh.scale.y = state === 'soaked' ? 0.25 : 1 + disturbance * 1.2;
      for (let index = 0; index < 7 && disturbance > 0.05; index++) {
        const at = toWorldPoint(mesh, scatter(id, index) * 2 - 1, 0.5 - disturbance * 0.4, scatter(index, id) * 2 - 1);
        view.sprites.puff(at, 0.5, 0xd9c89a, disturbance * 0.5);
      }
    },
  };
};
