import * as color from '../palette.ts';
import type { Art } from '../svg.ts';
import * as svg from '../svg.ts';
import { bush, fairyLight, garland, lantern, pumpkin } from './props.ts';

/** Houses stand on the origin and are at most 440 units wide and 400 tall. */
export const pane = (x: number, y: number, width: number, height: number, light = color.LAMP, round = 3): Art =>
  svg.glow(x, y, height * 1.15, light === color.LAMP ? 'warm' : 'angry') +
  svg.box(x - width / 2, y - height / 2, width, height, light, round) +
  svg.line(`M${x} ${y - height / 2}v${height}M${x - width / 2} ${y}h${width}`);

const shuttered = (x: number, y: number, colour: string): Art =>
  svg.box(x - 35, y - 25, 70, 50, colour) + pane(x, y, 42, 50) + svg.box(x - 28, y + 25, 56, 7, color.CREAM);

export const door = (colour: string): Art =>
  svg.glow(0, -56, 120) +
  svg.solid('M-25-14V-78a25 22 0 0 1 50 0V-14Z', colour) +
  svg.thin(svg.disc(0, -74, 10, color.LAMP), svg.disc(15, -46, 3.5, color.GOLD)) +
  svg.box(-38, -15, 76, 8, color.SILVER) +
  svg.box(-48, -7, 96, 8, color.GREY);

export const walls = (d: string, colour: string): Art => svg.shape(d, colour) + svg.flat(svg.shape(d, 'url(#dusk)'));

export const siding = (x: number, width: number, rows: number): Art =>
  svg.faint(
    0.18,
    svg.times(rows, (i) => svg.line(`M${x} ${-18 - i * 18}h${width}`, color.INK, 2)),
  );

export const shingles = (x: number, y: number, count: number): Art =>
  svg.faint(0.3, svg.line(`M${x} ${y}${'q10 14 20 0'.repeat(count)}`, color.INK, 2.4));

const HOME_COLOURS = [
  { walls: ['#6f86c9', '#cdb48e', '#7d6aa8'], roof: '#3c3570', trim: color.RED },
  { walls: ['#c9798a', '#d6bf9c', '#9a5a86'], roof: '#532a58', trim: color.TEAL },
  { walls: ['#69a59b', '#c4ab88', '#55789c'], roof: '#33406b', trim: color.ORANGE },
  { walls: ['#c79a6b', '#d1b690', '#8f8aa8'], roof: '#6b3046', trim: color.PURPLE },
];

/** Maple Street paints as it likes, Willow Court in approved beige, and Hemlock Heights in the dark. */
export function home(variant: number, neighbourhood = 0): Art {
  const { walls: paints, roof, trim } = svg.cycle(HOME_COLOURS, variant);
  const wall = svg.cycle(paints, neighbourhood);
  const gabled = [
    walls('M-130 0V-150L0-262 130-150V0Z', wall),
    siding(-128, 256, 8),
    svg.shape('M-156-140 0-282 156-140 138-126 0-250-138-126Z', roof),
    pane(0, -190, 44, 44, color.LAMP, 22),
  ];
  const dormered = [
    walls('M-135 0V-150H135V0Z', wall),
    siding(-133, 266, 7),
    svg.shape('M-158-136-118-240H118L158-136Z', roof),
    shingles(-110, -220, 11),
    shingles(-120, -192, 12),
    shingles(-130, -164, 13),
    svg.pair(svg.shape('M28-158V-206L58-230 88-206V-158Z', wall), pane(58, -184, 30, 34)),
  ];
  return [
    svg.box(66, -272, 34, 90, '#8c4a58'),
    svg.box(60, -280, 46, 13, '#6b3046'),
    ...(variant % 2 ? dormered : gabled),
    shuttered(-88, -74, roof),
    shuttered(88, -74, roof),
    svg.pair(svg.box(38, -112, 9, 104, color.CREAM)),
    door(trim),
    svg.shape('M-60-108 0-146 60-108Z', roof),
    lantern(0, -116, 0.55),
    bush(-122, 4, 0.8, color.PINE),
    pumpkin(76, 4, 0.85),
  ].join('');
}

export const mansion = (): Art =>
  [
    svg.pair(
      walls('M80 0V-200H200V0Z', '#cbb8e6'),
      svg.shape('M72-196 96-262H186L212-196Z', color.NAVY),
      shingles(100, -240, 4),
      svg.line('M100-262v-14m20 14v-14m20 14v-14m20 14v-14m20 14v-14M100-270h80', color.GOLD),
      pane(120, -150, 28, 52, color.LAMP, 13),
      pane(168, -150, 28, 52, color.LAMP, 13),
      pane(120, -66, 28, 58, color.LAMP, 13),
      pane(168, -66, 28, 58, color.LAMP, 13),
    ),
    svg.solid('M-58-262a58 66 0 0 1 116 0Z', color.GOLD),
    svg.line('M0-328v-22'),
    svg.star(0, -358, 13, color.LAMP),
    walls('M-92 0V-230H92V0Z', '#eadcf7'),
    pane(0, -166, 50, 58, color.LAMP, 22),
    door(color.WINE),
    svg.pair(
      svg.shaded(svg.box(40, -216, 15, 208, color.WHITE)),
      svg.shaded(svg.box(72, -216, 15, 208, color.WHITE)),
      svg.box(35, -14, 58, 14, color.SILVER),
    ),
    svg.box(-40, -134, 80, 8, color.GOLD),
    svg.shape('M-108-222 0-288 108-222v10H-108Z', color.WHITE),
    svg.thin(svg.disc(0, -246, 14, color.GOLD)),
    svg.words(0, -238, 22, color.INK, '$'),
    svg.pair(
      svg.line('M205 0v-60', color.INK, 5),
      svg.ball(205, -34, 20, color.PINE),
      svg.ball(205, -68, 14, color.PINE),
      pumpkin(116, 4, 0.7),
    ),
  ].join('');

export const cottage = (): Art =>
  [
    svg.box(-96, -246, 32, 80, '#b8603c'),
    svg.faint(0.6, svg.flat(svg.heart(-78, -272, 12, color.PINK), svg.heart(-58, -306, 17, color.PINK))),
    walls('M-122 0V-160H122V0Z', '#ffd9a0'),
    svg.line('M-48-140V0M48-140V0', color.CARAMEL, 6),
    svg.solid('M-152-122Q-130-200 0-270 130-200 152-122 90-112 56-134 0-168-56-134-90-112-152-122Z', color.TEAL),
    shingles(-110, -160, 3),
    shingles(50, -160, 3),
    svg.glow(0, -204, 70),
    svg.heart(0, -202, 26, color.PINK),
    pane(-86, -66, 46, 46, color.LAMP, 23),
    pane(86, -66, 46, 46, color.LAMP, 23),
    door(color.PINK),
    garland(-144, -122, 144, 5, fairyLight),
    garland(0, -122, 144, 5, fairyLight),
    svg.pair(bush(98, 4, 0.8, color.GREEN), svg.dots('80,-14 100,-24 118,-10', 4.5, color.PINK, color.WHITE)),
  ].join('');
