import { wanderer } from '../figures.ts';
import { cavern, mouth, pines, ridge, rock, sky, spikes, tree, water } from '../nature.ts';
import type { Picture, PictureState } from '../picture-state.ts';
import { bat, chamber, doorway, floor, headstone, masonry, pillar, steps } from '../props.ts';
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
  hatch,
  line,
  mirrored,
  oval,
  paired,
  rimmed,
  type SvgNodes,
  times,
} from '../svg.ts';

function fall({ haunted }: PictureState, x: number, y: number, width: number, height: number): SvgNodes {
  return [
    fill(box(x, y, width, height), haunted ? 'gore' : 2.4),
    line(hatch([x, y, width, height - 50], width / 2, [0, 44]), 1, 1.6, 0.5),
    line(hatch([x, y, width, height - 50], width / 4, [0, 40]), 7, 1.6, 0.4),
    glow(x + width / 2, y + height, width * 1.3, 1, 0.75, 0.5),
  ];
}

const boat = (state: PictureState, x: number, y: number): SvgNodes => [
  wanderer(state, x, y + 8, 0.95),
  at(x, y, 1, [
    rimmed('M-74-30q70 22 156-6Q66 12 30 12h-70q-26-4-34-42', 9.9, [0, -2], 3),
    line('M-100 14q100 16 200-2', 1.5, 1.5, 0.5),
  ]),
];

export const dam: Picture = {
  palette: 'water',
  draw: (state) => [
    cavern(400, 110),
    fill('M60 168Q400 196 740 168l-60 240H120z', 5.4),
    masonry([96, 186, 630, 216], 7, 18),
    beam(box(60, 176, 680, 110), 9, 0.6),
    [230, 400, 570].map((x) => [
      fill(arch(x, 290, 60, 76), 10),
      state.is('dam', 'sluicing')
        ? fall(state, x - 28, 262, 56, 140)
        : beam(box(x - 16, 288, 32, 116), state.haunted ? 'gore' : 2, 0.8),
    ]),
    [145, 315, 485, 655].map((x) => [
      rimmed(`M${x - 26} 404l10-250h-5v-34l21-22 21 22v34h-5l10 250z`, 7.6, [x < 400 ? 2 : -2, -1]),
      glow(x, 136, 40, 'flame', 0.7),
      fill(arch(x, 146, 10, 20), 'flame'),
    ]),
    line(`M60 170Q400 198 740 170M60 156Q400 184 740 156`, 8.6, 3),
    water(state, 400, 400),
    fog(402, 60, 2, 0.4),
    rock('-10,-10 70,60 110,250 90,380 250,420 290,490 -10,490', 9.4, [3, -1]),
    rock('810,-10 730,80 700,280 750,490 810,490', 9.4, [-3, 0]),
    wanderer(state, 180, 410, 0.8),
  ],
};

function dial(x: number, y: number, size: number): SvgNodes {
  return at(x, y, size, [
    fill(oval(0, 0, 20), 9.4),
    fill(oval(0, 0, 15), 1.4),
    line(`M0 0L${between(-11, 11)} -9`, 'gore', 2),
  ]);
}

export const controls: Picture = {
  palette: 'wraith',
  draw: (state) => [
    chamber(430, 170, 'stone'),
    line('M84 110h150q20 0 20 20v220M716 96H620q-20 0-20 20v234M84 140h110q20 0 20 20v190', 9, 15),
    line('M242 200h24M202 260h24M588 180h24M588 290h24', 7, 7),
    line(`${oval(600, 236, 30)}M570 236h60M600 206v60`, 'gore', 5),
    line('M430 0v84', 10, 2),
    beam('M414 100h32l130 260H284z', 0.5, 0.4),
    fill('M404 102l26-22 26 22z', 10),
    state.room === 'dam-lobby'
      ? [
          doorway(430, 350, 84, 170),
          [330, 440, 550].map((x) => line(`M${x} 420v-70m-12 72h24`, 10, 7)),
          line('M330 354q55 56 110 0 55 56 110 0', 'gore', 6),
        ]
      : [
          rimmed('M330 356V170h200v186z', 8, [0, -2]),
          [370, 430, 490].map((x, index) => dial(x, 210, index === 1 ? 1.3 : 0.9)),
          (['ghost', 'flame', 5, 'gore'] as const).map((paint, index) => [
            glow(367 + index * 42, 276, 30, paint, 0.6),
            fill(oval(367 + index * 42, 276, 10), paint),
          ]),
          line('M350 312h160M350 322h160M350 332h160', 9.6, 3),
        ],
    state.sees('leak') && water(state, 384, 430),
    wanderer(state, 270, 440, 1.4),
  ],
};

