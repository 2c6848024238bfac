import { defineClassicChapter, type ZorkReader } from '../../../rules/classic/zork.ts';

declare module '../../../rules/ids.ts' {
  interface RoomIds extends Ids<'cellar' | 'east-of-chasm' | 'gallery' | 'studio'> {}
  interface ThingIds extends Ids<'chimney' | 'painting' | 'owners-manual' | 'chasm-depths'> {}
}

function fitsChimney(story: ZorkReader): boolean {
  return story.holds('lamp') && story.held.length <= 2;
}

export const cellar = defineClassicChapter({
  name: 'cellar',
  rooms: {
    cellar: {
      title: 'Cellar',
      scenery: ['trap-door', 'slide', 'stairs'],
      exits: {
        north: 'troll-room',
        south: 'east-of-chasm',
        west: { blocked: 'You get two yards up the ramp, and it returns you.' },
        up: { to: 'living-room', door: 'trap-door' },
      },
      description:
        'The cellar smells of wet stone and old apples. A passage leads north and a crawlway south. Steps climb to the trap door, and from the west comes the foot of a metal ramp, too slick to climb.',
      details: {
        'crawlway/passage': 'Dark, and not getting any lighter.',
        apples: 'Only the smell is left.',
        'wet stone': 'It sweats, without ever getting warm.',
      },
      picture: 'cellar',
      mapCell: [0, 18],
      haunted: {
        title: 'The Root Cellar',
        description:
          'Roots have come through the ceiling and hang there, feeling about. A passage leads north and a crawlway south. To the west is the foot of a metal chute too steep to climb, and the trap door is overhead.',
        disturbed:
          'The roots comb your hair as your mother used to. They want you to stay and be planted. North is a passage, south a crawlway; the trap door above has the look of a lid.',
        details: {
          mother: 'She is not here. They have only got her way of doing it.',
          'roots/root/ceiling': 'There is no tree above this spot.',
          crawlway: 'It has been polished by knees.',
          lid: 'It is the trap door, and it fits very well.',
          comb: 'It is only roots. They are very gentle, and will not stop.',
        },
      },
    },
    'east-of-chasm': {
      title: 'East of Chasm',
      scenery: ['chasm-depths'],
      exits: {
        north: 'cellar',
        east: 'gallery',
        down: { blocked: 'There is a great deal of down, and no way to do it slowly.' },
      },
      description:
        'The floor stops here, and a chasm takes over to the west. A ledge carries the path east, and a crawlway goes north.',
      details: { 'ledge/crawlway': 'Adequate, if you do not think about it.' },
      picture: 'chasm',
      mapCell: [0, 19],
      haunted: {
        title: 'The Lip',
        description:
          'A ledge skirts a chasm from which no dropped thing has ever reported back. The way goes north, or east towards a smell of varnish.',
        disturbed:
          'Everything ever dropped into the chasm is on its way back up. You can hear it whistling. Be somewhere north or east by then.',
        details: { 'ledge/lip/varnish': 'The edge is damp, and now and then is licked.' },
      },
    },
    gallery: {
      title: 'Gallery',
      traits: ['lit'],
      exits: { north: 'studio', west: 'east-of-chasm' },
      description:
        'This was a gallery until the public got in. Pale oblongs on the walls show what the collection used to be. The exits are west and north.',
      details: {
        'public/looters/looter': 'They have gone home, and taken the exhibition with them.',
        'pale oblongs/oblong/walls/collection': 'Some of them are masterpieces of their kind.',
      },
      picture: 'gallery',
      mapCell: [1, 19],
      haunted: {
        title: 'The Gallery of the Departed',
        description:
          'Most of the frames here are empty, and the canvas is burst outward. A grey light falls from nowhere. Doorways lead north and west.',
        disturbed:
          'One of the empty frames has started on you. It has got the eyes, and you are finding it harder to see. Go north or west before it does the legs.',
        details: { 'frames/frame/doorways': 'The little brass plates give two dates each, and then a third.' },
      },
    },
    studio: {
      title: 'Studio',
      scenery: ['chimney'],
      exits: {
        south: 'gallery',
        up: {
          to: 'kitchen',
          if: fitsChimney,
          blocked: (story) =>
            story.holds('lamp')
              ? 'The chimney will take you, the lantern and one other thing. It is not open to offers.'
              : 'You are not going up there without the brass lantern.',
        },
      },
      description:
        'An artist worked here, chiefly on the floor and ceiling. Paint has got on everything, including the open door to the south. A narrow chimney goes up from the fireplace, just wide enough for someone travelling light.',
      details: {
        artist: 'Gone, and to judge by the ceiling, upwards.',
        'paint/paints/ceiling': 'Every colour at once, which comes to brown.',
        'open door': 'Painted open.',
        fireplace: 'Cold. There are footholds in the chimney above.',
      },
      after: {
        go(story) {
          if (story.here === 'kitchen' && !story.is('trap-door', 'open')) story.set('trap-door', 'sprung', false);
        },
      },
      picture: 'gallery',
      mapCell: [1, 18],
      haunted: {
        title: 'The Red Period',
        description:
          'The artist who worked here ran out of every colour but one, and then found that he could make more. A door opens south. A narrow chimney leads up, for someone with a lamp and very little else.',
        disturbed:
          'The walls are still wet and so, you notice, are your hands. It is your best work. Leave by the south door, or squeeze up the chimney with a lamp and one thing to remember it by.',
        details: {
          'colour/artist': 'It dries brown.',
          lamp: 'It had better be the brass one: the chimney accepts no other.',
        },
      },
    },
  },
  things: {
    chimney: {
      name: 'chimney',
      adjectives: ['dark', 'narrow'],
      traits: ['climbable', 'unlisted'],
      description: (story) =>
        story.here === 'kitchen'
          ? 'It goes down a long way, and smells of turpentine.'
          : 'It goes up, narrowly, towards a smell of peppers.',
      instead: {
        'go-through climb-up climb-down': (story, { verb }) =>
          (verb !== 'climb-down' || story.here === 'kitchen') &&
          story.redirect({ verb: 'go', direction: story.here === 'kitchen' ? 'down' : 'up' }),
      },
    },
    painting: {
      name: 'painting',
      nouns: ['painting', 'art', 'canvas', 'treasure', 'picture'],
      adjectives: ['beautiful'],
      start: 'gallery',
      traits: ['takeable', 'burnable', 'treasure'],
      size: 15,
      initial: 'One painting remains, the looters having had no taste.',
      description: (story) =>
        story.is('painting', 'ruined')
          ? 'Ribbons, in a frame.'
          : 'A small landscape, so good that you can feel the weather in it.',
      instead: {
        damage(story) {
          story.set('painting', 'ruined');
          return 'You make your contribution to the canvas. It is now worth nothing at all.';
        },
      },
    },
    'owners-manual': {
      name: "ZORK owner's manual",
      nouns: ['manual', 'piece', 'paper'],
      adjectives: ['owners', 'small'],
      start: 'studio',
      traits: ['takeable', 'readable'],
      initial: "An owner's manual has been pinned to the wall.",
      text: 'Thank you for choosing this Empire. With care it will give you centuries of decline. Keep dry. Keep lit. Contains no parts that the owner can service, and several that can service the owner.',
    },
    'chasm-depths': {
      name: 'chasm',
      nouns: ['chasm', 'abyss'],
      description: 'You drop a glance into it, and never hear it land.',
      instead: { 'jump cross go-through climb-down': 'You measure it by eye, and your legs vote against.' },
      asTarget: {
        'put throw-off'(story, { object }) {
          story.remove(object!);
          return `${story.The(object!)} gets smaller for a surprisingly long time.`;
        },
      },
    },
  },
  puzzles: {
    'way-home': {
      rooms: ['cellar', 'east-of-chasm', 'gallery', 'studio'],
      solved: (story) => story.isWithin('painting', 'trophy-case') || story.is('wooden-door', 'breached'),
      hints: [
        'The trap door bars itself, but there are other ways up. One lies south of {cellar}.',
        'Take the painting from {gallery}, and look at the room beyond it.',
        'The chimney takes the lantern and one other thing. In {gallery}: DROP ALL BUT LANTERN, TAKE PAINTING, NORTH, UP, WEST, OPEN CASE, PUT PAINTING IN CASE.',
      ],
    },
  },
});
