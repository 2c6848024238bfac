// Every mark is a piece of SVG. Plates are 800 by 480, and keep what matters between y = 110 and 440, which a phone shows.

import { createRandom } from '@gloam/core';
import { getTone, INKS, type Paint } from './palettes.ts';

export type Point = readonly [x: number, y: number];

/** Marks, back to front. `false` leaves one out. */
export type SvgNodes = string | false | readonly SvgNodes[];

let random = createRandom(0);

/** The same seed draws the same plate, so a room is known by its picture. */
export const between = (min: number, max: number): number => random.between(min, max);

export const times = <Made>(count: number, make: (index: number) => Made): Made[] =>
  Array.from({ length: count }, (_, index) => make(index));

const flatten = (nodes: SvgNodes): string => (typeof nodes === 'object' ? nodes.map(flatten).join('') : nodes || '');

// Colours and gradients are left as tokens, such as `@7.5;` and `@glow:flame;`, for `print` to fill in.
const colour = (paint: Paint): string => `@${typeof paint === 'number' ? paint.toFixed(1) : paint};`;
const gradient = (kind: keyof typeof GRADIENTS, paint: Paint): string => `@${kind}:${colour(paint).slice(1)}`;

/** Each is a tag, its attributes, and the opacity at evenly spaced stops. */
const GRADIENTS = {
  glow: ['radialGradient', '', [1, 0.56, 0.28, 0.12, 0.04, 0]],
  edge: ['radialGradient', 'r=".75"', [0, 0, 0, 0.3, 0.85]],
  fog: ['linearGradient', 'x2="0" y2="1"', [0, 0.2, 0.62, 1]],
  beam: ['linearGradient', 'x2="0" y2="1"', [1, 0.6, 0.25, 0]],
} as const;

export const fill = (outline: string, paint: Paint, opacity = 1): string =>
  `<path d="${outline}" fill="${colour(paint)}" opacity="${opacity}"/>`;

export const line = (outline: string, paint: Paint, width = 2, opacity = 1): string =>
  `<path d="${outline}" fill="none" stroke="${colour(paint)}" stroke-width="${width}" opacity="${opacity}"/>`;

export const box = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}z`;

export const oval = (x: number, y: number, across: number, down: number = across): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 1 ${2 * across} 0a${across} ${down} 0 1 1 ${-2 * across} 0z`;

/** A pointed arch standing on a point. */
export const arch = (x: number, y: number, width: number, height: number): string =>
  `M${x - width / 2} ${y}v${width * 0.7 - height}q0 ${-width * 0.48} ${width / 2} ${-width * 0.7}q${width / 2} ${width * 0.22} ${width / 2} ${width * 0.7}V${y}z`;

export const through = (points: readonly Point[]): string => `M${points.join('L')}`;

/** Breaks the lines between points, as rock breaks. */
export function jagged(points: readonly Point[], roughness = 0.16, passes = 3): readonly Point[] {
  if (passes === 0) return points;
  const split = points.flatMap(([x, y], index): Point[] => {
    const next = points[index + 1];
    if (!next) return [[x, y]];
    const [dx, dy] = [next[0] - x, next[1] - y];
    const [along, aside] = [between(0.35, 0.65), between(-roughness, roughness)];
    return [
      [x, y],
      [x + dx * along - dy * aside, y + dy * along + dx * aside],
    ];
  });
  return jagged(split, roughness, passes - 1);
}

/** A broken line through points written as `'x,y x,y'`. */
export const crag = (points: string, roughness?: number): string =>
  through(
    jagged(
      points.split(' ').map((point) => point.split(',').map(Number) as unknown as Point),
      roughness,
    ),
  );

const group = (transform: string, nodes: SvgNodes, opacity = 1): string =>
  `<g transform="${transform}" opacity="${opacity}">${flatten(nodes)}</g>`;

/** Stands marks drawn round the origin at a point. A negative size faces them the other way. */
export const at = (x: number, y: number, size: number, nodes: SvgNodes, opacity = 1): string =>
  group(`translate(${x} ${y}) scale(${size} ${Math.abs(size)})`, nodes, opacity);

export const mirrored = (nodes: SvgNodes): string => group('matrix(-1 0 0 1 800 0)', nodes);

/** Marks, and their mirror image. */
export const paired = (nodes: SvgNodes): SvgNodes => [nodes, mirrored(nodes)];

/** A shape with light along the edge that faces `[dx, dy]`. */
export const rimmed = (outline: string, tone: number, [dx, dy]: Point = [0, -2], rim: Paint = tone - 3.5): SvgNodes => [
  at(dx, dy, 1, fill(outline, rim)),
  fill(outline, tone),
];

const shaded = (outline: string, paint: string, opacity: number): string =>
  `<path d="${outline}" fill="${paint}" opacity="${opacity}"/>`;

export const glow = (x: number, y: number, reach: number, paint: Paint, opacity = 1, squash = 1): string =>
  shaded(oval(x, y, reach, reach * squash), gradient('glow', paint), opacity);

/** Thickens towards the foot of its outline. */
export const wash = (outline: string, paint: Paint, opacity = 1): string =>
  shaded(outline, gradient('fog', paint), opacity);

/** Thins towards the foot of its outline. */
export const beam = (outline: string, paint: Paint, opacity = 1): string =>
  shaded(outline, gradient('beam', paint), opacity);

/** Mist that is thickest at `y`. */
export const fog = (y: number, depth: number, paint: Paint, opacity = 0.6): SvgNodes => [
  wash(box(0, y - depth, 800, depth), paint, opacity),
  beam(box(0, y, 800, depth * 0.7), paint, opacity),
];

export const ground = (paint: Paint): string => fill(box(0, 0, 800, 480), paint);

/** Strokes of an engraver's tool, each about `[dx, dy]` long, scattered over a box. */
export function hatch([x, y, width, height]: readonly number[], count: number, [dx, dy]: Point): string {
  return times(count, () => {
    const length = between(0.3, 1.4);
    return `M${x! + between(0, width!)} ${y! + between(0, height!)}l${dx * length} ${dy * length}`;
  }).join('');
}

/** Draws marks, and gives them as a finished picture in a palette. */
export function renderSvg(seed: string, palette: readonly string[], draw: () => SvgNodes): string {
  random = createRandom(1, seed);
  const gradients = new Map<string, string>();
  const body = flatten([draw(), shaded(box(0, 0, 800, 480), gradient('edge', 10), 1)])
    .replace(/(\.\d\d)\d+(e-\d+)?/g, (_, kept: string, tiny?: string) => (tiny ? `${kept}${tiny}` : kept))
    .replace(/@(?:(\w+):)?([\w.-]+);/g, (_, kind: keyof typeof GRADIENTS | undefined, paint: string) => {
      const hex = INKS[paint as keyof typeof INKS] ?? getTone(palette, Number(paint));
      if (!kind) return hex;
      const [tag, attributes, opacities] = GRADIENTS[kind];
      const stops = opacities.map(
        (opacity, index) =>
          `<stop offset="${index / (opacities.length - 1)}" stop-color="${hex}" stop-opacity="${opacity}"/>`,
      );
      const id = kind + hex.slice(1);
      gradients.set(id, `<${tag} id="${id}" ${attributes}>${stops.join('')}</${tag}>`);
      return `url(#${id})`;
    });
  const frame = 'xmlns="http://www.w3.org/2000/svg" viewBox="0 0 800 480" width="800" height="480"';
  return `<svg ${frame} stroke-linecap="round" stroke-linejoin="round">${[...gradients.values()].join('')}${body}</svg>`;
}
