/** Two implementations of one workload, timed in alternating batches. */
export interface Comparison {
  ours: () => unknown;
  theirs: () => unknown;
  /** Whether `ours` and `theirs` resolve to their own duration in milliseconds, as measured in a browser page. */
  selfTimed?: boolean;
  /** Throws unless both implementations return equal results. Runs before timing. */
  check: () => unknown;
  /** Extra text for the result line, such as the visible tile count. */
  note?: () => string;
}

/** A benchmark against a peer library. `target` is the minimum ratio of the peer's time to ours. */
export interface Job {
  job: string;
  peer: string;
  target: number;
  prepare: () => Comparison | Promise<Comparison>;
}

/** One measurement and its limit. A measurement without `atMost` or `atLeast` is only reported. */
export interface Budget {
  budget: string;
  unit: string;
  atMost?: number;
  atLeast?: number;
  measure: () => number | Promise<number>;
}
