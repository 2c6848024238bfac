import {
  applyMove,
  CandyMerged,
  type CardMove,
  Defeated,
  daze,
  defineRelics,
  Fighter,
  FightStarted,
  FoesTurnStarted,
  getMovePiece,
  getSide,
  giveStatus,
  Healed,
  isHeld,
  type MoveContext,
  Piles,
  type Relic,
  type Relics,
  Reshuffled,
  restore,
  STATUSES,
  Survived,
  standing,
  statusOf,
} from '@gloam/combat';
import { modify, on, type World, type WorldReader } from '@gloam/core';
import { RewardSkipped } from '../rules/events.ts';
import {
  changeMaxHealth,
  countPlaysThisTurn,
  FreeRest,
  gainShell,
  gainStrength,
  giveEveryFoe,
  hurtEveryFoe,
  hurtFirstFoe,
  modifyDamageDealt,
  modifyDeal,
  modifyHealing,
  onPlayed,
  PriceScale,
  refundFirst,
} from '../rules/perk.ts';
import { gainPiece } from '../rules/pieces.ts';
import { FightState, getPlayer, Night } from '../rules/state.ts';
import { DROWSY, PRICKLY, PUCKERED, QUEASY, SPARE_LIFE } from './statuses.ts';

const SPIDER = { id: 'rubber-spider', name: 'Rubber Spider', effects: [daze()] };

const SLINGSHOT_BONUSES = { fun: 11, regular: 5, king: 0, party: 0 };

const MAGNIFIED_KINDS = ['crunch', 'kitkat', 'heath', 'fruit-gummies'];

function doubleMagnifiedAmount(amount: number, _: WorldReader, { move }: MoveContext): number {
  return MAGNIFIED_KINDS.includes(getMovePiece(move)?.kind ?? '') ? amount * 2 : amount;
}

function dazeHealthiestFoe(world: World): void {
  const byHealth = standing(world, 'foes').sort((a, b) => world.peek(b, Fighter).hp - world.peek(a, Fighter).hp);
  applyMove(world, getPlayer(world), SPIDER, byHealth[0]!);
  giveStatus(world, byHealth[0]!, PUCKERED, 2);
}

function loseRelic(world: World, id: string): void {
  relics.lose(world, id as RelicId);
}

