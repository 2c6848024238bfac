import type { CandyFace, CandyId } from '../../index.ts';
import * as color from './palette.ts';
import type { Art } from './svg.ts';
import * as svg from './svg.ts';

const MILK = '#8a4a2a';

const sweetRing = (x: number, y: number, colour: string): Art =>
  svg.at(
    { x, y },
    svg.tube('M-13 0a13 13 0 1 0 26 0a13 13 0 1 0-26 0', colour, 10),
    svg.gleam('M-13-4a14 14 0 0 1 9-9', 3),
  );

const caramelFinger = (y: number): Art =>
  svg.at(
    { y },
    svg.solid('M-33-13H33q8 0 8 8V13H-41V-5q0-8 8-8Z', MILK),
    svg.line('M-34-7q3 8 7 0t7 0t7 0t7 0', color.TAN, 2.4),
    svg.thin(
      svg.shape('M2-8H31q5 0 5 5V9H-2l3-6-3-5Z', color.CREAM),
      svg.shape('M2-8H31q5 0 5 5V1q-5 5-9 0-5 6-10 0-5 4-9 0H0l-2-3Z', color.GOLD),
    ),
  );

const waferFinger = (x: number, y: number, turn: number): Art =>
  svg.at(
    { x, y, turn },
    svg.box(-9, -30, 18, 60, color.COCOA, 1),
    svg.flat(svg.box(-5, -26, 10, 50, '#a55f35', 2)),
    svg.gleam('M-2-22v12', 2.4),
  );

const taffy = (x: number, y: number, turn: number, colour: string, mark: Art): Art =>
  svg.at(
    { x, y, turn },
    svg.shaded(svg.box(-22, -22, 44, 44, colour, 7)),
    svg.thin(svg.disc(0, 0, 15, color.WHITE)),
    mark,
  );

const toffee = (x: number, y: number, turn: number): Art =>
  svg.at(
    { x, y, turn },
    svg.shape('M-34-2-6 6 34-4V12L-6 23-34 14Z', color.GOLD),
    svg.solid('M-34-2-18-20 20-22 34-4-6 8Z', color.COCOA),
    svg.line('M-6 8V22', color.INK, 2),
    svg.flat(
      svg.oval(-12, -9, 6, 2.6, color.CREAM),
      svg.oval(10, -13, 5, 2.4, color.CREAM),
      svg.oval(10, -4, 5, 2.2, color.CREAM),
    ),
    svg.dots('-24,9 -14,14 6,13 18,9 27,6', 1.7, color.CARAMEL),
  );

