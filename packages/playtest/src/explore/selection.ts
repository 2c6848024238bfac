import type { Random } from '@gloam/core';
import { type Archive, type Cell, getLocationInterest, type PoolKind, TRIAL_TABLE_SIZE } from './archive.ts';
import type { RolloutTask } from './step-runner.ts';

const KIND_WEIGHTS: Record<PoolKind, number> = { stage: 6, location: 10, family: 1.5 };
const TOURNAMENT_SIZE = 12;
/** This many new cells make up for one start from their stage. */
const CELLS_PER_SELECTION = 8;
/** Being chosen once counts as this many visits to a cell. */
const VISITS_PER_SELECTION = 4;
/** The fraction of rollouts that repeat known progress, and the fraction of those that start part of the way back. */
const [EXPLOITING_RATE, BACKTRACKING_RATE] = [0.2, 0.3];
/** After this many starts without an advance, half as many rollouts repeat known progress. */
const STAGNATION_SCALE = 100;
/** The weights of a state's cost against its progress, as fractions of the best state's progress per unit of cost. */
const COST_WEIGHTS = [0, 0.3, 0.6];

type RolloutStart = Pick<RolloutTask, 'nodeId' | 'isExploiting'>;

/** Chooses the states from which rollouts start, favouring the rarely chosen and the most advanced. */
export class CellSelector {
  readonly #archive: Archive;
  readonly #random: Random;
  readonly #poolCounts: Record<PoolKind, Map<number, number>> = {
    stage: new Map(),
    location: new Map(),
    family: new Map(),
  };
  /** A cell's count restarts when a better state replaces it. */
  readonly #cellCounts = new WeakMap<Cell, number>();
  readonly #stageGrowths = new Map<number, { cellCount: number; credit: number }>();
  /** The number of starts since the best stage or the number of progress operators last changed. */
  #stagnation = { milestone: '', count: 0 };

  constructor(archive: Archive, random: Random) {
    this.#archive = archive;
    this.#random = random;
  }

  selectStarts(count: number): RolloutStart[] {
    const { pools, cells } = this.#archive;
    const kinds = (Object.keys(pools) as PoolKind[]).filter((kind) => pools[kind].size > 0);
    if (kinds.length === 0) return new Array(count).fill({ nodeId: 0 });
    const getProgress = ([, keys]: [number, number[]]): number => cells.get(keys[0]!)!.progress;
    const poolLists = {
      stage: [...pools.stage].sort((first, second) => getProgress(second) - getProgress(first)),
      location: [...pools.location],
      family: [...pools.family],
    };
    const milestone = `${poolLists.stage[0]?.[0]} ${this.#archive.operators.progress.length}`;
    this.#stagnation = {
      milestone,
      count: milestone === this.#stagnation.milestone ? this.#stagnation.count + count : 0,
    };
    const exploitingRate =
      EXPLOITING_RATE * Math.max(0.2, STAGNATION_SCALE / (STAGNATION_SCALE + this.#stagnation.count));
    const ranks = new Map(poolLists.stage.map(([key], rank) => [key, rank]));
    return Array.from({ length: count }, () => {
      if (this.#archive.operators.progress.length > 0 && this.#random.chance(exploitingRate))
        return { nodeId: this.#selectExploitingStart(), isExploiting: true };
      const kind = this.#random.weighted(kinds, (item) => KIND_WEIGHTS[item]);
      const poolCounts = this.#poolCounts[kind];
      const [poolKey, keys] = this.#random.weighted(poolLists[kind], ([key, { length }]) => {
        const selectionCount = poolCounts.get(key) ?? 0;
        if (kind === 'location') return getLocationInterest(this.#archive, key);
        if (kind === 'family') return Math.min(length, 16) ** 0.25 / (4 + selectionCount);
        // The best stage may be a dead end, so its share decays as its cells are exhausted.
        return (1 + ranks.get(key)!) ** -2 / (1 + this.#countFruitlessSelections(key, length, selectionCount) / 10);
      });
      poolCounts.set(poolKey, (poolCounts.get(poolKey) ?? 0) + 1);
      return { nodeId: this.#selectCell(keys).nodeId };
    });
  }

  /** Returns how many of a stage's `selectionCount` starts have not been made up for by its growth to `cellCount`. */
  #countFruitlessSelections(key: number, cellCount: number, selectionCount: number): number {
    const growth = this.#stageGrowths.getOrInsert(key, { cellCount: 0, credit: 0 });
    if (growth.cellCount !== cellCount) {
      growth.credit = (selectionCount + growth.credit) / 2 + (cellCount - growth.cellCount) / CELLS_PER_SELECTION;
      growth.cellCount = cellCount;
    }
    return Math.max(0, selectionCount - growth.credit);
  }

  /** Returns a node with much progress for its cost, since a resource such as a lamp's fuel may limit a path's length. */
  #selectExploitingStart(): number {
    const { nodes, pools, cells } = this.#archive;
    const random = this.#random;
    const getCost = ({ nodeId }: Cell): number => nodes[nodeId]!.cost;
    const cheapestCells = [...pools.stage.values()].map((keys) =>
      keys.map((key) => cells.get(key)!).reduce((best, cell) => (getCost(cell) < getCost(best) ? cell : best)),
    );
    const bestCell = cheapestCells.reduce((best, cell) => (cell.progress > best.progress ? cell : best));
    const costWeight = (random.pick(COST_WEIGHTS) * Math.max(0, bestCell.progress)) / Math.max(1, getCost(bestCell));
    const getValue = (cell: Cell): number => cell.progress - costWeight * getCost(cell);
    const ranked = cheapestCells.sort((first, second) => getValue(second) - getValue(first));
    const [, cell] = random.weighted(
      [...ranked.entries()],
      ([rank, item]) => 1 / (1 + rank) / (2 + (this.#cellCounts.get(item) ?? 0)),
    );
    this.#cellCounts.set(cell, (this.#cellCounts.get(cell) ?? 0) + 1);
    const maxCost = getCost(cell) * (random.chance(BACKTRACKING_RATE) ? random.float() : 1);
    let { nodeId } = cell;
    while (nodes[nodeId]!.cost > maxCost) nodeId = nodes[nodeId]!.parentId;
    return nodeId;
  }

  #selectCell(keys: readonly number[]): Cell {
    const getCount = (cell: Cell): number => this.#cellCounts.get(cell) ?? 0;
    const getVisitCount = (cell: Cell): number =>
      VISITS_PER_SELECTION * getCount(cell) + this.#archive.trialCounts[cell.key % TRIAL_TABLE_SIZE]!;
    const [cell] = Array.from(
      { length: TOURNAMENT_SIZE },
      () => this.#archive.cells.get(this.#random.pick(keys))!,
    ).sort((first, second) => getVisitCount(first) - getVisitCount(second) || second.progress - first.progress);
    this.#cellCounts.set(cell!, getCount(cell!) + 1);
    return cell!;
  }
}
