import type { CommandOf } from '@gloam/core';
import { getDialogueView } from '@gloam/dialogue';
import { SpawnedFrom } from '@gloam/level';
import { centreOf, distanceBetween, findPath, gridOf, LightSource, type Point, Position } from '@gloam/maze';
import { type Bot, definePlaytest } from '@gloam/playtest';
import { game, Hero } from './game.ts';

/** Walks to the key, the bell or the stairs. Near the ghoul, it turns the flashlight off. */
const stealthy: Bot<CommandOf<typeof game>> = () => (run) => {
  const { world } = run;
  const choices = getDialogueView(world)?.choices;
  if (choices?.length) return { type: 'dialogue-choose', index: choices.length - 1 };
  if (choices) return { type: 'dialogue-continue' };
  const findPosition = (className: string): Point | undefined => {
    const entity = world.query(Position).find((other) => world.maybe(other, SpawnedFrom)?.className === className);
    return entity === undefined ? undefined : world.peek(entity, Position);
  };
  const hero = findPosition('Hero')!;
  const ghoul = findPosition('Ghoul');
  const isSafe = !ghoul || distanceBetween(hero, ghoul) > 8;
  if (isSafe !== world.peek(world.single(Hero), LightSource).on) return [{ type: 'flashlight' }, 1];
  const goal = findPosition('Key') ?? findPosition('Bell') ?? findPosition('Stairs')!;
  const next = centreOf(findPath(gridOf(world), hero, goal)?.[0] ?? goal);
  const distance = distanceBetween(hero, next) || 1;
  return [{ type: 'walk', x: (next.x - hero.x) / distance, y: (next.y - hero.y) / distance }, 6];
};

export const playtest = definePlaytest({
  game,
  bots: { stealthy },
  measures: { seconds: (run) => run.tick / 60, sanity: (run) => run.view().sanity },
});