/** One piece of each candy, about 84 units across, round the origin. The wrappers are our own. */
export const CANDY_PIECES: Record<CandyId, Art[]> = {
  reeses: [
    svg.solid('M-41-6-30 24Q0 38 30 24L41-6Z', color.ORANGE),
    svg.line('M-30 6-23 26M-16 10-12 30M0 12V31M16 10 12 30M30 6 23 26', color.INK, 2),
    svg.at(
      { y: -9 },
      `<g transform="scale(1 .58)" stroke-width="4.2">${svg.star(0, 0, 44, color.COCOA, 18, 0.87)}</g>`,
    ),
    svg.flat(svg.oval(0, -9, 31, 16, '#a55f35')),
    svg.thin(svg.shape('M4-28Q-4-16 7-13 6-2 18-5 24 3 35-4 40-22 4-28Z', '#f5b04c')),
    svg.dots('13,-19 21,-12 27,-17', 1.5, color.CARAMEL),
    svg.gleam('M-24-9q3-8 14-10'),
  ],
  twix: [svg.at({ turn: -24 }, caramelFinger(-13), svg.at({ x: 4 }, caramelFinger(13)))],
  'hershey-bar': [
    svg.at(
      { turn: 18 },
      svg.box(-25, -40, 50, 76, color.COCOA, 4),
      svg.thin(svg.times(6, (i) => svg.box(-20 + (i % 2) * 21, -35 + Math.floor(i / 2) * 15, 19, 13, MILK, 2))),
      svg.shape('M-28 0-18 6-10-1 0 6 9-2 18 5 28-3V16H-28Z', color.SILVER),
      svg.shaded(svg.box(-28, 12, 56, 28, color.PURPLE)),
      svg.flat(svg.star(0, 27, 9, color.LAMP)),
    ),
  ],
  kitkat: [
    waferFinger(29, -4, 17),
    svg.at(
      { x: -9, y: 2, turn: -6 },
      svg.times(3, (i) => waferFinger(i * 18 - 18, 0, 0)),
      svg.solid('M-30 8l10 4 10-5 10 5 10-5 10 5 10-4V33H-30Z', color.RED),
      svg.line('M-18 22q4-7 9 0t9 0t9 0t9 0', color.WHITE, 2.6),
    ),
    svg.sparkle(22, -38, 6, color.CREAM),
  ],
  crunch: [
    svg.at(
      { turn: -16 },
      svg.solid('M-40-22H20q-2 11 9 11 0 11 11 10V22H-40Z', MILK),
      svg.dots('-6,-14 4,-8 13,-14 17,-2 7,4 -4,0 28,6 18,13 33,15 2,15', 3.3, color.CREAM),
      svg.solid('M-43-25H-14l6 8-6 8 6 9-6 8 6 9-6 8H-43Z', color.TEAL),
      svg.flat(svg.star(-27, 0, 11, color.LAMP, 8, 0.55)),
    ),
  ],
  lifesavers: [sweetRing(-20, 14, color.LIME), sweetRing(20, 14, color.LAMP), sweetRing(0, -15, color.RED)],
  werthers: [
    svg.at(
      { turn: -20 },
      svg.pair(
        svg.solid('M20 0 42-18q-3 9 2 12-4 6 0 12-5 3-2 12Z', color.LAMP),
        svg.line('M28-2 36-7M28 2 36 7', color.CARAMEL, 2),
      ),
      svg.shaded(svg.oval(0, 0, 26, 20, '#f0a02c')),
      svg.line('M-2 2q5 3 6-3-2-8-11-3-7 9 4 14 15 2 17-12', color.CREAM, 3),
      svg.gleam('M-18-7q4-7 12-8'),
    ),
  ],
  apple: [
    svg.tube('M0-20q0-10-5-16', color.BROWN, 3),
    svg.solid('M0-21C22-36 42-16 34 10 28 32 12 40 0 33-12 40-28 32-34 10-42-16-22-36 0-21Z', color.RED),
    svg.shape('M2-26q6-17 26-12-6 17-26 12Z', color.LIME),
    svg.gleam('M-26 0q-1-14 11-17', 4.5),
  ],
  heath: [toffee(5, 14, 6), toffee(-5, -13, -12)],
  'fruit-gummies': [
    svg.at(
      { x: 19, y: -14 },
      svg.thin(
        ['-10,-8', '10,-8', '0,-10', '-6,4', '6,4', '0,15'].map((point) => svg.fluff(point, 6, color.PURPLE)).join(''),
        svg.shape('M0-17q2-12 14-9-3 10-14 9Z', color.LIME),
      ),
      svg.dots('-2,-12 -8,2 4,2', 1.8, color.LILAC),
    ),
    svg.at(
      { x: -20, y: -12, turn: -15 },
      svg.solid('M0 22C-26 6-20-16 0-14 20-16 26 6 0 22Z', color.RED),
      svg.thin(svg.shape('M-13-15-5-15 0-24 5-15 13-15 6-8 0-11-6-8Z', color.GREEN)),
      svg.dots('-8,-1 1,1 9,-2 -3,10 5,9', 1.4, color.CREAM),
    ),
    svg.at(
      { y: 14, turn: -8 },
      svg.shape('M-28 0a28 25 0 0 0 56 0Z', color.ORANGE),
      svg.flat(svg.shape('M-21 2a21 17 0 0 0 42 0Z', color.LAMP)),
      svg.line('M0 2V19M0 2-14 14M0 2 14 14', color.ORANGE, 2.4),
    ),
  ],
  rock: [
    svg.solid('M-38 12-30-16-8-31 20-26 37-4 35 20 12 31-22 29Z', color.GREY),
    svg.flat(svg.shape('M-27-15-7-28 18-23 2-13Z', '#bcb9d4')),
    svg.line('M22-24 17-13 24-7M-18-3l11 3M15-3 4 0M-7 17q6-4 12 0', color.INK, 2.6),
    svg.dots('-11,6 9,6', 3.2, color.INK),
    svg.dots('-26,16 24,14 20,21', 2, color.SOOT),
  ],
  'now-and-later': [
    taffy(17, 13, 12, color.NAVY, svg.thin(svg.shape('M3-10a10 10 0 1 0 7 14 9 9 0 0 1-7-14Z', color.LILAC))),
    taffy(-17, -12, -12, color.PINK, svg.line('M0-9V0l7 4')),
  ],
  'swedish-fish': [
    svg.at(
      { turn: -14 },
      svg.solid('M-18 0-42-18q6 18 0 36ZM-6-16q8-16 22-4Z', '#d92f4b'),
      svg.solid('M-26 0C-8-26 28-26 42 0 28 26-8 26-26 0Z', color.RED),
      svg.line('M-8-7q-5 7 0 14M2-11q-5 5 0 11-5 6 0 11M14-13q-7 13 0 26', color.WINE, 2.4),
      svg.dots('27,-4', 3.4, color.INK),
      svg.gleam('M4-15q10-2 18 2', 3),
    ),
  ],
  'gummy-bears': [
    svg.merged(
      svg.pair(
        svg.disc(15, -32, 8, color.GREEN),
        svg.oval(22, 3, 9, 7, color.GREEN),
        svg.oval(15, 31, 10, 9, color.GREEN),
      ),
      svg.oval(0, 13, 20, 22, color.GREEN),
      svg.oval(0, -18, 21, 18, color.GREEN),
    ),
    svg.flat(
      svg.oval(0, 16, 12, 13, color.LIME),
      svg.oval(0, -11, 9, 7, color.LIME),
      svg.pair(svg.disc(15, -32, 4, color.LIME)),
    ),
    svg.dots('-9,-21 9,-21 0,-14', 2.7, color.INK),
    svg.line('M-4-9q4 3 8 0', color.INK, 1.8),
    svg.gleam('M-15-24q3-7 10-8', 3),
  ],
  'nerds-rope': [
    svg.tube('M-36 30C-10 34 30 16 28-12 26-36-14-36-18-12-20 10 10 30 36 28', color.WINE, 11),
    svg.dots(
      '-35,29 -27,32 -20,27 -11,28 -3,23 14,16 20,8 26,2 26,-8 29,-16 22,-23 15,-29 6,-28 -3,-30 -10,-24 -17,-18 -16,-8 -16,1 -8,7 -3,15 6,19 14,25 23,25 30,29 37,27',
      4,
      color.PINK,
      color.LAMP,
      color.SKY,
      color.LIME,
      color.ORANGE,
      color.LILAC,
    ),
  ],
};

