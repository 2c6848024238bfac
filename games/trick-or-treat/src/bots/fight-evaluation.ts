import { Fight, Fighter, isHeld, Piles, STATUSES, type Status, standing, statusOf } from '@gloam/combat';
import type { Entity, WorldReader } from '@gloam/core';
import { DROWSY, PUCKERED, QUEASY, SPARE_LIFE } from '../content/statuses.ts';
import { combat } from '../rules/combat.ts';
import { getPlayer, Night } from '../rules/state.ts';

/** Roughly the damage a turn of a kid or pet in each neighbourhood. An adult does three times as much. */
const FOE_DAMAGE_BY_STREET = [4.5, 8, 9];

interface Threat {
  amount: number;
  times: number;
  wasDrowsy: boolean;
}

/** The hits that these foes' intents show. They hold for the whole turn, unless the foe is beaten or held. */
export type Threats = ReadonlyMap<Entity, Threat>;

export function readThreats(world: WorldReader): Threats {
  const threats = new Map<Entity, Threat>();
  for (const foe of standing(world, 'foes')) {
    const forecast = combat.forecast(world, foe);
    if (forecast.kind === 'attack')
      threats.set(foe, { amount: forecast.amount, times: forecast.times, wasDrowsy: statusOf(world, foe, DROWSY) > 0 });
  }
  return threats;
}

/** Returns the utility of `hp`, whose marginal value rises as `hp` falls. */
export function evaluateHealth(hp: number): number {
  return hp > 0 ? hp - 250 / (hp + 8) : hp - 500;
}

function estimateIncomingDamage(world: WorldReader, threats: Threats): number {
  const player = getPlayer(world);
  let bears = statusOf(world, player, STATUSES.bears);
  let total = statusOf(world, player, STATUSES.later);
  if (total > 0 && bears-- > 0) total = 0;
  for (const [foe, { amount, times, wasDrowsy }] of threats) {
    if (world.peek(foe, Fighter).hp === 0 || isHeld(world, foe)) continue;
    const damage = !wasDrowsy && statusOf(world, foe, DROWSY) > 0 ? Math.floor(amount / 2) : amount;
    total += damage * Math.max(0, times - Math.max(0, bears));
    bears -= times;
  }
  return Math.max(0, total - statusOf(world, player, STATUSES.shell)) + statusOf(world, player, QUEASY);
}

interface FoeEstimate {
  /** The damage needed to beat it, less what is already on its way. */
  health: number;
  damagePerTurn: number;
  /** The number of future turns' worth of damage that it will not deal. */
  idleTurns: number;
  queasy: number;
}

function estimateFoe(world: WorldReader, foe: Entity, playerDamage: number): FoeEstimate {
  const { hp, steadfast, statuses } = world.peek(foe, Fighter);
  const baseDamage = FOE_DAMAGE_BY_STREET[world.peek(Night).street]! * (steadfast ? 3 : 1) + world.peek(Fight).rush;
  if (statuses.length === 0) return { health: hp, damagePerTurn: baseDamage, idleTurns: 0, queasy: 0 };
  const getAmount = (status: Status): number => statusOf(world, foe, status);
  const protection = getAmount(STATUSES.bears) * 3 + getAmount(STATUSES.shell) / 2 + getAmount(SPARE_LIFE);
  const puckeredTurns = getAmount(PUCKERED) && getAmount(PUCKERED) - 1 + world.peek(Piles).energy / 4;
  const queasy = getAmount(QUEASY);
  const health = Math.max(0, hp - getAmount(STATUSES.later) - queasy);
  return {
    health: health - Math.min(health / 3, puckeredTurns * playerDamage * 0.4) + protection,
    damagePerTurn: baseDamage + getAmount(STATUSES.strength),
    idleTurns: Math.max(0, getAmount(STATUSES.tied) - 1) + Math.max(0, getAmount(DROWSY) - 1) / 2,
    queasy: Math.max(0, queasy - 1),
  };
}

/** Estimates the health lost while beating the foes one at a time, in ascending order of health per damage. */
function estimateRemainingDamage(world: WorldReader, playerDamage: number): number {
  const foes = standing(world, 'foes').map((foe) => estimateFoe(world, foe, playerDamage));
  foes.sort((a, b) => a.health / a.damagePerTurn - b.health / b.damagePerTurn);
  let turnCount = 0;
  let total = 0;
  for (const { health, damagePerTurn, idleTurns, queasy } of foes) {
    const queasyTurns = Math.min(queasy, turnCount + health / (playerDamage + queasy));
    turnCount += Math.max(0, health - queasyTurns * (queasy - queasyTurns / 2)) / playerDamage;
    if (health > 0) total += damagePerTurn * (turnCount + 0.3 - Math.min(idleTurns, turnCount) * 0.7);
  }
  return total;
}

/** Returns the score of a fight's visible state, in points of health. */
export function evaluateFight(world: WorldReader, threats: Threats, damagePerTurn: number): number {
  const player = getPlayer(world);
  const { hp } = world.peek(player, Fighter);
  if (hp === 0) return -10_000;
  const strength = statusOf(world, player, STATUSES.strength);
  const guard = isHeld(world, player) ? damagePerTurn : 0;
  return (
    evaluateHealth(hp - estimateIncomingDamage(world, threats)) -
    estimateRemainingDamage(world, damagePerTurn + strength * 3.5) -
    guard
  );
}
