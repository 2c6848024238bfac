import type { Paint } from './palettes.ts';
import {
  arch,
  at,
  beam,
  between,
  box,
  fill,
  glow,
  ground,
  hatch,
  line,
  oval,
  paired,
  rimmed,
  type SvgNodes,
  times,
  wash,
} from './svg.ts';

export const flame = (x: number, y: number, size: number, paint: Paint = 'flame'): SvgNodes =>
  at(x, y, size, [
    glow(0, -8, 70, paint, 0.6),
    fill('M0 0C-9-2-7-11-2-16q3-4 2-9C9-14 9-2 0 0', paint),
    fill('M0-1q-5-4 0-12q5 8 0 12', 0),
  ]);

export const candle = (x: number, y: number, height: number, size = 0.7): SvgNodes => [
  fill(`M${x - 4} ${y}v${-height}l8 2v8q3 4 0 8V${y}z`, 'ivory', 0.85),
  flame(x, y - height, size),
];

export const skull = (x: number, y: number, size: number, tone: number): SvgNodes =>
  at(x, y, size, [
    fill('M-11-3C-17-26 17-26 11-3l-4 3v6h-14v-6z', tone),
    fill(`${oval(-5, -8, 3.6, 4)}${oval(5, -8, 3.6, 4)}M0-4l2 4h-4z`, tone + 4.5),
    line('M-3 3v3M0 3v3M3 3v3', tone + 4, 0.8),
  ]);

export const eyes = (x: number, y: number, size: number, paint: Paint = 'flame'): SvgNodes =>
  at(x, y, size, [
    glow(0, 0, 38, paint, 0.3, 0.6),
    fill('M-19-4q11 0 14 8q-12 2-14-8M19-4q-11 0-14 8q12 2 14-8', paint),
    line('M-11-2v6M11-2v6', 10, 1.4),
  ]);

export function chain(x: number, y: number, length: number, tone: number, size = 1): SvgNodes {
  const link = (index: number): string => (index % 2 ? `M0 ${index * 9 - 5}v10` : oval(0, index * 9, 3.4, 6));
  return at(x, y, size, line(times(Math.round(length / 9 / size), link).join(''), tone, 2));
}

export function cobweb(x: number, y: number, size: number, tone: number): SvgNodes {
  const angles = [0, 0.36, 0.75, 1.15, 1.57];
  const on = (angle: number, reach: number): string => `${Math.cos(angle) * reach} ${Math.sin(angle) * reach}`;
  const round = (reach: number): string =>
    angles.map((angle, index) => (index ? `Q${on(angle - 0.2, reach * 0.82)} ` : 'M') + on(angle, reach)).join('');
  const threads = [...angles.map((angle) => `M0 0L${on(angle, 118)}`), ...[25, 45, 66, 88, 108].map(round)];
  return at(x, y, size, line(threads.join(''), tone, 0.7, 0.6));
}

const STONES = [
  'M-15 0v-34a15 15 0 0 1 30 0V0z',
  'M-5 0v-38h-13v-9h13v-14h10v14h13v9H5V0z',
  'M-16 0v-36h5q11-20 22 0h5V0z',
  'M-13 0v-12h4l3-50 6-9 6 9 3 50h4V0z',
];

export const headstone = (x: number, y: number, size: number, tone: number, kind: number): SvgNodes =>
  at(x, y, size, [
    `<g transform="rotate(${between(-9, 9)})">`,
    rimmed(STONES[kind % 4]!, tone, [1.2, -1.2]),
    kind % 2 === 0 && line('M-7-30H7M-8-24H8M-5-18H5', tone - 2, 1),
    '</g>',
  ]);

export const crow = (x: number, y: number, size: number): SvgNodes =>
  at(x, y, size, fill('M-16 2l9-9q3-8 10-9 2-7 8-4l7 3-7 2q1 10-8 12l1 4h-2l-2-4-5 1z', 10));

export const bat = (x: number, y: number, size: number, tone = 10): SvgNodes =>
  at(x, y, size, fill('M0-2l2-4 1 4q8-9 20-5-6 2-6 8-5-3-8 2-5-2-9 5-4-7-9-5-3-5-8-2 0-6-6-8 12-4 20 5l1-4z', tone));

export const noose = (x: number, y: number, drop: number, tone: number): SvgNodes => [
  line(`M${x} ${y}v${drop}c-15 26 15 26 0 0`, tone, 2),
  line(`M${x} ${y + drop - 11}v11`, tone, 5),
];

