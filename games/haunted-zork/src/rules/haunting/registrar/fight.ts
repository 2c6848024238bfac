import {
  Damage,
  endFight,
  Fight,
  FightEnded,
  Fighter,
  Healed,
  Healing,
  Hit,
  Intent,
  loseHealth,
  MoveUsed,
  SugarRush,
  settleFight,
  TurnLost,
} from '@gloam/combat';
import { type Entity, modify, on, type Rule, type World, type WorldReader } from '@gloam/core';
import { Entered } from '@gloam/fiction';
import { die } from '../../classic/death.ts';
import { getDamageMultiplier } from '../curse/effects.ts';
import { getHauntedStory, type HauntedStory, toClassicStory } from '../haunted.ts';
import { grantAchievement, pickNextLine } from '../notices.ts';
import { applyShock, applyShockOnce } from '../sanity/sanity.ts';
import { Ally } from '../souls/spending.ts';
import type { BossView } from '../types.ts';
import { BOSS_STATS, MOVE_MESSAGES, PHASES, registrarText } from './config.ts';
import { getFighters, getMaxDamage, getMaxHealing, getPhaseIndex, isBossFightActive } from './phases.ts';
import { combat } from './tactics.ts';

/** The kinds of attack that the Registrar remembers. He has the trait `noted-KIND` for the latest one. */
const ATTACK_KINDS = ['blade', 'wither', 'water'] as const;

export type AttackKind = (typeof ATTACK_KINDS)[number];

/** Returns the view of the last fight, or null if it is not in progress. */
export function getBossView(world: WorldReader): BossView | null {
  if (!isBossFightActive(world)) return null;
  const { player, registrar } = getFighters(world);
  const [his, yours] = [world.peek(registrar, Fighter), world.peek(player, Fighter)];
  const { name, amount, move } = combat.forecast(world, registrar);
  const phaseIndex = getPhaseIndex(world);
  return {
    name: his.name,
    health: his.hp,
    maxHealth: his.maxHp,
    playerHealth: yours.hp,
    playerMaxHealth: yours.maxHp,
    phase: { number: phaseIndex + 1, name: PHASES[phaseIndex]!.name },
    intent: {
      name,
      text: MOVE_MESSAGES[move?.id ?? '']?.forecast.replace('{}', String(amount)) ?? 'He will do nothing.',
    },
  };
}

/** Starts the last fight, with both sides at full health. */
export function beginBossFight(story: HauntedStory): void {
  const { world } = story;
  const { heroes, foes } = world.peek(Fight);
  for (const earlier of [...heroes, ...foes]) world.despawn(earlier);
  const fighter = (name: string, hp: number) => Fighter({ name, hp, maxHp: hp, steadfast: true });
  for (const trait of [...PHASES.map(({ ward }) => ward), ...ATTACK_KINDS.map((kind) => `noted-${kind}`), 'startled'])
    story.set('registrar', trait, false);
  story.set('registrar', 'rising');
  story.say(registrarText.begins);
  story.say(PHASES[0].opening, 'system');
  applyShockOnce(story, 'major', { cause: 'the Registrar' });
  combat.begin(world, {
    heroes: [world.spawn(fighter('You', BOSS_STATS.playerHealth))],
    foes: [world.spawn(fighter('The Registrar', BOSS_STATS.registrarHealth), Intent({ tactic: 'registrar' }))],
    rushFrom: BOSS_STATS.closingTime,
  });
}

/** Calls `applyDamage`, and narrates the start of a new phase if the damage caused one. */
export function withPhaseTracking(story: HauntedStory, applyDamage: () => void): void {
  const { world } = story;
  const phaseIndex = getPhaseIndex(world);
  applyDamage();
  if (isBossFightActive(world) && getPhaseIndex(world) !== phaseIndex)
    story.say(PHASES[getPhaseIndex(world)]!.opening, 'system');
}

/** Damages the Registrar, ignoring his ledger but not his wards. */
export function dealDirectDamage(story: HauntedStory, amount: number): void {
  const { world } = story;
  withPhaseTracking(story, () => {
    const damage = Math.min(Math.floor(amount * getDamageMultiplier(world, true)), getMaxDamage(world));
    if (damage > 0) loseHealth(world, getFighters(world).registrar, damage);
    settleFight(world);
  });
}

/** Records an attack of `kind`, and returns its damage multiplier, which is reduced if the previous attack was the same. */
export function recordAttack(story: HauntedStory, kind: AttackKind): number {
  const isRepeat = story.is('registrar', `noted-${kind}`);
  for (const each of ATTACK_KINDS) story.set('registrar', `noted-${each}`, each === kind);
  if (isRepeat) story.say('"We have had that one," says the Registrar, and allows you half.', 'system');
  return isRepeat ? BOSS_STATS.repeatFactor : 1;
}

