import type { PictureState } from './picture-state.ts';
import { eyes, skull } from './props.ts';
import { at, beam, fill, glow, line, oval, rimmed, type SvgNodes } from './svg.ts';

/** The player, from behind, about 100 tall. */
export function wanderer({ lamp }: PictureState, x: number, y: number, size: number): SvgNodes {
  const body =
    'M-5-84q-5-5-2-11l-9 1q2-4 9-6 1-9 9-9t9 8q7 0 10 3l-10 3q2 7-3 11 8 2 10 9l6 12 10 2-1 5-13-1-5-7q0 22 6 40l-9 1 1 19 6 4H5L2-22h-4L-7-3l2 3h-10l3-23-12-3q9-14 8-42 1-13 11-16z';
  return at(x, y, size, [
    lamp && [glow(32, -44, 150, 'flame', 0.5), glow(26, 0, 100, 'flame', 0.4, 0.16)],
    fill(oval(-4, 0, 30, 3.5), 10, 0.6),
    rimmed(body, 10, [1.3, -0.6], lamp ? 'flame' : 2),
    fill('M-4-82q-14 5-30-1 5 7 12 8l-8 6q17 1 27-8l11-2v-5z', 'gore'),
    lamp && [fill('M27-50h10l1 13H26z', 'flame'), glow(32, -43, 16, 0), line('M32-59v6m-5 3l5-4 5 4zm-1 14h12', 10, 2)],
  ]);
}

export const spectre = (x: number, y: number, size: number, opacity = 0.8): SvgNodes =>
  at(
    x,
    y,
    size,
    [
      glow(0, -85, 95, 'ghost', 0.35),
      beam(
        'M0-130c-14 0-17 14-16 26-12 10-14 30-20 52l9-12q-2 34-12 60l15-16 3 22 11-20 8 24 8-26 14 18q-6-34 2-62l11 12c-4-22-6-42-18-52 1-12-1-26-15-26z',
        'ghost',
      ),
      fill(oval(-6, -112, 3.2, 5) + oval(6, -112, 3.2, 5) + oval(0, -98, 2.6, 6), 9),
      line('M-10-88q-4 26-2 50M9-86q4 20 2 44M0-80v30', 6, 1, 0.4),
    ],
    opacity,
  );

export function ogre({ sees }: PictureState): SvgNodes {
  const body =
    'M-92 0l12-16q-10-40 8-72-14-22-8-52-16 18-18 46l8 14-6 14-8-10-4 12-8-12-8 6q-6-44 6-88 10-44 56-56 18-22 44-22l-10-24 20 14q20-12 42 0l20-14-9 26q26 2 42 20l30 10 20-30q-4-16 10-20 16 0 16 16 0 8-6 12-8 34-28 56-22 4-40-6 18 44-4 88 16 34 6 72l16 16H28q-2-34-16-56h-34q-18 22-16 56z';
  return at(470, 418, 1.08, [
    fill(oval(0, 0, 140, 12), 10, 0.7),
    sees('axe') && [
      line('M150-170L118-330', 10, 8),
      rimmed('M122-312q-30-2-52-26-14 44 10 84 16-26 48-32l22 2-6-26z', 8, [-3, 0], 0.5),
      fill('M70-338q-14 44 10 84l8-12-2 22-4-34q-10-26-4-52z', 'gore'),
    ],
    rimmed(body, 9.8, [-3, -2], 2.5),
    line('M-56-150q50 26 104-4M-62-92q54 26 116 0M-34-206q36 42 74 0', 7.6, 2.5),
    eyes(3, -228, 1.05),
    fill('M-20-204q23 10 46 0-4 20-23 20t-23-20', 'gore', 0.7),
    fill('M-20-194l-3-22 11 25zM26-194l3-22-11 25zM-8-200l3 7 3-6 4 6 3-6 4 6 4-7z', 'ivory'),
  ]);
}

