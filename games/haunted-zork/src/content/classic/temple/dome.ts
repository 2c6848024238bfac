import { isGhost } from '../../../rules/classic/death.ts';
import { defineClassicChapter, type ZorkReader, type ZorkStory } from '../../../rules/classic/zork.ts';

declare module '../../../rules/ids.ts' {
  interface RoomIds extends Ids<'dome-room' | 'torch-room'> {}
  interface ThingIds extends Ids<'railing' | 'pedestal' | 'torch'> {}
}

function isTied(story: ZorkReader): boolean {
  return story.is('rope', 'tied');
}

function setTied(story: ZorkStory, tied: boolean): void {
  story.set('rope', 'tied', tied);
  story.set('rope', 'unlisted', tied);
}

export const dome = defineClassicChapter({
  name: 'dome',
  region: 'temple',
  rooms: {
    'dome-room': {
      title: 'Dome Room',
      exits: {
        west: 'engravings-cave',
        down: { to: 'torch-room', if: isTied, blocked: 'It is a long drop, and you have nothing to climb down.' },
      },
      description:
        'You have come out on a gallery high inside a dome, with a room a long way down. A stout wooden railing runs round the edge. The passage is west.',
      state: (story) => (isTied(story) ? 'A rope hangs from the railing, down into the room.' : ''),
      details: {
        'dome/gallery/edge': 'A fine piece of work, meant to be admired from underneath.',
      },
      enter(story) {
        if (!isGhost(story)) return;
        story.say('A draught catches you, there being so little to catch, and wafts you over the railing.');
        story.goTo('torch-room');
      },
      picture: 'dome',
      mapCell: [4, 18],
      haunted: {
        title: 'Inside the Skull',
        description:
          'You stand high inside a dome with sutures in it. A wooden railing, stout enough to take a rope, guards a killing drop. The passage out is west.',
        disturbed:
          'You are a thought in an enormous head, and not a welcome one. A rope on the railing would let you down to where it keeps the others. West, it could forget you.',
        details: {
          'sutures/drop/head': 'The plates of the roof have not quite closed. It was young.',
          rope: 'There was one in the attic. The railing would take it.',
        },
      },
    },
    'torch-room': {
      title: 'Torch Room',
      scenery: ['stairs'],
      exits: { south: 'temple', down: 'temple', up: { blocked: 'The way up is well out of reach.' } },
      description:
        'A great dome rises overhead, ringed by a railing. At the centre of the floor is a white marble pedestal, and a staircase leads down to the south.',
      state: (story) => (isTied(story) ? 'The end of the rope dangles just too high to be of any further use.' : ''),
      details: { 'dome/railing': 'It looks even higher from here.' },
      picture: 'dome',
      mapCell: [4, 19],
      haunted: {
        title: 'The Vigil',
        description:
          'A white pedestal stands under the dome, where a flame was set to watch over the dead. The railing is twenty feet up and past all reach. Steps lead south and down.',
        disturbed:
          'Faces line the railing far above, like students at a dissection. The pedestal is about the right height. There is no way back up; take the steps south.',
        details: {
          'faces/flame': 'They have been watching a long time, and nobody has come to relieve them.',
          'dead/students': 'They lean on the railing, taking notes.',
        },
      },
    },
  },
  things: {
    railing: {
      name: 'wooden railing',
      nouns: ['railing', 'rail'],
      start: 'dome-room',
      traits: ['unlisted'],
      description: 'Sound oak. It would take your weight, if your weight were tied to it.',
      instead: {
        tie: (story, { target }) =>
          target === 'rope' && story.redirect({ verb: 'tie', object: 'rope', target: 'railing' }),
        'jump climb-up climb-down': 'You get one leg over, see how small the floor looks, and fetch the leg back.',
      },
    },
    pedestal: {
      name: 'pedestal',
      adjectives: ['white', 'marble'],
      start: 'torch-room',
      traits: ['container', 'open', 'surface', 'unlisted'],
      capacity: 30,
      description: 'White marble, and scorched on top.',
    },
    torch: {
      name: 'torch',
      nouns: ['torch', 'ivory', 'treasure'],
      adjectives: ['flaming', 'ivory'],
      start: 'pedestal',
      traits: ['takeable', 'light', 'on', 'flame', 'treasure'],
      size: 20,
      initial: 'An ivory torch burns on the pedestal, and evidently always has.',
      description: 'Carved ivory, with a naked flame that never needs feeding.',
      instead: {
        'switch-off': 'It has been burning since before there were people to blow on it.',
        'switch-on': 'It is well ahead of you.',
      },
    },
  },
  amend: {
    things: {
      rope: {
        instead: {
          tie(story, { target }) {
            if (target !== 'railing') return false;
            if (isTied(story)) return 'It is tied already.';
            story.move('rope', 'dome-room');
            setTied(story, true);
            return 'You tie a knot of your own invention. The rope uncoils over the edge, nearly to the floor.';
          },
          use: (story, { target }) =>
            (target ?? 'railing') === 'railing' &&
            story.here === 'dome-room' &&
            story.redirect({ verb: 'tie', object: 'rope', target: 'railing' }),
          untie(story) {
            if (!isTied(story)) return false;
            setTied(story, false);
            return 'You pick the knot apart.';
          },
          take: (story) => isTied(story) && 'It is tied to the railing.',
          'climb-down climb-up': (story) => isTied(story) && story.redirect({ verb: 'go', direction: 'down' }),
          drop(story) {
            if (story.here !== 'dome-room') return false;
            story.move('rope', 'torch-room');
            return 'The rope pours itself over the edge, both ends.';
          },
        },
      },
    },
  },
  puzzles: {
    dome: {
      rooms: ['dome-room', 'engravings-cave'],
      ready: (story) => story.visited('round-room'),
      solved: (story) => isTied(story) || story.visited('torch-room'),
      hints: [
        'Southeast of {round-room} is a dome, and a drop that needs equipment.',
        'Have you been up to {attic}, with a light?',
        'Bring the rope. In {dome-room}: TIE ROPE TO RAILING, DOWN.',
      ],
    },
  },
});
