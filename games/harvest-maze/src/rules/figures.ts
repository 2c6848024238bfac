import { clamp, type Entity, type Part, type World, type WorldReader } from '@gloam/core';
import { defineVicinity, gridOf, lineOfSight, Position, pointAlong, toRadians } from '@gloam/maze';
import { type GridPoint, metresBetween, toCells } from './coordinates.ts';
import { Figure, Player, Rooted } from './state.ts';
import type { FigureKind } from './types.ts';

export interface FigureOptions {
  variant?: string;
  state?: string;
  label?: string;
  heading?: number;
}

/** Updates a static figure that is `distance` metres from the player. */
export type FixtureUpdate = (world: World, entity: Entity, distance: number) => void;

export const playerAt = (world: WorldReader): GridPoint & { readonly heading: number } =>
  world.peek(world.peek(Player).entity, Position);

export const metresFromPlayer = (world: WorldReader, entity: Entity): number =>
  metresBetween(playerAt(world), world.peek(entity, Position));

export const hasLineOfSight = (world: WorldReader, entity: Entity): boolean =>
  lineOfSight(gridOf(world), world.peek(entity, Position), playerAt(world));

/** The place so many metres from the player and so many degrees to their right, kept within the field. */
export function fromPlayer(world: WorldReader, degrees: number, metres: number): GridPoint {
  const player = playerAt(world);
  const { x, y } = pointAlong(player, player.heading + toRadians(degrees), toCells(metres));
  const last = gridOf(world).width - 0.5;
  return { x: clamp(x, 0.5, last), y: clamp(y, 0.5, last) };
}

export function spawnFigure(
  world: World,
  kind: FigureKind,
  { x, y }: GridPoint,
  options: FigureOptions = {},
  ...parts: Part[]
): Entity {
  const { variant = '', state = '', label = '', heading = 0 } = options;
  return world.spawn(...parts, Figure({ kind, variant, state, label, since: world.tick }), Position({ x, y, heading }));
}

export const spawnStaticFigure = (
  world: World,
  kind: FigureKind,
  position: GridPoint,
  options: FigureOptions = {},
  ...parts: Part[]
): Entity => spawnFigure(world, kind, position, options, Rooted, ...parts);

export function setState(world: World, entity: Entity, state: string): void {
  if (world.peek(entity, Figure).state !== state)
    Object.assign(world.get(entity, Figure), { state, since: world.tick });
}

export const figuresOfKind = (world: WorldReader, ...kinds: FigureKind[]): Entity[] =>
  world.query(Figure).filter((entity) => kinds.includes(world.peek(entity, Figure).kind));

export function nearestToPlayer(world: WorldReader, entities: readonly Entity[]): Entity | undefined {
  return entities.toSorted((a, b) => metresFromPlayer(world, a) - metresFromPlayer(world, b))[0];
}

/** How many cells each way `nearby` covers: more than anything rooted can be heard from. */
export const NEARBY = 9;

const isMarker = (world: WorldReader, entity: Entity): boolean =>
  ['lights', 'flags'].includes(world.peek(entity, Figure).kind);
const queryFixtures = defineVicinity(Rooted, NEARBY, (world, entity) => !isMarker(world, entity));
const queryMarkers = defineVicinity(Rooted, NEARBY, isMarker);
const queryAdjacentMarkers = defineVicinity(Rooted, 1, isMarker);

/** The rooted figures round the player that do anything. */
export const getNearbyFixtures = (world: WorldReader): readonly Entity[] => queryFixtures(world, playerAt(world));

/** The lights and flags round the player. */
export const getNearbyMarkers = (world: WorldReader): readonly Entity[] => queryMarkers(world, playerAt(world));

/** The lights and flags in the player's cell and the eight round it. */
export const getAdjacentMarkers = (world: WorldReader): readonly Entity[] =>
  queryAdjacentMarkers(world, playerAt(world));

export const nearestWeirdThing = (world: WorldReader): Entity | undefined =>
  nearestToPlayer(world, figuresOfKind(world, 'weird-thing'));
