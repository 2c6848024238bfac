import type { Action } from './actions.ts';
import { getLocationInterest } from './archive.ts';
import { combineHashes, hashText } from './hash.ts';
import { countItems } from './observer.ts';
import { findNeighbourhood, getSuccessRate, type Operator } from './operators.ts';
import { Planner } from './planner.ts';
import { Prober } from './prober.ts';
import { StateAnalyzer } from './state-analyzer.ts';
import { isSafeStep, type State, type Step, type StepRunner } from './step-runner.ts';

/** The chance of taking an item that has been taken before. Each rollout has one of these. */
const TAKE_RATES = [0, 0.3, 0.9];
/** The chance that the next goal is a known operator, not a location. */
const OPERATOR_GOAL_RATE = 0.35;
/** The fraction of rollouts that bring items to a location where one may be applied. */
const EXPERIMENT_RATE = 0.3;
/** The interest that a location gains for each carried item that has never been there. */
const NEW_ITEM_INTEREST = 0.1;
/** An experiment fetches up to this many items from elsewhere, and applies each operator near it at this rate. */
const FETCHED_ITEM_COUNT = 3;
const NEARBY_OPERATOR_RATE = 0.6;
/** The chance that an experiment drops items, since carrying one can be what makes a command fail. */
const UNLOADING_RATE = 0.3;
/** The chance that an operator that uses up an item is considered as a goal. */
const USE_UP_RATE = 0.1;

/**
 * A rollout for a game with `SearchCommands`, most of which have no effect. It alternates between probing the commands
 * of a state and using known operators to reach other locations and states.
 */
export class GuidedRollout {
  readonly #runner: StepRunner;
  readonly #analyzer: StateAnalyzer;
  readonly #planner: Planner;
  readonly #prober: Prober;
  readonly #takeRate: number;

  constructor(runner: StepRunner) {
    this.#runner = runner;
    this.#analyzer = new StateAnalyzer(runner);
    this.#planner = new Planner(runner, this.#analyzer);
    this.#prober = new Prober(runner, this.#analyzer, this.#planner);
    this.#takeRate = runner.random.pick(TAKE_RATES);
  }

  play(start: State): void {
    const runner = this.#runner;
    const shouldExperiment = !runner.task.isExploiting && runner.random.chance(EXPERIMENT_RATE);
    let state = runner.task.isExploiting
      ? this.#repeatProgress(start)
      : shouldExperiment
        ? this.#setUpExperiment(start)
        : start;
    while (runner.hasBudget) {
      // Counted, so that the loop ends even if there is nothing to try.
      runner.result.stepCount++;
      state = this.#prober.probe(state) ?? this.#pursueGoal(this.#collectItems(state));
    }
  }

  /** Learns from a step of a path that a bot or a player chose. */
  learnFromStep(state: State, { command }: Action, step: Step): void {
    if (command) this.#prober.learnFromStep(state, command, step);
  }

