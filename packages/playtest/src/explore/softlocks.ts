import type { Command, Recording } from '@gloam/core';
import { type Action, applyLegalPart, forkAndApply } from './actions.ts';
import { type BotCheck, BotOracle } from './bot-oracle.ts';
import type { SearchContext } from './context.ts';
import { classifyState, type Verdict } from './softlock-proof.ts';
import { type GraphNode, iterateWinActions, NoveltyQueue, StateGraph, type Steps } from './state-graph.ts';

/** A command before which a win is reachable, and after which none was found. */
export interface Softlock {
  /** In a real-time game, the last command before the tick at which the win became unreachable. */
  command: Command | undefined;
  /** Where the player was, or "" if the game does not report it. */
  location: string;
  /** How it was proved, or why it was not. */
  evidence: string;
  /** Ends just after the command. */
  recording: Recording;
}

export interface SoftlockReport {
  proved: Softlock[];
  suspected: Softlock[];
  /** Whether every action from every winnable state has been classified. */
  isComplete: boolean;
  botCheck?: BotCheck;
}

interface Candidate {
  previous: GraphNode;
  action: Action;
  node: GraphNode;
  /** Equal for actions with the same effect. */
  signature: string;
  search: Steps<Verdict>;
  stepCount: number;
  suspicion?: string;
}

const MAX_NODE_COUNT = 40_000;
const MAX_REPORTED_COUNT = 20;
const MAX_ROUTE_REPLAY_LENGTH = 300;
/** A candidate's search is suspended after this many steps, and shares the remaining budget with the others. */
const FIRST_ATTEMPT_STEP_COUNT = 2000;
const TIME_SLICE_STEP_COUNT = 200;

/** One command at one location is one finding, even if its effects differ in detail. */
function isSameSoftlock(first: Softlock, second: Softlock): boolean {
  const isSameCommand = JSON.stringify(first.command) === JSON.stringify(second.command);
  return isSameCommand && first.location !== '' && first.location === second.location;
}

/** Tries every action from each winnable state, and searches from those that are not known to stay winnable. */
export class SoftlockSearch {
  readonly #context: SearchContext;
  readonly #graph: StateGraph;
  readonly #proved: Softlock[] = [];
  readonly #signatures = new Set<string>();
  readonly #pending: Candidate[] = [];
  readonly #inconclusive: Candidate[] = [];
  /** Candidates whose signature is under investigation. They are resumed if that one turns out to be winnable. */
  readonly #deferred = new Map<string, Candidate[]>();
  /** With bots, only a sample of the actions along the winning path is checked. */
  readonly #oracle: BotOracle | undefined;
  readonly #scan: Steps;
  #isScanDone = false;
  #sliceCount = 0;

  constructor(context: SearchContext, blockedCommands: ReadonlySet<string>, winActions: readonly Action[]) {
    this.#context = context;
    this.#graph = new StateGraph(context, blockedCommands);
    if (context.botRun) this.#oracle = new BotOracle(context, blockedCommands, winActions);
    this.#scan = this.#scanWinnableStates(winActions);
  }

