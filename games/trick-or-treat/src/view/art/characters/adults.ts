import type { BossId } from '../../../index.ts';
import * as color from '../palette.ts';
import type { Art } from '../svg.ts';
import * as svg from '../svg.ts';
import type { Expression } from './face.ts';
import { figure, spectacles } from './figure.ts';

const FLUSHED = '#f57f6c';
const FURY: Expression = { eyes: 'wide', mouth: 'shout', brows: 'furious' };

const steam = (): Art =>
  svg.part(
    'twinkle',
    [0, 0],
    svg.flat(
      svg.faint(
        0.85,
        svg.pair(
          svg.disc(56, 0, 4, color.WHITE),
          svg.disc(65, -8, 7, color.WHITE),
          svg.dots('74,-26 86,-24 80,-34 78,-20', 9, color.WHITE),
        ),
      ),
    ),
  );

const blaze = (): Art => svg.glow(0, 10, 150, 'angry');

/** Drawn from the hand on its handle, with its wheels on the ground. */
const mower = (): Art =>
  svg.tube('M-6-8 14 56', color.GREY, 5) +
  svg.at(
    { x: 42, y: 76 },
    svg.part('twinkle', [30, 0], svg.line('M52-2l16-14M56 10l20-4M46-18l6-18M66-30l6-8', color.LIME, 5)),
    svg.solid('M-18-18v-16q0-8 8-8h22q8 0 8 8v16Z', color.SOOT),
    svg.line('M-10-33h22M-10-26h22', color.SILVER, 2),
    svg.solid('M-42 12V-10q0-10 10-10H22Q46-18 48 12Z', color.RED),
    svg.thin(
      svg.shape('M12 2H47l1 10-6 8-6-8-6 8-6-8-6 8-6-8Z', color.WHITE),
      svg.shape('M20-13 36-7q-12 7-16-6Z', color.LAMP),
    ),
    svg.disc(-26, 10, 14, color.SOOT),
    svg.disc(-26, 10, 5, color.SILVER),
    svg.disc(6, 14, 10, color.SOOT),
    svg.disc(6, 14, 3, color.SILVER),
  );

const openBook = (cover: string): Art =>
  svg.pair(svg.shape('M0 4 24-4V20L0 26Z', cover), svg.thin(svg.shape('M0 0 20-8V14L0 21Z', color.WHITE)));

export const tooth = (colour: string): Art =>
  svg.solid(
    'M0-20C14-30 30-22 26-2 22 10 22 28 13 28 6 28 8 10 0 10S-6 28-13 28C-22 28-22 10-26-2-30-22-14-30 0-20Z',
    colour,
  ) + svg.gleam('M-18-8q-1-9 7-10');

