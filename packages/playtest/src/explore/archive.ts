// The search state. The coordinator and every worker hold a replica, and merge the same results in the same order.
import type { Failure } from '../checks.ts';
import type { Action } from './actions.ts';
import { type FloorIndex, mergeFloors } from './areas.ts';
import { addContent, type ContentIndex } from './coverage.ts';
import { createOperatorIndex, mergeOperator, type Operator, type OperatorIndex } from './operators.ts';

/** A state, as the actions that lead to it from its parent. Node 0 is the initial state. */
export interface ArchiveNode {
  parentId: number;
  actions: Action[];
  /** The number of commands and ticks from the initial state. */
  cost: number;
}

/** How a pool's cells are grouped: by stage of progress, by the player's location, or by feature family. */
export type PoolKind = 'stage' | 'location' | 'family';

/** A class of states, such as "in the cellar with the lamp", and the best known state in it. */
export interface Cell {
  key: number;
  poolKind: PoolKind;
  poolKey: number;
  nodeId: number;
  progress: number;
  /** Breaks ties in `progress`; higher is better. */
  quality: number;
}

export interface GroupStatistics {
  trialCount: number;
  reward: number;
}

/** What one rollout adds to the archive. A negative node id `-1 - index` refers to `nodes[index]`. */
export interface RolloutResult {
  stepCount: number;
  nodes: ArchiveNode[];
  cells: Map<number, Cell>;
  outcomes: Map<string, { nodeId: number; isWin: boolean }>;
  failures: Failure[];
  content: ContentIndex;
  floors: FloorIndex;
  /** New operators, and the attempts and remaining preconditions of known ones, by key. */
  operators: Map<number, Operator>;
  /** Keyed by the hash of a command group's name, alone and combined with a location. */
  groupStatistics: Map<number, GroupStatistics>;
  /** The visits to each location, keyed by its hash. */
  locationStatistics: Map<number, GroupStatistics>;
  /** For each location, by its hash, the `apply` groups that it has had, as `reward`. */
  fixtureStatistics: Map<number, GroupStatistics>;
  /** Additions to `Archive.trialCounts`, by index. */
  trialCounts: Map<number, number>;
  /** The JSON of a command that timed out. */
  blockedCommand?: string;
}

export interface Archive {
  nodes: ArchiveNode[];
  cells: Map<number, Cell>;
  /** The cell keys of each pool, in order of discovery. */
  pools: Record<PoolKind, Map<number, number[]>>;
  outcomes: RolloutResult['outcomes'];
  content: ContentIndex;
  floors: FloorIndex;
  operators: OperatorIndex;
  groupStatistics: RolloutResult['groupStatistics'];
  locationStatistics: RolloutResult['locationStatistics'];
  fixtureStatistics: RolloutResult['fixtureStatistics'];
  /** A hash table, without collision handling, of how often a command was tried or a cell was reached. */
  trialCounts: Uint8ClampedArray;
  blockedCommands: Set<string>;
}

export const TRIAL_TABLE_SIZE: number = 2 ** 23;

export function createArchive(): Archive {
  return {
    nodes: [{ parentId: 0, actions: [], cost: 0 }],
    cells: new Map(),
    pools: { stage: new Map(), location: new Map(), family: new Map() },
    outcomes: new Map(),
    content: new Map(),
    floors: new Map(),
    operators: createOperatorIndex(),
    groupStatistics: new Map(),
    locationStatistics: new Map(),
    fixtureStatistics: new Map(),
    trialCounts: new Uint8ClampedArray(TRIAL_TABLE_SIZE),
    blockedCommands: new Set(),
  };
}

export function createRolloutResult(): RolloutResult {
  return {
    stepCount: 0,
    nodes: [],
    cells: new Map(),
    outcomes: new Map(),
    failures: [],
    content: new Map(),
    floors: new Map(),
    operators: new Map(),
    groupStatistics: new Map(),
    locationStatistics: new Map(),
    fixtureStatistics: new Map(),
    trialCounts: new Map(),
  };
}

export function isImprovement(progress: number, quality: number, cell: Cell | undefined): boolean {
  return !cell || progress > cell.progress || (progress === cell.progress && quality > cell.quality);
}

export function addGroupStatistics(statistics: Archive['groupStatistics'], key: number, added: GroupStatistics): void {
  const { trialCount = 0, reward = 0 } = statistics.get(key) ?? {};
  statistics.set(key, { trialCount: trialCount + added.trialCount, reward: reward + added.reward });
}

/** Returns the weight of a location as a destination. It falls with each visit that finds nothing. */
export function getLocationInterest({ locationStatistics }: Archive, locationHash: number): number {
  const { trialCount = 0, reward = 0 } = locationStatistics.get(locationHash) ?? {};
  return (1 + reward) / (1 + trialCount) ** 1.3;
}

export function mergeResult(archive: Archive, result: RolloutResult): void {
  const firstId = archive.nodes.length;
  const resolveId = (nodeId: number): number => (nodeId < 0 ? firstId - 1 - nodeId : nodeId);
  for (const node of result.nodes) archive.nodes.push({ ...node, parentId: resolveId(node.parentId) });
  for (const [key, cell] of result.cells) {
    const existing = archive.cells.get(key);
    if (!isImprovement(cell.progress, cell.quality, existing)) continue;
    if (!existing) archive.pools[cell.poolKind].getOrInsert(cell.poolKey, []).push(key);
    archive.cells.set(key, { ...cell, nodeId: resolveId(cell.nodeId) });
  }
  for (const [name, outcome] of result.outcomes) {
    const nodeId = resolveId(outcome.nodeId);
    const existing = archive.outcomes.get(name);
    if (!existing || archive.nodes[nodeId]!.cost < archive.nodes[existing.nodeId]!.cost)
      archive.outcomes.set(name, { ...outcome, nodeId });
  }
  for (const [kind, ids] of result.content) for (const id of ids) addContent(archive.content, kind, id);
  mergeFloors(archive.floors, result.floors);
  for (const operator of result.operators.values()) mergeOperator(archive.operators, operator);
  for (const name of ['groupStatistics', 'locationStatistics', 'fixtureStatistics'] as const)
    for (const [key, statistics] of result[name]) addGroupStatistics(archive[name], key, statistics);
  for (const [index, count] of result.trialCounts) archive.trialCounts[index]! += count;
  if (result.blockedCommand) archive.blockedCommands.add(result.blockedCommand);
}

/** Returns the actions from the initial state to the node `nodeId`. */
export function getPath({ nodes }: Archive, nodeId: number): Action[] {
  const segments: Action[][] = [];
  for (let id = nodeId; id !== 0; id = nodes[id]!.parentId) segments.push(nodes[id]!.actions);
  return segments.reverse().flat();
}
