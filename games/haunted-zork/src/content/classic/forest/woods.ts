import { defineClassicChapter } from '../../../rules/classic/zork.ts';
import type { RoomId } from '../../../rules/ids.ts';

declare module '../../../rules/ids.ts' {
  interface RoomIds
    extends Ids<
      'forest-1' | 'forest-2' | 'forest-by-mountains' | 'forest-3' | 'forest-path' | 'up-a-tree' | 'clearing'
    > {}
  interface ThingIds extends Ids<'forest' | 'tree' | 'songbird' | 'mountain-range'> {}
}

const WOODLAND = {
  title: 'Forest',
  traits: ['lit', 'outdoors', 'songbird'],
  scenery: ['tree', 'songbird', 'white-house', 'forest'],
} as const;
const NO_TREE = { blocked: 'None of these trees has a branch within reach.' };
const AROUND: readonly RoomId[] = ['forest-1', 'forest-2', 'forest-3', 'forest-path', 'clearing'];

export const woods = defineClassicChapter({
  name: 'woods',
  region: 'forest',
  rooms: {
    'forest-1': {
      ...WOODLAND,
      exits: {
        north: 'grating-clearing',
        east: 'forest-path',
        south: 'forest-3',
        west: { blocked: 'The brambles to the west have closed ranks.' },
        up: NO_TREE,
      },
      description:
        'Trees stand about in all directions, like guests who have not been introduced. It is lighter to the east, and there are gaps to the north and south.',
      details: { 'brambles/bramble': "They have already got somebody's hat." },
      picture: 'forest',
      mapCell: [-1, -1],
      haunted: {
        title: "Hangman's Wood",
        description:
          'Each tree here has one strong, level bough, worn smooth in the middle. Thickets close off the west. There is a thin light to the east, and room to walk north or south.',
        disturbed:
          'The boughs creak under weights you cannot see, and shoes keep brushing your hair. They apologise. Duck your head and go north, south or east.',
        details: {
          'bough/boughs': 'Nobody trained them to grow like that. They saw a need.',
          'thickets/thicket': 'The thorns all point in.',
          shoes: 'Gone when you look up; but your hair is muddy.',
          'weights/weight': 'You cannot see them, but one has just stopped kicking.',
        },
      },
    },
    'forest-2': {
      ...WOODLAND,
      exits: {
        east: 'forest-by-mountains',
        west: 'forest-path',
        south: 'clearing',
        north: { blocked: 'To the north the trunks stand closer together than you are wide.' },
        up: NO_TREE,
      },
      description:
        'The forest is older here, and has let very little light in since the last time. You can pick a way east, west or south.',
      details: { 'trunks/trunk': 'Each is very like the next, only more so.' },
      picture: 'forest',
      mapCell: [4, -3],
      haunted: {
        title: 'The Listening Wood',
        description:
          'Pale fungus grows from every trunk in neat, whorled pairs. The wood goes quiet whenever you do. It is passable east, west and south, and too dense to the north.',
        disturbed:
          'They are ears. You knew they were ears. They have heard what you thought just now, and the news is travelling east, west and south, by the same ways you must.',
        details: { 'fungus/ears/ear/trunk': 'Soft, cool, and in one case pierced.' },
      },
    },
    'forest-by-mountains': {
      title: 'Forest',
      traits: ['lit', 'outdoors'],
      scenery: ['tree', 'white-house'],
      exits: {
        north: 'forest-2',
        west: 'forest-2',
        south: 'forest-2',
        east: { blocked: 'The mountains go straight up, and do not come down again.' },
        up: { blocked: 'The mountains go straight up, and do not come down again.' },
      },
      description:
        'The trees give out, and you can see why: a mountain range is in the way. North, west and south all lead back into the woods.',
      details: { 'trees/woods/forest': 'They have come as far as they intend to.' },
      picture: 'mountains',
      mapCell: [5, -3],
      haunted: {
        title: 'Under the Grey Teeth',
        description:
          'The trees give out below a range of mountains that nothing has crossed, to judge by the heap of boots. East is hopeless. North, west and south all fall back into the wood.',
        disturbed:
          'The mountains are a lower jaw. You decide not to look up for the other one. North, west or south will take you back among the trees, if you go before it swallows.',
        details: {
          'boots/heap': 'All left feet.',
          'jaw/mountains': 'Snow lies in the gaps like something that wants picking out.',
        },
      },
    },
    'forest-3': {
      ...WOODLAND,
      exits: {
        north: 'clearing',
        west: 'forest-1',
        northwest: 'south-of-house',
        east: { blocked: 'The nettles to the east are taller than you, and readier.' },
        south: { blocked: 'A gale has knitted the trees together to the south.' },
        up: NO_TREE,
      },
      description:
        'Pines, mostly, with a floor of needles that swallows your footsteps. There are ways north and west, and a glimpse of white paint to the northwest.',
      details: { 'needles/nettles': 'Sharp, in their different ways.', 'white paint': 'It is attached to a house.' },
      picture: 'forest',
      mapCell: [2, 2],
      haunted: {
        title: 'The Weeping Wood',
        description:
          'It is not raining, but the branches drip, and the drops are salt. Fallen timber bars the east and south. You can go north or west, or northwest towards the house.',
        disturbed:
          'The wood is crying because of what happens to you. It has seen it already and cannot bear to say. It lets you go north, west or northwest, and clings a little.',
        details: { 'branches/drops/timber': 'The bark is puffy and red round every knot.' },
      },
    },
    'forest-path': {
      ...WOODLAND,
      title: 'Forest Path',
      exits: {
        north: 'grating-clearing',
        east: 'forest-2',
        west: 'forest-1',
        south: 'north-of-house',
        up: 'up-a-tree',
      },
      description:
        'A path runs north and south, stepping aside for one large tree whose lowest branch is practically a step up. There is more forest east and west.',
      picture: 'forestPath',
      mapCell: [1, -2],
      haunted: {
        title: 'The Coffin Path',
        description:
          'This path is just wide enough for two men and what they carry. It runs north and south, with gaps in the wood east and west. One great tree holds its branches low enough to climb.',
        disturbed:
          'You keep stepping aside for a procession that never passes, north or south. East and west, the mourners wait among the trunks. The big tree has lowered an arm and would like to lift you up.',
        details: {
          'two men/man/bearers': 'You have missed them. Their footprints go deeper one way than the other.',
          'branches/arm': 'Low, stout and easily climbed.',
          'procession/mourners':
            'You can only ever see the gap they have left for you, second from the front and lying down.',
          'gaps/gap': 'East and west, where somebody left the procession.',
          'trunks/trunk': 'They stand with their hats off.',
        },
      },
    },
    'up-a-tree': {
      ...WOODLAND,
      title: 'Up a Tree',
      exits: { down: 'forest-path', up: { blocked: 'The branches above would bear a squirrel, if it were careful.' } },
      description:
        'You are wedged in a fork of the tree, higher than it looked from below. The only sensible direction is down.',
      details: { 'fork/branches': 'It fits you, approximately.' },
      picture: 'treetop',
      mapCell: [2, -2.9],
      haunted: {
        title: 'The Gallows Fork',
        description:
          'You are wedged in a fork some ten feet up, among old rope ends. The branches above would not bear a child, and did not. The way is down.',
        disturbed:
          'From here you can see yourself on the path, looking up, with your head on one side. It would be best to climb down before that one climbs up.',
        details: {
          child: 'There is a very small shoe, a long way up.',
          'ends/fork/branches': 'Every rope was untied, not cut. From below.',
          rope: 'Only the groove is left, and that is not deep.',
        },
      },
    },
    clearing: {
      ...WOODLAND,
      title: 'Clearing',
      traits: ['lit', 'outdoors'],
      exits: { north: 'forest-2', east: 'canyon-view', west: 'behind-house', south: 'forest-3', up: NO_TREE },
      description:
        'The trees draw back from a patch of turf, where a track passes through from west to east. The forest resumes to the north and south.',
      details: {
        'turf/grass': 'Cropped short by something shy.',
        track: 'West for the house, east for a sound of distant water.',
      },
      picture: 'glade',
      mapCell: [4, 0],
      haunted: {
        title: "The Witches' Ring",
        description:
          'Toadstools mark out a circle in which the grass has been danced to dust. A well-kept track crosses it from west to east, and fainter ways lead north and south.',
        disturbed:
          'The dance is still going on, and you are a beat behind. Cold hands pass you from partner to partner. They will let go at the north, south, east or west, for now.',
        details: {
          'cold hands': 'You never quite see whose turn it is to have you.',
          'toadstools/circle/ring/dust/grass/dance': 'The dancers went barefoot, and some of them went on four.',
          gap: 'It is exactly as wide as you are with your arms out.',
          'cold partner/partners': 'Each is a little colder than the last, and a better dancer.',
        },
      },
    },
  },
  things: {
    forest: {
      name: 'forest',
      nouns: ['forest', 'trees', 'pines', 'hemlocks', 'woods', 'wood'],
      traits: ['unlisted'],
      description: 'It is hard to see, for the trees.',
      instead: {
        'climb-up climb-down': (story, { verb }) => story.redirect({ verb, object: 'tree' }),
        listen: 'Leaves, mostly, discussing the wind.',
        'walk-around'(story) {
          const index = AROUND.indexOf(story.here);
          if (index < 0) return 'You would have to be in it first.';
          story.goTo(AROUND[(index + 1) % AROUND.length]!);
          return true;
        },
      },
    },
    tree: {
      name: 'tree',
      nouns: ['tree', 'branch'],
      adjectives: ['large', 'storm'],
      traits: ['climbable', 'unlisted'],
      description: (story) =>
        story.here === 'forest-path'
          ? 'It might have been grown for climbing. There is something twiggy in the first fork.'
          : 'Tall, and made of wood.',
    },
    songbird: {
      name: 'songbird',
      nouns: ['bird', 'songbird'],
      adjectives: ['song'],
      traits: ['unlisted'],
      description: 'It keeps a leaf between itself and you. It might come out for another bird.',
      instead: {
        'take find': 'It is somewhere near, and intends to stay somewhere.',
        listen: 'It sings half a duet, and leaves gaps.',
      },
    },
    'mountain-range': {
      name: 'mountain range',
      nouns: ['mountain', 'range', 'mountains'],
      adjectives: ['impassable', 'flathead'],
      start: 'forest-by-mountains',
      traits: ['climbable', 'unlisted'],
      description: 'The Flatheads. They were not put there to be crossed.',
    },
  },
  eachTurn: (story) =>
    story.is(story.here, 'songbird') &&
    story.world.random('songbird').chance(0.15) &&
    'Somewhere overhead a songbird tries a phrase, and waits for an answer.',
});
