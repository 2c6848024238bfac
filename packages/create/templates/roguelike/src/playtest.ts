import type { CommandOf } from '@gloam/core';
import { MazeCell } from '@gloam/maze';
import { type Bot, definePlaytest } from '@gloam/playtest';
import * as rogue from '@gloam/roguelike';
import { game, items, Stairs } from './game.ts';

/** Equips, heals and casts when it should; otherwise fights, loots, explores and descends, in that order. */
const delver: Bot<CommandOf<typeof game>> = () => (run) => {
  const { world } = run;
  const [hero, { hp, depth }] = [world.single(rogue.Player), run.view() as { hp: number; depth: number }];
  const listCells = (entities: readonly number[]) => entities.map((entity) => ({ ...world.peek(entity, MazeCell) }));
  const foes = listCells(rogue.listVisibleActors(world));
  for (const item of items.list(world, hero)) {
    const { kind, equipped } = world.peek(item, rogue.Item);
    const isUseful = { potion: hp < 8, scroll: depth > 3 }[kind] ?? !equipped;
    if (isUseful && !run.refusal({ type: 'use', item, target: foes[0] })) return { type: 'use', item, target: foes[0] };
  }
  const stairs = world.query(Stairs, MazeCell).filter((entity) => world.peek(entity, Stairs).to > depth);
  const goals = [foes, listCells(world.query(rogue.Item, MazeCell))].map((cells) => rogue.findTravelPath(world, cells));
  const path =
    goals[0] ?? goals[1] ?? rogue.findExplorationPath(world) ?? rogue.findTravelPath(world, listCells(stairs));
  return path?.[0] ? rogue.getMoveCommand(world.peek(hero, MazeCell), path[0]) : { type: 'wait' };
};

export const playtest = definePlaytest({ game, bots: { delver }, measures: { depth: (run) => run.view().depth } });
