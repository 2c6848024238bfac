import { MESSAGES } from '@gloam/core/messages';
import { addStyles, type Child, h } from '../widgets/dom.ts';

/** A node as `renderRunMap` needs it. `next` lists indices into the same array. */
export interface RunMapNode {
  row: number;
  lane: number;
  next: readonly number[];
  name: string;
  state: 'visited' | 'here' | 'open' | 'ahead' | 'missed';
}

const STATE_MESSAGE_KEYS = {
  visited: 'mapVisited',
  here: 'mapHere',
  open: 'mapOpen',
  ahead: 'mapAhead',
  missed: 'mapMissed',
} as const;

const STYLES = `
.gloam-run-map { position: relative; width: 100%; height: 100%; }
.gloam-run-map > svg { position: absolute; inset: 0; width: 100%; height: 100%; overflow: visible; }
.gloam-run-map line { stroke: currentColor; stroke-width: 3; stroke-dasharray: 1 8; stroke-linecap: round; opacity: .6; }
.gloam-run-map line[data-state=missed] { opacity: .15; }
.gloam-run-map line[data-state=active] { stroke: var(--gloam-accent); stroke-dasharray: none; opacity: 1; }
.gloam-map-node { position: absolute; translate: -50% -50%; display: grid; place-items: center; width: 4.4em; height: 4.4em;
  padding: .3em; border: .18em solid #fff5; border-radius: 50%; background: var(--gloam-panel); color: inherit; font: inherit; }
.gloam-map-node > img { width: 100%; height: 100%; min-height: 0; border-radius: 50%; object-fit: cover; }
.gloam-map-node > span { position: absolute; top: 100%; white-space: nowrap; text-shadow: 0 0 .3em #000; }
.gloam-map-node[data-state=open] { border-color: var(--gloam-accent); box-shadow: 0 0 1.2em var(--gloam-accent); cursor: pointer; }
.gloam-map-node[data-state=here] { border-color: currentColor; }
.gloam-map-node[data-state=missed] { filter: brightness(.45) grayscale(1); }`;

/**
 * Renders a branching map that fills its parent, with row 0 at the bottom. Each node is a button that contains
 * `renderNode(node)` and its name; an `open` one calls `onVisit` with its index.
 */
export function renderRunMap<Node extends RunMapNode>(
  nodes: readonly Node[],
  { renderNode, onVisit }: { renderNode?(node: Node): Child; onVisit(index: number): unknown },
): HTMLElement {
  addStyles(STYLES);
  const rowCount = Math.max(...nodes.map(({ row }) => row)) + 1;
  const laneCount = Math.max(...nodes.map(({ lane }) => lane)) + 1;
  const getX = ({ lane, next }: Node): string => `${next.length === 0 ? 50 : (100 * (lane + 0.5)) / laneCount}%`;
  const getY = ({ row }: Node): string => `${100 - (100 * (row + 0.6)) / rowCount}%`;
  const isOnPath = ({ state }: Node): boolean => state === 'visited' || state === 'here';

  function getEdgeState(from: Node, to: Node): string {
    if (isOnPath(from)) return isOnPath(to) || (from.state === 'here' && to.state === 'open') ? 'active' : 'missed';
    return from.state === 'missed' ? 'missed' : 'ahead';
  }

  const edges = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
  edges.ariaHidden = 'true';
  for (const from of nodes) {
    for (const to of from.next.map((index) => nodes[index]!)) {
      const line = edges.appendChild(document.createElementNS('http://www.w3.org/2000/svg', 'line'));
      const attributes = {
        x1: getX(from),
        y1: getY(from),
        x2: getX(to),
        y2: getY(to),
        'data-state': getEdgeState(from, to),
      };
      for (const [name, value] of Object.entries(attributes)) line.setAttribute(name, value);
    }
  }

  const buttons = nodes.map((node, index) =>
    h(
      'button',
      {
        type: 'button',
        class: 'gloam-map-node',
        style: `left:${getX(node)};top:${getY(node)}`,
        'data-state': node.state,
        'aria-label': MESSAGES.mapNode(node.name, node.row + 1, MESSAGES[STATE_MESSAGE_KEYS[node.state]]),
        disabled: node.state !== 'open',
        onclick: () => onVisit(index),
      },
      renderNode?.(node),
      h('span', {}, node.name),
    ),
  );
  return h('div', { class: 'gloam-run-map' }, edges, ...buttons);
}
