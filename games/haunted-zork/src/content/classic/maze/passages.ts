import type { RoomDefinition } from '@gloam/fiction';
import { die } from '../../../rules/classic/death.ts';
import { IncidentOccurred } from '../../../rules/classic/events.ts';
import { findDirections, formatCommands } from '../../../rules/classic/hints.ts';
import { isStealable } from '../../../rules/classic/score.ts';
import { defineClassicChapter, type ZorkReader } from '../../../rules/classic/zork.ts';
import type { RoomId, ThingId } from '../../../rules/ids.ts';
import type { ZorkRoom } from '../../../rules/rooms.ts';
import { describeExits } from '../describe-exits.ts';

declare module '../../../rules/ids.ts' {
  interface RoomIds
    extends Ids<
      | 'maze-1'
      | 'maze-2'
      | 'maze-3'
      | 'maze-4'
      | 'maze-dead-end-1'
      | 'maze-dead-end-2'
      | 'maze-6'
      | 'maze-7'
      | 'maze-8'
      | 'maze-dead-end-3'
      | 'maze-9'
      | 'maze-10'
      | 'maze-11'
      | 'maze-12'
      | 'maze-dead-end-4'
      | 'maze-13'
      | 'maze-14'
      | 'maze-15'
      | 'maze-5'
    > {}
  interface ThingIds extends Ids<'skeleton' | 'burned-out-lantern' | 'bag-of-coins' | 'rusty-knife' | 'skeleton-key'> {}
}

const MAZE =
  'Tunnels branch and rejoin here like a bad argument. This junction looks exactly like the last one, and may be.';
const DEAD_END = 'The tunnel thinks better of it and stops.';
const DROP = 'You slither down a chute that you will not be climbing back up.';

/** A room of the maze, which tells nothing of itself but its ways out. */
function createJunction(exits: NonNullable<RoomDefinition<RoomId, ThingId>['exits']>): Omit<ZorkRoom, 'haunted'> {
  const isDeadEnd = Object.keys(exits).length === 1;
  return {
    title: isDeadEnd ? 'Dead End' : 'Maze',
    traits: ['maze'],
    picture: 'maze',
    exits,
    description: (story) => `${isDeadEnd ? DEAD_END : MAZE} ${describeExits(story)}`,
    details: { 'tunnels/tunnel/junction': 'Nothing tells one from another, unless you leave something behind.' },
  };
}

/** Describes the current way to `goal`, from the player's room if that is in the maze, and otherwise from its entrance. */
function describeRoute(story: ZorkReader, goal: RoomId, finalCommands: readonly string[] = []): string {
  const start = story.is(story.here, 'maze') ? story.here : 'troll-room';
  const directions = formatCommands(findDirections(story, start, [goal])?.directions ?? []);
  const commands = [directions, ...finalCommands].filter(Boolean).join(', ');
  return `From ${start === story.here ? 'here' : '{troll-room}'}: ${commands}.{:maze-turns}`;
}

