import * as color from '../palette.ts';
import type { Art } from '../svg.ts';
import * as svg from '../svg.ts';

export const pumpkin = (x: number, y: number, scale = 1): Art =>
  svg.at(
    { x, y, scale },
    svg.glow(0, -18, 62),
    svg.tube('M0-34q0-7 5-10', color.GREEN, 4),
    svg.pair(svg.oval(12, -17, 15, 17, '#ee7420')),
    svg.oval(0, -17, 14, 18, color.ORANGE),
    svg.flat(
      svg.pair(svg.shape('M4-19 10-29 16-19Z', color.INK)),
      svg.shape('M-17-15-7-13-4-10 0-13 4-10 7-13 17-15Q0 7-17-15Z', color.INK),
    ),
    svg.flat(
      svg.pair(svg.shape('M7.5-20.5 10-25 12.5-20.5Z', color.LAMP)),
      svg.shape('M-9-9Q0-6 9-9 0-1-9-9Z', color.LAMP),
    ),
  );

export const bat = (x: number, y: number, scale = 1, colour = color.INK): Art =>
  svg.at(
    { x, y, scale, turn: (svg.scatter(x) - 0.5) * 40 },
    svg.flat(svg.pair(svg.shape('M-1-4 3-5 5-11 7-3Q18-16 34-6 25-4 24 4 17-1 13 7 6 3-1 11Z', colour))),
  );

export const bush = (x: number, y: number, scale: number, colour: string): Art =>
  svg.at(
    { x, y, scale },
    svg.fluff('-30,-16 -12,-30 12,-28 30,-16 0,-16', 18, colour),
    svg.faint(0.25, svg.line('M-20-32q6-8 14-5M10-30q8-2 12 4', color.WHITE)),
  );

export const bareTree = (x: number, y: number, scale: number, colour: string, flip = false): Art =>
  svg.at(
    { x, y, scale, flip },
    svg.flat(svg.shape('M-34 0Q-8-30-16-110-20-170 6-230 2-170 14-120 18-30 40 0Z', colour)),
    svg.line('M0-110Q50-140 70-190M-6-140Q-50-160-72-210', colour, 13),
    svg.line(
      'M70-190q10-30 38-30 18 6 6 20M52-160q40 4 62-14M-72-210q-8-26-32-24-14 8-2 16M-48-176q-34 6-54-8M4-222q4-30 24-38M-2-196q-22-20-20-52M62-176q-16-22-10-48',
      colour,
      6,
    ),
  );

export const leafyTree = (x: number, y: number, scale: number, colour: string): Art =>
  svg.at(
    { x, y, scale },
    svg.shape('M-14 0Q-6-40-8-90H8Q6-40 14 0Z', '#4a2b45'),
    svg.fluff('-42,-104 -28,-146 12,-162 42,-130 40,-98 0,-104', 34, colour),
    svg.faint(0.2, svg.line('M-46-146q8-18 26-16M4-172q18-4 26 10M-8-116q12 8 24 0', color.WHITE, 4)),
  );

export const gravestone = (x: number, y: number, turn: number): Art =>
  svg.at(
    { x, y, turn },
    svg.solid('M-24 0V-42a24 24 0 0 1 48 0V0Z', '#77739c'),
    svg.words(0, -32, 17, color.SOOT, 'RIP'),
    svg.line('M-12-20h24', color.SOOT),
  );

export const fence = (x: number, y: number, posts: number, colour: string): Art =>
  svg.at(
    { x, y },
    svg.box(-8, -44, posts * 32 + 4, 9, colour),
    svg.times(posts, (i) =>
      svg.at({ x: i * 32, turn: svg.scatter(i, x) * 8 - 4 }, svg.shape('M0 0V-56l10-13 10 13V0Z', colour)),
    ),
  );

export const railings = (x: number, y: number, posts: number): Art =>
  svg.at(
    { x, y },
    svg.line(`M0-20h${posts * 28 - 28}M0-80h${posts * 28 - 28}`, color.INK, 6),
    svg.times(posts, (i) =>
      svg.at(
        { x: i * 28 },
        svg.line('M0 0V-100', color.INK, 6),
        svg.thin(svg.shape('M0-118 6-104 0-96-6-104Z', color.GOLD)),
      ),
    ),
  );

