import type { World } from '@gloam/core';
import { Echo } from '@gloam/haunt';
import { centreOf, gridOf, headingTo } from '@gloam/maze';
import { WEIRD_THINGS } from '../../content/weird-things.ts';
import { type GridPoint, metresBetween, offset } from '../coordinates.ts';
import { spawnGhost } from '../entities/ghosts.ts';
import { playerAt, spawnStaticFigure } from '../figures.ts';
import { Marked } from '../state.ts';
import { describeRecord, Options, type RunRecord } from '../story/log.ts';
import { getLastCell, getTrailStart } from './echo-path.ts';
import type { Route } from './route.ts';
import { isInsideSolid } from './sites.ts';

/** Metres from a cell's centre at which an effigy may stand, in case a building is there this time. */
const EFFIGY_OFFSETS = [0.75, -0.75, 0, 1.4, -1.4].flatMap((x) => [0.75, -0.75, 0, 1.4, -1.4].map((z) => ({ x, z })));

/** Metres kept clear round the place where the player starts. */
const START_CLEARANCE = 1.8;

/** How many steps along its trail each ghost is first found, newest first. */
const GHOST_STARTS = [3, 40, 90];

/** Minimum metres between two effigies. */
const EFFIGY_SPACING = 0.85;

function getEffigyPosition(world: World, record: RunRecord, occupied: readonly GridPoint[]): GridPoint {
  const centre = centreOf(getLastCell(record, gridOf(world).width));
  const candidates = EFFIGY_OFFSETS.map((candidate) => offset(centre, candidate)).filter((position) =>
    occupied.every((other) => metresBetween(position, other) > EFFIGY_SPACING),
  );
  return (
    candidates.find(
      (position) => !isInsideSolid(world, position, 0.2) && metresBetween(position, playerAt(world)) > START_CLEARANCE,
    ) ?? candidates[0]!
  );
}

/** An effigy on the first leg faces the cell from which the player arrives. Any other faces the centre of its own cell. */
function getEffigyHeading(route: Route, position: GridPoint): number {
  const { positions } = route.legs[0]!;
  const centre = centreOf(position);
  const index = positions.findIndex(({ x, y }) => x === centre.x && y === centre.y);
  return headingTo(position, positions[index - 1] ?? centre);
}

/**
 * Each of `echoedRuns` (indexes into the log, newest first) leaves an effigy where it ended, a note, a relic, and a ghost
 * on its own path. The newest effigy holds its relic; the others lie along the way out.
 */
export function spawnEchoes(world: World, route: Route, echoedRuns: readonly number[]): void {
  const { log, size } = world.peek(Options);
  const effigyPositions: GridPoint[] = [];
  for (const [order, run] of echoedRuns.entries()) {
    const record = log[run]!;
    const { subject, when, outcome } = describeRecord(record);
    const position = getEffigyPosition(world, record, effigyPositions);
    const heading = getEffigyHeading(route, position);
    effigyPositions.push(position);
    const tag = {
      variant: order === 0 ? 'holding' : '',
      state: 'still',
      label: `${subject}\n${when}\n${outcome}`,
      heading,
    };
    spawnStaticFigure(world, 'effigy', position, tag, Echo({ run, kind: 'effigy' }), Marked);

    const { shared } = route.legs[order]!;
    const notePosition = route.on(shared, order === 0 ? 0 : 0.3);
    spawnStaticFigure(world, 'note', notePosition, { variant: 'echo' }, Echo({ run, kind: 'note' }));
    const carried = WEIRD_THINGS.find((thing) => thing.id === record.details.weirdThings.at(-1));
    const relic = { variant: carried?.archetype ?? 'flashlight', label: carried?.name ?? 'a flashlight' };
    const relicEcho = Echo({ run, kind: 'relic' });
    if (order === 0) spawnStaticFigure(world, 'relic', position, { ...relic, state: 'held', heading }, relicEcho);
    else spawnStaticFigure(world, 'relic', route.on(shared, 0.5), relic, relicEcho);

    const { trail } = record.details;
    const remainingTrail = trail.slice(Math.min(GHOST_STARTS[order]!, Math.floor(trail.length / 2)));
    const start = centreOf(getTrailStart(getLastCell(record, size), remainingTrail));
    spawnGhost(world, start, remainingTrail, 'echo', Echo({ run, kind: 'ghost' }));
  }
}
