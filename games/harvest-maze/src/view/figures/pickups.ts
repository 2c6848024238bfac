import { type Figure, type Model, scatter, type Triple } from '@gloam/stage-3d';
import { Group, MathUtils, type Object3D } from 'three';
import type { Archetype } from '../../rules/types.ts';
import { KEEPSAKES } from '../models/keepsakes.ts';
import { BLACK, BRASS, CREAM, DARK_WOOD, IRON, RED, WOOD } from '../models/palette.ts';
import { addPost, addRod } from '../models/parts.ts';
import { addNest, WEIRD_MODELS } from '../models/weird-things.ts';
import { view } from '../view.ts';
import { defineFigure, defineMesh, type FigureFactory, getYawToCamera, toWorldPoint } from './figure-helpers.ts';

const weirdFigures = Object.fromEntries(
  [
    ...Object.entries(WEIRD_MODELS).map(([name, { build }]) => [name, build] as const),
    ...Object.entries(KEEPSAKES),
  ].map(([name, build]) => [name, defineFigure(build)]),
);
const nestMesh = defineMesh((model) => addNest(model));

const MOTIONS: Record<Archetype, (figure: Figure, time: number) => void> = {
  doll: (figure, time) => figure.turn('moving', 0.1, 0, (scatter(Math.floor(time * 0.8)) - 0.5) * 1.3),
  'music-box': (figure, time) => figure.turn('moving', 0, time * 2.5),
  mirror: (figure, time) => figure.joint('moving').position.setX(Math.sin(time * 0.9) * 0.035),
  symbols: (figure, time) => figure.turn('moving', 0.2, -time * 0.8),
  'pocket-watch': (figure, time) => figure.turn('moving', 0, 0, (Math.floor(time) * Math.PI) / 15),
};

/** A Weird Thing by itself, and a function that keeps it moving. */
export function createWeirdFigure(archetype: Archetype, id = ''): { figure: Figure; animate: () => void } {
  const figure = (weirdFigures[id] ?? weirdFigures[archetype]!)();
  return { figure, animate: () => MOTIONS[archetype](figure, view.time) };
}

export const weirdThing: FigureFactory = ({ variant, label }) => {
  const { figure, animate } = createWeirdFigure(variant as Archetype, label);
  const { color } = WEIRD_MODELS[variant as Archetype];
  const object = new Group().add(nestMesh(), figure);
  return {
    object,
    update(): void {
      const { time, sprites, atmosphere } = view;
      animate();
      // It shrinks from a player who walks into it.
      const gap = Math.hypot(view.camera.position.x - object.position.x, view.camera.position.z - object.position.z);
      figure.scale.setScalar(0.35 + MathUtils.smoothstep(gap, 0.2, 1.3) * 0.8);
      figure.position.y = 1.3 + Math.sin(time * 1.3) * 0.04;
      figure.rotation.y = getYawToCamera(object) + Math.sin(time * 0.7) * 0.4;
      atmosphere.lamp(toWorldPoint(figure, 0.2, 0.25, 0.6), color, 3.2, 0.6);
      // It drinks the light behind it, and so stands out from the leaves.
      for (const radius of [0.85, 0.6]) sprites.puff(toWorldPoint(figure, 0, 0, -0.65), radius, 0x040208, 1.1);
      sprites.glow(toWorldPoint(figure, 0, 0, -0.6), 0.8, color, 0.22);
      // The motes rise well above the corn, and give the place away from a few rows off.
      for (let mote = 0; mote < 22; mote++) {
        const age = (time * 0.07 + mote / 22) % 1;
        const angle = mote * 2.4 + time * 0.5;
        sprites.glow(
          toWorldPoint(object, Math.sin(angle) * 0.45, 0.3 + age * 8, Math.cos(angle) * 0.45),
          0.05 + age * 0.2,
          color,
          1 - age,
          0.4,
        );
      }
    },
  };
};

function addPaper(model: Model, color: number, ink: number): void {
  addPost(model, 0, -0.05, 1.4, 0.025);
  model.group({ at: [0, 1.18, 0], turn: [-0.12, 0, 0.07] }, () => {
    model.sheet(2, 3, (u, v) => [(u - 0.5) * 0.27, (v - 0.5) * 0.36, (1 - v) ** 4 * u * 0.05], {
      color,
      glow: 0.3,
      grain: 0.35,
    });
    model.ball(0.012, { at: [0, 0.155, 0.005], color: RED, sides: 5 });
    for (let line = 0; line < 7; line++) {
      const scrawl = Array.from(
        { length: 6 },
        (_, step): Triple => [
          step * model.between(0.036, 0.04) - 0.1,
          0.11 - line * 0.032 + model.between(-0.005, 0.005),
          0.012,
        ],
      );
      model.tube(scrawl, 0.0025, { color: ink, sides: 2 });
    }
  });
}

