import type { Exit } from '@gloam/fiction';
import { defineClassicChapter } from '../../../rules/classic/zork.ts';
import type { RoomId, ThingId } from '../../../rules/ids.ts';

declare module '../../../rules/ids.ts' {
  interface RoomIds extends Ids<'west-of-house' | 'north-of-house' | 'south-of-house' | 'behind-house'> {}
  interface ThingIds
    extends Ids<
      'white-house' | 'boards' | 'boarded-window' | 'front-door' | 'kitchen-window' | 'mailbox' | 'leaflet'
    > {}
}

const AROUND: { [Id in RoomId]?: RoomId } = {
  'west-of-house': 'north-of-house',
  'north-of-house': 'behind-house',
  'behind-house': 'south-of-house',
  'south-of-house': 'west-of-house',
  'living-room': 'kitchen',
  kitchen: 'attic',
  attic: 'kitchen',
};
const BOARDED = 'The windows on this side are boarded, and by someone who enjoyed it.';
const TO_BARROW: Exit<RoomId, ThingId> = {
  to: 'stone-barrow',
  secret: true,
  if: (story) => story.is('stone-barrow', 'revealed'),
};
const TO_KITCHEN: Exit<RoomId, ThingId> = {
  to: 'kitchen',
  door: 'kitchen-window',
  blocked: 'The gap would admit a draught. Open the window properly, and it might admit you.',
};

