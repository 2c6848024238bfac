import type { ItemId } from './ids.ts';

/** What each item is called, and what it is for. */
export const ITEMS: Record<ItemId, { name: string; use: string }> = {
  flashlight: { name: 'Flashlight', use: 'Shames the Watcher away. Shows the Stalker where you are.' },
  ticket: { name: 'Ticket', use: 'ADMIT ONE. The ONE is underlined twice.' },
  battery: { name: 'Spare battery', use: 'Goes in when the last one dies.' },
  'map-fragment': { name: 'Map fragment', use: 'Inks the way to the next landmark on your map.' },
  'research-file': { name: 'Research file', use: 'Any three hold the Harvester’s recall order.' },
  'locker-key': { name: 'Locker key', use: 'Opens the locker in the Equipment Shed.' },
  shovel: { name: 'Shovel', use: 'Digs in the Clearing. Chops through Corn Hands.' },
  code: { name: 'Code 1031-87', use: 'Wakes the terminal in the Caves.' },
  toy: { name: 'Wind-up toy', use: 'Throw it to lure the Stalker.' },
  fuse: { name: 'Gate fuse', use: 'Fits the box in the Service Tunnel.' },
};
