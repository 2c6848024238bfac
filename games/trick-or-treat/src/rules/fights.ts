import {
  Defeated,
  Fight,
  Fighter,
  FightStarted,
  giveStatus,
  HandSize,
  Healed,
  Hit,
  hurt,
  Intent,
  LastGasp,
  MoveUsed,
  RoundStarted,
  STATUSES,
  StatusGained,
  Survived,
  spendStatus,
  standing,
  statusOf,
} from '@gloam/combat';
import { type Entity, type EventOf, modify, NO_ENTITY, on, type Rule, type World, type WorldReader } from '@gloam/core';
import { Echo } from '@gloam/haunt';
import { BOSSES, type BossId, GREED_PENALTY } from '../content/bosses.ts';
import type { FoeKind } from '../content/foe.ts';
import { NEIGHBOURHOODS } from '../content/neighbourhoods.ts';
import { FUMBLE, PRICKLY, SPARE_LIFE } from '../content/statuses.ts';
import { combat, FOES } from './combat.ts';
import { Enraged, Said } from './events.ts';
import { onPlayed } from './perk.ts';
import {
  Doorstep,
  FightState,
  Foe,
  getCurrentHouse,
  getDifficulty,
  getPlayer,
  isAtRichHouse,
  Night,
  Options,
  RunStats,
} from './state.ts';
import { LAST_TRICK_ROW } from './street.ts';

/** The round in which the sugar rush starts. */
const RUSH_FROM = { normal: 4, elite: 5, boss: 7 };
/** The rival waits at the first ordinary Trick from this row on. */
const RIVAL_ROW = 3;

export function getFoeKind(world: WorldReader, foe: Entity): FoeKind {
  return FOES[world.peek(foe, Foe).kind]!;
}

export function spawnFoe(world: World, kind: string, toughness: number, strength: number): Entity {
  const { name, hp: base } = FOES[kind]!;
  const hp = Math.round(base * toughness);
  const fighter = Fighter({ name, side: 'foes', hp, maxHp: hp, steadfast: kind in BOSSES });
  const foe = world.spawn(fighter, Intent({ tactic: kind }), Foe({ kind }));
  giveStatus(world, foe, STATUSES.strength, strength);
  return foe;
}

export function startFight(world: World, kind: keyof typeof RUSH_FROM, spawn: () => Entity[]): void {
  // The last fight's foes stay until now, so that its closing events still name someone.
  for (const foe of world.query(Foe)) world.despawn(foe);
  world.get(Night).phase = 'fight';
  Object.assign(world.get(FightState), { kind, lastThrown: '', newlyHeld: [] });
  combat.begin(world, {
    heroes: [getPlayer(world)],
    foes: spawn(),
    rushFrom: RUSH_FROM[kind] - getDifficulty(world).rushAdvance,
  });
}

function isRivalDue(world: WorldReader): boolean {
  const { log, daily } = world.peek(Options);
  const { row, kind, behind } = getCurrentHouse(world)!;
  return (
    log.length > 0 &&
    !daily &&
    !world.peek(RunStats).rivalMet &&
    kind === 'normal' &&
    behind === 'trick' &&
    row >= RIVAL_ROW
  );
}

/** Draws one of `ids`, avoiding those already drawn tonight for as long as there are others. */
export function drawUnseen(world: World, stream: string, ids: readonly string[]): string {
  const { seen } = world.get(RunStats);
  const fresh = ids.filter((id) => !seen.includes(id));
  const id = world.random(stream).pick(fresh.length > 0 ? fresh : ids);
  seen.push(id);
  return id;
}

export function startTrick(world: World): void {
  const street = NEIGHBOURHOODS[world.peek(Night).street]!;
  const { row } = getCurrentHouse(world)!;
  const interpolate = ([first, last]: [number, number]): number => first + ((last - first) * row) / LAST_TRICK_ROW;
  const { foeHealth, eliteHealth, foeStrength } = getDifficulty(world);
  const toughness = interpolate(street.toughness) * foeHealth * (isAtRichHouse(world) ? eliteHealth : 1);
  const strength = Math.round(interpolate(street.strength)) + foeStrength;
  if (isRivalDue(world)) {
    world.get(RunStats).rivalMet = true;
    startFight(world, 'normal', () => {
      const rival = spawnFoe(world, 'rival', toughness, strength + 2);
      world.add(rival, Echo({ run: world.peek(Options).log.length - 1, kind: 'rival' }));
      return [rival];
    });
    return;
  }
  const elite = isAtRichHouse(world);
  const groups = street.encounters[elite ? 'elite' : row < 2 ? 'easy' : 'normal'];
  const kinds = drawUnseen(
    world,
    'encounters',
    groups.map((group) => group.join('+')),
  ).split('+');
  startFight(world, elite ? 'elite' : 'normal', () => kinds.map((kind) => spawnFoe(world, kind, toughness, strength)));
}

