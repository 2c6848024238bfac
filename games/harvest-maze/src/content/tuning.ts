import { MINUTE, SECOND } from './units.ts';

/** Speeds are metres a second, distances metres and times ticks. A pair is the least and most of a roll. */
export const PLAYER = {
  walk: 2.7,
  sprint: 4.8,
  crouch: 1.5,
  reach: 2.2,
  /** How long a full breath lasts at a sprint, and how long it takes to come back. */
  sprintTime: 8 * SECOND,
  restTime: 14 * SECOND,
  batteryLife: 5 * MINUTE,
  /** How far the player can make things out: by day, in the dark, and by flashlight. */
  sight: { day: 15, dark: 7, lit: 13 },
  /** Half the width of the player's view, and of the flashlight's beam, in degrees. */
  halfView: 55,
  halfBeam: 22,
};

/** What costs sanity, and what gives it back. */
export const SANITY = {
  decayEvery: 30 * SECOND,
  weirdThing: [5, 15],
  watcher: [10, 25],
  stalker: [20, 40],
  shift: 5,
  choirEvery: 4 * SECOND,
  /** Ticks for each point lost while hiding. */
  hidingEvery: { corn: 1.25 * SECOND, pole: 4 * SECOND },
  /** Ticks for each point lost on a short cut at night, without the flashlight. */
  darknessEvery: 5 * SECOND,
  ghost: 3,
  relic: 3,
  lantern: 40,
} as const;

/** The chance, in each sanity band, that the Watcher comes in a minute. */
export const WATCHER_CHANCE = { steady: 0.1, uneasy: 0.25, frayed: 0.4, breaking: 0.6 };

/** How often the corn moves. The `haste` figures multiply the rate. */
export const SHIFTS = {
  calm: 30 * SECOND,
  hunted: 15 * SECOND,
  haste: { steady: 1, uneasy: 1, frayed: 1.25, breaking: 1.5, watched: 1.5, distortion: 1.5 },
  warning: 1.5 * SECOND,
  /** How many cells from the player, and how many walls: usually, and in a distortion zone. */
  radius: 3,
  walls: 2,
  distortedWalls: 5,
};

/** The director's thresholds and clocks. */
export const STORY = {
  whispersAt: 3,
  findingsNeeded: 5,
  nightfall: 5 * MINUTE,
  announceEvery: 70 * SECOND,
  hauntEvery: 65 * SECOND,
  /** A line that can wait leaves this long for the last one to be read. */
  readingTime: 10 * SECOND,
  /** The director speaks up after a silence of this length. */
  silence: [25 * SECOND, 40 * SECOND],
  humRange: 24,
  /** Jeri gives directions to a player who has come no nearer to the goal for this long. */
  lostAfter: 50 * SECOND,
} as const;

/** The Stalker is faster than a walk and slower than a sprint. */
export const STALKER = {
  patrol: 2.1,
  search: 2.5,
  chase: 3.9,
  /** Its speed through the corn. It never chases that way. */
  wade: 3.6,
  /** How far it sees a player with the flashlight on, under lit bulbs, and in the dark. */
  sight: { lit: 18, bulbs: 10, dark: 8 },
  /** Multiplies the range at which it sees a crouching player whose flashlight is off. */
  crouchVisibility: 0.5,
  halfView: 80,
  hearing: { still: 0, walk: 6, sprint: 21 },
  /** It rears up before it runs, which is the player's chance. */
  rearTime: 1.2 * SECOND,
  chaseTime: 13 * SECOND,
  /** It gives up this long after its last clue. */
  searchTime: 11 * SECOND,
  listenTime: 2 * SECOND,
  inspectTime: 2 * SECOND,
  /** An inspection finds a player this near. It walks up to `poleRange` to inspect a pole. */
  inspectRange: 3,
  poleRange: 12,
  retreatTime: 40 * SECOND,
  recallTime: 3 * MINUTE,
  /** The distances that it keeps while it shadows the player, and during relief. */
  shadowDistance: 12,
  retreatDistance: 32,
  /** How many steps ahead of the player it steps onto the path. */
  interceptSteps: [8, 10],
  /** The least seconds between its first sound on the way there and the start of its patrol. */
  warningSeconds: { asleep: 4.5, awake: 3 },
  /** Nearer than `dread` costs sanity, once an encounter; nearer than `reach` is a catch. */
  dread: 3.5,
  reach: 0.9,
  /** It is first shown, harmlessly, between these two times. */
  glimpseWindow: [45 * SECOND, 75 * SECOND],
} as const;