export const lake: Picture = {
  palette: 'water',
  draw(state) {
    const drained = state.is('reservoir', 'drained') && state.room.startsWith('reservoir');
    const roof = (x: number, size: number): SvgNodes =>
      at(x, 296 + size * 26, size, rimmed('M-40 0v-8L0-42l14 12v-22h10v30l16 14V0z', 5.4 + size * 2.2, [-1, -1]));
    return [
      cavern(440, 230),
      drained
        ? [
            ridge(296, 3, 5.4),
            times(16, () =>
              fill(oval(between(100, 760), between(310, 420), between(20, 70), 3), state.haunted ? 'gore' : 2, 0.6),
            ),
          ]
        : water(state, 296, 440),
      state.haunted && [
        roof(300, 0.6),
        roof(620, 0.8),
        roof(380, 1.1),
        roof(690, 1.3),
        at(520, 326, 1, rimmed('M-20 0l4-84h-5L8-170l19 90h-5L20 0zM0-70v24h9v-22z', 7.8, [-2, 0])),
      ],
      fog(304, 50, 2, 0.45),
      spikes(0, 200, 8.6, 30),
      state.room === 'stream'
        ? boat(state, 260, 400)
        : [rock('-10,380 150,384 310,420 380,490 -10,490', 9.4), wanderer(state, 200, 402, 1.05)],
      mouth(400, 250, 500, 360, 10),
    ];
  },
};

export const drownedCourt: Picture = {
  palette: 'water',
  draw: (state) => [
    ground(6.4),
    glow(420, 150, 480, 1.6),
    times(5, (index) => fill(arch(120 + index * 150, 350, 96, 240), 6.4, 0.7)),
    floor(350, 6.2, true),
    times(5, (index) => beam(`M${300 + index * 56} 0h22l${index * 40 - 50} 420h-70z`, 0.5, 0.18)),
    steps(420, 384, 280, 5, 7.4),
    rimmed('M376 330v-50l10-6-8-100 20 26 22-64 22 64 20-26-8 100 10 6v50z', 8.8, [0, -2], 1.5),
    paired([pillar(190, 384, 44, 8), pillar(60, 440, 70, 9.5)]),
    times(16, (index) =>
      line(
        `M${(index % 2 ? 560 : 60) + between(0, 190)} 480q${between(-24, 24)}-40 0-${between(50, 76)}t0-${between(40, 90)}`,
        9.8,
        between(3, 7),
      ),
    ),
    line(times(20, () => oval(between(200, 640), between(80, 330), between(1.5, 5))).join(''), 1, 1, 0.6),
    wanderer(state, 300, 436, 1.1),
  ],
};

export const river: Picture = {
  palette: 'night',
  outdoors: true,
  draw: (state) => [
    sky(state, 420, 160),
    rock('-10,170 200,200 320,250 370,300 -10,300', 4.8, [2, -1]),
    rock('810,160 600,190 510,260 470,300 810,300', 4.8, [-2, -1]),
    water(state, 294, 420),
    fog(298, 60, 2, 0.55),
    rock('-10,70 150,110 210,230 270,336 -10,350', 6.8, [3, -1]),
    rock('810,60 670,120 620,240 570,332 810,350', 6.8, [-3, -1]),
    tree(660, 130, 150, 8, -0.7, 4),
    fog(344, 40, 3, 0.3),
    rock('-10,-10 50,60 70,260 130,430 -10,470', 9.4, [3, 0]),
    rock('810,120 750,200 700,420 810,460', 9.4, [-3, 0]),
    boat(state, between(350, 440), 392),
  ],
};

