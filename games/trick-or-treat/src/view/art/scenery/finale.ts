import type { CandyId } from '../../../index.ts';
import { CANDY_PIECES, candyPiece } from '../candy.ts';
import * as color from '../palette.ts';
import type { Art } from '../svg.ts';
import * as svg from '../svg.ts';
import { cottage, home } from './houses.ts';
import { cloud, fallenLeaves, moon } from './props.ts';
import { backdrop, NIGHTS, sky } from './sky.ts';

/** A heap of loot standing on the origin. */
export function candyHeap(rows: number): Art {
  const kinds = Object.keys(CANDY_PIECES) as CandyId[];
  return svg.times(rows, (row) =>
    svg.times(row * 2 + 2, (i) =>
      svg.at(
        {
          x: (i - row - 0.5) * 50,
          y: (row - rows) * 32 + svg.scatter(i, row) * 14,
          turn: svg.scatter(row, i) * 90 - 45,
          scale: 0.8,
        },
        candyPiece(svg.cycle(kinds, i * 4 + row * 7)),
      ),
    ),
  );
}

/** The end of the night: fireworks over the haul, or the long walk home. */
export function finale(won: boolean): Art {
  const night = NIGHTS[won ? 0 : 1]!;
  const firework = (i: number): Art =>
    svg.at(
      { x: 130 + i * 268, y: 130 + svg.scatter(i, 2) * 220, scale: 0.7 + svg.scatter(i) * 0.7 },
      svg.glow(0, 0, 120, 'cold'),
      svg.times(14, (ray) =>
        svg.at({ turn: (ray * 360) / 14 }, svg.line('M0 26V62M0 76v3', svg.cycle(color.RAINBOW, i), 5)),
      ),
    );
  const rain = svg.faint(
    0.25,
    svg.times(90, (i) => svg.line(`M${svg.scatter(i, 1) * 1600} ${svg.scatter(i, 2) * 860}l-8 28`, color.SKY, 2)),
  );
  return backdrop(
    sky(night, 660),
    won ? svg.times(6, firework) : moon(1250, 190, 80) + cloud(1230, 200, 1.6, '#22407e'),
    svg.flat(svg.shape('M0 640Q800 590 1600 640V900H0Z', night.lawn)),
    svg.at({ x: 220, y: 670, scale: 1.1 }, cottage()),
    svg.at({ x: 1400, y: 670 }, home(1)),
    fallenLeaves(40, 680, 200),
    won ? svg.at({ x: 150, y: 920 }, candyHeap(5)) + svg.at({ x: 1450, y: 920 }, candyHeap(5)) : rain,
  );
}