function addCrate(model: Model): void {
  for (let slat = 0; slat < 3; slat++)
    model.box([0.42, 0.12, 0.36], { at: [0, 0.07 + slat * 0.14, 0], color: WOOD, rough: 0.006, grain: 1 });
  model.box([0.38, 0.4, 0.33], { at: [0, 0.2, 0], color: DARK_WOOD });
}

export const PAPERS = {
  note: defineMesh((model) => addPaper(model, CREAM, 0x33302c)),
  file: defineMesh((model) => addPaper(model, 0xe0b868, 0x33302c)),
  echo: defineMesh((model) => addPaper(model, 0xcfe4f0, 0x8f1414)),
};

const batteryMesh = defineMesh((model) => {
  addCrate(model);
  model.group({ at: [0, 0.42, 0], turn: [0, 0, 0.05] }, () => {
    model.lathe(
      [
        [0.06, 0],
        [0.06, 0.15],
      ],
      { color: 0x24262c, glow: 0.2 },
    );
    model.lathe(
      [
        [0.06, 0.15],
        [0.06, 0.23],
        [0.02, 0.232],
        [0.02, 0.25],
        [0.001, 0.25],
      ],
      { color: 0xe8922e, glow: 0.4 },
    );
    model.cutout(
      [
        [0.012, 0.13],
        [-0.025, 0.07],
        [-0.002, 0.07],
        [-0.012, 0.02],
        [0.025, 0.085],
        [0.002, 0.085],
      ],
      0.125,
      { color: 0xffe66b, glow: 1 },
    );
  });
});

const mapMesh = defineMesh((model) => {
  addPost(model, 0, -0.06, 1.35, 0.025);
  const fold = (u: number, v: number): Triple => [
    (u - 0.5) * 0.46,
    1 + v * (0.32 - (u > 0.9 ? 0.1 : 0)),
    (Math.round(u * 4) % 2) * 0.025,
  ];
  model.sheet(4, 1, fold, { color: 0xd9c48a, glow: 0.3, grain: 0.9 });
  const route: Triple[] = [
    [-0.19, 1.05, 0.03],
    [-0.12, 1.24, 0.03],
    [-0.02, 1.08, 0.03],
    [0.05, 1.2, 0.03],
    [0.12, 1.2, 0.03],
  ];
  model.tube(route, 0.005, { color: BLACK, sides: 3 });
  for (const slant of [-0.8, 0.8])
    model.box([0.08, 0.014, 0.004], { at: [0.14, 1.2, 0.036], turn: [0, 0, slant], color: RED, glow: 0.5 });
});

const droppedFlashlight = defineMesh((model) => {
  addRod(model, [0, 0.05, -0.2], [0, 0.05, 0.05], 0.035, IRON, 8);
  model.lathe(
    [
      [0.035, 0],
      [0.06, 0.06],
      [0.06, 0.1],
    ],
    { at: [0, 0.05, 0.05], turn: [Math.PI / 2, 0, 0], color: BRASS },
  );
});

/** Something small that turns to the player and glints, so that it is not walked past. */
function createPickup(body: Object3D, height: number, color: number): ReturnType<FigureFactory> {
  const object = new Group().add(body);
  return {
    object,
    update(): void {
      body.rotation.y = getYawToCamera(object);
      view.sprites.glow(toWorldPoint(body, 0.1, height, 0.05), 0.16, color, 0.55 + Math.sin(view.time * 3) * 0.35);
      view.atmosphere.lamp(toWorldPoint(body, 0, height, 0.4), color, 2, 0.45);
    },
  };
}

export const note: FigureFactory = ({ variant }) =>
  createPickup((PAPERS[variant as keyof typeof PAPERS] ?? PAPERS.note)(), 1.36, 0xfff0cc);
export const battery: FigureFactory = () => createPickup(batteryMesh(), 0.7, 0xffe66b);
export const mapFragment: FigureFactory = () => createPickup(mapMesh(), 1.33, 0xfff0cc);

/** Where an effigy's outstretched hand is, in its own frame. */
const EFFIGY_HAND = [0.46, 1.68, 0.5] as const;

/** What an earlier subject carried: stretched and cold, in its effigy's hand or half sunk in the ground. */
export const relic: FigureFactory = ({ variant, state }) => {
  const body = variant in WEIRD_MODELS ? createWeirdFigure(variant as Archetype).figure : droppedFlashlight();
  body.scale.set(0.85, 1.6, 1);
  body.rotation.set(-0.5, 0, 0.5);
  const isHeld = state === 'held';
  body.position.y = isHeld ? 0 : 0.25;
  const { object, update } = createPickup(body, isHeld ? 0.1 : 0.5, 0x9fdcff);
  if (!isHeld) return { object, update };
  object.position.fromArray(EFFIGY_HAND);
  object.scale.setScalar(0.45);
  return {
    object: new Group().add(object),
    update(figure, seconds): void {
      body.scale.set(0.85 + Math.sin(view.time * 1.7) * 0.15, 1.6 - Math.sin(view.time * 1.7) * 0.25, 1);
      update?.(figure, seconds);
    },
  };
};
