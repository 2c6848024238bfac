import type { Model, Triple } from '@gloam/stage-3d';
import { Group, type Material, type Object3D } from 'three';
import { defineFigure, defineMesh } from '../figures/figure-helpers.ts';
import { BULBS, CREAM, RED } from '../models/palette.ts';
import { addRod, SIDES } from '../models/parts.ts';
import { view } from '../view.ts';

const FRAME = 0x2a2428;
const RADIUS = 17;

function addFerrisWheel(model: Model): void {
  for (const side of SIDES) addRod(model, [side * 10, 0, 0], [0, 24, 0], 0.45, FRAME, 4);
  model.joint('wheel', [0, 24, 0], () => {
    for (const radius of [RADIUS, RADIUS - 2, 7])
      model.sheet(
        28,
        1,
        (u, v) => [Math.sin(u * Math.PI * 2) * (radius + v * 0.34), Math.cos(u * Math.PI * 2) * (radius + v * 0.34), 0],
        { color: FRAME },
      );
    for (let spoke = 0; spoke < 14; spoke++) {
      const tip = (reach: number): Triple => [
        Math.sin((spoke / 7) * Math.PI) * reach,
        Math.cos((spoke / 7) * Math.PI) * reach,
        0.3,
      ];
      addRod(model, [0, 0, 0], tip(RADIUS), 0.13, FRAME, 3);
      for (let bulb = 2; bulb <= 8; bulb++)
        if (model.between() < 0.85)
          model.sheet(1, 1, (u, v) => [(u - v) * 0.3, (u + v - 1) * 0.3, 0], {
            at: tip((bulb * RADIUS) / 8),
            color: BULBS[bulb % 3]!,
            glow: 1,
            grain: 0,
          });
      model.joint(`car${spoke}`, tip(RADIUS), () =>
        model.lathe(
          [
            [0.4, -2.6],
            [1.2, -2.2],
            [1.2, -1.5],
            [0.1, -1.5],
            [0.1, -0.7],
            [1.3, -0.7],
            [0.05, 0],
          ],
          { color: spoke % 2 ? RED : CREAM, sides: 5 },
        ),
      );
    }
  });
}

function addWaterTower(model: Model): void {
  for (const x of SIDES)
    for (const z of SIDES) {
      addRod(model, [x * 5, 0, z * 5], [x * 3, 24, z * 3], 0.25, FRAME, 3);
      for (const y of [8, 16])
        addRod(model, [x * (5 - y / 12), y, z * 4], [-x * (4.3 - y / 12), y + 8, z * 3.4], 0.1, FRAME, 3);
    }
  model.lathe(
    [
      [0.1, 22],
      [4.6, 24],
      [4.6, 30],
      [5.2, 30],
      [0.1, 33.5],
    ],
    { color: 0x4a4448, sides: 10 },
  );
  model.ball(0.4, { at: [0, 34, 0], color: 0xff2a1a, glow: 1, sides: 4 });
}

const wheelFigure = defineFigure(addFerrisWheel);
const towerMesh = defineMesh(addWaterTower);
const createHazeMaterial = (): Material => view.surface({ haze: 0.55, smooth: true });

/** A Ferris wheel to the north-east and a water tower to the south-west. However far you walk, they come no nearer. */
export function addSkyline(parent: Object3D): () => void {
  // Apart, so that whichever is behind the player is not drawn.
  const [fair, tower] = [wheelFigure(createHazeMaterial()), towerMesh(createHazeMaterial())];
  fair.position.set(38, 0, -62);
  tower.position.set(-35, 0, 66);
  const skyline = new Group().add(fair, tower);
  parent.add(skyline);
  return () => {
    skyline.position.set(view.camera.position.x, 0, view.camera.position.z);
    const wheel = fair.joint('wheel');
    wheel.rotation.z = view.time * 0.05;
    for (const car of wheel.children) car.rotation.z = -wheel.rotation.z;
  };
}
