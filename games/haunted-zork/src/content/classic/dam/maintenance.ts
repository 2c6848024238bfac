import type { Exit } from '@gloam/fiction';
import { die } from '../../../rules/classic/death.ts';
import { defineClassicChapter, type ZorkStory } from '../../../rules/classic/zork.ts';
import type { RoomId, ThingId } from '../../../rules/ids.ts';

declare module '../../../rules/ids.ts' {
  interface RoomIds extends Ids<'maintenance-room'> {}
  interface ThingIds
    extends Ids<
      | 'tool-chests'
      | 'yellow-button'
      | 'brown-button'
      | 'red-button'
      | 'blue-button'
      | 'leak'
      | 'screwdriver'
      | 'tube'
      | 'putty'
      | 'wrench'
    > {}
}

const FLOOD_TURNS = 13;
const DEPTHS = ['ankles', 'shins', 'knees', 'hips', 'ribs', 'shoulders', 'chin'];
const BELOW_THE_LEAK: readonly RoomId[] = ['maintenance-room', 'dam-lobby', 'dam-top'];

function setBolt(free: boolean): (story: ZorkStory) => string {
  return (story) => {
    story.set('green-bubble', 'primed', free);
    return free
      ? 'Clunk. Somewhere towards the dam, something lets go.'
      : 'Clunk. Somewhere towards the dam, something takes hold.';
  };
}

function plugLeak(story: ZorkStory, tool: ThingId | undefined): string {
  if (tool !== 'putty') return 'The water shoulders that aside. You need something that will squash in and set.';
  story.stopTimer('flood');
  story.set('leak', 'hidden');
  return 'You thumb the gunk into the pipe. It bulges, thinks, and holds.';
}

function crumble(story: ZorkStory): string {
  story.remove('tool-chests');
  return 'The chests were being held together by not being touched. They subside into a line of rust.';
}

const FLOODED: Exit<RoomId, ThingId> = {
  to: 'maintenance-room',
  if: (story) => !story.is('maintenance-room', 'flooded'),
  blocked: 'That room is water from floor to ceiling now.',
};

