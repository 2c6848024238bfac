import { defineGame, on } from '@gloam/core';
import { defineChapter, defineStory, Solved, storyOf, storyView } from '@gloam/fiction';

const halt = defineChapter({
  name: 'halt',
  rooms: {
    platform: {
      title: 'Platform',
      traits: ['lit'],
      description: 'Frost furs the rails. The waiting room is north, and the line runs east into a tunnel.',
      exits: { north: 'waiting-room', east: 'tunnel', west: { blocked: 'It is forty miles of moor to anywhere.' } },
      details: { 'frosty rails/rail/line/frost': 'Nothing has run on them for years.', tunnel: 'It has no far end.' },
    },
    'waiting-room': {
      title: 'Waiting Room',
      traits: ['lit'],
      description: 'Moonlight lies across a cold fireplace, heaped with ashes. The platform is south.',
      exits: { south: 'platform' },
      details: {
        'station clock': 'It is waiting for 11.59, like everything else.',
        moonlight: 'It shows no footprints but yours.',
      },
    },
    // A room without the trait `lit` is dark.
    tunnel: {
      title: 'Tunnel',
      description: 'Soot swallows the lamplight. The platform is a grey smudge to the west.',
      exits: { west: 'platform' },
      details: {
        'black soot/handprints': 'There are handprints in it, all going the same way.',
        'sleepers/lamplight/smudge': 'They dwindle into the dark.',
      },
    },
  },
  things: {
    ticket: { name: 'damp ticket', start: 'player', traits: ['takeable', 'readable'], text: 'ONE WAY. 11.59 P.M.' },
    stationmaster: {
      name: 'pale stationmaster',
      nouns: ['stationmaster', 'man', 'ghost'],
      start: 'platform',
      traits: ['actor'],
      listing: (story) =>
        `A pale stationmaster ${story.solved('time') ? 'beams at his watch' : 'pats his empty pocket, over and over'}.`,
      description: 'You can see the moon through him.',
      details: { 'empty pocket': 'It is worn to the shape of a watch.' },
      // ASK, TELL, SAY and SHOW choose from these. `*` answers any other topic, and TALK TO.
      topics: {
        'watch/pocket': '"Silver, with a chain. I had it when I went to look at the tunnel."',
        ticket: '"That is quite in order. It is the train that is irregular."',
        '*': (story) =>
          story.solved('time') ? '"All aboard!"' : '"No train until 11.59, and no 11.59 until I have my watch."',
      },
      asTarget: {
        give(story, { object }) {
          if (object !== 'watch') return '"That is not what I lost."';
          if (!story.is('watch', 'wound')) return 'He puts it to his ear and hands it back. "Stopped," he sighs.';
          story.remove('watch');
          story.startTimer('train', 2);
          return '"Good heavens, is that the time?" He blows his whistle, and the rails begin to sing.';
        },
      },
    },
    ashes: {
      name: 'grey ashes',
      nouns: ['ashes', 'ash', 'fireplace'],
      start: 'waiting-room',
      traits: ['unlisted'],
      instead: {
        'search examine look-inside'(story) {
          if (story.placeOf('key')) return 'Only burnt timetables.';
          story.move('key', 'player');
          return 'You sift the ashes, and come up with a small key.';
        },
      },
    },
    key: { name: 'small key', traits: ['takeable', 'tool'] },
    cupboard: { name: 'tall cupboard', start: 'waiting-room', traits: ['container', 'locked'], key: 'key' },
    lamp: { name: 'signal lamp', start: 'cupboard', traits: ['takeable', 'light'] },
    watch: {
      name: 'silver watch',
      start: 'tunnel',
      traits: ['takeable'],
      initial: 'A silver watch glints between the sleepers.',
      description: (story) => (story.is('watch', 'wound') ? 'It ticks like a heart.' : 'It ran down at 11.58.'),
      instead: {
        'wind turn'(story) {
          story.set('watch', 'wound');
          return 'The watch shivers, and starts to tick.';
        },
      },
    },
    train: {
      name: 'last train',
      listing: 'The last train stands here with every window lit, waiting for you to board.',
      before: {
        'board enter go-through climb-on'(story) {
          if (!story.carries('ticket')) return '"Ticket, please," says the stationmaster.';
          story.say('The other passengers make room. Not one of them has a reflection, but it is warm.');
          story.end('won');
          return true;
        },
      },
    },
  },
  verbs: { whistle: { grammar: ['whistle'], response: 'Far down the line, something whistles back.' } },
  timers: {
    train(story) {
      story.move('train', 'platform');
      return 'With a long breath of steam, the last train draws in at the platform.';
    },
  },
  // HINT gives these one at a time.
  puzzles: {
    light: {
      rooms: ['waiting-room', 'tunnel'],
      solved: (story) => story.is('lamp', 'on'),
      hints: ['Someone burnt more than coal.', 'Search the ashes, unlock and open the cupboard, and light the lamp.'],
    },
    time: {
      rooms: ['platform'],
      solved: (story) => !story.placeOf('watch'),
      hints: ['He lost something in the tunnel.', 'Fetch the watch, wind it, and give it to the stationmaster.'],
    },
  },
});

const opening = 'You fell asleep on the train, and were put off here. Type HELP if you are lost.';

export const game = defineGame({
  name: 'my-game',
  plugins: [defineStory({ title: 'My Game', start: 'platform', opening, maxScore: 10 }), halt],
  rules: [on(Solved, (world) => storyOf(world).award(5))],
  view: storyView,
});
