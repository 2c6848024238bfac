import type { RuleResult } from '@gloam/fiction';
import { die, isGhost } from '../../../rules/classic/death.ts';
import { Revived } from '../../../rules/classic/events.ts';
import { defineClassicChapter, type ZorkStory } from '../../../rules/classic/zork.ts';

declare module '../../../rules/ids.ts' {
  interface RoomIds extends Ids<'temple' | 'egyptian-room' | 'altar-room'> {}
  interface ThingIds
    extends Ids<'temple-prayer' | 'bell' | 'altar' | 'black-book' | 'candles' | 'coffin' | 'sceptre'> {}
}

function pray(story: ZorkStory): RuleResult {
  if (story.here !== 'altar-room')
    return 'Your prayer is important, and has been placed in a queue. Service is quicker at an altar.';
  const wasGhost = isGhost(story);
  story.set('player', 'ghost', false);
  story.say(
    wasGhost
      ? 'A trumpet sounds, slightly flat. Weight comes back to you, then warmth, then an itch. You are alive, and lying in a wood.'
      : 'You shut your eyes and ask to be somewhere else. There is a smell of pine.',
  );
  story.goTo('forest-1');
  if (wasGhost) story.world.emit(Revived, { ghost: false });
}

function teleportByWord(story: ZorkStory): RuleResult {
  const to = story.here === 'temple' ? 'treasure-room' : story.here === 'treasure-room' ? 'temple' : undefined;
  if (!to) return 'The word hangs about, with no granite to work on.';
  story.say('The granite wall turns over like a page.');
  story.goTo(to);
}

