import type { BossId } from '../../../index.ts';
import { tooth } from '../characters/adults.ts';
import * as color from '../palette.ts';
import type { Art } from '../svg.ts';
import * as svg from '../svg.ts';
import { door, pane, shingles, siding, walls } from './houses.ts';
import { bat, lantern } from './props.ts';

const grimHouse = (): Art =>
  [
    svg.glow(0, -190, 260, 'angry'),
    walls('M70 0 82-270 158-262 150 0Z', '#5a4a78'),
    svg.solid('M64-262Q116-310 134-396 140-310 178-252Z', '#2f2148'),
    pane(119, -214, 28, 46, color.ORANGE, 13),
    walls('M-140 0-156-176-34-280 92-180 84 0Z', '#66557f'),
    siding(-140, 222, 9),
    svg.shape('M-184-164-36-316 116-170 98-154-35-278-166-148Z', '#2f2148'),
    svg.at(
      { x: -34, y: -176 },
      svg.pair(
        svg.glow(44, 0, 64, 'angry'),
        svg.shape('M16-4 72-28V22H16Z', color.ORANGE),
        svg.line('M44-15V22'),
        svg.tube('M12-10 78-38', color.SOOT, 6),
      ),
    ),
    pane(-96, -70, 44, 52, color.SOOT),
    svg.at({ x: -96, y: -70 }, svg.pair(svg.at({ turn: 24 }, svg.box(-34, -6, 68, 12, color.BROWN)))),
    pane(114, -90, 28, 46, color.ORANGE, 13),
    door(color.WINE),
    lantern(48, -84, 0.7, 'angry'),
    bat(-128, -290, 0.9),
    bat(50, -334, 0.7),
  ].join('');

/** Two windows and their eyebrows. */
const glare = (y: number, brow: string): Art =>
  svg.at(
    { y },
    svg.pair(
      svg.glow(62, 0, 70, 'angry'),
      svg.shape('M30-2 94-26V26H30Z', color.ORANGE),
      svg.line('M62-14V26'),
      svg.tube('M26-9 100-37', brow, 6),
    ),
  );

const headquarters = (): Art =>
  [
    svg.glow(0, -190, 260, 'angry'),
    walls('M-170 0V-230H170V0Z', '#bfa384'),
    siding(-168, 336, 12),
    svg.shape('M-196-222-140-306H140L196-222Z', '#4a2f4f'),
    shingles(-150, -250, 15),
    svg.box(-30, -352, 60, 60, '#bfa384') + svg.shape('M-44-348 0-396 44-348Z', '#4a2f4f'),
    svg.glow(0, -322, 50, 'angry') + svg.disc(0, -322, 18, color.WHITE) + svg.disc(0, -322, 8, color.RED),
    glare(-166, '#4a2f4f'),
    svg.pair(pane(112, -74, 50, 54, color.ORANGE), svg.box(60, -34, 124, 38, color.PINE, 2)),
    door(color.NAVY),
    svg.pair(
      svg.at({ x: 176, y: -196, turn: 24 }, svg.box(-6, -11, 44, 22, color.SILVER), svg.disc(38, 0, 6, color.RED)),
    ),
  ].join('');

const surgery = (): Art =>
  [
    svg.glow(0, -190, 270, 'cold'),
    walls('M-176 0V-236q0-26 26-26H150q26 0 26 26V0Z', '#f2f4ff'),
    svg.box(-188, -270, 376, 22, color.TEAL, 11),
    svg.glow(0, -330, 110, 'cold') + svg.at({ y: -322, scale: 2 }, `<g stroke-width="2">${tooth(color.WHITE)}</g>`),
    glare(-190, color.TEAL),
    svg.shape('M-150-136Q0-108 150-136 130-30 0-30-130-30-150-136Z', color.SKY),
    svg.line('M-138-96Q0-66 138-96M-108-129v70M-68-124v82M108-129v70M68-124v82'),
    door(color.TEAL),
    svg.pair(svg.line('M198 0v-70', color.INK, 5), svg.ball(198, -84, 22, '#9be8d8')),
  ].join('');

const gymnasium = (): Art =>
  [
    svg.glow(0, -190, 260, 'angry'),
    walls('M-172 0V-220Q0-340 172-220V0Z', '#a8553f'),
    siding(-170, 340, 12),
    svg.tube('M-182-216Q0-346 182-216', color.NAVY, 16),
    glare(-176, color.NAVY),
    svg.pair(pane(116, -70, 56, 40, color.ORANGE)),
    door(color.NAVY),
    svg.box(-52, -372, 104, 76, color.WHITE) + svg.box(-18, -342, 36, 30, color.WHITE),
    svg.line('M-22-306l8 40 14-40 14 40 8-40M-14-266 0-286l14 20', color.WHITE, 2.4) +
      svg.tube('M-26-308H26', color.ORANGE, 5),
    svg.pair(svg.shape('M176 0 194-58 212 0Z', color.ORANGE), svg.line('M186-26h16', color.WHITE, 6)),
  ].join('');

const library = (): Art =>
  [
    svg.glow(0, -190, 260, 'angry'),
    walls('M-168 0V-240H168V0Z', '#7d8a9c'),
    glare(-180, color.SOOT),
    svg.times(14, (i) =>
      i > 4 && i < 9
        ? ''
        : svg.box(
            i * 16 - 112,
            -84 - (i % 3) * 7,
            15,
            50 + (i % 3) * 7,
            svg.cycle([color.WINE, color.TEAL, color.ORANGE, color.NAVY], i),
            1,
          ),
    ),
    svg.pair(
      svg.box(126, -236, 30, 236, color.SILVER),
      svg.box(118, -16, 46, 16, color.SILVER),
      svg.box(30, -36, 88, 8, color.BROWN),
    ),
    door(color.BROWN),
    svg.pair(svg.shape('M0-352 196-244 186-224 0-326Z', color.WINE), svg.shape('M0-326 178-228H0Z', color.WHITE)),
    svg.line('M-110-244-14-296M110-244 14-296M-60-244-14-268M60-244 14-268', color.SILVER, 4),
    lantern(0, -128, 0.6, 'angry'),
  ].join('');

const dome = (): Art =>
  [
    svg.glow(0, -190, 270, 'cold'),
    walls('M-196 0A196 290 0 0 1 196 0Z', '#8fd0b8'),
    svg.line(
      'M-186-90H186M-150-186H150M-196 0-130-90-66 0M196 0 130-90 66 0M-130-90-76-186 0-90 76-186 130-90M-76-186 0-290 76-186',
      color.PINE,
    ),
    glare(-150, color.PINE),
    door(color.WINE),
    svg.glow(0, -330, 100, 'cold') +
      svg.shape('M0-392 28-336 14-284H-14L-28-336Z', '#c3a2ff') +
      svg.line('M0-392V-284M-28-336H28', color.WHITE, 2.4),
    svg.pair(svg.tube('M200 0v-76M200-30h-18v-24M200-42h16v-22', color.PINE, 11)),
  ].join('');

/** Each Disgruntled Adult's house, which looks rather like them. */
export const LAIRS: Record<BossId, () => Art> = {
  'lawn-man': grimHouse,
  'hoa-president': headquarters,
  dentist: surgery,
  coach: gymnasium,
  librarian: library,
  guru: dome,
};
