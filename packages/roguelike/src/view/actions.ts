import { MESSAGES } from '@gloam/core/messages';
import { type Action, defineAction } from '@gloam/stage';
import type { GridDirection } from '../turns/directions.ts';

export const ITEM_ACTIONS = ['item1', 'item2', 'item3', 'item4', 'item5', 'item6', 'item7', 'item8', 'item9'] as const;

const BINDINGS = {
  north: ['ArrowUp', 'KeyW', 'Numpad8', 'PadUp', 'LeftStickUp'],
  west: ['ArrowLeft', 'KeyA', 'Numpad4', 'PadLeft', 'LeftStickLeft'],
  south: ['ArrowDown', 'KeyS', 'Numpad2', 'PadDown', 'LeftStickDown'],
  east: ['ArrowRight', 'KeyD', 'Numpad6', 'PadRight', 'LeftStickRight'],
  northWest: ['KeyQ', 'Numpad7'],
  northEast: ['KeyE', 'Numpad9'],
  southWest: ['KeyZ', 'Numpad1'],
  southEast: ['KeyC', 'Numpad3'],
  wait: ['Space', 'Period', 'Numpad5', 'PadX'],
  explore: ['KeyX', 'PadRB'],
  pickUp: ['KeyG', 'PadLB'],
  inventory: ['KeyI', 'PadY'],
  confirm: ['Enter', 'KeyF', 'NumpadEnter', 'PadA'],
  cancel: ['Backspace', 'PadB'],
} satisfies Record<GridDirection, string[]> & Record<string, string[]>;

const LABEL_KEYS = {
  north: 'actionUp',
  west: 'actionLeft',
  south: 'actionDown',
  east: 'actionRight',
  northWest: 'gridNorthWest',
  northEast: 'gridNorthEast',
  southWest: 'gridSouthWest',
  southEast: 'gridSouthEast',
  wait: 'gridWait',
  explore: 'gridExplore',
  pickUp: 'gridPickUp',
  inventory: 'gridInventory',
  confirm: 'gridConfirm',
  cancel: 'cancel',
} as const;

/** The name of an action that `createGridView` reads. */
export type GridAction = keyof typeof BINDINGS | (typeof ITEM_ACTIONS)[number];

/** The actions that `createGridView` reads. Pass them to `createStage`, with any of your own. */
export const GRID_ACTIONS = Object.fromEntries([
  ...Object.entries(BINDINGS).map(([name, bindings]) => [
    name,
    defineAction(() => MESSAGES[LABEL_KEYS[name as keyof typeof BINDINGS]], bindings),
  ]),
  ...ITEM_ACTIONS.map((name, index) => [
    name,
    defineAction(() => MESSAGES.gridItemSlot(index + 1), [`Digit${index + 1}`]),
  ]),
]) as Readonly<Record<GridAction, Action>>;
