import {
  damage,
  damageNowAndLater,
  damageTwo,
  daze,
  type Effect,
  giveStatus,
  heal,
  type Move,
  onSelf,
  type SizeOdds,
  STATUSES,
  shell,
  type TacticContext,
  type TacticOption,
  tieUp,
} from '@gloam/combat';
import type { Entity, World } from '@gloam/core';
import { Foe } from '../rules/state.ts';
import { ODDS } from './candies.ts';
import { type FoeKind, isHurt } from './foe.ts';
import { drowsy, fumble, hyper, PRICKLY, queasy } from './statuses.ts';

interface Boss extends FoeKind {
  /** The id of its trophy, which is always among the relics that it offers. */
  relic: string;
  /** The scene at the basket: on arriving, after one piece, and after more. */
  porch: string;
  afterOne: string;
  afterMore: string;
  /** The player walks on in peace. */
  spared: string;
  /** The words at the choice of relics, once it is beaten. */
  surrender: string;
  /** The second phase, at half health. */
  rage: string;
  onRage: (world: World, self: Entity) => void;
}

const enraged = ({ world, self }: TacticContext): boolean => world.peek(self, Foe).enraged;
const calm = (context: TacticContext): boolean => !enraged(context);

function createMoveOption(
  id: string,
  name: string,
  effects: Effect[],
  rules: Partial<TacticOption> & Pick<Move, 'aim'> = {},
): TacticOption {
  const { aim = 'foe', ...option } = rules;
  return { id, maxInARow: 1, ...option, move: { id, name, aim, effects } };
}

function createWindUpOption(id: string, name: string, text: string, rules: Partial<TacticOption>): TacticOption {
  return { id, ...rules, move: { id, name, aim: 'self', effects: [], text } };
}

