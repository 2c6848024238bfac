import type { ThingId } from '../ids.ts';
import { ENEMY_ATTACK_MESSAGES, PLAYER_ATTACK_MESSAGES } from './blow-messages.ts';
import { drawBlow } from './blow-table.ts';
import { die } from './death.ts';
import { type BlowResult, type Enemy, Struck, Wound } from './events.ts';
import {
  Combat,
  damageEnemy,
  disarm,
  ENEMIES,
  getCombatStrength,
  getRemainingStrength,
  isArmed,
  provoke,
} from './fighters.ts';
import { rollLuckChance } from './luck.ts';
import type { ZorkStory } from './zork.ts';

/** How many turns one wound takes to heal. */
export const HEALING_TURNS = 30;

const DISARM_ODDS = 0.25;
const LEAST_LOAD = 50;

interface Sides {
  attacker: Enemy | 'player';
  defender: Enemy | 'player';
}

/** The strength that a blow removes, and what it has come to once the `Wound` hook has had its say. */
function computeDamage(story: ZorkStory, drawn: BlowResult, sides: Sides): { result: BlowResult; harm: number } {
  const left = getRemainingStrength(story, sides.defender);
  const plain = drawn === 'kill' ? left : drawn === 'serious' ? 2 : drawn === 'light' ? 1 : 0;
  if (plain === 0) return { result: drawn, harm: 0 };
  const exact = story.world.modified(Wound, plain, sides);
  const harm = Math.floor(exact) + Number(exact % 1 > 0 && story.world.random('combat').chance(exact % 1));
  return { result: harm >= left ? 'kill' : harm > 1 ? 'serious' : harm === 1 ? 'light' : 'miss', harm };
}

function formatBlowMessage(
  story: ZorkStory,
  lines: readonly string[],
  enemy: Enemy,
  weapon: ThingId | undefined,
): string {
  return story.world
    .random('phrasing')
    .pick(lines)
    .replaceAll('{He}', story.The(enemy))
    .replaceAll('{he}', story.the(enemy))
    .replaceAll('{his}', story.name(ENEMIES[enemy].weapon))
    .replaceAll('{yours}', weapon ? story.name(weapon) : 'guard');
}

/** The player strikes. */
export function resolvePlayerAttack(story: ZorkStory, enemy: Enemy, weapon: ThingId): void {
  provoke(story, enemy);
  story.set(enemy, 'outmatched', weapon === ENEMIES[enemy].fears);
  if (story.is('player', 'staggered')) {
    story.say('You swing at the middle one of the three you can see, and miss them all.');
    return;
  }
  const sides = { attacker: 'player', defender: enemy } as const;
  if (story.is(enemy, 'unconscious') || !isArmed(story, enemy)) {
    story.say(`${story.The(enemy)} is in no position to argue. It is not sporting, but it is final.`);
    story.world.emit(Struck, { ...sides, result: 'kill' });
    damageEnemy(story, enemy, getRemainingStrength(story, enemy));
    return;
  }
  const random = story.world.random('combat');
  const drawn = drawBlow(random, getCombatStrength(story, 'player'), getCombatStrength(story, enemy));
  const { result, harm } = computeDamage(
    story,
    drawn === 'stagger' && random.chance(DISARM_ODDS) ? 'disarm' : drawn,
    sides,
  );
  story.say(formatBlowMessage(story, PLAYER_ATTACK_MESSAGES[result], enemy, weapon));
  story.world.emit(Struck, { ...sides, result });
  if (result === 'stagger') story.set(enemy, 'staggered');
  if (result === 'disarm' || result === 'knockout') disarm(story, enemy);
  if (result === 'knockout') {
    story.set(enemy, 'unconscious');
    story.set(enemy, 'fighting', false);
    story.world.get(Combat).turnsOut = 0;
  }
  if (harm > 0) damageEnemy(story, enemy, harm);
}

/** An enemy strikes. */
export function resolveEnemyAttack(story: ZorkStory, enemy: Enemy): void {
  const sides = { attacker: enemy, defender: 'player' } as const;
  const weapon = story.held.findLast((id) => story.is(id, 'weapon'));
  const drawn = drawBlow(
    story.world.random('combat'),
    getCombatStrength(story, enemy),
    getCombatStrength(story, 'player'),
  );
  const disarms = drawn === 'stagger' && weapon !== undefined && rollLuckChance(story, 'combat', DISARM_ODDS);
  const { result, harm } = computeDamage(story, disarms ? 'disarm' : drawn, sides);
  const words = formatBlowMessage(story, ENEMY_ATTACK_MESSAGES[enemy][result], enemy, weapon);
  const combat = story.world.get(Combat);
  story.world.emit(Struck, { ...sides, result });
  // The dead come back with one strength left.
  combat.wounds += Math.min(harm, getRemainingStrength(story, 'player') - 1);
  if (combat.wounds > 0) story.startTimer('healing', HEALING_TURNS);
  if (result === 'kill') {
    die(story, story.the(enemy), words);
    return;
  }
  story.say(words);
  if (combat.load > LEAST_LOAD) combat.load -= 10 * harm;
  if (result === 'stagger') story.set('player', 'staggered');
  if (disarms) {
    story.move(weapon, story.here);
    story.mention(weapon);
  }
}
