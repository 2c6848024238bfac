import { createRandom, Random } from '../random.ts';

/** The immutable state of each random stream that has been used, by name. */
export type StreamStates = ReadonlyMap<string, readonly number[]>;

/** A world's named random streams. */
export class RandomStreams {
  readonly #seed: number;
  #states: StreamStates;
  /** The streams used since the last `snapshot`. */
  #active: Map<string, Random> | undefined;

  constructor(seed: number, states: StreamStates) {
    this.#seed = seed;
    this.#states = states;
  }

  get(name: string): Random {
    this.#active ??= new Map();
    let random = this.#active.get(name);
    if (!random) {
      const state = this.#states.get(name);
      random = state ? new Random(state) : createRandom(this.#seed, name);
      this.#active.set(name, random);
    }
    return random;
  }

  getStates(): StreamStates {
    if (!this.#active) return this.#states;
    const states = new Map(this.#states);
    for (const [name, random] of this.#active) states.set(name, random.state());
    return states;
  }

  /** Returns `getStates()`, and detaches every `Random` that `get` has returned. */
  snapshot(): StreamStates {
    this.#states = this.getStates();
    this.#active = undefined;
    return this.#states;
  }
}
