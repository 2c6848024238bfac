import type { CommandOf } from '@gloam/core';
import { FlowField, findPath, gridOf, MazeCell } from '@gloam/maze';
import { type Bot, definePlaytest } from '@gloam/playtest';
import { GATE, Ghost, game, Hero, Pumpkin } from './game.ts';

/** Moves to the nearest pumpkin and then the gate, by paths that avoid the ghost. */
const careful: Bot<CommandOf<typeof game>> = () => (run) => {
  const { world } = run;
  const heroCell = world.peek(world.single(Hero), Hero).goal;
  const fromGhost = new FlowField().aim(gridOf(world), world.peek(world.single(Ghost), MazeCell));
  const pumpkins = world.query(Pumpkin).map((pumpkin) => world.peek(pumpkin, MazeCell));
  const [shortest] = (pumpkins.length > 0 ? pumpkins : [GATE])
    .map((goal) => findPath(gridOf(world), heroCell, goal) ?? [])
    .filter((path) => path.slice(0, 4).every((cell) => fromGhost.distance(cell) > 1))
    .sort((a, b) => a.length - b.length);
  const next = (shortest ? shortest[0] : fromGhost.away(heroCell)) ?? heroCell;
  return [{ type: 'steer', dx: next.x - heroCell.x, dy: next.y - heroCell.y }, 6];
};

export const playtest = definePlaytest({
  game,
  bots: { careful },
  measures: { seconds: (run) => run.tick / 60, pumpkins: (run) => run.view().gathered },
});
