import * as color from '../palette.ts';
import type { Art } from '../svg.ts';
import * as svg from '../svg.ts';
import { bat, cloud, fallenLeaves, moon } from './props.ts';

/** Backdrops are 1600 by 900 and are cropped to the window, so what matters stands in the middle. */
export const backdrop = (...art: Art[]): Art => svg.picture('0 0 1600 900', art, 'xMidYMid slice');

interface Night {
  id: string;
  sky: [top: string, middle: string, horizon: string];
  hills: string;
  lawn: string;
  leaves: string;
}

/** The night deepens from one neighbourhood to the next. */
export const NIGHTS: Night[] = [
  { id: 'sunset', sky: ['#241253', '#6a2f86', '#f0845a'], hills: '#45246e', lawn: '#2c4a55', leaves: '#c4602e' },
  { id: 'evening', sky: ['#0d1440', '#22407e', '#3fa0a0'], hills: '#1d3263', lawn: '#1f4250', leaves: '#b08a2e' },
  { id: 'midnight', sky: ['#12081f', '#3d1450', '#a82c58'], hills: '#2e1244', lawn: '#2d2a4d', leaves: '#8c2c50' },
];

export function sky({ id, sky: [top, middle, horizon], hills }: Night, depth = 500): Art {
  const roofs = svg.times(17, (i) =>
    svg.at(
      { x: i * 100 + svg.scatter(i) * 30, y: depth - 50 - svg.scatter(i, 1) * 34 },
      svg.flat(
        svg.shape('M-34 90V0h-8L0-36 42 0H34V90Z', hills),
        svg.faint(0.7, svg.box(i % 2 ? -18 : 6, 6, 11, 14, color.LAMP, 1)),
      ),
    ),
  );
  return [
    `<linearGradient id="${id}" x2="0" y2="1"><stop stop-color="${top}"/><stop offset=".55" stop-color="${middle}"/><stop offset="1" stop-color="${horizon}"/></linearGradient>`,
    svg.flat(svg.box(0, 0, 1600, depth, `url(#${id})`, 0)),
    svg.times(70, (i) =>
      svg.faint(
        0.35 + svg.scatter(i, 4) * 0.6,
        svg.sparkle(svg.scatter(i, 2) * 1600, svg.scatter(i, 3) * depth * 0.7, i % 9 ? 3.5 : 8),
      ),
    ),
    roofs,
    svg.flat(svg.box(0, depth - 30, 1600, 930 - depth, hills, 0)),
  ].join('');
}

export const pavement = ({ lawn }: Night): Art =>
  [
    svg.flat(svg.shape('M0 476Q800 446 1600 476V900H0Z', lawn)),
    svg.flat(svg.shape('M760 470h80l50 70H710Z', '#6d6190')),
    svg.shape('M-10 530H1610V690H-10Z', '#564b7d'),
    svg.faint(
      0.25,
      svg.times(11, (i) => svg.line(`M${i * 160} 530L${i * 200 - 200} 690`)),
      svg.line('M0 600H1600'),
    ),
    svg.shape('M-10 690H1610v18H-10Z', '#766a9e'),
    svg.flat(svg.box(0, 710, 1600, 190, '#251b42', 0), svg.oval(800, 560, 560, 90, 'url(#warm)')),
    fallenLeaves(46, 520, 360),
  ].join('');

export const heavens = (night: Night): Art =>
  sky(night) +
  moon(1230, 190, 76) +
  cloud(1150, 226, 0.9, night.sky[1]) +
  cloud(330, 170, 1.1, night.sky[1]) +
  bat(1090, 150, 0.9) +
  bat(1350, 120, 0.6);

/** Scenery stands back a little, so that the characters in front of it read first. */
export const distant = (...art: Art[]): Art =>
  art.join('') + svg.flat(svg.faint(0.12, svg.box(0, 0, 1600, 900, '#1a0d3a', 0)));
