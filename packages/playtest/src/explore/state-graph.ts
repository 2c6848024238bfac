import type { Run } from '@gloam/core';
import { type Action, applyAction, isCommandSample, listAllCommands } from './actions.ts';
import type { SearchContext } from './context.ts';

/** Yields once per step, so that the caller can suspend it within a step budget. */
export type Steps<Result = void> = Generator<void, Result>;

export interface Edge {
  action: Action;
  /** Whether the action advanced the tick or the turn. */
  advancesClock: boolean;
}

/** A state, identified without its clocks and its `SearchIgnoredState`. */
export interface GraphNode {
  key: string;
  run: Run;
  /** The keys of the features of the step that first reached it. */
  featureKeys: number[];
  /** Hashes of the positions or the location that the step entered. */
  positionKey: string;
  predecessors: Map<GraphNode, Action>;
  /** Set once every action has been tried. */
  successors?: Map<GraphNode, Edge>;
  /** Whether some legal actions could not be enumerated or completed. */
  isIncomplete?: boolean;
  /** Set once a win is known to be reachable: the actions to `next`, or to the win if there is no `next`. */
  winRoute?: { actions: Action[]; next?: GraphNode };
}

/** The explicit state graph of a game, expanded on demand. */
export class StateGraph {
  readonly nodes: Map<string, GraphNode> = new Map();
  /** Every node with a `winRoute`, in order of discovery. */
  readonly winnableNodes: GraphNode[] = [];
  readonly #context: SearchContext;
  readonly #blockedCommands: ReadonlySet<string>;

  constructor(context: SearchContext, blockedCommands: ReadonlySet<string>) {
    this.#context = context;
    this.#blockedCommands = blockedCommands;
  }

  getKey(run: Run): string {
    return run.hash({ clocks: false, without: this.#context.observer.ignoredState });
  }

  /** Returns the node of `run`, a fork of `previousRun`, and creates it if necessary. */
  getNode(run: Run, previousRun: Run): GraphNode {
    const key = this.getKey(run);
    return this.nodes.getOrInsertComputed(key, () => {
      const { observer } = this.#context;
      const { features } = observer.observeTransition(observer.observe(previousRun), run, [])!;
      const positionKey = features.flatMap((feature) => (feature.isPosition ? feature.key : [])).join();
      return {
        key,
        run: run.fork(),
        featureKeys: features.map((feature) => feature.key),
        positionKey,
        predecessors: new Map(),
      };
    });
  }

  /** In a real-time game, commands and single ticks are separate actions, so that every input sequence is covered. */
  listActions(run: Run): { actions: Action[]; isSample: boolean } {
    const commands = listAllCommands(run);
    const actions: Action[] = commands.map((command) => ({ command, ticks: 0 }));
    if (this.#context.game.realTime) actions.push({ ticks: 1 });
    return { actions, isSample: !this.#context.hasCommandGroups && isCommandSample(run, commands) };
  }

  /** Returns a fork of `run` after `action`, or undefined if the action throws or has timed out before. */
  tryAction(run: Run, action: Action): Run | undefined {
    if (this.#blockedCommands.size > 0 && this.#blockedCommands.has(JSON.stringify(action.command))) return undefined;
    const fork = run.fork();
    this.#context.currentStep = { run: fork, action };
    try {
      applyAction(fork, action);
      return fork;
    } catch {
      // The rollouts report crashes.
      return undefined;
    }
  }

  *expand(node: GraphNode): Steps<Map<GraphNode, Edge>> {
    if (node.successors) return node.successors;
    const successors = new Map<GraphNode, Edge>();
    const { actions, isSample } =
      node.run.outcome === undefined ? this.listActions(node.run) : { actions: [], isSample: false };
    node.isIncomplete = isSample;
    for (const action of actions) {
      yield;
      const run = this.tryAction(node.run, action);
      if (!run) {
        node.isIncomplete = true;
        continue;
      }
      const successor = this.getNode(run, node.run);
      const advancesClock = run.tick > node.run.tick || run.world.turn > node.run.world.turn;
      const existing = successors.get(successor);
      if (!existing || (advancesClock && !existing.advancesClock)) successors.set(successor, { action, advancesClock });
      if (existing || successor === node) continue;
      successor.predecessors.set(node, action);
      if (this.#context.isWin(run)) this.markWinnable(successor, { actions: [] });
      if (successor.winRoute) this.markWinnable(node, { actions: [action], next: successor });
    }
    node.successors = successors;
    return successors;
  }

  /** Marks `node`, and every known state that leads to it, as winnable. */
  markWinnable(node: GraphNode, winRoute: NonNullable<GraphNode['winRoute']>): void {
    if (node.winRoute) return;
    node.winRoute = winRoute;
    for (let index = this.winnableNodes.push(node) - 1; index < this.winnableNodes.length; index++) {
      const next = this.winnableNodes[index]!;
      for (const [predecessor, action] of next.predecessors) {
        if (predecessor.winRoute) continue;
        predecessor.winRoute = { actions: [action], next };
        this.winnableNodes.push(predecessor);
      }
    }
  }
}

/** Yields the actions from a winnable node to the win. */
export function* iterateWinActions(node: GraphNode): Generator<Action> {
  for (let route = node.winRoute; route; route = route.next?.winRoute) yield* route.actions;
}

/** A queue that serves nodes with a feature that it has not seen before the others. */
export class NoveltyQueue {
  readonly #seenFeatureKeys = new Set<number>();
  readonly #queues: [novel: GraphNode[], other: GraphNode[]] = [[], []];
  readonly #heads: [number, number] = [0, 0];

  push(node: GraphNode): void {
    const previousSize = this.#seenFeatureKeys.size;
    for (const key of node.featureKeys) this.#seenFeatureKeys.add(key);
    this.#queues[this.#seenFeatureKeys.size > previousSize ? 0 : 1].push(node);
  }

  shift(): GraphNode | undefined {
    for (const index of [0, 1] as const) {
      if (this.#heads[index] < this.#queues[index].length) return this.#queues[index][this.#heads[index]++];
    }
    return undefined;
  }
}
