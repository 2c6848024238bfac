import { type MazeLayout, type Placement, scatter, type Triple, type WallSide } from '@gloam/stage-3d';
import { CELL, REGION } from '../../content/units.ts';
import { getCornWall } from './corn.ts';
import { charms, pennants, spiral, WAYSIDE } from './props.ts';

/** What the picture of the corn needs to know about a field. */
export interface Field {
  hasWall: MazeLayout['hasWall'];
  distorted: (column: number, row: number) => boolean;
  /** Whether a cell is inside a landmark, which furnishes itself. */
  reserved: (column: number, row: number) => boolean;
}

/** Each region grows its own strain and favours its own clutter, so that one place can be told from another. */
const STRAINS: readonly Triple[] = [
  [1, 1, 1],
  [0.86, 1, 0.86],
  [1.16, 1.02, 0.86],
  [1.1, 0.9, 0.74],
  [1, 1, 0.94],
];
const BLIGHT: Triple = [1.05, 0.66, 0.95];
const CLUTTER = Object.values(WAYSIDE);

function pickItem<Item>(items: readonly Item[], random: number): Item {
  return items[Math.floor(random * items.length)]!;
}

function getWallPlacements(field: Field, column: number, row: number, side: WallSide): Placement[] {
  const random = (purpose: number): number => scatter(column, row, purpose * 2 + Number(side === 'west'));
  const regional = (purpose: number): number => scatter(Math.floor(column / REGION), Math.floor(row / REGION), purpose);
  const tint = field.distorted(column, row) ? BLIGHT : pickItem(STRAINS, regional(20));
  const placements: Placement[] = [{ piece: getCornWall(), tint, turn: random(1) < 0.5 ? 0 : Math.PI }];
  if (random(2) < 0.3) {
    const piece = pickItem(CLUTTER, random(3) < 0.75 ? regional(21 + Math.floor(random(4) * 2)) : random(4))();
    const front = random(5) < 0.5;
    placements.push({ piece, x: random(6) * 0.4 - 0.2, z: front ? 0.62 : -0.62, turn: front ? 0 : Math.PI });
  }
  return placements;
}

function getCellPlacements(field: Field, column: number, row: number): Placement[] {
  if (field.reserved(column, row)) return [];
  const random = scatter(column, row, 30);
  const turn = (Math.floor(scatter(column, row, 31) * 4) * Math.PI) / 2;
  if (field.distorted(column, row)) return random < 0.4 ? [{ piece: random < 0.2 ? spiral() : charms(), turn }] : [];
  return random < 0.06 ? [{ piece: random < 0.012 ? charms() : pennants(), turn }] : [];
}

export function createLayout(field: Field): MazeLayout {
  return {
    cellSize: CELL,
    opaqueHeight: 2,
    hasWall: field.hasWall,
    wall: (column, row, side) => getWallPlacements(field, column, row, side),
    cell: (column, row) => getCellPlacements(field, column, row),
  };
}
