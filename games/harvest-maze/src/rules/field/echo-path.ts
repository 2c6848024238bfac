import { clamp } from '@gloam/core';
import { followTrail } from '@gloam/maze';
import { RACE } from '../../content/tuning.ts';
import type { GridPoint } from '../coordinates.ts';
import type { RunRecord } from '../story/log.ts';

/** The cell in which a logged run ended, clamped to a field of `size` × `size` cells. */
export function getLastCell({ details }: RunRecord, size: number): GridPoint {
  return { x: clamp(details.column, 0, size - 1), y: clamp(details.row, 0, size - 1) };
}

/** The cell from which `trail` leads to `end`. */
export function getTrailStart(end: GridPoint, trail: string): GridPoint {
  const displacement = followTrail({ x: 0, y: 0 }, trail);
  return { x: end.x - displacement.x, y: end.y - displacement.y };
}

/** The last cells of a logged run's path, in order and with its loops removed. The last is the cell in which it ended. */
export function getFinalPath(record: RunRecord, size: number): GridPoint[] {
  const { trail } = record.details;
  const reversed = [getLastCell(record, size)];
  for (let index = trail.length - 1; index >= 0 && reversed.length <= RACE.maxSteps; index--) {
    const cell = getTrailStart(reversed.at(-1)!, trail[index]!);
    if (Math.min(cell.x, cell.y) < 0 || Math.max(cell.x, cell.y) >= size) break;
    const loopStart = reversed.findIndex(({ x, y }) => x === cell.x && y === cell.y);
    if (loopStart >= 0) reversed.length = loopStart + 1;
    else reversed.push(cell);
  }
  return reversed.reverse();
}
