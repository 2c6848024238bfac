import { CROWN } from '../candy.ts';
import * as color from '../palette.ts';
import { pail } from '../scenery/props.ts';
import type { Art } from '../svg.ts';
import * as svg from '../svg.ts';
import { cape, figure, hood } from './figure.ts';

const daisy = (x: number, y: number, colour: string): Art =>
  svg.at({ x, y }, svg.dots('0,-5 5,-1 3,4 -3,4 -5,-1', 3.4, colour), svg.dots('0,0', 2.4, color.LAMP));

const lollipop = (colour: string): Art =>
  svg.tube('M-2 8 6-26', color.WHITE, 2) +
  svg.disc(9, -38, 15, colour) +
  svg.line('M9-38q5 0 4-5-6-6-11 2-3 11 9 12 8-1 9-10', color.WHITE);

export const toddler = (): Art =>
  figure({
    build: 'toddler',
    skin: color.SKIN.peach,
    top: color.ORANGE,
    sleeves: color.GREEN,
    trousers: color.GREEN,
    shoes: color.PINE,
    face: { mouth: 'none', brows: 'keen' },
    front: [
      svg.pair(svg.oval(20, 22, 24, 26, '#ee7420')),
      svg.shaded(svg.oval(0, 22, 24, 27, color.ORANGE)),
      svg.flat(svg.pair(svg.shape('M6 24 13 14 20 24Z', color.INK)), svg.shape('M-18 30H18Q0 50-18 30Z', color.INK)),
    ],
    hat: [
      svg.line('M0-20q10-2 8 5-4 4-7 0', color.BROWN),
      svg.tube('M0-48q-2-12 8-16', color.GREEN, 7),
      svg.solid('M-42-16Q-40-52 0-50 40-52 42-16 0-30-42-16Z', color.ORANGE),
      svg.line('M-12-48q-10 10-9 24M12-48q10 10 9 24', color.CARAMEL, 2.4),
      svg.shape('M4-50q14-14 28-2-14 8-28 2Z', color.LIME),
      svg.oval(4, 24, 12, 8, color.SKY),
      svg.thin(svg.disc(4, 25, 4.5, color.BLUE)),
    ],
    held: [lollipop(color.PINK)],
  });

export const child = (): Art =>
  figure({
    build: 'child',
    skin: color.SKIN.olive,
    top: color.WHITE,
    trousers: color.BLUE,
    shoes: color.RED,
    face: { eyes: 'wide', mouth: 'none' },
    head: [
      svg.solid(
        'M-44 0Q-46-46 0-46T44 0Q46 50 54 90l-16-7-12 11-14-10-13 11-13-11-14 10-11-11-15 7Q-46 50-44 0Z',
        color.WHITE,
      ),
      daisy(-26, -24, color.PINK),
      daisy(18, -32, color.SKY),
      daisy(-28, 42, color.SKY),
      daisy(26, 52, color.PINK),
      daisy(-4, 66, color.LILAC),
      daisy(-36, 72, color.PINK),
      svg.flat(svg.at({ x: 4, y: 4 }, svg.pair(svg.oval(16, 0, 13.5, 15, color.GREY)))),
      svg.line('M-3 28q7-8 14 0-7 12-14 0', color.INK, 2.6),
      svg.at({ x: -48, y: 52 }, pail(color.LIME), svg.disc(0, 0, 8, color.SKIN.olive)),
    ],
  });

export const teen = (): Art =>
  figure({
    build: 'teen',
    skin: color.SKIN.pale,
    top: '#6b6890',
    trousers: color.NAVY,
    shoes: color.WHITE,
    face: { eyes: 'bored', mouth: 'flat' },
    front: [svg.line('M-7 10v20M9 10v16', color.WHITE, 2.4), svg.shape('M-16 42H18l6 16H-22Z', '#57547a')],
    head: hood('#6b6890', color.SKIN.pale),
    hat: [
      svg.solid('M-36 8Q-42-32 4-29 36-30 40-6 22-8 14-18 0 0-36 8Z', color.SOOT),
      svg.line('M-22-6Q-4-12 4-24', color.TEAL, 4),
      svg.dots('30,26 24,30', 1.6, color.RED),
    ],
    held: [
      svg.at(
        { turn: 12 },
        svg.glow(0, -16, 34, 'cold'),
        svg.box(-10, -34, 21, 36, color.SOOT, 4),
        svg.flat(svg.box(-7, -30, 15, 26, color.SKY, 2)),
      ),
    ],
    carried: [
      svg.solid('M-6 0Q-30 30-24 58 0 66 22 58 24 28 6 0Z', color.WHITE),
      svg.line('M-18 44H18M-19 51H18', color.SKY),
    ],
  });

