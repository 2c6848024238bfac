import { registrar, spectre, wanderer } from '../figures.ts';
import { cavern, mouth, ridge, spikes } from '../nature.ts';
import type { Picture } from '../picture-state.ts';
import { candle, chain, chamber, flame, floor, masonry, pillar, skull, steps } from '../props.ts';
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
  paired,
  rimmed,
  type SvgNodes,
  times,
  wash,
} from '../svg.ts';

export const dome: Picture = {
  palette: 'gold',
  draw(state) {
    const above = state.room === 'dome-room';
    const burning = state.sees('torch') || above;
    return [
      ground(7.4),
      glow(400, 330, 520, burning ? 1.6 : 3.4),
      line(
        times(13, (index) => `M400-30Q${400 + (index - 6) * 84} 10 ${400 + (index - 6) * 76} 230`).join(''),
        8.4,
        6,
        0.8,
      ),
      line([50, 110, 170, 226].map((y) => `M0 ${y - 70}Q400 ${y + 50} 800 ${y - 70}`).join(''), 8.4, 3, 0.7),
      fill('M0 190Q400 262 800 190v22Q400 280 0 212z', 8.4),
      times(9, (index) => fill(arch(400 + (index - 4) * 92, 372, 52, 112 + Math.abs(index - 4) * 7), 8.8)),
      floor(370, 6.2, true),
      glow(400, 384, 260, 1.5, 0.6, 0.2),
      rimmed('M374 388v-8h10v-62h-10v-9h52v9h-10v62h10v8z', 2, [0, -2], 0),
      burning && [line('M400 308v-26', 'ivory', 6), flame(400, 284, 2.3)],
      state.is('rope', 'tied') && line(above ? 'M480 372q10 60 0 110' : 'M500 0q10 140 0 290', 2.5, 3),
      above && [
        line(
          `M0 350Q400 400 800 350${times(21, (index) => `M${index * 40} ${375 - (index - 10) ** 2 / 4}v110`).join('')}`,
          10,
          9,
        ),
        fill(box(0, 450, 800, 30), 10),
      ],
      wanderer(state, 260, above ? 470 : 424, above ? 1.9 : 1),
    ];
  },
};

export const temple: Picture = {
  palette: 'gold',
  draw(state) {
    const near = state.room === 'altar-room';
    const rose = times(12, (index) =>
      oval(400 + Math.cos(index * 0.5236) * 42, 150 + Math.sin(index * 0.5236) * 42, 12),
    );
    const altar = [
      steps(0, 0, 230, 3, 8),
      rimmed('M-56-33v-44h-10v-10H66v10H56v44z', 8.6, [0, -2], 1),
      state.haunted && fill('M-20-88h44v14q-4 8-7 0v26q-4 8-7 0v-20q-5 6-8 0v10q-5 6-7 0v-14l-15-4z', 'gore'),
      (!near || state.sees('candles')) && [candle(-48, -88, 22), candle(48, -88, 22)],
    ];
    return [
      ground(6.8),
      glow(400, 190, 420, 1.8),
      masonry([190, 0, 468, 340], 7, 18),
      fill(arch(400, 340, 190, 300), 4.2),
      glow(400, 150, 190, 0.5),
      fill(oval(400, 150, 62), 8.4),
      fill(rose.join('') + oval(400, 150, 22), 0.4),
      fill(rose.filter((_, index) => index % 2).join(''), 'gore', 0.8),
      floor(340, 6.4, true),
      beam('M350 170h100l130 290H220z', 0.5, 0.26),
      paired([
        pillar(270, 352, 30, 6.6),
        !near && pillar(200, 378, 44, 7.8),
        pillar(112, 416, 64, 8.9),
        pillar(0, 480, 96, 10),
      ]),
      at(400, near ? 412 : 356, near ? 1.5 : 0.7, altar),
      state.sees('bell') &&
        at(480, 410, 1, rimmed('M-16 0q6-6 6-20 0-10 8-12v-12h4v12q8 2 8 12 0 14 6 20z', 3, [-1, -1], 0)),
      wanderer(state, near ? 226 : 350, 440, near ? 1.3 : 1),
    ];
  },
};

const GLYPHS = [
  'M-8 0q8-8 16 0-8 8-16 0m8 0v9',
  'M0-2c-9-12 9-12 0 0v13M-6 1H6',
  'M-9 2l4-5 4 5 4-5 4 5',
  'M-7 9l5-9V-7h6L1-4q7 8 2 13',
  'M-7 8L0-7 7 8z',
];