export function cyclops({ is }: PictureState): SvgNodes {
  const body =
    'M-200 0q-16-60 0-130 10-80 90-104l52-14q-16-20-12-50l-12-16 12-4q8-60 70-60t70 60l12 4-12 16q4 30-12 50l52 14q80 24 90 104 16 70 0 130l-10-22-10 22-12-20-12 20q-16-60-22-110-14 50-8 110H-126q6-60-8-110-6 50-22 110l-12-20-12 20-10-22z';
  return at(490, 500, 1.14, [
    rimmed(body, 9.7, [-3, -3], 2.5),
    line(
      'M-120-150l-6 90M120-150l6 90M-70-120q30 14 60 6M70-120q-30 14-60 6M-64-94q26 12 52 6M64-94q-26 12-52 6',
      7.8,
      2.5,
    ),
    [-64, -34, 0, 34, 64].map((x) => skull(x, -176 - x * x * 0.011, 1.15, 3)),
    line('M-96-170q48 26 96 2 48 24 96-2M-44-334q44-18 88 0M-56-248q56 44 112 0', 7.5, 3),
    is('cyclops', 'asleep')
      ? line('M-30-308q30 18 60 0', 4, 3)
      : [
          glow(0, -308, 90, 'flame', 0.5),
          fill('M-36-308q36-34 72 0-36 30-72 0', 'ivory'),
          fill(oval(0, -309, 15), 'gore'),
          fill(oval(0, -309, 6, 9), 10),
        ],
    fill('M-34-266l8 12 6-9 8 11 6-10 7 11 7-11 7 10 6-11 6 8 7-11q-34 6-68 0', 'ivory', 0.85),
  ]);
}

export function thief(): SvgNodes {
  const cloak =
    'M-6-232q-24 10-26 44-22 12-28 44l-34 16 2 8 40-10q4 70-16 130l22-12 8 12 16-14 14 14 18-16 20 16 10-14 44 14q-44-50-46-104 30 2 34-28 2-34-40-46l-8-14q2-24-8-34l18-16z';
  return at(610, 420, 1.05, [
    glow(0, -120, 190, 10, 0.7),
    rimmed(cloak, 10, [-2, -1], 2.5),
    line('M-20-160q-8 70-18 130M6-150q4 70 8 120', 8, 2),
    fill('M-92-128l-46-16 44 23z', 0),
    eyes(-12, -196, 0.6, 'ghost'),
    line('M-22-183q10 7 19-2', 'ghost', 1.3),
  ]);
}

export function vampireBat({ bloodMoon, haunted }: PictureState): SvgNodes {
  const wing =
    'M0-34l12-2 12-30 4 36q40-8 74-52l8-14 2 16q70 14 118 84-44-22-68 16-34-28-62 14-36-24-62 14Q16 50 0 84z';
  if (haunted && !bloodMoon) {
    return at(400, 96, 1, [
      rimmed(
        'M-8 0l-4 22q-40 24-34 90 4 40 24 58l-6 34 18-18h20l18 18-6-34q20-18 24-58 6-66-34-90L8 0H3L0 20-3 0z',
        10,
        [2, 0],
        3,
      ),
      line('M-36 60q40 40 60 96M38 60Q20 84 2 104M-14 172q5-4 9 0m10 0q4-4 9 0', 5.5, 1.6),
    ]);
  }
  return at(400, 210, 1.15, [
    [1, -1].map((side) =>
      at(0, 0, side, [
        rimmed(wing, 10, [0, -2], 2),
        line('M108-78Q150-30 162 18M108-78Q108-20 100 32M108-78Q70-10 40 44', 7, 1.6),
      ]),
    ),
    eyes(0, -16, 0.85, 'gore'),
    fill('M-9 0l3 13 3-12zM9 0L6 13 3 1z', 'ivory'),
  ]);
}

export function registrar(): SvgNodes {
  return at(400, 250, 1, [
    rimmed('M-92 0q-6-70 16-112l52-18 8-14h32l8 14 52 18q22 42 16 112z', 10, [0, -2], 2),
    glow(0, -166, 80, 0, 0.5),
    fill('M-19-196h30l9 9v46h-39z', 'ivory'),
    line('M-12-183H6M-12-173h25M-12-163h25M-12-153h12', 5, 1.2),
    fill('M-11-134L0-120l11-14-3 34L0-112l-8 12z', 1.5),
    line('M70-2L150-170', 10, 4),
    rimmed('M112-92q6-80 74-128-4 76-74 128', 9.6, [-2, -1], 2),
    fill('M70-8q-8 16 0 18t0-18', 'gore'),
  ]);
}
