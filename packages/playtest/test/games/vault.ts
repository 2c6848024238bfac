import { defineGame, defineResource } from '@gloam/core';
import { defineChapter, defineStory, readStory, storyView } from '@gloam/fiction';
import { definePlaytest } from '@gloam/playtest';

// The guard lets the player pass in return for the apple. With the option `isEdible`, the apple can be eaten.
const Options = defineResource('options', { isEdible: false });

const vault = defineChapter({
  name: 'vault',
  rooms: {
    hall: { title: 'Hall', traits: ['lit'], description: 'A pantry is east.', exits: { east: 'pantry' } },
    pantry: { title: 'Pantry', traits: ['lit'], description: 'The hall is west.', exits: { west: 'hall' } },
    attic: { title: 'Attic', description: 'No exit leads here.' },
  },
  things: {
    apple: {
      name: 'apple',
      start: 'pantry',
      traits: ['takeable'],
      instead: {
        eat(story) {
          if (!story.world.peek(Options).isEdible) return 'It is made of wax.';
          story.remove('apple');
          return 'Delicious.';
        },
      },
    },
    guard: {
      name: 'guard',
      start: 'hall',
      traits: ['actor'],
      asTarget: {
        give(story) {
          story.say('The guard opens the vault.');
          story.end('won');
          return true;
        },
      },
    },
  },
});

export const game = defineGame({
  name: 'vault',
  options: Options,
  plugins: [defineStory({ title: 'Vault', start: 'hall' }), vault],
  view: storyView,
});

/** Decides from the state, so it can play on from anywhere. */
const courier = () => (run) => {
  const story = readStory(run.world);
  const [room, line] = story.holds('apple') ? ['hall', 'give apple to guard'] : [story.roomOf('apple'), 'take apple'];
  return { type: 'say', text: story.here === room ? line : story.here === 'hall' ? 'east' : 'west' };
};

export const playtest = definePlaytest({ game, bots: { courier }, maxMoves: 20 });
