import { on } from '@gloam/core';
import { Acted } from '@gloam/fiction';
import { formatRoomName } from '../classic/hints.ts';
import { isTreasure, recountCase } from '../classic/score.ts';
import type { HauntedRoomId, HauntedThingId } from '../ids.ts';
import {
  defineHauntedChapter,
  getDeclaredName,
  getHauntedStory,
  type HauntedReader,
  type HauntedStory,
  toClassicStory,
} from './haunted.ts';
import { restoreSanity } from './sanity/sanity.ts';
import { RELIEF } from './tuning.ts';

/** The cursed rooms to which a treasure can be carried. Each can be reached on foot, by torchlight, at any time. */
const HIDING_ROOMS: readonly HauntedRoomId[] = ['graveyard', 'egyptian-room', 'maze-5', 'entrance-to-hades'];

/** Returns the treasures that have been carried off, and still lie where they were left. */
export function getLostTreasures(story: HauntedReader): HauntedThingId[] {
  return HIDING_ROOMS.flatMap((room) => story.contents(room).filter((id) => story.is(id, 'carried-off')));
}

/** Returns a sentence for each lost treasure that says where it is. */
export function describeLostTreasures(story: HauntedReader): string[] {
  return getLostTreasures(story).map(
    (id) => `The ${getDeclaredName(story, id)} is waiting in ${formatRoomName(story, story.roomOf(id)!)}.`,
  );
}

/**
 * Moves a held treasure, or else one from the trophy case, to a cursed room that the player knows. Narrates `template`,
 * in which `{thing}` and `{room}` are replaced. A light is never taken, and nothing is once the barrow is open.
 */
export function carryOffTreasure(story: HauntedStory, template: string): void {
  const givesLight = (id: HauntedThingId): boolean => story.is(id, 'light') || story.contents(id).some(givesLight);
  const candidatesByHolder = (['player', 'trophy-case'] as const).map((holder) =>
    story.contents(holder).filter((id) => isTreasure(id) && !givesLight(id)),
  );
  const treasures = candidatesByHolder.find((ids) => ids.length > 0);
  if (!treasures || story.is('stone-barrow', 'revealed')) return;
  const random = story.world.random('lost-treasures');
  const knownRooms = HIDING_ROOMS.filter((room) => room !== story.here && story.visited(room));
  const [id, room] = [random.pick(treasures), knownRooms.length > 0 ? random.pick(knownRooms) : 'graveyard'] as const;
  // The dead lend what they have been left, so taking it back is no theft.
  for (const trait of ['carried-off', 'claimed']) story.set(id, trait);
  story.move(id, room);
  story.say(
    template.replace('{thing}', `the ${getDeclaredName(story, id)}`).replace('{room}', formatRoomName(story, room)),
    'system',
  );
  recountCase(toClassicStory(story));
}

/** Clears the `carried-off` trait, and restores sanity, when a treasure is recovered. */
export const lostTreasures = defineHauntedChapter({
  name: 'lost-treasures',
  rules: [
    on(Acted, (world, { verb, object, done }) => {
      const story = getHauntedStory(world);
      if (!done || verb !== 'take' || !story.is(object as HauntedThingId, 'carried-off')) return;
      story.set(object as HauntedThingId, 'carried-off', false);
      restoreSanity(world, RELIEF.puzzle, 'a treasure won back');
    }),
  ],
});