export const maze = defineClassicChapter({
  name: 'maze',
  rooms: {
    'maze-1': {
      ...createJunction({ north: 'maze-1', east: 'troll-room', west: 'maze-4', south: 'maze-2' }),
      haunted: {
        title: 'Bone Maze: The Toes',
        description:
          'The walls are bone, sorted by kind and laid without mortar. The builder began at the bottom: these are all toes. Scratched among them is a warning that the whole maze turns like a wheel under the red moon. {exits}',
        disturbed:
          'Ten thousand toes curl as your light touches them. The maze is ticklish, and turns over in its sleep when the moon is red. {exits}',
        details: {
          builder: 'He is not here. Or, looking about, he may be.',
          'toes/toe/bone/warning': 'The warning adds: SAME ROOMS, SAME DOORS, NEW COMPASS. CLIMB TOWARDS THE HEAD.',
          mortar: 'There is none. It is all done by fit.',
        },
      },
    },
    'maze-2': {
      ...createJunction({ east: 'maze-3', south: 'maze-1', down: { to: 'maze-4', note: DROP } }),
      haunted: {
        title: 'Bone Maze: The Heels',
        description:
          'Heel bones cobble the floor, every one worn down on the same side from walking in circles. {exits}',
        disturbed:
          'Your footsteps go on for a while after you stop, find nothing, and come back to stand behind you. {exits}',
        details: {
          'circles/circle': 'Worn into the floor, and all anticlockwise.',
          'heels/heel/footsteps': 'Yours are starting to wear the same way.',
        },
      },
    },
    'maze-3': {
      ...createJunction({ north: 'maze-4', west: 'maze-2', up: 'maze-5' }),
      haunted: {
        title: 'Bone Maze: The Shins',
        description: 'Shins stand in ranks like organ pipes, and the draught gets a low note out of them. {exits}',
        disturbed: 'The pipes have learned the tune you hum when you are frightened. They play it better. {exits}',
        details: {
          'ranks/rank': 'Tallest on the left.',
          'low note/tune': 'It is the sort of sound that you hear with your shins.',
          'shins/shin/pipes': 'Somebody has bored finger holes.',
          'draught/draft': 'It has only the one note, and is patient with it.',
        },
      },
    },
    'maze-4': {
      ...createJunction({ north: 'maze-1', east: 'maze-dead-end-1', west: 'maze-3' }),
      haunted: {
        title: 'Bone Maze: The Knees',
        description: 'Kneecaps tile the passage like scales. They are polished with begging. {exits}',
        disturbed: 'Everything here is kneeling, and not to you. It is to something at about your shoulder. {exits}',
        details: { 'kneecaps/knees/scales': 'It does not seem to have helped.' },
      },
    },
    'maze-dead-end-1': {
      ...createJunction({ south: 'maze-4' }),
      haunted: {
        title: 'Bone Maze: The Spares',
        description:
          'The passage ends in a bin of bones that fit no part of a person. The builder has kept them in case. {exits}',
        disturbed:
          'The leftover bones are trying combinations. One attempt has nearly got the hang of standing. {exits}',
        details: {
          builder: 'He has stepped out for more.',
          'bin/spares/attempt': 'One has three ends.',
          'leftover bones/bone': 'One is a sort of knee, with teeth.',
        },
      },
    },
    'maze-dead-end-2': {
      ...createJunction({ west: 'maze-5' }),
      haunted: {
        title: 'Bone Maze: The Workbench',
        description: 'A dead end, fitted with a bench, a saw and a pot for boiling. All are very clean. {exits}',
        disturbed: 'Your measurements are chalked over the bench, with a note that you will not go far. {exits}',
        details: { 'bench/saw/pot/measurements/note/workbench': 'The pot is just coming off the simmer.' },
      },
    },
    'maze-6': {
      ...createJunction({ east: 'maze-7', west: 'maze-6', up: 'maze-9', down: 'maze-5' }),
      haunted: {
        title: 'Bone Maze: The Thighs',
        description: 'Thigh bones are stacked like firewood to the roof, enough for a very long winter. {exits}',
        disturbed:
          'The long bones twitch in their stacks, like dogs dreaming of a run. They nearly got out, once. {exits}',
        details: {
          'thighs/thigh/stacks/firewood': 'Well seasoned.',
          roof: 'The stack is holding it up, so take nothing from the bottom.',
          'bones/bone': 'All one kind, and all from different people.',
        },
      },
    },
    'maze-7': {
      ...createJunction({
        east: 'maze-8',
        west: 'maze-6',
        south: 'maze-15',
        up: 'maze-14',
        down: { to: 'maze-dead-end-1', note: DROP },
      }),
      haunted: {
        title: 'Bone Maze: The Hips',
        description:
          'Pelvises interlock overhead in a vault of real beauty. You resent being made to admire it. {exits}',
        disturbed:
          'Each opening is a pelvis, and you will have to be born through one of them. It did not go well last time. {exits}',
        details: { 'pelvises/pelvis/hips/vault': 'The keystone is very small.' },
      },
    },
    'maze-8': {
      ...createJunction({ west: 'maze-8', northeast: 'maze-7', southeast: 'maze-dead-end-3' }),
      haunted: {
        title: 'Bone Maze: The Tails',
        description: 'Tailbones stud the walls, the last joint of something everybody gave up long ago. {exits}',
        disturbed:
          'The walls are wagging. They have been alone so long, and they are so glad that you will be staying. {exits}',
        details: { 'tailbones/tails/joint': 'A few are a good deal longer than they should be.' },
      },
    },
    'maze-dead-end-3': {
      ...createJunction({ north: 'maze-8' }),
      haunted: {
        title: 'Bone Maze: The Milk Teeth',
        description: 'The way ends at a drift of tiny teeth. So this is where they are taken. {exits}',
        disturbed:
          'Twenty of the little teeth are yours, and they remember you. They want to know what you did with the money. {exits}',
        details: {
          money: 'You have not got it, and they have heard that before.',
          drift: 'Each was paid for, fairly, at the going rate.',
        },
      },
    },
    'maze-9': {
      ...createJunction({
        north: 'maze-6',
        east: 'maze-10',
        west: 'maze-12',
        south: 'maze-13',
        northwest: 'maze-9',
        down: { to: 'maze-11', note: DROP },
      }),
      haunted: {
        title: 'Bone Maze: The Spine',
        description: 'One backbone, made out of hundreds, coils round the chamber and up into the dark. {exits}',
        disturbed:
          'A shiver runs down the great spine and, finding that it has not finished, continues down yours. {exits}',
        details: {
          'spine/backbone/shiver': 'It has a slight stoop.',
          chamber: 'It is a little out of true, as if it had slept badly.',
          'coils/coil': 'Each is a little tighter than the one below.',
        },
      },
    },
    'maze-10': {
      ...createJunction({ east: 'maze-9', west: 'maze-13', up: 'maze-11' }),
      haunted: {
        title: 'Bone Maze: The Ribs',
        description:
          'Ribs close over you on both sides. There is a space on the left where something used to beat. {exits}',
        disturbed:
          'You are the heart. When you stand still the whole maze starts to die, and it begs you to keep moving. {exits}',
        details: { 'ribs/rib/space/heart': 'They rise and fall by about an inch an hour.' },
      },
    },
    'maze-11': {
      ...createJunction({ northeast: 'grating-room', northwest: 'maze-13', southwest: 'maze-12', down: 'maze-10' }),
      haunted: {
        title: 'Bone Maze: The Collarbones',
        description: 'Collarbones hang on threads and click in a faint current of outdoor air. {exits}',
        disturbed:
          'You smell leaves, and rain, and morning. The maze does this now and then, to keep the meat hopeful. {exits}',
        details: {
          meat: 'That is you.',
          'collarbones/threads/current': 'They all swing away from the same opening.',
        },
      },
    },
    'maze-12': {
      ...createJunction({
        north: 'maze-dead-end-4',
        east: 'maze-13',
        southwest: 'maze-11',
        up: 'maze-9',
        down: { to: 'maze-5', note: DROP },
      }),
      haunted: {
        title: 'Bone Maze: The Arms',
        description:
          'Arm bones jut from the walls as signposts. Every one points a different way, with total conviction. {exits}',
        disturbed:
          'The arms are open wide. It has been so long since anybody held you, and they would never, ever stop. {exits}',
        details: {
          'arms/arm/signposts': 'One is pointing at you.',
          'bones/bone': 'All one kind, and all from different people.',
        },
      },
    },
    'maze-dead-end-4': {
      ...createJunction({ south: 'maze-12' }),
      haunted: {
        title: 'Bone Maze: The Funny Bones',
        description: 'A blind alley, done entirely in elbows. Someone has scratched HA on the end wall, once. {exits}',
        disturbed: 'You get the joke. Oh, you get it now. It is some time before you can stop. {exits}',
        details: { 'elbows/alley/joke': 'You had to be there. You are.' },
      },
    },
    'maze-13': {
      ...createJunction({ east: 'maze-9', west: 'maze-11', south: 'maze-10', down: 'maze-12' }),
      haunted: {
        title: 'Bone Maze: The Fingers',
        description:
          'Finger bones make a lace over every surface. Several still wear string, to remind them of something. {exits}',
        disturbed: 'The fingers are counting, and each time they reach you they start again with one fewer. {exits}',
        details: {
          'fingers/finger/lace/string': 'Whatever it was, it is too late now.',
          'bones/bone': 'All one kind, and all from different people.',
        },
      },
    },
    'maze-14': {
      ...createJunction({ west: 'maze-15', south: 'maze-7', northeast: 'maze-7', northwest: 'maze-14' }),
      haunted: {
        title: 'Bone Maze: The Jaws',
        description: 'Jawbones are shelved here in rows, all dropped open at the same piece of news. {exits}',
        disturbed:
          'The jaws are giving you directions, all together, and without tongues it comes out as applause. {exits}',
        details: { 'jaws/jaw/jawbones/rows': 'You would rather not be told.' },
      },
    },
    'maze-15': {
      ...createJunction({ west: 'maze-14', south: 'maze-7', southeast: 'cyclops-room' }),
      haunted: {
        title: 'Bone Maze: The Skulls',
        description:
          'Skulls, at last: the builder has run out of body. From somewhere close comes a reek of mutton and a very large sigh. {exits}',
        disturbed:
          'Every skull wears the face you will have. One niche is empty, and has been dusted. Something huge is sighing close by. {exits}',
        details: {
          builder: 'One of these may be his. He would not have wasted it.',
          'skulls/niche': 'They look pleased to see you, but then they would.',
          'reek/mutton': 'It comes from the southeast, and is being basted.',
        },
      },
    },
    'maze-5': {
      title: 'Maze',
      traits: ['maze'],
      exits: { north: 'maze-3', east: 'maze-dead-end-2', southwest: 'maze-6' },
      description: (story) =>
        `This junction differs from the others in having a skeleton, sitting against the wall with the air of someone who was sure it was left. ${describeExits(story)}`,
      details: {
        lap: 'There is not much of it left to sit on.',
        junction: 'It has the one feature, and he is sitting down.',
      },
      picture: 'maze',
      haunted: {
        title: 'Bone Maze: The Whole Man',
        description:
          'Here lies the one skeleton not yet taken apart, an adventurer with his goods about him. Leave his bones alone. It would be manners to PRAY before helping yourself to the rest. {exits}',
        disturbed:
          'The skeleton has your way of lying. He is counting his belongings over and over, and will know if one goes without a word of prayer. Do not touch him; PRAY. {exits}',
        details: {
          'adventurer/goods/belongings': 'The dead lend freely to those who PRAY first, and curse those who do not.',
        },
      },
    },
  },
  things: {
    skeleton: {
      name: 'skeleton',
      nouns: ['bones', 'skeleton', 'body'],
      start: 'maze-5',
      traits: ['unlisted', 'no-implicit-take'],
      description:
        'An adventurer, like you, but further along. He has no more use for his belongings; he does look particular about his person.',
      instead: {
        'take rub move push raise lower attack kick kiss'(story) {
          for (const id of [...story.contents(story.here), ...story.held])
            if (isStealable(story, id)) story.move(id, 'land-of-the-dead');
          story.say(
            'The owner of the bones rises out of them, livid. He points at everything of value in sight, sends it to the Land of the Dead, and follows it there to gloat.',
          );
          story.world.emit(IncidentOccurred, { incident: 'skeleton-disturbed' });
          return true;
        },
      },
    },
    'burned-out-lantern': {
      name: 'burned-out lantern',
      nouns: ['lantern', 'lamp'],
      adjectives: ['rusty', 'burned', 'dead', 'useless'],
      start: 'maze-5',
      traits: ['takeable'],
      size: 20,
      initial: 'His lantern lies by him, burned out.',
      description: 'The same model as yours.',
      instead: { 'switch-on': 'It has been off for a very long time, as has he.' },
    },
    'bag-of-coins': {
      name: 'leather bag of coins',
      nouns: ['bag', 'coins', 'treasure', 'coin'],
      adjectives: ['old'],
      start: 'maze-5',
      traits: ['takeable', 'treasure'],
      size: 15,
      initial: 'A leather bag of coins has rolled out of his lap.',
      description: 'Gold zorkmids, every one with the same flat head on it.',
      instead: { 'open close look-inside count': 'The coins are all there. They are worth more as a set.' },
    },
    'rusty-knife': {
      name: 'rusty knife',
      nouns: ['knives', 'knife'],
      start: 'maze-5',
      traits: ['takeable', 'weapon', 'tool', 'no-implicit-take'],
      size: 20,
      initial: 'A rusty knife lies near his hand, pointing at him.',
      description: 'The rust is not all rust. From the angle of the ribs, its last owner was holding it at the time.',
      after: {
        take: (story) =>
          story.holds('sword') && 'Your sword gives one violent blue flash, like a cough at a dinner party.',
      },
      asTarget: {
        attack(story) {
          story.remove('rusty-knife');
          return die(
            story,
            'the rusty knife',
            'The rusty knife has its own ideas. It turns in your hand, taking your arm with it, and does to you what it did to its last owner.',
          );
        },
      },
    },
    'skeleton-key': {
      name: 'skeleton key',
      start: 'maze-5',
      traits: ['takeable', 'tool'],
      size: 10,
      description: 'An iron key with a skull for a bow.',
    },
  },
  puzzles: {
    maze: {
      rooms: [
        'maze-1',
        'maze-2',
        'maze-3',
        'maze-4',
        'maze-dead-end-1',
        'maze-5',
        'maze-dead-end-2',
        'maze-6',
        'maze-7',
        'maze-8',
        'maze-dead-end-3',
        'maze-9',
        'maze-10',
        'maze-11',
        'maze-12',
        'maze-dead-end-4',
        'maze-13',
        'maze-14',
        'maze-15',
      ],
      solved: (story) => story.visited('cyclops-room'),
      ready: (story) => story.placeOf('troll') === undefined,
      hints: [
        'West of {troll-room} is a maze. It can be mapped: drop something in each room to tell them apart. Its tunnels bend, so the way back is seldom the way you came.',
        (story) =>
          `A skeleton has what you want; leave his bones alone. ${describeRoute(story, 'maze-5', ['{:pray}TAKE COINS AND KEY'])}`,
        (story) => `The way out is on the far side. ${describeRoute(story, 'cyclops-room')}`,
      ],
    },
  },
});
