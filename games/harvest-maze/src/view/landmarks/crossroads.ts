import { Group } from 'three';
import { toWorldPoint } from '../figures/figure-helpers.ts';
import { createScarecrow, pole, poseOnPole, sackedFigure } from '../figures/subjects.ts';
import { BRASS, CREAM, FLAME, HUSK, WOOD } from '../models/palette.ts';
import { addCrow, addPost, addPumpkin, addRod, addTuft, SIDES } from '../models/parts.ts';
import { view } from '../view.ts';
import { defineLandmark } from './define-landmark.ts';

const CANDLES = Array.from(
  { length: 9 },
  (_, index) => [Math.sin(index * 0.7 + 0.4) * 0.95, Math.cos(index * 0.7 + 0.4) * 0.7 - 1.6] as const,
);

export const crossroads = defineLandmark({
  build(model) {
    for (let ray = 0; ray < 26; ray++)
      model.group({ at: [0, 2.75, -1.75], turn: [0, 0, (ray / 13) * Math.PI] }, () =>
        addRod(model, [0, 0.35, 0], [0, ray % 2 ? 0.85 : 1.2, 0], 0.016, [WOOD, HUSK], 3),
      );
    model.ring(0.68, 0.035, { at: [0, 2.75, -1.75], color: HUSK, rough: 0.015, grain: 1 });
    addTuft(model, { at: [0, 0, -1.6], scale: [2.5, 0.6, 2.5] }, 50, 0.8, {}, 0.025);
    for (const [x, z] of CANDLES)
      model.lathe(
        [
          [0.05, 0],
          [0.035, 0.02],
          [0.033, 0.2],
          [0.001, 0.19],
        ],
        { at: [x, 0, z], color: CREAM, glow: 0.5, sides: 6 },
      );
    for (const x of SIDES) {
      addCrow(model, { at: [x * 0.85, 2.06, -1.6], turn: [0, -x * 0.5, 0] });
      for (const z of SIDES) {
        addPumpkin(model, { at: [x * 4.1, 0, z * 4.1], turn: [0, Math.atan2(-x, -z), 0], scale: 0.3 }, true);
        for (let stone = 0; stone < 9; stone++)
          for (const [along, across] of [
            [x * (2 + stone * 0.55), z * 1.15],
            [z * 1.15, x * (2.6 + stone * 0.48)],
          ] as const)
            model.ball([0.11, 0.06, 0.09], {
              at: [along, 0.02, across],
              color: 0xc9c2b0,
              rough: 0.02,
              sides: 5,
              grain: 1,
            });
      }
    }
    addPost(model, -2.2, -1.9, 1.7, 0.04);
    model.ring(0.03, 0.008, { at: [0, 1.85, -1.34], color: BRASS, glow: 0.5, sides: 8 });
    return [
      { at: [0, 0.7, -0.6], color: FLAME, halo: 0, reach: 5.5, strength: 1.5 },
      ...SIDES.flatMap((x) =>
        SIDES.map((z) => ({ at: [x * 3.6, 1, z * 3.6] as const, color: 0xff8a30, halo: 0, reach: 4.5 })),
      ),
    ];
  },
  boards: [
    {
      text: 'SCARECROW\nCROSSROADS',
      size: [1.2, 0.55],
      at: [-2.2, 1.45, -1.83],
      turn: [0, 0.2, -0.08],
      paper: 0xb59a68,
      ink: 0x5a140e,
      glow: 0.15,
    },
  ],
  addMovingParts(object) {
    const body = poseOnPole(sackedFigure());
    const centre = new Group().add(pole(), body);
    centre.position.z = -1.5;
    const watchers = SIDES.flatMap((x) =>
      SIDES.map((z) => {
        const scarecrow = createScarecrow(3 + x + (z + 1) / 2);
        scarecrow.object.position.set(x * 4.4, 0, z * 4.4);
        scarecrow.object.rotation.y = Math.atan2(x, z);
        scarecrow.object.scale.setScalar(1.25);
        return scarecrow;
      }),
    );
    object.add(centre, ...watchers.map((scarecrow) => scarecrow.object));
    return ({ choices, open }) => {
      body.visible = choices.crossroads !== 'cut-down';
      body.turn('head', open === 'crossroads' ? 0.55 : 0.3, 0, 0.3 + Math.sin(view.time * 0.6) * 0.12);
      body.joint('head').scale.z = 1 + Math.sin(view.time * 2.4) * 0.06;
      for (const scarecrow of watchers) scarecrow.update();
      for (const [x, z] of CANDLES)
        view.sprites.glow(toWorldPoint(object, x, 0.25, z), 0.18, FLAME, 0.8 + Math.sin(view.time * 9 + x * 20) * 0.15);
    };
  },
});
