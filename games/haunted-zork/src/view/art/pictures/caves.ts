import { spectre, wanderer } from '../figures.ts';
import { cavern, mouth, ridge, rock, spikes, tree, tunnel } from '../nature.ts';
import type { Picture } from '../picture-state.ts';
import { bat, chain, chamber, cobweb, doorway, flame, masonry, skull, sparkle, steps } from '../props.ts';
import {
  arch,
  at,
  beam,
  between,
  box,
  crag,
  fill,
  fog,
  glow,
  ground,
  line,
  mirrored,
  oval,
  paired,
  rimmed,
  type SvgNodes,
  times,
  wash,
} from '../svg.ts';

const barrel = (x: number, y: number, size: number): SvgNodes =>
  at(x, y, size, [
    rimmed('M-26 0q-12-38 0-76h52q12 38 0 76z', 9, [-2, -1]),
    line('M-30-16h60M-30-60h60M-10-76q-4 38 0 76M10-76q4 38 0 76', 7, 2),
  ]);

export const cellar: Picture = {
  palette: 'stone',
  draw: (state) => [
    chamber(330, 200, 'stone'),
    doorway(560, 350, 96, 170),
    beam('M270 0h90l90 400H220z', 0.5, 0.3),
    rimmed(`M84 110${times(11, () => 'h22v24').join('')}h-30L84 146z`, 9, [2, -2]),
    times(9, (index) => tree(150 + index * 75, -10, between(150, 270), 9.6, Math.PI, 4)),
    barrel(690, 400, 1.3),
    barrel(140, 410, 1.2),
    wanderer(state, 400, 430, 1.3),
  ],
};

const hook = (x: number, drop: number): SvgNodes => [
  chain(x, 0, drop, 10, 1.2),
  line(`M${x} ${drop - 8}v18c-22 10-6 40 10 22`, 10, 4),
];

export const shambles: Picture = {
  palette: 'coal',
  draw: (state) => [
    chamber(470, 220, 'stone'),
    doorway(470, 350, 190, 250, 3),
    glow(470, 300, 170, 0.5),
    line(
      times(14, () => `M${between(100, 700)} ${between(110, 300)}l${between(14, 30)} ${between(-26, 26)}`).join(''),
      9.5,
      2.5,
    ),
    fill('M456 350h28q-14 40 40 70t-20 60H380q80-30 66-64t10-66', 'gore', 0.6),
    [150, 226, 300, 660].map((x) => hook(x, between(110, 200))),
    times(9, () => skull(between(630, 740), between(380, 420), 1.1, between(3, 5.5))),
    wanderer(state, 200, 440, 1.25),
  ],
};

export const passage: Picture = {
  palette: 'stone',
  draw(state) {
    const tall = /north-south|narrow/.test(state.room);
    return [
      tunnel(400, 270, tall ? 210 : 310, tall ? 290 : 210, between(-130, 130)),
      state.haunted && state.room === 'cold-passage' && spectre(460, 350, 1.1, 0.5),
      fog(400, 70, 3.5, 0.25),
      wanderer(state, 370, 404, 1.05),
    ];
  },
};

export const cave: Picture = {
  palette: 'water',
  draw: (state) => [
    cavern(between(380, 500), 250),
    beam('M470 0h50l50 390H380z', 0.5, 0.4),
    ridge(372, 8, 6.6),
    glow(470, 392, 190, 1, 0.8, 0.14),
    line(oval(470, 394, 30, 4) + oval(470, 394, 64, 9) + oval(470, 394, 110, 15), 1, 1, 0.5),
    state.haunted &&
      state.room === 'loud-room' &&
      times(7, (index) => spectre(150 + index * 85, between(220, 330), between(0.6, 1.1), 0.4)),
    spikes(0, 220, 8.2, 22),
    times(4, () => bat(between(300, 620), between(120, 220), between(0.4, 0.8))),
    mouth(400, 260, 420, 290, 9.7),
    spikes(470, -200, 9.9, 7, [600, 800]),
    wanderer(state, 290, 412, 1),
  ],
};

