import type { WorldReader } from '@gloam/core';
import { gridOf, lineOfSight } from '@gloam/maze';
import { SECOND } from '../content/units.ts';
import { type GridPoint, metresBetween, toGridPoint } from '../rules/coordinates.ts';
import { playerAt } from '../rules/figures.ts';
import type { HarvestCommand } from '../rules/game.ts';
import { playerSees } from '../rules/player/sight.ts';
import { Progress } from '../rules/state.ts';
import type { FigureView, Status } from '../rules/types.ts';
import type { BotConfig } from './bot-config.ts';

/** What a bot does about a threat: sends commands, stays hidden, flees from a point, or shines its light at one. */
export type ThreatResponse =
  | { kind: 'send'; commands: HarvestCommand[] }
  | { kind: 'flee'; from: GridPoint; pace: 'walk' | 'sprint' }
  | { kind: 'illuminate'; target: GridPoint };

/** How long a player keeps away after last seeing the Stalker. */
const FLEE_DURATION = 3 * SECOND;
/** The Stalker's states that sound like a hunt, and the distance in metres at which a player hides from each. */
const HIDING_DISTANCES: Readonly<Record<string, number>> = {
  patrol: 12,
  listen: 12,
  approach: 11,
  search: 10,
  inspect: 10,
};
/** Metres of lead that a chased player needs in order to hide round a corner. */
const MIN_HIDING_LEAD = 6;
/** Metres at which a Stalker that has gone by counts as gone. */
const SAFE_DISTANCE = 8;
const TOY_SANITY_THRESHOLD = 70;
const DESPERATE_SANITY = 3;

const HIDE: ThreatResponse = { kind: 'send', commands: [{ type: 'hide' }] };

/** Decides how to react to the Stalker and the Watcher, whose position and state a player can hear within earshot. */
export class ThreatResponder {
  readonly #config: BotConfig;
  #alarmTick: number | undefined;
  #fleeUntil = 0;
  /** The least distance of the Stalker during this encounter, in metres. */
  #minDistance = Infinity;
  #previousDistance = Infinity;
  #hasThrown = false;
  #wasFound = false;

  constructor(config: BotConfig) {
    this.#config = config;
  }

  respond(world: WorldReader, status: Status, stalker?: FigureView, watcher?: FigureView): ThreatResponse | undefined {
    if (this.#config.tactics === 'ignore') return undefined;
    const response = this.#respondToStalker(world, status, stalker) ?? respondToWatcher(world, status, watcher);
    // The reaction time runs from the first sign of a hunt, which can precede the need to act.
    const isAlarmed = response || stalker?.state === 'intercept' || (stalker && stalker.state in HIDING_DISTANCES);
    this.#alarmTick = isAlarmed ? (this.#alarmTick ?? world.tick) : undefined;
    const hasReacted = world.tick >= (this.#alarmTick ?? Infinity) + this.#config.reactionTicks;
    return hasReacted || status.hideout ? response : undefined;
  }

  #respondToStalker(world: WorldReader, status: Status, stalker?: FigureView): ThreatResponse | undefined {
    const isSheltered = status.place !== null && status.place !== 'false-exit';
    const isHunting = stalker && (stalker.state === 'chase' || stalker.state in HIDING_DISTANCES);
    if (!stalker || !isHunting || isSheltered) {
      [this.#minDistance, this.#hasThrown, this.#wasFound] = [Infinity, false, false];
      const isStillClose = stalker && metresBetween(playerAt(world), toGridPoint(stalker)) < 5;
      if (status.hideout) return isStillClose ? { kind: 'send', commands: [] } : HIDE;
      return isStillClose && !isSheltered ? { kind: 'flee', from: toGridPoint(stalker), pace: 'walk' } : undefined;
    }
    const position = toGridPoint(stalker);
    const isChased = stalker.state === 'chase';
    if (isChased || playerSees(world, position)) this.#fleeUntil = world.tick + FLEE_DURATION;
    const flee: ThreatResponse | undefined =
      world.tick < this.#fleeUntil ? { kind: 'flee', from: position, pace: isChased ? 'sprint' : 'walk' } : undefined;
    return this.#config.tactics === 'stealth' ? this.#evade(world, status, stalker, flee) : flee;
  }

  #evade(world: WorldReader, status: Status, stalker: FigureView, flee?: ThreatResponse): ThreatResponse | undefined {
    const [player, position] = [playerAt(world), toGridPoint(stalker)];
    const distance = metresBetween(player, position);
    const isExposed = lineOfSight(gridOf(world), player, position);
    const hasPassed =
      stalker.state === 'patrol' &&
      this.#minDistance < 4 &&
      distance > SAFE_DISTANCE &&
      distance > this.#previousDistance;
    this.#minDistance = Math.min(this.#minDistance, distance);
    this.#previousDistance = distance;
    if (status.hideout) {
      // A Stalker that is running at the hiding spot has seen it.
      const isFound = stalker.state === 'chase' && isExposed;
      this.#wasFound ||= isFound;
      if (isFound || hasPassed || status.sanity <= DESPERATE_SANITY) return HIDE;
      return { kind: 'send', commands: this.#chooseThrow(world, status) };
    }
    if (!status.cover || status.sanity <= DESPERATE_SANITY) return flee;
    if (stalker.state === 'chase') return !isExposed && distance >= MIN_HIDING_LEAD && !this.#wasFound ? HIDE : flee;
    return !hasPassed && distance <= HIDING_DISTANCES[stalker.state]! ? HIDE : undefined;
  }

  /** Throws one toy an encounter, straight out of the hiding spot, when sanity is too low to wait. */
  #chooseThrow(world: WorldReader, { sanity, hideout }: Status): HarvestCommand[] {
    if (this.#hasThrown || sanity > TOY_SANITY_THRESHOLD || !world.peek(Progress).inventory.includes('toy')) return [];
    this.#hasThrown = true;
    return [{ type: 'face', heading: Math.round(hideout!.heading) % 360 }, { type: 'throw' }];
  }
}

function respondToWatcher(world: WorldReader, { battery }: Status, watcher?: FigureView): ThreatResponse | undefined {
  if (!watcher) return undefined;
  const position = toGridPoint(watcher);
  return battery > 0 && playerSees(world, position, 180)
    ? { kind: 'illuminate', target: position }
    : { kind: 'flee', from: position, pace: 'walk' };
}
