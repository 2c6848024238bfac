import { spectre, wanderer } from '../figures.ts';
import { cavern, mouth, ridge, rock, spikes, tunnel } from '../nature.ts';
import type { Picture, PictureState } from '../picture-state.ts';
import { bat, chain, chamber, flame, skull } from '../props.ts';
import {
  arch,
  at,
  beam,
  between,
  box,
  fill,
  fog,
  glow,
  ground,
  line,
  oval,
  rimmed,
  type SvgNodes,
  times,
  wash,
} from '../svg.ts';

function gallery(state: PictureState): SvgNodes {
  const drift = between(-110, 110);
  const centre = (size: number): number => 400 + drift * (1 - size);
  const frame = (index: number): SvgNodes => {
    const [size, sag] = [0.28 * 1.42 ** index, between(-10, 10)];
    const timbers = `M-150 130l14-240h18l-10 240zM150 130l-14-240h-18l10 240zM-164 ${-126 + sag}L164 ${-126 - sag}v20L-164 ${-106 + sag}zM-126-56l52-54h18l-70 72zM126-56l-52-54H56l70 72z`;
    return at(centre(size), 268, size, rimmed(timbers, 4.6 + index * 1.05, [0, 2.5], 1.6 + index * 0.9));
  };
  const sleeper = (index: number): string => {
    const size = 0.2 * 1.2 ** index;
    return box(centre(size) - 78 * size, 268 + 128 * size, 156 * size, 6 * size);
  };
  return [
    tunnel(400, 268, 290, 220, drift),
    glow(400, 280, 460, 3, 0.5),
    wash(box(0, 290, 800, 190), 9, 0.8),
    fill(times(13, sleeper).join(''), 8.8),
    [-1, 1].map((side) => line(`M${centre(0.2) + side * 11} 293L${centre(1.7) + side * 94} 486`, 2.6, 3)),
    times(6, frame),
    state.room === 'lost-shift' && [300, 470, 540].map((x) => spectre(x, 380, 1.1, 0.6)),
    at(590, 420, 1.1, [
      rimmed('M-52-16l-12-56h20l10-14 18 6 14-12 20 12 16-4 10 12h20l-12 56z', 9.7, [-2, -2], 3),
      fill(oval(-30, -10, 14) + oval(30, -10, 14), 10),
    ]),
    wanderer(state, 340, 412, 1.05),
  ];
}

export const mine: Picture = { palette: 'coal', draw: gallery };

export const firedamp: Picture = {
  palette: 'wraith',
  draw: (state) => [
    gallery(state),
    times(9, () => glow(between(100, 700), between(200, 440), between(90, 190), 2, 0.35, 0.4)),
  ],
};

export const shaft: Picture = {
  palette: 'coal',
  draw: (state) => [
    cavern(450, 230),
    ridge(372, 5, 7.4),
    fill(oval(450, 396, 90, 18), 10),
    line('M350 400l70-270h60l70 270M376 300h148M400 210h100M376 300l124-90M524 300l-124-90', 9.2, 9),
    line(
      oval(450, 128, 48) +
        times(
          6,
          (index) =>
            `M${450 + Math.cos(index * 0.52) * 48} ${128 + Math.sin(index * 0.52) * 48}l${Math.cos(index * 0.52) * -96} ${Math.sin(index * 0.52) * -96}`,
        ).join(''),
      9.6,
      4,
    ),
    chain(450, 170, state.sees('basket') ? 160 : 230, 10),
    state.sees('basket') && [fill('M424 348h52l-7 30h-38z', 9.8), line('M424 348l26-24 26 24', 9.8, 2)],
    mouth(400, 250, 430, 300, 9.7),
    wanderer(state, 260, 414, 1.1),
  ],
};

export const ladder: Picture = {
  palette: 'coal',
  draw: (state) => [
    ground(5.4),
    glow(440, 40, 460, 0.6),
    rock('-10,-10 340,-10 300,150 330,290 260,490 -10,490', 6.6, [3, 0]),
    rock('810,-10 540,-10 590,170 550,300 620,490 810,490', 6.6, [-3, 0]),
    beam('M370 0h150l70 420H300z', 0.5, 0.35),
    state.room === 'slide-room'
      ? [
          fill(arch(480, 402, 170, 220), 4.4),
          fill(arch(480, 402, 146, 204), 10),
          wash('M392 402l74-84h28l74 84z', 1.5),
          line('M392 398l74-84M568 398l-74-84M452 402l22-84M508 402l-22-84', 7.5, 3),
        ]
      : line(
          `M430 0l-14 404M466 0l14 404${times(15, (index) => `M${429 - index} ${index * 27 + between(0, 6)}l${38 + index * 2} ${between(-5, 5)}`).join('')}`,
          9.4,
          5,
        ),
    ridge(400, 4, 8.4),
    rock('-10,-10 190,-10 140,220 190,490 -10,490', 9.4, [3, 0]),
    rock('810,-10 680,-10 720,240 670,490 810,490', 9.4, [-3, 0]),
    wanderer(state, 310, 420, 1.2),
  ],
};

export const roost: Picture = {
  palette: 'violet',
  draw: (state) => [
    cavern(400, 220),
    times(26, () => bat(between(100, 700), between(110, 300), between(0.3, 0.8), between(6, 9))),
    rimmed('M0 70l800 8v24L0 96z', 9.6, [0, 2]),
    ridge(384, 6, 8),
    times(22, () => skull(between(120, 700), between(392, 430), between(0.4, 0.8), between(3, 6))),
    fog(390, 50, 3, 0.3),
    spikes(0, 170, 9.9, 24),
    mouth(400, 250, 450, 330, 9.8),
    wanderer(state, 220, 424, 1),
  ],
};

function gear(x: number, y: number, reach: number, tone: number): SvgNodes {
  return [
    `<g stroke-dasharray="13 13" stroke-linecap="butt">${line(oval(x, y, reach + 10), tone, 16)}</g>`,
    line(
      `${oval(x, y, reach)}M${x - reach} ${y}h${reach * 2}M${x} ${y - reach}v${reach * 2}${oval(x, y, 8)}`,
      tone,
      11,
    ),
  ];
}

export const machine: Picture = {
  palette: 'coal',
  draw: (state) => [
    chamber(450, 240, 'stone'),
    gear(330, 190, 62, 8),
    gear(590, 250, 48, 8.4),
    gear(560, 140, 36, 7.6),
    rimmed('M350 384v-20h14V210q0-60 64-70V0h44v140q64 10 64 70v154h14v20z', 9.2, [-2, -1]),
    `<g stroke-dasharray="0 16">${line('M376 356V212q0-52 74-60 74 8 74 60v144z', 5, 4)}</g>`,
    fill(oval(450, 262, 44), 'flame'),
    flame(450, 296, 2.2),
    line(`${oval(450, 262, 46)}M428 224v76M450 216v92M472 224v76`, 10, 8),
    glow(450, 400, 200, 'flame', 0.35, 0.2),
    wanderer(state, 230, 436, 1.3),
  ],
};
