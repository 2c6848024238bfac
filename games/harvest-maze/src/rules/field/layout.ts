import type { World } from '@gloam/core';
import {
  carvePath,
  findPath,
  type Grid,
  generateMaze,
  NORTH,
  neighbour,
  Position,
  SIDES,
  type Side,
  SOUTH,
  setGrid,
  stepY,
} from '@gloam/maze';
import { Obstacle, PhysicsSettings } from '@gloam/physics';
import { LANDMARKS } from '../../content/landmarks.ts';
import { FIELD } from '../../content/tuning.ts';
import { WALL_THICKNESS } from '../../content/units.ts';
import { type GridPoint, offset, toCells } from '../coordinates.ts';
import { spawnStaticFigure } from '../figures.ts';
import { Field } from '../state.ts';
import { Options } from '../story/log.ts';
import { carveLegs, Route } from './route.ts';
import { chooseSites, type Site } from './site-selection.ts';
import { getLandmarkBounds, regionAt } from './sites.ts';

/** Leaves a landmark with one door, in the middle of its north or south side, and reconnects what its others served. */
function setOnlyDoor(grid: Grid, site: Site, doorSide: Side): void {
  const { x: left, y: top, width, height } = getLandmarkBounds(site);
  const door = { x: Math.floor(site.x), y: Math.floor(site.y) + stepY(doorSide) * (height >> 1) };
  const disconnected: GridPoint[] = [];
  for (let index = 0; index < width * height; index++) {
    const cell = { x: left + (index % width), y: top + Math.floor(index / width) };
    for (const side of SIDES) {
      const outside = neighbour(cell, side);
      if (!grid.isOpen(cell.x, cell.y, side) || grid.isPinned(outside.x, outside.y)) continue;
      grid.setOpen(cell.x, cell.y, side, false);
      disconnected.push(outside);
    }
  }
  grid.setOpen(door.x, door.y, doorSide, true);
  for (const cell of disconnected) if (!findPath(grid, cell, door, { maxLength: 100 })) carvePath(grid, cell, door);
}

function spawnLandmark(world: World, site: Site): void {
  const { solids, station, lantern } = LANDMARKS[site.id];
  for (const solid of solids) {
    world.spawn(Position(offset(site, solid)), Obstacle({ width: toCells(solid.width), height: toCells(solid.depth) }));
  }
  if (station) spawnStaticFigure(world, 'station', offset(site, station), { variant: site.id, state: 'waiting' });
  if (lantern) spawnStaticFigure(world, 'lantern', offset(site, lantern), { state: 'lit' });
}

/** Grows the maze, with its landmarks and distortion zones, and lays the way out along `inheritedPath`, which may be empty. */
export function generateField(world: World, inheritedPath: readonly GridPoint[]): Route {
  const random = world.random('field');
  const { size } = world.peek(Options);
  const { sites, freeCentres } = chooseSites(random, size, inheritedPath);
  const landmarks = sites.map(getLandmarkBounds);
  const grid = generateMaze({ width: size, height: size, random, braid: FIELD.braid, landmarks });
  setOnlyDoor(grid, sites[0]!, NORTH);
  setOnlyDoor(grid, sites.find(({ id }) => id === 'gate')!, SOUTH);
  const legs = carveLegs(grid, random, sites, inheritedPath);
  setGrid(world, grid);
  world.get(PhysicsSettings).wallThickness = toCells(WALL_THICKNESS);
  for (const site of sites) spawnLandmark(world, site);

  const freeRegions = random.shuffle(freeCentres.map((centre) => regionAt(world, centre)));
  Object.assign(world.get(Field), {
    sites,
    distorted: freeRegions.slice(0, freeRegions.length * FIELD.distortedShare),
  });
  return new Route(grid, world.random('furnishing'), legs);
}
