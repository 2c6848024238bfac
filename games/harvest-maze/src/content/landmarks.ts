import type { Point } from './units.ts';

/** The places with a scene, in the order that leads out. */
export const CHAIN = ['crossroads', 'shed', 'clearing', 'bunker', 'tunnel', 'gate'] as const;

/** A place on the way out. */
export type ChainId = (typeof CHAIN)[number];

/** Every landmark. */
export const LANDMARK_IDS = ['entrance', ...CHAIN, 'false-exit'] as const;

/** A landmark's stable name. */
export type LandmarkId = (typeof LANDMARK_IDS)[number];

/** A box that nobody walks through: its centre, its extent along x and its extent along z. */
export interface Solid extends Point {
  name: string;
  width: number;
  depth: number;
}

/** A square, cornless room that never shifts or turns. Its points are metres from its centre. */
export interface LandmarkPlan {
  name: string;
  /** Its side, in cells. */
  size: 3 | 5;
  /** What shows above the corn from far away. */
  beacon: string;
  solids: readonly Solid[];
  /** Where the player stands to begin its scene. */
  station?: Point;
  lantern?: Point;
}

const solid = (name: string, x: number, z: number, width: number, depth: number): Solid => ({
  name,
  x,
  z,
  width,
  depth,
});

/** The ground plan of each landmark. Solids keep clear of the outer ring of cell centres, so every door is usable. */
export const LANDMARKS: Record<LandmarkId, LandmarkPlan> = {
  entrance: {
    name: 'The Entrance',
    size: 5,
    beacon: 'bunting',
    solids: [
      solid('booth', -3.6, 0, 2.2, 2.2),
      solid('bales', 3.6, 0.4, 2, 1.4),
      solid('arch-post', -2, -4.4, 0.4, 0.4),
      solid('arch-post', 2, -4.4, 0.4, 0.4),
    ],
  },
  crossroads: {
    name: 'Scarecrow Crossroads',
    size: 5,
    beacon: 'wheeling crows and an orange glow',
    solids: [
      solid('your-scarecrow', 0, -1.5, 0.4, 0.4),
      solid('scarecrow', -4.4, -4.4, 0.4, 0.4),
      solid('scarecrow', 4.4, -4.4, 0.4, 0.4),
      solid('scarecrow', -4.4, 4.4, 0.4, 0.4),
      solid('scarecrow', 4.4, 4.4, 0.4, 0.4),
    ],
    station: { x: 0, z: -0.6 },
    lantern: { x: 3, z: 1 },
  },
  shed: {
    name: 'The Equipment Shed',
    size: 5,
    beacon: 'stovepipe smoke',
    solids: [
      solid('wall', 0, -4, 6.2, 0.2),
      solid('wall', -3, -1.25, 0.2, 5.5),
      solid('wall', 3, -1.25, 0.2, 5.5),
      solid('wall', -2.05, 1.5, 2.1, 0.2),
      solid('wall', 2.05, 1.5, 2.1, 0.2),
      solid('workbench', 0, -3.45, 4, 0.9),
    ],
    station: { x: 0, z: -2.4 },
    lantern: { x: 2, z: 3 },
  },
  clearing: {
    name: 'The Clearing',
    size: 5,
    beacon: 'bonfire sparks',
    solids: [solid('dead-tree', -3, -3.4, 0.9, 0.9), solid('bonfire', 3.6, -3.2, 1.6, 1.6)],
    station: { x: 0, z: 0 },
    lantern: { x: -3, z: 2 },
  },
  bunker: {
    name: 'The Caves',
    size: 5,
    beacon: 'green steam',
    solids: [
      solid('rock', 0, -4.4, 9.6, 0.8),
      solid('rock', -4.4, -1, 0.8, 6),
      solid('rock', 4.4, -1, 0.8, 6),
      solid('rock', -3, 2, 3.6, 0.8),
      solid('rock', 3, 2, 3.6, 0.8),
      solid('terminal', 0, -3.55, 1.8, 0.9),
      solid('tank', -3.1, -3.1, 1.3, 1.3),
      solid('tank', 3.1, -3.1, 1.3, 1.3),
      solid('tank', -3.1, -0.6, 1.3, 1.3),
      solid('tank', 3.1, -0.6, 1.3, 1.3),
    ],
    station: { x: 0, z: -2.5 },
    lantern: { x: 2, z: 3.6 },
  },
  tunnel: {
    name: 'The Service Tunnel',
    size: 5,
    beacon: 'a red lamp on a mast',
    solids: [solid('wall', -1.7, 0, 0.6, 9.6), solid('wall', 1.7, 0, 0.6, 9.6)],
    station: { x: 0.8, z: -1 },
    lantern: { x: -0.8, z: 3 },
  },
  gate: {
    name: 'The Exit Gate',
    size: 5,
    beacon: 'white searchlights',
    solids: [solid('gate', 0, -4.6, 9.6, 0.4), solid('scales', 2, -3.6, 0.9, 0.9)],
    station: { x: 0, z: -3.4 },
  },
  'false-exit': {
    name: 'The Early Exit',
    size: 3,
    beacon: 'a green EXIT sign',
    solids: [solid('door', 0, -1.5, 2, 0.3)],
    station: { x: 0, z: -0.7 },
  },
};
