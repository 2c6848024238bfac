import { modify } from '@gloam/core';
import { CarryLimit, type RuleResult } from '@gloam/fiction';
import { HEALING_TURNS, resolveEnemyAttack, resolvePlayerAttack } from './blows.ts';
import { Deaths, isGhost } from './death.ts';
import type { Enemy } from './events.ts';
import {
  awaken,
  Combat,
  ENEMIES,
  ENEMY_IDS,
  FULL_LOAD,
  getRemainingStrength,
  isArmed,
  isPresent,
  rearm,
} from './fighters.ts';
import { rollLuckChance } from './luck.ts';
import { defineClassicChapter, type ZorkAction, type ZorkStory } from './zork.ts';

const OWN_WEIGHT = 5;
const TROLL_REARM_ODDS = 0.75;
const SURE_GRIP = 7;
const FUMBLE_ODDS_PER_THING = 0.08;

function attack(story: ZorkStory, { object, target }: ZorkAction): RuleResult {
  const enemy = ENEMY_IDS.find((id) => id === object);
  if (!enemy) return `${story.The(object!)} is not fighting back, which takes the pleasure out of it.`;
  if (!target || target === 'hands') return `With bare hands? ${story.The(enemy)} would keep them. Find a weapon.`;
  if (!story.holds(target)) return `You would need ${story.the(target)} in your hand.`;
  if (!story.is(target, 'weapon')) return `${story.The(target)} is many things, but not a weapon.`;
  resolvePlayerAttack(story, enemy, target);
}

function fumble(story: ZorkStory): RuleResult {
  const count = story.held.length;
  const slips = count > SURE_GRIP && story.world.random('fumble').chance(Math.min(1, count * FUMBLE_ODDS_PER_THING));
  return slips && 'You have run out of fingers. Try again, or put something down.';
}

function fight(story: ZorkStory, enemy: Enemy): void {
  if (!isArmed(story, enemy)) {
    const recovers = (enemy === 'thief' || rollLuckChance(story, 'combat', TROLL_REARM_ODDS)) && rearm(story, enemy);
    story.say(
      `${story.The(enemy)} ${recovers ? `dives for ${story.the(ENEMIES[enemy].weapon)} and comes up armed` : 'shows you his empty hands, and tries to look like somebody else'}.`,
    );
  } else if (story.is(enemy, 'staggered')) {
    story.set(enemy, 'staggered', false);
    story.say(`${story.The(enemy)} spends a moment finding out which way is up.`);
  } else resolveEnemyAttack(story, enemy);
}

function runEnemyTurn(story: ZorkStory, enemy: Enemy): void {
  const random = story.world.random('combat');
  if (!isPresent(story, enemy)) {
    if (story.is(enemy, 'fighting')) rearm(story, enemy);
    for (const trait of ['fighting', 'staggered', 'engrossed']) story.set(enemy, trait, false);
    awaken(story, enemy);
  } else if (story.is(enemy, 'engrossed')) story.set(enemy, 'engrossed', false);
  else if (story.is(enemy, 'unconscious')) {
    if (random.chance(Math.min(1, story.world.get(Combat).turnsOut++ / 4))) awaken(story, enemy);
  } else if (story.is(enemy, 'fighting')) fight(story, enemy);
  else if (random.chance(ENEMIES[enemy].temper)) {
    story.set(enemy, 'fighting');
    story.interrupt();
    fight(story, enemy);
  }
  story.set(enemy, 'outmatched', false);
}

function diagnose(story: ZorkStory): string {
  const { wounds } = story.world.peek(Combat);
  const mending = HEALING_TURNS * (wounds - 1) + story.turnsLeft('healing');
  const health =
    wounds === 0
      ? 'You are unhurt.'
      : `You have ${wounds === 1 ? 'a wound' : `${wounds} wounds`}, which will take ${mending} turns to mend.`;
  const margins = [
    'The next real blow could finish you.',
    'You could stand a scratch, but no more.',
    'You could stand one bad wound.',
  ];
  const margin = margins[getRemainingStrength(story, 'player') - 1] ?? 'You could stand a good deal.';
  const history = ['', ' You have died once.', ' You have died twice, and there is no third refund.'][
    story.world.peek(Deaths).count
  ];
  return `${health} ${margin}${history}`;
}

export const combat = defineClassicChapter({
  name: 'combat',
  resources: [Combat],
  verbs: {
    attack: { grammar: ['strike/stab [?actor] with [held ?weapon]', 'knock/rap down [?actor]'], run: attack },
    stab: {
      grammar: ['stab [?actor]'],
      run: (story, { object }) =>
        story.redirect({ verb: 'attack', object, target: story.held.findLast((id) => story.is(id, 'weapon')) }),
    },
    diagnose: { grammar: ['diagnose/health'], run: diagnose },
  },
  instead: { take: (story, { object, implicit }) => !implicit && story.is(object, 'takeable') && fumble(story) },
  timers: {
    healing(story) {
      const state = story.world.get(Combat);
      state.wounds = Math.max(0, state.wounds - 1);
      state.load = state.wounds === 0 ? FULL_LOAD : Math.min(FULL_LOAD, state.load + 10);
      if (state.wounds > 0) story.startTimer('healing', HEALING_TURNS);
    },
  },
  eachTurn(story) {
    story.set('player', 'staggered', false);
    for (const enemy of ENEMY_IDS) {
      if (!isGhost(story) && getRemainingStrength(story, enemy) > 0 && story.world.outcome === undefined)
        runEnemyTurn(story, enemy);
    }
  },
  rules: [modify(CarryLimit, (world) => world.peek(Combat).load - OWN_WEIGHT)],
});
