import { wanderer } from '../figures.ts';
import { grass, pines, ridge, rock, sky, tree } from '../nature.ts';
import type { Picture, PictureState } from '../picture-state.ts';
import { crow, noose } from '../props.ts';
import { at, beam, between, box, fill, fog, glow, line, oval, rimmed, type SvgNodes, times } from '../svg.ts';

/** Ranks of trees, which stand back from the middle by `gap`. */
function woods(state: PictureState, gap: number): SvgNodes {
  const rank = (count: number, y: number, height: number, tone: number): SvgNodes => [
    times(count, (index) => {
      const side = index % 2 ? 1 : -1;
      const x = 400 + side * (gap + ((index + between(0, 1.5)) / count) * (420 - gap));
      return tree(x, y, height * between(0.8, 1.2), tone, -side * between(0, 0.14), 4);
    }),
    ridge(y, 6, tone),
    fog(y + 6, 90, 2.4, 0.42),
  ];
  return [
    sky(state, between(350, 450), 150),
    rank(16, 330, 260, 4.4),
    rank(10, 358, 400, 6),
    times(4, (index) => beam(`M${350 + index * 30} 130h10L${240 + index * 130} 440h-60z`, 1, 0.13)),
    rank(6, 392, 560, 7.8),
  ];
}

const nearTrees = (): SvgNodes => [tree(20, 470, 760, 9.9, 0.1), tree(780, 470, 760, 9.9, -0.1), grass(446, 10, 44)];

const fireflies = (): SvgNodes =>
  times(12, () =>
    at(between(120, 680), between(280, 420), 1, [glow(0, 0, 10, 'flame', 0.6), fill(oval(0, 0, 1.2), 0)]),
  );

export const forest: Picture = {
  palette: 'wood',
  outdoors: true,
  draw: (state) => [
    woods(state, 50),
    state.haunted &&
      state.room === 'forest-1' && [
        line('M800 150q-140-30-330-16', 9.6, 9),
        noose(510, 132, 90, 9.6),
        noose(610, 132, 50, 9.6),
      ],
    ridge(424, 6, 8.9),
    fireflies(),
    wanderer(state, between(300, 420), 432, 0.9),
    nearTrees(),
  ],
};

export const forestPath: Picture = {
  palette: 'wood',
  outdoors: true,
  draw: (state) => [
    woods(state, 90),
    ridge(420, 4, 8.8),
    fill('M398 340q-30 30-6 50t-130 90h260q-50-50-84-84t-32-56z', 3.4, 0.75),
    tree(570, 440, 640, 9.4, -0.08, 6),
    line('M566 290q-50-30-130-26', 9.4, 11),
    crow(462, 260, 1.2),
    wanderer(state, 380, 440, 0.9),
    nearTrees(),
  ],
};

export const treetop: Picture = {
  palette: 'wood',
  outdoors: true,
  draw: (state) => [
    sky(state, 470, 190),
    pines(400, 90, 5),
    fog(410, 70, 2.5),
    pines(470, 120, 7),
    tree(190, 620, 900, 9.8, 0, 6),
    rimmed('M130 490q50-160 10-300L100-10h70q10 110 50 170 20-90 70-170h44q-70 110-84 230-6 130 20 270z', 9.8, [2, 0]),
    tree(600, 356, 260, 9.8, 1.1, 4),
    rimmed('M200 370q60 4 130-6t170-16q60 0 110-6l-6 16q-44 10-104 14-150 4-300 78z', 9.8),
    line(
      times(40, () => `M${between(450, 490)} ${between(332, 350)}l${between(20, 44)} ${between(-8, 8)}`).join(''),
      9,
      1.6,
    ),
    state.sees('egg') && [
      glow(486, 322, 70, 'flame', 0.7),
      fill(oval(486, 322, 10, 14), 'flame'),
      line('M476 322h20', 'gore', 3),
    ],
    state.haunted && noose(600, 346, 50, 9.8),
    wanderer(state, 330, 368, 1.1),
  ],
};

function toadstool(angle: number): SvgNodes {
  return at(420 + Math.cos(angle) * 170, 408 + Math.sin(angle) * 24, between(0.7, 1.3), [
    glow(0, -10, 30, 0, 0.3),
    fill('M-2 0v-12h4V0z', 'ivory'),
    fill('M-11-11q11-18 22 0z', 'gore'),
    fill(oval(-3, -15, 1.3) + oval(4, -14, 1.1), 'ivory'),
  ]);
}

export const glade: Picture = {
  palette: 'wood',
  outdoors: true,
  draw: (state) => [
    woods(state, 200),
    glow(420, 408, 260, 1.5, 0.7, 0.2),
    state.room === 'clearing' && times(20, (index) => toadstool(index * 0.314)),
    state.sees('grating') && [
      fill('M390 398h90l20 26H370z', 10),
      line('M408 398l-10 26M426 398l-3 26M444 398l3 26M462 398l11 26M380 411h110', 4, 2),
    ],
    state.sees('leaves') &&
      times(70, () => fill(oval(440 + between(-50, 50), 416 - between(0, 16), 7, 3), between(5, 9))),
    state.room !== 'clearing' && glow(440, 340, 70, 1, 0.4, 1.8),
    fireflies(),
    wanderer(state, 290, 428, 0.9),
    nearTrees(),
  ],
};

export const mountains: Picture = {
  palette: 'night',
  outdoors: true,
  draw: (state) => [
    sky(state, 250, 130),
    rock('-10,420 90,230 170,300 330,150 400,230 500,60 590,220 670,130 810,330 810,420', 5.2, [-4, -1]),
    fog(370, 130, 3, 0.7),
    rock('-10,440 60,320 200,380 420,330 560,250 700,340 810,290 810,440', 7, [-3, -1]),
    fog(410, 60, 3.4, 0.5),
    pines(440, 190, 9.4, [-20, 190]),
    pines(440, 170, 9.4, [640, 820]),
    fill(box(0, 430, 800, 50), 9.4),
    wanderer(state, 360, 434, 0.8),
    grass(450, 10),
  ],
};
