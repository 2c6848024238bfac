import { on } from '@gloam/core';
import { Acted, type RuleResult } from '@gloam/fiction';
import { IncidentOccurred } from '../../classic/events.ts';
import type { HauntedRoomId, HauntedThingId } from '../../ids.ts';
import { defineHauntedChapter, getHauntedStory, type HauntedStory, mapValues } from '../haunted.ts';
import { applyShock } from '../sanity/sanity.ts';
import { applyCurse } from './curses.ts';

/** What the dead own in each room, and how they answer a prayer there. */
const BURIALS: Partial<Record<HauntedRoomId, { goods: readonly HauntedThingId[]; consent: string }>> = {
  'maze-5': {
    goods: ['bag-of-coins', 'skeleton-key', 'rusty-knife', 'burned-out-lantern'],
    consent: 'You say a few words over him. One finger at a time, the skeleton lets go of his things.',
  },
  'egyptian-room': {
    goods: ['coffin', 'sceptre'],
    consent: 'You ask nicely. The four jars confer, and turn their faces to the wall.',
  },
  graveyard: {
    goods: ['signet-ring', 'cursed-lantern'],
    consent: 'You pray for the family. Six sighs come up through the grass: you may borrow what you find here.',
  },
};

function askPermission(story: HauntedStory, consent: string): string {
  if (story.is(story.here, 'prayed-over')) return 'The dead heard you the first time.';
  story.set(story.here, 'prayed-over');
  return consent;
}

/** Each of a burial's goods is stolen, or borrowed, only the first time that it is taken. */
function handleGraveTheft(story: HauntedStory, id: HauntedThingId): void {
  if (!BURIALS[story.here]?.goods.includes(id) || story.is(id, 'claimed')) return;
  story.set(id, 'claimed');
  if (!story.is(story.here, 'prayed-over'))
    applyCurse(story.world, 'You have stolen from the dead, without so much as a prayer.');
}

function liftCursedLid(story: HauntedStory, id: HauntedThingId): void {
  if (!story.is(id, 'hexed')) return;
  story.set(id, 'hexed', false);
  const ward = story.getVisibleContents('player').find((held) => story.is(held, 'ward'));
  if (ward) story.say(`Something leaps out at your face, meets ${story.the(ward)}, and goes out like a spark.`);
  else applyCurse(story.world, 'It was coiled under the lid, and you had no protection.');
}

function digGrave(story: HauntedStory): RuleResult {
  if (story.is('graves', 'dug')) return 'You have done enough.';
  story.set('graves', 'dug');
  story.move('signet-ring', story.here);
  story.mention('signet-ring');
  story.say(
    'The earth comes away easily, since he is helping. A hand holds up a signet ring for you, and then feels your neck, for the drop.',
  );
  applyShock(story, 'severe', 'a grave disturbed');
  return true;
}

/** Four of the six ways to be cursed. The others are the botched ceremony and the jewellery. */
export const trespasses = defineHauntedChapter({
  name: 'trespasses',
  amend: {
    rooms: mapValues(BURIALS, ({ consent }) => ({
      instead: { pray: (story: HauntedStory) => askPermission(story, consent) },
    })),
    things: {
      graves: { before: { 'open damage move kick': digGrave } },
      skeleton: {
        before: {
          take: (story) =>
            story.is('maze-5', 'prayed-over') && 'He is lending you his things, not himself. You leave him be.',
        },
      },
    },
  },
  before: {
    dig: (story, { object }) => story.here === 'graveyard' && !story.is(object, 'takeable') && digGrave(story),
  },
  verbs: { dig: { grammar: ['dig up [thing]', 'exhume [thing]'] } },
  rules: [
    on(Acted, (world, { verb, object, done }) => {
      if (done && verb === 'take') handleGraveTheft(getHauntedStory(world), object as HauntedThingId);
      if (done && verb === 'open') liftCursedLid(getHauntedStory(world), object as HauntedThingId);
    }),
    on(IncidentOccurred, (world, { incident }) => {
      if (incident === 'skeleton-disturbed') applyCurse(world, 'You were asked to leave his bones alone.');
      if (incident === 'mirror-broken') applyCurse(world, 'A mirror is seven turns of bad luck.', 'bad-luck');
    }),
  ],
});
