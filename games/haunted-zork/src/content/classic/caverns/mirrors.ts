import type { RuleResult } from '@gloam/fiction';
import { IncidentOccurred } from '../../../rules/classic/events.ts';
import { snuff } from '../../../rules/classic/flames.ts';
import { rollLuckChance } from '../../../rules/classic/luck.ts';
import { defineClassicChapter, type ZorkAction, type ZorkReader, type ZorkStory } from '../../../rules/classic/zork.ts';
import type { RoomId, ThingId } from '../../../rules/ids.ts';

declare module '../../../rules/ids.ts' {
  interface RoomIds
    extends Ids<
      | 'mirror-room-south'
      | 'mirror-room-north'
      | 'narrow-passage'
      | 'winding-passage'
      | 'twisting-passage'
      | 'cold-passage'
      | 'cave-north'
      | 'cave-south'
      | 'atlantis-room'
    > {}
  interface ThingIds extends Ids<'mirror-south' | 'mirror-north' | 'trident'> {}
}

const HALL =
  'One whole wall of this square hall is a mirror, in which there is another square hall. Passages lead north, east and west.';
const MIRROR = {
  name: 'mirror',
  nouns: ['reflection', 'mirror', 'enormous'],
  traits: ['unlisted', 'no-implicit-take'],
  description: (story: ZorkReader): string =>
    story.is('mirror-south', 'broken')
      ? 'Several hundred of you look back, all sorry.'
      : 'The room in the glass is not quite this one. The surface trembles a little, as if it would like to be touched.',
  instead: {
    rub: cross,
    'damage attack': shatter,
    take: 'It is the wall.',
    'go-through push': 'Your reflection gets in the way. A lighter touch might do more.',
  },
  asTarget: { throw: shatter },
};

function cross(story: ZorkStory, { target }: ZorkAction): RuleResult {
  if (story.is('mirror-south', 'broken')) return 'It is only broken glass now.';
  if (target && target !== 'hands') return `A tingle runs up ${story.the(target)}, looking for skin.`;
  const { here } = story;
  const there = here === 'mirror-room-north' ? 'mirror-room-south' : 'mirror-room-north';
  const looseIn = (room: RoomId): ThingId[] =>
    story.contents(room).filter((id) => story.is(id, 'takeable') || id === 'thief');
  const [going, coming] = [looseIn(here), looseIn(there)];
  for (const id of going) story.move(id, there);
  for (const id of coming) story.move(id, here);
  story.say(
    "The glass is warm, and your reflection's hand is solid. The floor gives one lurch, like a train changing tracks.",
  );
  story.goTo(there);
  story.world.emit(IncidentOccurred, { incident: 'mirror-crossed' });
  return true;
}

function shatter(story: ZorkStory): RuleResult {
  if (story.is('mirror-south', 'broken')) return 'You have had all the bad luck it had in stock.';
  story.set('mirror-south', 'broken');
  story.set('mirror-north', 'broken');
  story.say(
    'The mirror comes down like a frozen waterfall. Far away, so does another. You feel your luck get up and leave.',
  );
  story.world.emit(IncidentOccurred, { incident: 'mirror-broken' });
  return true;
}

function wreckage(story: ZorkReader): string {
  return story.is('mirror-south', 'broken') ? 'Most of the mirror is now on the floor.' : '';
}

