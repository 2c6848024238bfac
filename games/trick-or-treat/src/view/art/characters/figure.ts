import * as color from '../palette.ts';
import type { Art, Point } from '../svg.ts';
import * as svg from '../svg.ts';
import { type Expression, face } from './face.ts';

/** Leg length, torso length, half the torso's width and head scale. */
const BUILDS = {
  toddler: { legs: 16, torso: 42, half: 27, head: 0.92 },
  child: { legs: 30, torso: 54, half: 29, head: 1 },
  teen: { legs: 58, torso: 66, half: 29, head: 0.92 },
  adult: { legs: 50, torso: 92, half: 43, head: 0.98 },
};

/** A person in layers. Body layers are drawn from the neck, head layers from the nose, and things held from the hand. */
export interface Costume {
  build: keyof typeof BUILDS;
  skin: string;
  top: string;
  trousers: string;
  shoes: string;
  face: Expression;
  sleeves?: string;
  gloves?: string;
  back?: Art[];
  front?: Art[];
  hair?: Art[];
  /** Replaces the bare head. */
  head?: Art[];
  hat?: Art[];
  held?: Art[];
  carried?: Art[];
}

export const shadow = (width: number): Art => svg.flat(svg.oval(0, 0, width, 10, '#12082866'));

/** Draws a person standing on the origin, facing right. */
export function figure(costume: Costume): Art {
  const { legs, torso, half, head } = BUILDS[costume.build];
  const {
    skin,
    top,
    sleeves = top,
    gloves = skin,
    back = [],
    front = [],
    hair = [],
    hat = [],
    held = [],
    carried = [],
  } = costume;
  const neck = -legs - torso;
  const leg = (x: number): Art =>
    svg.tube(`M${x} ${-legs - 6}V-10`, costume.trousers, half * 0.5) +
    svg.shape(`M${x - 11} 0q-2-15 11-15 16 0 17 15Z`, costume.shoes);
  const arm = ([x, y]: Point, things: Art[]): Art =>
    svg.tube(`M${Math.sign(x) * (half - 7)} 14Q${x - Math.sign(x) * 8} ${Math.max(y, 24)} ${x} ${y}`, sleeves, 12) +
    svg.at({ x, y }, ...things, svg.disc(0, 0, 8, gloves));
  const trunk = svg.solid(
    `M${8 - half} 0H${half - 8}Q${half + 3} 8 ${half + 2} ${torso - 8}q0 9-10 9H${8 - half}q-10 0-10-9Q${-half - 3} 8 ${8 - half} 0Z`,
    top,
  );
  const skull = costume.head ?? [svg.pair(svg.disc(42, 8, 8, skin)), svg.shaded(svg.oval(0, 0, 43, 39, skin))];
  const nodding = (...art: Art[]): Art => svg.part('nod', [0, 0], svg.at({ y: -32 * head, scale: head }, ...art));
  return [
    shadow(half + 26),
    svg.at({ y: neck }, ...back, nodding(...hair)),
    leg(-half * 0.46),
    leg(half * 0.42),
    svg.at(
      { y: neck },
      trunk,
      ...front,
      arm([-half - 14, torso * 0.62], carried),
      nodding(...skull, face(costume.face), ...hat),
      svg.part('arm', [half - 7, 14], arm([half + 25, torso * 0.46], held)),
    ),
  ].join('');
}

/** A hood of the given colour with a face looking out. */
export const hood = (colour: string, skin: string): Art[] => [
  svg.shaded(svg.oval(0, -3, 50, 46, colour)),
  svg.oval(3, 6, 38, 31, skin),
];

export const fringe = (colour: string): Art =>
  svg.solid('M-44 4Q-52-44 0-43 50-44 44 0 38-12 33-22 24-12 12-22 0-10-10-22-22-10-32-18-38-8-44 4Z', colour);

export const spectacles = (colour = color.INK): Art =>
  svg.at(
    { x: 4, y: 5 },
    svg.pair(svg.line('M3 0a14 14 0 1 0 28 0 14 14 0 1 0-28 0M31-2l8-3', colour, 3.2)),
    svg.line('M-3-1h6', colour),
  );

export const cape = (length: number, spread: number, colour: string): Art =>
  svg.solid(
    `M-22 0H22Q${spread - 10} ${length / 2} ${spread} ${length}Q0 ${length + 10} ${-spread} ${length}Q${10 - spread} ${length / 2}-22 0Z`,
    colour,
  );

export const pointyHat = (colour: string, band: string): Art =>
  svg.shaded(svg.oval(0, 0, 50, 11, colour)) +
  svg.solid('M-27-2Q-16-44 6-62 24-68 36-48 22-54 17-46 24-24 27-2 0 8-27-2Z', colour) +
  svg.shape('M-27-2-23-15Q0-7 24-15L27-2Q0 8-27-2Z', band) +
  svg.thin(svg.box(-6, -11, 13, 13, color.GOLD));

export const candyBowl = (colour: string): Art =>
  svg.at(
    { x: -6, y: -10 },
    svg.thin(svg.disc(-14, -8, 8, color.RED), svg.disc(14, -8, 8, color.LIME), svg.disc(0, -12, 9, color.LAMP)),
    svg.solid('M-28-6H28Q26 18 0 18T-28-6Z', colour),
  );