export const CROWN: Art =
  svg.shape('M-17 9-21-12-9-3 0-17 9-3 21-12 17 9Z', color.GOLD) +
  svg.dots('-10,4 0,2 10,4', 2.4, color.RED, color.BLUE);

const PARTY_HAT: Art =
  svg.shape('M-14 12 0-20 14 12q-14 6-28 0Z', color.PINK) +
  svg.line('M-8 2 5-5M-6 11 9 3', color.WHITE) +
  svg.thin(svg.disc(0, -21, 4.5, color.LAMP));

/** Size shows in the picture itself: a morsel, a whole piece, a crowned pair, and three at a party. */
const SERVINGS: Record<CandyFace['size'], (piece: Art) => Art[]> = {
  fun: (piece) => [svg.at({ y: 4, scale: 0.72 }, piece)],
  regular: (piece) => [svg.at({ y: 2, scale: 1.02 }, piece), svg.sparkle(-44, -32, 7), svg.sparkle(46, 34, 5)],
  king: (piece) => [
    svg.at({ x: -24, y: 2, scale: 0.78, turn: -14 }, piece),
    svg.at({ x: 11, y: 11, scale: 0.98 }, piece),
    svg.at({ x: 14, y: -27, turn: 10 }, CROWN),
  ],
  party: (piece) => [
    svg.dots('-52,-36 -30,-46 34,-45 54,-32 -54,34 55,38 -38,46 40,47', 3, ...color.RAINBOW),
    svg.line('M-44-44q8 0 6 8M46-42q-8 2-4 9', color.SKY, 2.6),
    svg.at({ x: -30, y: -3, scale: 0.68, turn: -20 }, piece),
    svg.at({ x: 30, y: -3, scale: 0.68, turn: 20 }, piece),
    svg.at({ y: 15, scale: 0.88 }, piece),
    svg.at({ y: -28, turn: -6 }, PARTY_HAT),
  ],
};

export const candyPiece = (candy: CandyId): Art => CANDY_PIECES[candy].join('');

export const candyPicture = (candy: CandyId, size: CandyFace['size']): Art =>
  svg.picture('-62 -54 124 108', SERVINGS[size](candyPiece(candy)));
