import { Fighter, SIZES } from '@gloam/combat';
import { defineComponent, defineResource, type Entity, type Peeked, t, type WorldReader } from '@gloam/core';
import { defineRunLog } from '@gloam/haunt';
import { DIFFICULTIES, type Difficulty, LAST_BEDTIME } from '../content/bedtimes.ts';

const pieceFields = { kind: t.id('candy'), size: t.enum(SIZES), toppings: t.list(t.id('card-modifier')) };
const bedtime = t.int(0, { min: 0, max: LAST_BEDTIME });

/** The log of finished runs. The newest one comes back as the rival. Its ids are plain strings, so that a record never blocks a run. */
export const runLog = defineRunLog({
  game: 'trick-or-treat',
  keep: 30,
  details: {
    character: '',
    ending: '',
    score: t.int(0),
    daily: '',
    bedtime,
    basket: t.list(t.struct({ kind: '', size: t.enum(SIZES) })),
  },
});

/** `daily` is the date of a daily run, which has no rival so that it is the same for everyone. `bedtime` is the difficulty level. */
export const Options = defineResource('options', {
  ...runLog.options,
  daily: t.string('', { maxLength: 10 }),
  bedtime,
});

/** What may still have to happen before the player is back on the street. */
const STEPS = ['upgrade', 'duplicate', 'lose', 'reward', 'fight', 'adult', 'next-street'] as const;
export type Step = (typeof STEPS)[number];

export const Night = defineResource('night', {
  phase: t.enum(['character', 'map', 'fight', 'scene', 'pick', 'ending', 'shop']),
  character: t.id('character'),
  player: t.entity(),
  street: t.int(0, { min: 0, max: 2 }),
  /** The houses called at in this neighbourhood; the player stands at the last. */
  path: t.list(t.int(0)),
  steps: t.list(t.enum(STEPS)),
  /** The adult of this neighbourhood. */
  boss: t.id('tactic'),
  ending: t.id('ending'),
});

export const Street = defineResource('street', {
  houses: t.list(
    t.struct({
      row: t.int(0),
      lane: t.int(0),
      kind: t.enum(['normal', 'rich', 'friend', 'boss', 'swap']),
      behind: t.enum(['trick', 'treat', 'friend', 'basket', 'swap']),
      friend: t.id('friend'),
      next: t.list(t.int(0)),
    }),
  ),
});

/** The scene at this door. Once `result` has words, only moving on is left. */
export const Doorstep = defineResource('doorstep', {
  id: t.id(['treat', 'friend', 'tactic']),
  result: '',
  relic: t.id('relic'),
  taken: t.int(0),
  topPiece: t.nullable(t.struct(pieceFields)),
  /** The relics to choose among, after an adult has been beaten. */
  trophies: t.list(t.id('relic')),
});

/** The candy to choose among. Picks from the player's own basket list nothing here. */
export const Offer = defineResource('offer', {
  purpose: t.enum(['reward', 'upgrade', 'duplicate', 'lose', 'topping']),
  /** The topping to add, when `purpose` is `topping`. */
  topping: t.id('card-modifier'),
  pieces: t.list(t.struct({ ...pieceFields, upgraded: false })),
});

/** What relics and enemies remember of this fight. The counts are of pieces already played this turn. */
export const FightState = defineResource('bout', {
  kind: t.enum(['normal', 'elite', 'boss']),
  unhealthy: t.int(0),
  healthy: t.int(0),
  special: t.int(0),
  lastThrown: t.id('candy'),
  /** The health that the piece being played has restored so far. */
  restored: t.int(0),
  /** The foes that the piece being played has dazed or tied up. */
  newlyHeld: t.list(t.entity()),
});

/** What the night has come to so far, for the score. */
export const RunStats = defineResource('tally', {
  houses: t.int(0),
  tricks: t.int(0),
  elites: t.int(0),
  adults: t.int(0),
  loot: t.int(0),
  rivalMet: false,
  /** Treats and encounters already used, so that they do not repeat. */
  seen: t.list(t.string()),
});

/** A kid, pet or adult: `kind` is an enemy's id, a boss's, or "rival". */
export const Foe = defineComponent('foe', { kind: t.id('tactic'), enraged: false });

export function getPlayer(world: WorldReader): Entity {
  return world.peek(Night).player;
}

export function getPlayerHealth(world: WorldReader): { hp: number; maxHp: number } {
  return world.peek(getPlayer(world), Fighter);
}

export type House = ReturnType<typeof Street.schema.create>['houses'][number];

/** The house that the player last called at in this neighbourhood. */
export function getCurrentHouse(world: WorldReader): Peeked<House> | undefined {
  const id = world.peek(Night).path.at(-1);
  return id === undefined ? undefined : world.peek(Street).houses[id];
}

export function getDifficulty(world: WorldReader): Difficulty {
  return DIFFICULTIES[world.peek(Options).bedtime]!;
}

export function isAtRichHouse(world: WorldReader): boolean {
  return getCurrentHouse(world)?.kind === 'rich';
}
