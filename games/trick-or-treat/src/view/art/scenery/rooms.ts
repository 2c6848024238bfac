import type { FriendId } from '../../../index.ts';
import * as color from '../palette.ts';
import type { Art } from '../svg.ts';
import * as svg from '../svg.ts';
import { bat, bush, fairyLight, garland, moon, pennant, pumpkin } from './props.ts';
import { backdrop, distant } from './sky.ts';

interface Room {
  wall: string;
  rug: string;
  /** One repeat of the wallpaper. */
  motif: Art;
  /** What hangs along the ceiling. */
  hanging: (index: number) => Art;
  /** The friend's pride and joy, about 280 wide and 260 tall, centred on the origin. */
  showpiece: Art[];
}

const shelf = svg.box(-150, 96, 300, 16, color.TAN);
const framed = (canvas: string): Art =>
  svg.box(-140, -120, 280, 220, color.GOLD) + svg.box(-126, -106, 252, 192, canvas);
const hexagon = (x: number, y: number, r: number, fill: string): Art => svg.star(x, y, r, fill, 3, 1);
const bone = svg.merged(
  svg.box(-20, -5, 40, 10, color.WHITE),
  svg.pair(svg.disc(21, -6, 7, color.WHITE), svg.disc(21, 6, 7, color.WHITE)),
);
const roll = (x: number, y: number): Art =>
  svg.shaded(svg.box(x - 28, y, 56, 52, color.WHITE, 7)) +
  svg.oval(x, y + 4, 28, 8, color.WHITE) +
  svg.oval(x, y + 4, 9, 3, color.TAN);
const honeyPot = (x: number): Art =>
  svg.shaded(svg.box(x - 30, 40, 60, 56, color.GOLD, 18)) +
  svg.box(x - 25, 30, 50, 14, color.RED, 6) +
  svg.thin(svg.box(x - 16, 58, 32, 20, color.CREAM));

const ROOMS: Record<FriendId, Room> = {
  mummy: {
    wall: '#9a6a4a',
    rug: color.NAVY,
    motif: svg.shape('M-22 16 0-20 22 16Z', color.CREAM),
    hanging: (i) => svg.box(-13, 0, 26, 40 + svg.scatter(i) * 50, color.WHITE),
    showpiece: [shelf, svg.times(4, (row) => svg.times(4 - row, (i) => roll((i + row / 2 - 1.5) * 60, 44 - row * 52)))],
  },
  robot: {
    wall: '#2f5a78',
    rug: color.PLUM,
    motif: svg.star(0, 0, 20, color.CREAM, 8, 0.72),
    hanging: fairyLight,
    showpiece: [
      shelf,
      svg.box(-30, 70, 60, 26, color.GREY),
      svg.box(-136, -116, 272, 190, color.SILVER, 16),
      svg.box(-120, -100, 240, 156, '#12303a', 8),
      svg.glow(0, -20, 170, 'cold'),
      svg.flat(svg.times(6, (i) => svg.box(-102 + i * 35, 20 - i * 17, 27, 24 + i * 17, svg.cycle(color.RAINBOW, i)))),
      svg.line('M-100-30-56-62-24-50 30-86', color.LIME, 4),
    ],
  },
  bee: {
    wall: '#a8702a',
    rug: color.PINE,
    motif: hexagon(0, 0, 24, color.CREAM),
    hanging: (i) =>
      svg.star(0, 14, 18, svg.cycle([color.PINK, color.WHITE], i), 6, 0.7) + svg.thin(svg.disc(0, 14, 6, color.GOLD)),
    showpiece: [
      shelf,
      svg.times(3, (i) => honeyPot(i * 90 - 90)),
      svg.times(4, (i) => hexagon(i * 66 - 99, -86, 38, svg.cycle([color.LAMP, color.GOLD, color.CARAMEL], i))),
      svg.times(3, (i) => hexagon(i * 66 - 66, -29, 38, svg.cycle([color.GOLD, color.LAMP], i))),
    ],
  },
  dinosaur: {
    wall: '#35705c',
    rug: color.WINE,
    motif: svg.shape('M0 20-22-12-8-4 0-24 8-4 22-12Z', color.CREAM),
    hanging: pennant,
    showpiece: [
      framed('#f5a86a'),
      svg.fluff('-22,-76 4,-84 28,-74', 15, color.SILVER),
      svg.solid('M-104 86-26-46H26L104 86Z', color.BROWN),
      svg.shape('M-26-46H26L48-8Q34 8 26-12 16 30 4-8-8 12-18-10-34 14-46-12Z', color.RED),
      svg.pair(bush(84, 84, 0.8, color.GREEN)),
    ],
  },
  pirate: {
    wall: '#6b4038',
    rug: color.NAVY,
    motif: svg.line('M0-16V18M-10-8H10M-18 6Q0 32 18 6', color.CREAM, 6),
    hanging: (i) => svg.shape('M-18 0H18L0 40Z', svg.cycle([color.RED, color.WHITE, color.SOOT], i)),
    showpiece: [
      svg.shape('M-140-116 0-108 140-118 132-10 142 96 10 88-140 98-132-6Z', color.CREAM),
      svg.thin(
        svg.shape(
          'M-104-20Q-110-90-40-80 0-100 60-80 120-70 104-10 120 60 40 62-10 40-60 66-120 50-104-20Z',
          color.LIME,
        ),
      ),
      svg.line('M-76 30l10-8m10-8 8-8m10-6h12m12 6 10 6m14-2 8-8', color.BROWN, 5),
      svg.line('M44-54 80-18M80-54 44-18', color.RED, 10),
    ],
  },
  skeleton: {
    wall: '#45387a',
    rug: color.PINE,
    motif: svg.at({ turn: -30, scale: 0.8 }, bone.replaceAll('6.4', '0')),
    hanging: () => svg.at({ y: 28, turn: 90, scale: 0.8 }, bone),
    showpiece: [
      framed('#14284a'),
      svg.glow(0, -10, 140, 'cold'),
      svg.line('M0-88V70', color.SKY, 11),
      svg.pair(
        svg.times(5, (i) =>
          svg.line(`M0 ${i * 27 - 68}q${74 - (i - 2) ** 2 * 5} -14 ${80 - (i - 2) ** 2 * 6} 22`, color.SKY, 8),
        ),
      ),
    ],
  },
};

