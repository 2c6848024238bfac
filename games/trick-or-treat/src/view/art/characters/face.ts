import * as color from '../palette.ts';
import type { Art } from '../svg.ts';
import * as svg from '../svg.ts';

export interface Expression {
  eyes?: keyof typeof EYES;
  mouth?: keyof typeof MOUTHS;
  brows?: keyof typeof BROWS;
  /** The colour of the eyes and lines, for a dark face. */
  ink?: string;
}

const bright = (ink: string): Art =>
  svg.flat(svg.oval(-16, 2, 6, 7.5, ink), svg.oval(16, 2, 6, 7.5, ink)) +
  svg.dots('-14,-1 18,-1', 2.4, color.WHITE) +
  svg.dots('-18,5 14,5', 1.1, color.WHITE);

const EYES = {
  bright,
  wide: (): Art =>
    svg.thin(svg.pair(svg.oval(16, 1, 10, 11, color.WHITE))) +
    svg.dots('-13,2 18,2', 4.8, color.INK) +
    svg.dots('-12,0 19,0', 1.6, color.WHITE),
  bored: (): Art =>
    svg.thin(svg.pair(svg.shape('M6-1H26a10 9 0 0 1-20 0Z', color.WHITE))) +
    svg.dots('-13,2.5 19,2.5', 3.8, color.INK) +
    svg.pair(svg.line('M4-1H28', color.INK, 3.4)),
  happy: (ink: string): Art => svg.pair(svg.line('M9 4q7-10 14 0', ink, 3.6)),
  feline: (): Art =>
    svg.thin(svg.pair(svg.shape('M6 0 29-4Q30 11 17 11 8 11 6 0Z', color.LAMP))) +
    svg.flat(svg.oval(-16, 4, 2.6, 6, color.INK), svg.oval(19, 4, 2.6, 6, color.INK)),
  shades: (): Art =>
    svg.pair(svg.shape('M2-5H31Q31 12 17 12 5 12 2-5Z', color.INK)) + svg.gleam('M-22 5l6-6M11 5l6-6', 2.4),
};

const MOUTHS = {
  smile: (ink: string): Art => svg.line('M-7 17q7 8 14 0', ink),
  grin: (): Art =>
    svg.thin(svg.shape('M-11 14H11Q10 28 0 28T-11 14Z', color.WINE)) +
    svg.flat(svg.oval(0, 24.5, 5, 2.6, color.PINK), svg.box(-6, 15, 12, 3.6, color.WHITE, 1)),
  smirk: (ink: string): Art => svg.line('M-6 20q10 3 16-5', ink),
  flat: (ink: string): Art => svg.line('M-6 21H7', ink),
  frown: (ink: string): Art => svg.line('M-8 24q8-8 16 0', ink),
  shout: (): Art =>
    svg.thin(svg.shape('M-15 31Q-15 14 0 14T15 31Z', color.WINE), svg.shape('M-11 19Q0 11 11 19v2h-22Z', color.WHITE)),
  teeth: (): Art =>
    svg.thin(svg.shape('M-21 12Q0 18 21 12 18 31 0 31T-21 12Z', color.WHITE)) +
    svg.line('M-11 15v13M0 16v14M11 15v13', color.INK, 1.4),
  fangs: (): Art => svg.thin(svg.pair(svg.shape('M4 20 7 28 10 18Z', color.WHITE))) + svg.line('M-13 16q13 9 26 0'),
  muzzle: (ink: string): Art =>
    svg.line('M-10 19q5 6 10-2 5 8 10 2', ink, 2.4) + svg.flat(svg.shape('M-4.5 11h9L0 17Z', color.PINK)),
  none: (): Art => '',
};

const BROWS = {
  none: (): Art => '',
  keen: (ink: string): Art => svg.pair(svg.line('M9-9 23-14', ink, 3.6)),
  raised: (ink: string): Art => svg.pair(svg.line('M10-15q6-4 12 0', ink)),
  furious: (ink: string): Art => svg.pair(svg.line('M6-5 28-17', ink, 6)),
};

/** A face in three moods, of which the style sheet shows one: as drawn, flinching, or crashed out on sugar. */
export function face({ eyes = 'bright', mouth = 'smile', brows = 'none', ink = color.INK }: Expression = {}): Art {
  const open = eyes === 'shades' ? EYES.shades() : svg.part('blink', [0, 2], EYES[eyes](ink));
  return svg.at(
    { x: 4, y: 3 },
    svg.flat(svg.faint(0.4, svg.pair(svg.oval(27, 14, 7, 4.5, color.RED)))),
    svg.part('face-calm', [0, 0], open, BROWS[brows](ink), MOUTHS[mouth](ink)),
    svg.part(
      'face-hurt',
      [0, 0],
      svg.pair(svg.line('M23-5 10 2 23 8', ink, 4)),
      svg.thin(svg.oval(0, 22, 7, 8, color.WINE)),
    ),
    svg.part(
      'face-out',
      [0, 0],
      svg.pair(svg.line('M16 2q3-2 1-4-5-2-6 3 0 7 7 6 7-2 5-10', ink, 2.4)),
      svg.line('M-10 21q3-5 7 0t7 0 7 0', ink, 2.6),
    ),
  );
}
