import { wanderer } from '../figures.ts';
import type { Picture } from '../picture-state.ts';
import { candle, chamber, cobweb, doorway, flame, floor, skull, sparkle } from '../props.ts';
import {
  arch,
  at,
  beam,
  between,
  box,
  fill,
  glow,
  ground,
  line,
  oval,
  paired,
  rimmed,
  type SvgNodes,
  times,
} from '../svg.ts';

const CHAIR = 'M-18 0v-104h5v8h26v-8h5V0h-5v-38h-26V0zM-13-88v42h6v-42zM-3-88v42h6v-42zM7-88v42h6v-42z';

const bottle = (x: number, y: number, size: number): string =>
  at(x, y, size, fill('M-7 0v-20q0-5 5-8v-10h4v10q5 3 5 8V0z', 9.3));

export const kitchen: Picture = {
  palette: 'hearth',
  draw: (state) => [
    chamber(250, 290, 'paper'),
    rimmed('M160 356V230h-12v-14h40l22-90V0h80v126l22 90h40v14h-12v126z', 8.8, [2, 0]),
    glow(250, 350, 220, 'flame', 0.35),
    fill(arch(250, 346, 104, 100), 10),
    glow(250, 340, 70, 'gore', 0.8),
    [222, 276, 250].map((x, index) => flame(x, 344, 1.7 + index * 0.5)),
    line('M206 346h88M214 346v-20M232 346v-20M250 346v-20M268 346v-20M286 346v-20', 10, 3),
    fill('M186 216q-6-26 16-28t18 22l12-14-8 20z', 10),
    fill(box(560, 130, 96, 120), 1.2),
    glow(608, 190, 150, 1, 0.4),
    line('M560 130h96v120h-96zM608 130v120M560 190h96M548 254h120', 9.3, 6),
    fill('M548 120h40q-4 70-34 90l4 40h-12zM668 120h-40q4 70 34 90l-4 40h12z', 8),
    line('M366 140h150', 9.3, 4),
    times(4, (index) => [
      line(`M${386 + index * 37} 140v${26 + (index % 2) * 14}`, 9.3, 4),
      fill(oval(386 + index * 37, 180 + (index % 2) * 16, 13 + (index % 2) * 3), 9.3),
    ]),
    rimmed('M450 322h240v12h-14v92h-12v-80H478v80h-12v-92h-16z', 9.4, [-1, -2.5], 3),
    state.sees('bottle') && bottle(620, 321, 1.2),
    state.sees('sack') && fill('M530 321q-10-30 14-40l-6-12h22l-6 12q26 10 16 40z', 9),
    candle(486, 321, 24),
    at(716, 436, 1.4, fill(CHAIR, 9.9)),
    wanderer(state, 384, 430, -1.55),
  ],
};

export const livingRoom: Picture = {
  palette: 'hearth',
  draw: (state) => [
    chamber(430, 210, 'paper'),
    doorway(160, 350, 76, 190, 8.6),
    line('M142 186v164M160 164v186M178 186v164M124 230h72M124 310h72', 10, 2),
    rimmed('M350 356V140h-10v-10q50-4 90-30 40 26 90 30v10h-10v216z', 9, [0, -2]),
    fill(box(364, 150, 132, 160), 3.6),
    glow(430, 230, 110, 1, 0.7),
    times(state.trophies, (index) =>
      at(378 + (index % 5) * 26, 188 + Math.floor(index / 5) * 40, 1, [
        fill(
          ['M-6 0l4-4v-6q-7-2-7-12H9q0 10-7 12v6l4 4z', 'M0 0l-9-11 4-6H5l4 6z', 'M-9 0l-1-15 6 6 4-10 4 10 6-6L9 0z'][
            index % 3
          ]!,
          'flame',
        ),
        sparkle(4, -16, 0.5),
      ]),
    ),
    line('M364 190h132M364 230h132M364 270h132', 9, 3),
    fill('M364 150h50l-50 90zM496 220v50l-24 40h-26z', 0, 0.14),
    state.sees('sword') && [line('M580 170h96', 1, 4), line('M580 170h-20m20-12v24', 9.6, 5)],
    [570, 630, 690].map((x) => at(x, 366, 1, rimmed(CHAIR, 9.2, [-1.5, 0]))),
    paired(line('M400 0v56q-30 30-58 6v-8', 10, 3)),
    [342, 458].map((x) => candle(x, 56, 14)),
    state.sees('trap-door')
      ? [
          fill('M390 388h130l24 48H370z', state.is('trap-door', 'open') ? 10 : 7.6),
          line('M390 388h130l24 48H370z', 4, 2),
          state.is('trap-door', 'open')
            ? rimmed('M520 388l24 48 26-92-22-36z', 8.4, [-2, 0])
            : line(oval(456, 420, 9, 4), 3),
          rimmed('M590 396l60-4 50 50-70 6z', 8.4),
        ]
      : [
          fill('M330 380h240l70 70H270z', 'gore', 0.45),
          line(`M342 387h218l54 55H296z${oval(452, 412, 70, 15)}${oval(452, 412, 30, 6)}`, 3, 2, 0.6),
        ],
    cobweb(84, 60, 1, 2),
    wanderer(state, 250, 436, 1.55),
  ],
};

