import type { Exit } from '@gloam/fiction';
import { awardTreasurePoints } from '../../../rules/classic/score.ts';
import { defineClassicChapter } from '../../../rules/classic/zork.ts';
import type { RoomId, ThingId } from '../../../rules/ids.ts';

declare module '../../../rules/ids.ts' {
  interface RoomIds
    extends Ids<
      | 'river-1'
      | 'river-2'
      | 'river-3'
      | 'river-4'
      | 'river-5'
      | 'white-cliffs-north'
      | 'white-cliffs-south'
      | 'shore'
      | 'sandy-beach'
      | 'sandy-cave'
    > {}
  interface ThingIds extends Ids<'river' | 'white-cliffs' | 'buoy' | 'emerald' | 'shovel'> {}
}

const UPSTREAM = { blocked: 'The river has thought about it, and the answer is no.' };
const CLIFFS = { blocked: 'The cliffs come straight down into the water.' };

function alongCliffs(to: RoomId): Exit<RoomId, ThingId> {
  return {
    to,
    if: (story) => !story.holds('inflated-boat'),
    blocked: 'The path is too narrow for you and an inflated boat.',
  };
}

export const river = defineClassicChapter({
  name: 'river',
  rooms: {
    'river-1': {
      title: 'Frigid River',
      traits: ['lit', 'water'],
      scenery: ['open-water', 'river'],
      exits: { west: 'dam-base', down: 'river-2', land: 'dam-base', east: CLIFFS, up: UPSTREAM },
      description: 'The river slides away from the dam, in no hurry yet. There is a landing on the west bank.',
      details: { 'landing/bank/dam': 'The foot of the dam, and the last easy stop for a while.' },
      picture: 'river',
      mapCell: [6, 14],
      haunted: {
        title: 'Blood River: The First Cut',
        description:
          'The river is thick and quiet below the dam, and closes behind the boat without a ripple. There is a landing to the west. The current draws you down.',
        disturbed:
          'Something under the boat is carrying it, on its fingertips, like a waiter. You could still get off to the west.',
        details: {
          'landing/current/fingertips': 'It runs faster when the moon is red.',
          ripple: 'There is none. The river does not like to leave marks.',
        },
      },
    },
    'river-2': {
      title: 'Frigid River',
      traits: ['water'],
      scenery: ['open-water', 'river'],
      exits: {
        down: 'river-3',
        east: CLIFFS,
        west: { blocked: 'The west bank is all rocks, and they look keen.' },
        up: UPSTREAM,
        land: { blocked: 'There is nowhere on either side.' },
      },
      description:
        'The river rounds a bend and loses sight of the dam. White cliffs wall in the east side and rocks the west, so you may as well enjoy it.',
      details: {
        'white cliffs/cliff/rocks': 'No landing there.',
        'bend/dam': 'The dam has gone round the bend, or you have.',
      },
      picture: 'river',
      mapCell: [6, 15.5],
      haunted: {
        title: 'Blood River: The Narrows',
        description:
          'Cliffs on one hand and rocks on the other leave nowhere to land. The river bends, and takes the last sight of the dam away. There is only down.',
        disturbed:
          'The rocks have faces, and each one opens its mouth to warn you just as you go by. No landing. Only down.',
        details: { 'rocks/faces/cliffs': 'They are worn smooth, up to the reach of an arm.' },
      },
    },
    'river-3': {
      title: 'Frigid River',
      traits: ['water'],
      scenery: ['open-water', 'river'],
      exits: { west: 'white-cliffs-north', down: 'river-4', land: 'white-cliffs-north', up: UPSTREAM },
      description:
        'The river is picking up speed. There is a strip of beach to the west, under the cliffs, and from somewhere ahead comes a low, continuous remark.',
      details: {
        'low continuous remark': 'It is the sound of a great deal of water being dropped.',
        'beach/cliffs/cliff': 'You could land there, to the west.',
      },
      picture: 'river',
      mapCell: [6, 17],
      haunted: {
        title: 'Blood River: The Quickening',
        description:
          'The current gathers itself, and a rumble comes up through the floor of the boat. A thin beach shows to the west, under the cliffs. The river hurries down.',
        disturbed:
          'The rumble ahead is a stomach. You have known for some time. There is a beach to the west, if you would rather be eaten later.',
        details: { 'beach/rumble/current/cliffs/stomach': 'It is a good deal nearer than it was.' },
      },
    },
    'river-4': {
      title: 'Frigid River',
      traits: ['water'],
      scenery: ['open-water', 'river'],
      exits: {
        east: 'sandy-beach',
        west: 'white-cliffs-south',
        down: 'river-5',
        up: UPSTREAM,
        land: { blocked: 'Which side? EAST or WEST, and quickly.' },
      },
      description:
        'The water is running hard now, and the noise ahead is unmistakably a waterfall. There is a sandy beach to the east, and a ledge of shingle to the west.',
      details: {
        'sandy beach/shingle/ledge': 'Either would be an improvement.',
        waterfall: 'You will see it best from the bank.',
        current: 'It has somewhere to be.',
      },
      picture: 'river',
      mapCell: [6, 18],
      haunted: {
        title: 'Blood River: The Rush',
        description:
          'The river is running hard now, towards a roar. You have a moment, no more, to snatch anything afloat. There is sand to the east and a strip of beach to the west.',
        disturbed:
          'Hands break the surface on all sides, waving you on like a crowd at a race. Grab what you came for and steer east or west. Do not win.',
        details: { 'beach/roar/surface/crowd': 'There is no time for that.' },
      },
    },
    'river-5': {
      title: 'Frigid River',
      traits: ['lit', 'water', 'outdoors'],
      scenery: ['open-water', 'river'],
      exits: { east: 'shore', land: 'shore', up: UPSTREAM },
      description:
        'A few lengths ahead the river simply ends, in daylight and spray. There is a shore to the east. Now would be good.',
      details: {
        'shore/spray': 'EAST. Really.',
        daylight: 'There is a great deal of it, starting where the river stops.',
      },
      picture: 'river',
      mapCell: [6, 19],
      haunted: {
        title: 'Blood River: The Brink',
        description: 'Just ahead, the river stops having anything under it. The shore is east. Now.',
        disturbed:
          'How peaceful it is, and how well you can see from here. Some tiresome person is screaming EAST in your voice.',
        details: {
          'tiresome person/voice': 'It is you, and you have a point.',
          'brink/shore': 'EAST.',
        },
      },
    },
    'white-cliffs-north': {
      title: 'White Cliffs Beach',
      scenery: ['open-water', 'white-cliffs', 'river'],
      exits: { west: alongCliffs('damp-cave'), south: alongCliffs('white-cliffs-south') },
      description:
        'A ribbon of beach runs between the white cliffs and the river. A narrow path goes south, and a narrower one west into the rock.',
      details: { beach: 'Two paces wide, at a generous pace.', 'rock/shore': 'Chalk, with a path squeezed into it.' },
      picture: 'beach',
      mapCell: [5, 17],
      haunted: {
        title: 'The Chalk Strand',
        description:
          'The cliffs here are made of very small skeletons, as all chalk is; but these have had time to think about it. A tight path runs south, and a tighter passage goes west into the rock.',
        disturbed:
          'A billion tiny dead things are whispering in the chalk that they too were going somewhere. Squeeze south along the shore or west into the cliff.',
        details: {
          'tiny dead things/dead': 'Each had a shell and plans. Together they make a cliff.',
          'chalk/skeletons/strand': 'It comes off on you, and will not brush away.',
        },
      },
    },
    'white-cliffs-south': {
      title: 'White Cliffs Beach',
      scenery: ['open-water', 'white-cliffs', 'river'],
      exits: { north: alongCliffs('white-cliffs-north') },
      description: 'The beach gives out here in a heap of shingle. A narrow path leads back north beneath the cliffs.',
      details: { 'shingle/beach': 'Bits of cliff, retired.' },
      picture: 'beach',
      mapCell: [5, 18],
      haunted: {
        title: "The Castaway's Tally",
        description:
          'On this scrap of beach someone has scored the days into the cliff. The marks go on for three hundred years. A narrow path leads north, which he seems not to have noticed.',
        disturbed:
          'You have added a mark to the cliff. There is chalk under all your nails, and the last few thousand look like yours. The path is north. It has always been north.',
        details: {
          'marks/mark/days/beach/tally/chalk': 'The hand gets steadier after the first eighty years.',
          nails: 'They are white to the quick, and you do not remember scratching.',
        },
      },
    },
    shore: {
      title: 'Shore',
      traits: ['lit', 'outdoors'],
      scenery: ['open-water', 'river'],
      exits: { north: 'sandy-beach', south: 'aragain-falls' },
      description:
        'This is the east shore, just where the river makes up its mind. Nothing launched here would get far in any direction but down. The path runs north and south.',
      picture: 'beach',
      mapCell: [7, 19],
      haunted: {
        title: 'The Wrack Line',
        description:
          'The river leaves things on this shore that it does not want to take over the falls: hats, mostly. A path runs north and south. To launch here would be brief.',
        disturbed:
          'The hats are coming ashore in a line, at a walking pace, rising. Go north or south before you see the brims clear the water.',
        details: { 'hats/hat/brims/shore/wrack': 'Several are still being held on.' },
      },
    },
    'sandy-beach': {
      title: 'Sandy Beach',
      scenery: ['open-water', 'river'],
      exits: { south: 'shore', northeast: 'sandy-cave' },
      description:
        'A broad beach on the east bank, wanting only a sun. A path follows the river south, and a half-buried passage goes northeast.',
      details: {
        sun: 'There is a space left for it.',
        'beach/passage': 'The sand drifts deepest towards the northeast.',
        bank: 'It shelves gently, having nothing else to do.',
      },
      picture: 'beach',
      mapCell: [7, 18],
      haunted: {
        title: "The Sexton's Beach",
        description:
          'Someone has been practising graves in the sand beside the river, and getting better. A path goes south, and a half-choked passage leads northeast.',
        disturbed:
          'The practice graves are all the same length, and you have stopped needing to lie down to check. South along the river, or northeast into the sand.',
        details: { 'graves/grave/beach': 'The latest has a small shelf for a book.' },
      },
    },
    'sandy-cave': {
      title: 'Sandy Cave',
      exits: { southwest: 'sandy-beach' },
      description:
        'Sand fills this cave halfway to the roof, soft and deep, as if it were keeping something. The way out is southwest.',
      details: { 'roof/hole': 'It is sand too, and only there out of habit.' },
      picture: 'cave',
      mapCell: [8, 17],
      haunted: {
        title: 'The Hourglass',
        description:
          'Sand sifts from the roof of this cave, and something under it is ticking its legs. Four spadefuls might reach it; a fifth would bring down the lot. The way out is southwest.',
        disturbed:
          'This is the bottom half, and the sand coming down is yours. There is less up there than you thought. Dig four times if you must, never five, and get out southwest.',
        details: { 'roof/legs/hourglass': 'It is held up by habit.' },
      },
    },
  },
  things: {
    river: {
      name: 'river',
      adjectives: ['frigid'],
      traits: ['unlisted'],
      description: 'The Frigid River, and not named by an ironist.',
      instead: { 'go-through jump cross': (story) => story.redirect({ verb: 'swim' }) },
      asTarget: {
        'put throw-off'(story, { object }) {
          if (object === 'inflated-boat') return 'It would leave without you. Put it down, get in and LAUNCH.';
          story.remove(object!);
          return `The river takes ${story.the(object!)}, and does not give receipts.`;
        },
      },
    },
    'white-cliffs': {
      name: 'white cliffs',
      nouns: ['cliff', 'cliffs'],
      traits: ['climbable', 'unlisted'],
      description: 'Chalk, sheer, and crumbly as cheese.',
      instead: { 'climb-up climb-down': 'Each handhold comes away as a souvenir.' },
    },
    buoy: {
      name: 'red buoy',
      start: 'river-4',
      traits: ['takeable', 'container'],
      size: 10,
      capacity: 20,
      initial: 'A red buoy nods in the current, within reach.',
      description: 'It has a hatch in it, and something inside that slides about.',
      after: { open: (story) => awardTreasurePoints(story, 'emerald') },
    },
    emerald: {
      name: 'large emerald',
      nouns: ['emerald', 'treasure'],
      start: 'buoy',
      traits: ['takeable', 'treasure'],
      description: 'As green as the first day of spring, and about the size of a plum.',
    },
    shovel: {
      name: 'shovel',
      nouns: ['shovel', 'tool', 'tools', 'spade'],
      start: 'sandy-beach',
      traits: ['takeable', 'tool'],
      size: 15,
      initial: 'A shovel has been left standing in the sand.',
      description: 'It has done a good deal of digging, and knew when to stop.',
      use: 'dig',
    },
  },
  puzzles: {
    buoy: {
      rooms: ['river-1', 'river-2', 'river-3', 'river-4', 'river-5'],
      ready: (story) => story.visited('river-1'),
      solved: (story) => story.is('emerald', 'paid'),
      hints: [
        'Let the current carry you, keep a light on, and be off the river before the falls.',
        'Something is floating in the fourth stretch. You have two turns there.',
        'Afloat, WAIT until you see the buoy. Then TAKE BUOY, EAST, OPEN BUOY.',
      ],
    },
  },
});
