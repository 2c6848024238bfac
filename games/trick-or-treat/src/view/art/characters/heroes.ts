import type { CharacterId } from '../../../index.ts';
import * as color from '../palette.ts';
import { pail } from '../scenery/props.ts';
import type { Art } from '../svg.ts';
import * as svg from '../svg.ts';
import { cape, figure, fringe, hood, pointyHat, spectacles } from './figure.ts';

export const HEROES: Record<CharacterId, () => Art> = {
  warrior: () =>
    figure({
      build: 'child',
      skin: color.SKIN.brown,
      top: color.GREEN,
      trousers: color.PINE,
      shoes: color.RED,
      face: { mouth: 'grin', brows: 'keen' },
      back: [
        svg.shaded(svg.oval(-20, 24, 42, 44, color.TAN)),
        svg.line('M-58 8h22l10 16-10 18h-22M-36 8l6-22M-36 42l6 22', color.BROWN),
      ],
      front: [
        svg.box(-17, 10, 38, 40, color.CREAM, 12),
        svg.line('M-16 24h36M2 11v38', color.TAN, 2.4),
        svg.box(-31, 38, 62, 8, color.SOOT),
        svg.line('M4 44l-6 14M6 44l9 12', color.SOOT, 5),
      ],
      hair: [
        svg.part(
          'wag',
          [-44, -20],
          svg.tube('M-44-20Q-62-36-76-28', color.TEAL, 9),
          svg.tube('M-44-20Q-62-16-70-2', color.TEAL, 9),
          svg.line('M-70-35l-3 9M-63-4l-7-4', color.WHITE),
        ),
      ],
      head: hood(color.GREEN, color.SKIN.brown),
      hat: [
        svg.shape('M-48-16Q0-28 49-16L44-30Q0-42-43-30Z', color.TEAL),
        svg.thin(svg.star(5, -29, 8, color.LAMP)),
        svg.thin(svg.disc(-18, -47, 11, color.WHITE), svg.disc(22, -47, 11, color.WHITE)),
        svg.dots('-15,-46 24,-48', 4.5, color.INK),
      ],
      held: [
        svg.tube('M-2 12 6-28', color.RED, 7),
        svg.part(
          'wag',
          [6, -30],
          svg.line('M6-30q10-14 22-4', color.SILVER),
          svg.tube('M28-32 38 2', color.RED, 7),
          svg.line('M27-24l7-4M30-14l7-4M33-4l7-4', color.WINE, 2),
        ),
      ],
      carried: [pail()],
    }),
  wizard: () =>
    figure({
      build: 'child',
      skin: color.SKIN.pale,
      top: color.NAVY,
      trousers: color.SKY,
      shoes: color.BROWN,
      face: { mouth: 'smile' },
      front: [
        svg.solid('M-29 30-36 70Q0 78 36 70L29 30Z', color.NAVY),
        svg.tube('M-14 2 4 34 18 2', color.BLUE, 5),
        svg.tube('M-29 38H29M4 38l-6 18M4 38l10 16', color.BLUE, 4),
        svg.flat(svg.star(-20, 58, 7, color.LAMP), svg.star(24, 60, 6, color.LAMP), svg.star(-18, 24, 5, color.LAMP)),
      ],
      hat: [
        fringe('#e0692e'),
        spectacles(),
        svg.thin(svg.box(0, -1, 8, 10, color.WHITE, 1)),
        svg.dots('-24,24 -19,26 30,24 25,26', 1.2, color.CARAMEL),
        svg.at(
          { x: -4, y: -36, turn: -9 },
          svg.solid('M-28 0-7-68H7L28 0Z', color.ORANGE),
          svg.shape('M-21-22-16-40H16L21-22Z', color.WHITE),
          svg.box(-42, -4, 84, 11, '#e5671c', 4),
          svg.flat(svg.star(0, -31, 7, color.PURPLE)),
        ),
      ],
      held: [
        svg.tube('M-3 12 11-34', color.TAN, 4),
        svg.at(
          { x: 14, y: -46, turn: 16 },
          svg.glow(0, 0, 36),
          svg.oval(0, 0, 10, 14, color.TAN),
          svg.flat(svg.oval(0, 0, 5, 8, color.CARAMEL)),
        ),
        svg.part('twinkle', [20, -56], svg.sparkle(32, -62, 9, color.LAMP), svg.sparkle(4, -70, 6)),
      ],
      carried: [pail()],
    }),
  witch: () =>
    figure({
      build: 'child',
      skin: color.SKIN.deep,
      top: color.LILAC,
      trousers: color.LILAC,
      shoes: color.PINK,
      face: { mouth: 'grin' },
      back: [
        cape(70, 60, color.RED),
        svg.flat(
          svg.times(5, (i) =>
            svg.shape(`M-14 4H14L${48 - i * 8} ${70 + i * 0.6}H${i * 8 - 48}Z`, svg.cycle(color.RAINBOW, i + 1)),
          ),
        ),
      ],
      front: [
        svg.oval(2, 32, 19, 18, color.WHITE),
        svg.thin(svg.shape('M4 20a12 12 0 1 0 10 16 10 10 0 0 1-10-16Z', color.LAMP)),
        svg.thin(svg.disc(2, 9, 5, color.GOLD)),
      ],
      hair: [svg.pair(svg.disc(38, -38, 15, color.LILAC), svg.flat(svg.disc(39, -39, 8, color.PINK)))],
      head: [...hood(color.LILAC, color.SKIN.deep), svg.fluff('-24,-17 -11,-22 3,-24 17,-22 30,-16', 7, color.SOOT)],
      hat: [svg.at({ x: 2, y: -44, scale: 0.8, turn: 6 }, pointyHat(color.PLUM, color.PINK))],
      held: [
        svg.at(
          { turn: 14 },
          svg.tube('M0 48V-40', color.BROWN, 4),
          svg.solid('M-7-36Q-22-58-16-76L-7-69 0-79 7-69 16-76Q22-58 7-36Z', color.LAMP),
          svg.box(-9, -42, 18, 8, color.PINK),
        ),
      ],
      carried: [pail()],
    }),
};
