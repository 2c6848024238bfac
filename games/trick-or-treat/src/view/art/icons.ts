import type { CurseId, RelicId } from '../../index.ts';
import { candyPiece } from './candy.ts';
import { tooth } from './characters/adults.ts';
import * as color from './palette.ts';
import { pail } from './scenery/props.ts';
import type { Art } from './svg.ts';
import * as svg from './svg.ts';

const sack = (colour: string): Art =>
  svg.solid('M-8-20Q-34 4-26 28 0 36 26 28 34 4 8-20L16-32H-16Z', colour) + svg.tube('M-9-19H9', color.RED, 3);

const lips = (): Art =>
  svg.solid('M-34 0Q-14-26 0-13 14-26 34 0 18 22 0 22T-34 0Z', color.RED) +
  svg.line('M-30 0Q0 8 30 0') +
  svg.gleam('M-8 14h14');

/** Relics and curses, each about 70 units across. */
export const ITEM_ICONS: Record<RelicId | CurseId, Art[]> = {
  pillowcase: [sack(color.WHITE), svg.line('M-22 6H22M-23 18H23', color.SKY, 5)],
  'glow-stick': [
    svg.glow(0, 0, 42),
    svg.tube('M-20 22 18-18', color.LIME, 13),
    svg.gleam('M-18 16 10-13'),
    svg.tube('M18-18 23-23', color.SOOT, 11),
  ],
  slingshot: [
    svg.tube('M0 30V6Q-20 0-20-26M0 6Q20 0 20-26', color.TAN, 7),
    svg.line('M-20-22Q0-2 20-22', color.RED, 4),
    svg.thin(svg.disc(0, -13, 6, color.SKY)),
  ],
  'vampire-fangs': [
    svg.thin(svg.box(-14, -10, 14, 17, color.WHITE), svg.box(0, -10, 14, 17, color.WHITE)),
    svg.pair(svg.shape('M13-10 21 26 29-10Z', color.WHITE)),
    svg.tube('M-28-12Q0-22 28-12', color.PINK, 10),
  ],
  'wax-lips': [lips()],
  'toilet-paper': [
    svg.shape('M10-8H32V30l-7-4-7 4-8-4Z', color.WHITE),
    svg.solid('M-26-18V18a21 9 0 0 0 42 0V-18Z', color.WHITE),
    svg.oval(-5, -18, 21, 9, color.WHITE),
    svg.thin(svg.oval(-5, -18, 8, 3.4, color.BROWN)),
  ],
  'rubber-spider': [
    svg.pair(svg.tube('M8-4Q24-26 32-10M10 2Q28-8 34 8M10 8Q26 6 28 26', color.PURPLE, 2)),
    svg.line('M0-34v20', color.WHITE, 2),
    svg.ball(0, 2, 17, color.PURPLE),
    svg.thin(svg.pair(svg.disc(6, 0, 5.5, color.WHITE))),
    svg.dots('-5,1 5,1', 2.4, color.INK),
  ],
  lunchbox: [
    svg.tube('M-11-16v-10h22v10', color.SOOT, 3),
    svg.shaded(svg.box(-30, -16, 60, 44, color.RED, 7)),
    svg.line('M-30-2H30'),
    svg.thin(svg.star(0, 13, 10, color.LAMP), svg.pair(svg.box(15, -7, 8, 10, color.SILVER, 1))),
  ],
  'sorting-tray': [
    svg.box(-32, -24, 64, 48, color.TAN, 6),
    svg.thin(svg.times(6, (i) => svg.box(-27 + (i % 3) * 19, -19 + Math.floor(i / 3) * 20, 16, 18, color.BROWN))),
    svg.dots('-19,-10 0,-10 19,-10 -19,10 0,10 19,10', 5.5, ...color.RAINBOW),
  ],
  'magnifying-glass': [
    svg.tube('M8 8 26 26', color.BROWN, 8),
    svg.disc(-8, -8, 23, color.GOLD),
    svg.disc(-8, -8, 16, color.SKY),
    svg.gleam('M-18-9q1-8 9-9'),
  ],
  'candy-corn': [
    svg.shape('M-8-26Q0-38 8-26L26 20Q26 30 0 30T-26 20Z', color.ORANGE),
    svg.thin(
      svg.shape('M-8-26Q0-38 8-26L14-11H-14Z', color.WHITE),
      svg.shape('M-22 10H22L26 20Q26 30 0 30T-26 20Z', color.LAMP),
    ),
  ],
  'pet-rock': [
    svg.solid('M-30 20Q-34-16-4-20 30-22 31 18 0 30-30 20Z', color.GREY),
    svg.thin(svg.pair(svg.disc(10, -2, 8, color.WHITE))),
    svg.dots('-8,0 12,-4', 3.6, color.INK),
    svg.line('M-6 12q6 5 12 0'),
    svg.at({ x: 14, y: -22, turn: 20 }, svg.thin(svg.pair(svg.shape('M0 0 13-8V8Z', color.PINK)))),
  ],
  thermos: [
    svg.shaded(svg.box(-16, -16, 32, 48, color.TEAL, 6)),
    svg.line('M-15 0H15M-15 14H15', color.CREAM, 4),
    svg.tube('M14-28q14 2 0 10', color.RED, 2),
    svg.shape('M-16-15-12-32H12L16-15Z', color.RED),
  ],
  'whoopee-cushion': [
    svg.shape('M12 4 32 10 28 24 8 16Z', color.PINK),
    svg.shaded(svg.oval(-7, 4, 25, 21, color.PINK)),
    svg.line('M-17 0q3-4 6 0M-3 0q3-4 6 0M-12 10q5 5 10 0', color.INK, 2.4),
    svg.line('M22-6q8-4 4-10t4-12', color.LIME),
  ],
  'walkie-talkie': [
    svg.tube('M-9-14V-33', color.SOOT, 3),
    svg.shaded(svg.box(-17, -16, 34, 48, color.GOLD, 7)),
    svg.thin(svg.box(-10, -9, 20, 12, color.SKY)),
    svg.line('M-9 12H9M-9 18H9M-9 24H9', color.INK, 2),
    svg.line('M4-30q5 3 4 8M12-35q8 6 6 15', color.WHITE, 2.4),
  ],
  raisins: [
    svg.thin(svg.oval(-8, -24, 7, 5, color.PLUM), svg.oval(7, -26, 6, 6, color.PLUM)),
    svg.shaded(svg.box(-20, -20, 40, 52, color.LILAC)),
    svg.thin(svg.disc(0, 6, 14, color.CREAM)),
    svg.dots('-6,1 0,0 6,1 -3,7 3,7 0,13', 3.6, color.PLUM),
  ],
  'jump-rope': [
    svg.tube('M-22 8C-36-44 22-36 8-8-2 6-16-12 4-22 30-32 30-6 22 8', color.PINK, 2),
    svg.pair(svg.tube('M22 10 18 28', color.LAMP, 8)),
  ],
  'teddy-bear': [
    svg.merged(
      svg.pair(
        svg.disc(17, -24, 9, color.CARAMEL),
        svg.disc(17, 25, 9, color.CARAMEL),
        svg.disc(21, 8, 7, color.CARAMEL),
      ),
      svg.disc(0, 15, 16, color.CARAMEL),
      svg.oval(0, -11, 21, 18, color.CARAMEL),
    ),
    svg.flat(svg.oval(0, -4, 9, 7, color.CREAM)),
    svg.dots('-9,-14 9,-14 0,-6', 2.6, color.INK),
    svg.thin(svg.pair(svg.shape('M0 9 10 4V14Z', color.BLUE))),
  ],
  'garden-gnome': [
    svg.box(-18, 10, 36, 23, color.BLUE, 8),
    svg.disc(0, 0, 15, color.SKIN.peach),
    svg.shape('M-16 2Q0 10 16 2 14 22 0 28-14 22-16 2Z', color.WHITE),
    svg.solid('M-18-5 4-36 18-5Z', color.RED),
    svg.thin(svg.disc(0, 3, 4.5, color.PINK)),
  ],
  'tiny-gavel': [
    svg.box(-30, 24, 36, 8, color.BROWN),
    svg.at(
      { turn: -40 },
      svg.tube('M0-8V32', color.TAN, 5),
      svg.shaded(svg.box(-22, -26, 44, 22, color.BROWN, 5)),
      svg.line('M-13-25v20M13-25v20', color.GOLD, 4),
    ),
  ],
  'crash-helmet': [
    svg.solid('M-30 16Q-34-28 2-28 32-26 31 6H6L0 24Z', color.RED),
    svg.thin(svg.shape('M6-8H31L34 8H6Z', color.SKY), svg.star(-13, -4, 10, color.LAMP)),
    svg.line('M-2 22q8 14 20 4', color.SOOT, 4),
    svg.gleam('M-14-20q10-4 20-2'),
  ],
  'friendship-bracelet': [
    svg.line('M-25 0a25 21 0 1 0 50 0 25 21 0 1 0-50 0', color.WHITE, 4),
    svg.thin(svg.times(10, (i) => svg.at({ y: -3, turn: i * 36 }, svg.disc(0, 24, 7, color.RAINBOW[i % 6]!)))),
    svg.heart(0, 22, 13, color.PINK),
  ],
  'chemistry-set': [
    svg.shape('M-8-24H8V-6L28 24q2 8-6 8H-22q-8 0-6-8L-8-6Z', color.SKY),
    svg.thin(svg.shape('M-17 8H17L28 24q2 8-6 8H-22q-8 0-6-8Z', color.LIME)),
    svg.box(-12, -29, 24, 7, color.WHITE),
    svg.dots('-8,20 6,16 12,25 1,-2 20,-22 26,-32', 3.4, color.WHITE, color.LIME),
  ],
  'pogo-stick': [
    svg.at(
      { turn: 16 },
      svg.tube('M0-28V34', color.SILVER, 3),
      svg.tube('M0-26V6M-16-28H16', color.RED, 6),
      svg.tube('M-13 8H13', color.BLUE, 4),
      svg.line('M-7 15l14 4-14 4 14 4', color.LAMP),
    ),
    svg.line('M-28 24l8-4M-24 34l8-6M14 30l10 3', color.WHITE),
  ],
  hubcap: [
    svg.ball(0, 0, 31, color.SILVER),
    svg.disc(0, 0, 22, color.GREY),
    svg.thin(svg.star(0, 0, 21, color.SILVER), svg.disc(0, 0, 6, color.GOLD)),
    svg.sparkle(22, -22, 11),
  ],
  shaker: [
    svg.at(
      { x: 6, y: -6, turn: -130 },
      svg.shaded(svg.box(-15, -14, 30, 40, color.SKY, 8)),
      svg.solid('M-15-12q0-14 15-14t15 14Z', color.SILVER),
      svg.dots('-6,2 6,8 -4,16 7,-3', 3.4, ...color.RAINBOW),
    ),
    svg.dots('-26,18 -18,28 -32,30 -8,33', 3.6, ...color.RAINBOW),
  ],
  'piggy-bank': [
    svg.thin(svg.disc(-2, -27, 9, color.GOLD)),
    svg.merged(
      svg.oval(-2, 6, 28, 22, color.PINK),
      svg.box(-20, 18, 10, 14, color.PINK),
      svg.box(6, 18, 10, 14, color.PINK),
      svg.shape('M8-12 20-24 22-6Z', color.PINK),
    ),
    svg.oval(27, 8, 7, 9, color.PINK),
    svg.line('M-10-9H4'),
    svg.dots('15,0', 3, color.INK),
  ],
  whistle: [
    svg.line('M-22-6Q-38-34-6-30T26-32', color.RED, 4),
    svg.solid('M-10-12H33V2H12A21 21 0 1 1-10-12Z', color.SILVER),
    svg.thin(svg.box(4, -12, 10, 7, color.SOOT, 1), svg.disc(-9, 9, 7, color.GREY)),
  ],
  'library-card': [
    svg.at(
      { turn: -10 },
      svg.box(-32, -22, 64, 44, color.CREAM, 5),
      svg.thin(
        svg.box(-32, -22, 64, 11, color.WINE, 4),
        svg.pair(svg.shape('M0 0Q8-5 16-2V14Q8 11 0 16Z', color.WHITE)),
      ),
      svg.line('M22 0v14M26 0v14', color.INK, 2),
    ),
  ],
  juicer: [
    svg.tube('M16-20q16 4 0 22', color.SILVER, 2),
    svg.solid('M-18-26H18L12 12H-12Z', color.LIME),
    svg.box(-21, -33, 42, 8, color.SOOT),
    svg.shaded(svg.box(-19, 12, 38, 20, color.SILVER, 5)),
    svg.dots('0,22 -5,-12 5,-3', 3.6, color.RED, color.GREEN, color.GREEN),
  ],
  'golden-tooth': [tooth(color.GOLD), svg.sparkle(24, -22, 11)],
  cavity: [
    tooth(color.CREAM),
    svg.flat(svg.shape('M8-18 20-16 22-4 12 0 5-7Z', color.INK)),
    svg.line('M6-6-2 0', color.INK, 2),
    svg.dots('-8,-4', 3, color.BROWN),
  ],
  'holey-bag': [
    sack(color.TAN),
    svg.flat(svg.star(6, 16, 13, color.INK, 6, 0.65)),
    svg.thin(svg.disc(20, 31, 5, color.RED)),
  ],
  'itchy-costume': [
    svg.solid('M-10-24Q0-16 10-24L32-10 24 6 18 2V28H-18V2L-24 6-32-10Z', color.GREEN),
    svg.line('M-14 6l7-7 7 7 7-7 7 7M-14 19l7-7 7 7 7-7 7 7', color.RED),
    svg.line('M-28-24l4 5M28-24l-4 5M28 16l6 2M-28 16l-6 2', color.WHITE),
  ],
  'tummy-ache': [
    svg.ball(0, 0, 28, color.LIME),
    svg.pair(svg.line('M17-11 7-6 17-1')),
    svg.line('M-13 13q4-6 9 0t9 0 9 0'),
    svg.thin(svg.shape('M26-28q10 14 0 15-10-1 0-15Z', color.SKY)),
  ],
  butterfingers: [
    svg.merged(
      svg.oval(0, 12, 18, 17, color.LAMP),
      svg.times(4, (i) => svg.box(i * 10 - 18, i % 3 ? -28 : -20, 7, 40, color.LAMP, 4)),
      svg.at({ turn: -50 }, svg.box(-20, -22, 8, 30, color.LAMP, 4)),
    ),
    svg.line('M-9-16V0M1-20V0M10-14V0', color.CARAMEL, 2),
    svg.thin(svg.shape('M27 12q10 16 0 17-10-1 0-17Z', color.LAMP)),
  ],
  'bad-reputation': [
    svg.at(
      { turn: -6 },
      svg.box(-24, -30, 48, 60, color.CREAM, 1),
      svg.words(0, -16, 11, color.WINE, 'BEWARE'),
      svg.disc(0, 6, 15, color.SKIN.peach),
      svg.pair(svg.line('M3 3 10 0')),
      svg.line('M-5 14q5-4 10 0', color.INK, 2.4),
    ),
  ],
};

