import { damage, Fighter, giveStatus, heal, type Move, restore, STATUSES, shell, standing } from '@gloam/combat';
import type { Entity, World } from '@gloam/core';
import { Said } from '../rules/events.ts';
import { FightState, Night } from '../rules/state.ts';
import { type CandyId, candies } from './candies.ts';
import { carried, type FoeKind, getCarriedMove, hasCompany, isHurt } from './foe.ts';
import { fumble, hyper, SPARE_LIFE } from './statuses.ts';

/** One version of a move for each neighbourhood. */
function createMovesByStreet(id: string, name: string, make: (level: number) => Omit<Move, 'id' | 'name'>): Move[] {
  return [1, 2, 3].map((level) => ({ id: `${id}:${level}`, name, ...make(level) }));
}

const STREET_MOVES = {
  share: createMovesByStreet('share', 'Share', (level) => ({ aim: 'ally', effects: [heal(5 * level)] })),
  swat: createMovesByStreet('swat', 'Swat the Basket', (level) => ({ effects: [damage(2 * level), fumble(1)] })),
  shields: createMovesByStreet('shields', 'Raise Shields', (level) => ({ aim: 'allies', effects: [shell(6 * level)] })),
};

/** The moves that tactics pick by neighbourhood. */
export const ENEMY_MOVES: readonly Move[] = Object.values(STREET_MOVES).flat();

function selectStreetMove(name: keyof typeof STREET_MOVES): FoeKind['tactic'][number]['move'] {
  return ({ world }) => STREET_MOVES[name][world.peek(Night).street]!;
}

function createIdleMove(id: string, name: string, text: string): Move {
  return { id, name, aim: 'self', effects: [], text };
}

function gainHyper(world: World, self: Entity, amount: number, text: string): void {
  world.emit(Said, { fighter: self, text });
  giveStatus(world, self, STATUSES.strength, amount);
}

