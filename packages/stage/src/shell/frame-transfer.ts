import { MESSAGES } from '@gloam/core/messages';
import type { SlotData } from '@gloam/core/run-store';
import { DOCUMENT_KEY_PREFIX } from '../storage/document.ts';
import type { MenuItem } from '../widgets/menu.ts';
import type { Director } from './director.ts';

/** The stored data that a frame passes to the top-level tab that it opens. */
interface Transfer {
  slots: [name: string, data: SlotData][];
  documents: [key: string, text: string][];
  /** The autosave of the run that the frame was playing. */
  currentSlotName?: string;
}

/** A framed game's window. The same-origin policy limits `gloamTransfers` to the game's own origin. */
interface TransferSource {
  /** The JSON of a `Transfer`, by the tab that it is for. */
  gloamTransfers?: WeakMap<Window, Promise<string>>;
}

/** How long a new tab waits for a frame that may have been closed. */
const TRANSFER_TIMEOUT_MILLISECONDS = 10_000;

/** Whether the game is in a cross-origin frame in WebKit, which accepts writes there and discards them on exit. */
function isEphemeralFrame(): boolean {
  // Blink also reports AppleWebKit. Chrome on iOS, which is WebKit, reports CriOS instead of Chrome.
  const isWebKit = /AppleWebKit\//.test(navigator.userAgent) && !/Chrom(e|ium)\//.test(navigator.userAgent);
  if (!isWebKit) return false;
  try {
    return top?.location.origin !== location.origin;
  } catch {
    return true;
  }
}

async function serializeTransfer({ runStore, session, shell }: Director): Promise<string> {
  session?.flush();
  const transfer: Transfer = {
    slots: [],
    documents: shell.store.listKeys(DOCUMENT_KEY_PREFIX).map((key) => [key, shell.store.read(key) ?? '']),
    currentSlotName: session?.autosave?.slotName,
  };
  for (const { name } of runStore.listSlots()) {
    const data = await runStore.readSlot(name).catch(() => undefined);
    if (data) transfer.slots.push([name, data]);
  }
  return JSON.stringify(transfer);
}

function openTopLevelTab(director: Director): void {
  // Called before anything asynchronous, while the click's user activation is valid.
  const tab = window.open(location.href, '_blank');
  if (!tab) {
    director.shell.dialogs.show({
      title: MESSAGES.tabBlockedTitle,
      body: MESSAGES.tabBlocked,
    });
    return;
  }
  const source = window as TransferSource;
  source.gloamTransfers ??= new WeakMap();
  source.gloamTransfers.set(tab, serializeTransfer(director));
  director.showTitle();
}

/** Returns the menu item that moves the game to a top-level tab, if this frame's storage is ephemeral. */
export function getTransferMenuItems(director: Director): MenuItem[] {
  if (!isEphemeralFrame()) return [];
  return [{ id: 'open-tab', label: MESSAGES.openTab, select: () => openTopLevelTab(director) }];
}

/** Offers a top-level tab, if this frame's storage is ephemeral. */
export function offerTopLevelTab(director: Director): void {
  const items = getTransferMenuItems(director);
  if (items.length === 0) return;
  director.shell.dialogs.show({
    title: MESSAGES.frameTitle,
    body: [MESSAGES.frameProblem, MESSAGES.frameSolution],
    actions: [...items, { id: 'play-here', label: MESSAGES.playHere, select(): void {} }],
    className: 'gloam-frame-offer',
  });
}

function takeTransfer(): Promise<string> | undefined {
  try {
    const transfers = (opener as TransferSource | null)?.gloamTransfers;
    const transfer = transfers?.get(window);
    transfers?.delete(window);
    return transfer;
  } catch {
    // The opener has another origin.
    return undefined;
  }
}

/**
 * Imports the data of the frame that opened this tab, if any, without replacing anything stored here. Returns the
 * autosave of the run that the frame was playing.
 */
export async function receiveTransfer({ runStore, shell }: Director): Promise<string | undefined> {
  const pendingJson = takeTransfer();
  if (!pendingJson) return undefined;
  const timeout = new Promise<undefined>((resolve) => setTimeout(resolve, TRANSFER_TIMEOUT_MILLISECONDS));
  const json = await Promise.race([pendingJson, timeout]);
  if (json === undefined) return undefined;
  const { slots, documents, currentSlotName }: Transfer = JSON.parse(json);
  for (const [key, text] of documents) if (shell.store.read(key) === undefined) shell.store.write(key, text);
  // Settings are reread on this event.
  dispatchEvent(new StorageEvent('storage'));
  let importedSlotName: string | undefined;
  for (const [name, data] of slots) {
    const importedName = await runStore.importSlot(name, data);
    if (name === currentSlotName) importedSlotName = importedName;
  }
  return importedSlotName;
}
