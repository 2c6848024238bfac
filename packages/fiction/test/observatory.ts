import { defineGame } from '@gloam/core';
import { defineChapter, defineStory, storyView } from '@gloam/fiction';

// Five rooms: fetch the lens from the dark vault, ride the lift up, and see the comet before dawn.
const observatory = defineChapter({
  name: 'observatory',
  rooms: {
    terrace: {
      title: 'Terrace',
      traits: ['lit'],
      description: 'Frost furs a sundial and the balustrade. The copper door is north.',
      exits: { north: { to: 'library', door: 'door' }, south: { blocked: 'The mountain stops there.' } },
      scenery: ['door'],
      details: { 'old sundial/dial': 'It has the night off.' },
    },
    library: {
      title: 'Library',
      traits: ['lit'],
      description: 'Star charts everywhere. The vault is down, the lift shaft east and the terrace south.',
      exits: { south: { to: 'terrace', door: 'door' }, down: 'vault', east: 'shaft' },
      scenery: ['door'],
    },
    vault: { title: 'Vault', description: 'Cold and dry.', exits: { up: 'library' } },
    shaft: {
      title: 'Lift Shaft',
      traits: ['lit'],
      description: 'Cables rise into the gloom.',
      exits: {
        west: 'library',
        up: { to: 'cupola', if: (story) => story.vehicle === 'lift', blocked: 'You would need the lift.' },
      },
    },
    cupola: { title: 'Cupola', traits: ['lit'], description: 'The sky is very near.', exits: { down: 'shaft' } },
  },
  things: {
    door: { name: 'copper door', traits: ['door', 'locked'], key: 'long-key' },
    bench: { name: 'bench', start: 'terrace', traits: ['surface'] },
    tin: { name: 'biscuit tin', start: 'bench', traits: ['takeable', 'container'], capacity: 10 },
    'long-key': { name: 'long key', start: 'tin', traits: ['takeable', 'tool'] },
    'short-key': { name: 'short key', start: 'terrace', traits: ['takeable', 'tool'] },
    note: { name: 'note', start: 'terrace', traits: ['takeable', 'readable'], text: 'Comet tonight.' },
    anvil: { name: 'anvil', start: 'terrace', traits: ['takeable'], size: 99 },
    jar: { name: 'glow jar', start: 'library', traits: ['takeable', 'light'] },
    keeper: {
      name: 'keeper',
      start: 'library',
      traits: ['actor'],
      instead: { tell: (_, { text }) => `The keeper considers "${text}".` },
      asTarget: { give: (story, { object }) => `The keeper admires ${story.the(object)}.` },
    },
    lens: { name: 'lens', start: 'vault', traits: ['takeable'], after: { take: (story) => story.award(5) } },
    lift: { name: 'lift', start: 'shaft', traits: ['vehicle', 'open'] },
    telescope: {
      name: 'telescope',
      start: 'cupola',
      traits: ['container', 'open'],
      instead: {
        aim(story) {
          if (story.placeOf('lens') !== 'telescope') return 'A blur.';
          story.say('There it is, tail and all.');
          story.end('won', 'comet');
          return true;
        },
      },
    },
  },
  verbs: { aim: { grammar: ['aim/point [thing]'], run: 'That has no sights.' } },
  after: { unlock: (story) => story.startTimer('dawn', 30) },
  timers: {
    dawn(story) {
      story.say('The sun comes up.');
      story.end('lost', 'dawn');
    },
  },
  puzzles: {
    'get-in': { rooms: ['terrace'], solved: (story) => story.visited('library'), hints: ['Try the tin.', 'Open it.'] },
  },
});

export const game = defineGame({
  name: 'observatory',
  plugins: [defineStory({ title: 'Comet Night', start: 'terrace', opening: 'It is a clear night.' }), observatory],
  view: storyView,
});

export const GO_INSIDE = 'open tin. take long key. unlock door with it. open door. north';
export const WALKTHROUGH = `${GO_INSIDE}. use jar. d. take lens. u. e. enter lift. up. put lens in telescope. aim telescope`;
