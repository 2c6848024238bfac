import { BarrowEnding } from '../../../rules/classic/events.ts';
import { getRank } from '../../../rules/classic/score.ts';
import { defineClassicChapter, type ZorkStory } from '../../../rules/classic/zork.ts';

declare module '../../../rules/ids.ts' {
  interface RoomIds extends Ids<'stone-barrow'> {}
  interface ThingIds extends Ids<'barrow' | 'barrow-door' | 'ancient-map'> {}
}

function enterBarrow(story: ZorkStory): true {
  const { outcome, ending, text } = story.world.modified(BarrowEnding, {
    outcome: 'won',
    ending: 'original',
    text: 'You duck under the lintel, and the stone door closes behind you as gently as a book.\n\nInside it is not dark at all. A long table has been laid, and down both sides of it sit the people who came before you, muddy to the knees, who put down their forks and applaud. There is one chair left. Beyond it a stair goes down towards some further, deeper, even less sensible country; but that can wait until after the soup.',
  });
  story.say(text);
  story.say(
    `*** You have ${outcome} ***\n${story.score} points in ${story.world.turn} turns. Your rank: ${getRank(story.score)}.`,
  );
  story.end(outcome, ending);
  return true;
}

export const barrow = defineClassicChapter({
  name: 'barrow',
  region: 'house',
  rooms: {
    // The ways in lead nowhere, since taking one ends the story.
    'stone-barrow': {
      title: 'Stone Barrow',
      traits: ['lit', 'outdoors'],
      exits: { northeast: 'west-of-house', west: 'stone-barrow', in: 'stone-barrow' },
      description:
        'A barrow of grey stone fills the glade, older than the house and in better repair. Its huge door stands open to the west, with an air of having waited up. The path back is northeast.',
      details: { glade: 'Very quiet, in the manner of an audience.' },
      instead: { go: (story, { direction }) => (direction === 'west' || direction === 'in') && enterBarrow(story) },
      picture: 'barrow',
      mapCell: [-1, 1],
      haunted: {
        title: 'The Waiting Barrow',
        description:
          'A tomb of grey stone shoulders out of the turf, its huge door open to the west. The doorstep has been swept. The path back to the house goes northeast.',
        disturbed:
          'The barrow is exactly your size, however near you come. West, through the stone door, the bed has been turned down. Northeast lies the house, where you have already been forgotten.',
        details: {
          'doorstep/step/turf': 'The broom marks are fresh, and lead inward.',
          bed: 'It is stone, but somebody has put a hot brick in it.',
        },
      },
    },
  },
  things: {
    barrow: {
      name: 'stone barrow',
      nouns: ['barrow', 'tomb'],
      adjectives: ['massive'],
      start: 'stone-barrow',
      traits: ['unlisted'],
      description: 'It was built for somebody who had finished everything.',
      instead: { 'go-through': enterBarrow },
    },
    'barrow-door': {
      name: 'stone door',
      adjectives: ['huge'],
      start: 'stone-barrow',
      traits: ['open', 'door', 'unlisted'],
      description: 'One slab, the weight of a church.',
      instead: { close: 'It closes itself, when it is ready.', 'go-through': enterBarrow },
    },
    'ancient-map': {
      name: 'ancient map',
      nouns: ['parchment', 'map'],
      adjectives: ['antique', 'old'],
      start: 'trophy-case',
      traits: ['takeable', 'readable', 'hidden'],
      size: 2,
      initial: 'An ancient map has appeared among the trophies.',
      text: 'It shows a white house in a wood. From the west front a dotted line runs southwest to a small grey hump, marked "You are expected."',
    },
  },
  puzzles: {
    'fill-case': {
      rooms: [],
      ready: (story) => story.placeOf('thief') === undefined,
      solved: (story) => story.is('stone-barrow', 'revealed'),
      hints: [
        'All nineteen treasures must lie in the trophy case, each by itself and none inside another.',
        'Easily missed: the sceptre in the coffin, the canary in the egg, the torch, the trident in {atlantis-room}, and whatever the thief left in his lair.',
        'A death costs points for good, and so does breaking a treasure. If the case is full and the score is short, it will take an earlier save.',
      ],
    },
    barrow: {
      rooms: ['stone-barrow'],
      ready: (story) => story.is('stone-barrow', 'revealed'),
      solved: (story) => story.world.outcome !== undefined,
      hints: ['Read the map that has appeared in the trophy case.', 'From {west-of-house}: SOUTHWEST, WEST.'],
    },
  },
});
