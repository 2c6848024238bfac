import * as color from '../palette.ts';
import type { Art } from '../svg.ts';
import * as svg from '../svg.ts';
import { candyHeap } from './finale.ts';
import { fairyLight, garland, pumpkin } from './props.ts';

/** The swap meet's stall. Like a house, it stands on the origin. */
export const drawStall = (): Art =>
  [
    svg.glow(0, -130, 210),
    svg.pair(svg.tube('M122 0V-220', color.TAN, 10)),
    svg.at({ y: -84, scale: 0.62 }, candyHeap(3)),
    svg.solid('M-142-90H142V0H-142Z', color.BROWN),
    svg.at({ y: -44, turn: -3 }, svg.box(-92, -32, 184, 64, color.CREAM), svg.words(0, 19, 52, color.WINE, 'SWAP')),
    svg.times(6, (i) =>
      svg.shape(`M${i * 40 - 120}-284h40L${i * 54 - 108}-214a27 24 0 0 1-54 0Z`, i % 2 ? color.WHITE : color.PURPLE),
    ),
    garland(-150, -186, 300, 7, fairyLight),
    svg.shape('M0-284v-48l44 14-44 14', color.ORANGE),
    pumpkin(-150, 4, 0.9),
  ].join('');
