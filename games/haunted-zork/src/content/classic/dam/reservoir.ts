import type { Exit } from '@gloam/fiction';
import { defineClassicChapter, type ZorkReader } from '../../../rules/classic/zork.ts';
import type { RoomId, ThingId } from '../../../rules/ids.ts';

declare module '../../../rules/ids.ts' {
  interface RoomIds extends Ids<'reservoir-south' | 'reservoir' | 'reservoir-north' | 'stream-view' | 'stream'> {}
  interface ThingIds extends Ids<'trunk' | 'pump'> {}
}

const BLOOD_LAKE = { 'blood lake/reservoir/mud': 'It is as deep as the dam allows, and has a skin on it like cocoa.' };
function isDrained(story: ZorkReader): boolean {
  return story.is('reservoir', 'drained');
}

function waterLevel(story: ZorkReader): string {
  if (isDrained(story))
    return story.is('dam', 'sluicing')
      ? 'The lake has gone, leaving a plain of mud that you could walk across.'
      : 'The mud can still be crossed, but the water is coming back fast.';
  return story.is('dam', 'sluicing')
    ? 'The lake is sinking as you watch, though it is still too deep to cross.'
    : 'The lake is wide, black and much too deep to wade.';
}

const TO_BED: Exit<RoomId, ThingId> = { to: 'reservoir', if: isDrained, blocked: 'There is a lake in the way.' };
const LAKE = { 'lake/reservoir/mud': waterLevel };
const STREAM = { stream: 'Quick, cold and single-minded.' };

