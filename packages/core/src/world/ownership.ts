import { defineComponent } from '../define/component.ts';
import { type Entity, NO_ENTITY } from '../entity.ts';
import { throwArgumentError } from '../errors.ts';
import { t } from '../schema/t.ts';
import type { World, WorldReader } from './world.ts';

const MIN_COMPACTION_LENGTH = 16;

/** Links an entity to its owner. Every game has this component and `Owner`. */
export const Owned = defineComponent('gloam:owned', { owner: t.entity() });

/** Lists an owner's entities. Despawned ones stay listed until the list grows to `compactionLength`. */
export const Owner = defineComponent('gloam:owner', {
  entities: t.list(t.entity()),
  compactionLength: t.int(MIN_COMPACTION_LENGTH),
});

export function getOwner(world: WorldReader, entity: Entity): Entity {
  return world.maybe(entity, Owned)?.owner ?? NO_ENTITY;
}

export function listOwned(world: WorldReader, owner: Entity): Entity[] {
  return world.maybe(owner, Owner)?.entities.filter((entity) => world.alive(entity)) ?? [];
}

function isSelfOrAncestor(world: WorldReader, candidate: Entity, entity: Entity): boolean {
  if (!world.has(candidate, Owner)) return candidate === entity;
  let current = entity;
  while (current !== NO_ENTITY && current !== candidate) current = getOwner(world, current);
  return current === candidate;
}

export function setOwner(world: World, entity: Entity, owner: Entity): void {
  if (!world.alive(entity) || (owner !== NO_ENTITY && !world.alive(owner))) {
    throwArgumentError('world.setOwner', 'a living entity, and a living owner or NO_ENTITY', { entity, owner });
  }
  if (isSelfOrAncestor(world, entity, owner)) {
    throwArgumentError('world.setOwner', 'an owner that is not the entity or owned by it', { entity, owner });
  }
  const previousOwner = getOwner(world, entity);
  if (previousOwner === owner) return;
  if (world.has(previousOwner, Owner)) {
    const { entities } = world.get(previousOwner, Owner);
    entities.splice(entities.indexOf(entity), 1);
  }
  if (owner === NO_ENTITY) {
    world.remove(entity, Owned);
    return;
  }
  world.add(entity, Owned({ owner }));
  world.add(owner, Owner);
  const row = world.get(owner, Owner);
  if (row.entities.push(entity) < row.compactionLength) return;
  row.entities = listOwned(world, owner);
  row.compactionLength = Math.max(MIN_COMPACTION_LENGTH, row.entities.length * 2);
}
