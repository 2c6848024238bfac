import type { Command } from '@gloam/core';
import { formatCommand } from './actions.ts';
import {
  createAttempt,
  findNeighbourhood,
  getSuccessRate,
  listUsualPreconditions,
  type Operator,
  type OperatorIndex,
  refineOperator,
} from './operators.ts';
import { type StateAnalyzer, toFacts } from './state-analyzer.ts';
import { isSafeStep, type State, type Step, type StepRunner } from './step-runner.ts';

/** The cheapest known way to a location. */
export interface Route {
  cost: number;
  moves: Operator[];
}

/** How deeply preconditions are achieved for the sake of other preconditions. */
const MAX_DEPTH = 3;
const MAX_PREPARATION_COUNT = 8;
export const MAX_REPEAT_COUNT = 12;
/** The greatest extra cost, in moves, of a move that often fails. */
const MAX_FAILURE_COST = 60;
const CONFIDENT_SAMPLE_COUNT = 8;
const KEPT_ITEM_DEMAND = 20;
/** A journey ends after this many failed moves, and a rollout gives up a move after this many failures. */
const [MAX_FAILED_MOVE_COUNT, MAX_MOVE_FAILURE_COUNT] = [3, 2];
/** The fraction of doubtful preconditions that a first attempt achieves. Success without one disproves it. */
const FIRST_PREPARATION_RATES = [0, 0, 0.5];

/** Returns whether two commands have a word in common besides their verbs, and so probably concern one thing. */
function areRelated(first: Command, second: Command): boolean {
  const words = formatCommand(first).split(' ').slice(1);
  return formatCommand(second)
    .split(' ')
    .some((word) => word.length > 2 && word !== 'with' && words.includes(word));
}

/** Applies known operators in new states, by goal regression. Each method returns undefined if it fails. */
export class Planner {
  readonly #runner: StepRunner;
  readonly #analyzer: StateAnalyzer;
  readonly #index: OperatorIndex;
  /** The operators that are being applied, outermost first. */
  readonly #goalStack: Operator[] = [];
  readonly #failureCounts = new Map<Operator, number>();
  readonly #keptFacts = new Set<number>();

  constructor(runner: StepRunner, analyzer: StateAnalyzer) {
    this.#runner = runner;
    this.#analyzer = analyzer;
    this.#index = runner.archive.operators;
  }

  /** Returns whether `operator` has been applied on the way to `state`, judging by its effects. */
  isApplied(state: State, { effects }: Operator): boolean {
    const facts = this.#analyzer.getFacts(state);
    return effects.some((fact) => facts.has(fact));
  }

  /** Makes the item that `operator` takes one of the last to be dropped. */
  keepItem({ effects }: Operator): void {
    for (const fact of effects) this.#keptFacts.add(fact);
  }