export const lantern = (x: number, y: number, scale = 1, light: 'warm' | 'angry' = 'warm'): Art =>
  svg.at(
    { x, y, scale },
    svg.glow(0, 0, 90, light),
    svg.shape('M-12-12H12L8 14H-8Z', color.CREAM),
    svg.shape('M-16-12 0-24 16-12ZM-9 14H9v4H-9Z', color.SOOT),
  );

export const streetLamp = (x: number, y: number, scale = 1): Art =>
  svg.at(
    { x, y, scale },
    svg.flat(svg.oval(0, 6, 130, 30, 'url(#warm)')),
    svg.tube('M0 0V-230', color.SOOT, 7),
    svg.shape('M-14 0-8-36H8L14 0Z', color.SOOT),
    lantern(0, -252, 1.6),
  );

export const cobweb = (x: number, y: number, scale: number, flip = false): Art =>
  svg.at(
    { x, y, scale, flip },
    svg.faint(
      0.55,
      svg.line(
        'M0 0 100 4M0 0 84 50M0 0 50 84M0 0 4 100M88 4Q66 20 72 43 48 48 43 72 20 66 4 88M58 3Q44 13 48 28 32 32 28 48 13 44 3 58M30 2Q22 7 25 15 16 16 15 25 7 22 2 30',
        color.WHITE,
        1.4,
      ),
    ),
  );

/** Things hung along a sagging string. */
export function garland(x: number, y: number, width: number, count: number, hang: (index: number) => Art): Art {
  const sag = width / 9;
  return svg.at(
    { x, y },
    svg.line(`M0 0q${width / 2} ${sag * 2} ${width} 0`, color.INK, 2.5),
    svg.times(count, (i) => {
      const along = (i + 0.5) / count;
      return svg.at({ x: along * width, y: 4 * sag * along * (1 - along), turn: (0.5 - along) * 40 }, hang(i));
    }),
  );
}

export const fairyLight = (index: number): Art =>
  svg.glow(0, 6, 20) + svg.thin(svg.oval(0, 6, 4.5, 6, svg.cycle(color.RAINBOW, index)));

export const pennant = (index: number): Art =>
  svg.shape('M-18 0H18L0 40Z', svg.cycle([color.ORANGE, color.PURPLE, color.LIME], index));

export const moon = (x: number, y: number, r: number, colour = '#fff3cf'): Art =>
  svg.at(
    { x, y, scale: r / 100 },
    svg.glow(0, 0, 290, 'cold'),
    svg.flat(
      svg.disc(0, 0, 100, colour),
      svg.faint(
        0.1,
        svg.disc(-38, -30, 20, color.PLUM),
        svg.disc(34, 28, 27, color.PLUM),
        svg.disc(28, -48, 11, color.PLUM),
        svg.disc(-34, 46, 12, color.PLUM),
      ),
    ),
  );

export const cloud = (x: number, y: number, scale: number, colour: string): Art =>
  svg.at(
    { x, y, scale },
    svg.faint(
      0.55,
      svg.flat(
        svg.box(-130, 0, 260, 30, colour, 15),
        svg.box(-70, -24, 150, 40, colour, 20),
        svg.box(20, 20, 170, 24, colour, 12),
      ),
    ),
  );

export const fallenLeaves = (count: number, top: number, height: number): Art =>
  svg.faint(
    0.7,
    svg.flat(
      svg.times(count, (i) =>
        svg.at(
          { x: svg.scatter(i, 5) * 1600, y: top + svg.scatter(i, 6) * height, turn: svg.scatter(i, 7) * 90 - 45 },
          svg.shape('M-11 0q10-10 22 0-10 8-22 0Z', svg.cycle([color.CARAMEL, color.WINE, '#b8542c'], i)),
        ),
      ),
    ),
  );

/** The pumpkin pail that every trick-or-treater carries, hanging from the origin. */
export const pail = (colour = color.ORANGE): Art =>
  svg.line('M-14 16Q0-18 14 16', color.INK, 2.6) +
  svg.solid('M-14 13H14Q22 22 17 33 12 40 0 40-12 40-17 33-22 22-14 13Z', colour) +
  svg.flat(svg.pair(svg.shape('M3 25 7 19 11 25Z', color.INK)), svg.shape('M-9 29H9Q0 39-9 29Z', color.INK));
