import { damage, daze, defineCombat, guard, heal, type Move, shell, type TacticContext } from '@gloam/combat';
import { BOSS_STATS } from './config.ts';
import { getMaxHealing, getPhaseIndex } from './phases.ts';

const createMove = (id: string, name: string, effects: Move['effects'], more?: Partial<Move>): Move => ({
  id,
  name,
  effects,
  ...more,
});

/** Returns a condition that holds from the phase with index `firstIndex` to that with `lastIndex`. */
const inPhases =
  (firstIndex: number, lastIndex = firstIndex) =>
  ({ world }: TacticContext): boolean =>
    getPhaseIndex(world) >= firstIndex && getPhaseIndex(world) <= lastIndex;

/** The Registrar's moves, and how he chooses among them. */
export const combat = defineCombat({
  tactics: {
    registrar: [
      {
        id: 'stamp',
        opener: true,
        weight: 4,
        maxInARow: 2,
        move: createMove('stamp', 'Stamp', [damage(BOSS_STATS.stamp)]),
      },
      {
        id: 'find-page',
        weight: 4,
        cooldown: 3,
        move: createMove('find-page', 'Find Your Page', []),
      },
      {
        id: 'strike-out',
        follows: 'find-page',
        move: createMove('strike-out', 'Strike Out', [damage(BOSS_STATS.strikeOut)]),
      },
      {
        id: 'recital',
        when: inPhases(1, 2),
        weight: 2,
        cooldown: 3,
        move: createMove('recital', 'Recital', [damage(BOSS_STATS.recital)]),
      },
      {
        id: 'blot',
        weight: 2,
        cooldown: 4,
        when: (context) => inPhases(0, 1)(context) && getMaxHealing(context.world) >= BOSS_STATS.blot,
        move: createMove('blot', 'Blot', [heal(BOSS_STATS.blot)], { aim: 'self' }),
      },
      {
        id: 'ledger',
        when: inPhases(1),
        weight: 2,
        cooldown: 4,
        move: createMove('ledger', 'Ledger', [shell(BOSS_STATS.ledger)], {
          aim: 'self',
        }),
      },
      {
        id: 'tantrum',
        weight: 4,
        cooldown: 1,
        when: inPhases(2),
        move: createMove('tantrum', 'Tantrum', [damage(BOSS_STATS.tantrum)]),
      },
    ],
  },
});

/** What the player's commands do in the last fight. */
export const playerMoves = {
  dodge: createMove('dodge', 'Dodge', [guard(1)]),
  interrupt: createMove('interrupt', 'Interrupt', [daze()]),
} as const;

/** Returns the move for a blow of `amount` damage with a blade. */
export function createBladeMove(amount: number): Move {
  return createMove('blade', 'Blade', [damage(amount)]);
}
