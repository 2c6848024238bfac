import type { HostId } from '../../../index.ts';
import * as color from '../palette.ts';
import { bat, pumpkin } from '../scenery/props.ts';
import type { Art } from '../svg.ts';
import * as svg from '../svg.ts';
import { candyBowl, figure, fringe, pointyHat, spectacles } from './figure.ts';

const skirt = (colour: string): Art => svg.solid('M-43 60-54 126Q0 136 54 126L43 60Z', colour);

export const HOSTS: Record<HostId, () => Art> = {
  granny: () =>
    figure({
      build: 'adult',
      skin: color.SKIN.brown,
      top: color.PINK,
      trousers: color.SILVER,
      shoes: color.PURPLE,
      face: { eyes: 'happy' },
      front: [
        skirt(color.PURPLE),
        svg.dots('-32,84 -10,100 14,82 34,104 -36,114 10,118', 4, color.LILAC),
        svg.solid('M-38 0H38L46 28 0 58-46 28Z', color.TEAL),
        svg.thin(svg.disc(1, 22, 7, color.GOLD)),
      ],
      hair: [svg.line('M-26-66 28-44', color.GOLD, 4), svg.ball(0, -50, 19, color.SILVER)],
      hat: [svg.fluff('-38,-14 -28,-27 -12,-33 6,-34 24,-29 38,-16', 11, color.SILVER), spectacles(color.GOLD)],
      held: [candyBowl(color.SKY)],
    }),
  dad: () =>
    figure({
      build: 'adult',
      skin: color.SKIN.peach,
      top: color.BLUE,
      trousers: color.TAN,
      shoes: color.WHITE,
      face: { mouth: 'grin', brows: 'raised' },
      front: [svg.solid('M-22 14H22V44L38 54V104H-38V54L-22 44Z', color.ORANGE), bat(0, 70, 0.9)],
      hat: [
        fringe(color.BROWN),
        svg.at({ x: 4 }, svg.pair(svg.shape('M0 11q16-3 21 9Q8 21 0 16Z', color.BROWN))),
        svg.part('wag', [0, -40], svg.pair(svg.line('M16-40l8-18', color.SILVER), pumpkin(26, -56, 0.45))),
      ],
      held: [
        svg.tube('M0 10 6-34', color.SOOT, 3),
        svg.box(-5, -62, 24, 28, color.SILVER),
        svg.line('M3-56v16M11-56v16', color.INK, 2),
      ],
      carried: [candyBowl(color.GREEN)],
    }),
  'witch-lady': () =>
    figure({
      build: 'adult',
      skin: '#b5dd8a',
      top: color.PLUM,
      trousers: color.LIME,
      shoes: color.INK,
      face: { eyes: 'bored', mouth: 'smirk', brows: 'raised' },
      front: [
        skirt(color.PLUM),
        svg.box(-44, 56, 88, 10, color.ORANGE),
        svg.flat(svg.star(-24, 96, 8, color.LAMP), svg.star(22, 108, 6, color.LAMP), svg.star(10, 30, 7, color.LAMP)),
      ],
      hair: [svg.solid('M-40-20Q-70 30-56 66L0 40 56 66Q70 30 40-20Z', '#d9552e')],
      hat: [
        svg.thin(svg.shape('M4 6q22 6 18 13-8 2-18-3Z', '#b5dd8a')),
        svg.at({ y: -26, scale: 1.1 }, pointyHat(color.SOOT, color.LIME)),
      ],
      held: [
        svg.glow(0, -26, 54, 'cold'),
        svg.ball(0, -28, 21, color.LILAC),
        svg.box(-15, -10, 30, 8, color.GOLD),
        svg.sparkle(-5, -33, 9),
      ],
    }),
  scientist: () =>
    figure({
      build: 'adult',
      skin: color.SKIN.deep,
      top: color.WHITE,
      trousers: color.PLUM,
      shoes: color.SOOT,
      gloves: color.LIME,
      face: { eyes: 'wide', mouth: 'grin' },
      front: [
        skirt(color.WHITE),
        svg.shape('M-14 0H16L1 50Z', color.PURPLE),
        svg.line('M1 50V130'),
        svg.pair(svg.shape('M0 14 16 6V22Z', color.ORANGE)),
        svg.dots('-26,90 -20,98 28,76', 5, color.LIME),
      ],
      hair: [svg.star(0, -12, 68, color.SILVER, 10, 0.66)],
      hat: [
        svg.line('M-42-18Q0-30 42-18', color.BROWN, 8),
        svg.at({ x: 3, y: -27 }, svg.pair(svg.disc(15, 0, 13, color.GOLD), svg.thin(svg.disc(15, 0, 8, color.SKY)))),
      ],
      held: [
        svg.glow(4, -18, 44),
        svg.shape('M-2-48H10v18L26-2H-18L-2-30Z', color.SKY),
        svg.thin(svg.shape('M-9-18H17L26-2H-18Z', color.LIME)),
        svg.part('twinkle', [4, -56], svg.dots('2,-58 10,-68 0,-78', 4.5, color.LIME)),
      ],
    }),
  teenager: () =>
    figure({
      build: 'teen',
      skin: color.SKIN.olive,
      top: color.RED,
      sleeves: color.CREAM,
      trousers: color.BLUE,
      shoes: color.SOOT,
      face: { eyes: 'bored', mouth: 'none' },
      front: [svg.line('M1 4V66', color.CREAM), svg.words(-14, 36, 20, color.CREAM, 'H')],
      hair: [svg.tube('M-20-40Q-70-56-58 14', color.PLUM, 18)],
      hat: [
        fringe(color.PLUM),
        svg.line('M-44 0Q-46-48 0-48T44 0', color.TEAL, 6),
        svg.pair(svg.box(38, -8, 15, 30, color.TEAL, 7)),
        svg.part('twinkle', [8, 25], svg.disc(12, 26, 11, color.PINK), svg.gleam('M7 24q1-4 5-4', 2)),
      ],
      held: [candyBowl(color.ORANGE)],
    }),
  butler: () =>
    figure({
      build: 'adult',
      skin: color.SKIN.pale,
      top: color.SOOT,
      trousers: color.SOOT,
      shoes: color.INK,
      gloves: color.WHITE,
      face: { eyes: 'bored', mouth: 'flat', brows: 'raised' },
      back: [svg.pair(svg.shape('M10 80H44L40 126Z', color.SOOT))],
      front: [
        svg.shape('M-20 0H22L1 70Z', color.WHITE),
        svg.pair(svg.shape('M0 16 15 8V24Z', color.RED)),
        svg.dots('1,34 1,46', 2.2, color.INK),
      ],
      hat: [
        svg.pair(svg.shape('M44 4Q50-26 30-30 38-14 36 0Z', color.SILVER)),
        svg.gleam('M-16-28q10-6 22-4'),
        svg.at({ x: 4 }, svg.pair(svg.line('M1 16q10 4 17-3', color.GREY, 4))),
        svg.line('M7 6a13 13 0 1 0 26 0 13 13 0 1 0-26 0M33 8q8 20 2 40', color.GOLD, 2.4),
      ],
      held: [
        svg.solid('M-24-12a24 26 0 0 1 48 0Z', color.SILVER),
        svg.disc(0, -41, 4, color.GOLD),
        svg.box(-32, -13, 64, 6, color.GOLD),
      ],
    }),
  scarecrow: () =>
    figure({
      build: 'adult',
      skin: color.TAN,
      top: color.RED,
      trousers: color.BLUE,
      shoes: color.BROWN,
      gloves: color.LAMP,
      face: { eyes: 'wide', mouth: 'none' },
      front: [
        svg.solid('M-26 30H26L44 62V94H-44V62Z', color.BLUE),
        svg.tube('M-22 30-24 2M22 30 24 2', color.BLUE, 5),
        svg.thin(svg.box(6, 60, 22, 22, color.LIME, 1)),
        svg.star(0, 6, 22, color.LAMP, 9, 0.5),
      ],
      hair: [svg.pair(svg.shape('M34-20 64-6 48-2 62 14 46 12 52 30 34 20Z', color.LAMP))],
      hat: [
        svg.line('M-16 22q20 14 40 0M-9 22l-3 7M4 25v8M17 22l3 7', color.INK, 2.4),
        svg.thin(svg.shape('M-2 19 4 8 10 19Z', color.ORANGE)),
        svg.shaded(svg.oval(0, -26, 62, 12, color.BROWN)),
        svg.solid('M-30-28-22-64 24-60 30-28Q0-20-30-28Z', color.BROWN),
        svg.line('M-27-35Q0-28 27-35', color.GOLD, 5),
      ],
      held: [
        svg.at(
          { y: -20 },
          svg.shape('M-6 6-28 10-14-4Z', color.SOOT),
          svg.oval(0, 0, 14, 11, color.SOOT),
          svg.disc(10, -13, 9, color.SOOT),
          svg.thin(svg.shape('M18-17 30-12 18-9Z', color.GOLD)),
          svg.dots('12,-15', 2.2, color.WHITE),
        ),
      ],
    }),
  nobody: () =>
    [
      svg.shape('M-75 0V-178a75 68 0 0 1 150 0V0Z', '#1a0d33'),
      svg.part('blink', [0, -150], svg.flat(svg.pair(svg.shape('M8-146 34-158Q34-138 8-146Z', color.LAMP)))),
      pumpkin(-44, 2, 0.9),
      svg.at({ x: 36, y: -8, scale: 1.1 }, candyBowl(color.PURPLE)),
    ].join(''),
};
