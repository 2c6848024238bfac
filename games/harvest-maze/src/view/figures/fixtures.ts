import { headingToYaw, type MazeView, type Piece, type PieceLight, scatter, type Triple } from '@gloam/stage-3d';
import { Group, MathUtils, type Mesh, type Object3D, Vector3 } from 'three';
import type { FigureView } from '../../rules/types.ts';
import { BLACK, CREAM, FLAME, IRON, RED, RUST, WOOD } from '../models/palette.ts';
import { addBulbs, addCrow, addPost, addRod, SIDES } from '../models/parts.ts';
import { createSignMesh } from '../models/sign-mesh.ts';
import { once } from '../once.ts';
import { view } from '../view.ts';
import { defineMesh, type FigureFactory, toWorldPoint } from './figure-helpers.ts';

const point = new Vector3();
const backward = new Vector3();

/** Lights an object's bulbs and lamps for this frame. They stutter when the power does; `isChasing` runs a pulse along them. */
export function drawLights(object: Object3D, lights: readonly PieceLight[], phase: number, isChasing = false): void {
  const { sprites, atmosphere } = view;
  const fault = 0.06 + atmosphere.unrest * 0.5;
  // Far bulbs crowd together on screen, and would add up to white.
  const faint = 1 - 0.8 * MathUtils.smoothstep(view.camera.position.distanceTo(toWorldPoint(object, 0, 0, 0)), 9, 24);
  const glare = atmosphere.power * (0.55 + atmosphere.look.stars * 0.35) * faint;
  const eyeDepth = backward.setFromMatrixColumn(view.camera.matrixWorld, 2).dot(view.camera.position);
  for (let index = 0; index < lights.length; index++) {
    const { at, color, halo, reach, strength: full = 1.3 } = lights[index]!;
    point.fromArray(at).applyMatrix4(object.matrixWorld);
    const haloShows = halo > 0 && point.dot(backward) < eyeDepth;
    if (!haloShows && !reach) continue;
    const strength = atmosphere.flicker(scatter(phase, index), fault);
    const pulse = isChasing ? 0.85 + Math.sin((index / lights.length - view.time * 0.7) * Math.PI * 2) * 0.5 : 1;
    if (haloShows) sprites.glow(point, halo, color, strength * glare * pulse, 0.8);
    if (reach) atmosphere.lamp(point, color, reach, strength * full);
  }
}

const stringLights: PieceLight[] = [{ at: [0, 2.7, 0], color: 0xffa868, halo: 0, reach: 4.6, strength: 0.45 }];
const stringMesh = defineMesh((model) => {
  for (const side of SIDES) addPost(model, side * 1.35, side * 1.35, 3.5, 0.045);
  stringLights.push(...addBulbs(model, [-1.35, 3.3, -1.35], [1.35, 3.3, 1.35], 0.6));
});

const farString = defineMesh((model) => {
  for (const side of SIDES)
    model.tube(
      [
        [side * 1.35, 0, side * 1.35],
        [side * 1.35, 3.5, side * 1.35],
      ],
      0.05,
      { color: WOOD, sides: 3 },
    );
  model.sheet(6, 1, (u, v) => [u * 2.7 - 1.35, 3.29 + v * 0.02 - Math.sin(u * Math.PI) * 0.6, u * 2.7 - 1.35], {
    color: BLACK,
  });
});

/** Dozens can be in view, so their posts and bulbs are drawn with the maze, in one call. */
const bulbString = once(
  (): Piece => ({
    layers: [
      { geometry: stringMesh().geometry, levels: [0, 1] },
      { geometry: farString().geometry, levels: [2] },
    ],
  }),
);

const stringTransform = new Group();

/** Draws a string of the carnival bulbs that mark the lit way. They chase in its direction. */
export function drawBulbString(maze: MazeView, { id, x, z, heading, state }: FigureView): void {
  const turn = headingToYaw(heading);
  maze.place({ piece: bulbString(), x, z, turn });
  if (state !== 'lit') return;
  stringTransform.position.set(x, 0, z);
  stringTransform.rotation.y = turn;
  drawLights(stringTransform, stringLights, id, true);
}