export const maintenance = defineClassicChapter({
  name: 'maintenance',
  region: 'dam',
  rooms: {
    'maintenance-room': {
      title: 'Maintenance Room',
      exits: { west: 'dam-lobby', south: 'dam-lobby' },
      description:
        'The dam was run from here, by people who took most of it with them when they left. Four buttons remain on the wall: blue, yellow, brown and red. Doorways lead west and south.',
      state: (story) => (story.turnsLeft('flood') > 0 ? 'Water is hammering in through a leak in a pipe.' : ''),
      details: {
        'doorways/doorway': 'Both go to the lobby.',
      },
      picture: 'controls',
      mapCell: [4, 12],
      haunted: {
        title: "The Engineer's Confession",
        description:
          'Four buttons are set in the wall: blue, yellow, brown and red. The last engineer has written YELLOW FREES THE BOLT and NEVER THE BLUE beside them, and then SORRY, all the way to the floor. Doors lead west and south.',
        disturbed:
          'The blue button is so blue. Yellow is the useful one, and brown and red are nothing much, but the blue one loves you and wants to fill your lungs. The doors are west and south.',
        details: {
          bolt: 'It is out on top of the dam. There is only the writing about it here.',
          'sorry/confession/doors': 'The lowest few were written under water.',
        },
      },
    },
  },
  things: {
    'tool-chests': {
      name: 'group of tool chests',
      nouns: ['chest', 'chests', 'group', 'toolchests'],
      start: 'maintenance-room',
      traits: ['container', 'open', 'thief-proof', 'no-implicit-take'],
      listing: 'A group of tool chests is rusting along one wall.',
      description: 'Empty, and more rust than chest.',
      instead: { 'take open close rub move push': crumble },
      asTarget: { put: crumble },
    },
    'yellow-button': {
      name: 'yellow button',
      nouns: ['button', 'switch'],
      start: 'maintenance-room',
      traits: ['unlisted'],
      description: 'Worn smooth by daily use.',
      instead: { push: setBolt(true) },
    },
    'brown-button': {
      name: 'brown button',
      nouns: ['button', 'switch'],
      start: 'maintenance-room',
      traits: ['unlisted'],
      description: 'Worn smooth, like the yellow one. They seem to be a pair.',
      instead: { push: setBolt(false) },
    },
    'red-button': {
      name: 'red button',
      nouns: ['button', 'switch'],
      start: 'maintenance-room',
      traits: ['unlisted'],
      description: 'It has a small picture of a light bulb.',
      instead: {
        push(story) {
          const lit = !story.is('maintenance-room', 'lit');
          story.set('maintenance-room', 'lit', lit);
          return `The ceiling lights ${lit ? 'stutter on' : 'go off'}.`;
        },
      },
    },
    'blue-button': {
      name: 'blue button',
      nouns: ['button', 'switch'],
      start: 'maintenance-room',
      traits: ['unlisted'],
      description: 'As good as new. There is a tide mark on the wall above it.',
      instead: {
        push(story) {
          if (story.is('blue-button', 'jammed')) return 'It is stuck in, having made its point.';
          story.set('blue-button', 'jammed');
          story.set('leak', 'hidden', false);
          story.startTimer('flood', FLOOD_TURNS);
          return 'A pipe in the wall knocks twice and springs a leak as thick as your arm.';
        },
      },
    },
    leak: {
      name: 'leak',
      nouns: ['leak', 'drip', 'pipe'],
      start: 'maintenance-room',
      traits: ['hidden', 'unlisted'],
      description: 'It could be plugged, with the right muck.',
      instead: { plug: (story, { target }) => plugLeak(story, target) },
      asTarget: { 'put put-on': (story, { object }) => plugLeak(story, object) },
    },
    screwdriver: {
      name: 'screwdriver',
      nouns: ['screwdriver', 'tool', 'tools', 'driver'],
      adjectives: ['screw'],
      start: 'maintenance-room',
      traits: ['takeable', 'tool'],
      description: 'Flat-bladed, for slotted things.',
      use: 'turn',
    },
    tube: {
      name: 'tube',
      nouns: ['tube', 'tooth', 'paste'],
      start: 'maintenance-room',
      traits: ['takeable', 'container', 'readable'],
      capacity: 7,
      listing: 'A tube of something lies here, looking like toothpaste.',
      text: 'FROBOZZ UNIVERSAL GUNK. Seals pipes, boats and anything else it touches. NOT toothpaste.',
      instead: {
        squeeze(story) {
          if (!story.is('tube', 'open')) return 'The cap is on.';
          if (story.placeOf('putty') !== 'tube') return 'The tube has given its all.';
          story.move('putty', 'player');
          return 'A fat worm of gunk curls into your hand.';
        },
      },
      asTarget: { put: 'Nothing has ever been got back into a tube.' },
    },
    putty: {
      name: 'viscous material',
      nouns: ['material', 'gunk', 'putty'],
      start: 'tube',
      traits: ['takeable', 'tool'],
      size: 6,
      article: 'some',
      description: 'Grey, tacky, and eager to seal something.',
      use: 'plug',
    },
    wrench: {
      name: 'wrench',
      nouns: ['wrench', 'tool', 'tools', 'spanner'],
      start: 'maintenance-room',
      traits: ['takeable', 'tool'],
      size: 10,
      description: 'It would fit a bolt as big as a bun.',
      use: 'turn',
    },
  },
  amend: { rooms: { 'dam-lobby': { exits: { north: FLOODED, east: FLOODED } } } },
  timers: {
    flood(story) {
      story.set('maintenance-room', 'flooded');
      return (
        story.here !== 'maintenance-room' ||
        die(story, 'drowning', 'The water reaches the ceiling. You had been using that part.')
      );
    },
  },
  eachTurn(story) {
    const left = story.turnsLeft('flood');
    if (left === 0) return;
    if (story.vehicle && BELOW_THE_LEAK.includes(story.here))
      return die(story, 'the flood', 'The flood picks up the boat, carries it out across the dam, and lets go.');
    return (
      story.here !== 'maintenance-room' || `The water has reached your ${DEPTHS[Math.floor((FLOOD_TURNS - left) / 2)]}.`
    );
  },
});
