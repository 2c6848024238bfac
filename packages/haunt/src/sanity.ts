import type { Clock } from '@gloam/core';
import {
  defineComponent,
  defineEvent,
  defineHook,
  definePlugin,
  defineSystem,
  type Entity,
  type Plugin,
  t,
  type World,
  type WorldReader,
} from '@gloam/core';
import { assertInteger, assertNonNegative, assertUnique } from './assertions.ts';

/** An entity's sanity. Change it through the functions of `defineSanity`, so that hooks and events apply. */
export const Sanity = defineComponent('sanity', {
  value: t.int(100, { min: 0 }),
  max: t.int(100, { min: 1 }),
  /** Fractional loss carried over to the next loss. */
  owed: t.number(0, { min: 0, max: 1 }),
  /** Elapsed time in each drain's current interval, keyed by `cause`. */
  exposure: t.record(t.int(0)),
});

/** The entity whose sanity changes, and the cause. */
export interface SanityContext {
  entity: Entity;
  cause: string;
}

/** Hook that modifies the amount of a loss. */
export const SanityLoss = defineHook<number, SanityContext>('sanity-loss');
/** Hook that modifies the amount of a gain. */
export const SanityGain = defineHook<number, SanityContext>('sanity-gain');
/** Emitted when sanity changes by `change` to `value`. */
export const SanityChanged = defineEvent<SanityContext & { change: number; value: number }>('sanity-changed');
/** Emitted when sanity enters another band. */
export const SanityBandChanged = defineEvent<{ entity: Entity; from: string; to: string; worse: boolean }>(
  'sanity-band-changed',
);
/** Emitted when sanity reaches 0. */
export const SanityEmptied = defineEvent<SanityContext>('sanity-emptied');

/** A named range of sanity, from `min` up to the next band. */
export interface SanityBand<Id extends string = string> {
  id: Id;
  min: number;
}

/** A periodic loss of `amount` per `every` turns or ticks in which `when` holds. A negative `amount` is a gain. */
export interface SanityDrain {
  cause: string;
  amount: number;
  every: number;
  when?: (world: WorldReader, entity: Entity) => boolean;
}

/** Options for `defineSanity`. */
export interface SanityConfig<Band extends string> {
  clock: Clock;
  bands: readonly SanityBand<Band>[];
  drains?: readonly SanityDrain[];
}

/** The result of `defineSanity`: a plugin, and functions that read and change sanity. */
export interface SanityRules<Band extends string> {
  plugin: Plugin;
  /** Subtracts `amount`, modified by `SanityLoss`. Returns the points subtracted after clamping. */
  lose(world: World, entity: Entity, amount: number, cause: string): number;
  /** Adds `amount`, modified by `SanityGain`. Returns the points added after clamping. */
  restore(world: World, entity: Entity, amount: number, cause: string): number;
  value(world: WorldReader, entity: Entity): number;
  band(world: WorldReader, entity: Entity): Band;
  bandOf(value: number): Band;
}

/** Defines a game's sanity bands and drains. */
export function defineSanity<const Band extends string>({
  clock,
  bands,
  drains = [],
}: SanityConfig<Band>): SanityRules<Band> {
  const descending = [...bands].sort((a, b) => b.min - a.min);
  const lowest = descending.at(-1);
  if (lowest?.min !== 0) throw new RangeError('The lowest sanity band must have min: 0.');
  assertUnique(
    bands.map((band) => band.id),
    'The sanity band',
  );
  assertUnique(
    bands.map((band) => band.min),
    'The sanity band minimum',
  );
  assertUnique(
    drains.map((drain) => drain.cause),
    'The drain cause',
  );
  for (const drain of drains) assertInteger(drain.every, 1, `"every" of the drain "${drain.cause}"`);

  const bandOf = (level: number): Band => (descending.find((band) => level >= band.min) ?? lowest).id;
  const value = (world: WorldReader, entity: Entity): number => world.peek(entity, Sanity).value;

  function applyChange(world: World, entity: Entity, delta: number, cause: string): number {
    const { value: before, max } = world.peek(entity, Sanity);
    const after = Math.max(0, Math.min(max, before + delta));
    if (after === before) return 0;
    world.get(entity, Sanity).value = after;
    const [from, to] = [bandOf(before), bandOf(after)];
    world.emit(SanityChanged, { entity, change: after - before, value: after, cause });
    if (from !== to) world.emit(SanityBandChanged, { entity, from, to, worse: after < before });
    if (after === 0) world.emit(SanityEmptied, { entity, cause });
    return Math.abs(after - before);
  }

  function lose(world: World, entity: Entity, amount: number, cause: string): number {
    assertNonNegative(amount, 'A sanity loss');
    const modified = Math.max(0, world.modified(SanityLoss, amount, { entity, cause }));
    assertNonNegative(modified, 'A modified sanity loss');
    const sanity = world.get(entity, Sanity);
    const total = sanity.owed + modified;
    const integerLoss = Math.floor(total);
    sanity.owed = total - integerLoss;
    return applyChange(world, entity, -integerLoss, cause);
  }

  function restore(world: World, entity: Entity, amount: number, cause: string): number {
    assertNonNegative(amount, 'A sanity gain');
    const modified = Math.max(0, world.modified(SanityGain, amount, { entity, cause }));
    assertNonNegative(modified, 'A modified sanity gain');
    return applyChange(world, entity, Math.round(modified), cause);
  }

  function applyDrain(world: World, entity: Entity, drain: SanityDrain): void {
    // An event handler for an earlier drain may have ended the run or despawned the entity.
    if (world.outcome !== undefined || !world.alive(entity) || !world.has(entity, Sanity)) return;
    if (drain.when && !drain.when(world, entity)) return;
    const { exposure } = world.get(entity, Sanity);
    const elapsed = ((exposure[drain.cause] ?? 0) + 1) % drain.every;
    exposure[drain.cause] = elapsed;
    if (elapsed !== 0) return;
    if (drain.amount < 0) restore(world, entity, -drain.amount, drain.cause);
    else lose(world, entity, drain.amount, drain.cause);
  }

  const drainSanity = defineSystem({
    name: 'drain-sanity',
    phase: clock,
    run(world) {
      for (const entity of world.query(Sanity)) for (const drain of drains) applyDrain(world, entity, drain);
    },
  });

  return {
    plugin: definePlugin({ name: 'sanity', components: [Sanity], systems: [drainSanity] }),
    lose,
    restore,
    value,
    band: (world, entity) => bandOf(value(world, entity)),
    bandOf,
  };
}
