/** Fixed ticks in one second of a real-time game. */
export const TICKS_PER_SECOND = 60;

/** The size limits of core. Input that exceeds one is rejected with an error. */
export const LIMITS = {
  /** Entities alive at once. */
  entities: 2 ** 20 - 1,
  /** Components in a save, counted over all its entities. */
  savedComponents: 2 ** 23,
  /** Characters in a save or in a recording's JSON. */
  fileLength: 128 * 2 ** 20,
  /** Levels of nesting in a `t.json` value, and of event handlers that emit events. */
  nesting: 64,
  /** Ticks in a recording: 24 hours. */
  recordedTicks: 24 * 3600 * TICKS_PER_SECOND,
} as const;