export const tomb: Picture = {
  palette: 'gold',
  draw: (state) => [
    chamber(430, 240, 'stone'),
    times(5, (row) =>
      times(18, (column) =>
        at(126 + column * 32, 110 + row * 40, 1.1, line(GLYPHS[Math.floor(between(0, 5))]!, 8, 1.6, 0.75)),
      ),
    ),
    fill('M350 350l14-250h132l14 250z', 8.8),
    steps(430, 384, 260, 3, 7.6),
    state.sees('coffin') &&
      at(430, 350, 1, [
        glow(0, -120, 190, 'flame', 0.5),
        fill('M-28 0l4-20-20-130q0-22 10-28-4-58 34-58t34 58q10 6 10 28L24-20l4 20z', 'flame'),
        line(
          'M-32-200h14m36 0h14M-33-188h15m36 0h15M-32-176h16m32 0h16M-26-214h52M-34-156q34 30 68 0M-34-110l54-24M34-110l-54-24M-32-90h64M-28-68h56M-25-46h50M0-90v70',
          6.4,
          4,
        ),
        line('M-13-196h8m10 0h8M-4-178h8', 9.6, 3),
      ]),
    [250, 300, 560, 610].map((x) =>
      at(
        x,
        392,
        1,
        rimmed('M-9 0q-12-34-3-48l2-14-2-18 9 12h6l9-12-1 18 9 6-8 6q9 16-3 50z', 9.4, [x < 400 ? 2 : -2, 0], 2.5),
      ),
    ),
    wanderer(state, 170, 440, 1.35),
  ],
};

export const gate: Picture = {
  palette: 'wraith',
  draw: (state) => [
    cavern(430, 260),
    rimmed('M250 390V110l30-50 26 44Q380 80 430 10q50 70 124 94l26-44 30 50v280z', 8.4, [0, -2]),
    masonry([252, 110, 364, 280], 7),
    fill(arch(430, 390, 220, 290), 6),
    wash(arch(430, 390, 220, 290), state.sees('ghosts') ? 3.5 : 1),
    glow(430, 380, 200, 1, 0.7),
    line(
      `${times(
        5,
        (index) =>
          `M${324 + index * 14} ${396 + index * 4}V${230 - index * 16}M${536 - index * 14} ${396 + index * 4}V${230 - index * 16}`,
      ).join('')}M322 250l60-30M322 360l60 12M538 250l-60-30M538 360l-60 12`,
      10,
      4,
    ),
    skull(430, 84, 1.9, 2.5),
    ridge(396, 4, 8.4),
    beam('M330 394h200l130 86H200z', 1, 0.5),
    state.sees('ghosts') && [370, 490, 430].map((x, index) => spectre(x, 370 + index * 10, 1.1 + index * 0.16, 1)),
    times(26, (index) => skull(index % 2 ? between(590, 720) : between(120, 260), between(384, 424), 1, between(4, 7))),
    [150, 700].map((x) => chain(x, 0, between(160, 240), 10, 1.5)),
    spikes(0, 150, 9.8, 26),
    wanderer(state, 310, 444, 1.05),
  ],
};

function bench(row: number): SvgNodes {
  const [size, tone] = [0.2 * 1.36 ** row, 3.2 + row * 1.05];
  const y = 258 + size * 150;
  const sitter = (index: number): string => {
    const x = 400 + (index % 2 ? 1 : -1) * (100 + (index >> 1) * 44) * size;
    const stoop = between(-6, 6) * size;
    return `${oval(x + stoop, y - 66 * size, 9 * size, 11 * size)}M${x - 19 * size} ${y}q0 ${-58 * size} ${19 * size} ${-58 * size}t${19 * size} ${58 * size}z`;
  };
  return [
    rimmed(times(Math.ceil(19 / size), sitter).join(''), tone, [0, -1.5 * size], tone - 3),
    paired(rimmed(box(0, y - 26 * size, 400 - 74 * size, 34 * size), tone + 0.5)),
  ];
}

export const waitingRoom: Picture = {
  palette: 'wraith',
  draw: (state) => [
    ground(7),
    glow(400, 230, 520, 1, 1, 0.7),
    fill(box(0, 280, 800, 200), 4),
    wash(box(0, 280, 800, 200), 9),
    paired(
      [130, 240].map((x) => [
        line(`M${x} 0v${x / 2}`, 9, 1.5),
        fill(`M${x - 16} ${x / 2 + 12}l16-14 16 14z`, 9),
        beam(`M${x - 14} ${x / 2 + 12}h28l50 150H${x - 64}z`, 0.5, 0.3),
      ]),
    ),
    times(3, bench),
    fog(300, 60, 1.5, 0.5),
    state.sees('registrar') && at(60, 48, 0.85, registrar()),
    rimmed('M330 340v-76h-12v-12h164v12h-12v76z', 9.2, [0, -2], 1.5),
    fill(box(380, 278, 40, 34), 10),
    line(state.is('registrar', 'beaten') ? 'M407 284h-13v10q14-3 14 6t-15 5' : 'M404 306v-22l-12 15h17', 'gore', 3),
    times(4, (row) => bench(row + 3)),
    mouth(400, 240, 520, 380, 10),
    wanderer(state, 394, 446, 1),
  ],
};
