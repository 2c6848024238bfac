import { AuthorError, type Random } from '@gloam/core';

/** A node of a run map. `next` lists the indices of its successors, which are all in the following row. */
export interface MapNode {
  row: number;
  lane: number;
  next: readonly number[];
}

/** The shape of a run map. */
export interface MapLayout {
  /** The number of rows, including the last, which has a single node. */
  rows: number;
  /** The maximum number of nodes in a row. The default is 4. */
  lanes?: number;
  /** The number of random walks whose union forms the graph. The default is 5. */
  routes?: number;
}

/** A node's relation to the player's path. `open` nodes can be visited now, `ahead` ones later, `missed` ones never. */
export type MapNodeState = 'visited' | 'here' | 'open' | 'ahead' | 'missed';

const MAX_START_LANES = 3;

/** Returns the lane of each route in each row but the last. Routes may share nodes, but their edges never cross. */
function generateRoutes(random: Random, { rows, lanes, routes: routeCount }: Required<MapLayout>): number[][] {
  const startLanes = random.shuffle(Array.from({ length: lanes }, (_, lane) => lane)).slice(0, MAX_START_LANES);
  const routes: number[][] = [];
  for (let index = 0; index < routeCount; index++) {
    const route = [startLanes[index % startLanes.length]!];
    for (let row = 1; row < rows - 1; row++) {
      const from = route[row - 1]!;
      const isCrossing = (to: number): boolean =>
        to !== from && routes.some((other) => other[row - 1] === to && other[row] === from);
      route.push(random.pick([from - 1, from, from + 1].filter((to) => to >= 0 && to < lanes && !isCrossing(to))));
    }
    routes.push(route);
  }
  return routes;
}

/** Generates a planar acyclic graph, sorted by row and then lane, in which every path ends at the last node. */
export function generateMapGraph(
  random: Random,
  { rows, lanes = 4, routes: routeCount = 5 }: MapLayout,
): (MapNode & { next: number[] })[] {
  for (const [name, value, min] of [
    ['rows', rows, 2],
    ['lanes', lanes, 1],
    ['routes', routeCount, 1],
  ] as const) {
    if (Number.isInteger(value) && value >= min) continue;
    throw new AuthorError(`Run map: expected ${name} to be an integer of at least ${min}, received ${value}.`);
  }
  const routes = generateRoutes(random, { rows, lanes, routes: routeCount });
  const nodes: (MapNode & { next: number[] })[] = [];
  for (let row = 0; row < rows - 1; row++) {
    for (let lane = 0; lane < lanes; lane++) {
      const parentLanes = routes.filter((route) => route[row] === lane).map((route) => route[row - 1]);
      if (parentLanes.length === 0) continue;
      for (const node of nodes)
        if (node.row === row - 1 && parentLanes.includes(node.lane)) node.next.push(nodes.length);
      nodes.push({ row, lane, next: [] });
    }
  }
  for (const node of nodes) if (node.row === rows - 2) node.next.push(nodes.length);
  return [...nodes, { row: rows - 1, lane: Math.floor((lanes - 1) / 2), next: [] }];
}

/** Returns the indices of the nodes that can follow `path`, the indices visited so far. */
export function listNextNodes(nodes: readonly MapNode[], path: readonly number[]): readonly number[] {
  const current = path.at(-1);
  return current === undefined ? nodes.flatMap(({ row }, index) => (row === 0 ? index : [])) : nodes[current]!.next;
}

/** Returns the state of each node, given `path`, the indices visited so far. */
export function getNodeStates(nodes: readonly MapNode[], path: readonly number[]): MapNodeState[] {
  const open = listNextNodes(nodes, path);
  // Set iteration includes entries added during the loop, so this computes the transitive closure.
  const reachable = new Set(open);
  for (const index of reachable) for (const next of nodes[index]!.next) reachable.add(next);
  return nodes.map((_, index) => {
    if (path.includes(index)) return index === path.at(-1) ? 'here' : 'visited';
    if (open.includes(index)) return 'open';
    return reachable.has(index) ? 'ahead' : 'missed';
  });
}
