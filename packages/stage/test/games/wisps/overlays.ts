import type { Overlay } from '@gloam/stage/inspector';
import { GRAVES, Keeper, Position, Wisp, YARD } from './game.ts';

export const overlays: Overlay[] = [
  {
    name: 'graves',
    size: () => YARD,
    draw(sketch): void {
      for (const { x, y } of GRAVES) sketch.cell(x - 0.5, y - 0.5, '#4b5575');
    },
  },
  {
    name: 'paths',
    size: () => YARD,
    draw(sketch, world): void {
      const keeper = world.peek(world.single(Keeper), Position);
      for (const { x, y } of world.query(Wisp).map((wisp) => world.peek(wisp, Position))) {
        sketch.line(x, y, keeper.x, keeper.y, '#9fe8ff44');
        sketch.dot(x, y, '#9fe8ff');
      }
      sketch.dot(keeper.x, keeper.y, '#f2b45a');
    },
  },
];