/** A friend's room, done up to suit their costume. */
export function room(friend: FriendId): Art {
  const { wall, rug, motif, hanging, showpiece } = ROOMS[friend];
  const wallpaper = svg.times(6, (row) =>
    svg.times(14, (i) => svg.at({ x: i * 120 + (row % 2) * 60, y: 40 + row * 104 }, motif)),
  );
  return backdrop(
    distant(
      svg.flat(
        svg.box(0, 0, 1600, 900, wall, 0),
        svg.faint(0.12, wallpaper),
        svg.box(0, 0, 1600, 640, 'url(#dusk)', 0),
      ),
      svg.shape('M-10 620H1610V910H-10Z', '#6b3c34'),
      svg.box(-10, 596, 1620, 26, color.TAN),
      svg.oval(700, 770, 620, 96, rug) + svg.line('M160 770a540 72 0 1 0 1080 0 540 72 0 1 0-1080 0', color.LAMP, 5),
      svg.box(100, 190, 240, 250, color.CREAM) + svg.box(116, 206, 208, 218, '#241a5c'),
      moon(262, 262, 30) + bat(180, 270, 0.8) + svg.line('M220 206V424M116 315H324', color.CREAM, 9),
      svg.at({ x: 220 }, svg.pair(svg.solid('M140 170H80q10 160 44 190l-14 100h30Z', color.ORANGE))),
      svg.glow(580, 320, 300) + svg.at({ x: 580, y: 310 }, ...showpiece),
      svg.shaded(svg.box(1120, 450, 400, 170, color.PURPLE, 46)) + svg.box(1110, 560, 420, 90, color.PLUM, 20),
      svg.shaded(svg.box(1080, 520, 70, 140, color.PURPLE, 30)) +
        svg.shaded(svg.box(1490, 520, 70, 140, color.PURPLE, 30)),
      pumpkin(70, 680, 2),
      garland(0, 70, 800, 12, hanging) + garland(800, 70, 800, 12, hanging),
    ),
  );
}
