import type { WorldReader } from '@gloam/core';
import { gridOf, type Rect } from '@gloam/maze';
import { CHAIN, type ChainId, LANDMARKS, type LandmarkId } from '../../content/landmarks.ts';
import { REGION } from '../../content/units.ts';
import { type GridPoint, getDirectionName, metresBetween, offset, toCells } from '../coordinates.ts';
import { playerAt } from '../figures.ts';
import { Field, Progress } from '../state.ts';

/** A landmark's centre. */
export const siteOf = (world: WorldReader, id: LandmarkId): GridPoint =>
  world.peek(Field).sites.find((site) => site.id === id)!;

/** The rectangle of cells that a landmark centred on (`x`, `y`) covers. */
export function getLandmarkBounds({ id, x, y }: GridPoint & { id: LandmarkId }): Rect {
  const { size } = LANDMARKS[id];
  return { x: x - size / 2, y: y - size / 2, width: size, height: size };
}

export function landmarkAt(world: WorldReader, { x, y }: GridPoint): LandmarkId | null {
  for (const site of world.peek(Field).sites) {
    const half = LANDMARKS[site.id].size / 2;
    if (Math.abs(x - site.x) < half && Math.abs(y - site.y) < half) return site.id;
  }
  return null;
}

export function nextLandmark(world: WorldReader): ChainId {
  const { choices } = world.peek(Progress);
  return CHAIN.find((id) => !choices[id]) ?? 'gate';
}

export function regionAt(world: WorldReader, { x, y }: GridPoint): number {
  return Math.floor(y / REGION) * Math.ceil(gridOf(world).width / REGION) + Math.floor(x / REGION);
}

/** Whether a cell lies in a distortion zone, where the corn shifts more. */
export function inDistortion(world: WorldReader, column: number, row: number): boolean {
  return world.peek(Field).distorted.includes(regionAt(world, { x: column, y: row }));
}

/** Where the player is, such as "north of the Clearing". */
export function describePlace(world: WorldReader): string {
  const player = playerAt(world);
  const site = world.peek(Field).sites.toSorted((a, b) => metresBetween(a, player) - metresBetween(b, player))[0]!;
  const name = LANDMARKS[site.id].name.replace(/^The/, 'the');
  return landmarkAt(world, player) ? `at ${name}` : `${getDirectionName(site, player)} of ${name}`;
}

/** Whether a place is inside one of a landmark's solids, or within `margin` metres of one. */
export function isInsideSolid(world: WorldReader, position: GridPoint, margin = 0): boolean {
  const id = landmarkAt(world, position);
  if (!id) return false;
  return LANDMARKS[id].solids.some((solid) => {
    const { x, y } = offset(siteOf(world, id), solid);
    return (
      Math.abs(position.x - x) < toCells(solid.width / 2 + margin) &&
      Math.abs(position.y - y) < toCells(solid.depth / 2 + margin)
    );
  });
}

const PROBES = 16;

/** Whether a solid stands between two places that are within arm's reach of each other. */
export function isSolidBetween(world: WorldReader, from: GridPoint, to: GridPoint): boolean {
  for (let probe = 1; probe < PROBES; probe++) {
    const share = probe / PROBES;
    if (isInsideSolid(world, { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share })) return true;
  }
  return false;
}
