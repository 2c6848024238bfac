import { modify } from '@gloam/core';
import { Familiar, RoomText, type RuleResult } from '@gloam/fiction';
import {
  defineHauntedChapter,
  type HauntedReader,
  type HauntedStory,
  mapValues,
  readHauntedStory,
} from '../../rules/haunting/haunted.ts';
import { getSanityBand } from '../../rules/haunting/sanity/sanity.ts';
import { collectSouls } from '../../rules/haunting/souls/currency.ts';
import { SOULS } from '../../rules/haunting/tuning.ts';
import type { HauntedRoomId, HauntedThingId } from '../../rules/ids.ts';

/** A pair of souls that can be seen only below 50 sanity. It is a detail of its room. */
interface Shade {
  /** The detail's key: adjectives, then nouns separated by slashes. */
  words: string;
  /** Appended to the room's description while the shade is visible. */
  listing: string;
  description: string;
  /** Narrated when the player listens. */
  confession: string;
}

/** The shades, by room. */
export const shades = {
  cellar: {
    words: 'scullery maids/maid/shades/shade',
    listing: 'Two scullery maids, whom no sane person has ever noticed, are waiting for someone to LISTEN.',
    description: 'They were sent down for the apples, and were told not to speak until they were spoken to.',
    confession: '"Please, there are no apples," they say together, and curtsey, and are let off.',
  },
  'round-room': {
    words: 'lost surveyors/surveyor/shades/shade',
    listing: 'Two surveyors, too far gone for sound eyes, go round the wall muttering. You could LISTEN.',
    description: 'Each holds one end of a tape, and is following the other.',
    confession: '"Three hundred and sixty," says one. You agree that it is. They shake hands, and wind each other up.',
  },
  'dam-top': {
    words: 'wet lovers/lover/shades/shade',
    listing: 'Two wet lovers sit on the parapet, visible only to the desperate. They would like someone to LISTEN.',
    description: 'They jumped together, and have not agreed since about whose idea it was.',
    confession: 'You hear both sides. It turns out that neither wanted to, and they go off arm in arm, furious.',
  },
  'egyptian-room': {
    words: 'thin servants/servant/shades/shade',
    listing: 'Two servants stand edge-on among the paintings, where only a cracked mind can see round them. LISTEN.',
    description: 'They were buried with the king in case he should want anything. He has not rung.',
    confession:
      'They ask whether that will be all. You say that it will. They have waited four thousand years to back out of a room.',
  },
  'ladder-bottom': {
    words: 'sooty boys/boy/shades/shade',
    listing: 'Two sooty boys, who show up only against a darkened mind, are whispering. You could LISTEN.',
    description: 'Their job was to hold the ladder, and nobody has said that they can let go.',
    confession: '"Is he up yet?" You say that he is. They take their hands away, and the ladder stays where it was.',
  },
} satisfies { [Room in HauntedRoomId]?: Shade };

type ShadeRoom = keyof typeof shades;

/** Returns whether `room` has a shade that the player can currently see. */
export function isShadeVisible(story: HauntedReader, room: HauntedRoomId): boolean {
  const band = getSanityBand(story.world);
  return room in shades && (band === 'disturbed' || band === 'broken') && !story.is(room, 'shade-freed');
}

function listenToShade(story: HauntedStory, room: ShadeRoom, object: string | undefined): RuleResult {
  const { words, confession } = shades[room];
  const isAddressed =
    object === undefined || story.getThingDefinition(object as HauntedThingId).nouns?.includes('shade');
  if (!isAddressed || !story.isLit() || !isShadeVisible(story, room)) return false;
  story.set(room, 'shade-freed');
  story.say(confession, 'system');
  collectSouls(story.world, SOULS.shade, `the ${words.split('/')[0]}`);
  return true;
}

/** The souls that only a disturbed mind can see. */
export const shadeSouls = defineHauntedChapter({
  name: 'shades',
  mechanic: 'souls',
  amend: {
    rooms: mapValues(shades, ({ words, description }, room) => ({
      details: {
        [words]: (story: HauntedReader) => (isShadeVisible(story, room) ? `${description} LISTEN to them.` : ''),
      },
      before: {
        'listen tell hello': (story: HauntedStory, { object }: { object?: string }) =>
          listenToShade(story, room, object),
      },
    })),
  },
  rules: [
    modify(RoomText, (world, text, { room }) =>
      isShadeVisible(readHauntedStory(world), room as HauntedRoomId)
        ? `${text} ${shades[room as ShadeRoom].listing}`
        : text,
    ),
    // A room with a visible shade is described even in BRIEF mode.
    modify(
      Familiar,
      (world, isFamiliar, { room }) => isFamiliar && !isShadeVisible(readHauntedStory(world), room as HauntedRoomId),
    ),
  ],
});
