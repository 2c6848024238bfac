import type { Entity } from '@gloam/core';
import { MESSAGES } from '@gloam/core/messages';
import { button, h, refill } from '@gloam/stage';
import { Item } from '../items/components.ts';
import { findPlayer } from '../turns/actors.ts';
import { drawAppearance } from './appearance.ts';
import type { ViewContext } from './context.ts';

const ICON_SIZE = 64;

/** Returns the stacks that the player carries. */
export function listCarriedItems({ scene, items }: ViewContext): Entity[] {
  return items?.list(scene.run.world, findPlayer(scene.run.world) ?? 0) ?? [];
}

function createIcon({ scene, style }: ViewContext, item: Entity): HTMLElement {
  const canvas = h('canvas', { class: 'gloam-grid-icon', width: ICON_SIZE, height: ICON_SIZE, 'aria-hidden': true });
  const appearance = style.appearance(scene.run.world, item) ?? { glyph: '?' };
  drawAppearance(canvas.getContext('2d')!, style, appearance, { left: 0, top: 0, size: ICON_SIZE });
  return canvas;
}

function formatItem({ scene, items }: ViewContext, item: Entity): string {
  const { kind, count, equipped } = scene.run.world.peek(item, Item);
  const name = MESSAGES.gridItemStack(items!.getKind(kind).name, count);
  return equipped ? MESSAGES.gridEquippedLabel(name) : name;
}

/** Creates a row with one button for each carried stack. */
export function createItemBar(context: ViewContext, useItem: (item: Entity) => void): HTMLElement {
  const { scene } = context;
  const element = h('div', { class: 'gloam-grid-items' });
  let previousContents = '';

  function createItemButton(item: Entity, index: number): HTMLElement {
    const { count, equipped } = scene.run.world.peek(item, Item);
    const label = formatItem(context, item);
    return h(
      'button',
      {
        type: 'button',
        class: 'gloam-button',
        title: label,
        'aria-label': label,
        'data-equipped': equipped,
        onclick: () => useItem(item),
      },
      createIcon(context, item),
      h('kbd', {}, index + 1),
      count > 1 && h('b', {}, count),
    );
  }

  scene.onUpdate(() => {
    const carried = listCarriedItems(context);
    const contents = carried.map((item) => `${item} ${formatItem(context, item)}`).join();
    if (contents !== previousContents) refill(element, ...carried.map(createItemButton));
    previousContents = contents;
  });
  return element;
}

/** Opens a dialog that lists the carried stacks, with buttons to use or drop each. */
export function showInventoryDialog(context: ViewContext, useItem: (item: Entity) => void): void {
  const { scene, stage, items } = context;
  const createButton = (label: string, action: () => unknown): HTMLElement =>
    button(label, () => {
      dialog.close();
      action();
    });
  const rows = listCarriedItems(context).map((item) => {
    const { kind, equipped } = scene.run.world.peek(item, Item);
    const { description, slot, use } = items!.getKind(kind);
    const useLabel =
      slot === undefined ? use && MESSAGES.gridUse : equipped ? MESSAGES.gridUnequip : MESSAGES.gridEquip;
    return h(
      'div',
      { class: 'gloam-grid-row' },
      createIcon(context, item),
      h('div', {}, formatItem(context, item), h('small', {}, description)),
      useLabel && createButton(useLabel, () => useItem(item)),
      createButton(MESSAGES.gridDrop, () => scene.send({ type: 'drop', item })),
    );
  });
  const dialog = stage.dialog({
    title: MESSAGES.gridInventory,
    body: h('div', {}, ...(rows.length > 0 ? rows : [MESSAGES.gridInventoryEmpty])),
    closeOn: 'inventory',
  });
}