const shield = (colour: string): Art => svg.solid('M0-30Q14-20 27-22 30 18 0 32-30 18-27-22-14-20 0-30Z', colour);

const dizzy = [
  svg.line('M-30 4a30 13 0 1 0 60 0 30 13 0 1 0-60 0', color.WHITE, 4),
  svg.star(-20, 10, 14, color.LAMP),
  svg.star(20, -10, 17, color.LAMP),
];

/** Intents, statuses and the pieces of the interface, at the same size. */
export const SYMBOLS: Record<string, Art[]> = {
  attack: [svg.star(0, 0, 34, color.RED, 9, 0.62), svg.flat(svg.star(0, 0, 18, color.LAMP, 9, 0.6))],
  heal: [svg.heart(0, 2, 28, color.GREEN), svg.line('M0-8V12M-10 2H10', color.WHITE, 6)],
  defend: [shield(color.BLUE), svg.gleam('M-16-10q0 14 8 22')],
  buff: [svg.solid('M0-32 28 0H13V28H-13V0H-28Z', color.ORANGE)],
  hinder: [svg.ball(0, 0, 29, color.PURPLE), svg.line('M0 0q7 0 6-7-8-9-16 2-4 16 12 17 16-2 16-18', color.WHITE, 4.5)],
  wait: [
    svg.solid('M-32-6q0-20 32-20T32-6Q32 14 2 14L-16 28-14 12Q-32 8-32-6Z', color.WHITE),
    svg.dots('-14,-6 0,-6 14,-6', 4.2, color.INK),
  ],
  dazed: dizzy,
  tied: [svg.at({ scale: 0.8 }, candyPiece('nerds-rope'))],
  immune: [shield(color.WHITE), svg.thin(svg.star(0, 0, 16, color.LAMP))],
  bears: [svg.at({ scale: 0.82 }, candyPiece('gummy-bears'))],
  later: [
    svg.pair(svg.disc(19, -22, 10, color.LAMP)),
    svg.ball(0, 3, 27, color.PINK),
    svg.disc(0, 3, 18, color.WHITE),
    svg.line('M0-8V3l9 5'),
  ],
  shell: [shield(color.TEAL), svg.line('M-9-9H9L15 3 8 14H-8L-15 3ZM-9-9l-6-10M9-9l6-10M0 14v14', color.PINE)],
  strength: [
    svg.solid('M0-34Q4-16 16-10L20-20Q42 26 0 32-36 28-22-8L-14 0Q-16-22 0-34Z', color.ORANGE),
    svg.flat(svg.shape('M0-2Q22 24 0 27-20 24 0-2Z', color.LAMP)),
  ],
  prickly: [svg.star(0, 0, 34, color.LIME, 12, 0.6), svg.ball(0, 0, 17, color.GREEN)],
  puckered: [
    svg.ball(0, 0, 29, color.LAMP),
    svg.pair(svg.line('M20-13 7-7 20-1', color.INK, 3.6)),
    svg.line('M-6 8 6 20M6 8-6 20M-9 14H9', color.INK, 3),
  ],
  queasy: ITEM_ICONS['tummy-ache'],
  drowsy: [
    svg.ball(-3, 5, 27, color.LILAC),
    svg.at({ x: -3 }, svg.pair(svg.line('M6 2q6 7 13 0'))),
    svg.thin(svg.oval(-3, 18, 4, 5, color.WINE)),
    svg.line('M14-32h16L14-16h16', color.WHITE, 5),
  ],
  wrappers: [
    svg.at(
      { turn: -24 },
      svg.pair(svg.shape('M14 0 34-16 30 0 34 16Z', color.GOLD)),
      svg.shaded(svg.oval(0, 0, 20, 16, color.GOLD)),
      svg.line('M-8-13-2 14M4-14 9 12', color.ORANGE, 4),
    ),
  ],
  fumble: ITEM_ICONS.butterfingers,
  'spare-life': [
    svg.pair(svg.shape('M12 0Q26-24 36-16 36 6 14 12Z', color.WHITE)),
    svg.heart(0, 6, 20, color.PINK),
    svg.line('M-12-24a12 4 0 1 0 24 0 12 4 0 1 0-24 0', color.LAMP),
  ],
  health: [svg.shaded(svg.heart(0, 3, 29, color.RED)), svg.gleam('M-19-6q1-8 8-8')],
  energy: [svg.solid('M8-34-22 6H-3L-9 34 22-8H3Z', color.LAMP)],
  score: [svg.shaded(svg.star(0, 2, 33, color.GOLD))],
  basket: [svg.at({ y: -34, scale: 1.7 }, svg.thin(pail()))],
  discard: [
    svg.at(
      { x: -8, y: 12, turn: -14 },
      svg.pair(svg.shape('M10 0 26-12V12Z', color.SILVER)),
      svg.star(0, 0, 17, color.SILVER, 7, 0.75),
    ),
    svg.at(
      { x: 10, y: -12, turn: 24 },
      svg.pair(svg.shape('M10 0 24-11V11Z', color.PINK)),
      svg.star(0, 0, 15, color.PINK, 7, 0.75),
    ),
  ],
  map: [
    svg.shape('M-30-20-10-27 10-20 30-27V20L10 27-10 20-30 27Z', color.CREAM),
    svg.line('M-10-26V20M10-20V26', color.TAN, 2),
    svg.line('M-22 14Q-10-14 2 4T16-8', color.PURPLE),
    svg.line('M15-18l9 9m0-9-9 9', color.RED, 4),
  ],
};

export const iconPicture = (art: Art[]): Art => svg.picture('-38 -38 76 76', art);
