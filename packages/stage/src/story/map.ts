import type { WorldReader } from '@gloam/core';
import { storyMap } from '@gloam/fiction';
import { steerFocus } from '../widgets/arrow-focus.ts';
import { h } from '../widgets/dom.ts';
import { COMPASS_OFFSETS, getNodeId, type MapEdge, MapLayout, type MapNode } from './map-layout.ts';
import type { Places, StoryStage } from './types.ts';

/** The size of a grid cell, in pixels. The size of a node is set in CSS. */
const CELL_WIDTH = 108;
const CELL_HEIGHT = 66;
/** The length of an unexplored exit's line, in cells. */
const STUB_LENGTH = 0.5;

const getNodePosition = ({ cell: [x, y] }: MapNode): [number, number] => [x * CELL_WIDTH, y * CELL_HEIGHT];

/** Returns SVG path data. An edge that spans other cells is curved. */
function getEdgePath({ from, to }: MapEdge): string {
  const [[x1, y1], [x2, y2]] = [getNodePosition(from), getNodePosition(to)];
  const length = Math.hypot(x2 - x1, y2 - y1);
  const curvature = Math.abs(x2 - x1) >= 2 * CELL_WIDTH || Math.abs(y2 - y1) >= 2 * CELL_HEIGHT ? 30 / length : 0;
  return `M${x1} ${y1}Q${(x1 + x2) / 2 + (y2 - y1) * curvature} ${(y1 + y2) / 2 - (x2 - x1) * curvature} ${x2} ${y2}`;
}

function getStubPaths(node: MapNode): string[] {
  return node.unexploredExits.flatMap((direction) => {
    const step = COMPASS_OFFSETS[direction];
    return step
      ? [`M${getNodePosition(node)}l${step[0] * CELL_WIDTH * STUB_LENGTH} ${step[1] * CELL_HEIGHT * STUB_LENGTH}`]
      : [];
  });
}

/** Renders nodes and edges. Elements are reused, so only a new node plays its fade-in. */
class MapRenderer {
  readonly element = h('div', { class: 'story-sheet' });
  readonly #nodes = new Map<string, HTMLElement>();
  readonly #createNodeElement: (node: MapNode) => HTMLElement;

  constructor(createNodeElement: (node: MapNode) => HTMLElement) {
    this.#createNodeElement = createNodeElement;
    this.element.innerHTML = '<svg aria-hidden="true"><path/><path/><path/></svg>';
  }

  render(nodes: MapNode[], edges: MapEdge[], currentNodeId: string): void {
    const lines = [true, false].map((isCompassDirection) =>
      edges.filter((edge) => edge.isCompassDirection === isCompassDirection).map(getEdgePath),
    );
    lines.push(nodes.flatMap(getStubPaths));
    for (const [index, path] of [...this.element.firstElementChild!.children].entries()) {
      const pathData = lines[index]!.join('');
      if (path.getAttribute('d') !== pathData) path.setAttribute('d', pathData);
    }
    for (const [id, element] of this.#nodes) {
      // UNDO can remove a discovered room.
      if (nodes.some((node) => node.id === id)) continue;
      element.remove();
      this.#nodes.delete(id);
    }
    for (const node of nodes) {
      const element = this.#nodes.get(node.id) ?? this.#addNode(node);
      const stairs = `${node.unexploredExits.includes('up') ? '↑' : ''}${node.unexploredExits.includes('down') ? '↓' : ''}`;
      if (element.textContent !== node.title) element.textContent = node.title;
      if (element.dataset.stairs !== stairs) element.dataset.stairs = stairs;
      const remoteLinks = node.remoteLinks.join(', ');
      if (element.dataset.links !== remoteLinks) element.title = element.dataset.links = remoteLinks;
      if (node.id === currentNodeId) element.ariaCurrent = 'location';
      else element.removeAttribute('aria-current');
    }
  }

  #addNode(node: MapNode): HTMLElement {
    const element = this.element.appendChild(this.#createNodeElement(node));
    const [x, y] = getNodePosition(node);
    element.className = 'story-spot';
    element.toggleAttribute('data-maze', node.maze);
    Object.assign(element.style, { left: `${x}px`, top: `${y}px` });
    this.#nodes.set(node.id, element);
    return element;
  }
}

/** The automatic map: a minimap centred on the current room, and a dialog with every discovered room. */
export class StoryMap {
  readonly element: HTMLElement;
  readonly #layout: MapLayout;
  readonly #minimap: MapRenderer;
  readonly #onNavigate: (title: string) => void;
  #renderArguments: Parameters<MapRenderer['render']> = [[], [], ''];

