import {
  type CandyKind,
  damage,
  damageNowAndLater,
  damageTwo,
  daze,
  defineCandies,
  heal,
  type SizeOdds,
  tieUp,
} from '@gloam/combat';
import { gummyGuard } from './statuses.ts';

/** The three sorts of candy. */
export type Family = 'unhealthy' | 'healthy' | 'special';

interface Sweet extends CandyKind {
  family: Family;
  flavour: string;
}

function unhealthy(name: string, amount: number, flavour: string): Sweet {
  return { name, family: 'unhealthy', effects: [damage(amount)], flavour };
}

function healthy(name: string, amount: number, flavour: string): Sweet {
  return { name, family: 'healthy', aim: 'self', effects: [heal(amount)], flavour };
}

function special(name: string, kind: Omit<CandyKind, 'name'>, flavour: string): Sweet {
  return { name, family: 'special', ...kind, flavour };
}

const TABLE = {
  reeses: unhealthy('Reeses', 5, 'Aerodynamic, for a cup.'),
  twix: unhealthy('Twix', 4, 'One to throw, and one to also throw.'),
  'hershey-bar': unhealthy('Hershey Bar', 4, 'Flat, dependable, all corners.'),
  kitkat: unhealthy('KitKat', 3, 'Snaps on impact.'),
  crunch: unhealthy('Crunch', 2, 'Named for the noise.'),
  lifesavers: healthy('Lifesavers', 5, 'Not rated for use at sea.'),
  werthers: healthy('Werthers', 4, 'Still warm from a cardigan pocket.'),
  apple: healthy('Apple', 4, 'Somebody thought this counted.'),
  heath: healthy('Heath', 3, 'One letter short of a medical claim.'),
  'fruit-gummies': healthy('Fruit Gummies', 2, 'Once stood quite near a fruit.'),
  rock: special('Rock', { effects: [damage(5), daze()] }, 'No artificial flavours.'),
  'now-and-later': special('Now and Later', { effects: [damageNowAndLater(4)] }, 'Less a name than a schedule.'),
  'swedish-fish': special('Swedish Fish', { effects: [damageTwo(3)] }, 'They travel in schools.'),
  'gummy-bears': special('Gummy Bears', { aim: 'self', effects: [gummyGuard(1)] }, 'They knew the risks.'),
  'nerds-rope': special('Nerds Rope', { effects: [tieUp(1)] }, 'Load-bearing.'),
};

/** A kind of candy. */
export type CandyId = keyof typeof TABLE;

export const SWEETS: Readonly<Record<CandyId, Sweet>> = TABLE;
export const candies = defineCandies(SWEETS);

/** The chance of each size in a reward, in percent. */
export const ODDS = {
  normal: { fun: 60, regular: 25, king: 10, party: 5 },
  rich: { fun: 10, regular: 40, king: 40, party: 10 },
} satisfies Record<string, SizeOdds>;
