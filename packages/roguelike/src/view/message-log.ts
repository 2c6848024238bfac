import type { GameEvent } from '@gloam/core';
import { MESSAGES } from '@gloam/core/messages';
import { h } from '@gloam/stage';
import {
  InventoryFull,
  ItemDropped,
  ItemEquipped,
  type ItemEvent,
  ItemPickedUp,
  ItemUsed,
} from '../items/components.ts';
import { Player } from '../turns/actors.ts';
import { DoorLocked, GridDoorOpened } from '../turns/doors.ts';
import type { ViewContext } from './context.ts';

const MAX_LINES = 100;

type LogContext = Pick<ViewContext, 'scene' | 'items'>;

/** Returns the event's `text`, or the standard line for one of this package's events about the player. */
function describeEvent({ scene, items }: LogContext, event: GameEvent): string | undefined {
  if (event.text !== undefined) return event.text;
  if (!scene.run.world.has((event as Partial<ItemEvent>).entity ?? 0, Player)) return undefined;
  const formatItem = ({ kind, count }: ItemEvent): string =>
    MESSAGES.gridItemStack(items?.getKind(kind).name ?? kind, count);
  if (ItemPickedUp.is(event)) return MESSAGES.gridPickedUp(formatItem(event));
  if (ItemUsed.is(event)) return MESSAGES.gridUsed(formatItem(event));
  if (ItemDropped.is(event)) return MESSAGES.gridDropped(formatItem(event));
  if (ItemEquipped.is(event))
    return (event.equipped ? MESSAGES.gridEquipped : MESSAGES.gridUnequipped)(formatItem(event));
  if (InventoryFull.is(event)) return MESSAGES.gridInventoryFull;
  if (DoorLocked.is(event)) return MESSAGES.gridDoorLocked;
  return GridDoorOpened.is(event) && event.key !== '' ? MESSAGES.gridDoorUnlocked : undefined;
}

/** Creates the message log. Its lines are stored with the save, as the scene's memo. */
export function createMessageLog(context: LogContext): { element: HTMLElement; log(text: string): void } {
  const { scene } = context;
  const element = h('div', { class: 'gloam-grid-log', role: 'log', 'aria-label': MESSAGES.gridLogLabel });
  let previous = { text: '', count: 0 };

  function log(text: string): void {
    previous = { text, count: text === previous.text ? previous.count + 1 : 1 };
    if (previous.count > 1) element.lastElementChild!.remove();
    element.append(
      h('p', { class: 'gloam-grid-recent' }, previous.count > 1 ? MESSAGES.gridRepeated(text, previous.count) : text),
    );
    if (element.childElementCount > MAX_LINES) element.firstElementChild!.remove();
  }

  if (Array.isArray(scene.memo)) for (const line of scene.memo.slice(-MAX_LINES)) if (line) log(String(line));
  scene.keep(() => Array.from(element.children, (line) => line.textContent));
  scene.onRefusal(log);
  scene.onUpdate((events, command) => {
    if (command) for (const line of element.querySelectorAll('.gloam-grid-recent')) line.className = '';
    for (const text of events.map((event) => describeEvent(context, event))) if (text) log(text);
  });
  return { element, log };
}