export const reservoir = defineClassicChapter({
  name: 'reservoir',
  region: 'dam',
  rooms: {
    'reservoir-south': {
      title: 'Reservoir South',
      scenery: ['open-water', 'chasm-depths'],
      exits: { east: 'dam-top', west: 'stream-view', southeast: 'deep-canyon', southwest: 'chasm', north: TO_BED },
      description:
        'This is the south shore of a reservoir. A path follows the water east and west, and two more climb away: southeast to a canyon, southwest along a chasm.',
      state: waterLevel,
      details: LAKE,
      picture: 'lake',
      mapCell: [3, 14],
      haunted: {
        title: 'South Shore of the Blood Lake',
        description:
          'The bed of the Blood Lake lies north, ringed with a dark crust like a neglected bath. Paths leave east towards the dam, west along a stream, southeast up a canyon and southwest by a chasm.',
        disturbed:
          'The lake to the north is the same type as you, and would like you to make a donation. East, west, southeast and southwest all lead away from the needle.',
        details: {
          ...BLOOD_LAKE,
          'crust/bed/bath': 'The rings show that it can be let out. The dam would be the plug.',
          needle: 'It is only a spit of rock. It has found a vein, though.',
        },
      },
    },
    reservoir: {
      title: 'Reservoir',
      traits: ['water'],
      scenery: ['open-water'],
      exits: {
        north: 'reservoir-north',
        west: 'stream',
        south: 'reservoir-south',
        up: 'stream',
        down: { blocked: 'The dam is that way, and is good at its job.' },
      },
      description:
        'You are in the middle of the reservoir, with shores to the north and south. A stream comes in from the west.',
      state: (story) =>
        isDrained(story)
          ? `At present it is all mud${story.is('dam', 'sluicing') ? '' : ', but water is sliding in round your ankles'}.`
          : 'Black water lies on every side.',
      details: { ...LAKE, ...STREAM, 'shores/shore/banks': 'North and south, and both further than they look.' },
      picture: 'lake',
      mapCell: [3, 13],
      haunted: {
        title: 'The Blood Lake',
        description:
          'A village was drowned to make this lake, and nobody was told the date. Its chimneys stand all round you. Its banks lie north and south, and a stream feeds it from the west.',
        disturbed:
          'The villagers are at their doors, with their hair drifting, asking whether you are from the water board. North or south to the shore, west to the stream.',
        details: { ...BLOOD_LAKE, 'village/chimneys/villagers/doors': 'One of the chimneys is smoking.' },
      },
    },
    'reservoir-north': {
      title: 'Reservoir North',
      scenery: ['open-water', 'stairs'],
      exits: { north: 'atlantis-room', south: TO_BED },
      description: 'The reservoir lies south of this echoing shore. A slimy stairway leaves to the north.',
      state: waterLevel,
      details: { ...LAKE, waterline: 'A neat grey ring, as on a bath.' },
      picture: 'lake',
      mapCell: [3, 12],
      haunted: {
        title: 'North Shore of the Blood Lake',
        description:
          'Small boats were once hired out here; a board still gives the price by the hour and by the body. The lake lies south. A slimy stair leads north.',
        disturbed:
          'A voice across the lake to the south is calling in your number. Your time is up. You could pretend not to hear and take the stair north.',
        details: {
          ...BLOOD_LAKE,
          'price/stair/voice': 'Children went half price, and often.',
          boats: 'All out, and overdue.',
          'price board': 'By the hour, a penny. By the body, no charge.',
        },
      },
    },
    'stream-view': {
      title: 'Stream View',
      scenery: ['open-water'],
      exits: { east: 'reservoir-south', west: { blocked: 'The stream comes out of a hole that fits it exactly.' } },
      description:
        'A stream hurries out of the west wall and off to the east, and the path goes east with it. That is the view.',
      details: { ...STREAM, hole: 'The stream fills it to the top.' },
      picture: 'lake',
      mapCell: [2, 14],
      haunted: {
        title: 'The Washing Place',
        description:
          'A red stream slides by from the west, where there is no following it. Somebody has been scrubbing a shirt on the stones. The path goes back east.',
        disturbed:
          'An old woman is washing your shirt in the stream. You are also wearing it. Hers has a hole in the back. Go east before she holds it up.',
        details: { 'shirt/stones/woman': 'The stain is not coming out. It is where the stream gets its colour.' },
      },
    },
    stream: {
      title: 'Stream',
      traits: ['water'],
      scenery: ['open-water'],
      exits: {
        east: 'reservoir',
        down: 'reservoir',
        land: 'stream-view',
        west: { blocked: 'The channel is narrower than the boat.' },
        up: { blocked: 'The channel is narrower than the boat.' },
      },
      description:
        'You bob on a narrow stream. There is a scrap of beach to LAND on, and the reservoir opens out to the east.',
      details: { ...STREAM, beach: 'Room for one.' },
      picture: 'lake',
      mapCell: [2, 13],
      haunted: {
        title: 'The Vein',
        description:
          'The boat noses along a warm, narrow channel. Upstream it is too tight to enter. You can LAND on a small beach, or let it take you east to the lake.',
        disturbed:
          'The current comes in beats. You are a clot, and on your way to somewhere important. LAND, or go east and get it over with.',
        details: {
          'beats/beat/pulse': 'About seventy to the minute, and quicker since you came.',
          'channel/beach/current': 'About seventy to the minute.',
        },
      },
    },
  },
  things: {
    trunk: {
      name: 'trunk of jewels',
      nouns: ['trunk', 'chest', 'jewels', 'treasure'],
      adjectives: ['old'],
      start: 'reservoir',
      traits: ['takeable', 'hidden', 'treasure'],
      size: 35,
      initial: 'An old trunk has surfaced in the mud, so full of jewels that it will not shut.',
      description: "Somebody's entire inheritance, with weed on it.",
      instead: { 'open close look-inside count': 'The jewels are wedged tight, and travel best as they are.' },
    },
    pump: {
      name: 'hand-held air pump',
      nouns: ['pump', 'air-pump', 'tool', 'tools'],
      adjectives: ['small'],
      start: 'reservoir-north',
      traits: ['takeable', 'tool'],
      initial: 'A hand-held air pump lies above the waterline.',
      description: 'The kind that comes with an inflatable something.',
      use: 'inflate',
    },
  },
});