export const beach: Picture = {
  palette: 'night',
  outdoors: true,
  draw(state) {
    const scene = [
      sky(state, 520, 150),
      pines(276, 50, 5.4),
      water(state, 280, 520),
      fog(284, 40, 2, 0.5),
      fill('M0 300q260 10 330 60t250 120H0z', 4.2),
      line('M130 304q150 14 204 54t254 120', 0.5, 2.5, 0.7),
      line(hatch([0, 370, 340, 110], 90, [9, 1]), 6.5, 1.3),
      rock('-10,-10 190,30 230,150 200,240 250,330 -10,380', 3.4, [3, 0]),
      rock('-10,60 70,130 90,300 150,440 110,490 -10,490', 8.8, [3, 0]),
      state.sees('shovel') && line('M380 420l12-64m-7-2l15 3', 9.8, 4),
      state.haunted && [190, 230].map((x) => headstone(x, 390 + x / 10, 0.7, 8.6, 1)),
      tree(640, 490, 190, 9.9, 0.9, 4),
      wanderer(state, 310, 410, 0.95),
    ];
    return state.room.startsWith('white') ? scene : mirrored(scene);
  },
};

function rainbow({ haunted, bloodMoon, is }: PictureState): SvgNodes {
  const colours = haunted
    ? ['#ff8f6b', '#f0413a', '#c4202e', '#8a1238', '#561040']
    : ['#e8635a', '#f0b45c', '#9fd07c', '#66aee0', '#9a7ad0'];
  const band = (stroke: string, index: number): string =>
    `<path d="M${150 + index * 8} 400a${270 - index * 8} ${230 - index * 8} 0 0 1 ${540 - index * 16} 0" fill="none" stroke-width="9" stroke="${stroke}"/>`;
  const solid = is('rainbow', 'solid');
  return (!haunted || bloodMoon || solid) && at(0, 0, 1, colours.map(band), solid ? 0.95 : 0.5);
}

export const falls: Picture = {
  palette: 'night',
  outdoors: true,
  draw(state) {
    const above = state.room === 'canyon-view' || state.room === 'rocky-ledge';
    return [
      sky(state, 560, 100),
      pines(192, 56, 5),
      fall(state, 330, 190, 180, 220),
      beam(box(330, 188, 180, 40), 0.5, 0.7),
      rock('-10,170 240,176 356,186 340,300 366,420 -10,420', 6.4, [3, -2]),
      rock('810,160 600,172 480,186 500,290 474,420 810,420', 6.4, [-3, -2]),
      rock('-10,230 210,250 280,330 300,420 -10,420', 7.6, [3, -2]),
      rock('810,240 620,260 560,350 550,420 810,420', 7.6, [-3, -2]),
      water(state, 404, 420),
      fog(404, 110, 2, 0.6),
      rainbow(state),
      times(5, () => bat(between(480, 680), between(120, 260), between(0.3, 0.6))),
      rock('810,150 720,200 690,330 620,490 810,490', 8.4, [-3, -1]),
      rock(
        above ? '-10,310 150,316 280,330 220,390 200,490 -10,490' : '-10,140 70,200 100,380 290,420 350,490 -10,490',
        9.5,
        [3, -2],
      ),
      above && tree(50, 320, 300, 9.5, 0.25),
      state.room === 'on-the-rainbow' ? wanderer(state, 400, 168, 0.6) : wanderer(state, 220, above ? 326 : 410, 0.85),
    ];
  },
};
