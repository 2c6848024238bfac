import {
  AuthorError,
  defineCommand,
  definePlugin,
  defineResource,
  type Plugin,
  t,
  type World,
  type WorldReader,
} from '@gloam/core';
import { MESSAGES } from '@gloam/core/messages';
import {
  generateMapGraph,
  getNodeStates,
  listNextNodes,
  type MapLayout,
  type MapNode,
  type MapNodeState,
} from './map-graph.ts';

/** A kind of node on a run map. */
export interface MapNodeKind {
  name: string;
  /** The relative probability of this kind, or a function of the row index that returns it. The default is 1. */
  weight?: number | ((row: number) => number);
  /** Runs when the player visits a node of this kind. */
  enter: (world: World, node: MapNode) => void;
}

/** The options of `defineRunMap`. */
export interface RunMapOptions<Kind extends string> extends MapLayout {
  /** The kinds of node. The keys are stored in saves. */
  kinds: Readonly<Record<Kind, MapNodeKind>>;
  /** The kind of the last node. No other node has this kind. */
  last: NoInfer<Kind>;
}

/** A run map as plain JSON for a view. */
export interface RunMapView<Kind extends string> {
  /** True while the player is to choose a node. */
  open: boolean;
  /** The row of the current node, or -1 before the first visit. */
  row: number;
  nodes: (MapNode & { id: number; kind: Kind; name: string; state: MapNodeState })[];
}

/** A branching map. Its plugin generates the map when a run starts, and adds the command `visit`. */
export interface RunMap<Kind extends string> {
  plugin: Plugin<{ type: 'visit'; node: number }>;
  /** Allows one `visit`. Call it whenever the player has finished with a node. */
  open: (world: World) => void;
  /** Replaces the map with a new one and clears the path, as for a new act. */
  generate: (world: World) => void;
  /** Returns the node that the player visited last, or undefined. */
  getCurrentNode: (world: WorldReader) => (MapNode & { kind: Kind }) | undefined;
  getView: (world: WorldReader) => RunMapView<Kind>;
}

/** Declares a branching run map. */
export function defineRunMap<Kind extends string>({ kinds, last, ...layout }: RunMapOptions<Kind>): RunMap<Kind> {
  const kindIds = Object.keys(kinds) as Kind[];
  if (!kindIds.includes(last)) {
    throw new AuthorError(`defineRunMap: expected last to be one of ${kindIds.join(', ')}, received "${last}".`);
  }
  const MapState = defineResource('run-map', {
    open: false,
    nodes: t.list(t.struct({ row: t.int(0), lane: t.int(0), next: t.list(t.int(0)), kind: t.id('map-node') })),
    path: t.list(t.int(0)),
  });

  function getWeight(kind: Kind, row: number): number {
    const { weight = 1 } = kinds[kind];
    if (kind === last) return 0;
    return typeof weight === 'function' ? weight(row) : weight;
  }

  function generate(world: World): void {
    const random = world.random('run-map');
    const nodes = generateMapGraph(random, layout).map((node) => ({
      ...node,
      kind: node.next.length === 0 ? last : random.weighted(kindIds, (kind) => getWeight(kind, node.row)),
    }));
    Object.assign(world.get(MapState), { nodes, path: [] });
  }

  function listOpenNodes(world: WorldReader): readonly number[] {
    const { open, nodes, path } = world.peek(MapState);
    return open ? listNextNodes(nodes, path) : [];
  }

  function getCurrentNode(world: WorldReader): (MapNode & { kind: Kind }) | undefined {
    const { nodes, path } = world.peek(MapState);
    return nodes[path.at(-1) ?? -1] as (MapNode & { kind: Kind }) | undefined;
  }

  const Visit = defineCommand({
    type: 'visit',
    fields: { node: t.int(0) },
    offer: (world) => listOpenNodes(world).map((node) => ({ node })),
    refuse(world, { node }) {
      if (!world.peek(MapState).open) return MESSAGES.mapClosed;
      return listOpenNodes(world).includes(node) ? undefined : MESSAGES.mapNoPath;
    },
    run(world, { node }) {
      const state = world.get(MapState);
      state.open = false;
      state.path.push(node);
      const current = getCurrentNode(world)!;
      kinds[current.kind].enter(world, current);
    },
  });

  return {
    plugin: definePlugin({
      name: 'run-map',
      resources: [MapState],
      content: { 'map-node': kindIds },
      commands: [Visit],
      start: generate,
    }),
    generate,
    getCurrentNode,
    open(world) {
      world.get(MapState).open = true;
    },
    getView(world) {
      const { open, nodes, path } = world.peek(MapState);
      const states = getNodeStates(nodes, path);
      const nodeViews = nodes.map(({ row, lane, next, kind }, id) => {
        return {
          id,
          row,
          lane,
          next: [...next],
          kind: kind as Kind,
          name: kinds[kind as Kind].name,
          state: states[id]!,
        };
      });
      return { open, row: path.length - 1, nodes: nodeViews };
    },
  };
}