const lanternMesh = defineMesh((model) => {
  const hook: Triple[] = [
    [0, 0, -0.35],
    [0, 1.5, -0.37],
    [0, 2.05, -0.3],
    [0, 2.12, -0.08],
    [0, 1.9, 0],
  ];
  model.tube(hook, 0.018, { color: IRON, sides: 5 });
  model.group({ at: [0, 1.42, 0] }, () => {
    model.lathe(
      [
        [0.001, 0],
        [0.12, 0],
        [0.12, 0.06],
        [0.06, 0.09],
      ],
      { color: RED },
    );
    model.lathe(
      [
        [0.06, 0.09],
        [0.095, 0.17],
        [0.085, 0.25],
        [0.05, 0.31],
      ],
      { color: 0xffe2a8, grain: 0.2, thin: true },
    );
    model.lathe(
      [
        [0.11, 0.3],
        [0.05, 0.35],
        [0.05, 0.39],
        [0.001, 0.41],
      ],
      { color: RED },
    );
    model.ring(0.06, 0.006, { at: [0, 0.44, 0], color: IRON, sides: 8 });
    for (const side of SIDES)
      model.tube(
        [
          [side * 0.11, 0.04, 0],
          [side * 0.135, 0.2, 0],
          [side * 0.07, 0.35, 0],
        ],
        0.01,
        { color: RED, sides: 4 },
      );
  });
});

/** A hurricane lantern, with moths, until its comfort is spent. */
export const lantern: FigureFactory = ({ id }) => {
  const object = lanternMesh();
  return {
    object,
    update({ state }): void {
      const strength = view.atmosphere.flicker(id) * (state === 'lit' ? 1 : 0.18);
      view.sprites.glow(toWorldPoint(object, 0, 1.61, 0), 0.9, FLAME, strength * 0.9, 0.7);
      view.atmosphere.lamp(toWorldPoint(object, 0, 1.61, 0), 0xffb45e, 7.5, strength * 1.6);
      for (let moth = 0; moth < 4 && state === 'lit'; moth++) {
        const angle = view.time * (2 + moth * 0.6) + moth;
        view.sprites.glow(
          toWorldPoint(object, Math.sin(angle) * 0.35, 1.65 + Math.sin(angle * 1.7) * 0.2, Math.cos(angle) * 0.3),
          0.035,
          CREAM,
        );
      }
    },
  };
};

const signpostMesh = defineMesh((model) => {
  addPost(model, 0, 0, 2.15, 0.05);
  const arrow = [
    [-0.5, -0.17],
    [0.5, -0.17],
    [0.5, -0.26],
    [0.8, 0],
    [0.5, 0.26],
    [0.5, 0.17],
    [-0.5, 0.17],
    [-0.6, 0.17],
    [-0.52, 0],
    [-0.6, -0.17],
  ] as const;
  model.cutout(arrow, 0.13, { at: [0, 1.8, 0], turn: [0, -Math.PI / 2, 0], color: RED, grain: 1 });
  addCrow(model, { at: [0, 2.14, 0], turn: [0, 1, 0] });
});

function createSignText(label: string, isShortcut: boolean): Mesh {
  const board = {
    text: label.toUpperCase().replace(/^(.{5,}?) /, '$1\n'),
    size: [1, 0.31],
    paper: isShortcut ? 0x18202c : CREAM,
    ink: isShortcut ? 0xbfe6ff : 0x7d1f1f,
    glow: 0.45,
  } as const;
  return createSignMesh(
    SIDES.map((side) => ({ ...board, at: [side * 0.07, 1.8, 0], turn: [0, (side * Math.PI) / 2, 0] })),
  );
}

const signTextCache = new Map<string, Mesh>();

export const signpost: FigureFactory = ({ label, variant }) => {
  if (!signTextCache.has(label)) signTextCache.set(label, createSignText(label, variant === 'shortcut'));
  const object = new Group().add(signpostMesh(), signTextCache.get(label)!.clone());
  object.scale.set(1.3, 1.1, 1.3);
  return { object };
};

const speakerMesh = defineMesh((model) => {
  addPost(model, 0, 0, 4.1, 0.07);
  const horn = [
    [0.001, -0.02],
    [0.07, 0],
    [0.07, 0.12],
    [0.04, 0.14],
    [0.07, 0.32],
    [0.14, 0.47],
    [0.27, 0.56],
    [0.001, 0.3],
  ] as const;
  for (let index = 0; index < 3; index++)
    model.lathe(horn, {
      at: [0, 3.75, 0],
      turn: [1.8, index * 2.1, 0],
      color: (_, __, v) => (v > 0.9 ? BLACK : v < 0.4 ? RUST : 0xb0b4a8),
      grain: 1,
      thin: true,
    });
  addRod(model, [0.08, 0, 0], [0.08, 3.6, 0], 0.012, BLACK, 3);
});

export const speaker: FigureFactory = () => {
  const object = speakerMesh();
  return {
    object,
    update: () => view.sprites.glow(toWorldPoint(object, 0, 4.15, 0), 0.16, 0xff2a1a, view.time % 2 < 1 ? 1 : 0.3),
  };
};