export function getCurrentBoss(world: WorldReader): BossId {
  return world.peek(Night).boss as BossId;
}

/** Returns the health factor and the Hyper of the adult, once `taken` pieces are gone. The second piece brings it out. */
export function getAdultScaling(world: WorldReader, taken: number): { toughness: number; strength: number } {
  const { adultHealth, adultStrength } = getDifficulty(world);
  const extraCount = taken - 2;
  return {
    toughness: (1 + GREED_PENALTY.health * extraCount) * adultHealth,
    strength: GREED_PENALTY.strength * extraCount + adultStrength,
  };
}

export function startAdult(world: World): void {
  const { toughness, strength } = getAdultScaling(world, world.peek(Doorstep).taken);
  startFight(world, 'boss', () => [spawnFoe(world, getCurrentBoss(world), toughness, strength)]);
}

function handleFightStarted(world: World): void {
  const { foes } = world.peek(Fight);
  world.emit(Said, { fighter: foes[0]!, text: getFoeKind(world, foes[0]!).hello });
  for (const foe of foes) getFoeKind(world, foe).onStart?.(world, foe);
}

function enrageAtHalfHealth(world: World, foe: Entity, hp: number): void {
  const { kind, enraged } = world.peek(foe, Foe);
  if (enraged || !(kind in BOSSES) || hp * 2 > world.peek(foe, Fighter).maxHp) return;
  const boss = BOSSES[kind as BossId];
  world.get(foe, Foe).enraged = true;
  world.emit(Enraged, { fighter: foe, text: boss.rage });
  boss.onRage(world, foe);
}

function handleHit(world: World, { source, target, amount, hp }: EventOf<typeof Hit>): void {
  const player = getPlayer(world);
  const direct = source !== NO_ENTITY && source !== target;
  const prickles = direct ? statusOf(world, target, PRICKLY) : 0;
  if (target === player) {
    if (direct && amount > 0) getFoeKind(world, source).onLanded?.(world, source, amount);
  } else if (hp > 0 && amount > 0) {
    if (direct) getFoeKind(world, target).onHurt?.(world, target);
    enrageAtHalfHealth(world, target, hp);
  }
  if (prickles > 0) hurt(world, source, prickles);
}

function handleDefeated(world: World, { fighter }: EventOf<typeof Defeated>): void {
  if (fighter === getPlayer(world)) return;
  world.emit(Said, { fighter, text: getFoeKind(world, fighter).goodbye });
  for (const foe of standing(world, 'foes')) getFoeKind(world, foe).onAllyBeaten?.(world, foe);
}

/** Tracks what perks and foes need to know about this turn's plays. These rules run after those of the perks. */
const playTrackingRules: Rule[] = [
  on(RoundStarted, (world) =>
    Object.assign(world.get(FightState), { unhealthy: 0, healthy: 0, special: 0, newlyHeld: [] }),
  ),
  on(MoveUsed, (world) => {
    if (world.peek(FightState).restored > 0) world.get(FightState).restored = 0;
  }),
  on(Healed, (world, { amount }) => {
    if (world.peek(Fight).active) world.get(FightState).restored += amount;
  }),
  on(StatusGained, (world, { target, status }) => {
    if (status === 'dazed' || status === 'tied') world.get(FightState).newlyHeld.push(target);
  }),
  onPlayed((world, { kind, family, target }) => {
    const fightState = world.get(FightState);
    fightState[family]++;
    fightState.newlyHeld = [];
    if (target !== getPlayer(world)) fightState.lastThrown = kind;
  }),
];

export const fightRules: Rule[] = [
  ...playTrackingRules,
  on(FightStarted, handleFightStarted),
  on(Hit, handleHit),
  on(Defeated, handleDefeated),
  modify(LastGasp, (world, hp, { target }) => hp + statusOf(world, target, SPARE_LIFE)),
  on(Survived, (world, { fighter }) => spendStatus(world, fighter, SPARE_LIFE)),
  modify(HandSize, (world, size) => Math.max(2, size - statusOf(world, getPlayer(world), FUMBLE))),
];
