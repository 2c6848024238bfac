import { Fighter } from '@gloam/combat';
import type { Entity } from '@gloam/core';
import { CURSES } from '../../content/curses.ts';
import { RELICS } from '../../content/relics.ts';
import { ALL_STATUSES } from '../../content/statuses.ts';
import { TOPPINGS } from '../../content/toppings.ts';
import type { NightRun } from '../game.ts';
import type { GameEvent } from './game-event.ts';
import { candyFace } from './items.ts';

const BASKET_VERBS = {
  'candy-gained': 'You get a',
  'candy-lost': 'You lose a',
  'candy-upgraded': 'It grows into a',
  'candy-merged': 'They merge into a',
};

function getStatusName(id: string): string {
  return ALL_STATUSES.find((status) => status.id === id)?.name ?? id;
}

/** A line for a log or a screen reader, for an event that the latest command returned; undefined if it needs none. */
export function narrate(run: NightRun, event: GameEvent): string | undefined {
  const name = (fighter: Entity): string => run.world.maybe(fighter, Fighter)?.name ?? 'Someone';
  switch (event.type) {
    case 'round-started':
      return `Round ${event.round}.`;
    case 'reshuffled':
      return 'The discards are shuffled back in.';
    case 'move-used':
      return `${name(event.user)}: ${event.name}.`;
    case 'hit':
      return `${name(event.target)} loses ${event.amount}${event.blocked > 0 ? ` (${event.blocked} blocked)` : ''}, and has ${event.hp} left.`;
    case 'healed':
      return `${name(event.target)} heals ${event.amount}, and has ${event.hp}.`;
    case 'status-gained':
      return `${name(event.target)}: ${getStatusName(event.status)} ${event.amount}.`;
    case 'status-resisted':
      return `${name(event.target)} cannot be ${getStatusName(event.status).toLowerCase()} again yet.`;
    case 'turn-lost':
      return `${name(event.fighter)} loses a turn.`;
    case 'survived':
      return `${name(event.fighter)} gets back up.`;
    case 'defeated':
      return `${name(event.fighter)} has a sugar crash and goes home.`;
    case 'said':
    case 'enraged':
      return `${name(event.fighter)}: “${event.text}”`;
    case 'sugar-rush':
      return `Sugar rush, level ${event.level}!`;
    case 'fight-ended':
      return event.won ? 'You win the fight.' : undefined;
    case 'candy-gained':
    case 'candy-lost':
    case 'candy-upgraded':
    case 'candy-merged':
      return `${BASKET_VERBS[event.type]} ${candyFace(event.kind, event.size).name}.`;
    case 'topping-added':
      return `${candyFace(event.kind, event.size).shortName}: now ${TOPPINGS[event.topping].name}.`;
    case 'wrappers-gained':
      return `You pick up ${event.amount} wrappers.`;
    case 'relic-gained':
      return `You get the ${RELICS[event.relic].name}.`;
    case 'relic-used':
      return `${RELICS[event.relic].name}!`;
    case 'curse-lifted':
      return `${CURSES[event.curse].name} is gone.`;
    default:
      return event.text;
  }
}
