import { type Entity, StartError, type World } from '@gloam/core';
import { centreOf, gridOf, headingTo, pointAlong, SIDES } from '@gloam/maze';
import { FILES } from '../../content/files.ts';
import { CHAIN, LANDMARKS } from '../../content/landmarks.ts';
import { type Lore, NOTES } from '../../content/notes.ts';
import { FIELD, STORY } from '../../content/tuning.ts';
import { WEIRD_THINGS } from '../../content/weird-things.ts';
import { type GridPoint, metresBetween, offset, toCells } from '../coordinates.ts';
import { spawnRacer } from '../entities/race.ts';
import { spawnStaticFigure } from '../figures.ts';
import { Field } from '../state.ts';
import { hasConsequence } from '../story/consequences.ts';
import { Options } from '../story/log.ts';
import type { FigureKind } from '../types.ts';
import type { Leg, Route } from './route.ts';
import { regionAt, siteOf } from './sites.ts';

/** Poles stand in a cell's corner, out of the way. */
const CORNER = 0.8;
const CELLS_BETWEEN_SIGNS = 14;
const METRES_BETWEEN_THINGS = 18;
/** The leg on whose short cut a racer that wins leaves its prize. */
const PRIZE_DROP_LEG = 2;

/** The inherited race: the index of its run in the log, and the cells of its path. */
export interface RacePlan {
  run: number;
  path: readonly GridPoint[];
}

/** The initial state of each kind of fixture in `FIELD`, and whether it stands in a corner of its cell. */
const FIXTURE_PLACEMENTS = {
  eye: { state: 'scanning', isInCorner: true },
  hands: { state: 'buried', isInCorner: true },
  pole: { state: '', isInCorner: true },
  choir: { state: 'quiet', isInCorner: false },
  crows: { state: 'feeding', isInCorner: false },
  husks: { state: 'dry', isInCorner: false },
} satisfies Partial<Record<FigureKind, object>>;

function cornerOf({ random }: Route, position: GridPoint): GridPoint {
  return offset(position, { x: random.pick([-CORNER, CORNER]), z: random.pick([-CORNER, CORNER]) });
}

/** Strings lights along a stretch, but for two gaps where they have failed, and signposts its start and some of its junctions. */
function spawnRouteMarkers(world: World, route: Route, { to, positions, doorway }: Leg, unlit: number): void {
  const grid = gridOf(world);
  const gaps = route.spread(2, 0.2, 0.9);
  const sign = (position: GridPoint, heading: number): void => {
    spawnStaticFigure(world, 'signpost', cornerOf(route, position), {
      variant: to,
      label: LANDMARKS[to].name,
      heading,
    });
  };
  sign(doorway, headingTo(doorway, positions[0]!));
  let signedAt = 0;
  for (const [index, position] of positions.entries()) {
    const heading = headingTo(position, positions[index + 1] ?? siteOf(world, to));
    const failed = gaps.some((gap) => Math.abs(index / positions.length - gap) < unlit / 4);
    if (!failed)
      spawnStaticFigure(world, 'lights', position, { variant: to, state: to === CHAIN[0] ? 'lit' : 'dark', heading });
    const isJunction = SIDES.filter((side) => grid.isOpen(position.x, position.y, side)).length > 2;
    if (!isJunction || index - signedAt < CELLS_BETWEEN_SIGNS) continue;
    signedAt = index;
    sign(position, heading);
  }
}

/** Marks a short cut with flags, and signposts both branches at the fork. */
function spawnShortcutMarkers(world: World, { to, positions, shortcut, dark }: Leg): void {
  for (const [index, position] of shortcut.slice(0, -1).entries()) {
    if (index === 0 || dark.includes(position))
      spawnStaticFigure(world, 'flags', position, { variant: to, heading: headingTo(position, shortcut[index + 1]!) });
  }
  const [fork] = shortcut;
  if (!fork) return;
  const branches = [
    { variant: 'lit-way', label: 'Funtime trail', next: positions[positions.indexOf(fork) + 1]! },
    { variant: 'shortcut', label: 'Short cut', next: shortcut[1]! },
  ];
  for (const { next, ...sign } of branches) {
    const heading = headingTo(fork, next);
    // Each stands in the right-hand corner of its own branch.
    const position = pointAlong(fork, heading + Math.PI / 4, toCells(CORNER * Math.SQRT2));
    spawnStaticFigure(world, 'signpost', position, { ...sign, heading });
  }
}

/** Lays the papers of a stretch, choosing first those that no logged run has read. */
function spawnPapers(world: World, route: Route, leg: number): void {
  const read = new Set(world.peek(Options).log.flatMap((record) => record.details.papers));
  const rank = (lore: Lore): number => (read.has(lore.id) ? 2 : lore.key ? 0 : 1);
  const choose = (papers: readonly Lore[], count: number): Lore[] => {
    const here = papers.filter((lore) => lore.leg === leg);
    const chosen = route.random
      .shuffle(here)
      .sort((a, b) => rank(a) - rank(b))
      .slice(0, count);
    return here.filter((lore) => chosen.includes(lore));
  };
  const { shared } = route.legs[leg]!;
  const shares = route.spread(FIELD.notes, leg === 0 ? -0.05 : 0.1, 0.8);
  for (const [index, { id }] of choose(NOTES, FIELD.notes).entries()) {
    spawnStaticFigure(world, 'note', route.on(shared, shares[index]!), { variant: 'note', label: id });
  }
  for (const { id } of choose(FILES, 1))
    spawnStaticFigure(world, 'note', route.beside(shared, 0.85, 1, 2), { variant: 'file', label: id });
}

