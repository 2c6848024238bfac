import * as color from './palette.ts';

/** SVG markup. Shapes inherit an ink outline unless they are inside `flat`. */
export type Art = string;
export type Point = readonly [x: number, y: number];

export interface Placement {
  x?: number;
  y?: number;
  scale?: number;
  turn?: number;
  flip?: boolean;
}

const halo = (id: string, colour: string): Art =>
  `<radialGradient id="${id}"><stop stop-color="${colour}" stop-opacity=".75"/><stop offset=".45" stop-color="${colour}" stop-opacity=".22"/><stop offset="1" stop-color="${colour}" stop-opacity="0"/></radialGradient>`;

/** Gradients that the pictures share. A page needs them once. */
export const SHARED_SVG_DEFS: Art = `<svg width="0" height="0" class="unseen" aria-hidden="true"><defs>
<radialGradient id="shade" cx=".38" cy=".3" r=".78"><stop offset=".74" stop-color="#3a1466" stop-opacity="0"/><stop offset=".75" stop-color="#3a1466" stop-opacity=".22"/></radialGradient>
<linearGradient id="dusk" x2="0" y2="1"><stop stop-color="#1a0d3a" stop-opacity=".45"/><stop offset=".7" stop-color="#1a0d3a" stop-opacity="0"/></linearGradient>
${halo('warm', '#ffc94d')}${halo('cold', '#e6dcff')}${halo('angry', '#ff4d4d')}</defs></svg>`;

/** A whole picture, showing the given `viewBox`. */
export function picture(viewBox: string, art: Art[], fit = 'xMidYMid meet'): Art {
  return `<svg viewBox="${viewBox}" preserveAspectRatio="${fit}" aria-hidden="true" stroke="${color.INK}" stroke-width="3.2" stroke-linejoin="round" stroke-linecap="round">${art.join('')}</svg>`;
}

export const shape = (d: string, fill: string): Art => `<path d="${d}" fill="${fill}"/>`;

export const oval = (x: number, y: number, rx: number, ry: number, fill: string): Art =>
  `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}"/>`;

export const disc = (x: number, y: number, r: number, fill: string): Art => oval(x, y, r, r, fill);

export const box = (x: number, y: number, width: number, height: number, fill: string, round = 3): Art =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${round}" fill="${fill}"/>`;

export const line = (d: string, colour = color.INK, width = 3): Art =>
  `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;

/** A thick line with an outline of its own: an arm, a tail, a rope. */
export const tube = (d: string, colour: string, width: number): Art =>
  line(d, color.INK, width + 6) + line(d, colour, width);

export const flat = (...art: Art[]): Art => `<g stroke="none">${art.join('')}</g>`;

export const thin = (...art: Art[]): Art => `<g stroke-width="2">${art.join('')}</g>`;

export const faint = (opacity: number, ...art: Art[]): Art => `<g opacity="${opacity}">${art.join('')}</g>`;

/** One shape, with a crescent of shadow at its lower right. */
export const shaded = (art: Art): Art => art + art.replace(/fill="[^"]+"/, 'fill="url(#shade)"');

export const solid = (d: string, fill: string): Art => shaded(shape(d, fill));

export const ball = (x: number, y: number, r: number, fill: string): Art => shaded(disc(x, y, r, fill));

export const gleam = (d: string, width = 3.5): Art => faint(0.65, line(d, color.WHITE, width));

export const glow = (x: number, y: number, r: number, kind: 'warm' | 'cold' | 'angry' = 'warm'): Art =>
  flat(disc(x, y, r, `url(#${kind})`));

export function at({ x = 0, y = 0, scale = 1, turn = 0, flip = false }: Placement, ...art: Art[]): Art {
  return `<g transform="translate(${x} ${y}) rotate(${turn}) scale(${flip ? -scale : scale} ${scale})">${art.join('')}</g>`;
}

/** The art and its reflection in the line x = 0. */
export const pair = (...art: Art[]): Art => art.join('') + at({ flip: true }, ...art);

/** A piece that the style sheet moves or hides, by its class name, about a pivot. */
export const part = (name: string, [x, y]: Point, ...art: Art[]): Art =>
  `<g class="${name}" transform-origin="${x} ${y}">${art.join('')}</g>`;

export const times = (count: number, draw: (index: number) => Art): Art =>
  Array.from({ length: count }, (_, index) => draw(index)).join('');

export const cycle = <T>(items: readonly T[], index: number): T => items[index % items.length]!;

/** Specks without outlines, at "x,y x,y …". */
export function dots(points: string, r: number, ...colours: string[]): Art {
  const specks = points.split(' ').map((point, index) => {
    const [x = 0, y = 0] = point.split(',').map(Number);
    return disc(x, y, r, cycle(colours, index));
  });
  return flat(...specks);
}

export function star(x: number, y: number, r: number, fill: string, points = 5, waist = 0.48): Art {
  const corners = Array.from({ length: points * 2 }, (_, index) => {
    const reach = index % 2 ? r * waist : r;
    const angle = (index * Math.PI) / points;
    return `${(x + reach * Math.sin(angle)).toFixed(1)} ${(y - reach * Math.cos(angle)).toFixed(1)}`;
  });
  return shape(`M${corners.join('L')}Z`, fill);
}

export const sparkle = (x: number, y: number, r: number, fill = color.WHITE): Art => flat(star(x, y, r, fill, 4, 0.3));

export const heart = (x: number, y: number, r: number, fill: string): Art =>
  shape(
    `M${x} ${y + r}c${-r * 1.9} ${-r * 1.2} ${-r * 0.7} ${-r * 2.5} 0 ${-r * 1.45}c${r * 0.7} ${-r * 1.05} ${r * 1.9} ${r * 0.25} 0 ${r * 1.45}Z`,
    fill,
  );

/** Several shapes under a single outline: curly hair, a bush, a poodle. */
export const merged = (...art: Art[]): Art => `<g stroke-width="6.4">${art.join('')}</g>${flat(...art)}`;

export const fluff = (points: string, r: number, fill: string): Art =>
  merged(dots(points, r, fill).replace(' stroke="none"', ''));

export const words = (x: number, y: number, size: number, fill: string, text: string): Art =>
  `<text x="${x}" y="${y}" font-size="${size}" fill="${fill}" stroke="none" font-weight="700" text-anchor="middle">${text}</text>`;

/** A steady scatter in 0–1, so that stars and leaves fall in the same places every time. */
export function scatter(index: number, salt = 0): number {
  const wave = Math.sin(index * 127.1 + salt * 311.7) * 43758.5453;
  return Math.round((wave - Math.floor(wave)) * 1000) / 1000;
}
