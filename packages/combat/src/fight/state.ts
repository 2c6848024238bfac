import { defineComponent, defineResource, type Entity, t, type WorldReader } from '@gloam/core';

/** `heroes` act first and are controlled by commands; `foes` execute their intents. */
export type FightSide = 'heroes' | 'foes';

/** A combatant. A status that prevents acting lasts at most one turn on a `steadfast` fighter, such as a boss. */
export const Fighter = defineComponent('fighter', {
  name: '',
  side: t.enum(['heroes', 'foes']),
  hp: t.int(10, { min: 0 }),
  maxHp: t.int(10, { min: 1 }),
  steadfast: false,
  /** `ends` is `countdown` for a per-turn decrement, or the side whose next turn removes the entry. */
  statuses: t.list(
    t.struct({ id: t.id('status'), amount: t.int(0), ends: t.enum(['with-fight', 'countdown', 'heroes', 'foes']) }),
  ),
});

/** A foe's AI state. `tactic` is a key of `defineCombat({ tactics })`; the other fields hold the planned move. */
export const Intent = defineComponent('intent', {
  tactic: t.id('tactic'),
  move: t.id('move'),
  target: t.entity(),
  bonus: t.int(0),
  history: t.list(t.string()),
});

/** The current fight, or the previous one when `active` is false. Defeated fighters stay in `heroes` and `foes`. */
export const Fight = defineResource('fight', {
  active: false,
  round: t.int(0),
  heroes: t.list(t.entity()),
  foes: t.list(t.entity()),
  /** The escalation level. It stays 0 without the escalation plugin. */
  rush: t.int(0),
  /** The round in which escalation starts, or 0 for never. */
  rushFrom: t.int(0),
});

/** Returns whether `fighter` has `hp` above 0. Returns false for a despawned entity. */
export function isStanding(world: WorldReader, fighter: Entity): boolean {
  return (world.maybe(fighter, Fighter)?.hp ?? 0) > 0;
}

/** Returns the fighters of `side` that have `hp` above 0, in turn order. */
export function standing(world: WorldReader, side: FightSide): Entity[] {
  const fight = world.peek(Fight);
  const members = side === 'heroes' ? fight.heroes : fight.foes;
  const fighters: Entity[] = [];
  for (const fighter of members) if (isStanding(world, fighter)) fighters.push(fighter);
  return fighters;
}

/** Returns the side that `fighter` belongs to. */
export function getSide(world: WorldReader, fighter: Entity): FightSide {
  return world.peek(fighter, Fighter).side;
}

/** Returns `maxHp` minus `hp`. */
export function getMissingHealth(world: WorldReader, fighter: Entity): number {
  const { hp, maxHp } = world.peek(fighter, Fighter);
  return maxHp - hp;
}