  get isDone(): boolean {
    const isExhausted = this.#graph.nodes.size >= MAX_NODE_COUNT || this.#proved.length >= MAX_REPORTED_COUNT;
    return isExhausted || (this.#isScanDone && this.#pending.length === 0);
  }

  /** Runs about `stepLimit` steps, and returns the number that it ran. */
  advance(stepLimit: number): number {
    let stepCount = 0;
    while (stepCount < stepLimit && !this.isDone) {
      const sliceNumber = ++this.#sliceCount;
      // A game that needs bots is too large for most proofs, so its scan gets most of the slices.
      const isProofSlice = this.#oracle ? sliceNumber % 15 === 0 : sliceNumber % 3 > 0;
      if (this.#pending.length > 0 && (this.#isScanDone || isProofSlice)) {
        // Half of the slices go to the oldest candidate, so that one proof can finish; the rest rotate.
        const index = sliceNumber % 2 === 0 ? 0 : (sliceNumber >> 1) % this.#pending.length;
        stepCount += this.#resume(this.#pending[index]!);
        continue;
      }
      for (let count = 0; count < TIME_SLICE_STEP_COUNT && !this.#isScanDone; count++, stepCount++) {
        this.#isScanDone = this.#scan.next().done === true;
      }
    }
    return stepCount;
  }

  getReport(): SoftlockReport {
    const suspected = [...this.#inconclusive, ...this.#pending]
      .filter(({ node }) => !node.winRoute)
      .slice(0, MAX_REPORTED_COUNT)
      .flatMap((candidate) => {
        const evidence =
          candidate.suspicion ??
          `No win found${this.#oracle ? ' by the bots, or' : ''} in ${candidate.stepCount.toLocaleString('en')} steps from it`;
        return this.#toSoftlock(candidate, evidence) ?? [];
      });
    const isComplete = !this.#oracle && this.#isScanDone && this.#pending.length === 0;
    return { proved: this.#proved, suspected, isComplete, botCheck: this.#oracle?.check };
  }

  *#scanWinnableStates(winActions: readonly Action[]): Steps {
    const graph = this.#graph;
    let node = graph.getNode(this.#context.initialRun, this.#context.initialRun);
    let { run } = node;
    const pathNodes = [node];
    for (const action of winActions) {
      yield;
      const nextRun = forkAndApply(run, [action]);
      const next = graph.getNode(nextRun, run);
      next.predecessors.set(node, action);
      [node, run] = [next, nextRun];
      pathNodes.push(node);
    }
    graph.markWinnable(node, { actions: [] });
    if (this.#oracle)
      return yield* this.#oracle.scan((index, action) => this.#examineAction(pathNodes[index]!, action));
    const queue = new NoveltyQueue();
    let queuedCount = graph.winnableNodes.length;
    // States near the win come first, since less remains to search from them.
    for (const pathNode of new Set(pathNodes.toReversed())) queue.push(pathNode);
    for (let previous = queue.shift(); previous; previous = queue.shift()) {
      for (const [successor, { action }] of yield* graph.expand(previous)) {
        if (successor.run.outcome === undefined) yield* this.#examine(previous, action, successor);
      }
      while (queuedCount < graph.winnableNodes.length) queue.push(graph.winnableNodes[queuedCount++]!);
    }
  }

  *#examineAction(previous: GraphNode, action: Action): Steps {
    const run = this.#graph.tryAction(previous.run, action);
    if (run && run.outcome === undefined)
      yield* this.#examine(previous, action, this.#graph.getNode(run, previous.run));
  }

  *#examine(previous: GraphNode, action: Action, node: GraphNode): Steps {
    if (!node.winRoute) yield* this.#replayWinRoute(previous, node);
    if (node.winRoute) return;
    const signature = this.#getSignature(previous, action, node);
    const search = classifyState(this.#context, this.#graph, node);
    const candidate: Candidate = { previous, action, node, signature, search, stepCount: 0 };
    if (this.#signatures.has(signature)) {
      this.#deferred.get(signature)?.push(candidate);
      return;
    }
    for (
      ;
      candidate.stepCount < (this.#oracle ? TIME_SLICE_STEP_COUNT : FIRST_ATTEMPT_STEP_COUNT);
      candidate.stepCount++
    ) {
      const { done, value } = search.next();
      if (done) return this.#settle(candidate, value);
      yield;
    }
    this.#signatures.add(signature);
    this.#deferred.set(signature, []);
    this.#pending.push(candidate);
  }

  #getSignature(previous: GraphNode, action: Action, node: GraphNode): string {
    const { observer } = this.#context;
    const { features } = observer.observeTransition(observer.observe(previous.run), node.run, [])!;
    const positions = features.filter(({ isPosition }) => isPosition);
    const keys = (positions.length > 0 && this.#context.hasCommandGroups ? positions : features).map(({ key }) => key);
    return keys.join() || JSON.stringify(action);
  }

  /** Most actions are harmless: after them, the route that won before still wins. */
  *#replayWinRoute(previous: GraphNode, node: GraphNode): Steps {
    const run = node.run.fork();
    const actions: Action[] = [];
    try {
      for (const action of iterateWinActions(previous).take(MAX_ROUTE_REPLAY_LENGTH)) {
        yield;
        this.#context.currentStep = { run, action };
        actions.push(applyLegalPart(run, action));
        const next = this.#graph.nodes.get(this.#graph.getKey(run));
        if (next?.winRoute) return this.#graph.markWinnable(node, { actions, next });
        if (this.#context.isWin(run)) return this.#graph.markWinnable(node, { actions });
        if (run.outcome !== undefined) return;
      }
    } catch {
      // The rollouts report crashes.
    }
  }

  #resume(candidate: Candidate): number {
    for (let stepCount = 1; stepCount <= TIME_SLICE_STEP_COUNT; stepCount++) {
      candidate.stepCount++;
      const { done, value } = candidate.search.next();
      if (!done) continue;
      this.#pending.splice(this.#pending.indexOf(candidate), 1);
      this.#settle(candidate, value);
      return stepCount;
    }
    return TIME_SLICE_STEP_COUNT;
  }

  #settle(candidate: Candidate, verdict: Verdict): void {
    const { signature } = candidate;
    if (verdict.kind === 'proved' || verdict.kind === 'suspected') {
      this.#signatures.add(signature);
      this.#deferred.delete(signature);
      if (verdict.kind === 'suspected') this.#inconclusive.push({ ...candidate, suspicion: verdict.reason });
      else {
        const softlock = this.#toSoftlock(
          candidate,
          `No win in any of the ${verdict.stateCount.toLocaleString('en')} reachable states`,
        );
        if (softlock && !this.#proved.some((other) => isSameSoftlock(other, softlock))) this.#proved.push(softlock);
      }
      return;
    }
    const deferred = this.#deferred.get(signature)?.filter(({ node }) => !node.winRoute) ?? [];
    const next = deferred.shift();
    if (next) {
      this.#pending.push(next);
      this.#deferred.set(signature, deferred);
    } else {
      this.#signatures.delete(signature);
      this.#deferred.delete(signature);
    }
  }

  /** Returns undefined unless the win route from the preceding state wins when replayed with that state's clocks. */
  #toSoftlock({ previous, action }: Candidate, evidence: string): Softlock | undefined {
    try {
      if (!this.#context.isWin(forkAndApply(previous.run, [...iterateWinActions(previous)]))) return undefined;
    } catch {
      return undefined;
    }
    const recording = forkAndApply(previous.run, [action]).recording();
    const { location } = this.#context.observer.observe(previous.run);
    return { command: recording.commands.at(-1)?.[1], location, evidence, recording };
  }
}
