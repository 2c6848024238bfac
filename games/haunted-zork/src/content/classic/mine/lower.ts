import type { Exit } from '@gloam/fiction';
import { isGhost } from '../../../rules/classic/death.ts';
import { awardOnce } from '../../../rules/classic/score.ts';
import { defineClassicChapter, type ZorkReader } from '../../../rules/classic/zork.ts';
import type { RoomId, ThingId } from '../../../rules/ids.ts';
import { describeExits } from '../describe-exits.ts';

declare module '../../../rules/ids.ts' {
  interface RoomIds
    extends Ids<
      | 'coal-mine-1'
      | 'coal-mine-2'
      | 'coal-mine-3'
      | 'coal-mine-4'
      | 'ladder-top'
      | 'ladder-bottom'
      | 'mine-dead-end'
      | 'timber-room'
      | 'drafty-room'
    > {}
  interface ThingIds extends Ids<'ladder' | 'timbers' | 'coal'> {}
}

const HEAVIEST_IN_CRAWL = 4;
const LIGHT_POINTS = 13;
const WORKINGS = {
  description: (story: ZorkReader): string =>
    `Old coal workings, black on black, and each gallery the image of the last. ${describeExits(story)}`,
  details: { 'workings/gallery/seam': 'All the good coal has gone.' },
};

function crawl(to: RoomId): Exit<RoomId, ThingId> {
  return {
    to,
    if: (story) =>
      story.held.every((id) => story.weight(id) <= HEAVIEST_IN_CRAWL) && !(to === 'drafty-room' && isGhost(story)),
    blocked: (story) =>
      isGhost(story)
        ? 'The draught blows you straight back.'
        : 'The crack will take you, and practically nothing else. Your luggage must find another way.',
  };
}

