/** The last fight's numbers, in health points unless stated. */
export const BOSS_STATS = {
  playerHealth: 30,
  registrarHealth: 75,
  /** The round from which his damage escalates, so that the fight cannot be prolonged for ever. */
  closingTime: 16,
  stamp: 4,
  strikeOut: 14,
  recital: 2,
  tantrum: 6,
  blot: 8,
  ledger: 20,
  sword: 6,
  otherWeapon: 4,
  wither: 7,
  holyWater: 15,
  /** The damage of the discovery that breaks a phase's ward. */
  discovery: 6,
  /** The damage of TESTIFY, which is never reduced for repetition. */
  testimony: 9,
  ally: 3,
  bread: 12,
  soothe: 12,
  /** Multiplies the damage of an attack of the same kind as the previous one. */
  repeatFactor: 0.5,
} as const;

/**
 * The phases, in order. The Registrar's health cannot fall below `minHealth` until he has the trait `ward`, which the
 * phase's discovery gives him.
 */
export const PHASES = [
  {
    name: 'Position Closed',
    minHealth: 51,
    ward: 'summoned',
    opening: 'A sign on the desk says POSITION CLOSED, and under it, smaller, RING FOR SERVICE.',
    warded:
      'It makes no further difference. Officially he is not here, and will not be until somebody rings for service.',
    broken:
      'You ring for service. Regulations are regulations: the sign turns itself to OPEN, and he is obliged to be present.',
  },
  {
    name: 'On the Books',
    minHealth: 26,
    ward: 'unwritten',
    opening:
      'He opens the ledger, and enters himself in it under Permanent. The ink is wet, and the paper is very dry.',
    warded: 'The wound is disallowed. While he is written in that ledger, there is no getting any less of him.',
    broken: 'The entry goes, and the page after it. He looks about for some proof that he exists.',
  },
  {
    name: 'Ready or Not',
    minHealth: 1,
    ward: 'found',
    opening:
      'The serge sags. Something much smaller has gone to ground inside it, and is counting to a hundred with its eyes shut.',
    warded: 'There is nothing left to hit but cloth. He is hiding, and need not come out until he is called by name.',
    broken:
      '"Found you," you add. The blank face crumples like a wet page, and for a moment someone very small looks out of it.',
  },
] as const;

/** For each of his moves: its warnings, its narration, and its forecast, in which `{}` is the amount. */
export const MOVE_MESSAGES: Readonly<
  Record<string, { warning: readonly string[]; landing: string; forecast: string }>
> = {
  stamp: {
    warning: ['He inks a rubber stamp.', 'He selects a larger stamp.', 'He breathes on a stamp marked OVERDUE.'],
    landing: 'The stamp comes down on your forehead.',
    forecast: 'He will hit you for {}.',
  },
  'find-page': {
    warning: [
      'He licks a finger, and starts looking for your page.',
      'He runs a nail down the index, towards your initial.',
    ],
    landing: '"Ah," he says. "Here you are."',
    forecast: 'He is preparing something worse.',
  },
  'strike-out': {
    warning: ['He lifts a pen as long as a pike, to strike you out. DODGE!', 'The pen goes up, dripping. DODGE!'],
    landing: 'The pen rules a line through you.',
    forecast: 'He will hit you for {}.',
  },
  recital: {
    warning: ['He clears his throat to read your life aloud.', 'He unfolds a list of things that you said at fifteen.'],
    landing: 'He reads it out, without expression, and the benches titter.',
    forecast: 'He will hit you for {}, and shake your sanity.',
  },
  blot: {
    warning: [
      'He reaches for the blotter, to take up his wounds.',
      'He prepares to enter his injuries as a clerical error.',
    ],
    landing: 'He blots himself, and is neater.',
    forecast: 'He will heal himself by {}.',
  },
  ledger: {
    warning: ['He is about to retire behind his ledger.', 'He feels for the sign that says POSITION CLOSED.'],
    landing: 'The ledger goes up like a wall. No blade will get through it this turn.',
    forecast: 'He will be proof against blades next turn.',
  },
  tantrum: {
    warning: ['He has got as far as ninety-nine.', 'Somewhere in the serge, a small foot is drawn back.'],
    landing: '"Coming, ready or not!" The whole desk comes with him.',
    forecast: 'He will hit you for {}.',
  },
};

/** What is said of the Registrar outside his moves. */
export const registrarText = {
  listing: 'The Registrar sits at the high desk, and has noticed you. ATTACK him when you are ready, and not before.',
  description:
    'He is eleven feet of black serge, with a face like a blank form. His feet, you notice, do not reach the floor. He announces everything before he does it, so one might DODGE, but he takes notes, so the same attack will not work as well twice running. There is a service bell missing from his desk. One can always run north.',
  begins:
    '"One hundred," says the Registrar, "and one to carry. You have not got an appointment." He stands up, and goes on standing up.',
  testimony: [
    'Fifteen souls step up and state how long they have been kept waiting. He has to take it all down.',
    'Fifteen more come forward, with dates. Some of the serge goes grey.',
    'The next fifteen have kept their tickets. He reads each one, and it costs him.',
  ],
  fled: '"Next," says the Registrar behind you, and you hear him rubbing out his wounds.',
  kills: 'The Registrar blots you, and turns the page.',
  falls:
    'The serge comes down in folds, and there is a great deal less in it than you thought. The sign over the desk clicks from four to five, and then begins to spin.\n\nBehind the desk, to the south, a door marked STAFF swings open on daylight. Going through it will end the story. Or you may leave it, fill the trophy case, and finish at the barrow with nothing left undone.',
  door: 'To the south, a door marked STAFF stands open on daylight and the end of the story.',
} as const;
