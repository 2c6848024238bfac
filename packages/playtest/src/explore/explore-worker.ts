import { createRandom, type Recording, type Run } from '@gloam/core';
import { attachRecording, toCrashFailure } from '../checks.ts';
import type { Playtest } from '../playtest.ts';
import { runWithTimeout, TimeoutError } from '../workers/timeout.ts';
import { type Action, applyAction, forkAndApply, listRecordedActions } from './actions.ts';
import { type Archive, createRolloutResult, mergeResult, type RolloutResult } from './archive.ts';
import { playBot } from './bot-oracle.ts';
import { createSearchContext, type ExploreOrigin, type SearchContext } from './context.ts';
import type { ContentIndex } from './coverage.ts';
import { GuidedRollout } from './guided-rollout.ts';
import { createProgressFunction, hasScore, type ProgressFunction } from './progress.ts';
import { playRandomRollout } from './random-rollout.ts';
import { type ShorteningGoal, shortenActions } from './shorten.ts';
import { type SoftlockReport, SoftlockSearch } from './softlocks.ts';
import { type RolloutTask, type State, StepRunner } from './step-runner.ts';
import { createWalkthrough } from './walkthrough.ts';

export interface OutcomePath {
  actions: Action[];
  recording: Recording;
  /** Only for turn-based games. */
  walkthrough?: string;
}

/** The worker's side of `explore`. Results depend only on the arguments and the archive, never on which worker runs. */
export interface ExploreMethods {
  startExploring(argument: {
    origin: ExploreOrigin;
    archive: Archive;
  }): Promise<{ catalog: ContentIndex; hasScore: boolean }>;
  mergeResults(results: RolloutResult[]): void;
  /** Returns the actions that the bot `name` plays from the initial state. */
  recordBot(name: string): Action[];
  playRollout(task: RolloutTask): RolloutResult;
  shortenPath(argument: { actions: Action[]; goal?: ShorteningGoal }): OutcomePath;
  searchSoftlocks(argument: { winActions: Action[]; stepCount: number }): { result: RolloutResult; isDone: boolean };
  reportSoftlocks(argument: undefined): SoftlockReport | undefined;
}

const MAX_CACHED_RUN_COUNT = 4000;

/** Archives the states along `actions`, up to the first that is illegal or throws. */
function playGivenActions(runner: StepRunner, start: State, actions: readonly Action[]): void {
  const rollout = runner.context.hasCommandGroups ? new GuidedRollout(runner) : undefined;
  let state = start;
  for (const action of actions) {
    const step = runner.tryAction(state, action);
    if (!step) return;
    rollout?.learnFromStep(state, action, step);
    state = step.state;
  }
}

export function createExploreMethods(playtest: Playtest, timeoutSeconds: number): ExploreMethods {
  let context: SearchContext;
  let getProgress: ProgressFunction | undefined;
  let archive: Archive;
  let softlockSearch: SoftlockSearch | undefined;
  /** A least-recently-used cache of the runs of archive nodes. */
  const cachedRuns = new Map<number, Run>();

  function cacheRun(nodeId: number, run: Run): void {
    cachedRuns.delete(nodeId);
    cachedRuns.set(nodeId, run);
    if (cachedRuns.size > MAX_CACHED_RUN_COUNT) cachedRuns.delete(cachedRuns.keys().next().value!);
  }

  /** Rebuilds a node's state by replaying from its nearest cached ancestor. */
  function restoreRun(nodeId: number): Run {
    const missingIds: number[] = [];
    let ancestorId = nodeId;
    for (; ancestorId !== 0 && !cachedRuns.has(ancestorId); ancestorId = archive.nodes[ancestorId]!.parentId)
      missingIds.push(ancestorId);
    const ancestorRun = cachedRuns.get(ancestorId) ?? context.initialRun;
    cacheRun(ancestorId, ancestorRun);
    const run = ancestorRun.fork();
    for (const [distance, id] of [...missingIds.entries()].reverse()) {
      for (const action of archive.nodes[id]!.actions) applyAction(run, action);
      if (distance % 8 === 0) cacheRun(id, run.fork());
    }
    return run;
  }

  /** Runs `task` under the timeout. A timeout becomes a failure, and blocks the command that caused it. */
  function collectResult(task: (result: RolloutResult) => void): RolloutResult {
    const result = createRolloutResult();
    context.currentStep = undefined;
    try {
      runWithTimeout(timeoutSeconds, () => task(result));
      return result;
    } catch (error) {
      if (!(error instanceof TimeoutError)) throw error;
      const { run = context.initialRun, action } = (context as SearchContext).currentStep ?? {};
      const failures = [attachRecording({ kind: 'timeout', message: error.message }, run)];
      return {
        ...createRolloutResult(),
        stepCount: result.stepCount,
        failures,
        blockedCommand: JSON.stringify(action?.command),
      };
    }
  }

  return {
    async startExploring(argument) {
      archive = argument.archive;
      context = await createSearchContext(playtest, argument.origin);
      return { catalog: context.contentReader.catalog, hasScore: hasScore(context.observer.initial) };
    },
    mergeResults(results) {
      for (const result of results) mergeResult(archive, result);
    },
    recordBot(name) {
      const run = context.botRun!.fork();
      for (const _ of playBot(context, name, run, createRandom(run.seed, 'bot'), playtest.maxMoves));
      return listRecordedActions(run.recording());
    },
    playRollout: (task) =>
      collectResult((result) => {
        getProgress ??= createProgressFunction(context, archive.blockedCommands);
        const runner = new StepRunner(context, getProgress, archive, result, task);
        const state = runner.createStartState(restoreRun(task.nodeId));
        try {
          if (task.actions) playGivenActions(runner, state, task.actions);
          else if (context.hasCommandGroups) new GuidedRollout(runner).play(state);
          else playRandomRollout(runner, state);
        } catch (error) {
          // Listing the commands of a state can throw too.
          result.stepCount++;
          runner.recordFailure(toCrashFailure(error, context.currentStep?.run ?? state.observation.run));
        }
      }),
    shortenPath({ actions: originalActions, goal }) {
      const { initialRun, game } = context;
      const actions = goal ? shortenActions(initialRun, originalActions, goal) : originalActions;
      const walkthrough = game.realTime ? undefined : createWalkthrough(initialRun, actions);
      return { actions, recording: forkAndApply(initialRun, actions).recording(), walkthrough };
    },
    searchSoftlocks({ winActions, stepCount }) {
      softlockSearch ??= new SoftlockSearch(context, archive.blockedCommands, winActions);
      const search = softlockSearch;
      const result = collectResult((partial) => {
        partial.stepCount = search.advance(stepCount);
      });
      return { result, isDone: search.isDone };
    },
    reportSoftlocks: () => softlockSearch?.getReport(),
  };
}