/** The pacing director's phases, in seconds: while the Stalker sleepwalks, once it is awake, and after the overload. */
export const PACING = {
  asleep: { relief: [25, 35], 'build-up': [40, 55], peak: 22 },
  awake: { relief: [18, 28], 'build-up': [30, 45], peak: 26 },
  overload: { relief: 6, 'build-up': 12, peak: 26 },
  /** The choice at the Crossroads multiplies the duration of relief. */
  reliefScale: { 'cut-down': 1.4, rob: 0.55 },
  /** This much chasing ends a peak early. */
  maxChaseSeconds: 9,
  /** Each alarm during relief shortens it by this much. */
  alarmSeconds: 8,
} as const;

/** Hiding, and what gives the player away. An alarm's range is a straight line, over the corn. */
export const STEALTH = {
  /** The corn conceals the player only after this long. A pole does so at once. */
  cornDelay: 0.6 * SECOND,
  /** The flashlight is noticed after it has been on for `lightDelay`, and again at that interval. */
  lightDelay: 5 * SECOND,
  lightRange: 40,
  alarmRange: 40,
  crowRange: { walk: 2.6, sprint: 5, beam: 7 },
  crowReturnTime: MINUTE,
  huskRadius: 1.4,
  huskRange: 20,
  scarecrowRange: 5,
  scarecrowCooldown: 30 * SECOND,
};

/** A thrown wind-up toy. It flies about 11 m, and clears corn that is 2 to 8 m away. */
export const TOY = { releaseHeight: 1.5, speed: 7.5, lift: 6.5, cornHeight: 2.6, playTime: 13 * SECOND, range: 30 };

/** The race against the last run: the least and most steps of its path, and the ghost's speed and start delay. */
export const RACE = { minSteps: 8, maxSteps: 20, speed: 3.7, delay: 2 * SECOND, triggerRange: 4.5 };

/** The Watcher drifts through the corn, more slowly than a walk. In the beam it stops, and its time runs out faster. */
export const WATCHER = {
  speed: 1.7,
  /** It appears no nearer than this down a path, and touches nobody while it first lurks. */
  nearest: 8,
  lurkTime: 2 * SECOND,
  lifetime: 20 * SECOND,
  shame: 5,
  reach: 2.4,
};

/** Overseer Eyes, Corn Hands and the Choir. */
export const FIXTURES = {
  eyeRange: { upright: 10, crouching: 2.5 },
  eyeHalfAngle: 40,
  eyeTurnTime: 8 * SECOND,
  watchedTime: 20 * SECOND,
  handsWake: 3.2,
  handsReach: 1.1,
  handsRise: 0.6 * SECOND,
  gripTime: 3 * SECOND,
  handsRest: 40 * SECOND,
  gripSpeed: 0.2,
  choirRange: 9,
};

/** Ghost-Runners outpace a walk, and wait for a player who falls behind. An echo runs `dash` cells of its old path, then skips `gap`. */
export const GHOSTS = { speed: 4, waitBeyond: 13, near: 8, truthful: 0.6, dash: 12, gap: 70 };

/** How the field is grown and what is laid along each stretch of the way out. */
export const FIELD = {
  /** The side, in cells, of the part of a larger field that holds the landmarks. */
  span: 100,
  braid: 0.55,
  /** How many regions, along x plus along y, each landmark lies from the one before. The first is `firstLeg` away. */
  legRegions: [8, 10],
  firstLeg: 5,
  /** The most steps that the lit way along each stretch may take. */
  longest: [50, 92, 92, 100, 96, 92],
  /** The share of each stretch along which the carnival lights have failed. */
  unlit: [0, 0, 0.05, 0.1, 0.1, 0.1],
  distortedShare: 0.06,
  notes: 2,
  /** Whether a wind-up toy lies on each stretch. It is on the dark branch, if there is one. */
  toys: [true, true, false, true, false, true],
  /** How many of each stand along each stretch: on the lit branch, on the dark branch, and where there is only one way. */
  lit: { eye: [0, 2, 2, 3, 3, 3], pole: [0, 2, 2, 2, 2, 2] },
  dark: { husks: [0, 2, 2, 2, 3, 3], crows: [0, 1, 1, 2, 2, 2], hands: [0, 1, 1, 1, 2, 2], choir: [0, 1, 1, 1, 1, 1] },
  shared: { husks: [1, 0, 1, 0, 1, 1], crows: [1, 1, 0, 1, 0, 1], hands: [0, 0, 1, 1, 1, 1], pole: [1, 1, 1, 1, 1, 1] },
} as const;

/** What Weird Things do: how long each effect lasts, how far the mirror shows, and how many walls the music box moves. */
export const EFFECTS = {
  flicker: 12 * SECOND,
  clarity: 30 * SECOND,
  clarityRange: 30,
  distortion: 20 * SECOND,
  danceWalls: 8,
};
