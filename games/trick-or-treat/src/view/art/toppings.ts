import type { ToppingId } from '../../index.ts';
import * as color from './palette.ts';
import type { Art } from './svg.ts';
import * as svg from './svg.ts';

/** Each topping, about 70 units across. */
export const TOPPING_ICONS: Record<ToppingId, Art[]> = {
  sticky: [
    svg.solid(
      'M-30-12Q-30-30 0-30T30-12V10a6 6 0 0 1-12 0V2 26a7 7 0 0 1-14 0V4q-5-5-10 0v10a6 6 0 0 1-12 0V0Q-30-2-30-12Z',
      color.PINK,
    ),
    svg.gleam('M-20-16q4-7 14-7'),
  ],
  sour: [
    svg.disc(0, 0, 31, color.LAMP),
    svg.flat(
      svg.disc(0, 0, 25, color.WHITE),
      svg.times(6, (i) => svg.at({ turn: i * 60 }, svg.shape('M0-4-9-20Q0-25 9-20Z', color.LAMP))),
    ),
  ],
  glowing: [
    svg.glow(0, 0, 46),
    svg.solid('M10-30A31 31 0 1 0 30 12 24 24 0 0 1 10-30Z', color.LIME),
    svg.sparkle(22, -14, 12, color.LIME),
    svg.gleam('M-20-8q-3 14 8 23'),
  ],
  fizzy: [
    svg.ball(-8, 10, 21, color.SKY),
    svg.ball(18, -14, 14, color.SKY),
    svg.ball(-14, -24, 8, color.SKY),
    svg.ball(24, 20, 7, color.SKY),
    svg.gleam('M-20 8q1-9 9-11M12-16q1-5 6-5'),
  ],
  sprinkled: [
    svg.thin(
      svg.times(9, (i) =>
        svg.at(
          { x: (i % 3) * 21 - 21, y: Math.floor(i / 3) * 21 - 21, turn: i * 67 },
          svg.box(-11, -4.5, 22, 9, svg.cycle(color.RAINBOW, i), 4.5),
        ),
      ),
    ),
  ],
  minty: [
    svg.disc(0, 0, 30, color.WHITE),
    svg.flat(svg.times(5, (i) => svg.at({ turn: i * 72 }, svg.shape('M0 0Q-2-18 12-26L22-18Q6-14 0 0Z', color.TEAL)))),
    svg.gleam('M-20-12q4-9 12-11'),
  ],
  caramel: [
    svg.solid('M-26-10-4-26 28-16V14L6 30-26 20Z', color.CARAMEL),
    svg.thin(svg.shape('M-26-10-4-26 28-16 6 0Z', color.TAN)),
    svg.line('M6 0V30', color.INK, 2),
    svg.gleam('M-18 0v12'),
  ],
  fried: [
    svg.tube('M14 12 31 29', color.BROWN, 6),
    svg.solid('M-30-8Q-34-22-18-24-12-36 2-28 18-32 20-16 32-8 22 4 22 20 6 20-6 30-16 18-34 14-30-8Z', color.GOLD),
    svg.dots('-16,-10 0,-16 8,-2 -8,6 -20,4 4,10', 2.6, color.CARAMEL, color.BROWN),
  ],
  stale: [
    svg.shaded(svg.box(-27, -12, 54, 42, color.GREY, 6)),
    svg.line('M-9-12V30M9-12V30M-27 9H27', color.INK, 2),
    svg.dots('-18,20 -13,24 16,-3 20,2 1,18', 4.6, color.GREEN, color.LIME),
    svg.line('M-14-19q-6-6 0-10t0-7M2-19q-6-6 0-10t0-7M18-19q-6-6 0-10t0-7', color.LIME, 3.4),
  ],
  spicy: [
    svg.solid('M8-18Q30-22 27 2 20 32-32 28-2 14 8-18Z', color.RED),
    svg.tube('M18-20Q18-32 8-32', color.GREEN, 5),
    svg.thin(svg.shape('M5-15Q16-28 29-14 18-10 5-15Z', color.GREEN)),
    svg.gleam('M19-4Q16 10 4 17'),
  ],
  popping: [
    svg.star(0, 0, 36, color.PURPLE, 8, 0.55),
    svg.flat(svg.star(0, 0, 21, color.PINK, 8, 0.55), svg.disc(0, 0, 7, color.WHITE)),
    svg.dots('-28,-26 30,-24 -30,26 28,28', 3.6, color.LAMP, color.SKY),
  ],
  'sugar-free': [
    svg.disc(0, 0, 30, color.SKY),
    svg.thin(svg.shape('M-15-6 0-15 15-7V9L0 17-15 9Z', color.WHITE), svg.line('M-15-6 0 1 15-7M0 1V17', color.INK, 2)),
    svg.line('M-26 0a26 26 0 1 0 52 0 26 26 0 1 0-52 0M-18-18 18 18', color.RED, 6),
  ],
  malted: [
    svg.tube('M14 0q16-2 15 10T14 20', color.BLUE, 4),
    svg.solid('M-27-8H17V18q0 12-12 12H-15q-12 0-12-12Z', color.BLUE),
    svg.oval(-5, -8, 22, 7, color.CREAM),
    svg.line('M-12-30h10l-10 10h10M6-35h12L6-23h12', color.WHITE, 3.4),
  ],
};

/** Draws a clock that shows `time`, which is "H:MM" or "Midnight". */
export function drawClock(time: string): Art[] {
  const [hours = 12, minutes = 0] = time.includes(':') ? time.split(':').map(Number) : [];
  const colour = svg.cycle([color.TEAL, color.PURPLE, color.ORANGE, color.RED], hours - 9);
  return [
    svg.pair(svg.disc(20, -24, 10, color.LAMP), svg.line('M16 26l7 8', color.SILVER, 5)),
    svg.ball(0, 2, 29, colour),
    svg.disc(0, 2, 21, color.WHITE),
    svg.at({ y: 2, turn: hours * 30 + minutes / 2 }, svg.line('M0 0V-11', color.INK, 4)),
    svg.at({ y: 2, turn: minutes * 6 }, svg.line('M0 0V-17', color.RED, 2.6)),
  ];
}
