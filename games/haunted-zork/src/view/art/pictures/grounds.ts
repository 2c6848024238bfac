import { spectre, wanderer } from '../figures.ts';
import { grass, pines, ridge, sky, tree } from '../nature.ts';
import type { Picture, PictureState } from '../picture-state.ts';
import { bat, crow, flame, headstone, noose } from '../props.ts';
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
  hatch,
  line,
  mirrored,
  oval,
  rimmed,
  type SvgNodes,
  times,
} from '../svg.ts';

function boarded(x: number, y: number, width: number, height: number, lit: boolean): SvgNodes {
  const planks = times(3, (index) => {
    const level = y + (height * (index + 0.6)) / 3.2;
    return `M${x - 4} ${level + between(-6, 6)}L${x + width + 4} ${level + between(-6, 6)}`;
  }).join('');
  return [
    fill(box(x - 3, y - 4, width + 6, height + 8), 7.6),
    fill(box(x, y, width, height), lit ? 'flame' : 10),
    lit && glow(x + width / 2, y + height / 2, 70, 'flame', 0.5),
    `<g stroke-linecap="butt">${line(planks, 9, 8)}${line(planks, lit ? 8.5 : 5.6, 5.5)}</g>`,
  ];
}

/** The white house, about 330 across, standing on the origin. */
function house({ haunted, disturbed }: PictureState, side: 'front' | 'side' | 'back'): SvgNodes {
  const boards = times(17, (index) => `M-138 ${-8 - index * 9}h276`).join('');
  const windows = (y: number, xs: number[]): SvgNodes => xs.map((x) => boarded(x, y, 28, 44, disturbed));
  return [
    rimmed('M84-190l3-66h-4v-9h34v9h-4l1 66zM-112-190l-3-50h-4v-8h30v8h-4l1 50z', 8.8, [2, -1]),
    fill('M-140 6l-3-166h286L140 6z', 4.1),
    line(boards, 6, 1, 0.8),
    line(hatch([-136, -150, 272, 110], 46, [0, 30]), 6.5, 1.6, 0.4),
    beam(box(-142, -160, 284, 70), 9, 0.8),
    rimmed('M-164-152l42-66q122 9 244-2l42 68q-164-8-328 0', 8.9, [1, -2]),
    line(hatch([-116, -210, 220, 48], 60, [12, 0]), 7.4, 1.2),
    side !== 'side' && [
      fill('M-50-150v-50L0-268l50 68v50z', 3.7),
      line('M-48-190h96M-48-180h96M-48-170h96M-48-160h96M-42-210h84M-34-220h68M-26-230h52', 5.6, 1, 0.8),
      line('M-62-186L0-272l62 86M0-272v-26', 9.3, 7),
      fill(arch(0, -178, 32, 54), 9),
      fill(arch(0, -181, 25, 47), haunted ? 'flame' : 10),
      haunted && [glow(0, -202, 90, 'flame', 0.55), fill(`${oval(2, -200, 4.5, 5.5)}M-7-181q0-14 9-14t9 14z`, 10)],
    ],
    windows(-140, [-116, -66, 38, 88]),
    windows(-68, side === 'back' ? [-116, -66] : [-116, -66, 38, 88]),
    side === 'side' && windows(-140, [-14]),
    side === 'back' && [
      glow(70, -44, 110, 'flame', 0.6),
      fill(box(50, -66, 40, 40), 'flame'),
      line('M50-66h40v40H50zM70-66v40M50-46h40', 9, 4),
    ],
    side === 'front' && [
      boarded(-17, -66, 34, 66, false),
      rimmed('M-44-76L0-104l44 28v5h-88zM-36-72h5V0h-5zM31-72h5V0h-5zM-44 0h88v6h8v8H-52V6h8z', 8.6, [0, -1.5], 3),
    ],
  ];
}

function fence(from: number, to: number, y: number, tone: number): SvgNodes {
  const pale = (index: number): string => {
    const lean = between(-5, 5);
    return between(0, 1) < 0.12
      ? ''
      : `M${from + index * 17} ${y}l${lean} ${-between(44, 56)}l4-8 5 8L${from + index * 17 + 9} ${y}z`;
  };
  return [
    rimmed(times(Math.floor((to - from) / 17), pale).join(''), tone, [1, -1]),
    line(`M${from} ${y - 36}L${to} ${y - 32}M${from} ${y - 14}H${to}`, tone, 4),
  ];
}

const distance = (state: PictureState, x: number, y: number): SvgNodes => [
  sky(state, x, y),
  pines(338, 86, 5.2),
  fog(342, 60, 3, 0.5),
  pines(356, 60, 6.4),
];

const mailbox = (open: boolean): SvgNodes => [
  rimmed('M-4 0l2-70h-24v-22q0-14 14-14h28q12 0 12 14v22H7L6 0z', 9.7, [1.5, -1.5], 3),
  fill('M10-88v-36h19l-4 6 4 6H13v24z', 'gore'),
  open && line('M-26-71l-22 9', 9.7, 4),
];