export const lowerMine = defineClassicChapter({
  name: 'lower-mine',
  region: 'mine',
  rooms: {
    'coal-mine-1': {
      title: 'Coal Mine',
      exits: { north: 'gas-room', east: 'coal-mine-1', northeast: 'coal-mine-2' },
      ...WORKINGS,
      picture: 'mine',
      mapCell: [0, 6],
      haunted: {
        title: 'The Black Seam: First Shift',
        description:
          'Picks are tapping somewhere in the coal, steadily, in no hope of anything. Galleries go north, east and northeast.',
        disturbed:
          'The tapping is code. It says STILL HERE, STILL HERE, and then it spells your name. North, east or northeast.',
        details: { 'picks/tapping/galleries/seam': 'It stops for twenty minutes at noon.' },
      },
    },
    'coal-mine-2': {
      title: 'Coal Mine',
      exits: { north: 'coal-mine-2', south: 'coal-mine-1', southeast: 'coal-mine-3' },
      ...WORKINGS,
      picture: 'mine',
      mapCell: [1, 5],
      haunted: {
        title: 'The Black Seam: Second Shift',
        description:
          'Lunch tins are set out along a prop, each with one bite gone. The workings run north, south and southeast.',
        disturbed:
          'The men shift along to make room for you. They are coal right through, and their eyes would burn for hours. North, south or southeast.',
        details: {
          'bite/bites': 'It is the same set of teeth in every tin.',
          'tins/tin/prop/men/workings': 'Cheese, all of them. One has a note in it that says HOME EARLY?',
        },
      },
    },
    'coal-mine-3': {
      title: 'Coal Mine',
      exits: { east: 'coal-mine-2', south: 'coal-mine-3', southwest: 'coal-mine-4' },
      ...WORKINGS,
      picture: 'mine',
      mapCell: [2, 6],
      haunted: {
        title: 'The Black Seam: Night Shift',
        description:
          'Ferns are pressed in the coal here, and shells, and a boot. Tunnels lead east, south and southwest.',
        disturbed:
          'Given time and weight, you will be a thin bright line in this wall. The weight has arrived. East, south or southwest.',
        details: { 'ferns/shells/boot/tunnels/line': 'The boot is in the same layer as the ferns.' },
      },
    },
    'coal-mine-4': {
      title: 'Coal Mine',
      exits: { north: 'coal-mine-3', west: 'coal-mine-4', down: 'ladder-top' },
      ...WORKINGS,
      picture: 'mine',
      mapCell: [1, 7],
      haunted: {
        title: 'The Black Seam: Overtime',
        description:
          'The roof came down here, and has been put back by someone on the inside. You can go north or west, or down.',
        disturbed:
          'The props are arms, and they have held the roof for sixty years. One asks if you would take over for a moment. North, west or down.',
        details: { 'roof/props/arms': 'The pieces have been numbered, on the side you cannot see.' },
      },
    },
    'ladder-top': {
      title: 'Ladder Top',
      scenery: ['ladder', 'stairs'],
      exits: { up: 'coal-mine-4', down: 'ladder-bottom' },
      description: 'A cramped landing, between a staircase going up and a wooden ladder going down.',
      details: { landing: 'Room for one, briefly.' },
      picture: 'ladder',
      mapCell: [3, 7],
      haunted: {
        title: 'The Top Rung',
        description:
          'A rickety ladder goes down from this cramped place, and trembles as though it were being climbed. A staircase leads up.',
        disturbed:
          'Whoever is on the ladder has been one rung from the top ever since you came in. You will have to go down through him, or back up the stairs.',
        details: { 'rung/rungs': 'It is worn nearly through by the same grip.' },
      },
    },
    'ladder-bottom': {
      title: 'Ladder Bottom',
      scenery: ['ladder'],
      exits: { west: 'timber-room', south: 'mine-dead-end', up: 'ladder-top' },
      description:
        'The ladder arrives here with some relief, and would rather not go up again. Passages lead west and south.',
      picture: 'ladder',
      mapCell: [4, 8],
      haunted: {
        title: 'The Bottom Rung',
        description:
          'The ladder ends here, above a dent in the floor. Passages go west and south, and the rungs lead up.',
        disturbed:
          'You remember climbing down. You also remember falling, and that memory is the clearer. West, south, or up to try again.',
        details: { 'dent/rung/rungs': 'It has been made a little at a time, by the same man.' },
      },
    },
    'mine-dead-end': {
      title: 'Dead End',
      exits: { north: 'ladder-bottom' },
      description: 'This is where the miners were when they decided to do something else. The way back is north.',
      details: { miners: 'They left in the middle of a swing.' },
      picture: 'mine',
      mapCell: [4, 9],
      haunted: {
        title: 'The Last Face',
        description:
          'The miners stopped digging here, and you can see why: the rock ahead has an expression. The only way is north.',
        disturbed:
          'The face in the rock has opened one eye. They had only uncovered the smallest of its heads. North, softly.',
        details: { 'face/expression/rock/eye': 'It is the look of someone about to be woken early.' },
      },
    },
    'timber-room': {
      title: 'Timber Room',
      traits: ['drafty'],
      exits: { east: 'ladder-bottom', west: crawl('drafty-room') },
      description:
        'A long gallery strewn with broken props. It is wide to the east, but to the west it shrinks to a crack, which you might wriggle through with empty hands. A strong draught blows out of it.',
      details: {
        'crack/draught/draft': 'It must connect with the bottom of a shaft.',
        'props/gallery': 'They held up the roof until they stopped.',
      },
      picture: 'mine',
      mapCell: [3, 8],
      haunted: {
        title: 'The Splinters',
        description:
          'Snapped pit props choke this long gallery. A wind moans from a slot in the west, which would admit you only as you came into the world, with empty hands. The wider way is east.',
        disturbed:
          'You cannot take it with you, says the slot in the west wall, and it means any of it. Put everything down and be posted through, or keep it all and go east.',
        details: {
          'slot/props/wind/splinters':
            'Nothing bulkier than a clove of garlic would go through with you, and there is no light beyond.',
        },
      },
    },
    'drafty-room': {
      title: 'Drafty Room',
      traits: ['drafty'],
      scenery: ['shaft-chain'],
      exits: { south: 'machine-room', east: crawl('timber-room'), out: crawl('timber-room') },
      description:
        'This is the bottom of the shaft, where an iron chain hangs in a steady gale. A passage leads south, and a crack east.',
      details: { 'shaft/gale': 'It goes up a long way, whistling.', crack: 'As tight as ever.' },
      before: {
        '*'(story) {
          if (story.isLit()) awardOnce(story, 'drafty-room', LIGHT_POINTS);
        },
      },
      picture: 'shaft',
      mapCell: [2, 8],
      haunted: {
        title: 'The Sighing Sump',
        description:
          'This is the bottom of the shaft, where the chain hangs down and all the last breaths in the mine collect. A passage leads south, and a slot goes east.',
        disturbed:
          'Forty-one last breaths are looking for a chest to go back into, and keep trying yours. South, or east through the slot.',
        details: {
          chest: 'Yours is taken, you keep telling them.',
          'shaft/slot/breaths/sump': 'They would put out a match at once.',
          mine: 'This is the bottom of it.',
        },
      },
    },
  },
  things: {
    ladder: {
      name: 'wooden ladder',
      adjectives: ['rickety', 'narrow'],
      traits: ['climbable', 'unlisted'],
      description: 'Most of the rungs are there.',
      instead: {
        'climb-up': (story) =>
          story.here === 'ladder-top' && 'You are at the top of it. From here the ladder goes DOWN.',
      },
    },
    timbers: {
      name: 'broken timber',
      nouns: ['timbers', 'pile', 'timber'],
      adjectives: ['wooden'],
      start: 'timber-room',
      traits: ['takeable'],
      size: 50,
      listing: 'A broken timber lies across the floor.',
      description: 'Very heavy, and of no use to anyone.',
    },
    coal: {
      name: 'small pile of coal',
      nouns: ['coal', 'pile', 'heap'],
      start: 'mine-dead-end',
      traits: ['takeable', 'burnable'],
      size: 20,
      initial: 'They left a small pile of coal.',
      description: 'Pure carbon. With enough pressure it could really make something of itself.',
    },
  },
  puzzles: {
    'coal-mine': {
      rooms: ['coal-mine-1', 'coal-mine-2', 'coal-mine-3', 'coal-mine-4'],
      ready: (story) => story.visited('gas-room'),
      solved: (story) => story.visited('timber-room'),
      hints: [
        'The workings are a small maze of four rooms.',
        'From {gas-room}: EAST, NORTHEAST, SOUTHEAST, SOUTHWEST, DOWN, DOWN, WEST. The way back is EAST, UP, UP, NORTH, EAST, SOUTH, NORTH.',
      ],
    },
    crawl: {
      rooms: ['timber-room', 'drafty-room', 'shaft-room', 'ladder-bottom', 'mine-dead-end'],
      ready: (story) => story.visited('timber-room'),
      solved: (story) => story.is('drafty-room', 'paid'),
      hints: [
        'You can carry nothing through the crack in {timber-room}, but it leads to the bottom of the shaft.',
        'Send what you need down in the basket: a light, the coal, and a tool from the dam.',
        'In {shaft-room}: PUT TORCH AND COAL AND SCREWDRIVER IN BASKET, LOWER BASKET. In {timber-room}: DROP ALL, WEST, TAKE ALL FROM BASKET.',
      ],
    },
  },
});
