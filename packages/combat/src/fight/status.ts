import { AuthorError, defineHook, type Entity, type World, type WorldReader } from '@gloam/core';
import { assertKnownKeys } from '../validation.ts';

/** A callback of a status. `amount` is the status's amount on `fighter`. */
type StatusCallback = (world: World, fighter: Entity, amount: number) => void;

/** A kind of status: an integer amount attached to a fighter, and the rules that the amount drives. */
export interface Status {
  /** Stored in saves. */
  id: string;
  name: string;
  /**
   * The duration. `fight`: until the fight ends. `turns`: the amount decreases by 1 after each turn of the affected
   * fighter. `round`: until the next turn of the side that applied it.
   */
  lasts: 'fight' | 'turns' | 'round';
  /** Returns the player-facing description for an amount. */
  describe: (amount: number) => string;
  /** On reapplication: `add` sums the amounts (default), `max` keeps the larger, `separate` keeps one entry each. */
  stacking?: 'add' | 'max' | 'separate';
  /** True if previews show the name without the amount. */
  hidesAmount?: boolean;
  /** True if a foe skips its turn and a hero can target only itself. Such statuses are mutually exclusive. */
  preventsActing?: boolean;
  /** Returns true to reject the application of `incoming` to the affected fighter. */
  resists?: (incoming: Status) => boolean;
  /** Returns the damage added to each hit by the affected fighter. A foe's bonus is fixed when it plans its move. */
  getDamageBonus?: (amount: number) => number;
  /** Returns the new damage of a hit by the affected fighter. */
  modifyDamageDealt?: (damage: number, amount: number) => number;
  /** Returns the new damage of a hit on the affected fighter. */
  modifyDamageTaken?: (damage: number, amount: number) => number;
  /** Returns how much of an incoming hit is `blocked`, and how much of the status is `spent` by that. */
  absorb?: (damage: number, amount: number) => { blocked: number; spent: number };
  /** Runs at the start of each turn of the affected fighter. */
  onTurnStart?: StatusCallback;
  /** Runs at the end of each turn of the affected fighter, before a `turns` amount decreases. */
  onTurnEnd?: StatusCallback;
  /** Runs for each entry whose duration elapses. It does not run when the status is spent or the fight ends. */
  onExpire?: StatusCallback;
}

/** The properties that the engine reads through the registry, given only a stored id. */
const RULE_KEYS = [
  'preventsActing',
  'resists',
  'getDamageBonus',
  'modifyDamageDealt',
  'modifyDamageTaken',
  'absorb',
  'onTurnStart',
  'onTurnEnd',
  'onExpire',
] as const;

/** Validates and returns a status definition. List the result in `defineCombat({ statuses })`. */
export function defineStatus(status: Status): Status {
  const subject = `Status "${status.id}"`;
  assertKnownKeys(subject, status, ['id', 'name', 'lasts', 'describe', 'stacking', 'hidesAmount', ...RULE_KEYS]);
  if (!['fight', 'turns', 'round'].includes(status.lasts)) {
    throw new AuthorError(`${subject}: expected lasts to be "fight", "turns" or "round", received ${status.lasts}.`);
  }
  return status;
}

/** A game's statuses. Iteration order is declaration order, which is also the order of absorption. */
export interface StatusRegistry {
  byId: ReadonlyMap<string, Status>;
  /** The statuses that define each property. */
  byKey: ReadonlyMap<string, readonly Status[]>;
  /** Applied for one turn to a fighter who can act again. */
  immunity: Status;
}

/** Supplies the game's registry to functions that receive only a world. */
export const StatusRegistryHook = defineHook<StatusRegistry | undefined>('status-registry');

/** Returns the registry that `combat.plugin` installed. */
export function getStatusRegistry(world: WorldReader): StatusRegistry {
  const registry = world.modified(StatusRegistryHook, undefined);
  if (!registry) throw new AuthorError("Statuses require combat.plugin in the game's plugins.");
  return registry;
}

/** Returns the registered definition with the id of `status`. A status that has no rules need not be registered. */
export function resolveStatus(world: WorldReader, status: Status): Status {
  const registered = getStatusRegistry(world).byId.get(status.id);
  if (registered) return registered;
  if (RULE_KEYS.some((key) => status[key])) {
    throw new AuthorError(`Status "${status.id}" is not registered. Add it to defineCombat({ statuses }).`);
  }
  return status;
}