const TABLE = {
  'lawn-man': {
    name: 'Old Man Crabgrass',
    text: 'Has loved one thing in his life, and you are standing on it. At half health he starts the mower: stop him while he pulls the cord.',
    hp: 320,
    relic: 'garden-gnome',
    porch:
      'A basket sits alone at the far side of a perfect lawn. The sign says TAKE ONE. The ONE is underlined three times. A curtain twitches.',
    afterOne: 'One piece. Perfectly legal. The rest of it just lies there, though, being candy.',
    afterMore: 'The porch light snaps on. Somewhere inside, a recliner is slowly returning to upright.',
    spared:
      'You leave by the path, not the grass. Behind the curtain, an old man feels something he has not felt since 1974.',
    hello: 'Can’t you READ?',
    rage: 'That’s IT. I’m getting the mower.',
    goodbye: 'Bah. Take the gnome. He never liked me.',
    surrender:
      'He opens the garage. It holds everything that has come over his fence in fifty years. “ONE,” he says, and this time you believe him.',
    tactic: [
      createMoveOption('rake', 'Rake', [damage(20)], { opener: true, weight: 2 }),
      createMoveOption('sprinklers', 'Sprinklers', [damageTwo(10)], { weight: 2 }),
      createMoveOption('back-in-my-day', 'Back in My Day', [damage(12), daze()], { when: calm, cooldown: 3 }),
      createWindUpOption(
        'pull-cord',
        'Pulling the Cord',
        'Does nothing now. The mower is coming next turn, unless he is dazed or tied up.',
        { when: enraged, weight: 9, cooldown: 2 },
      ),
      createMoveOption('mower', 'The Mower', [damage(38)], { follows: 'pull-cord' }),
    ],
    onRage: (world, self) => giveStatus(world, self, STATUSES.strength, 1),
  },
  coach: {
    name: 'Coach Hustle',
    text: 'Believes that candy must be earned. Starts slowly, and grows more Hyper with every lap. At half health it is dodgeball, two at a time.',
    hp: 340,
    relic: 'whistle',
    porch:
      'The basket hangs from a basketball hoop, ten feet up. A whiteboard says ONE EACH, NO EXCUSES. Somebody indoors is counting push-ups.',
    afterOne: 'Nice jump. Good form. The counting indoors has reached nine hundred.',
    afterMore: 'The counting stops. You hear the squeak of very white trainers.',
    spared: '“GOOD DISCIPLINE,” roars the letterbox. You have never been picked first for anything before.',
    hello: 'That’s a FOUL, champ.',
    rage: 'Right. Everybody against the wall. DODGEBALL.',
    goodbye: 'I’m walking it off. I’m walking it off.',
    surrender: 'He drags out the lost-property box. Nothing in it has been washed, and all of it is magnificent.',
    tactic: [
      createMoveOption('warm-up', 'Warm-Up', [damage(15)], { opener: true, weight: 2 }),
      createMoveOption('tackle', 'Tackle', [damage(20)], { weight: 2 }),
      createMoveOption('laps', 'Take a Lap', [damage(11), fumble(1), onSelf(hyper(2))], { weight: 2, cooldown: 2 }),
      createMoveOption('dodgeball', 'Dodgeball', [damageTwo(11)], { when: enraged, weight: 5 }),
    ],
    onRage: (world, self) => giveStatus(world, self, STATUSES.bears, 1),
  },
  librarian: {
    name: 'Ms. Overdue',
    text: 'Has never raised her voice, or needed to. Her shushing leaves you Drowsy, so save your big candy. At half health she throws the book at you, unless she is stopped.',
    hp: 960,
    relic: 'library-card',
    porch:
      'The candy is shelved by author. A card says ONE ITEM PER BORROWER, in handwriting so neat that it hurts. Even the wind has lowered its voice.',
    afterOne: 'The wrapper crinkles. It is the loudest thing that has ever happened.',
    afterMore: 'Indoors, a bookmark is placed, without any hurry at all, between two pages.',
    spared: 'Your candy has been date-stamped. It is due back on the fourteenth.',
    hello: 'Shhh.',
    rage: 'You have FOLDED a CORNER.',
    goodbye: 'I shall be in Periodicals.',
    surrender:
      'She brings out the things that people have used as bookmarks. “You may keep one,” she whispers. “Indefinitely.”',
    tactic: [
      createMoveOption('date-stamp', 'Date Stamp', [damage(26)], { opener: true, weight: 2 }),
      createMoveOption('shush', 'Shhh', [damage(17), drowsy(1)], { weight: 2, cooldown: 2 }),
      createMoveOption('late-fee', 'Late Fee', [damageNowAndLater(14)], { weight: 2 }),
      createWindUpOption(
        'top-shelf',
        'The Top Shelf',
        'Does nothing now. The Unabridged is coming next turn, unless she is dazed or tied up.',
        { when: enraged, weight: 7, cooldown: 2 },
      ),
      createMoveOption('unabridged', 'The Unabridged', [damage(50)], { follows: 'top-shelf' }),
    ],
    onRage: (world, self) => giveStatus(world, self, STATUSES.shell, 30),
  },
  guru: {
    name: 'Kale Moonwater',
    text: 'Has not had sugar since 2009, and would love to tell you. His smoothies leave you Queasy, which no Shell or bear can stop. At half health he finds his inner cactus.',
    hp: 1580,
    relic: 'juicer',
    porch:
      'The basket is hand-woven, and full of everything he has given up. A pebble says TAKE ONE, MINDFULLY. The wind chimes are watching you.',
    afterOne: 'You hold space for the rest of the candy. It would fit in that space very nicely.',
    afterMore: 'A gong sounds. Then a blender.',
    spared: 'A voice from the roof says that you are enough. You would rather have had enough.',
    hello: 'I’m not angry. I’m just vibrating.',
    rage: 'I am SO. CENTRED. RIGHT NOW.',
    goodbye: 'Is that… nougat? Oh, I’ve missed you.',
    surrender: 'He is letting go of his possessions, he says, with his mouth full. One at a time.',
    tactic: [
      createMoveOption('warrior-pose', 'Hot Yoga', [damage(38)], { opener: true, weight: 2 }),
      createMoveOption('smoothie', 'Green Smoothie', [damage(23), queasy(5)], { weight: 2, cooldown: 1 }),
      createMoveOption('crystals', 'Healing Crystals', [damageTwo(21)], { weight: 2 }),
      createMoveOption('breathe', 'Just Breathe', [shell(70), hyper(3)], { aim: 'self', when: calm, cooldown: 3 }),
      createMoveOption('gong', 'Sound Bath', [damage(32), daze()], { when: enraged, cooldown: 3, weight: 3 }),
    ],
    onRage: (world, self) => giveStatus(world, self, PRICKLY, 2),
  },
  'hoa-president': {
    name: 'President Bylaw',
    text: 'Runs the Homeowners’ Association unopposed. Fines you now and later, and hides behind paperwork. At half health, hitting her incurs a fee.',
    hp: 680,
    relic: 'tiny-gavel',
    porch:
      'A regulation basket stands at regulation height. A laminated notice permits ONE (1) confection per minor, under Section 9, paragraph 4.',
    afterOne: 'You are in full compliance. It feels terrible. The doorbell camera refocuses.',
    afterMore: 'A printer starts up inside the house. It does not stop.',
    spared: 'A slot in the door issues you a Certificate of Adequate Conduct. It expires at midnight.',
    hello: 'That costume is not an approved colour.',
    rage: 'I am calling an EMERGENCY MEETING.',
    goodbye: 'This will be in the newsletter.',
    surrender:
      'She unlocks the Cabinet of Non-Conforming Items. You may reclaim one (1), on completion of a form that you are already eating.',
    tactic: [
      createMoveOption('fine', 'Fine, With Interest', [damageNowAndLater(15)], { opener: true, weight: 2 }),
      createMoveOption('confiscate', 'Confiscate', [damage(22), fumble(1)], { weight: 2 }),
      createMoveOption('paperwork', 'Paperwork', [shell(50), hyper(2)], { aim: 'self', when: calm, cooldown: 2 }),
      createMoveOption('red-tape', 'Red Tape', [damage(13), tieUp(1)], { cooldown: 3 }),
      createMoveOption('gavel', 'Order! Order!', [damageTwo(16)], { when: enraged, weight: 3 }),
    ],
    onRage: (world, self) => giveStatus(world, self, PRICKLY, 2),
  },
  dentist: {
    name: 'Dr. Molar',
    text: 'The basket was bait. Grows more Hyper as the appointment goes on. At half health he puts on a guard of sugar-free bears and reaches for the drill.',
    hp: 2000,
    relic: 'golden-tooth',
    porch:
      'The last house on the hill is very white and very clean. The basket is heaped with the finest candy you have ever seen. The sign says JUST ONE, FOR YOUR OWN SAKE.',
    afterOne:
      'You could go home now, a good child with good teeth. Soft waiting-room music drifts through the letterbox.',
    afterMore: 'From behind the door comes the snap of a rubber glove.',
    spared: 'A sticker slides under the door. It says I WAS BRAVE. You both know that you were not.',
    hello: 'And have we been flossing?',
    rage: 'You may feel a little PRESSURE.',
    goodbye: 'See you… in six… months.',
    surrender: 'He slides out the prize drawer. The real one, under the one with the erasers.',
    tactic: [
      createMoveOption('scrape', 'Scrape', [damage(45)], { opener: true, weight: 2 }),
      createMoveOption('floss', 'Floss', [damageTwo(24)], { weight: 2 }),
      createMoveOption('rinse', 'Rinse and Spit', [heal(60), hyper(3)], {
        aim: 'self',
        when: (at) => calm(at) && isHurt(at),
        cooldown: 3,
        weight: 2,
      }),
      createMoveOption('gas', 'Laughing Gas', [damage(30), daze()], { cooldown: 3 }),
      createMoveOption('open-wide', 'Open Wide', [hyper(3)], { aim: 'self', when: enraged, weight: 6, cooldown: 2 }),
      createMoveOption('drill', 'The Drill', [damageNowAndLater(32)], { follows: 'open-wide' }),
    ],
    onRage: (world, self) => giveStatus(world, self, STATUSES.bears, 3),
  },
} satisfies Record<string, Boss>;

/** A Disgruntled Adult. */
export type BossId = keyof typeof TABLE;

export const BOSSES: Readonly<Record<BossId, Boss>> = TABLE;

/** For each piece in an unattended basket, from the top: the odds of its size, and its number of toppings. */
export const BASKET_PIECES: readonly { odds: SizeOdds; toppingCount: number }[] = [
  { odds: ODDS.rich, toppingCount: 0 },
  { odds: ODDS.rich, toppingCount: 1 },
  { odds: { king: 70, party: 30 }, toppingCount: 1 },
  { odds: { king: 40, party: 60 }, toppingCount: 1 },
  { odds: { party: 100 }, toppingCount: 2 },
  { odds: { party: 100 }, toppingCount: 3 },
];

/** What each piece after the second adds to the adult: a fraction of its health, and Hyper. */
export const GREED_PENALTY = { health: 0.16, strength: 2 };
