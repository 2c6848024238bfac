import { defineResource, t } from '@gloam/core';
import type { ThingId } from '../ids.ts';
import { Defeated, type Enemy, Strength } from './events.ts';
import type { ZorkReader, ZorkStory } from './zork.ts';

/** Each enemy's strength, his weapon, the weapon that he fears, and his odds of starting a fight in a turn. */
export const ENEMIES = {
  troll: { strength: 2, weapon: 'axe', fears: 'sword', temper: 0.33 },
  thief: { strength: 5, weapon: 'stiletto', fears: 'nasty-knife', temper: 0.2 },
} as const;

export const ENEMY_IDS = ['troll', 'thief'] as const;

/** The load of an unhurt player, who counts for 5 of it. */
export const FULL_LOAD = 100;

const POINTS_PER_STRENGTH = 70;

export const Combat = defineResource('combat', {
  troll: t.int(ENEMIES.troll.strength),
  thief: t.int(ENEMIES.thief.strength),
  wounds: 0,
  load: t.int(FULL_LOAD),
  /** How long the enemy at hand has been unconscious. */
  turnsOut: 0,
  defeated: t.list(t.string()),
});

/** The strength that a fighter has left to lose. */
export function getRemainingStrength({ world, score }: ZorkReader, fighter: Enemy | 'player'): number {
  const combat = world.peek(Combat);
  if (fighter !== 'player') return combat[fighter];
  return Math.max(1, 2 + Math.trunc(score / POINTS_PER_STRENGTH) - combat.wounds);
}

/** A fighter's strength in the combat table. */
export function getCombatStrength(story: ZorkReader, fighter: Enemy | 'player'): number {
  const strength = Math.max(1, getRemainingStrength(story, fighter) - Number(story.is(fighter, 'outmatched')));
  return Math.max(1, Math.round(story.world.modified(Strength, strength, { fighter })));
}

export function isPresent(story: ZorkReader, id: ThingId): boolean {
  return story.placeOf(id) === story.here && !story.is(id, 'hidden');
}

export function isArmed(story: ZorkReader, enemy: Enemy): boolean {
  return story.placeOf(ENEMIES[enemy].weapon) === enemy;
}

/** Whether someone here is trading blows with the player. */
export function isFighting(story: ZorkReader): boolean {
  return ENEMY_IDS.some((enemy) => story.is(enemy, 'fighting') && isPresent(story, enemy));
}

/** Sets an enemy fighting, if he is here and awake. */
export function provoke(story: ZorkStory, enemy: Enemy): void {
  if (isPresent(story, enemy) && !story.is(enemy, 'unconscious')) story.set(enemy, 'fighting');
}

export function disarm(story: ZorkStory, enemy: Enemy): void {
  if (isArmed(story, enemy)) story.move(ENEMIES[enemy].weapon, story.roomOf(enemy)!);
}

/** An enemy picks up his weapon, if it lies in his room. Tells whether he did. */
export function rearm(story: ZorkStory, enemy: Enemy): boolean {
  const { weapon } = ENEMIES[enemy];
  const room = story.placeOf(enemy);
  if (room === undefined || story.placeOf(weapon) !== room) return false;
  story.move(weapon, enemy);
  return true;
}

export function awaken(story: ZorkStory, enemy: Enemy): void {
  if (!story.is(enemy, 'unconscious')) return;
  story.set(enemy, 'unconscious', false);
  rearm(story, enemy);
  provoke(story, enemy);
  if (isPresent(story, enemy)) story.say(`${story.The(enemy)} sits up, remembers you, and gets to his feet.`);
}

/** Heals one of a living enemy's wounds. Tells whether he had one. */
export function healEnemy(story: ZorkStory, enemy: Enemy): boolean {
  const strength = getRemainingStrength(story, enemy);
  if (strength === 0 || strength >= ENEMIES[enemy].strength) return false;
  story.world.get(Combat)[enemy]++;
  return true;
}

/** Takes someone off stage for good, and announces it. */
export function defeat(story: ZorkStory, enemy: Enemy | 'cyclops' | 'ghosts'): void {
  story.remove(enemy);
  story.world.get(Combat).defeated.push(enemy);
  story.world.emit(Defeated, { enemy });
}

/** Takes strength from an enemy, as a blow would. At none, he dies. */
export function damageEnemy(story: ZorkStory, enemy: Enemy, amount: number): void {
  const combat = story.world.get(Combat);
  if (combat[enemy] === 0) return;
  combat[enemy] = Math.max(0, combat[enemy] - amount);
  if (combat[enemy] > 0) return;
  disarm(story, enemy);
  for (const trait of ['fighting', 'unconscious']) story.set(enemy, trait, false);
  story.say(`The dungeon is tidy about these things. ${story.The(enemy)} goes grey, then thin, then out.`);
  defeat(story, enemy);
}