function spawnRace(world: World, route: Route, { run, path }: RacePlan, prize: Entity): void {
  const { dark, shared } = route.legs[PRIZE_DROP_LEG]!;
  spawnRacer(world, run, path.map(centreOf), prize, route.on(dark.length > 0 ? dark : shared, 0.5));
}

/**
 * Lays one of each archetype and then more, beside the cells that both branches share. Watches lie in the second half, so
 * that the hunt has a build-up. The first is the prize of `race`.
 */
function spawnWeirdThings(world: World, route: Route, race: RacePlan | undefined): void {
  const { random } = route;
  const count = world.peek(Options).weirdThings || random.int(7, 10);
  if (count < STORY.findingsNeeded) {
    throw new StartError('invalid', `The gate needs five Weird Things, so weirdThings must be 5 to 10, not ${count}.`);
  }
  const deck = random.shuffle(WEIRD_THINGS);
  const firsts = deck.filter((thing) => thing === deck.find((other) => other.archetype === thing.archetype));
  const chosen = [...firsts, ...deck.filter((thing) => !firsts.includes(thing))].slice(0, count);
  const order = chosen.filter((thing) => thing.archetype !== 'pocket-watch');
  for (const watch of chosen.filter((thing) => !order.includes(thing)))
    order.splice(random.int(3, order.length), 0, watch);
  // The first leg has no fork, so half of its cells are omitted to keep its share proportional.
  const way = route.legs.flatMap(({ shared }, leg) => shared.filter((_, index) => leg > 0 || index % 2 === 0));
  const spawned: GridPoint[] = [];
  const isApart = (position: GridPoint): boolean =>
    spawned.every((other) => metresBetween(position, other) >= METRES_BETWEEN_THINGS);
  for (const [index, share] of route.spread(count, 0.02, 0.95).entries()) {
    const { id, archetype } = order[index]!;
    const isPrize = race && index === 0;
    spawned.push(isPrize ? route.on(race.path, 1) : route.beside(way, share, 2, index === 0 ? 2 : 5, isApart));
    const thing = spawnStaticFigure(world, 'weird-thing', spawned[index]!, { variant: archetype, label: id });
    if (isPrize) spawnRace(world, route, race, thing);
  }
}

/** Returns a corner of the next free cell at `fraction` of `cells`, and the heading from there to the cell's centre. */
function pickCornerPose(route: Route, cells: readonly GridPoint[], fraction: number): [GridPoint, number] {
  const centre = route.on(cells, fraction);
  const corner = cornerOf(route, centre);
  return [corner, headingTo(corner, centre)];
}

function spawnFixtures(world: World, route: Route, legIndex: number): void {
  const leg = route.legs[legIndex]!;
  if (legIndex > 0) world.get(Field).distorted.push(regionAt(world, leg.positions[leg.positions.length >> 1]!));
  if (!world.peek(Options).threats) return;
  for (const branch of ['lit', 'dark', 'shared'] as const) {
    const cells = leg[branch].length > 0 ? leg[branch] : leg.shared;
    const kinds = Object.entries(FIELD[branch]).flatMap(([kind, counts]) => {
      const extraCount = kind === 'eye' && legIndex > 0 && hasConsequence(world, 'regrown-eyes') ? 2 : 0;
      return Array.from({ length: counts[legIndex]! + extraCount }, () => kind as keyof typeof FIXTURE_PLACEMENTS);
    });
    // On the first leg they come late, after the opening lines and any race.
    const fractions = route.spread(kinds.length, legIndex === 0 ? 0.5 : 0.1);
    for (const [index, kind] of route.random.shuffle(kinds).entries()) {
      const { state, isInCorner } = FIXTURE_PLACEMENTS[kind];
      const fraction = fractions[index]!;
      const [position, heading] = isInCorner ? pickCornerPose(route, cells, fraction) : [route.on(cells, fraction), 0];
      spawnStaticFigure(world, kind, position, { state, heading });
    }
  }
}

function spawnProps(world: World, route: Route, legIndex: number): void {
  const { lit, shared, dark } = route.legs[legIndex]!;
  const spawnProp = (kind: FigureKind, cells: GridPoint[], fraction: number, options = {}): void => {
    const [position, heading] = pickCornerPose(route, cells, fraction);
    spawnStaticFigure(world, kind, position, { heading, ...options });
  };
  const [first, second, third] = route.spread(3) as [number, number, number];
  spawnProp('speaker', lit, first);
  spawnProp('scarecrow', shared, second);
  if (legIndex === 0) spawnProp('scarecrow', shared, third);
  else {
    const label = `Subject ${route.random.int(legIndex * 600, legIndex * 600 + 500)}\n1987-10-31 18:52`;
    spawnProp('effigy', lit, third, { state: 'still', label });
  }
  spawnStaticFigure(world, legIndex % 2 === 0 ? 'map-fragment' : 'battery', route.beside(lit, 0.35, 1, 2));
  if (FIELD.toys[legIndex])
    spawnStaticFigure(world, 'toy', route.on(dark.length > 0 ? dark : shared, 0.7), { state: 'idle' });
}

/** Puts everything that is not a landmark along the way out. */
export function populateField(world: World, route: Route, race: RacePlan | undefined): void {
  spawnWeirdThings(world, route, race);
  for (const [index, leg] of route.legs.entries()) {
    spawnRouteMarkers(world, route, leg, FIELD.unlit[index]!);
    spawnShortcutMarkers(world, leg);
    spawnPapers(world, route, index);
    spawnFixtures(world, route, index);
    spawnProps(world, route, index);
  }
}