/** Each adult as they first come out, and once enraged. */
export const ADULTS: Record<BossId, (enraged: boolean) => Art> = {
  'lawn-man': (enraged) =>
    figure({
      build: 'adult',
      skin: enraged ? FLUSHED : color.SKIN.peach,
      top: color.PINE,
      trousers: color.SKIN.peach,
      shoes: color.PINK,
      face: enraged ? FURY : { eyes: 'bored', mouth: 'frown' },
      back: enraged ? [blaze()] : [],
      front: [
        svg.solid('M-44 60-48 112Q0 120 48 112L44 60Z', color.PINE),
        svg.faint(0.35, svg.line('M-28 8V112M28 8V112M-42 34H42M-44 84H44M-46 102H46', color.LIME)),
        svg.shape('M-18 0H22L2 46Z', color.WHITE),
        svg.tube('M-20 2 2 50 24 2', color.GREEN, 7),
        svg.tube('M-44 62H44M4 62l-8 26M4 62l14 22', color.GREEN, 5),
      ],
      hair: [svg.pair(svg.fluff('42,-12 48,-4 40,-22', enraged ? 13 : 10, color.SILVER))],
      hat: [
        svg.line('M-10-26q14-4 28 0M-4-39q-4-14 4-16M6-39q2-12 10-12', color.INK, 2),
        svg.at(
          { x: 4 },
          svg.pair(svg.tube(enraged ? 'M8-4 30-18' : 'M8-6 28-11', color.WHITE, 6)),
          svg.pair(svg.shape('M0 13q18-4 25 13Q8 27 0 19Z', color.WHITE)),
          svg.oval(0, 11, 8, 7, '#f29580'),
        ),
        enraged ? steam() : '',
      ],
      held: enraged
        ? [mower()]
        : [svg.tube('M0 90V-92', color.TAN, 5), svg.tube('M-22-112v20h44v-20M-8-112v20M8-112v20', color.GREY, 3)],
      carried: enraged ? [] : [svg.box(-12, 0, 24, 26, color.WHITE), svg.line('M-12 14H12', color.RED, 5)],
    }),
  'hoa-president': (enraged) =>
    figure({
      build: 'adult',
      skin: enraged ? FLUSHED : color.SKIN.pale,
      top: '#e0559a',
      trousers: color.SOOT,
      shoes: color.RED,
      face: enraged ? FURY : { eyes: 'bored', mouth: 'smirk', brows: 'keen' },
      back: enraged
        ? [
            blaze(),
            svg.times(4, (i) =>
              svg.at(
                { x: [-84, -70, 76, -92][i], y: [-50, -100, -96, 20][i], turn: i * 50 - 20 },
                svg.thin(svg.box(-11, -14, 22, 28, color.WHITE, 1)),
                svg.line('M-6-6H6M-6 1H6', color.RED, 2),
              ),
            ),
          ]
        : [],
      front: [
        svg.shape('M-40 90-36 112H36L40 90Z', color.WINE),
        svg.shape('M-18 0H20L1 56Z', color.WHITE),
        svg.pair(svg.shape('M18 0 32 20 22 26 26 34 0 60Z', color.PINK)),
        svg.thin(svg.times(7, (i) => svg.disc(i * 6 - 17, 22 - (i - 3) ** 2 * 1.4, 3.8, color.WHITE))),
        svg.dots('1,68 1,81', 3, color.GOLD),
      ],
      hair: [
        enraged
          ? svg.star(0, -10, 72, color.LAMP, 11, 0.72)
          : svg.solid('M-52 36Q-66-54 0-52T54 36L30 28H-30Z', color.LAMP),
      ],
      hat: [
        svg.solid('M-46 10Q-52-48 4-46 48-46 46 4 34-12 26-30 0-8-46 10Z', color.LAMP),
        svg.line('M-30-14Q-4-22 14-38', color.CARAMEL, 2.4),
        spectacles(color.WINE),
        enraged ? steam() : '',
      ],
      held: enraged
        ? [
            svg.at(
              { turn: -24 },
              svg.solid('M-8-20 30-40V10L-8-6Z', color.WHITE),
              svg.oval(30, -15, 7, 25, color.RED),
              svg.box(-14, -21, 10, 16, color.RED),
            ),
          ]
        : [
            svg.at(
              { turn: 10 },
              svg.box(-16, -54, 42, 56, color.BROWN),
              svg.thin(svg.box(-11, -47, 32, 44, color.WHITE, 1), svg.box(-3, -58, 16, 10, color.SILVER)),
              svg.line('M-5-37l7 7m0-7-7 7M-5-21l7 7m0-7-7 7', color.RED, 2.4),
              svg.line('M7-33h9M7-17h9', color.GREY, 2),
            ),
          ],
    }),
  coach: (enraged) =>
    figure({
      build: 'adult',
      skin: enraged ? FLUSHED : color.SKIN.brown,
      top: color.RED,
      trousers: color.RED,
      shoes: color.WHITE,
      face: enraged ? FURY : { eyes: 'shades', mouth: 'teeth' },
      back: enraged ? [blaze()] : [],
      front: [
        svg.pair(svg.line('M38 14 41 90', color.WHITE, 5)),
        svg.line('M0 4V90', color.INK, 2),
        svg.thin(svg.box(-44, 82, 88, 12, color.WHITE, 5)),
        svg.line('M-18 2 2 44 22 2', color.LAMP, 3),
        svg.thin(svg.disc(0, 52, 9, color.SILVER), svg.box(0, 43, 20, 8, color.SILVER, 2)),
      ],
      hat: [
        svg.at({ x: 4 }, svg.solid('M-19 17Q-14 7 0 11 14 7 19 17 0 20-19 17Z', color.SOOT)),
        svg.at(
          enraged ? { y: -22, turn: -16 } : {},
          svg.solid('M-44-12Q-44-54 0-54T44-12Z', color.BLUE),
          svg.solid('M6-20H50Q70-18 72-8H6Z', color.BLUE),
          svg.thin(svg.star(2, -35, 11, color.WHITE)),
        ),
        enraged ? steam() : '',
      ],
      held: enraged
        ? [svg.shaded(svg.disc(8, -26, 30, color.WINE)), svg.line('M-21-32Q8-14 37-32M2-55Q-8-26 2 3', color.PINK, 2.4)]
        : [
            svg.box(-1, -48, 12, 10, color.SILVER),
            svg.disc(5, -22, 20, color.SILVER),
            svg.thin(svg.disc(5, -22, 14, color.WHITE)),
            svg.line('M5-22l7-8', color.RED),
          ],
      carried: [
        svg.shaded(svg.disc(-6, 16, 22, enraged ? color.WINE : color.CARAMEL)),
        svg.line('M-28 16H16M-6-6V38', color.INK, 2),
      ],
    }),
  librarian: (enraged) =>
    figure({
      build: 'adult',
      skin: enraged ? FLUSHED : color.SKIN.deep,
      top: color.TAN,
      trousers: color.SOOT,
      shoes: color.BROWN,
      face: enraged ? FURY : { eyes: 'wide', mouth: 'flat', brows: 'keen' },
      back: enraged
        ? [
            blaze(),
            svg.at({ x: -82, y: -60, turn: -24 }, openBook(color.BLUE)),
            svg.at({ x: -84, y: 4, turn: 18 }, openBook(color.GREEN)),
          ]
        : [],
      front: [
        svg.solid('M-44 76-52 122Q0 130 52 122L44 76Z', color.PINE),
        svg.faint(0.35, svg.line('M-24 84-28 124M0 84V126M24 84l4 40M-46 102H46', color.LAMP)),
        svg.shape('M-14 0H16V80H-14Z', color.WHITE),
        svg.thin(svg.oval(1, 16, 8, 10, color.TEAL), svg.pair(svg.box(22, 54, 16, 16, color.CARAMEL))),
        svg.dots('-20,26 -20,42 -20,58', 3, color.BROWN),
      ],
      hair: [
        enraged
          ? svg.star(0, -14, 64, color.SILVER, 13, 0.7)
          : svg.tube('M-34-70 26-48', color.LAMP, 3) + svg.shaded(svg.disc(-4, -52, 20, color.SILVER)),
      ],
      hat: [
        svg.solid('M-45 6Q-50-44 0-43 50-44 45 6 34-20 2-28-32-20-45 6Z', color.SILVER),
        spectacles(color.GOLD),
        svg.line('M-36 6q-10 26 4 34', color.GOLD, 2),
        enraged ? steam() : '',
      ],
      held: enraged
        ? [
            svg.at(
              { turn: 12 },
              svg.box(-22, -74, 58, 72, color.WHITE),
              svg.shaded(svg.box(-28, -80, 56, 74, color.WINE)),
              svg.thin(svg.box(-17, -66, 34, 18, color.GOLD)),
            ),
          ]
        : [
            svg.times(
              4,
              (i) =>
                svg.box(
                  -20 + (i % 2) * 6,
                  -20 - i * 14,
                  46,
                  14,
                  [color.WINE, color.BLUE, color.GOLD, color.GREEN][i]!,
                ) + svg.line(`M${-12 + (i % 2) * 6} ${-13 - i * 14}h22`, color.WHITE, 2),
            ),
          ],
      carried: [svg.tube('M0 0v14', color.BROWN, 6), svg.box(-13, 14, 26, 10, color.RED)],
    }),
  guru: (enraged) =>
    figure({
      build: 'adult',
      skin: enraged ? FLUSHED : color.SKIN.peach,
      top: color.LILAC,
      trousers: color.WHITE,
      shoes: color.SKIN.peach,
      face: enraged ? FURY : { eyes: 'happy', mouth: 'smile', brows: 'raised' },
      back: [
        enraged ? blaze() + svg.star(0, 30, 92, color.GREEN, 16, 0.74) : svg.glow(0, -30, 100),
        svg.at({ y: 40, turn: -32 }, svg.shaded(svg.box(-84, -14, 168, 28, color.TEAL, 12))),
      ],
      front: [
        svg.shape('M-16 0H18L1 36Z', enraged ? FLUSHED : color.SKIN.peach),
        svg.line('M-22 70a22 14 0 1 1 22 12 12 8 0 1 1 8-14', color.PINK, 4),
        svg.thin(
          svg.times(9, (i) => svg.disc(i * 6 - 23, 44 - (i - 4) ** 2 * 2.2, 3.8, color.BROWN)),
          svg.shape('M1 46l7 9-7 12-7-12Z', color.SKY),
        ),
      ],
      hair: [enraged ? svg.star(0, -12, 62, color.CARAMEL, 10, 0.7) : svg.shaded(svg.disc(0, -52, 15, color.CARAMEL))],
      hat: [
        svg.solid('M-42 14Q-34 30-14 32 4 38 22 32 38 28 42 14 44 56 4 60-40 56-42 14Z', color.CARAMEL),
        svg.solid('M-44-8Q-44-44 0-43 44-44 44-8 0-34-44-8Z', color.CARAMEL),
        svg.tube('M-42-16Q0-38 42-16', color.TEAL, 5),
        enraged ? steam() : '',
      ],
      held: [
        svg.tube('M8-40 16-74h12', color.PINK, 3),
        svg.solid('M-14-48H24L19 4H-9Z', color.LIME),
        svg.thin(svg.fluff('-12,-52 -4,-58 -16,-62', 7, color.PINE)),
        svg.gleam('M-5-38-3-10'),
      ],
    }),
  dentist: (enraged) =>
    figure({
      build: 'adult',
      skin: enraged ? FLUSHED : color.SKIN.olive,
      top: color.WHITE,
      trousers: color.TEAL,
      shoes: color.SOOT,
      gloves: color.SKY,
      face: enraged ? { ...FURY, mouth: 'teeth' } : { eyes: 'wide', mouth: 'teeth', brows: 'raised' },
      back: enraged ? [blaze()] : [],
      front: [
        svg.pair(svg.solid('M12 50H44L50 116H14Z', color.WHITE)),
        svg.shape('M-14 0H14V92H-14Z', color.TEAL),
        svg.pair(svg.shape('M14 0 28 14 20 24 14 50Z', color.SILVER)),
        svg.at({ x: 30, y: 68, scale: 0.36 }, tooth(color.GOLD)),
      ],
      hair: enraged ? [svg.star(0, -16, 60, color.SOOT, 9, 0.7)] : [],
      hat: [
        svg.solid('M-44 0Q-50-46-4-44 30-58 44-24V0Q38-24 20-28-30-24-44 0Z', color.SOOT),
        svg.line('M-43-20Q0-36 43-20', color.GREY, 6),
        svg.glow(-10, -36, 28, enraged ? 'angry' : 'cold'),
        svg.disc(-10, -36, 15, color.SILVER),
        svg.thin(svg.disc(-10, -36, 7, enraged ? color.RED : color.SKY)),
        enraged ? steam() : svg.sparkle(26, 18, 9),
      ],
      held: enraged
        ? [
            svg.at(
              { turn: 10 },
              svg.shaded(svg.box(-11, -46, 22, 62, color.SILVER, 8)),
              svg.part(
                'twinkle',
                [0, -46],
                svg.solid('M-13-46 0-108 13-46Z', color.GOLD),
                svg.line('M-10-56 8-66M-6-74 5-82', color.INK, 2),
                svg.sparkle(10, -108, 10, color.LAMP),
              ),
            ),
          ]
        : [
            svg.tube('M0 70V-104', color.BLUE, 9),
            svg.box(7, -108, 20, 42, color.WHITE),
            svg.line('M8-98h18M8-87h18M8-76h18', color.SKY, 2),
            svg.tube('M32-104q8 8 0 16t0 16', color.TEAL, 6),
          ],
      carried: [svg.line('M0 0q-24 20-8 40t-14 30', color.WHITE, 2), svg.box(-10, -2, 20, 20, color.TEAL, 6)],
    }),
};
