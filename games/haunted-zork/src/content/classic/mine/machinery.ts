import { defineClassicChapter, type ZorkAction, type ZorkStory } from '../../../rules/classic/zork.ts';

declare module '../../../rules/ids.ts' {
  interface RoomIds extends Ids<'shaft-room' | 'machine-room'> {}
  interface ThingIds
    extends Ids<'basket' | 'basket-far-end' | 'shaft-chain' | 'machine' | 'machine-switch' | 'diamond' | 'slag'> {}
}

const OUT_OF_REACH = 'Your arms are not as long as the shaft. You can RAISE or LOWER the basket from here.';

function haul(story: ZorkStory, { verb }: ZorkAction): string {
  const [to, from] =
    verb === 'raise' ? (['shaft-room', 'drafty-room'] as const) : (['drafty-room', 'shaft-room'] as const);
  const end = verb === 'raise' ? 'top' : 'bottom';
  if (story.placeOf('basket') === to) return `The basket is at the ${end} already.`;
  story.move('basket', to);
  story.move('basket-far-end', from);
  story.mention(story.here === to ? 'basket' : 'basket-far-end');
  return `The chain clanks through your hands until the basket reaches the ${end} of the shaft.`;
}

function runMachine(story: ZorkStory, { target }: ZorkAction): string {
  if (target !== 'screwdriver') return 'The switch is only a slot. It needs turning WITH something thin and flat.';
  if (story.is('machine', 'open')) return 'The switch turns, but the machine will not start with its lid open.';
  const hasCoal = story.placeOf('coal') === 'machine';
  for (const id of hasCoal ? ['coal' as const] : story.contents('machine')) story.remove(id);
  story.move(hasCoal ? 'diamond' : 'slag', 'machine');
  return 'The machine clenches. For a few seconds it makes the noise of a hundred million years going by; then it goes ping.';
}

export const machinery = defineClassicChapter({
  name: 'machinery',
  region: 'mine',
  rooms: {
    'shaft-room': {
      title: 'Shaft Room',
      scenery: ['shaft-chain'],
      exits: {
        north: 'smelly-room',
        west: 'bat-room',
        down: { blocked: 'The shaft is for freight. You would arrive as freight.' },
      },
      description:
        'A narrow shaft drops through the floor, under an iron frame with a chain for raising and lowering things. Passages lead west and north.',
      details: {
        'narrow shaft': 'A draught comes up it, from somewhere that must have another entrance.',
        'iron frame': 'Overbuilt, by people who had to stand under it.',
      },
      picture: 'shaft',
      mapCell: [-1, 8],
      haunted: {
        title: 'The Drop',
        description:
          'An iron frame stands over a shaft too narrow for the living. Its chain will raise and lower a basket, for whatever cannot be carried through the tight places below. Exits are west and north.',
        disturbed:
          'Something at the bottom of the shaft tugs the chain twice, politely. It would like a light sent down, and some coal, and a tool, and then you. West or north.',
        details: {
          'frame/shaft': 'It was a gallows before it went into industry.',
          'coal/tool': 'Both are wanted at the bottom, and neither will go through the crawl.',
        },
      },
    },
    'machine-room': {
      title: 'Machine Room',
      exits: { north: 'drafty-room' },
      description:
        'A cold, bare room, built round a machine like an enormous pressure cooker. It has a lid, and a slotted switch too fine for fingers. The only exit is north.',
      state: (story) => `The lid is ${story.is('machine', 'open') ? 'open' : 'closed'}.`,
      picture: 'machine',
      mapCell: [2, 9],
      haunted: {
        title: 'The Press',
        description:
          'A machine squats here like an iron confessional, built to crush black things until they shine. It has a lid, and a switch slotted for a screwdriver. The exit is north.',
        disturbed:
          'The machine says that there is a diamond in everyone. It will settle for coal: lid down, screwdriver in the switch. The way north is getting smaller.',
        details: {
          'confessional/press': 'A plate on the side reads PRESSURE IMPROVES.',
          'screwdriver/diamond': 'The slot is for the one, and the machine is for the other.',
        },
      },
    },
  },
  things: {
    basket: {
      name: 'basket',
      nouns: ['cage', 'dumbwaiter', 'basket'],
      start: 'shaft-room',
      traits: ['container', 'open', 'transparent', 'no-implicit-take'],
      capacity: 50,
      listing: 'A basket hangs from the chain.',
      description: 'Wicker, for sending things up and down the shaft. It can be raised and lowered.',
      instead: {
        'raise lower': haul,
        take: 'It is shackled to the chain.',
        'go-through climb-on': 'It would take your luggage, but not you.',
        'open close': 'It has no lid.',
      },
    },
    'basket-far-end': {
      name: 'basket',
      nouns: ['cage', 'dumbwaiter', 'basket'],
      adjectives: ['lowered'],
      start: 'drafty-room',
      traits: ['no-implicit-take'],
      listing: 'The chain hangs empty here. Its basket is a whole shaft away.',
      instead: {
        'raise lower': haul,
        '*': OUT_OF_REACH,
      },
      asTarget: { '*': OUT_OF_REACH },
    },
    'shaft-chain': {
      name: 'iron chain',
      description: 'It carries a basket up and down the shaft.',
      instead: { 'raise lower move take climb-up climb-down': 'The chain is for the basket. RAISE or LOWER that.' },
    },
    machine: {
      name: 'machine',
      nouns: ['machine', 'pdp10', 'dryer', 'lid'],
      start: 'machine-room',
      traits: ['container', 'unlisted', 'no-implicit-take'],
      capacity: 50,
      description:
        'A plate on the side reads "CARBON IMPROVER. Close lid before use. Other materials at owner\'s risk."',
      details: { plate: '"CARBON IMPROVER. Close lid before use. Other materials at owner\'s risk."' },
      instead: {
        'switch-on turn': runMachine,
        take: 'The room was built round it.',
        'go-through': 'You are only partly carbon, and would not care for the result.',
      },
    },
    'machine-switch': {
      name: 'switch',
      nouns: ['switch', 'slot'],
      start: 'machine-room',
      traits: ['turnable', 'unlisted'],
      description: 'A slot, like the head of a screw.',
      instead: { 'turn switch-on push': runMachine },
    },
    diamond: {
      name: 'huge diamond',
      nouns: ['diamond', 'treasure'],
      adjectives: ['enormous'],
      traits: ['takeable', 'treasure'],
      description: 'Huge, flawless, and still warm.',
    },
    slag: {
      name: 'small piece of vitreous slag',
      nouns: ['gunk', 'piece', 'slag'],
      traits: ['takeable', 'no-implicit-take'],
      size: 10,
      description: 'Whatever it was, it has not been improved.',
      instead: {
        'take rub move push'(story) {
          story.remove('slag');
          return 'It falls to powder at a touch. The machine is particular about what it is fed.';
        },
      },
    },
  },
  puzzles: {
    diamond: {
      rooms: ['machine-room'],
      ready: (story) => story.is('drafty-room', 'paid'),
      solved: (story) => story.moved('diamond') || story.placeOf('diamond') !== undefined,
      hints: [
        'The machine squeezes carbon very hard. There is some in the mine.',
        'The switch takes a screwdriver, and the lid must be shut.',
        'In {machine-room}: OPEN LID, PUT COAL IN MACHINE, CLOSE LID, TURN SWITCH WITH SCREWDRIVER, OPEN LID. Send the diamond up in the basket.',
      ],
    },
  },
});
