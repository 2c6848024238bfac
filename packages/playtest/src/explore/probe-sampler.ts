import type { Command, CommandGroup } from '@gloam/core';
import { formatCommand } from './actions.ts';
import { addGroupStatistics } from './archive.ts';
import { combineHashes, hashText } from './hash.ts';
import type { StepRunner } from './step-runner.ts';

/** A command to try. */
export interface Probe {
  command: Command;
  role: CommandGroup['role'];
  /** The keys under which its group's reward is recorded. */
  statisticsKeys: number[];
}

/** `novel` retries nothing, and `thorough` retries most of the commands that belong to the location. */
export type ProbeDepth = 'novel' | 'normal' | 'thorough';

/** Each rollout has one of these factors on the chance of trying a command. */
const EFFORTS = [0.5, 1, 1, 4];
/** The expected number of candidates per command, before allowing for earlier trials. */
const ROLE_PRIORITIES = { move: 3, take: 3, likely: 1.5, apply: 1.5, drop: 0.02, idle: 0 };
/** Converts a group's mean reward per trial to a priority. */
const REWARD_SCALE = 10;
/** A larger group gets no more candidates than one of this size. */
const MAX_GROUP_SIZE = 24;
/** A group with a role is scanned in full up to this size. */
const MAX_SCANNED_COUNT = 200;
/** In a larger group, a command that has often been tried elsewhere is unlikely to depend on the location. */
const SMALL_GROUP_SIZE = 4;

export const isLikely = (role: CommandGroup['role']): boolean => role === 'likely' || role === 'apply';

/** Chooses which commands of a state to try, favouring groups that have had effects and commands not yet tried. */
export class ProbeSampler {
  readonly #runner: StepRunner;
  readonly #effort: number;

  constructor(runner: StepRunner) {
    this.#runner = runner;
    this.#effort = runner.random.pick(EFFORTS);
  }

  /**
   * Returns a sample of the commands of `groups`, without duplicates, and counts each as tried. It has every `likely`
   * command that is new, or is local and has not been tried together with one of `contextKeys`.
   */
  sample(
    location: string,
    groups: readonly CommandGroup[],
    contextKeys: readonly number[],
    depth: ProbeDepth,
    retriesMoves: boolean,
  ): Probe[] {
    const { random } = this.#runner;
    const isNovelOnly = depth === 'novel';
    const locationHash = hashText(location);
    const probes = new Map<number, Probe>();
    for (const group of groups) {
      const { count, role } = group;
      const isScanned = isLikely(role) || role === 'take' || role === 'move';
      if (isNovelOnly && !isScanned) continue;
      const nameHash = hashText(group.name);
      const statisticsKeys = [nameHash, combineHashes(nameHash, locationHash)];
      const priority = isNovelOnly
        ? 0
        : this.#effort * this.#getPriority(role, statisticsKeys) * Math.min(1, MAX_GROUP_SIZE / count);
      const candidateCount =
        isScanned && count <= MAX_SCANNED_COUNT ? count : Math.floor(count * Math.min(1, priority) + random.float());
      for (let number = 0; number < candidateCount; number++) {
        const command = group.get(candidateCount === count ? number : random.int(0, count - 1));
        const hash = hashText(formatCommand(command));
        if (probes.has(hash)) continue;
        const keys = [hash, combineHashes(locationHash, hash)];
        const [totalCount, localCount] = [this.#runner.getTrialCount(hash), this.#runner.getTrialCount(keys[1]!)];
        const elsewhereCount = Math.max(0, totalCount - localCount);
        if (isLikely(role) && (elsewhereCount === 0 || count <= SMALL_GROUP_SIZE))
          keys.push(...contextKeys.map((key) => combineHashes(key, hash)));
        const dependsOnLocation = role === 'move' || count <= SMALL_GROUP_SIZE;
        const isNovel =
          isScanned &&
          ((dependsOnLocation ? localCount : totalCount) === 0 ||
            keys.slice(2).some((key) => this.#runner.getTrialCount(key) === 0));
        const elsewhereFactor = dependsOnLocation ? (1 + elsewhereCount) ** -0.6 : 0.1 ** elsewhereCount;
        const isPersistent = role === 'take' || (depth === 'thorough' && isLikely(role) && elsewhereCount === 0);
        const isMove = role === 'move' || (localCount > 0 && this.#runner.getTrialCount(keys[1]! + 1) > 0);
        const novelty = isMove ? 1 : (1 + localCount) ** (isPersistent ? -0.6 : -2) * elsewhereFactor;
        if (
          !isNovel &&
          !(retriesMoves && role === 'move') &&
          random.float() >= (candidateCount === count ? priority : 1) * novelty
        )
          continue;
        for (const key of keys) this.#runner.addTrial(key);
        probes.set(hash, { command, role, statisticsKeys });
      }
    }
    return [...probes.values()];
  }

  /** Makes `command` as likely to be retried at `location` as an exit is. */
  markAsMove(location: string, command: Command): void {
    this.#runner.addTrial(combineHashes(hashText(location), hashText(formatCommand(command))) + 1);
  }

  /** Returns the reward that the group of `probe` has earned so far, at all locations. */
  getTotalReward({ statisticsKeys }: Probe): number {
    return this.#runner.archive.groupStatistics.get(statisticsKeys[0]!)?.reward ?? 0;
  }

  recordReward({ statisticsKeys }: Probe, reward: number): void {
    for (const key of statisticsKeys)
      addGroupStatistics(this.#runner.result.groupStatistics, key, { trialCount: 1, reward });
  }

  #getPriority(role: CommandGroup['role'], statisticsKeys: readonly number[]): number {
    if (role) return ROLE_PRIORITIES[role];
    const [overall, local] = statisticsKeys.map(
      (key) => this.#runner.archive.groupStatistics.get(key) ?? { trialCount: 0, reward: 0 },
    );
    const overallRate = (overall!.reward + 0.03) / (overall!.trialCount + 10);
    return (REWARD_SCALE * (local!.reward + 20 * overallRate)) / (Math.sqrt(local!.trialCount) + 20);
  }
}