export const engravings: Picture = {
  palette: 'bone',
  draw: (state) => [
    ground(6),
    glow(400, 260, 420, 1.6),
    times(7, (row) =>
      line(
        times(
          26,
          (column) =>
            `M${110 + column * 23} ${130 + row * 31}${times(3, () => `m${between(-3, 3)} 0l${between(-7, 7)} ${between(8, 18)}l${between(-6, 6)} ${-between(8, 16)}`).join('')}`,
        ).join(''),
        row === 4 && state.haunted ? 'gore' : 8,
        1.5,
        0.75,
      ),
    ),
    ridge(372, 6, 7.6),
    mouth(400, 280, 350, 210, 8.2),
    mouth(400, 280, 430, 270, 9.8),
    wanderer(state, 330, 414, 1.25),
  ],
};

export const chasm: Picture = {
  palette: 'violet',
  draw: (state) => [
    cavern(450, 330),
    rock('-10,240 250,260 370,290 410,490 -10,490', 5.4, [3, -2]),
    rock('810,210 600,240 520,280 470,490 810,490', 5.4, [-3, -2]),
    glow(440, 470, 260, state.haunted ? 'gore' : 1, 0.9),
    state.haunted && `<g stroke-dasharray="7 5">${line('M360 300q80 60 170-14M340 350q100 70 220-6', 9, 4)}</g>`,
    rock('-10,330 180,336 320,352 290,410 340,490 -10,490', 8.8, [3, -2]),
    rock('810,290 660,310 570,350 600,420 560,490 810,490', 8.8, [-3, -2]),
    spikes(0, 190, 9.4, 30),
    times(6, () => bat(between(380, 560), between(150, 290), between(0.35, 0.8))),
    wanderer(state, 260, 348, 0.9),
  ],
};

export const mirror: Picture = {
  palette: 'violet',
  draw(state) {
    const glass = arch(430, 350, 230, 280);
    const cracks = times(11, (index) =>
      crag(`440,230 ${440 + Math.cos(index * 0.57) * 100},${230 + Math.sin(index * 0.57) * 112}`, 0.1),
    );
    return [
      chamber(430, 230, 'stone'),
      fill(glass, 2.6),
      glow(430, 240, 170, 0),
      wash(glass, 5, 0.7),
      at(0, 0, 1, wanderer(state, 450, 338, -1.05), 0.7),
      state.haunted && spectre(494, 330, 1.2, 0.9),
      fill('M330 250l120-150h26L330 290zM400 350l140-170v16L414 350z', 0, 0.2),
      state.is('mirror-south', 'broken') && line(cracks.join(''), 9.5, 2),
      line(glass, 9.3, 22),
      line(glass, 'flame', 9, 0.5),
      `<g stroke-dasharray="0 15">${line(glass, 9.3, 6)}</g>`,
      skull(430, 76, 1.5, 3),
      beam('M316 362h228l90 118H230z', 1, 0.3),
      [210, 650].map((x) => [line(`M${x} 400V240m-22 164l22-16 22 16m-34-162h24`, 9.8, 5), flame(x, 238, 1, 'ghost')]),
      wanderer(state, 340, 446, 1.45),
    ];
  },
};

