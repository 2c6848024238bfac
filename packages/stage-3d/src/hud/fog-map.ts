import { EAST, type FogOfWar, NORTH, SOUTH, WEST } from '@gloam/maze';
import type { Graphics } from 'pixi.js';

/** The region and colours of `drawFogMap`. */
export interface FogMapStyle {
  /** The rectangle of the grid to draw, in cells. */
  area: { x: number; y: number; width: number; height: number };
  /** Side length of a cell, in pixels. */
  cell: number;
  /** Floor colour of cells that were seen earlier. */
  remembered: number;
  /** Floor colour of cells that are visible now. */
  visible: number;
  /** Wall colour. Walls are not drawn when `wall` is undefined. */
  wall?: number;
}

/** Draws the explored cells of `fog` into `graphics`, with the top-left corner of `style.area` at the origin. */
export function drawFogMap(graphics: Graphics, fog: Pick<FogOfWar, 'state' | 'openSides'>, style: FogMapStyle): void {
  const { area, cell, wall } = style;
  const getState = (x: number, y: number): string => fog.state(area.x + x, area.y + y);
  for (const state of ['remembered', 'visible'] as const) {
    forEachSpan(
      area.width,
      area.height,
      (x, y) => getState(x, y) === state,
      (x, y, length) => graphics.rect(x * cell, y * cell, length * cell, cell),
    );
    graphics.fill(style[state]);
  }
  if (wall === undefined) return;
  const isClosed = (x: number, y: number, side: number): boolean =>
    getState(x, y) !== 'unseen' && (fog.openSides(area.x + x, area.y + y) & side) === 0;
  const halfWidth = Math.max(0.5, cell * 0.11);
  forEachSpan(
    area.width,
    area.height + 1,
    (x, y) => isClosed(x, y, NORTH) || isClosed(x, y - 1, SOUTH),
    (x, y, length) =>
      graphics.rect(x * cell - halfWidth, y * cell - halfWidth, length * cell + halfWidth * 2, halfWidth * 2),
  );
  forEachSpan(
    area.height,
    area.width + 1,
    (y, x) => isClosed(x, y, WEST) || isClosed(x - 1, y, EAST),
    (y, x, length) =>
      graphics.rect(x * cell - halfWidth, y * cell - halfWidth, halfWidth * 2, length * cell + halfWidth * 2),
  );
  graphics.fill(wall);
}

/** Calls `callback` for each maximal span of indices that satisfy `predicate`. Merging spans reduces the rectangle count. */
function forEachSpan(
  lineLength: number,
  lineCount: number,
  predicate: (index: number, line: number) => boolean,
  callback: (start: number, line: number, length: number) => void,
): void {
  for (let line = 0; line < lineCount; line++) {
    let start = 0;
    for (let index = 0; index <= lineLength; index++) {
      if (index < lineLength && predicate(index, line)) continue;
      if (index > start) callback(start, line, index - start);
      start = index + 1;
    }
  }
}
