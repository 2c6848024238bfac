/** A whole mind. */
export const MAX_SANITY = 100;

/** Each band of sanity, with the least that it holds. */
export const BANDS = [
  { id: 'stable', min: 75 },
  { id: 'unsettled', min: 50 },
  { id: 'disturbed', min: 25 },
  { id: 'broken', min: 0 },
] as const;

/** Sanity lost to each grade of horror, before the moon and the mode multiply it. */
export const SHOCK = { minor: 5, moderate: 10, major: 20, severe: 30 } as const;

/** Sanity regained. Safe rooms and the lantern give theirs each turn. */
export const RELIEF = { safeRoom: 10, blessed: 20, lantern: 5, puzzle: 15, treasure: 10 } as const;

/** The sanity lost in `every` turns: underground, and on cursed ground while the moon is up. */
export const DRAIN_RATES = { underground: { amount: 2, every: 5 }, cursedGround: { amount: 1, every: 2 } } as const;

/** The madness event leaves this much sanity, and frightens off this many unspent souls. */
export const MADNESS = { sanity: 20, souls: 3 } as const;

/** A SLEEP of at least `minTurns` turns under the blood moon costs `souls`, or else a treasure is carried off. */
export const MOON_TOLL = { minTurns: 10, souls: 5 } as const;

/** The odds of each delusion: a turn's, or for lies and phantoms an arrival's. */
export const DELUSIONS = {
  stable: { whisper: 0, shift: 0, lie: 0, phantom: 0, mishear: 0, lapse: 0 },
  unsettled: { whisper: 0.1, shift: 0.3, lie: 0, phantom: 0, mishear: 0, lapse: 0 },
  disturbed: { whisper: 0.12, shift: 0.5, lie: 0.35, phantom: 0.18, mishear: 0.1, lapse: 0 },
  broken: { whisper: 0.15, shift: 0, lie: 0.6, phantom: 0.3, mishear: 0.25, lapse: 0.1 },
} as const;

/** How long a curse lasts, and what it multiplies. */
export const CURSE = {
  turns: 100,
  mirrorTurns: 7,
  dealt: 0.5,
  taken: 1.5,
  treasureValue: 0.5,
  lightDrain: 2,
  /** The turn on which each stage begins, and its odds each turn of a teleport and of a dropped thing. */
  stages: {
    minor: { from: 0, pull: 0.02, slip: 0.02 },
    moderate: { from: 21, pull: 0.05, slip: 0.04 },
    severe: { from: 51, pull: 0.1, slip: 0.06 },
  },
} as const;

/** The moon's cycle in turns, and what it multiplies while it is up. */
export const MOON = { cycle: 100, up: 50, losses: 2, thiefBoldness: 2, ogreHealsEvery: 2 } as const;

/** What Nightmare changes. `cures` multiplies their price in souls. */
export const NIGHTMARE = { losses: 1.5, moonUp: 70, cures: 1.5 } as const;

/** The souls that each source gives. */
export const SOULS = {
  ogre: 3,
  thief: 5,
  bat: 2,
  ghost: 1,
  /** For a ghost that is given what it wants, in place of `ghost`. */
  appeasedGhost: 3,
  shade: 2,
  ceremony: 5,
  blood: 3,
  exorcism: 10,
  mirror: 2,
  bound: 1,
  painting: 3,
  realm: 5,
  lake: 3,
  maze: 5,
} as const;

/** What souls buy, before Nightmare raises the cures. */
export const PRICES = { sanity: 10, curse: 15, light: 5, aid: 20, redemption: 10, testimony: 15 } as const;

/** The totals of souls ever collected that unlock something. */
export const MILESTONES = [
  { id: 'necromancer', at: 25 },
  { id: 'soul-reaper', at: 50 },
  { id: 'deaths-apprentice', at: 100 },
] as const;

/** In turns: the cursed lantern's oil, what KINDLE adds to a light, and how long a summoned ghost stays. */
export const DURATIONS = { lantern: 20, kindling: 100, ally: 25 } as const;