export const temple = defineClassicChapter({
  name: 'temple',
  verbs: { pray: { grammar: ['pray'], run: pray }, temple: { grammar: ['temple/treasure'], run: teleportByWord } },
  rooms: {
    temple: {
      title: 'Temple',
      traits: ['lit'],
      scenery: ['stairs'],
      exits: {
        north: 'torch-room',
        east: 'egyptian-room',
        south: 'altar-room',
        up: 'torch-room',
        down: 'egyptian-room',
        out: 'torch-room',
      },
      description:
        'Marble pillars march south down a great nave towards an altar. A prayer is cut into the east wall, above a stair going down; the west wall is plain granite. Steps lead up to the north.',
      details: {
        'marble pillars/pillar/nave': 'Built to make you feel small, and still working.',
        altar: 'It is at the south end.',
      },
      picture: 'temple',
      mapCell: [4, 20],
      haunted: {
        title: 'The Unquiet Temple',
        description:
          'Pillars march south towards an altar. An old prayer is cut in the east wall beside a stair going down; the west wall is granite, and bears the word TREASURE. The way out is north. A rubric on the floor reads: CANDLES IN HAND, THEN BELL, THEN PRAYER. BEGIN NOT WHAT YOU CANNOT END.',
        disturbed:
          'The congregation turns round, all but the heads. They want the service: hold the candles, ring the bell, PRAY, and heaven help you if you stop halfway. The altar is south, the tomb east, the door north, and the granite whispers TREASURE.',
        details: {
          service: 'It is a short one, and has three parts: candles, bell and prayer.',
          'rubric/pillars/congregation':
            'The small print promises that the ceremony lifts any curse: hold the candles, lit or not, RING BELL here, and PRAY at once. Botched, it lays one.',
          'candles/candle': 'They are kept on the altar, to the south.',
          'tomb/door': 'The tomb is down the east stair. The door is north, and further than it was.',
        },
      },
    },
    'egyptian-room': {
      title: 'Egyptian Room',
      scenery: ['stairs'],
      exits: { west: 'temple', up: 'temple' },
      description: 'A tomb, painted all round with people walking sideways. The stair goes up to the west.',
      details: {
        'painted people/paintings/tomb': 'They show a king waving a stick at a rainbow, and then strolling over it.',
        king: 'He is shown on the walls, much larger than he can have been.',
      },
      picture: 'tomb',
      mapCell: [5, 20],
      haunted: {
        title: "The Pharaoh's Sickroom",
        description:
          'Four jars with the heads of animals stand guard over a burial. A line of picture-writing shows a man who prays and then takes, and a man who only takes; the second is shown in several pieces. Stairs go up to the west.',
        disturbed:
          'The four jars are empty, and each has picked out the part of you it wants. PRAY before you lay a finger on anything here. The stairs are west.',
        details: {
          'jars/jar/picture-writing/pictures/burial': 'The moral needs no scholar: PRAY first.',
          'animals/heads': 'A dog, a hawk, an ape and a man. The man looks the least friendly.',
          'painted man/line': 'The one who prays is given the gold. The other is given to the crocodile.',
          'pieces/guard': 'He is in five places, four of them jars.',
        },
      },
    },
    'altar-room': {
      title: 'Altar',
      traits: ['lit'],
      exits: {
        north: 'temple',
        down: {
          to: 'cave-south',
          if: (story) => !story.holds('coffin'),
          blocked: 'The coffin will never go through that hole. It would take a miracle to get it out of here.',
        },
      },
      description:
        'The temple ends at an altar, worn hollow in front by knees. In a corner a small hole goes down, with no sign of a way back up. The nave is north.',
      details: {
        'small hole': 'You would fit, with ordinary luggage.',
        'hollow/nave': 'A great many people have prayed here, and there is no sign that any of them walked out.',
        corner: 'It has a hole in it.',
      },
      picture: 'temple',
      mapCell: [4, 21],
      haunted: {
        title: 'The Thirsty Altar',
        description:
          'The altar has a groove for blood and a hollow for gold: one may BLEED here, or SACRIFICE something precious to be rid of a curse. Prayers said on this spot are answered abruptly. The temple is north, and a hole too small for a coffin leads down.',
        disturbed:
          'The altar is licking its groove. It asks so little: that you BLEED, or SACRIFICE something you love. PRAY and it will throw you out among the trees. North is the temple; the hole goes down.',
        details: {
          'groove/hollow':
            'The groove wants only a few drops, from a blade you carry. The hollow keeps what it gets for ever, and is as happy with cursed jewellery as with treasure.',
          hole: 'You would fit. You would not get back.',
          trees: 'You can smell pine, when you shut your eyes as if to pray.',
          blood: 'It has run down the groove so often that it knows the way.',
        },
      },
    },
  },
  things: {
    'temple-prayer': {
      name: 'prayer',
      nouns: ['prayer', 'inscription'],
      adjectives: ['ancient', 'old'],
      start: 'temple',
      traits: ['readable', 'unlisted', 'thief-proof'],
      text: 'It begs deliverance from damp, from trolls, and from the unquiet dead, who are to be seen off with BELL, CANDLES and BOOK, in that order. A later hand adds that where your TREASURE is, there shall you be also.',
    },
    bell: {
      name: 'brass bell',
      adjectives: ['small'],
      start: 'temple',
      traits: ['takeable'],
      initial: 'A brass bell has been left on the floor.',
      description: 'A hand bell, for getting the attention of the congregation, living or otherwise.',
      instead: {
        use: (story) => story.redirect({ verb: 'ring', object: 'bell' }),
        ring: 'It gives one clear note, wasted on the present company.',
      },
    },
    altar: {
      name: 'altar',
      start: 'altar-room',
      traits: ['container', 'open', 'surface', 'unlisted'],
      capacity: 50,
      description: 'Plain stone, and by all accounts well connected.',
      instead: { 'move push look-under': 'It has no secrets. It does exactly what an altar is for.' },
    },
    'black-book': {
      name: 'black book',
      nouns: ['book', 'prayer', 'page', 'books'],
      adjectives: ['large'],
      start: 'altar',
      traits: ['takeable', 'container', 'readable', 'burnable', 'turnable'],
      size: 10,
      capacity: 0,
      initial: 'A black book lies open on the altar.',
      text: 'Of the Rebuking of Spirits: first ring, then kindle, then read, and be brisk about it.\n\nOverleaf is a hymn against giants, with the capitals picked out in red:\n\nOne eye had he, and kept a cave;\nDined late, on sailors, off the bone.\nYet one there was he could not brave,\nSo sly he gave a name not his own.\nSay but the true one, loud and clear:\nEach child of that unlucky sire\nUps sticks at once, for very fear,\nSmashing through walls as through a briar.',
      instead: {
        'open close': 'It falls open at the same page whatever you do.',
        'turn read-page': 'The other pages are a list of things not to do, and you have done most of them.',
        burn(story) {
          story.remove('black-book');
          return die(story, 'sacrilege', 'The book burns. So, a moment later and from directly above, do you.');
        },
      },
    },
    candles: {
      name: 'pair of candles',
      nouns: ['candles', 'pair'],
      adjectives: ['burning'],
      start: 'altar-room',
      traits: ['takeable', 'light', 'on', 'flame'],
      size: 10,
      initial: 'A pair of candles burns beside it.',
      description: (story) =>
        `Two church candles, ${story.is('candles', 'on') ? 'alight. They will last longer if put out until they are needed' : 'unlit'}.`,
    },
    coffin: {
      name: 'gold coffin',
      nouns: ['coffin', 'casket', 'treasure'],
      adjectives: ['solid'],
      start: 'egyptian-room',
      traits: ['takeable', 'container', 'thief-proof', 'treasure'],
      size: 55,
      capacity: 35,
      initial: 'A solid gold coffin lies in state. Its king appears to have stepped out.',
      description: 'Solid gold, and it weighs every bit of it.',
      instead: {
        'go-through': 'It is a little early for that.',
        'move push push-to': 'It would score the floor. Lift it, if you can.',
      },
    },
    sceptre: {
      name: 'sceptre',
      nouns: ['sceptre', 'scepter', 'treasure'],
      adjectives: ['sharp', 'egyptian', 'ancient', 'enameled'],
      start: 'coffin',
      traits: ['takeable', 'weapon', 'treasure'],
      size: 3,
      initial: 'The king has left his sceptre in it, keeping his place.',
      description:
        'A royal rod, enamelled in seven colours from red to violet, and sharp at the tip. It asks to be waved.',
    },
  },
  puzzles: {
    coffin: {
      rooms: ['egyptian-room', 'altar-room', 'temple', 'torch-room'],
      ready: (story) => story.visited('temple'),
      solved: (story) => story.is('coffin', 'cased'),
      hints: [
        'The coffin is a treasure, and has another inside. It is heavy, and will not go down the hole by the altar.',
        'What do people do at altars?',
        'Drop what you must. In {egyptian-room}: {:pray}TAKE COFFIN. In {altar-room}: PRAY. In {living-room}: OPEN CASE, PUT COFFIN IN CASE.',
      ],
    },
  },
});