export const houseFront: Picture = {
  palette: 'night',
  outdoors: true,
  draw: (state) => [
    distance(state, 575, 140),
    tree(672, 356, 210, 7.6),
    at(410, 362, 0.98, house(state, 'front')),
    ridge(372, 4, 7.6),
    fill('M392 374h38q-20 40 40 106H250q110-50 142-106', 5, 0.7),
    fog(376, 44, 3, 0.42),
    state.haunted && [bat(596, 126, 0.8), bat(660, 84, 0.55), bat(640, 168, 0.45)],
    fence(520, 810, 424, 9.2),
    fence(-10, 230, 424, 9.2),
    tree(70, 450, 470, 9.8, 0.16, 6),
    at(540, 446, 0.95, mailbox(state.is('mailbox', 'open'))),
    wanderer(state, 322, 440, 0.92),
    grass(446, 10, 40),
  ],
};

function rose(x: number): SvgNodes {
  const y = between(350, 400);
  return [
    tree(x, 450, 120, 9.7, between(-0.4, 0.4), 3),
    fill(`${crag(`${x},${y} ${x + 9},${y + 5} ${x + 3},${y + 14} ${x - 6},${y + 8} ${x},${y}`, 0.3)}z`, 'gore'),
  ];
}

export const houseSide: Picture = {
  palette: 'night',
  outdoors: true,
  draw(state) {
    const garden = state.room === 'south-of-house';
    const scene = [
      distance(state, 190, 150),
      tree(130, 360, 240, 7.4),
      at(540, 384, 1.36, house(state, 'side')),
      ridge(392, 4, 8),
      fog(394, 50, 3, 0.4),
      garden ? times(11, (index) => rose(380 + index * 40)) : [fence(420, 810, 440, 9.4), crow(612, 384, 1.2)],
      wanderer(state, 230, 430, 0.95),
      grass(440, 10, 40),
    ];
    return garden ? scene : mirrored(scene);
  },
};

export const houseBack: Picture = {
  palette: 'night',
  outdoors: true,
  draw: (state) => [
    distance(state, 580, 150),
    at(230, 380, 1.12, house(state, 'back')),
    ridge(388, 4, 7.8),
    glow(330, 400, 150, 'flame', 0.3, 0.2),
    fog(392, 44, 3, 0.35),
    line('M388 250Q540 300 716 246M714 430l4-196m-16 14h32', 9.7, 2.4),
    state.haunted && [
      fill(
        'M560 274l-22 20 6 8 12-8q2 30-6 62l14-5 10 8 12-9 18 4q-16-30-16-62l14 6 4-9-24-17q-10 8-22 2',
        'ivory',
        0.9,
      ),
      line('M566 300q0 26-2 48M578 300q2 24 8 46', 4, 1),
    ],
    tree(780, 450, 420, 9.8, -0.2),
    wanderer(state, 460, 440, -0.92),
    grass(446, 10, 40),
  ],
};

export const graveyard: Picture = {
  palette: 'night',
  outdoors: true,
  draw: (state) => [
    distance(state, 400, 190),
    at(690, 330, 0.3, house(state, 'front')),
    ridge(340, 10, 6.8),
    fog(350, 50, 2.5, 0.5),
    state.disturbed && spectre(560, 384, 1.2, 0.8),
    times(6, (index) => headstone(170 + index * 88, 384 + between(-6, 6), 1.7, 8.4, index)),
    ridge(388, 6, 8.8),
    state.sees('cursed-lantern') && [line('M470 392v-22h16v22z', 10, 2), flame(478, 390, 0.7, 'ghost')],
    fog(410, 40, 3.5, 0.3),
    tree(50, 450, 480, 9.9, -0.05, 6),
    headstone(720, 460, 3, 9.9, 1),
    crow(754, 322, 1.5),
    wanderer(state, 300, 446, 0.95),
    grass(448, 10, 44),
  ],
};

export const barrow: Picture = {
  palette: 'night',
  outdoors: true,
  draw: (state) => [
    distance(state, 400, 130),
    rimmed(`${crag('40,390 180,270 320,186 480,186 620,270 760,390', 0.04)}z`, 8, [0, -3]),
    line(hatch([240, 240, 320, 120], 120, [3, -12]), 6.4, 1.2),
    glow(400, 330, 260, 'flame', 0.55),
    fill(box(356, 262, 88, 124), 'flame'),
    glow(400, 340, 80, 0),
    rimmed(
      `${crag('318,390 324,264 362,262 360,390', 0.04)}z${crag('440,390 438,262 476,264 484,390', 0.04)}z${crag('300,270 308,228 494,224 502,268', 0.04)}z`,
      8.8,
      [0, 2],
      'flame',
    ),
    ridge(390, 3, 8.8),
    beam('M360 388h80l110 92H250z', 'flame', 0.6),
    [130, 220, 590, 680].map((x) => headstone(x, 420, 1.9, 9.6, 3)),
    wanderer(state, 396, 432, 0.95),
    grass(456, 10, 40),
  ],
};

export const gibbet: Picture = {
  palette: 'night',
  outdoors: true,
  draw: (state) => [
    sky(state, 440, 190),
    pines(420, 60, 5.6),
    fog(420, 60, 3),
    rimmed(`${crag('-10,480 200,400 360,340 480,344 640,410 810,480', 0.04)}z`, 9.4),
    line('M366 350l4-230h110M368 170l48-50', 10, 10),
    noose(462, 120, 70, 10),
    crow(400, 114, 1.3),
    crow(470, 114, -1.1),
    times(7, () => bat(between(520, 740), between(80, 240), between(0.3, 0.7))),
    wanderer(state, 250, 396, 0.8),
    grass(460, 10, 40),
  ],
};
