import type { GameEvent } from '@gloam/core';
import {
  CELL,
  CHAIN,
  type ChainId,
  type FigureKind,
  type FigureView,
  figuresNear,
  game,
  type HarvestRun,
  type LandmarkId,
  type Point,
  setSanity,
  status,
  teleport,
} from '@gloam/harvest-maze';
import { EAST, gridOf } from '@gloam/maze';

type Options = NonNullable<Parameters<typeof game.start>[0]>['options'];
/** An event with its fields open to reading. */
export type AnyEvent = GameEvent & Record<string, unknown>;

const startedRuns = new Map<string, Promise<HarvestRun>>();

/** Generates each field once per test file, and returns a fork of it. */
async function forkNewRun(seed: number, options: Options, checked: boolean): Promise<HarvestRun> {
  const key = JSON.stringify([seed, options]);
  return (await startedRuns.getOrInsertComputed(key, () => game.start({ seed, options, checked: false }))).fork({
    checked,
  });
}

export const start = (seed = 1, options: Options = {}): Promise<HarvestRun> => forkNewRun(seed, options, true);

/** Starts a run without checked mode, for tests that step thousands of ticks. */
export const startUnchecked = (seed = 1, options: Options = {}): Promise<HarvestRun> =>
  forkNewRun(seed, options, false);

export const ofType = (events: readonly GameEvent[], type: string): AnyEvent[] =>
  events.filter((event) => event.type === type) as AnyEvent[];

export const cuesOf = (events: readonly GameEvent[]): unknown[] => ofType(events, 'heard').map(({ cue }) => cue);

export const linesOf = (events: readonly GameEvent[], voice: string): string[] =>
  ofType(events, 'said').flatMap((event) => (event.voice === voice ? String(event.text) : []));

/** The sanity lost to one cause, a number for each time. */
export const lossesTo = (events: readonly GameEvent[], cause: string): number[] =>
  ofType(events, 'sanity-changed').flatMap((event) => (event.cause === cause ? -Number(event.change) : []));

export const figures = (run: HarvestRun, kind: FigureKind, variant?: string): FigureView[] =>
  figuresNear(run.world, Infinity).filter(
    (figure) => figure.kind === kind && (variant ?? figure.variant) === figure.variant,
  );

export const getCellCentre = ({ x, z }: Point): Point => ({
  x: (Math.floor(x / CELL) + 0.5) * CELL,
  z: (Math.floor(z / CELL) + 0.5) * CELL,
});

export const east = ({ x, z }: Point, metres: number): Point => ({ x: x + metres, z });

export const getDistance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.z - b.z);

export const teleportPlayer = (run: HarvestRun, place: Point): GameEvent[] =>
  run.edit((world) => teleport(world, place));

export const resetSanity = (run: HarvestRun, sanity = 100): GameEvent[] =>
  run.edit((world) => setSanity(world, sanity));

export function remove(run: HarvestRun, ...kinds: FigureKind[]): void {
  const targets = kinds.flatMap((kind) => figures(run, kind));
  run.edit((world) => {
    for (const { id } of targets) world.despawn(id);
  });
}

/** Goes to a figure with a whole mind, and uses it. */
export function use(run: HarvestRun, figure: Point): GameEvent[] {
  resetSanity(run);
  teleportPlayer(run, figure);
  return run.send({ type: 'interact' });
}

export function gather(run: HarvestRun, count: number): GameEvent[] {
  const quietFirst = figures(run, 'weird-thing').sort(
    (a, b) => Number(a.variant === 'pocket-watch') - Number(b.variant === 'pocket-watch'),
  );
  return quietFirst.slice(0, count).flatMap((thing) => use(run, thing));
}

export const approach = (run: HarvestRun, landmark: LandmarkId): GameEvent[] =>
  use(run, figures(run, 'station', landmark)[0]!);

export const decide = (run: HarvestRun, landmark: LandmarkId, choice: string): GameEvent[] => [
  ...approach(run, landmark),
  ...run.send({ type: 'choose', choice }),
];

const DEFAULT_CHOICES = {
  crossroads: 'rob',
  shed: 'take-batteries',
  clearing: 'look',
  bunker: 'survey',
  tunnel: 'blackout',
  gate: 'walk-through',
};

/** Settles every scene up to and including one, making a given choice there. */
export function playTo(run: HarvestRun, last: ChainId, choice = DEFAULT_CHOICES[last]): GameEvent[] {
  for (const id of CHAIN.slice(CHAIN.indexOf(status(run.world).next), CHAIN.indexOf(last)))
    decide(run, id, DEFAULT_CHOICES[id]);
  return decide(run, last, choice);
}

/** Stands the player, facing east, at the west end of a straight path that is far from any figure. */
export function enterStraightPath(run: HarvestRun, cells = 5): Point {
  const grid = gridOf(run.world);
  const others = figuresNear(run.world, Infinity);
  for (let index = grid.width * 8; ; index++) {
    const { x, y } = grid.cellAt(index);
    const place = getCellCentre({ x: x * CELL, z: y * CELL });
    const isStraight = Array.from({ length: cells }).every((_, step) => grid.isOpen(x + step, y, EAST));
    if (!isStraight || others.some((other) => getDistance(other, place) < 30)) continue;
    teleportPlayer(run, place);
    run.send({ type: 'face', heading: 90 });
    return place;
  }
}

/** Steps in tenths of a second until something is true of the events so far, or for at most so many seconds. */
export function stepUntil(run: HarvestRun, seconds: number, done: (events: GameEvent[]) => unknown): GameEvent[] {
  const events: GameEvent[] = [];
  for (let iteration = 0; iteration < seconds * 10 && !run.outcome && !done(events); iteration++)
    events.push(...run.step(6));
  return events;
}

export const getStalkerState = (run: HarvestRun): string => figures(run, 'stalker', '')[0]!.state;
