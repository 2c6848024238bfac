import { createRandom, type Random, type Run } from '@gloam/core';
import { getFaultSignature, toCrashFailure } from '../checks.ts';
import { type Action, applyAction } from './actions.ts';
import { type Archive, isImprovement, type PoolKind, type RolloutResult, TRIAL_TABLE_SIZE } from './archive.ts';
import type { SearchContext } from './context.ts';
import { addContent } from './coverage.ts';
import type { Feature } from './features.ts';
import { combineHashes, hashText } from './hash.ts';
import { countItems, hasLocations, type Observation } from './observer.ts';
import type { Progress, ProgressFunction } from './progress.ts';

export interface RolloutTask {
  nodeId: number;
  seed: number;
  stepCount: number;
  /** Whether the rollout first repeats the progress that other rollouts have found. */
  isExploiting?: boolean;
  /** If set, the rollout plays these actions, which a bot or a player chose. */
  actions?: Action[];
}

/** A state reached in a rollout. */
export interface State {
  observation: Observation;
  progress: Progress;
  cost: number;
  /** The nearest archived ancestor, which is the state itself if `actions` is empty. */
  nodeId: number;
  actions: Action[];
  /** In a game without locations, how often the least visited of its stage cells had been reached before. */
  visitCount: number;
}

/** Options of `StepRunner.tryAction`. */
interface StepOptions {
  /** The features that the passing of a turn produces. A step that has no others is discarded. */
  ambientKeys?: ReadonlySet<number>;
  /** Whether the step's features are too common to have cells of their own. */
  isRoutine?: boolean;
}

export interface Step {
  state: State;
  features: Feature[];
  newFeatures: Feature[];
}

/** Returns whether the run goes on after `step`, with at least the progress of `previous`. */
export function isSafeStep(previous: State, step: Step | undefined): step is Step {
  return (
    !!step && step.state.observation.run.outcome === undefined && step.state.progress.value >= previous.progress.value
  );
}

/** Limits the cells of one pool, so that an unbounded field cannot flood the archive. */
const MAX_POOL_SIZE = 4096;
/** The number of extra commands that one more item is worth. */
const ITEM_COST = 12;
const HOLD_TICKS = [5, 10, 20, 20, 40, 60];

/** A state whose location is unknown, as in the dark, is a poor start, and is kept only for a feature that no other has. */
const isDisoriented = (observation: Observation): boolean => observation.location === '' && hasLocations(observation);

const getCellKey = (poolKind: PoolKind, poolKey: number, subkey: number): number =>
  combineHashes(combineHashes(poolKey, poolKind.length), subkey);

/** Plays the steps of one rollout on forks, and records the states that improve a cell in `result`. */
export class StepRunner {
  readonly context: SearchContext;
  readonly archive: Archive;
  readonly result: RolloutResult;
  readonly random: Random;
  readonly #getProgress: ProgressFunction;
  readonly task: RolloutTask;

  constructor(
    context: SearchContext,
    getProgress: ProgressFunction,
    archive: Archive,
    result: RolloutResult,
    task: RolloutTask,
  ) {
    this.context = context;
    this.archive = archive;
    this.result = result;
    this.random = createRandom(task.seed, 'rollout');
    this.#getProgress = getProgress;
    this.task = task;
  }

  get hasBudget(): boolean {
    return this.result.stepCount < this.task.stepCount;
  }

  /** Returns the state of the task's node, whose run is `run`. */
  createStartState(run: Run): State {
    const { nodeId } = this.task;
    const observation = this.context.observer.observe(run);
    const { cost } = this.archive.nodes[nodeId]!;
    const state: State = {
      observation,
      progress: this.#getProgress(observation),
      cost,
      nodeId,
      actions: [],
      visitCount: Infinity,
    };
    if (nodeId === 0) this.#recordState(state, undefined, [], []);
    return state;
  }

  /** Returns how often `addTrial` has been called with `key`, up to about 255. */
  getTrialCount(key: number): number {
    const index = key % TRIAL_TABLE_SIZE;
    return this.archive.trialCounts[index]! + (this.result.trialCounts.get(index) ?? 0);
  }

  addTrial(key: number): void {
    const index = key % TRIAL_TABLE_SIZE;
    this.result.trialCounts.set(index, (this.result.trialCounts.get(index) ?? 0) + 1);
  }

  /** Returns the number of ticks for which to hold an input, which is 0 in a turn-based game. */
  sampleTicks(): number {
    return this.context.game.realTime ? this.random.pick(HOLD_TICKS) : 0;
  }

