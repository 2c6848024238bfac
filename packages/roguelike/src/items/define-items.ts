import {
  AuthorError,
  definePlugin,
  type Entity,
  modify,
  on,
  onAdd,
  onRemove,
  type Plugin,
  type Rule,
  type World,
  type WorldReader,
} from '@gloam/core';
import { EnteredCell, MazeCell } from '@gloam/maze';
import { Player } from '../turns/actors.ts';
import { GridDoorOpened, HasKey } from '../turns/doors.ts';
import { createItemCommands, type ItemCommand, pickUpAll } from './commands.ts';
import { Inventory, Item } from './components.ts';
import { ItemOperations } from './inventory.ts';
import type { ItemKind } from './item-kind.ts';

export type { ItemCommand };

/** The result of `defineItems`: a plugin, and the operations on items and inventories. */
export type Items<Kind extends string = string> = ItemOperations<Kind> & { readonly plugin: Plugin<ItemCommand> };

/** Options for `defineItems`. */
export interface ItemOptions {
  /** Whether the player picks items up by stepping on them. Default true. */
  autoPickUp?: boolean;
}

function validateKind(id: string, { stack = 1, slot, modifiers, range, use }: ItemKind): void {
  const problems = [
    !(Number.isSafeInteger(stack) && stack >= 1) && `stack must be an integer >= 1, received ${stack}`,
    slot !== undefined && stack > 1 && 'equipment cannot stack',
    slot !== undefined && use && 'slot and use cannot be combined, since the use command equips an item with a slot',
    modifiers && slot === undefined && 'modifiers need a slot',
    range !== undefined && !(range >= 0 && use) && 'range must be >= 0, and needs a use function',
  ];
  const problem = problems.find(Boolean);
  if (problem) throw new AuthorError(`Item kind "${id}": ${problem}.`);
}

function createModifierRules(items: ItemOperations, id: string, { modifiers = [] }: ItemKind): Rule[] {
  const listEquipped = (world: WorldReader, wearer: Entity): Entity[] =>
    items.list(world, wearer).filter((item) => world.peek(item, Item).equipped && world.peek(item, Item).kind === id);
  return modifiers.map((modifier) => modifier.createRule(listEquipped));
}

/** Drops the items of an entity that loses its `Inventory`, or despawns them if it is not on the grid. */
function releaseItems(world: World, items: ItemOperations, owner: Entity): void {
  for (const item of items.list(world, owner)) {
    if (world.has(owner, MazeCell)) items.drop(world, owner, item);
    else world.despawn(item);
  }
}

/** Defines a game's item kinds, and the `pick-up`, `drop` and `use` commands. List it after `defineTurns`. */
export function defineItems<const Kind extends string>(
  kinds: Readonly<Record<Kind, ItemKind>>,
  { autoPickUp = true }: ItemOptions = {},
): Items<Kind> {
  const entries = Object.entries<ItemKind>(kinds);
  for (const [id, kind] of entries) validateKind(id, kind);
  const items = new ItemOperations<string>(kinds);
  const plugin = definePlugin({
    name: 'roguelike:items',
    requires: ['roguelike:turns'],
    components: [Item, Inventory],
    content: { item: Object.keys(kinds) },
    commands: createItemCommands(items),
    rules: [
      onAdd(Player, (world, player) => world.add(player, Inventory)),
      onRemove(Inventory, (world, owner) => releaseItems(world, items, owner)),
      on(EnteredCell, (world, { entity }) => {
        if (autoPickUp && world.has(entity, Player)) pickUpAll(world, items, entity);
      }),
      modify(HasKey, (world, hasKey, { entity, key }) => hasKey || items.count(world, entity, key) > 0),
      on(GridDoorOpened, (world, { entity, key }) => {
        if (key !== '') items.take(world, entity, key);
      }),
      ...entries.flatMap(([id, kind]) => createModifierRules(items, id, kind)),
    ],
  });
  return Object.assign(items, { plugin });
}
