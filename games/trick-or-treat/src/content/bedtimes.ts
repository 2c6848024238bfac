/** The numbers that a difficulty level can change. */
export interface Difficulty {
  /** Factors on the health of ordinary foes, of elite foes (in addition) and of adults. */
  foeHealth: number;
  eliteHealth: number;
  adultHealth: number;
  /** Hyper added to each kid and pet, and to each adult. */
  foeStrength: number;
  adultStrength: number;
  /** The fraction of maximum health that a rest restores. */
  restFraction: number;
  priceScale: number;
  /** The number of rounds by which the sugar rush starts earlier. */
  rushAdvance: number;
  maxHealthLoss: number;
  /** The fraction of missing health that entering a new neighbourhood restores. */
  streetHealFraction: number;
}

interface Bedtime {
  name: string;
  text: string;
  changes: Partial<Difficulty>;
}

const BASE_DIFFICULTY: Difficulty = {
  foeHealth: 1,
  eliteHealth: 1,
  adultHealth: 1,
  foeStrength: 0,
  adultStrength: 0,
  restFraction: 0.35,
  priceScale: 1,
  rushAdvance: 0,
  maxHealthLoss: 0,
  streetHealFraction: 1,
};

/** The ordinary night, then the ten Later Bedtimes. Each level also has the rules of all the levels before it. */
export const BEDTIMES: readonly Bedtime[] = [
  { name: '9:00', text: 'An ordinary Halloween.', changes: {} },
  { name: '9:15', text: 'Kids and pets at rich houses have 15% more health.', changes: { eliteHealth: 1.15 } },
  { name: '9:30', text: 'Adults have 6% more health.', changes: { adultHealth: 1.06 } },
  { name: '9:45', text: 'The swap meet charges 40% more.', changes: { priceScale: 1.4 } },
  { name: '10:00', text: 'You start with 5 less maximum health.', changes: { maxHealthLoss: 5 } },
  { name: '10:15', text: 'A rest heals only 20% of your health.', changes: { restFraction: 0.2 } },
  { name: '10:30', text: 'Adults start with 2 more Hyper.', changes: { adultStrength: 2 } },
  { name: '10:45', text: 'All kids and pets have 12% more health.', changes: { foeHealth: 1.12 } },
  {
    name: '11:00',
    text: 'A new neighbourhood heals only half of what you have lost.',
    changes: { streetHealFraction: 0.5 },
  },
  { name: '11:30', text: 'The sugar rush starts a round earlier.', changes: { rushAdvance: 1 } },
  { name: 'Midnight', text: 'Kids and pets start with 1 more Hyper.', changes: { foeStrength: 1 } },
];

export const LAST_BEDTIME = BEDTIMES.length - 1;

/** The cumulative difficulty of each level. */
export const DIFFICULTIES: readonly Difficulty[] = BEDTIMES.map((_, level) =>
  Object.assign({}, BASE_DIFFICULTY, ...BEDTIMES.slice(0, level + 1).map(({ changes }) => changes)),
);
