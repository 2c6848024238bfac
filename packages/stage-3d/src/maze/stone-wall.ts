import { mixColor } from '../model/color.ts';
import { Model } from '../model/model.ts';
import type { Piece } from './piece.ts';

/** Dimensions of a wall piece, in metres. */
export interface WallSize {
  /** Normally the maze's `cellSize`. */
  length: number;
  /** Default: 2.8. */
  height?: number;
  /** Default: 0.5. */
  thickness?: number;
}

const MOSS_COLOR = 0x2c3826;

/** Creates a wall piece of procedural stone blocks. `color` is the colour of the stone. */
export function stoneWall({
  length,
  height = 2.8,
  thickness = 0.5,
  color = 0x8d8a82,
}: WallSize & { color?: number }): Piece {
  const blocks = new Model();
  const rowCount = Math.round(height / 0.45);
  const rowHeight = height / rowCount;
  const totalLength = length + thickness;
  for (let row = 0; row < rowCount; row++) {
    for (let left = 0; left < totalLength;) {
      const width = totalLength - left < 1.1 ? totalLength - left : blocks.between(0.45, 0.8);
      const blockColor = mixColor(color, MOSS_COLOR, blocks.between(0, 0.3) + 0.35 * (1 - row / rowCount) ** 2);
      blocks.box([width - 0.03, rowHeight - 0.03, thickness + blocks.between(-0.04, 0.06)], {
        at: [left + width / 2 - totalLength / 2, (row + 0.5) * rowHeight, 0],
        color: blockColor,
        rough: 0.02,
        grain: 1,
      });
      left += width + 1e-6;
    }
  }
  const createBox = (inset: number, boxColor: number): Model =>
    new Model().box([totalLength - inset, height - inset, thickness - inset], {
      at: [0, height / 2, 0],
      color: boxColor,
      grain: 1,
    });
  return {
    layers: [
      { geometry: blocks.build(), levels: [0, 1] },
      { geometry: createBox(0.14, 0x1c1c1a).build(), levels: [0, 1] },
      { geometry: createBox(0, mixColor(color, MOSS_COLOR, 0.3)).build(), levels: [2] },
    ],
  };
}
