import type { Direction, MapRoom } from '@gloam/fiction';
import type { Places } from './types.ts';

type Cell = readonly [x: number, y: number];

/** A room, or a whole maze, on the map. */
export interface MapNode {
  id: string;
  title: string;
  maze: boolean;
  cell: Cell;
  unexploredExits: Direction[];
  /** The name of the node's level, or the empty string. */
  level: string;
  /** A label such as "↓ Cellar" for each connection that is too long to draw, or that leads to another level. */
  remoteLinks: string[];
}

/** A connection between two nodes. */
export interface MapEdge {
  from: MapNode;
  to: MapNode;
  isCompassDirection: boolean;
}

/** The longest edge that is drawn, in columns. A row counts as `ROW_ASPECT` columns. */
const MAX_EDGE_LENGTH = 3.5;
const ROW_ASPECT = 0.61;

export const COMPASS_OFFSETS: Partial<Record<Direction, Cell>> = {
  north: [0, -1],
  northeast: [1, -1],
  east: [1, 0],
  southeast: [1, 1],
  south: [0, 1],
  southwest: [-1, 1],
  west: [-1, 0],
  northwest: [-1, -1],
};

const getDirectionOffset = (direction: Direction): Cell =>
  COMPASS_OFFSETS[direction] ?? (direction === 'up' ? [0, -1] : [0, 1]);

/** All rooms of a maze share one node, so the map does not reveal its layout. */
export const getNodeId = ({ id, maze, region }: MapRoom): string => (maze ? `maze:${region}` : id);

/** Returns the common title prefix: "Maze" for "Maze: Toes" and "Maze: Heels". */
function getCommonTitle(rooms: readonly MapRoom[]): string {
  const [first = [], ...others] = rooms.map(({ title }) => title.split(/(?=[\s:,])/));
  const mismatchIndex = first.findIndex((word, index) => others.some((words) => words[index] !== word));
  const commonWords = mismatchIndex > 0 ? first.slice(0, mismatchIndex) : first;
  return (mismatchIndex > 0 ? commonWords.join('').replace(/[:,].*/, '') : commonWords.join('')).trim();
}

function isRemote(from: MapNode, to: MapNode): boolean {
  const length = Math.hypot(to.cell[0] - from.cell[0], (to.cell[1] - from.cell[1]) * ROW_ASPECT);
  return from.level !== to.level || length > MAX_EDGE_LENGTH;
}

function addRemoteLinks(from: MapNode, to: MapNode, direction: Direction): void {
  const arrows = direction === 'down' ? '↓↑' : direction === 'up' ? '↑↓' : '→←';
  for (const [node, other, arrow] of [
    [from, to, arrows[0]],
    [to, from, arrows[1]],
  ] as const) {
    if (!node.remoteLinks.some((label) => label.slice(2) === other.title))
      node.remoteLinks.push(`${arrow} ${other.title}`);
  }
}

/** Assigns grid cells to rooms incrementally. An assigned cell never changes, and is unique. */
export class MapLayout {
  readonly #cells: Map<string, Cell>;
  readonly #occupiedCells: Set<string>;
  readonly #levels: Map<string, string | undefined>;

  constructor(places: Places = {}) {
    const entries = Object.entries(places);
    this.#cells = new Map(entries.map(([id, [x, y]]) => [id, [x, y]]));
    this.#levels = new Map(entries.map(([id, [, , level]]) => [id, level]));
    this.#occupiedCells = new Set([...this.#cells.values()].map(String));
  }

  computeGraph(rooms: readonly MapRoom[]): { nodes: MapNode[]; edges: MapEdge[] } {
    const ids = new Map(rooms.map((room) => [room.id, getNodeId(room)]));
    const links = rooms.flatMap((room) =>
      room.links.flatMap(({ direction, to = '' }) =>
        ids.has(to) && ids.get(to) !== getNodeId(room) ? [{ from: getNodeId(room), to: ids.get(to)!, direction }] : [],
      ),
    );
    this.#assignCells(new Set(ids.values()), links);

    const nodes = new Map<string, MapNode>();
    for (const room of rooms) {
      const id = getNodeId(room);
      if (nodes.has(id)) continue;
      const title = room.maze ? getCommonTitle(rooms.filter((other) => getNodeId(other) === id)) : room.title;
      const unexploredExits = room.maze ? [] : room.links.filter(({ to }) => !to).map(({ direction }) => direction);
      nodes.set(id, {
        id,
        title,
        maze: room.maze,
        cell: this.#cells.get(id)!,
        unexploredExits,
        level: this.#levels.get(id) ?? '',
        remoteLinks: [],
      });
    }
    const edges = new Map<string, MapEdge>();
    for (const { from, to, direction } of links) {
      const edge = { from: nodes.get(from)!, to: nodes.get(to)!, isCompassDirection: direction in COMPASS_OFFSETS };
      const edgeKey = [from, to].sort().join();
      if (isRemote(edge.from, edge.to)) addRemoteLinks(edge.from, edge.to, direction);
      else if (edge.isCompassDirection || !edges.has(edgeKey)) edges.set(edgeKey, edge);
    }
    return { nodes: [...nodes.values()], edges: [...edges.values()] };
  }

  #assignCells(ids: Set<string>, links: { from: string; to: string; direction: Direction }[]): void {
    const cells = this.#cells;
    for (const id of ids) {
      for (;;) {
        const link = links.find(({ from, to }) => cells.has(from) !== cells.has(to));
        if (!link) break;
        const [assignedId, unassignedId, sign] = cells.has(link.from)
          ? [link.from, link.to, 1]
          : [link.to, link.from, -1];
        const [x, y] = cells.get(assignedId)!;
        const [dx, dy] = getDirectionOffset(link.direction);
        this.#assignNearestCell(unassignedId, [x + dx * sign, y + dy * sign]);
        this.#levels.set(unassignedId, this.#levels.get(assignedId));
      }
      // A room with no link starts a new connected component.
      if (!cells.has(id)) this.#assignNearestCell(id, [Math.max(-2, ...[...cells.values()].map(([x]) => x)) + 2, 0]);
    }
  }

  /** Assigns `id` the free cell nearest to `[x, y]`. */
  #assignNearestCell(id: string, [x, y]: Cell): void {
    for (let radius = 0; ; radius++) {
      const offsets = Object.values(COMPASS_OFFSETS).toSorted((a, b) => Math.hypot(...a) - Math.hypot(...b));
      const cell = offsets
        .map(([dx, dy]): Cell => [x + dx * radius, y + dy * radius])
        .find((candidate) => !this.#occupiedCells.has(String(candidate)));
      if (!cell) continue;
      this.#cells.set(id, cell);
      this.#occupiedCells.add(String(cell));
      return;
    }
  }
}