/** Pairs of ribs, meeting at a spine, one behind another. */
export const maze: Picture = {
  palette: 'bone',
  draw(state) {
    const drift = between(-90, 90);
    const rib = 'M-4-150C-90-170-150-70-128 20q8 44 30 70l14-2q-22-40-24-84C-110-80-70-140-4-134z';
    const ring = (index: number): SvgNodes => {
      const [size, tone] = [0.3 * 1.33 ** index, 1.6 + index * 0.8];
      return [
        at(400 + drift * (1 - size / 1.6), 262, size, [
          [1, -1].map((side) => at(0, 0, side, rimmed(rib, tone, [2.5, 2], tone + 3))),
          rimmed('M-16-160l10-6 6-18 6 18 10 6v28l-16 8-16-8z', tone, [0, 2], tone + 3),
          times(22, (count) =>
            skull((count % 2 ? 1 : -1) * between(64, 170), between(70, 96), 0.6, tone + between(-0.8, 0.8)),
          ),
        ]),
      ];
    };
    const stones = [
      chamber(400, 250, 'stone'),
      [190, 400, 610].map((x) => {
        const [across, tall] = [x + between(-30, 30), between(170, 230)];
        const inner = (depth: number): SvgNodes =>
          fill(arch(across + drift * depth * 0.07, 350, 120 - depth * 24, tall - depth * 34), 6.4 + depth);
        return [doorway(across, 350, 120, tall), times(5, inner)];
      }),
    ];
    return [
      state.haunted
        ? [
            ground(9.6),
            glow(400 + drift * 0.8, 262, 330, 4),
            glow(400 + drift * 0.8, 262, 110, 'gore'),
            wash(box(0, 280, 800, 200), 8.5),
            times(8, ring),
          ]
        : stones,
      fog(410, 70, 3, 0.45),
      state.sees('skeleton') && [
        skull(470, 404, 1.3, 1),
        line('M484 410h56l26-14 22 18M496 400v18M506 398v22M516 400v18M540 410l46 8', 1.5, 3),
      ],
      wanderer(state, 380, 420, 1.05),
    ];
  },
};

export const larder: Picture = {
  palette: 'bone',
  draw: (state) => [
    chamber(470, 200, 'stone'),
    doorway(470, 250, 110, 170, 2),
    steps(470, 372, 280, 11, 7),
    [130, 200, 270, 680].map((x) => hook(x, between(90, 190))),
    times(10, () => skull(between(640, 760), between(390, 430), 1.1, between(3, 6))),
    wanderer(state, 180, 436, 0.95),
  ],
};

export const hoard: Picture = {
  palette: 'gold',
  draw: (state) => [
    ground(7),
    glow(430, 310, 460, 2),
    masonry([0, 0, 832, 380], 7),
    state.haunted &&
      [170, 270, 370, 520].map((x) =>
        at(
          x,
          between(100, 130),
          1,
          fill('M0 0q-12 2-9 20l-15 12-8 70 12-44 4 110 14-80 8 84 10-114 14 40-6-66-15-12Q12 2 0 0', 9, 0.75),
        ),
      ),
    rimmed(`${crag('150,400 300,340 430,286 560,340 720,400', 0.07)}z`, 3.6, [0, -2], 0),
    times(170, () => {
      const down = between(0, 1);
      return fill(oval(430 + between(-1, 1) * down * 240, 296 + down * 100, 5, 2.2), between(0, 6));
    }),
    state.sees('chalice') &&
      at(430, 290, 2, [glow(0, -14, 40, 0, 0.8), fill('M-7 0l5-4v-8q-8-2-8-14h20q0 12-8 14v8l5 4z', 0)]),
    times(7, () => sparkle(between(300, 580), between(310, 390), between(0.5, 1.1))),
    ridge(402, 4, 8.6),
    mouth(400, 260, 410, 280, 9.7),
    wanderer(state, 210, 424, 1.25),
  ],
};

export const roundRoom: Picture = {
  palette: 'stone',
  draw: (state) => [
    ground(6.6),
    glow(400, 200, 480, 2.2),
    line(
      times(12, (index) => `M0 ${index * 44 - 110}Q400 ${index * 27 + 10} 800 ${index * 44 - 110}`).join(''),
      8,
      1.3,
      0.6,
    ),
    paired([doorway(240, 338, 70, 140), doorway(76, 376, 76, 200)]),
    doorway(400, 326, 68, 126),
    fill('M0 400Q400 246 800 400v80H0z', 7),
    line([60, 140, 230, 330].map((reach) => oval(400, 410, reach, reach * 0.2)).join(''), 8.8, 2),
    beam('M370 0h60l80 420H290z', 0.5, 0.34),
    glow(400, 410, 190, 1, 0.7, 0.2),
    mirrored(cobweb(0, 40, 1.4, 2)),
    wanderer(state, 392, 416, 1),
  ],
};