const TABLE = {
  toddler: {
    name: 'Tiny Pumpkin',
    text: 'Up past bedtime. Gains 1 Hyper each time it is hit, so finish what you start.',
    hp: 13,
    hello: 'MINE.',
    goodbye: 'Carry me.',
    tactic: [
      { id: 'crunch', weight: 2, move: carried('crunch') },
      { id: 'kitkat', move: carried('kitkat') },
    ],
    onHurt: (world, self) => gainHyper(world, self, 1, 'WAAAH!'),
  },
  child: {
    name: 'Bedsheet Ghost',
    text: 'Was raised to share. Heals whoever on its side is most hurt.',
    hp: 17,
    hello: 'Boo. The flowers are meant to be there.',
    goodbye: 'My eye holes slipped.',
    tactic: [
      { id: 'twix', weight: 2, move: carried('twix') },
      { id: 'kitkat', move: carried('kitkat') },
      {
        id: 'share',
        weight: 6,
        cooldown: 1,
        when: ({ world }) => standing(world, 'foes').some((self) => isHurt({ world, self })),
        move: selectStreetMove('share'),
      },
    ],
  },
  teen: {
    name: 'Too-Old Teen',
    text: 'Checks their phone, then throws a Rock. Daze or tie them on either turn and they lose the thread.',
    hp: 26,
    hello: 'I’m dressed as someone who doesn’t care.',
    goodbye: 'Whatever. I had a party to go to.',
    tactic: [
      {
        id: 'phone',
        opener: true,
        weight: 2,
        cooldown: 2,
        move: createIdleMove('phone', 'Checking Phone', 'Does nothing now. A Rock is coming next turn.'),
      },
      { id: 'rock', follows: 'phone', move: carried('rock') },
      { id: 'reeses', move: carried('reeses') },
    ],
  },
  dog: {
    name: 'Hot Dog',
    text: 'Thinks this is fetch. Brings back the last kind of candy you threw at its side, at speed. Mind what you throw last.',
    hp: 19,
    hello: 'Woof! (Throw it throw it throw it.)',
    goodbye: 'Woof. (Best night ever.)',
    tactic: [
      {
        id: 'fetch',
        move: ({ world }) => getCarriedMove(world, (world.peek(FightState).lastThrown || 'kitkat') as CandyId),
      },
    ],
  },
  cat: {
    name: 'Black Cat',
    text: 'Knocks things off other things. Swats your basket so that you draw less, and stops to snack when hurt.',
    hp: 15,
    hello: '(Maintains eye contact.)',
    goodbye: '(Was leaving anyway.)',
    tactic: [
      { id: 'swat', weight: 2, cooldown: 1, move: selectStreetMove('swat') },
      { id: 'fish', move: carried('swedish-fish') },
      { id: 'snack', when: isHurt, cooldown: 3, move: carried('heath') },
    ],
  },
  'rich-toddler': {
    name: 'Little Emperor',
    text: 'Has staff. Hides behind Gummy Bears every other turn: clear them with small candy before you throw the big stuff.',
    hp: 22,
    hello: 'Guards! That child is touching my air.',
    goodbye: 'You will be hearing from my nanny.',
    tactic: [
      { id: 'bears', opener: true, maxInARow: 1, move: candies.move('gummy-bears', 'regular') },
      { id: 'reeses', follows: 'bears', move: carried('reeses') },
    ],
    onStart: (world, self) => giveStatus(world, self, STATUSES.bears, 1),
  },
  'rich-child': {
    name: 'Deluxe Astronaut',
    text: 'The suit is flight-rated. Shields its whole side, and fires Now and Laters that land twice.',
    hp: 28,
    hello: 'It’s not a costume. Dad knows a guy.',
    goodbye: 'Mission control, come get me.',
    tactic: [
      { id: 'later', weight: 2, maxInARow: 2, move: carried('now-and-later') },
      { id: 'shields', cooldown: 2, weight: 2, move: selectStreetMove('shields') },
    ],
  },
  'rich-teen': {
    name: 'Vampire Influencer',
    text: 'Feeds on engagement. Heals by whatever health their hits cost you, and hypes up their whole side.',
    hp: 30,
    hello: 'Hey, fang fam! Watch me ruin this kid’s night.',
    goodbye: 'I’m taking a break to focus on me.',
    tactic: [
      {
        id: 'hype',
        opener: true,
        cooldown: 3,
        when: hasCompany,
        move: { id: 'hype', name: 'Go Live', aim: 'allies', effects: [hyper(2)] },
      },
      { id: 'hershey', weight: 2, move: carried('hershey-bar') },
      { id: 'reeses', move: carried('reeses') },
    ],
    onLanded: (world, self, amount) => restore(world, self, amount),
  },
  'rich-dog': {
    name: 'Show Poodle',
    text: 'Best in Show, Guarding Group. Leashes you with Nerds Rope, and gains 3 Hyper when a companion goes home.',
    hp: 27,
    hello: 'Woof. (But in French.)',
    goodbye: '(Demands to see the judges.)',
    tactic: [
      { id: 'twix', opener: true, weight: 2, move: carried('twix') },
      { id: 'leash', cooldown: 3, move: candies.move('nerds-rope', 'fun') },
      { id: 'reeses', move: carried('reeses') },
    ],
    onAllyBeaten: (world, self) => gainHyper(world, self, 3, 'Grrr. (Sacré bleu.)'),
  },
  'rich-cat': {
    name: 'Pharaoh Fluffington',
    text: 'On the eighth of nine lives. Gets up once when beaten. Naps, and always wakes up throwing fish.',
    hp: 20,
    hello: '(Was worshipped once. Has not forgotten.)',
    goodbye: '(Retires to a cushion worth more than your house.)',
    tactic: [
      { id: 'twix', weight: 2, move: carried('twix') },
      { id: 'nap', cooldown: 2, move: { id: 'nap', name: 'Power Nap', aim: 'self', effects: [hyper(1)] } },
      { id: 'fish', follows: 'nap', move: carried('swedish-fish') },
    ],
    onStart: (world, self) => giveStatus(world, self, SPARE_LIFE, Math.ceil(world.peek(self, Fighter).maxHp / 2)),
  },
} satisfies Record<string, FoeKind>;

/** A kid or pet met at a Trick. */
export type EnemyId = keyof typeof TABLE;

export const ENEMIES: Readonly<Record<EnemyId, FoeKind>> = TABLE;
