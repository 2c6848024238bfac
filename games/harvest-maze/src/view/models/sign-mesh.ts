import { createScatterSequence, Model, type PartTransform, paintTexture } from '@gloam/stage-3d';
import { Mesh } from 'three';
import { toCssColor } from '../field/textures.ts';
import { view } from '../view.ts';
import { BLACK, CREAM } from './palette.ts';

/** A painted board. Lines of `text` are split at line ends, and each is made as large as fits. */
export interface Board extends PartTransform {
  text: string;
  size: readonly [number, number];
  ink?: number;
  paper?: number;
  font?: 'Rye' | 'Special Elite' | 'Caveat';
  glow?: number;
}

const WIDTH = 512;
const GAP = 8;

function paintBoard(context: CanvasRenderingContext2D, board: Board, height: number): void {
  const { text, ink = BLACK, paper = CREAM, font = 'Rye' } = board;
  const between = createScatterSequence(text.length);
  const lines = text.split('\n');
  context.fillStyle = toCssColor(paper);
  context.fillRect(0, -GAP / 2, WIDTH, height + GAP);
  context.fillStyle = toCssColor(ink);
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  const lineHeight = (height * 0.86) / lines.length;
  for (const [index, line] of lines.entries()) {
    context.font = `100px "${font}"`;
    context.font = `${Math.min(lineHeight * 0.86, (WIDTH * 90) / context.measureText(line).width)}px "${font}"`;
    context.fillText(line, WIDTH / 2, height * 0.1 + lineHeight * (index + 0.5));
  }
  for (let scuff = 0; scuff < height; scuff++) {
    context.fillStyle = scuff % 3 ? `${toCssColor(paper)}50` : '#2a1a0c22';
    context.fillRect(between(-40, WIDTH), between(0, height - 3), between(4, scuff % 3 ? 24 : 190), between(1, 3));
  }
}

/** Any number of boards as one mesh with one texture. */
export function createSignMesh(boards: readonly Board[]): Mesh {
  const heights = boards.map(({ size }) => Math.round((WIDTH * size[1]) / size[0]));
  const total = heights.reduce((sum, height) => sum + height + GAP, 0);
  const model = new Model();
  const map = paintTexture(WIDTH, total, (context) => {
    let top = GAP / 2;
    for (const [index, board] of boards.entries()) {
      const height = heights[index]!;
      context.setTransform(1, 0, 0, 1, 0, top);
      paintBoard(context, board, height);
      const face = new Model().sheet(2, 1, (u, v) => [(u - 0.5) * board.size[0], (v - 0.5) * board.size[1], 0]).build();
      const uv = face.getAttribute('uv');
      for (let corner = 0; corner < uv.count; corner++)
        uv.setY(corner, 1 - (top + height * (1 - uv.getY(corner))) / total);
      model.add(face, { ...board, thin: true });
      top += height + GAP;
    }
  });
  map.anisotropy = 4;
  return new Mesh(model.build(), view.surface({ map }));
}