  /** Records an attempt of `operator` in `state`. */
  recordAttempt(operator: Operator, state: State, isSuccess: boolean): void {
    // Computing the facts is expensive, and a move that has often succeeded has few coincidences left to lose.
    const isRefined =
      isSuccess && (operator.kind !== 'move' || this.#runner.random.float() * operator.successCount < 8);
    const facts = isRefined ? this.#analyzer.getFacts(state) : undefined;
    const heldFacts = facts && [...operator.factCounts.keys()].filter((fact) => facts.has(fact));
    const update = { ...operator, ...createAttempt(isSuccess, heldFacts) };
    const pending = this.#runner.result.operators.get(operator.key);
    if (pending) refineOperator(pending, update);
    else this.#runner.result.operators.set(operator.key, update);
  }

  /** Returns a route to each location that known moves lead to, other than `excludedMoves`. */
  findRoutes(state: State, excludedMoves: readonly Operator[] = []): Map<string, Route> {
    const facts = this.#analyzer.getFacts(state);
    const routes = new Map<string, Route>();
    const queue: [location: string, route: Route][][] = [[[state.observation.location, { cost: 0, moves: [] }]]];
    for (let cost = 0; cost < queue.length; cost++) {
      for (const [location, route] of queue[cost] ?? []) {
        if (routes.has(location)) continue;
        routes.set(location, route);
        for (const move of this.#index.movesByLocation.get(location) ?? []) {
          if (
            routes.has(move.destination) ||
            (this.#failureCounts.get(move) ?? 0) >= MAX_MOVE_FAILURE_COUNT ||
            excludedMoves.includes(move)
          )
            continue;
          const failureOdds = 1 / getSuccessRate(move) - 1;
          const isReady = failureOdds === 0 || move.preconditions.every((fact) => facts.has(fact));
          const nextCost = cost + 1 + Math.round(Math.min(MAX_FAILURE_COST, failureOdds * (isReady ? 0.5 : 8)));
          queue[nextCost] ??= [];
          queue[nextCost].push([move.destination, { cost: nextCost, moves: [...route.moves, move] }]);
        }
      }
    }
    return routes;
  }

  /** Goes to `destination`. `visit` may advance the state at each location on the way. */
  travel(start: State, destination: string, visit = (state: State): State => state): State | undefined {
    const failedMoves: Operator[] = [];
    let state = start;
    while (state.observation.location !== destination) {
      const route = failedMoves.length < MAX_FAILED_MOVE_COUNT && this.findRoutes(state, failedMoves).get(destination);
      if (!route) return undefined;
      for (const move of route.moves) {
        const next = this.#attemptHere(state, move);
        if (next) state = visit(next);
        else {
          failedMoves.push(move);
          this.#failureCounts.set(move, (this.#failureCounts.get(move) ?? 0) + 1);
        }
        if (!next || state.observation.location !== move.destination) break;
      }
      if (this.#isOverBudget) return undefined;
    }
    return state;
  }

  /** Achieves the preconditions of `operator`, goes to its location and applies it. With `goal`, it must add that fact. */
  apply(state: State, operator: Operator, goal?: number): State | undefined {
    // Many commands, such as turning on a lamp, work anywhere.
    const immediate =
      goal !== undefined && operator.location !== state.observation.location && this.#execute(state, operator, goal);
    if (immediate) return immediate;
    return this.#withGoal(operator, () => {
      let previousStart: State | undefined;
      for (const [facts, rate] of [
        [operator.preconditions, this.#runner.random.pick(FIRST_PREPARATION_RATES)],
        [this.#runner.random.chance(0.5) ? listUsualPreconditions(operator) : operator.preconditions, 1],
      ] as const) {
        const start = this.#prepare(state, operator, facts, rate);
        if (start === previousStart) break;
        previousStart = start;
        const arrived = this.travel(start, operator.location);
        const next =
          arrived && (this.#execute(arrived, operator, goal) ?? this.#executeUnloaded(arrived, operator, goal));
        this.recordAttempt(operator, arrived ?? state, !!next);
        if (next) return next;
      }
      return undefined;
    });
  }

  /** Drops items, least needed first, until `attempt` succeeds. */
  unloadUntil<Result>(start: State, attempt: (state: State) => Result | undefined): Result | undefined {
    const runner = this.#runner;
    const drop = (state: State, command: Command): Step | undefined =>
      runner.tryAction(state, { command, ticks: runner.sampleTicks() }, { isRoutine: true });
    const commands = this.#analyzer.listCommands(start, 'drop');
    if (commands.length === 0) return undefined;
    const goals = [...this.#goalStack, ...this.#index.progress.filter((operator) => !this.isApplied(start, operator))];
    const candidates = commands.flatMap((command) => {
      const step = drop(start, command);
      if (!isSafeStep(start, step)) return [];
      const lostFacts = toFacts(runner.context.observer.listDifferences(step.state.observation, start.observation));
      const isNeededBy = ({ preconditions }: Operator): boolean =>
        lostFacts.some((fact) => preconditions.includes(fact));
      const demand = goals.reduce(
        (sum, goal) => sum + (isNeededBy(goal) ? (areRelated(command, goal.command) ? 5 : 1) : 0),
        runner.random.float(),
      );
      const isKept = lostFacts.some((fact) => this.#keptFacts.has(fact));
      return { command, demand: demand + (isKept ? KEPT_ITEM_DEMAND : 0) };
    });
    let state = start;
    for (const { command } of candidates.sort((first, second) => first.demand - second.demand)) {
      const step = drop(state, command);
      if (!isSafeStep(state, step)) continue;
      state = step.state;
      const result = attempt(state);
      if (result) return result;
    }
    return undefined;
  }

  /** A plan may run over the rollout's budget, so that the steps that it has spent are not wasted. */
  get #isOverBudget(): boolean {
    return this.#runner.result.stepCount > 3 * this.#runner.task.stepCount;
  }

  #withGoal(operator: Operator, plan: () => State | undefined): State | undefined {
    if (this.#goalStack.length >= MAX_DEPTH || this.#goalStack.includes(operator) || this.#isOverBudget)
      return undefined;
    this.#goalStack.push(operator);
    const state = plan();
    this.#goalStack.pop();
    return state;
  }

  /** Makes a move from its own location. If it fails, achieves its preconditions and tries again. */
  #attemptHere(state: State, move: Operator): State | undefined {
    const next = this.#execute(state, move);
    this.recordAttempt(move, state, !!next);
    if (next) return next;
    return this.#withGoal(move, () => {
      let prepared = state;
      for (const [facts, rate] of [
        [move.preconditions, 0],
        [move.preconditions, 1],
        [listUsualPreconditions(move), 1],
      ] as const) {
        const previous = prepared;
        prepared = this.#prepare(previous, move, facts, rate);
        const arrived = prepared === previous ? undefined : this.travel(prepared, move.location);
        const moved = arrived && this.#execute(arrived, move);
        if (!moved) continue;
        this.recordAttempt(move, arrived, true);
        return moved;
      }
      return this.#runner.random.chance(0.3) ? this.#executeUnloaded(state, move) : undefined;
    });
  }

  /**
   * Achieves those of `facts` that do not hold. A fact is achieved if it seems related to `operator`, and otherwise by
   * chance, which `rate` scales. Failures are skipped.
   */
  #prepare(start: State, operator: Operator, facts: readonly number[], rate: number): State {
    const { random } = this.#runner;
    const neighbourhood = findNeighbourhood(this.#index, operator.location);
    const startFacts = this.#analyzer.getFacts(start);
    const considered = new Set<Operator>();
    const goals = facts.flatMap((fact) => {
      const achievers = this.#index.achievers.get(fact);
      if (!achievers || startFacts.has(fact) || achievers.some((achiever) => considered.has(achiever))) return [];
      const achiever = random.weighted(achievers, (item) => getSuccessRate(item) * (item.kind === 'take' ? 5 : 1));
      considered.add(achiever);
      const isRelated =
        operator.kind === 'move'
          ? achiever.location === operator.location
          : areRelated(achiever.command, operator.command);
      // After few successes, most facts are coincidences. The near ones are the likeliest to matter.
      const confidence =
        Math.min(1, operator.sampleCount / CONFIDENT_SAMPLE_COUNT) * (achiever.kind === 'use-up' ? 0.3 : 1);
      const isNear = neighbourhood.has(achiever.location) && achiever.kind !== 'use-up';
      const priority = isRelated ? 2 : isNear ? 0.4 + 0.5 * rate : confidence * rate;
      return random.float() < priority ? { fact, achiever, priority } : [];
    });
    const getOrder = ({ achiever }: { achiever: Operator }): number => this.#index.nonMoves.indexOf(achiever);
    const chosen = random
      .shuffle(goals)
      .sort((first, second) => second.priority - first.priority)
      .slice(0, MAX_PREPARATION_COUNT);
    let state = start;
    // An operator is discovered after those that it depends on.
    for (const { fact, achiever } of chosen.sort((first, second) => getOrder(first) - getOrder(second))) {
      if (!this.#analyzer.getFacts(state).has(fact)) state = this.apply(state, achiever, fact) ?? state;
    }
    return state;
  }

  /** Sends the command of `operator`, repeatedly if it needs that, and returns the state if it has the expected effect. */
  #execute(start: State, operator: Operator, goal?: number): State | undefined {
    const runner = this.#runner;
    const { command, kind, destination, isProgress, effects } = operator;
    const isRepeated = operator.isRepeated && start.observation.location === operator.location;
    let state: State | undefined = start;
    for (let count = isRepeated ? MAX_REPEAT_COUNT : 1; state && count > 0; count--) {
      const step = runner.tryAction(state, { command, ticks: runner.sampleTicks() });
      if (!isSafeStep(state, step)) {
        // The dice may fall differently a turn later.
        state = count > 1 ? this.#analyzer.passTurn(state) : undefined;
        continue;
      }
      const hasEffect =
        goal === undefined && isProgress
          ? step.state.progress.value > state.progress.value && step.state.observation.location !== ''
          : kind === 'move'
            ? step.state.observation.location === destination
            : step.features.some(({ key }) => (goal === undefined ? effects.includes(key) : key === goal));
      if (hasEffect) return step.state;
      state = step.state;
    }
    return undefined;
  }

  /** An item may be too heavy to take, or a passage too narrow, with a full inventory. */
  #executeUnloaded(state: State, operator: Operator, goal?: number): State | undefined {
    const isOffered = (): boolean =>
      this.#analyzer
        .listCommands(state, 'take')
        .some((command) => formatCommand(command) === formatCommand(operator.command));
    if (operator.kind !== 'move' && !isOffered()) return undefined;
    return this.unloadUntil(state, (unloaded) => this.#execute(unloaded, operator, goal));
  }
}
