import type { FriendId } from '../../../index.ts';
import * as color from '../palette.ts';
import { pail } from '../scenery/props.ts';
import type { Art } from '../svg.ts';
import * as svg from '../svg.ts';
import { figure, fringe, hood } from './figure.ts';

const BONE = '#d6ffb8';

export const FRIENDS: Record<FriendId, () => Art> = {
  mummy: () =>
    figure({
      build: 'child',
      skin: color.SKIN.olive,
      top: color.WHITE,
      trousers: color.WHITE,
      shoes: color.BLUE,
      face: { mouth: 'grin' },
      back: [svg.part('wag', [-30, -30], svg.tube('M-36-40Q-70-40-66-10T-80 20', color.WHITE, 8))],
      front: [svg.line('M-28 14 28 24M-30 34 28 24M-30 34 30 46M-28 52 10 42', color.GREY, 2)],
      head: hood(color.WHITE, color.SKIN.olive),
      hat: [
        svg.shape('M-8-44-2-60 4-50 14-58 14-44Z', color.COCOA),
        svg.shape('M-48-4-42-24 36-34 45-20Z', color.WHITE),
        svg.shape('M-34-36-22-44 48-16 49-4Z', color.WHITE),
        svg.line('M-48 12-36 22M38 28l9-12', color.GREY, 2),
      ],
      held: [
        svg.box(-4, -28, 28, 28, color.WHITE, 5),
        svg.thin(svg.oval(10, -28, 14, 6, color.WHITE), svg.oval(10, -28, 5, 2, color.BROWN)),
      ],
      carried: [pail()],
    }),
  robot: () =>
    figure({
      build: 'child',
      skin: color.SKIN.brown,
      top: color.SILVER,
      trousers: color.GREY,
      shoes: color.RED,
      face: { mouth: 'smile', brows: 'raised' },
      front: [
        svg.shaded(svg.box(-35, 4, 70, 54, color.TAN)),
        svg.box(-22, 15, 46, 30, color.SILVER),
        svg.dots('-12,24 0,24 12,24', 4, color.RED, color.LAMP, color.TEAL),
        svg.line('M-15 37h8l4-5 5 9 4-4h11', color.INK, 2),
      ],
      hair: [svg.tube('M-42 20Q-58 36-50 56', color.SOOT, 10)],
      head: [
        svg.part(
          'wag',
          [0, -46],
          svg.line('M0-46l-6-6 12-5-12-5 6-6', color.SILVER),
          svg.glow(0, -74, 22),
          svg.disc(0, -74, 7, color.RED),
        ),
        svg.pair(svg.box(46, -14, 12, 26, color.RED)),
        svg.shaded(svg.box(-49, -46, 98, 84, color.SILVER, 7)),
        svg.box(-36, -24, 78, 58, color.SKIN.brown, 18),
        svg.shape('M-36-4Q-36-26-16-24H22Q42-26 42-4 18-8 3-21-12-8-36-4Z', color.SOOT),
        svg.dots('-40,-37 40,-37 -14,-36 0,-36 14,-36', 3, color.GREY, color.GREY, color.TEAL, color.LAMP, color.PINK),
      ],
      carried: [pail(color.TEAL)],
    }),
  bee: () =>
    figure({
      build: 'child',
      skin: color.SKIN.deep,
      top: color.GOLD,
      sleeves: color.SOOT,
      trousers: color.SOOT,
      shoes: color.LAMP,
      face: { eyes: 'happy', mouth: 'grin' },
      back: [
        svg.part(
          'twinkle',
          [0, 20],
          svg.pair(
            svg.at({ x: 48, y: 2, turn: -30 }, svg.oval(0, 0, 32, 17, color.SKY), svg.gleam('M0-8h16')),
            svg.at({ x: 44, y: 32, turn: 16 }, svg.oval(0, 0, 24, 12, color.SKY)),
          ),
        ),
      ],
      front: [
        svg.shaded(svg.oval(0, 32, 36, 31, color.GOLD)),
        svg.line('M-30 20Q0 28 30 20M-31 40Q0 50 31 40', color.INK, 9),
      ],
      hair: [svg.pair(svg.fluff('42,-28 52,-18 50,-36', 13, color.SOOT))],
      hat: [
        svg.shape('M-43-4Q-44-42 0-42T43-4Q28-26 0-24T-43-4Z', color.SOOT),
        svg.line('M-32-28Q0-46 32-28', color.GOLD, 5),
        svg.part(
          'wag',
          [0, -38],
          svg.pair(svg.line('M14-38q0-18 12-26', color.SILVER), svg.disc(28, -68, 8, color.GOLD)),
        ),
      ],
      held: [
        svg.line('M0 6 8-28', color.GREEN, 4),
        svg.at(
          { x: 9, y: -36 },
          svg.fluff('0,-9 9,-3 6,8 -6,8 -9,-3', 6, color.PINK),
          svg.thin(svg.disc(0, 0, 5, color.LAMP)),
        ),
      ],
    }),
  dinosaur: () =>
    figure({
      build: 'child',
      skin: color.SKIN.peach,
      top: color.ORANGE,
      trousers: color.ORANGE,
      shoes: color.CARAMEL,
      gloves: color.ORANGE,
      face: { mouth: 'grin', brows: 'raised' },
      back: [
        svg.part(
          'wag',
          [-20, 50],
          svg.shape('M-44 28-52 14-60 30-72 18-76 32Z', color.TEAL),
          svg.solid('M-20 22Q-56 40-92 20-74 70-20 62Z', color.ORANGE),
        ),
      ],
      front: [
        svg.shaded(svg.oval(0, 34, 38, 34, color.ORANGE)),
        svg.oval(4, 38, 22, 24, color.CREAM),
        svg.line('M-14 30H22M-15 44H23', color.TAN, 2),
      ],
      hair: [svg.shape('M-48-4-66-16-50-28-62-48-40-50-42-72-20-64Z', color.TEAL)],
      head: hood(color.ORANGE, color.SKIN.peach),
      hat: [
        svg.thin(svg.times(6, (i) => svg.shape(`M${i * 14 - 26} -24l7 12 7-12Z`, color.WHITE))),
        svg.solid('M-46-20Q-52-74-4-76 20-78 28-60 70-64 68-36 68-22 52-22Z', color.ORANGE),
        svg.disc(2, -56, 11, color.WHITE),
        svg.dots('5,-55', 5, color.INK),
        svg.dots('48,-48 58,-46', 2.4, color.INK),
      ],
      carried: [pail(color.PURPLE)],
    }),
  pirate: () =>
    figure({
      build: 'child',
      skin: color.SKIN.pale,
      top: color.WHITE,
      sleeves: color.RED,
      trousers: color.NAVY,
      shoes: color.COCOA,
      face: { mouth: 'grin', brows: 'keen' },
      front: [
        svg.line('M-14 18H16M-14 28H16M-14 38H16', color.BLUE, 4),
        svg.pair(svg.solid('M14 0Q32 0 33 30L37 64H16Z', color.RED)),
        svg.box(-18, 44, 36, 9, color.COCOA),
        svg.thin(svg.box(-5, 42, 12, 12, color.GOLD)),
      ],
      hair: [svg.pair(svg.tube('M40 0Q56 18 48 42', color.CARAMEL, 12))],
      hat: [
        fringe(color.CARAMEL),
        svg.line('M-42 14 36-24'),
        svg.oval(-12, 5, 11, 10, color.INK),
        svg.solid('M-64-24Q-46-34-38-56 0-84 38-56 46-34 64-24 0-34-64-24Z', color.SOOT),
        svg.line('M-54-29Q0-38 54-29', color.GOLD),
        svg.line('M-13-58 13-42M13-58-13-42', color.WHITE),
        svg.thin(svg.disc(0, -53, 8, color.WHITE)),
        svg.dots('-3,-54 3,-54', 1.8, color.INK),
      ],
      gloves: color.GREEN,
      held: [
        svg.tube('M0 0Q4-20 8-26', color.GREEN, 16),
        svg.shape('M16-34q18 0 14 18l-14-6Z', color.GOLD),
        svg.thin(svg.shape('M2-36-4-50 6-44 10-54 14-36Z', color.RED), svg.disc(9, -29, 5, color.WHITE)),
        svg.dots('10,-29', 2, color.INK),
      ],
      carried: [pail()],
    }),
  skeleton: () =>
    figure({
      build: 'child',
      skin: color.WHITE,
      top: color.SOOT,
      trousers: color.SOOT,
      shoes: BONE,
      gloves: BONE,
      face: { eyes: 'wide', mouth: 'none' },
      back: [svg.glow(0, 0, 110, 'cold')],
      front: [
        svg.line('M1 10V46M-17 17q18 8 36 0M-18 26q19 8 38 0M-14 35q15 7 30 0M-13 58v8M12 58v8', BONE, 4),
        svg.flat(svg.pair(svg.oval(9, 48, 9, 4.5, BONE))),
      ],
      head: [
        ...hood(color.SOOT, color.WHITE),
        svg.at(
          { x: 4, y: 4 },
          svg.flat(svg.pair(svg.disc(16, 0, 14, color.PLUM)), svg.shape('M-4 17 0 10 4 17Z', color.INK)),
          svg.line('M-15 21q15 10 30 0M-9 21v7M0 23v7M9 21v7', color.INK, 2),
        ),
      ],
      hat: [svg.shape('M-16-23-10-36-2-28 6-38 12-27 22-32 22-21Q2-28-16-23Z', color.LAMP)],
      held: [svg.glow(6, -20, 36), svg.tube('M-1 6 10-32', color.LIME, 6)],
      carried: [pail()],
    }),
};
