import { type Model, mixColor, type Triple } from '@gloam/stage-3d';
import { defineMesh, toWorldPoint } from '../figures/figure-helpers.ts';
import { BLACK, BRASS, COAT, CREAM, HUSK, IRON, RED, RUST } from '../models/palette.ts';
import { addRod, addTuft, SIDES } from '../models/parts.ts';
import { addHand, witheredHead } from '../models/person.ts';
import { view } from '../view.ts';
import { defineLandmark } from './define-landmark.ts';

const CONCRETE = 0x6a6c66;
const ALARM = 0xff4030;

/** A point on an arch of the given half-width, from its left foot (0) to its right (1). */
function onArch(along: number, half: number, z: number): Triple {
  const angle = Math.min(1, Math.max(0, along * 1.5 - 0.25)) * Math.PI;
  const leg = Math.min(1, Math.min(along, 1 - along) * 6);
  return [-Math.cos(angle) * half, leg * 1.6 + Math.sin(angle) * half * 0.9, z];
}

function addVault(model: Model): void {
  const stained = ({ y }: { y: number }): number => mixColor(0x1c2418, CONCRETE, y * 0.5 + model.between(-0.15, 0.15));
  model.sheet(12, 16, (u, v) => onArch(u, 1.42, v * 9.6 - 4.8), { color: stained, grain: 1 });
  model.sheet(12, 12, (u, v) => onArch(u, 2, v * 9.6 - 4.8), {
    color: ({ y }) => mixColor(0x77756c, 0x4a5230, y - 1.5),
    grain: 1,
    rough: 0.04,
  });
  model.sheet(3, 12, (u, v) => [(u - 0.5) * 2.9, 0.025, v * 9.6 - 4.8], { color: 0x33342f, grain: 1 });
  for (let rib = 0; rib < 7; rib++)
    model.tube(
      Array.from({ length: 9 }, (_, step) => onArch(step / 8, 1.4, rib * 1.5 - 4.5)),
      0.06,
      { color: 0x40281c, sides: 4, grain: 1 },
    );
  for (const end of SIDES)
    for (let stone = 0; stone < 18; stone++)
      model.sheet(1, 1, (u, v) => onArch((stone + u) / 18, 1.38 + v * 0.72, end * 4.82), {
        color: stone % 2 ? 0x22211f : 0x7c6a2c,
        grain: 1,
      });
  for (let clump = 0; clump < 16; clump++)
    addTuft(model, { at: [model.between(-1, 1), 3.1, clump * 0.62 - 4.7] }, 6, 0.9, { color: [0x4a5230, HUSK] }, 0.04);
}

function addFittings(model: Model): void {
  for (let root = 0; root < 22; root++) {
    const hanging = { at: onArch(model.between(0.3, 0.7), 1.4, root * 0.43 - 4.7), turn: [Math.PI, 0, 0] } as const;
    addTuft(model, hanging, 3, 0.75, { color: 0x6a5a3c, sway: (_, __, v) => v * 0.04 }, 0.025);
  }
  // Somebody was carried through, and tried to hold on.
  for (let print = 0; print < 9; print++)
    model.group(
      { at: [1.36, 1.5 - print * 0.1, print * -0.42 + 4.3], turn: [0, -Math.PI / 2, 2.6], scale: [1.5, 1.5, 0.1] },
      () => addHand(model, 0x4a0806),
    );
  for (const y of [1.95, 2.15]) addRod(model, [3.2 - y, y, -4.8], [3.2 - y, y, 4.8], 0.05, y > 2 ? RUST : IRON);
  model.box([0.4, 0.08, 9.4], { at: [-1.2, 0.7, 0], color: 0x24221f });
  for (let leg = 0; leg < 10; leg++) addRod(model, [-1.03, 0, leg - 4.5], [-1.03, 0.72, leg - 4.5], 0.025, IRON, 4);
  model.box([0.2, 0.95, 0.75], { at: [1.33, 1.35, -1], color: 0x5f7a70, grain: 1 });
  model.ball([0.02, 0.11, 0.11], { at: [1.22, 1.45, -1.17], color: CREAM, glow: 0.6 });
  addRod(model, [1.19, 1.45, -1.17], [1.19, 1.53, -1.12], 0.006, RED, 3);
  for (let fuse = 0; fuse < 3; fuse++)
    addRod(model, [1.21, 1, fuse * 0.15 - 1.25], [1.21, 1.2, fuse * 0.15 - 1.25], 0.03, fuse === 1 ? BLACK : BRASS);
  addRod(model, [1.22, 1.25, -0.78], [1, 1.5, -0.78], 0.018, IRON);
  model.ball(0.045, { at: [1, 1.5, -0.78], color: RED, grain: 0 });
  for (const side of SIDES) addRod(model, [side * 0.4, 3.2, 0], [0, 9, 0], 0.04, IRON, 4);
}

const parcels = defineMesh((model) => {
  for (let parcel = 0; parcel < 3; parcel++)
    model.group({ at: [-1.2, 0.87, parcel * 2.6 - 4.6], turn: [Math.PI / 2, 0, 0] }, () => {
      model.lathe(
        [
          [0.02, 0],
          [0.11, 0.15],
          [0.19, 0.9],
          [0.18, 1.2],
          [0.07, 1.32],
        ],
        {
          color: (_, u, v) => (v > 0.3 && v < 0.6 ? COAT : mixColor(0x8a7a48, HUSK, Math.round(u * 12) % 2)),
          rough: 0.01,
          grain: 1,
        },
      );
      model.group({ at: [0, 1.28, 0], turn: [0, 2.2, 0] }, () => witheredHead(model));
      for (const y of [0.5, 1.1])
        model.ring(0.17, 0.012, { at: [0, y, 0], turn: [Math.PI / 2, 0, 0], color: RED, sides: 8 });
    });
});

export const tunnel = defineLandmark({
  build(model) {
    addVault(model);
    addFittings(model);
    return [
      ...[-3, 3].map((z) => ({ at: [0, 2.68, z] as const, color: ALARM, halo: 0.5, reach: 5.5, strength: 2 })),
      { at: [0.7, 2.1, -1], color: 0xd8e8ff, halo: 0.25, reach: 3.5 },
      ...SIDES.map((end) => ({ at: [0, 3, end * 6] as const, color: 0xff8a70, halo: 0, reach: 5, strength: 0.7 })),
    ];
  },
  boards: [
    ...SIDES.map((end) => ({
      text: 'SERVICE TUNNEL\nstaff and produce only',
      size: [2, 0.55] as const,
      at: [0, 3.3, end * 4.86] as const,
      turn: [0, end > 0 ? 0 : Math.PI, 0] as const,
      font: 'Special Elite' as const,
      glow: 0.25,
    })),
    {
      text: 'GATE',
      size: [0.5, 0.16],
      at: [1.22, 1.7, -1],
      turn: [0, -Math.PI / 2, 0],
      font: 'Special Elite',
      paper: 0xd9b02e,
    },
  ],
  addMovingParts(object) {
    const load = parcels();
    object.add(load);
    return ({ choices }) => {
      load.position.z = (view.time * 0.25) % 2.6;
      view.sprites.glow(toWorldPoint(object, 1.18, 1.62, -0.72), 0.1, choices.tunnel ? 0x4dff9a : ALARM);
    };
  },
});
