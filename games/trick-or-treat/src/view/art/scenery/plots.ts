import type { HouseView, MapView } from '../../../index.ts';
import type { Art } from '../svg.ts';
import * as svg from '../svg.ts';
import { cottage, home, mansion } from './houses.ts';
import { LAIRS } from './lairs.ts';
import { drawStall } from './stall.ts';

/** A house as the map shows it, with a heavier outline to suit its small size. */
export function housePicture(
  { id, kind }: Pick<HouseView, 'id' | 'kind'>,
  { index, boss }: Pick<MapView, 'index' | 'boss'>,
): Art {
  const draw = { normal: () => home(id, index), rich: mansion, friend: cottage, swap: drawStall, boss: LAIRS[boss] }[
    kind
  ];
  const frame = kind !== 'rich' && kind !== 'boss' ? '-185 -335 370 370' : '-225 -405 450 450';
  return svg.picture(frame, [
    svg.flat(svg.oval(0, 4, 190, 34, '#150b2e88'), svg.oval(0, 10, 150, 40, 'url(#warm)')),
    `<g stroke-width="6">${draw()}</g>`,
  ]);
}