/** Courses of stone or brick over a box, some of the blocks catching the light. */
export function masonry(
  [x, y, width, height]: readonly [number, number, number, number],
  tone: number,
  course = 26,
): SvgNodes {
  const blocks = times(Math.floor(height / course), (row) =>
    times(Math.floor(width / course / 2 - (row % 2) / 2), (column) =>
      box(x + (column * 2 + (row % 2)) * course + 1, y + row * course + 1, course * 2 - 2.5, course - 2.5),
    ),
  ).flat();
  const some = (share: number): string => blocks.filter(() => between(0, 1) < share).join('');
  return [fill(some(0.6), tone, 0.22), fill(some(0.25), tone - 2, 0.2), line(some(0.3), 10, 1, 0.22)];
}

/** Boards or flagstones from `y` down, running away to the middle of the plate. */
export function floor(y: number, tone: number, flagged = false): SvgNodes {
  const along = times(25, (index) => `M${400 + (index - 12) * 38} ${y}L${400 + (index - 12) * 105} 480`);
  const across = times(5, (index) => `M0 ${y + (480 - y) * ((index + 1) / 5.5) ** 1.6}h800`);
  return [
    fill(box(0, y, 800, 480 - y), tone),
    line(along.join('') + (flagged ? across.join('') : ''), tone + 1.5, 1.3),
    line(hatch([0, y + 4, 800, 480 - y], 50, [26, 0]), tone - 1, 1, 0.5),
    wash(box(0, y, 800, 480 - y), 10, 0.75),
  ];
}

/** A room seen square on, lit from a point, with walls of stone or of papered plaster. */
export function chamber(x: number, y: number, walls: 'stone' | 'paper'): SvgNodes {
  const stripes = times(27, (index) => box(index * 30, 0, 11, 270)).join('');
  const panels = times(11, (index) => box(index * 74 + 4, 286, 58, 48)).join('');
  return [
    ground(6.6),
    glow(x, y, 470, 2.2, 0.95),
    walls === 'stone'
      ? masonry([-26, -14, 884, 364], 7)
      : [fill(stripes, 7, 0.2), fill(box(0, 270, 800, 80), 8, 0.55), line(`M0 270h800${panels}`, 8.5, 2.5, 0.7)],
    line(hatch([0, 0, 800, 280], 60, [0, 40]), 8, 1, 0.25),
    floor(350, 6.8, walls === 'stone'),
    glow(x, 375, 320, 2.5, 0.55, 0.22),
    paired([fill('M0 0h84v350L0 430z', 9, 0.8), line('M84 0v350L0 430', 10, 2, 0.6)]),
    beam(box(0, 0, 800, 130), 10, 0.85),
  ];
}

/** An opening in a wall, with its ring of stones. */
export const doorway = (x: number, y: number, width: number, height: number, inside: Paint = 10): SvgNodes => [
  fill(arch(x, y, width + 26, height + 16), 5.6),
  `<g stroke-dasharray="2 22" stroke-linecap="butt">${line(arch(x, y, width + 13, height + 8), 8.5, 13)}</g>`,
  fill(arch(x, y, width, height), inside),
];

export function pillar(x: number, y: number, width: number, tone: number): SvgNodes {
  const half = width / 2;
  const base =
    box(x - half * 1.25, y - half * 0.8, width * 1.25, half * 0.5) +
    box(x - half * 1.5, y - half * 0.35, width * 1.5, half * 0.4);
  return [
    rimmed(box(x - half, 0, width, y) + base, tone, [x < 400 ? 3 : -3, 0], tone - 2.6),
    line(times(4, (index) => `M${x + (index - 1.5) * width * 0.22} 0V${y - half}`).join(''), tone + 0.9, width / 22),
  ];
}

/** Steps that rise away from the viewer, from a foot `width` across. */
export const steps = (x: number, y: number, width: number, count: number, tone: number, rise = 11): SvgNodes =>
  times(count, (index) => {
    const across = width * 0.93 ** index;
    return rimmed(box(x - across / 2, y - (index + 1) * rise, across, rise), tone - index * 0.12, [0, -2], tone - 2.6);
  });

/** A glint of treasure. */
export const sparkle = (x: number, y: number, size: number): SvgNodes =>
  at(x, y, size, [glow(0, 0, 22, 'flame', 0.7), fill('M0-9Q1-1 9 0Q1 1 0 9Q-1 1-9 0Q-1-1 0-9', 0)]);