export const grounds = defineClassicChapter({
  name: 'grounds',
  region: 'house',
  rooms: {
    'west-of-house': {
      title: 'West of House',
      traits: ['lit', 'outdoors'],
      scenery: ['white-house', 'boards', 'forest'],
      exits: {
        north: 'north-of-house',
        west: 'forest-1',
        south: 'south-of-house',
        northeast: 'north-of-house',
        southeast: 'south-of-house',
        east: { blocked: 'The front door has been boarded up. The house must have other ideas about visitors.' },
        southwest: TO_BARROW,
        in: TO_BARROW,
      },
      description:
        'A white house stands with its back to the morning and its front door nailed shut. The grass has been left to its own judgement. You can walk round to the north or south, and forest begins to the west.',
      state: (story) =>
        story.is('stone-barrow', 'revealed') ? 'A path that was never there before leads southwest.' : '',
      details: {
        'nails/nail': 'There are a good many more than the job needed.',
        'long grass/field/lawn': 'Knee-high, and pleased with itself.',
      },
      picture: 'houseFront',
      mapCell: [0, 0],
      haunted: {
        title: 'West of the Mourning House',
        description:
          'The house was white once, as teeth are. Its front door is boarded over, and the points of the nails face you. Dead grass runs round it to the north and south; the forest waits to the west.',
        disturbed:
          'The house has turned a little, to keep you in view. Behind the boarded door someone is drawing the nails, one at a time, taking care not to wake you. You could go round, north or south, or run west for the trees.',
        details: {
          'nails/nail/points': 'Whoever boarded this door did it from inside, and in no hurry.',
          'grass/field': 'It is trodden flat in a ring, by someone who never found the way in.',
        },
      },
    },
    'north-of-house': {
      title: 'North of House',
      traits: ['lit', 'outdoors'],
      scenery: ['boarded-window', 'boards', 'white-house', 'forest'],
      exits: {
        north: 'forest-path',
        east: 'behind-house',
        west: 'west-of-house',
        southeast: 'behind-house',
        southwest: 'west-of-house',
        south: { blocked: BOARDED },
      },
      description:
        'This side of the house offers boarded windows and a fine crop of moss. The wall runs east and west, and a path slips away north among the trees.',
      details: { moss: 'It grows on the north side, having read that it should.' },
      picture: 'houseSide',
      mapCell: [1, -1],
      haunted: {
        title: 'The Sunless Side',
        description:
          'Frost never leaves this wall. Every window is boarded, and black crepe hangs from the gutter in wet ropes. A path slips north between the trees, and you can follow the house east or west.',
        disturbed:
          'There is an eye at each gap in the boards, all of one colour, and they blink in order. The path north is the only thing not looking at you. The wall goes on east and west, breathing.',
        details: {
          'crepe/gutter/ropes': 'Put up for one funeral, and left to save trouble.',
          frost: 'It has formed round the outline of someone leaning here.',
          'eye/eyes/gap': 'Knots in the wood. One of them waters.',
        },
      },
    },
    'south-of-house': {
      title: 'South of House',
      traits: ['lit', 'outdoors'],
      scenery: ['boarded-window', 'boards', 'white-house', 'forest'],
      exits: {
        east: 'behind-house',
        west: 'west-of-house',
        south: 'forest-3',
        northeast: 'behind-house',
        northwest: 'west-of-house',
        north: { blocked: BOARDED },
      },
      description:
        'The sun beats on a row of boarded windows and gets no answer. You can follow the peeling wall east or west, or go south into the forest.',
      details: { 'peeling wall/paint': 'The paint is leaving in long curls.', sun: 'Make the most of it.' },
      picture: 'houseSide',
      mapCell: [1, 1],
      haunted: {
        title: 'The Withered Garden',
        description:
          'Roses have died all along the south wall, under more boarded windows, and somebody has gone on pruning them. The house can be rounded to the east or west. Forest crowds up from the south, and a lych-gate stands open to the southwest.',
        disturbed:
          'The roses have been fed. You can see a sleeve. They lean after you whether you edge east or west along the wall, and the graves to the southwest have saved you a place. South is only forest.',
        details: {
          'roses/rose/garden': 'Each stem is cut just above a bud, with real malice.',
          'lych-gate/gate/graves': 'Its hinges are the only thing here that has been kept oiled.',
          sleeve: 'A rag on a thorn. It has the same buttons as yours.',
          'stems/stem': 'Each is cut on the slant, just above where a bud would have been.',
        },
      },
    },
    'behind-house': {
      title: 'Behind House',
      traits: ['lit', 'outdoors'],
      scenery: ['white-house', 'kitchen-window', 'forest'],
      exits: {
        north: 'north-of-house',
        east: 'clearing',
        south: 'south-of-house',
        northwest: 'north-of-house',
        southwest: 'south-of-house',
        west: TO_KITCHEN,
        in: TO_KITCHEN,
      },
      description:
        'Whoever boarded up the house ran out of planks before reaching the back, where one small window faces you from the west. A track goes east into the woods, and the ways round are north and south.',
      state: (story) =>
        story.is('kitchen-window', 'open') ? 'The window stands wide open.' : 'The window is open by about a finger.',
      details: {
        track: 'It goes east, without much conviction.',
        'planks/plank': 'There are none here, which is the point.',
      },
      picture: 'houseBack',
      mapCell: [3, 0],
      haunted: {
        title: 'Behind the Mourning House',
        description:
          'A washing line sags across the yard, hung with one small nightgown. The boarders missed a little kitchen window here, to the west. A track leads east into the woods, and the yard wraps north and south round the house.',
        disturbed:
          'The nightgown on the line has filled out. It points an empty cuff west, at the kitchen window, then east, down the track, unable to decide which would be worse for you. North and south go round the house.',
        details: {
          'boarders/boarder': 'They worked fast, from the outside, and did not stay to check.',
          'nightgown/gown/line/washing/cuff': 'It has hung through forty winters and is still warm.',
          'yard/track': 'The footprints are small, and all on tiptoe.',
        },
      },
    },
  },
  things: {
    'white-house': {
      name: 'white house',
      adjectives: ['beautiful', 'colonial'],
      traits: ['unlisted'],
      description:
        'A handsome old place, built with money and shut up in a hurry. It might repay a walk round the outside.',
      instead: {
        'walk-around'(story) {
          const next = AROUND[story.here];
          if (!next) return 'You would have to get back to it first.';
          story.goTo(next);
          return true;
        },
        'go-through open': (story) =>
          story.here === 'behind-house'
            ? story.redirect({ verb: 'go', direction: 'west' })
            : 'There is no way in from here. Houses have more than one side.',
        burn: 'The paint blisters a little. It has seen worse.',
      },
    },
    boards: {
      name: 'board',
      nouns: ['boards', 'board', 'planks'],
      traits: ['unlisted'],
      description: 'Two-inch oak, with a nail wherever there was room.',
      instead: { 'take move open damage': 'The boards have been there longer than you, and mean to keep it that way.' },
    },
    'boarded-window': {
      name: 'boarded window',
      nouns: ['window', 'windows'],
      traits: ['unlisted'],
      description: 'There may be glass behind the boards. Nobody will ever know.',
      instead: { 'open damage go-through look-inside': BOARDED },
    },
    'front-door': {
      name: 'door',
      adjectives: ['front', 'boarded'],
      start: 'west-of-house',
      traits: ['door', 'unlisted'],
      description: 'Boarded from top to bottom. As a door it has retired.',
      instead: {
        'open unlock damage burn go-through': 'The front door is out of the question, and will stay there.',
        knock: 'The house holds its breath until you stop.',
      },
    },
    'kitchen-window': {
      name: 'kitchen window',
      adjectives: ['small'],
      traits: ['door', 'unlisted'],
      description: (story) =>
        story.is('kitchen-window', 'open')
          ? 'Open, and about your size.'
          : 'It is not latched. It could be opened a good deal further.',
      instead: {
        'look-inside': (story) =>
          story.here === 'kitchen' ? 'Grass, then trees.' : 'You make out a kitchen table, with things on it.',
        damage: 'There is no need. It opens.',
        open(story) {
          if (story.is('kitchen-window', 'open')) return false;
          story.set('kitchen-window', 'open');
          return 'The sash shrieks, sticks, and gives up. There is now room for a burglar.';
        },
      },
    },
    mailbox: {
      name: 'small mailbox',
      nouns: ['mailbox', 'box', 'letterbox'],
      adjectives: ['mail', 'letter'],
      start: 'west-of-house',
      traits: ['container', 'no-implicit-take'],
      capacity: 10,
      listing: 'A small mailbox leans on its post.',
      description: 'A tin box with a lid, still hoping for news.',
      details: { post: 'Sunk deep, by someone expecting heavy mail.' },
      instead: { take: 'It is set in concrete, against just such a person.' },
    },
    leaflet: {
      name: 'leaflet',
      nouns: ['leaflet', 'advertisement', 'booklet', 'mail'],
      adjectives: ['small'],
      start: 'mailbox',
      traits: ['takeable', 'readable', 'burnable'],
      size: 2,
      text: 'TO THE OCCUPIER\n\nDid you know that your home may be sitting on a Great Underground Empire? Nineteen treasures lie unclaimed in your area. Simply carry them to the trophy case in your living room, and an exciting opportunity will open up nearby.\n\nBring a light. We cannot stress this enough.',
    },
  },
  puzzles: {
    'enter-house': {
      rooms: ['west-of-house', 'north-of-house', 'south-of-house', 'behind-house'],
      solved: (story) => story.visited('kitchen'),
      hints: [
        'The front door is hopeless. Have you seen every side of the house?',
        'One window, at the back, was never boarded.',
        'From {north-of-house}: EAST, OPEN WINDOW, WEST.',
      ],
    },
  },
});
