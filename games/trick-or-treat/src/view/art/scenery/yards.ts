import type { BossId } from '../../../index.ts';
import { tooth } from '../characters/adults.ts';
import { ITEM_ICONS } from '../icons.ts';
import * as color from '../palette.ts';
import type { Art } from '../svg.ts';
import * as svg from '../svg.ts';
import { LAIRS } from './lairs.ts';
import { bareTree, cloud, fence, gravestone, moon } from './props.ts';
import { backdrop, distant, NIGHTS, pavement, sky } from './sky.ts';

const sign = (x: number, turn: number, board: string, top: string, bottom: string): Art =>
  svg.at(
    { x, y: 520, turn },
    svg.line('M0 0v-50', color.INK, 6),
    svg.box(-46, -92, 92, 50, board),
    svg.words(0, -71, 18, color.WINE, top),
    svg.words(0, -51, 18, color.WINE, bottom),
  );

const toothbrushTree = (x: number, colour: string): Art =>
  svg.at(
    { x, y: 496 },
    svg.tube('M0 0V-290', colour, 18),
    svg.times(5, (i) => svg.box(12, -296 + i * 19, 50, 17, color.WHITE, 6)),
  );

const GARDENS: Record<BossId, { night: number; moonlight: string; garden: () => Art[] }> = {
  'lawn-man': {
    night: 0,
    moonlight: '#ffb48a',
    garden: () => [
      bareTree(330, 490, 1.6, '#150a26'),
      bareTree(1330, 490, 1.45, '#150a26', true),
      fence(20, 520, 14, '#4d3f6b'),
      fence(1150, 520, 14, '#4d3f6b'),
      gravestone(520, 512, -7),
      svg.at({ x: 1010, y: 490 }, ...ITEM_ICONS['garden-gnome']),
      sign(620, -5, color.TAN, 'KEEP', 'OFF!'),
    ],
  },
  'hoa-president': {
    night: 1,
    moonlight: '#fff3cf',
    garden: () => [
      svg.at(
        { x: 800, y: 510 },
        svg.pair(
          svg.times(3, (i) =>
            svg.at(
              { x: 350 + i * 170 },
              svg.line('M0 0v-170', color.INK, 10),
              svg.shaded(svg.box(-52, -250, 104, 104, color.PINE, 6)),
            ),
          ),
          svg.shaded(svg.box(270, -70, 560, 74, color.PINE, 6)),
        ),
      ),
      sign(570, 0, color.WHITE, 'NO', 'BIKES'),
      sign(680, 0, color.WHITE, 'NO', 'CHALK'),
      sign(930, 0, color.WHITE, 'NO', 'FUN'),
    ],
  },
  coach: {
    night: 0,
    moonlight: '#ffd9a0',
    garden: () => [
      svg.at(
        { x: 800, y: 500 },
        svg.pair(
          svg.tube('M520 0V-150M440-290V-150H600V-290', color.LAMP, 12),
          svg.times(4, (i) => svg.shape(`M${270 + i * 130} 14l18-54 18 54Z`, color.ORANGE)),
        ),
      ),
      sign(630, -4, color.WHITE, 'NO', 'STROLLS'),
    ],
  },
  librarian: {
    night: 1,
    moonlight: '#e6dcff',
    garden: () => [
      bareTree(250, 490, 1.4, '#150a26'),
      svg.at(
        { x: 800, y: 510 },
        svg.pair(
          svg.times(18, (i) =>
            svg.box(
              290 + (i % 3) * 150 + (i % 4) * 7,
              -30 - Math.floor(i / 3) * 30,
              104,
              30,
              svg.cycle([color.WINE, color.TEAL, color.TAN, color.BLUE, color.PINE], i),
            ),
          ),
        ),
      ),
      sign(620, 0, color.WHITE, 'QUIET', 'PLEASE'),
    ],
  },
  guru: {
    night: 2,
    moonlight: '#f0d9ff',
    garden: () => [
      svg.at(
        { x: 800, y: 505 },
        svg.pair(
          svg.times(4, (i) =>
            svg.at(
              { x: 300 + i * 140 },
              svg.times(4 + (i % 2), (j) => svg.shaded(svg.oval(0, -14 - j * 26, 46 - j * 8, 16, color.SILVER))),
            ),
          ),
        ),
      ),
      sign(620, -4, color.TAN, 'GOOD', 'VIBES'),
    ],
  },
  dentist: {
    night: 2,
    moonlight: '#d9fff4',
    garden: () => [
      toothbrushTree(250, color.BLUE),
      toothbrushTree(460, color.PINK),
      toothbrushTree(1340, color.TEAL),
      svg.at({ x: 800, y: 496 }, svg.pair(svg.times(10, (i) => svg.at({ x: 270 + i * 58 }, tooth(color.SILVER))))),
      sign(630, -3, color.WHITE, 'OPEN', 'WIDE'),
    ],
  },
};

/** The front garden at the end of a neighbourhood. */
export function yard(boss: BossId): Art {
  const { night: index, moonlight, garden } = GARDENS[boss];
  const night = NIGHTS[index]!;
  return backdrop(
    distant(
      sky(night),
      moon(1010, 230, 130, moonlight),
      cloud(1180, 290, 1.2, night.sky[1]),
      pavement(night),
      svg.at({ x: 800, y: 476, scale: 0.98 }, LAIRS[boss]()),
      ...garden(),
      svg.faint(0.4, cloud(240, 520, 1.8, '#8f6fb0'), cloud(1330, 540, 1.8, '#8f6fb0')),
    ),
  );
}