  /** Returns undefined if the action is illegal or throws, or if it has only the features in `ambientKeys`. */
  tryAction(state: State, action: Action, { ambientKeys, isRoutine }: StepOptions = {}): Step | undefined {
    this.result.stepCount++;
    const { blockedCommands } = this.archive;
    if (blockedCommands.size > 0 && blockedCommands.has(JSON.stringify(action.command))) return undefined;
    if (action.command && this.context.hasCommandGroups && state.observation.run.refusal(action.command))
      return undefined;
    const run = state.observation.run.fork();
    this.context.currentStep = { run, action };
    try {
      const transition = this.context.observer.observeTransition(
        state.observation,
        run,
        applyAction(run, action),
        ambientKeys,
      );
      if (!transition) return undefined;
      const { observation, features, viewFeatureStart } = transition;
      const next: State = {
        observation,
        progress: this.#getProgress(observation),
        cost: state.cost + Math.max(1, run.world.turn - state.observation.run.world.turn) + action.ticks,
        nodeId: state.nodeId,
        actions: [...state.actions, action],
        visitCount: Infinity,
      };
      // If the player's cell is known, the positions of other entities are left to the family pools.
      const playerCell = this.context.getPlayerCell(run);
      const stageKeys = features.flatMap(({ key, isPosition }, index) =>
        index >= viewFeatureStart || (isPosition && playerCell === undefined) ? key : [],
      );
      if (playerCell !== undefined) stageKeys.push(playerCell);
      return {
        state: next,
        features,
        newFeatures: this.#recordState(next, state.observation, isRoutine ? [] : features, stageKeys),
      };
    } catch (error) {
      this.recordFailure(toCrashFailure(error, run));
      return undefined;
    }
  }

  /** Archives `state` if it improves a cell or an outcome. Returns those of `features` that were never seen before. */
  #recordState(state: State, previous: Observation | undefined, features: Feature[], stageKeys: number[]): Feature[] {
    const { observation, progress, cost } = state;
    this.context.contentReader.forEachPresent(observation, previous, (kind, id) => {
      if (!this.archive.content.get(kind)?.has(id)) addContent(this.result.content, kind, id);
    });
    this.context.recordFloors?.(observation.run, previous?.run, this.archive.floors, this.result.floors);
    if (observation.run.outcome !== undefined) {
      this.#recordOutcome(state, observation.run.outcome);
      return [];
    }
    const newFeatures = features.filter(({ key, family }) => this.#offerCell(state, 'family', family, key, -cost));
    if (isDisoriented(observation)) return newFeatures;
    const locationHash = hashText(observation.location);
    this.#offerCell(state, 'stage', progress.stage, locationHash, -cost);
    if (!hasLocations(observation)) {
      for (const subkey of stageKeys) {
        this.#offerCell(state, 'stage', progress.stage, subkey, -cost);
        const key = getCellKey('stage', progress.stage, subkey);
        state.visitCount = Math.min(state.visitCount, this.getTrialCount(key));
        this.addTrial(key);
      }
      return newFeatures;
    }
    const presentIds = observation.content.flatMap(({ present }) => present);
    // The shortest path omits items that are needed later, so the state with the most items is kept too.
    const quality = countItems(observation) * ITEM_COST - cost;
    this.#offerCell(state, 'stage', progress.stage, locationHash + 1, quality);
    for (const id of presentIds) this.#offerCell(state, 'location', locationHash, hashText(id), quality);
    return newFeatures;
  }

  /** Archives `state` if no state of its stage has as many achievements, after allowing for its cost. */
  recordAchievementCount(state: State, count: number): void {
    this.#offerCell(state, 'stage', state.progress.stage, 0, count * ITEM_COST - state.cost);
  }

  /** Makes `state` the cell's representative if it is the best so far. Returns whether the cell is new. */
  #offerCell(state: State, poolKind: PoolKind, poolKey: number, subkey: number, quality: number): boolean {
    const key = getCellKey(poolKind, poolKey, subkey);
    const existing = this.result.cells.get(key) ?? this.archive.cells.get(key);
    // A state with much progress has often spent what a search needs, such as a light, so it is kept only by its stage.
    const rank = poolKind !== 'stage' && hasLocations(state.observation) ? 0 : state.progress.value;
    const progress = isDisoriented(state.observation) ? -Infinity : rank;
    if (!isImprovement(progress, quality, existing)) return false;
    if (!existing && (this.archive.pools[poolKind].get(poolKey)?.length ?? 0) >= MAX_POOL_SIZE) return false;
    const nodeId = this.#archiveState(state);
    this.result.cells.set(key, { key, poolKind, poolKey, nodeId, progress, quality });
    return !existing;
  }

  #recordOutcome(state: State, name: string): void {
    const { nodeId } = this.result.outcomes.get(name) ?? this.archive.outcomes.get(name) ?? {};
    const best =
      nodeId === undefined ? undefined : nodeId < 0 ? this.result.nodes[-1 - nodeId] : this.archive.nodes[nodeId];
    if (best && best.cost <= state.cost) return;
    this.result.outcomes.set(name, {
      nodeId: this.#archiveState(state),
      isWin: this.context.isWin(state.observation.run),
    });
  }

  #archiveState(state: State): number {
    if (state.actions.length > 0) {
      state.nodeId = -this.result.nodes.push({ parentId: state.nodeId, actions: state.actions, cost: state.cost });
      state.actions = [];
    }
    return state.nodeId;
  }

  recordFailure(failure: RolloutResult['failures'][number]): void {
    const signature = getFaultSignature(failure);
    if (!this.result.failures.some((other) => getFaultSignature(other) === signature))
      this.result.failures.push(failure);
  }
}
