import { defineClassicChapter, type ZorkReader, type ZorkStory } from '../../../rules/classic/zork.ts';
import type { RoomId } from '../../../rules/ids.ts';

declare module '../../../rules/ids.ts' {
  interface RoomIds extends Ids<'loud-room'> {}
  interface ThingIds extends Ids<'platinum-bar'> {}
}

const BOLT_HOLES: readonly RoomId[] = ['damp-cave', 'round-room', 'deep-canyon'];
const AUDIBLE =
  /^((go|walk|run) )?(w|west|e|east|u|up)$|^(save|saves|restor\w*|load|quit|q|restar\w*|undo|hint|hints|help)\b/;

function isRoaring(story: ZorkReader): boolean {
  return story.is('dam', 'sluicing') && !story.is('reservoir', 'drained');
}

function isEchoing(story: ZorkReader): boolean {
  return !story.is('loud-room', 'hushed') && story.is('dam', 'sluicing') === story.is('reservoir', 'drained');
}

/** Drives the player out of the loud room. */
export function flinch(story: ZorkStory): void {
  story.say(
    'The noise stops being a sound and becomes a kind of weather. Your legs take you out by the first exit they find.',
  );
  story.interrupt();
  story.goTo(story.world.random('loud-room').pick(BOLT_HOLES));
}

function echo(story: ZorkStory): string {
  if (story.here !== 'loud-room' || story.is('loud-room', 'hushed')) return 'Nothing gets back to you.';
  story.set('loud-room', 'hushed');
  story.set('platinum-bar', 'thief-proof', false);
  return 'The room starts to repeat you, realises that you have repeated it first, and falls into a mortified silence.';
}

export const loudRoom = defineClassicChapter({
  name: 'loud-room',
  region: 'caverns',
  verbs: { echo: { grammar: ['echo'], run: echo } },
  rooms: {
    'loud-room': {
      title: 'Loud Room',
      scenery: ['stairs'],
      exits: { east: 'damp-cave', west: 'round-room', up: 'deep-canyon' },
      description: 'A vast stone drum of a room, with passages east and west and a stairway up.',
      state(story) {
        if (isRoaring(story)) return 'All the water in the world is going by behind the wall.';
        return isEchoing(story)
          ? 'Every sound ever made here is still going round, and you cannot hear yourself think. Whatever you try, the room will only say it back.'
          : 'It is quiet enough to hear your ears recovering.';
      },
      enter(story) {
        if (isEchoing(story)) story.interrupt();
      },
      hears(story, words) {
        if (!isEchoing(story)) return false;
        story.interrupt();
        const sentence = words.join(' ');
        if (/^(say |shout |yell )?echo$/.test(sentence)) return echo(story);
        const last = words.findLast((word) => word !== ',')!.slice(0, 40);
        return !AUDIBLE.test(sentence) && `… ${last} … ${last} … ${last} …`;
      },
      eachTurn(story) {
        if (isRoaring(story)) flinch(story);
      },
      details: { 'stone drum': 'You are on the inside of it.' },
      picture: 'cave',
      mapCell: [3, 17],
      haunted: {
        title: 'The Hall of Screams',
        description:
          'Every cry ever uttered underground comes to roost beneath this roof. Nobody has thought to call the echo by its name. Passages lead east and west, and a stair climbs up.',
        disturbed:
          'One of the screams is yours. You have not done it yet, but you know the voice. It is only an echo; tell it so. East, west and up are all quieter.',
        details: {
          voice: 'It is yours, a little ahead of you.',
          'roof/screams/cry/stair': 'It gives back whatever it is given. It might choke on ECHO.',
        },
      },
    },
  },
  things: {
    'platinum-bar': {
      name: 'platinum bar',
      nouns: ['bar', 'platinum', 'treasure'],
      adjectives: ['large'],
      start: 'loud-room',
      traits: ['takeable', 'thief-proof', 'treasure'],
      size: 20,
      listing: 'A bar of platinum lies on the floor.',
      description: 'Dull, grey and worth a street.',
    },
  },
  puzzles: {
    'loud-room': {
      rooms: ['loud-room'],
      ready: (story) => story.visited('round-room'),
      solved: (story) => story.is('loud-room', 'hushed') || story.moved('platinum-bar'),
      hints: [
        'East of {round-room}, {loud-room} repeats whatever you say. What is that called?',
        'Get in first: say the word for what it is doing.',
        'In {loud-room}: ECHO, then TAKE BAR.',
      ],
    },
  },
});