export const attic: Picture = {
  palette: 'violet',
  draw: (state) => [
    ground(6.4),
    glow(400, 190, 380, 2.4),
    line(times(30, (index) => `M${index * 28} 0v350`).join(''), 7.5, 1.3, 0.6),
    floor(350, 6.6),
    fill(oval(400, 180, 50), 0.4),
    line(`${oval(400, 180, 50)}${oval(400, 180, 18)}M350 180h32m36 0h32M400 130v32m0 36v32`, 9, 6),
    beam('M356 200h88l130 230H300z', 0.5, 0.34),
    glow(430, 410, 170, 1, 0.6, 0.18),
    paired([
      fill('M0 0h400v50L70 350 0 400z', 8.3),
      line('M400 56L76 350', 5, 3),
      line('M400 16L20 380M380-30L-50 380', 9.4, 18),
      line('M240-10L-40 300M150 84h250', 10, 24),
    ]),
    cobweb(236, 96, 0.8, 1.5),
    rimmed('M150 392v-48q0-20 20-20h80q20 0 20 20v48z', 9, [2, -2]),
    line('M150 346h120M178 326v66M242 326v66', 6.4, 3),
    at(570, 412, 1.15, [
      rimmed(
        'M-40-8l10-42q-16-2-26 14 0-28 24-28h44l14-30-2-12 8 6q14 4 26 26l-8 6-14-8q0 22-8 34l14 34h-7L18-40h-38L-33-8z',
        9.6,
        [-1.5, -1.5],
        2.5,
      ),
      line('M-66-16Q0 14 66-16', 9.6, 5),
      state.haunted && fill(oval(39, -88, 1.8), 'gore'),
    ]),
    wanderer(state, 340, 440, 1.4),
  ],
};

function portrait(x: number, y: number, width: number, sitter: boolean, watching: boolean): SvgNodes {
  const height = width * 1.35;
  return [
    line(`M${x - width / 3} ${y - height / 2}l${width / 3} -26 ${width / 3} 26`, 9, 1),
    fill(box(x - width / 2, y - height / 2, width, height), sitter ? 5.6 : 9.6),
    at(
      x,
      y,
      width / 100,
      sitter
        ? [
            glow(0, -14, 60, 2),
            fill(`${oval(0, -22, 19, 26)}M-42 66q0-56 42-60t42 60z`, 9.3),
            fill(oval(0, -16, 13, 18), 1.6),
            fill(oval(-5, -20, 2.6, 3.4) + oval(5, -20, 2.6, 3.4), watching ? 'gore' : 10),
          ]
        : fill('M-50-66H50V66L34 20 40-6 20-30 14-56-8-36-30-50-26-10-42 14-28 40-50 66z', 4.6),
    ),
    line(box(x - width / 2, y - height / 2, width, height), 9, 11),
    line(box(x - width / 2, y - height / 2, width, height), 'flame', 4, 0.55),
  ];
}

export const gallery: Picture = {
  palette: 'violet',
  draw: (state) => [
    chamber(400, 190, 'paper'),
    beam('M360 0h80l110 400H250z', 0.5, 0.25),
    portrait(400, 180, 112, state.sees('painting'), state.haunted),
    [170, 270, 530, 630].map((x, index) =>
      portrait(x, between(160, 205), between(54, 72), state.haunted && index % 3 === 0, true),
    ),
    state.room === 'studio' && [
      line(times(22, () => `M${between(100, 700)} ${between(90, 250)}v${between(10, 90)}`).join(''), 'gore', 4, 0.8),
      line('M520 440l44-200 44 200M564 240v190M520 364h90', 10, 6),
      fill(box(524, 276, 82, 84), 'gore'),
    ],
    wanderer(state, 320, 436, 1.45),
  ],
};

export const crypt: Picture = {
  palette: 'wraith',
  draw: (state) => [
    chamber(440, 220, 'stone'),
    [150, 220, 290].map((y) => [
      times(9, (index) =>
        at(240 + index * 50, y, between(0.85, 1.15), [
          glow(0, -22, 40, 1, 0.5),
          fill('M-14 0v-32l4-5h20l4 5V0z', 2.4, 0.8),
          [
            skull(0, -12, 0.8, 6),
            fill('M-4-3v-10l-5-6 2-2 3 3v-9h2v8l1-10h2v10l2-9h2l-1 10 3-6h2l-3 11v10z', 7),
            [fill(oval(0, -18, 8), 0), fill(oval(1, -17, 4), 'gore'), fill(oval(1, -17, 1.8), 10)],
            fill('M0-6q-12-10-8-17t8 0q4-7 8 0T0-6', 'gore'),
          ][Math.floor(between(0, 4))]!,
          fill(box(-12, -43, 24, 7), 9.3),
        ]),
      ),
      rimmed(box(205, y, 470, 8), 9.3),
    ]),
    cobweb(84, 70, 1.1, 2),
    wanderer(state, 170, 436, 1.5),
  ],
};
