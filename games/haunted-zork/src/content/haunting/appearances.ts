import { modify, on, type WorldReader } from '@gloam/core';
import { Arrived, Familiar, formatList, Narration, RoomText, ThingText } from '@gloam/fiction';
import { Opening } from '../../rules/classic/events.ts';
import {
  defineHauntedChapter,
  getEntries,
  getHauntedStory,
  type HauntedReader,
  readHauntedStory,
} from '../../rules/haunting/haunted.ts';
import { opening } from '../../rules/haunting/messages.ts';
import { MessageHistory, pickRoomLine } from '../../rules/haunting/notices.ts';
import { isEnabled } from '../../rules/haunting/options.ts';
import { unease } from '../../rules/haunting/sanity/delusion-messages.ts';
import { getSanityBand } from '../../rules/haunting/sanity/sanity.ts';
import type { HauntedRoomId } from '../../rules/ids.ts';
import { getRoomPresentation } from '../../rules/rooms.ts';
import { classicChapters } from '../classic/index.ts';
import { describeSecrets } from './hidden-places.ts';

/** Classic's words for what the haunting has renamed. */
const RENAMED: Readonly<Record<string, string>> = {
  'a troll': 'an ogre',
  'A troll': 'An ogre',
  troll: 'ogre',
  Troll: 'Ogre',
  'shadow turns out to be a thief': 'dark turns out to be a shadow thief',
  'shadow thief': 'shadow thief',
  thief: 'shadow thief',
  reservoir: 'lake',
  'Frigid River': 'Blood River',
};
const CLASSIC_WORDS = new RegExp(`\\b(${Object.keys(RENAMED).join('|')})\\b`, 'g');

const rename = (text: string): string => text.replace(CLASSIC_WORDS, (words) => RENAMED[words]!);

/** Which of a room's two descriptions the player's mind calls for. */
function selectTextVariant(world: WorldReader): 'description' | 'disturbed' {
  const band = getSanityBand(world);
  return band === 'stable' || band === 'unsettled' ? 'description' : 'disturbed';
}

/** Returns the text of a detail that is present only to an unsettled mind, either outdoors or indoors. */
function whileUnsettled(text: string, isOutdoors: boolean): (story: HauntedReader) => string {
  return (story) =>
    getSanityBand(story.world) === 'unsettled' && story.is(story.here, 'outdoors') === isOutdoors ? text : '';
}

function describe(world: WorldReader, room: HauntedRoomId): string {
  const story = readHauntedStory(world);
  const text = getRoomPresentation(story, room).haunted[selectTextVariant(world)].replace('{exits}', () => {
    const ways = story.exits(room).map(({ direction }) => direction);
    return ways.length === 1 ? `The only opening is ${ways[0]}.` : `Openings lead ${formatList(ways)}.`;
  });
  const doubts =
    getSanityBand(world) === 'unsettled' ? unease[story.is(room, 'outdoors') ? 'outdoors' : 'indoors'] : [''];
  return [text, ...describeSecrets(story, room), pickRoomLine(story, room, doubts)].filter(Boolean).join(' ');
}

/** The haunted names and descriptions. Ids stay as they are, and so do Classic's nouns. */
export const appearances = defineHauntedChapter({
  name: 'appearances',
  resources: [MessageHistory],
  amend: {
    rooms: Object.fromEntries(
      classicChapters.flatMap(({ rooms = {} }) =>
        getEntries(rooms).map(
          ([
            id,
            {
              haunted: { title, details },
            },
          ]) => [id, { title, details }],
        ),
      ),
    ),
    things: {
      // These answer for the `unease` lines, which any room's description can end with.
      me: {
        details: {
          'birds/bird': whileUnsettled('They are all facing you, with their beaks a little open.', true),
          'horizon/seam': whileUnsettled('It holds still while you look. The stitching is rather coarse.', true),
          'footprints/footprint': whileUnsettled('Your size, and your way of dragging the left heel.', true),
          'corners/corner': whileUnsettled('There is one more than the walls can account for.', false),
          'smear/drip': whileUnsettled('It is never quite where you are looking.', false),
          hair: whileUnsettled('It is standing a little away from your head.', false),
        },
      },
      troll: { name: 'ogre', nouns: ['ogre'], adjectives: ['flesh-eating'] },
      thief: { name: 'shadow thief', nouns: ['shadow'] },
      bat: { name: 'vampire bat' },
      river: { name: 'Blood River', adjectives: ['blood'] },
      rainbow: { name: 'blood rainbow' },
    },
  },
  rules: [
    modify(Opening, (world, text) => {
      const sentences = opening.filter(({ mechanic }) => isEnabled(world, mechanic)).map(({ words }) => words);
      return `${text}\n\n${sentences.join(' ')}`;
    }),
    modify(RoomText, (world, _, { room }) => describe(world, room as HauntedRoomId)),
    modify(ThingText, (_, text) => rename(text)),
    modify(Narration, (_, text, { kind }) => (kind === 'parser' ? text : rename(text))),
    // BRIEF leaves out only a description that has been read, so a known room is told afresh to a disturbed mind.
    modify(
      Familiar,
      (world, familiar, { room }) =>
        familiar &&
        (selectTextVariant(world) === 'description' ||
          readHauntedStory(world).is(room as HauntedRoomId, 'seen-disturbed')),
    ),
    on(Arrived, (world) => {
      const story = getHauntedStory(world);
      if (selectTextVariant(world) === 'disturbed' && story.isLit()) story.set(story.here, 'seen-disturbed');
    }),
  ],
});