/** A relic of `weight` 0 is a trophy, which only its adult offers. */
const TABLE = {
  pillowcase: {
    name: 'Pillowcase',
    text: 'Draw 1 more candy on your first turn, and on every second turn after it. The professional’s choice.',
    rules: modifyDeal(1, 0, (round) => round % 2 === 1),
  },
  'glow-stick': {
    name: 'Glow Stick',
    text: 'On the first turn of each fight, gain 1 energy and draw 1 more. Then it fades, like they all do.',
    rules: modifyDeal(1, 1, (round) => round === 1),
  },
  slingshot: {
    name: 'Slingshot',
    text: 'Fun Size candy deals 11 more damage with each hit, and Regular Size 5 more. Now it is fun.',
    rules: [
      modifyDamageDealt((amount, _, { move }) => amount + SLINGSHOT_BONUSES[getMovePiece(move)?.size ?? 'party']),
    ],
  },
  'vampire-fangs': {
    name: 'Vampire Fangs',
    text: 'Heal 9 whenever an enemy goes home. You cannot pronounce “Reeses” in them.',
    rules: [
      on(Defeated, (world, { fighter }) => getSide(world, fighter) === 'foes' && restore(world, getPlayer(world), 9)),
    ],
  },
  'wax-lips': {
    name: 'Wax Lips',
    text: 'Two thirds of any healing past full health becomes Shell, rounded up. Nobody has ever established whether they are food.',
    rules: [
      on(
        Healed,
        (world, { target, wasted }) =>
          wasted > 0 &&
          target === getPlayer(world) &&
          world.peek(Night).phase === 'fight' &&
          gainShell(world, Math.ceil((wasted * 2) / 3)),
      ),
    ],
  },
  'toilet-paper': {
    name: 'Toilet Paper',
    text: 'Dazed and tied-up enemies take double damage from your candy. Two-ply.',
    rules: [
      modifyDamageDealt((amount, world, { user, target }) => {
        const wasHeld = isHeld(world, target) && !world.peek(FightState).newlyHeld.includes(target);
        return target !== user && wasHeld ? amount * 2 : amount;
      }),
    ],
  },
  'rubber-spider': {
    name: 'Rubber Spider',
    text: 'The enemy with the most health starts each fight dazed, and Puckered for 2 turns. It works every single time.',
    rules: [on(FightStarted, dazeHealthiestFoe)],
  },
  lunchbox: {
    name: 'Tin Lunchbox',
    text: 'End your turn early to gain 8 Shell for each energy left. Has survived two older siblings.',
    rules: [
      on(FoesTurnStarted, (world) => world.peek(Piles).energy > 0 && gainShell(world, world.peek(Piles).energy * 8)),
    ],
  },
  'sorting-tray': {
    name: 'Sorting Tray',
    text: 'Gain 2 maximum health whenever you merge candy. Order is its own nourishment.',
    rules: [on(CandyMerged, (world) => changeMaxHealth(world, 2))],
  },
  'magnifying-glass': {
    name: 'Magnifying Glass',
    text: 'Crunch, KitKat, Heath and Fruit Gummies are twice as strong. Read the small print.',
    rules: [modifyDamageDealt(doubleMagnifiedAmount), modifyHealing(doubleMagnifiedAmount)],
  },
  'candy-corn': {
    name: 'Candy Corn',
    text: 'The third candy you play each turn also deals 10 damage to every enemy. Nobody asked for it.',
    rules: [onPlayed((world) => countPlaysThisTurn(world) === 2 && hurtEveryFoe(world, 10))],
  },
  'pet-rock': {
    name: 'Pet Rock',
    text: 'Brings a friend: a Fun Size Rock. Gain 3 Hyper whenever you throw a Rock. He is so proud.',
    onGain: (world) => gainPiece(world, { kind: 'rock', size: 'fun', toppings: [] }),
    rules: [onPlayed((world, { kind }) => kind === 'rock' && gainStrength(world, 3))],
  },
  thermos: {
    name: 'Thermos',
    text: 'Your candy heals 2 more, and the first Healthy candy you play each turn gives its energy back. Everything tastes faintly of soup.',
    rules: [refundFirst('healthy'), modifyHealing((amount) => amount + 2)],
  },
  'whoopee-cushion': {
    name: 'Whoopee Cushion',
    text: 'Whoever hits you takes 12 damage, most of it social.',
    rules: [on(FightStarted, (world) => giveStatus(world, getPlayer(world), PRICKLY, 12))],
  },
  'walkie-talkie': {
    name: 'Walkie-Talkie',
    text: 'Call ahead: you rest at a friend’s house even when you take their candy or relic. Gain 5 maximum health. Over.',
    onGain: (world) => changeMaxHealth(world, 5),
    rules: [modify(FreeRest, () => true)],
  },
  raisins: {
    name: 'Box of Raisins',
    text: 'Gain 4 maximum health whenever you skip a candy reward. Builds character.',
    rules: [on(RewardSkipped, (world) => changeMaxHealth(world, 4))],
  },
  'jump-rope': {
    name: 'Jump Rope',
    text: 'Gain 4 Hyper whenever your discards are reshuffled. Small baskets go round faster.',
    rules: [on(Reshuffled, (world) => gainStrength(world, 4))],
  },
  'teddy-bear': {
    name: 'Teddy Bear',
    text: 'Once, when you would be beaten, get up with 15 health. He goes home in your place.',
    rules: [
      on(FightStarted, (world) => giveStatus(world, getPlayer(world), SPARE_LIFE, 15)),
      on(Survived, (world, { fighter }) => fighter === getPlayer(world) && loseRelic(world, 'teddy-bear')),
    ],
  },
  'crash-helmet': {
    name: 'Crash Helmet',
    text: 'Your own candy hurts you only a third as much. There is a Spicy, Fizzy Regular Size KitKat inside.',
    onGain: (world) => gainPiece(world, { kind: 'kitkat', size: 'regular', toppings: ['spicy', 'fizzy'] }),
    rules: [modifyDamageDealt((amount, _, { user, target }) => (target === user ? amount / 3 : amount))],
  },
  'friendship-bracelet': {
    name: 'Friendship Bracelet',
    text: 'Gain 8 Shell whenever you use Healthy candy on an enemy. Comes with a Sugar-Free Regular Size Heath.',
    onGain: (world) => gainPiece(world, { kind: 'heath', size: 'regular', toppings: ['sugar-free'] }),
    rules: [
      onPlayed(
        (world, { family, target }) => family === 'healthy' && target !== getPlayer(world) && gainShell(world, 8),
      ),
    ],
  },
  'chemistry-set': {
    name: 'Chemistry Set',
    text: 'Every enemy gains 5 Queasy when your turn ends. The box said ages twelve and up.',
    rules: [on(FoesTurnStarted, (world) => giveEveryFoe(world, QUEASY, 5))],
  },
  'pogo-stick': {
    name: 'Pogo Stick',
    text: 'Gain 3 Shell for the third candy you play each turn, and for each one after it. Boing.',
    rules: [onPlayed((world) => countPlaysThisTurn(world) >= 2 && gainShell(world, 3))],
  },
  hubcap: {
    name: 'Hubcap',
    text: 'When your turn ends, it rolls into the first enemy for 10 damage, plus 1 for each point of your Shell.',
    rules: [
      on(FoesTurnStarted, (world) => hurtFirstFoe(world, 10 + statusOf(world, getPlayer(world), STATUSES.shell))),
    ],
  },
  shaker: {
    name: 'Sprinkle Shaker',
    text: 'Candy deals 6 more damage with each hit for each topping on it. More is more.',
    rules: [
      modifyDamageDealt((amount, _, { move }) => amount + 6 * ((move as Partial<CardMove>).modifiers?.length ?? 0)),
    ],
  },
  'piggy-bank': {
    name: 'Piggy Bank',
    text: 'The swap meet charges half as much from your next visit. Gain 6 maximum health, from financial security.',
    rules: [modify(PriceScale, (_, scale) => scale / 2)],
    onGain: (world) => changeMaxHealth(world, 6),
  },
  'garden-gnome': {
    name: 'Garden Gnome',
    text: 'Gain 1 energy and draw 2 more on every third turn. He has wanted to leave that lawn for years.',
    weight: 0,
    rules: modifyDeal(2, 1, (round) => round % 3 === 0),
  },
  whistle: {
    name: 'Gym Whistle',
    text: 'Start each fight with 3 Hyper. It has been in a mouth since 1998.',
    weight: 0,
    rules: [on(FightStarted, (world) => gainStrength(world, 3))],
  },
  'tiny-gavel': {
    name: 'Tiny Gavel',
    text: 'The first candy you play each turn deals double damage. Motion carried.',
    weight: 0,
    rules: [modifyDamageDealt((amount, world) => (countPlaysThisTurn(world) === 0 ? amount * 2 : amount))],
  },
  'library-card': {
    name: 'Library Card',
    text: 'Enemies start each fight Drowsy for 2 turns. Knowledge is power, and very quiet.',
    weight: 0,
    rules: [on(FightStarted, (world) => giveEveryFoe(world, DROWSY, 2))],
  },
  'golden-tooth': {
    name: 'Golden Tooth',
    text: 'Gain 10 maximum health, and the undying respect of the school bus.',
    weight: 0,
    onGain: (world) => changeMaxHealth(world, 10),
  },
  juicer: {
    name: 'Cold-Press Juicer',
    text: 'Enemies start each fight Puckered for 2 turns. It takes an hour to clean.',
    weight: 0,
    rules: [on(FightStarted, (world) => giveEveryFoe(world, PUCKERED, 2))],
  },
} satisfies Record<string, Relic>;

/** A keepsake that changes a rule for the rest of the run. */
export type RelicId = keyof typeof TABLE;

export const RELICS: Readonly<Record<RelicId, Relic>> = TABLE;
export const relics: Relics<RelicId> = defineRelics(RELICS);
