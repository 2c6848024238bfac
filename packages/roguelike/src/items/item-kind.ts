import { type Entity, type Hook, modify, type Rule, type World, type WorldReader } from '@gloam/core';
import type { Point } from '@gloam/maze';

/** A change to a hook's value that applies while an item is equipped. Create one with `whileEquipped`. */
export interface EquipmentModifier {
  /** Returns the rule, given a function that lists an entity's equipped items of this kind. */
  createRule(listEquipped: (world: WorldReader, wearer: Entity) => Entity[]): Rule;
}

/** Definition of one kind of item. */
export interface ItemKind {
  /** The name shown to the player. Default: the kind's id. */
  name?: string;
  /** A line shown in the inventory. */
  description?: string;
  /** Maximum count of one stack. Default 1. */
  stack?: number;
  /** Makes the item equipment. An entity equips one item per slot. */
  slot?: string;
  modifiers?: readonly EquipmentModifier[];
  /** Makes `use` need a visible target cell within this many cells. */
  range?: number;
  /** Whether `use` consumes one item. Default true. */
  consumable?: boolean;
  /** Returns why `user` cannot use the item now, or undefined. */
  refuse?(world: WorldReader, user: Entity): string | undefined;
  /** Applies the item's effect. `target` is the user's own cell unless the kind has a `range`. */
  use?(world: World, user: Entity, target: Point): void;
}

/**
 * Modifies `hook` while the item is equipped by the entity in the context's `wearerField`:
 * `whileEquipped(Damage, 'attacker', (amount) => amount + 2)`.
 */
export function whileEquipped<Value, Context extends Record<Field, Entity>, Field extends string>(
  hook: Hook<Value, Context>,
  wearerField: Field,
  adjust: (value: NoInfer<Value>, source: { world: WorldReader; item: Entity; context: Context }) => NoInfer<Value>,
): EquipmentModifier {
  return {
    createRule: (listEquipped) =>
      modify(hook, (world, value, context) =>
        listEquipped(world, context[wearerField]).reduce(
          (result, item) => adjust(result, { world, item, context }),
          value,
        ),
      ),
  };
}
