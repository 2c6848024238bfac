import { definePlaytest } from '@gloam/playtest';
import { game } from './game.ts';

export const playtest = definePlaytest({
  game,
  // A score is all that the `greedy` bot needs: it tries each command on a fork, and sends the best.
  score(run) {
    const { map, shop, fighters } = run.view();
    const [hero, ...foes] = fighters;
    const threat = foes.reduce((sum, { hp }) => sum + (hp > 0 ? hp + 10 : 0), 0);
    const spending = shop.open || map.open ? -shop.coins / 10 : -100;
    return map.row * 1000 + spending + hero!.hp * 1.5 - threat;
  },
  // Names the options for the report, which gives the win rate with and without each.
  choice(run, command) {
    if (command.type === 'visit') return ['route', run.view().map.nodes[command.node]!.name];
    const item = run.view().shop.items.find(({ item }) => command.type === 'buy' && item === command.item);
    return item && [item.ware, item.name];
  },
  place: (run) => `row ${run.view().map.row + 1}`,
  measures: { health: (run) => run.view().fighters[0]!.hp },
});