export const mirrors = defineClassicChapter({
  name: 'mirrors',
  rooms: {
    'mirror-room-south': {
      title: 'Mirror Room',
      traits: ['lit'],
      exits: { north: 'narrow-passage', east: 'cave-south', west: 'winding-passage' },
      description: HALL,
      state: wreckage,
      details: { 'square hall': 'It has four corners, or eight if you believe the mirror.' },
      picture: 'mirror',
      mapCell: [2, 19],
      haunted: {
        title: 'The Bright Looking-Glass',
        description:
          'Light leaks from a mirror that fills the south wall, and shows a darker room than this. Handprints cloud the glass. You may go north, east or west.',
        disturbed:
          'You are the reflection. The real one has just thought of leaving, north, east or west, and you feel your legs get ready. One touch would change places.',
        details: { 'glass/handprints/prints': 'About half are on the other side.' },
      },
    },
    'mirror-room-north': {
      title: 'Mirror Room',
      exits: { north: 'cold-passage', east: 'cave-north', west: 'twisting-passage' },
      description: HALL,
      state: wreckage,
      details: { 'square hall': 'It has four corners, or eight if you believe the mirror.' },
      picture: 'mirror',
      mapCell: [1, 11],
      haunted: {
        title: 'The Cold Looking-Glass',
        description:
          'A mirror makes up the whole south wall. The room in it is better lit than this one, and the glass is smudged at the height of a hand. Exits lie north, east and west.',
        disturbed:
          'Your reflection got here first, and has been crying. It holds up a palm for you to touch. On this side, at least, you can leave north, east or west.',
        details: {
          'glass/palm/smudge':
            'Many people have touched it just there. None of the prints shows a hand being taken away.',
        },
      },
    },
    'narrow-passage': {
      title: 'Narrow Passage',
      exits: { north: 'round-room', south: 'mirror-room-south' },
      description: 'You go along this passage sideways, whether north or south.',
      picture: 'passage',
      mapCell: [2, 18],
      haunted: {
        title: 'The Fitting',
        description: 'This passage runs north and south. It is widest at the shoulders and tapers towards the feet.',
        disturbed:
          'The walls have been lined with satin since you came in. There is still a gap at the north end and another at the south, but you can hear hammering.',
        details: { 'satin/gap/hammering': 'It really is an excellent fit.' },
      },
    },
    'winding-passage': {
      title: 'Winding Passage',
      exits: { north: 'mirror-room-south', east: 'cave-south' },
      description: 'The passage winds about for some time, and comes out north and east.',
      picture: 'passage',
      mapCell: [2, 20],
      haunted: {
        title: 'The Winding Sheet',
        description:
          'Pale stone lies in folds here, wrapping the way round and round on itself. It lets you out to the north and to the east.',
        disturbed:
          'With every turn it is harder to move your arms. Someone is tucking in the ends. There is a loose corner north and another east.',
        details: { 'folds/stone/sheet/corner': 'You can make out the weave, and a laundry mark.' },
      },
    },
    'twisting-passage': {
      title: 'Twisting Passage',
      exits: { north: 'mirror-room-north', east: 'cave-north' },
      description: 'The passage wrings itself out between an opening to the north and another to the east.',
      picture: 'passage',
      mapCell: [1, 12],
      haunted: {
        title: 'The Wrung Passage',
        description:
          'Something took this tunnel by both ends and twisted until it stopped struggling. The ends now point north and east.',
        disturbed:
          'By halfway you are walking on the ceiling, and your head has gone round once more than the rest of you. North or east should unwind it.',
        details: { 'tunnel/ends/ceiling': 'There are thumb marks, each the size of a cart.' },
      },
    },
    'cold-passage': {
      title: 'Cold Passage',
      exits: { west: 'slide-room', south: 'mirror-room-north' },
      description:
        'A corridor bends from south to west. It is so cold that your breath goes round the corner ahead of you.',
      details: { 'corridor/corner': 'Furred with frost.' },
      picture: 'passage',
      mapCell: [1, 10],
      haunted: {
        title: 'The Cold Spot',
        description:
          'The corridor bends from south to west, and at the bend is a patch of cold the size and shape of a woman.',
        disturbed:
          'You walk through her again, and this time she keeps something. You cannot think what it was. It had a name, and a garden. South, or west.',
        details: {
          'patch/cold/woman/bend/corridor': 'She is about five foot four, and waiting for someone.',
          garden: 'Somebody is remembering it very hard, just here. There were sweet peas.',
        },
      },
    },
    'cave-north': {
      title: 'Cave',
      scenery: ['stairs'],
      exits: { north: 'mirror-room-north', west: 'twisting-passage', south: 'atlantis-room', down: 'atlantis-room' },
      description:
        'A cave like a cupboard, with ways north and west. A staircase goes down to the south, smelling of low tide.',
      details: { tide: 'It went out a long time ago, and left its smell to hold the place.' },
      picture: 'cave',
      mapCell: [2, 11],
      haunted: {
        title: 'The Tide Cave',
        description:
          'Dry seaweed hangs in this little cave, a hundred miles from any sea. Openings lead north and west, and a slimy staircase goes down to the south.',
        disturbed:
          'Your hair is lifting and your words would be bubbles. It is best not to think about breathing. Swim north or west, or sink down the stairs.',
        details: { 'seaweed/weed/bubbles': 'It sways with a swell that ended long ago.' },
      },
    },
    'cave-south': {
      title: 'Cave',
      scenery: ['stairs'],
      exits: { north: 'mirror-room-south', west: 'winding-passage', down: 'entrance-to-hades' },
      description:
        'A small, gusty cave, with ways north and west. A black staircase goes down, and the wind comes up it in breaths.',
      details: { 'wind/gust/gusts': 'It would be hard on a candle.' },
      eachTurn(story) {
        if (!story.holds('candles') || !story.is('candles', 'on') || !rollLuckChance(story, 'gust', 0.5)) return;
        snuff(story, 'candles');
        return 'The staircase breathes out, and takes the candle flames with it.';
      },
      picture: 'cave',
      mapCell: [3, 20],
      haunted: {
        title: 'The Last Landing',
        description:
          'A spiteful draught lives in this cave and goes for candles. Ways lead north and west. A black staircase goes down, its treads worn by traffic in one direction.',
        disturbed:
          'There is a queue for the stairs down, and you seem to have joined it. Someone behind you keeps blowing on your neck, practising for candles. You might still slip off north or west.',
        details: { 'draught/treads/queue': 'It smells of snuffed wicks.' },
      },
    },
    'atlantis-room': {
      title: 'Atlantis Room',
      scenery: ['stairs'],
      exits: { south: 'reservoir-north', up: 'cave-north' },
      description:
        'This room spent a long time under the sea, and has kept the barnacles. A staircase goes up, and there is a way south.',
      details: {
        sea: 'It has gone out, and left its mark a foot below the ceiling.',
        'barnacles/barnacle': 'Still waiting for the tide.',
      },
      picture: 'drownedCourt',
      mapCell: [3, 11],
      haunted: {
        title: 'The Drowned Court',
        description:
          'A sunken kingdom held its last audience here, and the barnacled benches still face the throne. A stair climbs up, and a passage leads south.',
        disturbed:
          'The court is in session. The charge is breathing, and you keep making it worse. The stair up and the passage south are unguarded.',
        details: {
          'sunken kingdom': 'This room is all that is left of it, and is still in session.',
          'held note': 'A low one. Whoever has it does not need to breathe.',
          'benches/throne/barnacles/court/stair': 'The king ordered the water to withdraw. Eventually it did.',
        },
      },
    },
  },
  things: {
    'mirror-south': { ...MIRROR, start: 'mirror-room-south' },
    'mirror-north': { ...MIRROR, start: 'mirror-room-north' },
    trident: {
      name: 'crystal trident',
      nouns: ['trident', 'fork', 'treasure'],
      adjectives: ['poseidon', 'own'],
      start: 'atlantis-room',
      traits: ['takeable', 'treasure'],
      size: 20,
      initial: 'A crystal trident has been left leaning by the wall, as if its owner had just popped in.',
      description: 'Three prongs of flawless crystal. The monogram is a P.',
    },
  },
  puzzles: {
    mirror: {
      rooms: ['mirror-room-south', 'mirror-room-north'],
      ready: (story) => story.visited('round-room'),
      solved: (story) => story.visited('mirror-room-north') && story.visited('mirror-room-south'),
      hints: [
        'There are two mirror rooms, a long way apart. One is south of {round-room}.',
        'The mirror is a door of sorts. Do not break it.',
        'In {mirror-room-south}: TOUCH MIRROR. The coal mine and the trident are on the far side.',
      ],
    },
  },
});
