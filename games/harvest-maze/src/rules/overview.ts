import { type Entity, type WorldReader, without } from '@gloam/core';
import { gridOf, headingToCompass, Position } from '@gloam/maze';
import { Projectile } from '@gloam/physics';
import { ITEMS } from '../content/items.ts';
import { LANDMARKS } from '../content/landmarks.ts';
import { CONSEQUENCES } from '../content/memories.ts';
import { CELL } from '../content/units.ts';
import { WEIRD_THINGS } from '../content/weird-things.ts';
import { metresBetween, toPoint } from './coordinates.ts';
import { getNearbyFixtures, getNearbyMarkers, NEARBY, playerAt } from './figures.ts';
import { Field, Figure, Inheritance, Marked, Progress, Rooted } from './state.ts';
import { status } from './status.ts';
import { endingOf } from './story/ending.ts';
import { subjectNumber } from './story/log.ts';
import type { FigureView, HarvestView, LandmarkView } from './types.ts';

const ALL_SIDES = 15;

/** A cell's walls as bits: north 1, east 2, south 4, west 8. Outside the field, all of them. */
export const wallsAt = (world: WorldReader, column: number, row: number): number =>
  ALL_SIDES ^ gridOf(world).openSides(column, row);

export function toFigureView(world: WorldReader, id: Entity): FigureView {
  const { kind, variant, state, label } = world.peek(id, Figure);
  const position = world.peek(id, Position);
  const { x, z } = toPoint(position);
  const elevation = kind === 'toy' ? (world.maybe(id, Projectile)?.z ?? 0) * CELL : 0;
  return { id, kind, variant, state, label, x, z, heading: headingToCompass(position.heading), elevation };
}

/** Everything within so many metres of the player, whatever corn is between. */
export function figuresNear(world: WorldReader, metres: number): FigureView[] {
  const player = playerAt(world);
  // This runs on every frame, so a small radius skips the static figures that are far off.
  const candidates =
    metres <= NEARBY * CELL
      ? [...getNearbyMarkers(world), ...getNearbyFixtures(world), ...world.query(Figure, without(Rooted))]
      : world.query(Figure);
  return candidates
    .filter((id) => metresBetween(player, world.peek(id, Position)) <= metres)
    .map((id) => toFigureView(world, id));
}

/** Every landmark, where it stands in this run. */
export function landmarksOf(world: WorldReader): LandmarkView[] {
  const { visited, charted, choices } = world.peek(Progress);
  return world.peek(Field).sites.map((site) => {
    const { id } = site;
    const { name, size } = LANDMARKS[id];
    return {
      id,
      name,
      size,
      ...toPoint(site),
      known: visited.includes(id) || charted.includes(id),
      done: id in choices,
    };
  });
}

export function createView(world: WorldReader): HarvestView {
  const { inventory, weirdThings, journal, choices } = world.peek(Progress);
  const { width, height } = gridOf(world);
  return {
    ...status(world),
    maze: { width, height },
    subject: subjectNumber(world),
    inventory: [...new Set(inventory)]
      .sort()
      .map((id) => ({ id, ...ITEMS[id], count: inventory.filter((item) => item === id).length })),
    weirdThings: weirdThings
      .map((id) => WEIRD_THINGS.find((thing) => thing.id === id)!)
      .map(({ name, archetype }) => ({ name, archetype })),
    journal: journal.map((paper) => ({ ...paper })),
    landmarks: landmarksOf(world),
    marks: world.query(Marked).map((id) => {
      const { kind, label, x, z } = toFigureView(world, id);
      return { kind, name: kind === 'effigy' ? label.split('\n')[0]! : '', x, z };
    }),
    consequences: world.peek(Inheritance).consequences.map((id) => ({ id, rule: CONSEQUENCES[id].rule })),
    choices: { ...choices },
    figures: figuresNear(world, 30),
    ending: endingOf(world),
  };
}
