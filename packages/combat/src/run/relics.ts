import {
  AuthorError,
  defineEvent,
  definePlugin,
  defineResource,
  type Plugin,
  type Rule,
  t,
  type World,
  type WorldReader,
} from '@gloam/core';

/** The ids of the relics that the player owns, in order of acquisition. */
const OwnedRelics = defineResource('relics', { owned: t.list(t.id('relic')) });

/** Emitted when the player gains `relic`. */
export const RelicGained = defineEvent<{ relic: string }>('relic-gained');

/** Emitted after an event handler of `relic` has run, unless it returned false. */
export const RelicUsed = defineEvent<{ relic: string }>('relic-used');

/** An item whose rules apply while the player owns it. */
export interface Relic {
  name: string;
  text: string;
  /** Rules made with `on` and `modify`. An `on` handler returns false to report that it had no effect. */
  rules?: readonly Rule[];
  /** Runs once, when the relic is gained. */
  onGain?: (world: World) => void;
  /** The relative probability in `roll`. The default is 1; 0 excludes the relic. */
  weight?: number;
}

/** A game's relics, and the functions that read and change which of them the player owns. */
export interface Relics<Id extends string> {
  plugin: Plugin;
  /** Returns the id, name and text of a relic. */
  describe: (id: Id) => { id: Id; name: string; text: string };
  has: (world: WorldReader, id: Id) => boolean;
  /** Returns the owned relics, in order of acquisition. */
  list: (world: WorldReader) => readonly Id[];
  /** Returns the relics that `roll` can return: not owned, and with a weight above 0. */
  listAvailable: (world: WorldReader) => Id[];
  /** Draws up to `count` (default 1) distinct available relics, without gaining them. */
  roll: (world: World, count?: number) => Id[];
  /** Gives the player a relic. It has no effect if the relic is already owned. */
  gain: (world: World, id: Id) => void;
  lose: (world: World, id: Id) => void;
}

/**
 * Returns the rules of every entry of `table`, each of which applies only while `listActive` returns its entry's id.
 * `onTriggered` runs after each event handler that does not return false.
 */
export function restrictRules<Id extends string>(
  table: Readonly<Record<Id, { rules?: readonly Rule[] }>>,
  listActive: (world: WorldReader) => readonly string[],
  onTriggered?: (world: World, id: Id) => void,
): Rule[] {
  const entries = (Object.keys(table) as Id[]).flatMap((id) => (table[id].rules ?? []).map((rule) => ({ id, rule })));
  // Rules with the same trigger and subject are combined, so that `listActive` runs once for all of them.
  const groups: (typeof entries)[] = [];
  for (const entry of entries) {
    const { trigger, subject } = entry.rule;
    const group = groups.find(([first]) => first!.rule.trigger === trigger && first!.rule.subject === subject);
    if (group) group.push(entry);
    else groups.push([entry]);
  }
  return groups.map((group) => ({
    ...group[0]!.rule,
    apply(world, initialValue, context) {
      let value = initialValue;
      let activeIds = listActive(world);
      for (let index = 0; index < group.length && activeIds.length > 0; index++) {
        const { id, rule } = group[index]!;
        if (!activeIds.includes(id)) continue;
        if (rule.trigger === 'hook') value = rule.apply(world, value, context);
        else {
          if (rule.apply(world, value, context) !== false) onTriggered?.(world, id);
          activeIds = listActive(world);
        }
      }
      return value;
    },
  }));
}

/** Declares the relics. The keys of `table` are stored in saves, and their order is the order of rule application. */
export function defineRelics<Id extends string>(table: Readonly<Record<Id, Relic>>): Relics<Id> {
  const ids = Object.keys(table) as Id[];
  const listOwned = (world: WorldReader): readonly Id[] => world.peek(OwnedRelics).owned as readonly Id[];
  const isOwned = (world: WorldReader, id: Id): boolean => listOwned(world).includes(id);
  const getWeight = (id: Id): number => table[id].weight ?? 1;
  const listAvailable = (world: WorldReader): Id[] => ids.filter((id) => getWeight(id) > 0 && !isOwned(world, id));

  function getRelic(id: Id): Relic {
    if (Object.hasOwn(table, id)) return table[id];
    throw new AuthorError(`There is no relic "${id}". The ids are ${ids.join(', ')}.`);
  }

  const rules = restrictRules(table, listOwned, (world, relic) => world.emit(RelicUsed, { relic }));

  return {
    plugin: definePlugin({ name: 'relics', resources: [OwnedRelics], content: { relic: ids }, rules }),
    describe: (id) => ({ id, name: getRelic(id).name, text: getRelic(id).text }),
    has: isOwned,
    list: listOwned,
    listAvailable,
    roll(world, count = 1) {
      const candidates = listAvailable(world);
      const drawn: Id[] = [];
      while (drawn.length < count && candidates.length > 0) {
        const id = world.random('relics').weighted(candidates, getWeight);
        drawn.push(...candidates.splice(candidates.indexOf(id), 1));
      }
      return drawn;
    },
    gain(world, id) {
      const { onGain } = getRelic(id);
      if (isOwned(world, id)) return;
      world.get(OwnedRelics).owned.push(id);
      world.emit(RelicGained, { relic: id });
      onGain?.(world);
    },
    lose(world, id) {
      const row = world.get(OwnedRelics);
      row.owned = row.owned.filter((other) => other !== id);
    },
  };
}
