import type { Command, CommandGroup } from '@gloam/core';
import { formatCommand, getCommandGroups } from './actions.ts';
import type { Feature } from './features.ts';
import { hashText } from './hash.ts';
import { EVENT_FAMILY, type Observation } from './observer.ts';
import { isSafeStep, type State, type Step, type StepRunner } from './step-runner.ts';

/** Returns the keys of those `features` that can be a precondition or an effect of an operator. */
export function toFacts(features: readonly Feature[]): number[] {
  return features.flatMap(({ key, family, isNumeric, isPosition }) =>
    isNumeric || isPosition || family === EVENT_FAMILY ? [] : key,
  );
}

/** Derives, and caches, what a guided rollout needs to know about its states. */
export class StateAnalyzer {
  readonly #runner: StepRunner;
  readonly #groups = new Map<Observation, CommandGroup[]>();
  readonly #facts = new Map<Observation, ReadonlySet<number>>();
  readonly #ambientKeys = new Map<Observation, ReadonlySet<number>>();
  readonly #idleSteps = new Map<Observation, Step | undefined>();
  #dropFamilies: ReadonlySet<number> | undefined;

  constructor(runner: StepRunner) {
    this.#runner = runner;
  }

  /** Returns the groups of the `SearchCommands` hook, and one for `run.commands()`, which they may not include. */
  getGroups({ observation }: State): CommandGroup[] {
    return this.#groups.getOrInsertComputed(observation, ({ run }) => {
      this.#runner.context.currentStep = { run };
      const listed = run.commands();
      const listedGroup = { name: 'commands()', count: listed.length, get: (index: number): Command => listed[index]! };
      return [...getCommandGroups(run), ...(listed.length > 0 ? [listedGroup] : [])];
    });
  }

  listCommands(state: State, role: CommandGroup['role']): Command[] {
    return this.getGroups(state).flatMap((group) =>
      group.role === role ? Array.from({ length: group.count }, (_, index) => group.get(index)) : [],
    );
  }

  /** Returns a hash for each carried item. */
  listItemKeys(state: State): number[] {
    return this.listCommands(state, 'drop').map((command) => hashText(formatCommand(command)));
  }

  getFacts({ observation }: State): ReadonlySet<number> {
    const { observer } = this.#runner.context;
    return this.#facts.getOrInsertComputed(
      observation,
      () => new Set(toFacts(observer.listDifferences(observer.initial, observation))),
    );
  }

  /** Returns whether `features` change only the fields that dropping an item in `state` changes. */
  isRelocation(state: State, features: readonly Feature[]): boolean {
    const [command] = this.listCommands(state, 'drop');
    if (!this.#dropFamilies && command) {
      const step = this.#runner.tryAction(state, { command, ticks: 0 }, { isRoutine: true });
      const ambientKeys = this.getAmbientKeys(state);
      this.#dropFamilies = new Set(step?.features.flatMap(({ key, family }) => (ambientKeys.has(key) ? [] : family)));
    }
    return features.every(({ family }) => this.#dropFamilies?.has(family));
  }

  /** Returns the state a turn later, or undefined if passing the turn is impossible or harmful. */
  passTurn(state: State): State | undefined {
    const step = this.#getIdleStep(state);
    return isSafeStep(state, step) ? step.state : undefined;
  }

  /** Returns the step in which only time passes, or undefined if the game has no such command. */
  #getIdleStep(state: State): Step | undefined {
    return this.#idleSteps.getOrInsertComputed(state.observation, () => {
      const [command] = this.listCommands(state, 'idle');
      const ticks = this.#runner.sampleTicks();
      return command || ticks > 0 ? this.#runner.tryAction(state, { command, ticks }) : undefined;
    });
  }

  /** Returns the keys of the features that the passing of time produces, whatever the command. */
  getAmbientKeys(state: State): ReadonlySet<number> {
    return this.#ambientKeys.getOrInsertComputed(
      state.observation,
      () => new Set(this.#getIdleStep(state)?.features.map(({ key }) => key)),
    );
  }
}
