import * as color from '../palette.ts';
import type { Art } from '../svg.ts';
import * as svg from '../svg.ts';
import { cottage, home, mansion } from './houses.ts';
import { LAIRS } from './lairs.ts';
import {
  bareTree,
  bat,
  bush,
  cloud,
  fairyLight,
  fallenLeaves,
  fence,
  garland,
  leafyTree,
  moon,
  pumpkin,
  railings,
  streetLamp,
} from './props.ts';
import { backdrop, distant, heavens, NIGHTS, pavement, sky } from './sky.ts';

export function street(neighbourhood: number, variant: number): Art {
  const night = svg.cycle(NIGHTS, neighbourhood);
  return backdrop(
    distant(
      heavens(night),
      pavement(night),
      svg.at({ x: 130, y: 474, scale: 0.85 }, home(variant + 1, neighbourhood)),
      svg.at({ x: 1490, y: 474, scale: 0.85 }, home(variant + 3, neighbourhood)),
      leafyTree(450, 478, 1.35, night.leaves),
      bareTree(1130, 474, 1.15, '#1c1036'),
      svg.at({ x: 800, y: 476, scale: 1.25 }, home(variant, neighbourhood)),
      fence(270, 516, 11, '#9d92c4'),
      fence(990, 516, 11, '#9d92c4'),
      pumpkin(660, 522, 1.1),
      pumpkin(944, 520, 0.9),
      streetLamp(70, 560, 1.15),
      streetLamp(1530, 560, 1.15),
    ),
  );
}

export function estate(neighbourhood: number): Art {
  const night = svg.cycle(NIGHTS, neighbourhood);
  const gatepost =
    svg.shaded(svg.box(250, -120, 50, 124, '#b7a8d6')) +
    svg.box(242, -132, 66, 16, color.SILVER) +
    pumpkin(275, -132, 1.05);
  const topiary =
    svg.line('M430 -40v-190', color.INK, 8) +
    svg.ball(430, -130, 52, color.PINE) +
    svg.ball(430, -204, 36, color.PINE) +
    svg.ball(430, -254, 22, color.PINE);
  const carpet =
    svg.shape('M766 476h68l110 214H656Z', color.WINE) + svg.line('M774 480 676 688M826 480 924 688', color.GOLD);
  return backdrop(
    distant(
      heavens(night),
      pavement(night),
      svg.at({ x: 800, y: 476, scale: 1.12 }, mansion()),
      carpet,
      svg.at(
        { x: 800, y: 520 },
        svg.pair(
          topiary,
          bush(580, -30, 2, color.PINE),
          bush(740, -30, 2, color.PINE),
          railings(310, 0, 19),
          gatepost,
          garland(300, -96, 250, 8, fairyLight),
          garland(550, -96, 250, 8, fairyLight),
        ),
      ),
    ),
  );
}

export function mapGround(neighbourhood: number): Art {
  const night = svg.cycle(NIGHTS, neighbourhood);
  const tufts = svg.faint(
    0.2,
    svg.times(90, (i) =>
      svg.line(`M${svg.scatter(i, 8) * 1600} ${230 + svg.scatter(i, 9) * 670}l4 9 4-12 4 12 4-9`, color.LIME, 2),
    ),
  );
  const woods = svg.times(15, (i) =>
    i % 3
      ? leafyTree(i * 115, 950 + svg.scatter(i) * 24, 0.62, i % 2 ? night.leaves : color.PINE)
      : bareTree(i * 115, 920, 0.55, color.INK),
  );
  return backdrop(
    distant(
      sky(night, 230),
      moon(1330, 112, 40),
      bat(1240, 110, 0.7),
      svg.flat(svg.shape('M0 214Q400 180 800 204T1600 196V900H0Z', night.lawn)),
      tufts,
      fallenLeaves(60, 230, 660),
      woods,
    ),
  );
}

export function titleStreet(): Art {
  const night = NIGHTS[0]!;
  return backdrop(
    sky(night, 660),
    moon(800, 270, 215, '#ffe2a3'),
    cloud(470, 380, 1.4, '#8a3f8e'),
    cloud(1150, 200, 1.2, '#6a2f86'),
    bat(560, 130, 1.5),
    bat(1060, 330, 1.2),
    bat(1130, 100, 0.9),
    svg.at({ x: 1390, y: 640, scale: 0.95 }, LAIRS['lawn-man']()),
    svg.flat(svg.shape('M0 640Q400 600 800 650T1600 610V900H0Z', night.lawn)),
    svg.at({ x: 1130, y: 680, scale: 0.68 }, mansion()),
    svg.at({ x: 460, y: 660, scale: 0.72 }, cottage()),
    svg.at({ x: 180, y: 680, scale: 1 }, home(0)),
    svg.flat(svg.shape('M0 760Q800 690 1600 760V900H0Z', '#3d3266'), svg.oval(800, 800, 700, 100, 'url(#warm)')),
    fallenLeaves(40, 760, 130),
    bareTree(-50, 760, 2.9, '#170b2b'),
    bareTree(1670, 700, 2.7, '#170b2b', true),
  );
}
