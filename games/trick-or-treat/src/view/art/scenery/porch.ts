import * as color from '../palette.ts';
import type { Art } from '../svg.ts';
import * as svg from '../svg.ts';
import { candyHeap } from './finale.ts';
import { cobweb, fairyLight, fallenLeaves, garland, lantern, pennant, pumpkin } from './props.ts';
import { backdrop, distant } from './sky.ts';

/** A house front from close up, behind a doorstep scene. */
export function porch(rich: boolean): Art {
  const wall = rich ? '#7c6aa8' : '#43558f';
  const boards = svg.times(
    18,
    (i) =>
      svg.line(`M0 ${i * 40 + 20}H1600`, color.INK, 3) +
      (rich ? svg.times(14, (j) => svg.line(`M${j * 120 + (i % 2) * 60} ${i * 40 + 20}v40`)) : ''),
  );
  const side = [
    svg.glow(590, 330, 300),
    svg.box(480, 190, 220, 280, rich ? color.GOLD : color.CREAM, rich ? 60 : 4),
    svg.box(496, 206, 188, 248, color.LAMP, rich ? 48 : 2),
    svg.shape('M496 240h70q0 120-70 160ZM684 240h-70q0 120 70 160Z', rich ? color.WINE : color.ORANGE),
    svg.line('M590 206V454M496 330H684', color.INK, 5),
    svg.shaded(svg.box(730, 0, 60, 740, rich ? color.WHITE : '#9d92c4')),
    garland(0, 60, 760, rich ? 14 : 11, rich ? fairyLight : pennant),
    pumpkin(660, 790, 2.3),
    pumpkin(540, 800, 1.4),
  ];
  return backdrop(
    distant(
      svg.flat(svg.box(0, 0, 1600, 900, wall, 0)),
      svg.faint(0.25, boards),
      svg.flat(svg.box(0, 0, 1600, 700, 'url(#dusk)', 0)),
      svg.shape('M-10 720H1610V910H-10Z', rich ? '#5c4d86' : '#5a3a48'),
      svg.faint(
        0.35,
        svg.times(17, (i) => svg.line(`M${i * 100} 720L${i * 130 - 240} 900`)),
      ),
      svg.at({ x: 800 }, svg.pair(...side)),
      cobweb(70, 0, 2.2),
      fallenLeaves(16, 750, 130),
    ),
  );
}

/** An open, lit doorway for a host to stand in. */
export const doorway = (rich: boolean): Art =>
  svg.picture('0 0 300 360', [
    svg.glow(150, 200, 220),
    svg.shape('M44 344V110a106 96 0 0 1 212 0V344Z', rich ? color.GOLD : color.CREAM),
    svg.shape('M60 344V112a90 82 0 0 1 180 0V344Z', '#f7b955'),
    svg.glow(150, 170, 130),
    svg.flat(svg.faint(0.35, svg.box(62, 296, 176, 48, color.BROWN, 0))),
    svg.solid('M240 96 290 76V358L240 344Z', rich ? color.WINE : color.TEAL),
    svg.disc(278, 230, 5, color.GOLD),
    lantern(20, 130, 1.2),
    svg.box(30, 340, 226, 16, rich ? color.WINE : color.BROWN, 6),
  ]);

/** The basket on the last porch, a little emptier for each piece taken. */
export function unattendedBasket(taken: number): Art {
  const weave = svg.times(4, (row) =>
    svg.line(`M${row * 7 - 112} ${row * 20 - 66}${'q10 12 20 0'.repeat(11 - Math.round(row * 0.7))}`, color.BROWN, 2.6),
  );
  return svg.picture('-150 -250 300 270', [
    svg.glow(0, -90, 190),
    svg.flat(svg.oval(0, 8, 120, 14, '#12082866')),
    svg.tube('M-108-80C-108-260 108-260 108-80', color.TAN, 10),
    svg.at({ y: -50 + Math.min(taken, 6) * 6, scale: 0.78 }, candyHeap(3)),
    svg.solid('M-120-82H120L92 8H-92Z', color.TAN),
    weave,
    svg.tube('M-120-82H120', color.CARAMEL, 12),
    svg.at(
      { y: -34, turn: -5 },
      svg.box(-62, -30, 124, 62, color.WHITE),
      svg.words(0, -6, 19, color.INK, 'Please take'),
      svg.words(0, 23, 31, color.RED, 'ONE'),
    ),
  ]);
}