/** If phase `phaseIndex` is current and its ward is intact, breaks the ward and deals `damage`. Returns whether it did. */
export function breakWard(story: HauntedStory, phaseIndex: number, damage: number = BOSS_STATS.discovery): boolean {
  const { ward, broken } = PHASES[phaseIndex]!;
  if (getPhaseIndex(story.world) !== phaseIndex || story.is('registrar', ward)) return false;
  story.set('registrar', ward);
  story.say(broken, 'system');
  dealDirectDamage(story, damage);
  return true;
}

/** Runs the ally's attack and the Registrar's move, then announces his next move. */
export function playRound(story: HauntedStory): void {
  const { world } = story;
  if (isBossFightActive(world) && world.peek(Ally).turns > 0) {
    story.say(
      pickNextLine(world, 'ally', [
        'Your ally misfiles something.',
        'Your ally jogs his elbow.',
        'Your ally upsets the ink.',
      ]),
    );
    dealDirectDamage(story, BOSS_STATS.ally);
  }
  // He spends the first turn standing up, so that no move of his lands unannounced.
  if (isBossFightActive(world) && !story.is('registrar', 'rising')) combat.endTurn(world);
  story.set('registrar', 'rising', false);
  const boss = getBossView(world);
  if (!boss) return;
  if (getMaxDamage(world) === 0) story.say(PHASES[getPhaseIndex(world)]!.warded, 'system');
  const { move } = world.peek(getFighters(world).registrar, Intent);
  const warning = pickNextLine(world, move, MOVE_MESSAGES[move]!.warning);
  const tally = `You ${boss.playerHealth}/${boss.playerMaxHealth}, the Registrar ${boss.health}/${boss.maxHealth}.`;
  story.say(`${warning} [${boss.intent.name}: ${boss.intent.text} ${tally}]`, 'system');
  story.interrupt();
}

function endBossFight(story: HauntedStory, won: boolean): void {
  const { world } = story;
  if (won) {
    story.remove('registrar');
    story.set('registrar', 'beaten');
    story.say(registrarText.falls, 'system');
    grantAchievement(world, 'closing-time');
  } else if (world.peek(getFighters(world).player, Fighter).hp === 0)
    die(toClassicStory(story), 'the Registrar', registrarText.kills);
  else story.say(registrarText.fled);
}

function describeHit(world: World, target: Entity, amount: number, blocked: number): string {
  if (target === getFighters(world).player)
    return blocked > 0 ? 'You are not there when it lands.' : `You lose ${amount} health.`;
  if (amount === 0 && blocked === 0) return '';
  return amount === 0 ? 'It thuds into the ledger.' : `He bleeds ${amount} in ink.`;
}

/** Narrates the combat package's events, and applies the curse and the wards to damage and healing. */
export const bossFightRules: readonly Rule[] = [
  modify(Damage, (world, amount, { user }) => {
    if (user !== getFighters(world).player) return amount * getDamageMultiplier(world, false);
    return Math.min(amount * getDamageMultiplier(world, true), getMaxDamage(world));
  }),
  modify(Healing, (world, amount) => Math.min(amount, getMaxHealing(world))),
  on(MoveUsed, (world, { move }) => getHauntedStory(world).say(MOVE_MESSAGES[move]?.landing ?? '')),
  on(Hit, (world, { source, target, amount, blocked }) => {
    getHauntedStory(world).say(describeHit(world, target, amount, blocked));
    const { registrar } = getFighters(world);
    if (source === registrar && amount > 0 && world.peek(registrar, Intent).move === 'recital')
      applyShock({ world }, 'moderate', 'your life, read aloud');
  }),
  on(Healed, (world, { target, amount }) =>
    getHauntedStory(world).say(
      `${target === getFighters(world).player ? 'You regain' : 'He regains'} ${amount} health.`,
    ),
  ),
  on(TurnLost, (world) => getHauntedStory(world).say('He has lost his place, and has to begin the paragraph again.')),
  on(
    SugarRush,
    (world, { level }) =>
      level === 1 &&
      getHauntedStory(world).say(
        'He looks at the clock. It is nearly closing time, and he will hit harder from now on.',
      ),
  ),
  on(FightEnded, (world, { won }) => endBossFight(getHauntedStory(world), won)),
  on(Entered, (world) => endFight(world, false)),
];