export const richToddler = (): Art =>
  figure({
    build: 'toddler',
    skin: color.SKIN.pale,
    top: color.PURPLE,
    trousers: color.WHITE,
    shoes: color.GOLD,
    face: { eyes: 'bored', mouth: 'frown', brows: 'raised' },
    back: [
      cape(54, 62, color.RED),
      svg.tube('M-60 53Q0 62 60 53', color.WHITE, 8),
      svg.dots('-52,54 -36,56 38,56 54,54', 2, color.INK),
    ],
    front: [
      svg.tube('M-20 8 22 38', color.GOLD, 5),
      svg.tube('M-28 6Q0 18 28 6', color.WHITE, 10),
      svg.dots('-20,10 -6,13 8,13 22,9', 2, color.INK),
    ],
    hat: [
      svg.fluff('-38,-14 -28,-26 -12,-31 6,-31 24,-28 38,-16', 9, color.LAMP),
      svg.at(
        { y: -52, turn: -8 },
        svg.oval(0, -6, 28, 22, color.RED),
        svg.at({ scale: 1.7 }, svg.thin(CROWN)),
        svg.tube('M-29 16H29', color.WHITE, 6),
      ),
    ],
    held: [
      svg.tube('M-2 12 6-30', color.GOLD, 4),
      svg.ball(8, -40, 12, color.GOLD),
      svg.thin(svg.star(8, -40, 7, color.RED, 4, 0.7)),
    ],
  });

export const richChild = (): Art =>
  figure({
    build: 'child',
    skin: color.SKIN.brown,
    top: color.WHITE,
    trousers: color.WHITE,
    shoes: color.GOLD,
    gloves: color.GOLD,
    face: { mouth: 'smirk', brows: 'keen' },
    back: [
      svg.part('twinkle', [-42, 50], svg.thin(svg.shape('M-52 50Q-54 68-42 80-30 68-32 50Z', color.ORANGE))),
      svg.shaded(svg.box(-56, -4, 30, 56, color.SILVER, 12)),
    ],
    front: [
      svg.box(-15, 18, 34, 21, color.NAVY),
      svg.dots('-7,28 2,28 11,28', 3, color.RED, color.LIME, color.LAMP),
      svg.box(-31, 44, 62, 7, color.GOLD),
    ],
    head: [
      svg.line('M-30-44l-10-22'),
      svg.disc(-41, -68, 5, color.RED),
      svg.ball(0, -4, 53, color.WHITE),
      svg.oval(3, 0, 43, 39, color.NAVY),
      svg.oval(3, 5, 37, 32, color.SKIN.brown),
      svg.shape('M-33-4Q-30-32 4-30 36-30 39-4 20-22 4-18-16-22-33-4Z', color.SOOT),
      svg.box(-60, -14, 12, 28, color.GOLD, 5),
    ],
    hat: [
      svg.faint(0.18, svg.flat(svg.oval(3, 0, 43, 39, color.SKY))),
      svg.line('M-40 0a43 39 0 1 0 86 0 43 39 0 1 0-86 0', color.GOLD, 4),
      svg.gleam('M18-29q14 5 19 18', 5),
    ],
    held: [
      svg.box(-4, -8, 10, 20, color.SOOT),
      svg.solid('M-8-20H22l10 8-10 8H-8q-8-8 0-16Z', color.RED),
      svg.line('M14-23v22M22-20v16', color.GOLD, 4),
      svg.thin(svg.disc(35, -12, 4.5, color.LIME)),
    ],
  });

export const richTeen = (): Art =>
  figure({
    build: 'teen',
    skin: '#eadff5',
    top: color.SOOT,
    trousers: color.INK,
    shoes: color.RED,
    face: { eyes: 'shades', mouth: 'fangs' },
    back: [
      cape(108, 62, color.INK),
      svg.flat(svg.shape('M-18 6H18L52 105H-52Z', color.WINE)),
      svg.pair(svg.shape('M10 6 58-44Q56-6 26 12Z', color.RED)),
    ],
    front: [
      svg.shape('M-12 2H14L1 46Z', color.WHITE),
      svg.line('M-14 6Q1 40 16 6', color.GOLD, 4),
      svg.thin(svg.star(1, 28, 8, color.GOLD, 4, 0.7)),
    ],
    hat: [
      svg.solid('M-44 2Q-54-46-8-48 26-64 46-40 50-20 44 0 38-22 24-26L4-12-16-26Q-38-22-44 2Z', color.SOOT),
      svg.line('M-6-40q20-12 38-2', color.WHITE, 4),
    ],
    held: [
      svg.line('M-2 6 28-70', color.SILVER, 4),
      svg.at(
        { x: 30, y: -84 },
        svg.glow(0, 0, 44, 'cold'),
        svg.tube('M-16 0a16 16 0 1 0 32 0 16 16 0 1 0-32 0', color.WHITE, 3),
        svg.thin(svg.box(-6, -11, 12, 22, color.PINK)),
      ),
      svg.part('twinkle', [40, -116], svg.thin(svg.heart(40, -116, 7, color.RED))),
    ],
  });
