import type { HauntedRoomId, ThingId } from '../../ids.ts';

/** What costs sanity the first time: how it is named in the notice, and what it is like. */
export interface Horror {
  cause: string;
  words?: string;
}

/** Cursed texts: a minor loss to read. */
export const cursedTexts: Partial<Record<ThingId, Horror>> = {
  engravings: { cause: 'the engravings', words: 'Some of the letters stay on your eyes when you look away.' },
  'black-book': { cause: 'the black book', words: 'You have the feeling of having been read back.' },
  'temple-prayer': { cause: 'the old prayer', words: 'Something a long way down says "Amen", in your voice.' },
};

/** Disturbing things: a minor loss to examine. */
export const disturbingThings: Partial<Record<ThingId, Horror>> = {
  skeleton: { cause: 'the skeleton', words: 'He has a chipped tooth. Your tongue goes to yours.' },
  bodies: { cause: 'the bodies', words: 'One near the bottom shifts, to get more comfortable.' },
  axe: { cause: 'the axe', words: 'There is an eyelash on the edge.' },
  'rusty-knife': { cause: 'the rusty knife', words: 'It has turned a little, to point at your throat.' },
};

/** Powerful entities: a major loss to meet. */
export const entities: Partial<Record<ThingId, Horror>> = {
  troll: {
    cause: 'the ogre',
    words: 'The ogre is wearing an apron. It is the pocket that upsets you: it has a navel.',
  },
  thief: {
    cause: 'the shadow thief',
    words: 'Your light goes into him and is not seen again. He has no edges, and excellent manners.',
  },
  cyclops: { cause: 'the cyclops', words: 'You can see the whole of yourself in that eye, already jointed.' },
  ghosts: { cause: 'the dead', words: 'Seven of the dead stand out from the rest, and all seven know your name.' },
  bat: { cause: 'the vampire bat', words: "The bat has a man's face, and it is one that you would trust." },
};

/** Supernatural events: a moderate loss to witness. */
export const wonders = {
  'mirror-crossed': { cause: 'the other side of the glass', words: 'Your heart is beating on the wrong side.' },
  'bat-flight': { cause: 'the flight', words: 'He hummed to you, all the way.' },
  'rainbow-made': { cause: 'the blood rainbow', words: 'You distinctly hear it clot.' },
  'maze-turned': { cause: 'the turning maze' },
} as const satisfies Record<string, Horror>;

const deepMine = ['ladder-top', 'ladder-bottom', 'mine-dead-end', 'timber-room', 'drafty-room', 'machine-room'];

/** The cursed region that a room is in, if any. Each entry to one is a moderate loss. */
export function getCursedRegion(room: HauntedRoomId): string | undefined {
  if (room.startsWith('maze-') || room === 'grating-room') return 'the bone maze';
  if (room.startsWith('coal-mine-') || deepMine.includes(room)) return 'the Black Seam';
  if (room === 'entrance-to-hades' || room === 'land-of-the-dead') return 'the country of the dead';
  if (room === 'graveyard' || room === 'crypt') return 'the family plot';
  return room === 'egyptian-room' ? 'the tomb' : undefined;
}

/** Where sanity comes back by itself, and no delusion follows. */
export const SAFE_ROOMS: readonly HauntedRoomId[] = ['kitchen', 'attic'];