  /** Applies the operators that have raised the progress on other paths, favouring the near and the ready. */
  #repeatProgress(start: State): State {
    const { random, archive } = this.#runner;
    const { progress, achievers } = archive.operators;
    const attempted = new Set<Operator>();
    let state = start;
    while (this.#runner.hasBudget) {
      const routes = this.#planner.findRoutes(state);
      const facts = this.#analyzer.getFacts(state);
      const goals = progress.filter(
        (goal) => routes.has(goal.location) && !attempted.has(goal) && !this.#planner.isApplied(state, goal),
      );
      if (goals.length === 0) break;
      const goal = random.weighted(goals, (operator) => {
        const missingCount = operator.preconditions.filter((fact) => !facts.has(fact) && achievers.has(fact)).length;
        const distance = routes.get(operator.location)!.cost + Math.min(12, 2 * missingCount);
        return getSuccessRate(operator) / (3 + distance) ** 3;
      });
      attempted.add(goal);
      const next = this.#planner.apply(state, goal);
      if (next) state = this.#prober.probe(next, 'novel') ?? next;
    }
    return state;
  }

  /**
   * Goes to a location that has `apply` commands, with a random part of the operators near it applied, and with items
   * that have seldom been brought there.
   */
  #setUpExperiment(start: State): State {
    const runner = this.#runner;
    const { random, archive } = runner;
    const routes = this.#planner.findRoutes(start);
    const sites = [...routes].map(([location, { cost }]) => {
      const { trialCount = 1, reward = 0 } = archive.fixtureStatistics.get(hashText(location)) ?? {};
      const weight =
        (0.05 + Math.min(1, reward / trialCount) ** 2) / (10 + cost) / (3 + runner.getTrialCount(hashText(location)));
      return { location, weight };
    });
    const site = random.weighted(sites, ({ weight }) => weight).location;
    runner.addTrial(hashText(site));
    const neighbourhood = findNeighbourhood(archive.operators, site);
    const candidates = archive.operators.nonMoves.filter(
      ({ kind, location }) => kind !== 'use-up' && routes.has(location),
    );
    const nearby = candidates.filter(
      (operator) =>
        neighbourhood.has(operator.location) &&
        !operator.isProgress &&
        !operator.isRepeated &&
        random.chance(Math.min(NEARBY_OPERATOR_RATE, 2 * getSuccessRate(operator) + 1 / operator.attemptCount ** 0.5)),
    );
    const getPairKey = ({ command }: Operator): number => hashText(`${site} ${JSON.stringify(command)}`);
    const items = candidates.filter(({ kind }) => kind === 'take');
    const fetched = Array.from({ length: items.length > 0 ? random.int(0, FETCHED_ITEM_COUNT) : 0 }, () =>
      random.weighted(
        items,
        (item) => Math.sqrt(getSuccessRate(item)) * 0.2 ** runner.getTrialCount(getPairKey(item)) + 1e-9,
      ),
    );
    const byDiscovery = (first: Operator, second: Operator): number =>
      candidates.indexOf(first) - candidates.indexOf(second);
    let state = start;
    for (const operator of [...fetched.sort(byDiscovery), ...nearby]) {
      const missingFact = operator.effects.find((fact) => !this.#analyzer.getFacts(state).has(fact));
      const next = missingFact === undefined ? state : this.#planner.apply(state, operator, missingFact);
      if (next && operator.kind === 'take') this.#planner.keepItem(operator);
      state = next ?? state;
    }
    const arrived = this.#planner.travel(state, site);
    if (!arrived) return start;
    for (const item of fetched) runner.addTrial(getPairKey(item));
    let dropCount = random.chance(UNLOADING_RATE) ? random.int(1, 8) : 0;
    const unloaded =
      dropCount > 0 &&
      this.#planner.unloadUntil(arrived, (next) =>
        --dropCount === 0 || this.#analyzer.listCommands(next, 'drop').length === 0 ? next : undefined,
      );
    state = unloaded || arrived;
    for (let next: State | undefined = state; next; next = this.#prober.probe(state, 'thorough')) state = next;
    return state;
  }

  #pursueGoal(state: State): State {
    const isOperatorGoal = this.#runner.random.chance(OPERATOR_GOAL_RATE);
    const next = isOperatorGoal ? this.#applyRandomOperator(state) : this.#visitRandomLocation(state);
    return next ?? this.#analyzer.passTurn(state) ?? state;
  }

  #applyRandomOperator(state: State): State | undefined {
    const { random, archive } = this.#runner;
    const { nonMoves } = archive.operators;
    const facts = this.#analyzer.getFacts(state);
    const routes = this.#planner.findRoutes(state);
    const unapplied = nonMoves.filter(({ effects }) => effects.some((fact) => !facts.has(fact)));
    this.#runner.recordAchievementCount(state, nonMoves.length - unapplied.length);
    const goals = unapplied.filter(
      ({ location, kind }) => routes.has(location) && (kind !== 'use-up' || random.chance(USE_UP_RATE)),
    );
    if (goals.length === 0) return undefined;
    const goal = random.weighted(goals, (operator) => {
      const value = ((operator.kind === 'take' ? 3 : 1) * getSuccessRate(operator)) / Math.sqrt(operator.attemptCount);
      return value / (3 + routes.get(operator.location)!.cost);
    });
    return this.#planner.apply(state, goal, random.pick(goal.effects.filter((fact) => !facts.has(fact))));
  }

  #visitRandomLocation(start: State): State | undefined {
    const { random, archive } = this.#runner;
    const routes = [...this.#planner.findRoutes(start)].slice(1);
    if (routes.length === 0) return undefined;
    const itemKeys = this.#analyzer.listItemKeys(start);
    const [destination] = random.weighted(routes, ([location, { cost }]) => {
      const locationHash = hashText(location);
      const newItems = itemKeys.filter((key) => this.#runner.getTrialCount(combineHashes(locationHash, key)) === 0);
      return (getLocationInterest(archive, locationHash) + NEW_ITEM_INTEREST * newItems.length) / (2 + cost);
    });
    return this.#planner.travel(start, destination, (arrived) => {
      const state = this.#collectItems(arrived);
      // A discovery is archived, and another rollout goes on from it.
      this.#prober.probe(state, 'novel');
      return state;
    });
  }

  #collectItems(start: State): State {
    const runner = this.#runner;
    if (this.#takeRate === 0) return start;
    let state = start;
    for (const command of runner.random.shuffle(this.#analyzer.listCommands(start, 'take'))) {
      if (!runner.random.chance(this.#takeRate)) continue;
      const step = runner.tryAction(state, { command, ticks: runner.sampleTicks() });
      if (isSafeStep(state, step) && countItems(step.state.observation) > countItems(state.observation))
        state = step.state;
    }
    return state;
  }
}
