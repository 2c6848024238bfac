import * as color from '../palette.ts';
import type { Art } from '../svg.ts';
import * as svg from '../svg.ts';
import { type Expression, face } from './face.ts';
import { shadow } from './figure.ts';

const paws = (colour: string, height: number, ...xs: number[]): Art =>
  xs.map((x) => svg.tube(`M${x} ${-height}V-7h5`, colour, 9)).join('');

const petHead = (x: number, y: number, scale: number, ...art: Art[]): Art =>
  svg.part('nod', [x, y + 26], svg.at({ x, y, scale }, ...art));

const whiskers = (colour: string): Art => svg.at({ x: 3 }, svg.pair(svg.line('M34 14l22-4M34 21l21 4', colour, 1.8)));

const catHead = (fur: string, expression: Expression): Art =>
  svg.pair(svg.shape('M12-32 42-56 44-12Z', fur), svg.flat(svg.shape('M24-32 37-43 38-24Z', color.PINK))) +
  svg.solid('M-44-4Q-40-38 0-38T44-4l8 12-7 4 4 9Q30 38 0 38T-49 21l4-9-7-4Z', fur) +
  face(expression);

export const dog = (): Art =>
  [
    shadow(74),
    svg.part('wag', [-66, -44], svg.tube('M-66-44Q-86-50-88-74', color.BROWN, 7)),
    paws(color.COCOA, 26, -36, 36),
    svg.shaded(svg.box(-62, -78, 104, 34, color.TAN, 17)),
    svg.tube('M-62-48H44', '#c4503a', 26),
    svg.line('M-56-56q7-12 14 0t14 0 14 0 14 0 14 0 14 0', color.LAMP, 5),
    paws(color.BROWN, 26, -48, 22),
    svg.shaded(svg.box(-66, -48, 110, 30, '#f2bd78', 15)),
    svg.dots('-46,-36 -28,-30 -12,-38 6,-31 24,-37', 1.8, color.WHITE),
    petHead(
      48,
      -80,
      0.8,
      svg.shaded(svg.oval(34, -2, 12, 28, color.COCOA)),
      svg.shaded(svg.oval(0, 0, 40, 36, '#b8703c')),
      face({ mouth: 'none', brows: 'raised' }),
      svg.part('twinkle', [16, 30], svg.shape('M10 28v12a8 8 0 0 0 16 0V28Z', color.PINK)),
      svg.oval(18, 23, 25, 13, color.TAN),
      svg.oval(36, 17, 8, 6, color.INK),
      svg.line('M6 25q10 7 22 1', color.INK, 2.4),
      svg.solid('M-20-30Q-56-30-54 22-50 40-36 30-22 6-20-30Z', color.COCOA),
    ),
  ].join('');

export const cat = (): Art =>
  [
    shadow(54),
    svg.part('wag', [-26, -14], svg.tube('M-26-14Q-74-8-66-48-62-66-76-72', color.SOOT, 10)),
    svg.at(
      { y: -52 },
      svg.pair(
        svg.solid('M14 0Q40-44 78-30 66-22 68-6 54-12 48 4 36-4 26 12Z', color.PURPLE),
        svg.line('M24-4 66-8M30-14 48 2', color.PLUM, 2),
      ),
    ),
    svg.solid('M-34-4Q-42-44-16-70H18Q42-44 34-4Z', color.SOOT),
    svg.pair(svg.oval(13, -6, 11, 7, color.SOOT), svg.line('M6-34V-12', color.INK, 2.4)),
    svg.tube('M-20-58Q0-48 22-58', color.ORANGE, 5),
    svg.thin(svg.disc(2, -48, 6, color.GOLD)),
    petHead(
      2,
      -90,
      0.9,
      catHead(color.SOOT, { eyes: 'feline', mouth: 'muzzle', ink: color.LILAC }),
      whiskers(color.SILVER),
    ),
  ].join('');

export function richDog(): Art {
  const curls = '#ffd6e8';
  return [
    shadow(62),
    svg.part(
      'wag',
      [-44, -70],
      svg.tube('M-44-70-62-98', color.WHITE, 5),
      svg.fluff('-68,-102 -58,-108 -64,-114 -72,-110', 9, color.SKY),
    ),
    paws(color.WHITE, 60, -40, -22, 16, 34),
    svg.fluff('-42,-20 -36,-20 -24,-22 -19,-22 14,-20 19,-20 32,-22 38,-22', 8, curls),
    svg.tube('M-30-66H20', color.WHITE, 22),
    svg.fluff('-40,-72 -26,-74 -34,-58 -44,-62', 13, curls),
    svg.fluff('8,-80 26,-90 40,-78 32,-60 12,-60 24,-72', 16, curls),
    svg.at(
      { x: 26, y: -68 },
      svg.thin(
        svg.shape('M-8 4-11 26-3 21 0 6 4 22 12 25 8 4Z', color.BLUE),
        svg.star(0, 0, 13, color.BLUE, 10, 0.8),
        svg.disc(0, 0, 7, color.GOLD),
      ),
      svg.sparkle(0, 0, 5),
    ),
    petHead(
      30,
      -122,
      0.76,
      svg.fluff('-42,-4 -48,14 -42,30 42,-4 48,14', 15, color.LILAC),
      svg.shaded(svg.oval(0, 0, 37, 35, color.WHITE)),
      face({ eyes: 'bored', mouth: 'none', brows: 'raised' }),
      svg.oval(18, 22, 22, 11, color.WHITE),
      svg.oval(35, 16, 6, 5, color.INK),
      svg.line('M8 25q8 4 16 0', color.INK, 2.4),
      svg.solid('M-4-44 20-100 20-40Z', color.GOLD),
      svg.line('M2-58l18 6M8-73l12 5', color.CARAMEL, 2.4),
      svg.fluff('-24,-32 -8,-41 10,-38 26,-31', 13, curls),
    ),
  ].join('');
}

export const richCat = (): Art =>
  [
    shadow(70),
    svg.shaded(svg.box(-62, -26, 124, 26, color.PURPLE, 13)),
    svg.pair(svg.thin(svg.shape('M60-16 72 0H58Z', color.GOLD))),
    svg.part('wag', [-36, -36], svg.fluff('-48,-36 -62,-46 -70,-62 -68,-78', 13, color.WHITE)),
    svg.fluff('-26,-42 0,-42 26,-42 -22,-66 22,-66 0,-72', 22, color.WHITE),
    svg.pair(svg.oval(14, -24, 12, 8, color.WHITE)),
    svg.shape('M-32-76Q0-22 34-76Z', color.GOLD),
    svg.line('M-22-66Q0-42 24-66', color.TEAL, 5),
    petHead(
      1,
      -104,
      0.9,
      svg.solid('M-30-50H30Q62-20 66 24L44 52 30 20H-30L-44 52-66 24Q-62-20-30-50Z', color.GOLD),
      svg.pair(svg.line('M44-22l7-3M46-4l13-3M46 14l17-1M42 32l14 1', color.NAVY, 6)),
      catHead(color.WHITE, { eyes: 'bored', mouth: 'muzzle', brows: 'keen' }),
      svg.shape('M-38-18Q-30-44 0-44T38-18Q0-28-38-18Z', color.GOLD),
      svg.line('M-16-40v14M16-40v14', color.NAVY, 6),
      svg.tube('M1-28q-8-10 0-16t0-12', color.TEAL, 4),
      whiskers(color.GREY),
    ),
  ].join('');
