import type { SearchContext } from './context.ts';
import { type GraphNode, NoveltyQueue, type StateGraph, type Steps } from './state-graph.ts';

/** The result of searching from one state. With `lost`, every continuation ends the run, so it is no softlock. */
export type Verdict =
  { kind: 'winnable' | 'lost' } | { kind: 'proved'; stateCount: number } | { kind: 'suspected'; reason: string };

/** Every action is retried at each of this many later turns or ticks, and then at each power of two. */
const CONSECUTIVE_CLOCK_CHECKS = 32;
/** The number of positions at which the check goes on beyond the consecutive turns or ticks. */
const LONG_CHECK_COUNT = 2;

/** Returns the nodes from which play can go on indefinitely. In a real-time game, that must take ticks. */
function findEndlessNodes(closure: ReadonlySet<GraphNode>, isRealTime: boolean): Set<GraphNode> {
  for (let nodes = new Set(closure); ;) {
    const remaining = new Set(
      nodes
        .values()
        .filter((node) =>
          node.successors!.entries().some(([next, edge]) => nodes.has(next) && (edge.advancesClock || !isRealTime)),
        ),
    );
    // Iteration includes the predecessors that it adds.
    for (const node of isRealTime ? remaining : []) {
      for (const [predecessor, { ticks }] of node.predecessors)
        if (ticks === 0 && nodes.has(predecessor)) remaining.add(predecessor);
    }
    if (remaining.size === nodes.size) return nodes;
    nodes = remaining;
  }
}

/** Lets the clock run from `start`, and returns whether an action then leaves `closure`. */
function* escapesLater(
  graph: StateGraph,
  closure: ReadonlySet<GraphNode>,
  endlessNodes: ReadonlySet<GraphNode>,
  start: GraphNode,
  horizon: number,
): Steps<boolean> {
  let [node, run] = [start, start.run];
  for (let age = 1; age <= horizon; age++) {
    const edges = [...node.successors!].filter(([next, edge]) => edge.advancesClock && endlessNodes.has(next));
    const [, edge] = edges.find(([next]) => next === node) ?? edges[0] ?? [];
    if (!edge) return false;
    const isCheckDue = age <= CONSECUTIVE_CLOCK_CHECKS || (age & (age - 1)) === 0;
    for (const action of [...(isCheckDue ? graph.listActions(run).actions : []), edge.action]) {
      yield;
      const nextRun = graph.tryAction(run, action);
      const next = nextRun && graph.nodes.get(graph.getKey(nextRun));
      if (!nextRun || !next || !closure.has(next)) return true;
      if (action === edge.action) [node, run] = [next, nextRun];
    }
  }
  return false;
}

/** State identity omits the clocks, so this checks, at each distinct position, that rules do not act on them. */
function* dependsOnClock(
  context: SearchContext,
  graph: StateGraph,
  closure: ReadonlySet<GraphNode>,
  endlessNodes: ReadonlySet<GraphNode>,
): Steps<boolean> {
  const horizon = context.game.realTime ? 4096 : 1024;
  const nodesByPosition = Map.groupBy(endlessNodes, ({ positionKey }) => positionKey);
  const samples = nodesByPosition
    .values()
    .map(([node]) => node!)
    .toArray();
  for (const [index, node] of samples.entries()) {
    if (
      yield* escapesLater(
        graph,
        closure,
        endlessNodes,
        node,
        index < LONG_CHECK_COUNT ? horizon : CONSECUTIVE_CLOCK_CHECKS,
      )
    )
      return true;
  }
  return false;
}

/** Searches every state reachable from `start` until one is known to be winnable. */
export function* classifyState(context: SearchContext, graph: StateGraph, start: GraphNode): Steps<Verdict> {
  const closure = new Set([start]);
  const queue = new NoveltyQueue();
  for (let node: GraphNode | undefined = start; node && !start.winRoute; node = queue.shift()) {
    if (node.successors) yield;
    for (const successor of (yield* graph.expand(node)).keys()) {
      if (closure.has(successor)) continue;
      closure.add(successor);
      queue.push(successor);
    }
  }
  if (start.winRoute) return { kind: 'winnable' };
  const endlessNodes = findEndlessNodes(closure, context.game.realTime);
  if (endlessNodes.size === 0) return { kind: 'lost' };
  if (closure.values().some((node) => node.isIncomplete)) {
    return { kind: 'suspected', reason: 'Some commands could not be listed or played' };
  }
  if (yield* dependsOnClock(context, graph, closure, endlessNodes)) {
    return { kind: 'suspected', reason: 'The rules depend on the turn or tick, so the search was not exhaustive' };
  }
  return { kind: 'proved', stateCount: closure.size };
}
