import { MESSAGES } from '@gloam/core/messages';
import { hurt } from './health.ts';
import type { Status } from './status.ts';

type StatusNameKey = Extract<keyof typeof MESSAGES, `status${string}`>;

/** Returns a status whose `name` is read from the current language on each access. */
function createStatus(id: string, nameKey: StatusNameKey, rules: Omit<Status, 'id' | 'name'>): Status {
  const name = { enumerable: true, configurable: true, get: () => MESSAGES[nameKey] };
  return Object.defineProperty({ id, ...rules }, 'name', name) as Status;
}

const DISABLING_RULES = {
  lasts: 'turns',
  describe: (turns: number) => MESSAGES.describeDisabled(turns),
  preventsActing: true,
} as const;

/**
 * The statuses that the built-in effects apply, keyed by stored id. To change a name or a description, list a copy in
 * `defineCombat({ statuses })`: `{ ...STATUSES.strength, name: 'Rage' }`.
 */
export const STATUSES = {
  dazed: createStatus('dazed', 'statusDazed', { ...DISABLING_RULES, hidesAmount: true }),
  tied: createStatus('tied', 'statusTied', DISABLING_RULES),
  immune: createStatus('immune', 'statusImmune', {
    lasts: 'turns',
    describe: () => MESSAGES.describeImmune,
    resists: (incoming) => incoming.preventsActing === true,
  }),
  bears: createStatus('bears', 'statusGuard', {
    lasts: 'round',
    describe: (hits) => MESSAGES.describeGuard(hits),
    absorb: (damage) => ({ blocked: damage, spent: 1 }),
  }),
  later: createStatus('later', 'statusDelayed', {
    lasts: 'round',
    describe: (damage) => MESSAGES.describeDelayed(damage),
    // Each entry is a separate hit, because a guard counts hits.
    stacking: 'separate',
    onExpire: (world, fighter, damage) => void hurt(world, fighter, damage),
  }),
  shell: createStatus('shell', 'statusShell', {
    lasts: 'round',
    describe: (amount) => MESSAGES.describeShell(amount),
    absorb: (damage, amount) => ({ blocked: Math.min(damage, amount), spent: Math.min(damage, amount) }),
  }),
  strength: createStatus('strength', 'statusStrength', {
    lasts: 'fight',
    describe: (amount) => MESSAGES.describeStrength(amount),
    getDamageBonus: (amount) => amount,
  }),
} as const;
