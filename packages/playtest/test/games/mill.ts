import { defineGame } from '@gloam/core';
import { defineChapter, defineStory, storyView } from '@gloam/fiction';

// The story has no score. The wheel turns only with the crank and the brake off, and then opens the dark cellar.
const createRoom = (title, exits, traits = ['lit']) => ({ title, description: 'Dusty.', traits, exits });
const createItem = (name, start, ...traits) => ({ name, start, traits: ['takeable', ...traits] });

const mill = defineChapter({
  name: 'mill',
  rooms: {
    yard: createRoom('Yard', { north: 'floor', east: 'lane', west: 'shed' }),
    shed: createRoom('Shed', { east: 'yard' }),
    lane: createRoom('Lane', { west: 'yard', east: 'forge' }),
    forge: createRoom('Forge', { west: 'lane' }),
    floor: createRoom('Floor', {
      south: 'yard',
      up: 'loft',
      down: { to: 'cellar', if: (story) => story.is('wheel', 'turning') },
    }),
    loft: createRoom('Loft', { down: 'floor' }),
    cellar: createRoom('Cellar', { up: 'floor' }, []),
  },
  things: {
    box: { name: 'box', start: 'forge', traits: ['container'] },
    crank: createItem('crank', 'box'),
    lamp: createItem('lamp', 'shed', 'light'),
    rake: createItem('rake', 'shed'),
    hat: createItem('hat', 'lane'),
    sack: createItem('sack', 'cellar'),
    lever: {
      name: 'lever',
      start: 'loft',
      instead: {
        move(story) {
          story.set('lever', 'pulled');
          return 'The brake lets go.';
        },
      },
    },
    wheel: {
      name: 'wheel',
      start: 'floor',
      instead: {
        turn(story, { target }) {
          if (target !== 'crank' || !story.is('lever', 'pulled')) return 'It will not turn.';
          story.set('wheel', 'turning');
          return 'The wheel turns.';
        },
      },
    },
    cart: { name: 'cart', start: 'lane', traits: ['surface'] },
  },
  eachTurn(story) {
    if (story.placeOf('sack') !== 'cart') return;
    story.say('You bank the last sack.');
    story.end('won');
  },
});

export const game = defineGame({
  name: 'mill',
  plugins: [defineStory({ title: 'Mill', start: 'yard' }), mill],
  view: storyView,
});