  constructor(places: Places | undefined, onNavigate: (title: string) => void) {
    this.#layout = new MapLayout(places);
    this.#onNavigate = onNavigate;
    this.#minimap = new MapRenderer((node) => h('div', { onclick: () => this.#navigateTo(node) }));
    // Hidden from assistive technology, because the dialog is the accessible equivalent.
    this.element = h('div', { class: 'story-map', 'aria-hidden': true }, this.#minimap.element);
  }

  update(world: WorldReader, room: string): void {
    const rooms = storyMap(world);
    const { nodes, edges } = this.#layout.computeGraph(rooms);
    const current = rooms.find(({ id }) => id === room);
    const currentNode = nodes.find(({ id }) => current && id === getNodeId(current));
    this.#renderArguments = [nodes, edges, currentNode?.id ?? ''];
    this.#minimap.render(...this.#selectLevel(currentNode?.level ?? ''));
    if (currentNode)
      this.#minimap.element.style.translate = `${-getNodePosition(currentNode)[0]}px ${-getNodePosition(currentNode)[1]}px`;
  }

  show(stage: StoryStage): void {
    const [nodes, , currentNodeId] = this.#renderArguments;
    const fullMap = h('div', { class: 'story-whole-map' });
    fullMap.addEventListener('keydown', (event) => steerFocus(fullMap, event));
    const showLevel = (level: string): void => {
      for (const [index, tab] of tabs.entries()) tab.ariaPressed = String(levels[index] === level);
      fullMap.replaceChildren(this.#renderLevel(level, () => dialog.close()));
      const anchors = ['[aria-current]', '[data-links]:not([data-links=""])', '.story-spot'];
      const anchor = anchors.map((selector) => fullMap.querySelector<HTMLElement>(selector)).find(Boolean);
      anchor?.focus({ preventScroll: true });
      anchor?.scrollIntoView({ block: 'center', inline: 'center' });
    };
    const levels = [...new Set(nodes.map(({ level }) => level))];
    const tabs = levels.map((level) =>
      h('button', { type: 'button', class: 'story-chip', onclick: () => showLevel(level) }, level || 'Map'),
    );
    const tabBar = h('div', { class: 'story-levels', role: 'group', 'aria-label': 'Levels' }, ...tabs);
    const legend = 'Choose a room to walk there. Dashes climb or descend; stubs and arrows are ways not yet tried.';
    const body = [...(levels.length > 1 ? [tabBar] : []), fullMap, legend];
    const dialog = stage.dialog({ title: 'Map', body, className: 'story-map-dialog' });
    showLevel(nodes.find(({ id }) => id === currentNodeId)?.level ?? levels[0] ?? '');
  }

  #selectLevel(level: string): Parameters<MapRenderer['render']> {
    const [nodes, edges, currentNodeId] = this.#renderArguments;
    return [
      nodes.filter((node) => node.level === level),
      edges.filter(({ from }) => from.level === level),
      currentNodeId,
    ];
  }

  /** Returns an element that is sized to fit the nodes of `level`. `onSelect` is called before navigating to one. */
  #renderLevel(level: string, onSelect: () => void): HTMLElement {
    const renderer = new MapRenderer((node) => {
      const selectNode = (): void => {
        onSelect();
        this.#navigateTo(node);
      };
      return h('button', { type: 'button', onclick: selectNode });
    });
    const renderArguments = this.#selectLevel(level);
    renderer.render(...renderArguments);
    const points = renderArguments[0].map(getNodePosition);
    const getExtent = (axis: 0 | 1, sign: number): number => Math.max(...points.map((point) => point[axis] * sign));
    const [left, top] = [getExtent(0, -1) + CELL_WIDTH * 0.7, getExtent(1, -1) + CELL_HEIGHT];
    const size = `width: ${left + getExtent(0, 1) + CELL_WIDTH * 0.7}px; height: ${top + getExtent(1, 1) + CELL_HEIGHT}px`;
    Object.assign(renderer.element.style, { left: `${left}px`, top: `${top}px` });
    return h('div', { style: size }, renderer.element);
  }

  #navigateTo({ id }: MapNode): void {
    const [nodes, , currentNodeId] = this.#renderArguments;
    if (id !== currentNodeId) this.#onNavigate(nodes.find((node) => node.id === id)!.title);
  }
}
