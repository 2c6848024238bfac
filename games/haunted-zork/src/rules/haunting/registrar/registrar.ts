import { defineEscalation, restore, useMove } from '@gloam/combat';
import { on } from '@gloam/core';
import type { Action, RuleResult } from '@gloam/fiction';
import { MilestoneReached } from '@gloam/haunt';
import { isAflame } from '../../classic/flames.ts';
import type { HauntedThingId, ThingId } from '../../ids.ts';
import {
  defineHauntedChapter,
  getHauntedStory,
  type HauntedReader,
  type HauntedStory,
  toClassicStory,
} from '../haunted.ts';
import { endings } from '../messages.ts';
import { pickNextLine } from '../notices.ts';
import { applyShock, restoreSanity } from '../sanity/sanity.ts';
import { souls } from '../souls/currency.ts';
import { getPrice, spendSouls } from '../souls/spending.ts';
import { formatTurnCount } from '../status-lines.ts';
import { MAX_SANITY, PRICES } from '../tuning.ts';
import { BOSS_STATS, registrarText } from './config.ts';
import {
  beginBossFight,
  bossFightRules,
  breakWard,
  dealDirectDamage,
  playRound,
  recordAttack,
  withPhaseTracking,
} from './fight.ts';
import { getFighters, getMaxDamage, getPhaseIndex, isBossFightActive } from './phases.ts';
import { combat, createBladeMove, playerMoves } from './tactics.ts';

declare module '../../ids.ts' {
  interface HauntedThingIds extends Ids<'registrar'> {}
}

type BossRule = (story: HauntedStory, action: Action<HauntedThingId>) => RuleResult;

const isBeaten = (story: HauntedReader): boolean => story.is('registrar', 'beaten');

/** Wraps `rule` so that it first starts the fight, if that is not in progress. */
function startingFight(rule: BossRule): BossRule {
  return (story, action) => {
    if (!isBossFightActive(story.world)) beginBossFight(story);
    return rule(story, action) ?? true;
  };
}

/** Returns whether `id` is the Registrar or his ledger, and he is present. */
function isRegistrarOrLedger(story: HauntedReader, id: HauntedThingId | undefined): boolean {
  if (id === undefined || story.placeOf('registrar') !== story.here) return false;
  return id === 'registrar' || (story.getThingDefinition(id).nouns?.includes('ledger') ?? false);
}

const strikeWithBlade = startingFight((story, { target }) => {
  const { player, registrar } = getFighters(story.world);
  story.say(`You swing ${story.the(target!)}.`);
  const amount = (target === 'sword' ? BOSS_STATS.sword : BOSS_STATS.otherWeapon) * recordAttack(story, 'blade');
  withPhaseTracking(story, () => useMove(story.world, player, createBladeMove(amount), registrar));
});

const burnLedger = startingFight((story, { target }) => {
  story.say(`You hold ${story.the(target!)} to the ledger.`);
  if (breakWard(story, 1)) return true;
  return getPhaseIndex(story.world) === 0
    ? 'It is shut, and only scorches. It would burn better open.'
    : 'There is nothing left in it to burn.';
});

function attack(story: HauntedStory, action: Action<HauntedThingId>): RuleResult {
  if (isAflame(toClassicStory(story), action.target as ThingId)) return burnLedger(story, action);
  return story.is(action.target, 'weapon')
    ? strikeWithBlade(story, action)
    : 'He would not so much as initial that. You need a weapon.';
}

const wither = startingFight((story) => {
  story.say('You point, and his pages yellow.');
  applyShock(story, 'minor', 'dark magic');
  dealDirectDamage(story, BOSS_STATS.wither * recordAttack(story, 'wither'));
});

const throwHolyWater = startingFight((story, { object }) => {
  story.say('The holy water bursts over him, and he runs like a wet signature.');
  story.remove(object!);
  const amount = BOSS_STATS.holyWater * recordAttack(story, 'water');
  if (!breakWard(story, 1, amount)) dealDirectDamage(story, amount);
});

function callByName(story: HauntedStory, action: Action<HauntedThingId>): RuleResult {
  if (story.placeOf('registrar') !== story.here) return 'Somewhere a long way down, a pen stops, and then goes on.';
  return startingFight(() => {
    if (breakWard(story, 2)) return true;
    return story.is('registrar', 'found')
      ? '"That is not how we address the counter," he says. It will not work twice.'
      : 'Something flinches, a long way inside him. There is too much clerk in the way, as yet.';
  })(story, action);
}

function dodge({ world }: HauntedStory): RuleResult {
  if (!isBossFightActive(world)) return 'You duck. It is good practice.';
  const { player } = getFighters(world);
  useMove(world, player, playerMoves.dodge, player);
  return 'You get ready to be somewhere else.';
}

const ringForService = startingFight((story) => {
  const { world } = story;
  const { player, registrar } = getFighters(world);
  if (breakWard(story, 0)) return true;
  if (story.is('registrar', 'startled')) return 'He has a finger on his place this time, and does not look up.';
  story.set('registrar', 'startled');
  useMove(world, player, playerMoves.interrupt, registrar);
  return 'You ring again. Habit makes him look round, for the last time.';
});

/** Spends souls on an attack that also cancels the Registrar's announced move. */
function testify(story: HauntedStory, action: Action<HauntedThingId>): RuleResult {
  const { world } = story;
  if (story.placeOf('registrar') !== story.here)
    return 'The souls will give evidence only before the Registrar. Keep them until then.';
  if (isBossFightActive(world) && getMaxDamage(world) === 0)
    return 'The souls hang back. He is not hearing evidence while that defence stands.';
  if (!spendSouls(story, PRICES.testimony, 'they give evidence, and are discharged')) return true;
  return startingFight(() => {
    const { player, registrar } = getFighters(world);
    story.say(pickNextLine(world, 'testimony', registrarText.testimony));
    useMove(world, player, playerMoves.interrupt, registrar);
    dealDirectDamage(story, BOSS_STATS.testimony);
  })(story, action);
}

/** In the fight, SOOTHE also restores health, so it is allowed at full sanity. */
function sootheInFight(story: HauntedStory): RuleResult {
  const { world } = story;
  if (!isBossFightActive(world)) return false;
  if (!spendSouls(story, getPrice(world, 'sanity'), 'they stop the gaps in you')) return true;
  restoreSanity(world, MAX_SANITY, 'borrowed peace');
  restore(world, getFighters(world).player, BOSS_STATS.soothe);
  return true;
}

function eatBread({ world }: HauntedStory, blessed: boolean): void {
  if (blessed && isBossFightActive(world)) restore(world, getFighters(world).player, BOSS_STATS.bread);
}

function leaveByStaffDoor(story: HauntedStory, { direction }: Action<HauntedThingId>): RuleResult {
  if (direction !== 'south' || !isBeaten(story)) return false;
  story.end('won', 'halloween');
  return `${endings.halloween}\n\n*** You have won ***\n${souls.earned(story.world)} souls and ${story.score} points in ${formatTurnCount(story.world.turn + 1)}.`;
}

/** The final boss, who sees those with 100 souls, and the door that his defeat opens. */
export const registrar = defineHauntedChapter({
  name: 'registrar',
  mechanic: 'souls',
  // Classic has a plugin named "combat" of its own.
  requires: [{ ...combat.plugin, name: 'turn-combat' }, defineEscalation()],
  things: {
    registrar: {
      name: 'Registrar',
      nouns: ['registrar', 'clerk', 'boss'],
      traits: ['actor', 'thief-proof'],
      listing: ({ world }) =>
        isBossFightActive(world) ? 'The Registrar towers over his desk.' : registrarText.listing,
      description: registrarText.description,
      details: {
        'great ledger/book/entry/page':
          'Everyone is in it. The ink would run under holy water, and the paper is as dry as a wasp.',
        'service sign': 'It asks you to RING for service. The bell was borrowed by the temple.',
      },
      before: { attack, 'tell hello': '"One moment," says the Registrar. He has been saying it since before the dam.' },
      instead: { wither },
    },
  },
  amend: {
    // The fight cannot be won without the bell.
    things: { bell: { traits: ['thief-proof'] } },
    rooms: {
      'land-of-the-dead': {
        // The door ends the story, so it leads nowhere that GO TO might plan a route through.
        exits: { south: { to: 'land-of-the-dead', if: isBeaten, secret: true } },
        state: (story) => (isBeaten(story) ? registrarText.door : ''),
        before: {
          go: leaveByStaffDoor,
          ring: (story, action) =>
            action.object === 'bell' && story.placeOf('registrar') === story.here && ringForService(story, action),
          soothe: sootheInFight,
          burn: (story, action) =>
            isRegistrarOrLedger(story, action.object) &&
            isAflame(toClassicStory(story), action.target as ThingId) &&
            burnLedger(story, action),
          eat: (story, { object }) => eatBread(story, story.is(object, 'blessed')),
          'throw pour-on': (story, action) =>
            isRegistrarOrLedger(story, action.target) &&
            story.is(action.object, 'drinkable') &&
            story.is(action.object, 'blessed') &&
            throwHolyWater(story, action),
        },
      },
    },
  },
  verbs: {
    dodge: { grammar: ['dodge/duck/parry'], run: dodge },
    testify: { grammar: ['testify/accuse [text]'], run: testify },
    mortimer: { grammar: ['mortimer'], run: callByName },
  },
  before: { 'say yell incant call': (story, action) => /mortim/.test(action.text ?? '') && callByName(story, action) },
  eachTurn: playRound,
  puzzles: {
    registrar: {
      rooms: ['land-of-the-dead'],
      ready: ({ world }) => souls.reached(world, 'deaths-apprentice'),
      solved: isBeaten,
      hints: [
        'The Registrar appears in {land-of-the-dead} once you have collected 100 souls. The grimoire in {attic} tells how to fight him.',
        'He has three defences, and each must be broken while you wear him down. Bring the sword, the bell, and the torch or holy water. Come uncursed, and SUMMON an ally first.',
        'DODGE when he lifts the pen. He halves a repeated attack, so take turns with the sword and WITHER. SOOTHE, or EAT bread, when hurt. With souls to spare, TESTIFY.',
        'In {land-of-the-dead}: RING BELL while his position is closed. BURN LEDGER WITH TORCH, or throw holy water, once he has opened it. Say MORTIMER, the name in {nursery}, when he hides.',
      ],
    },
  },
  rules: [
    ...bossFightRules,
    on(
      MilestoneReached,
      (world, { milestone }) =>
        milestone === 'deaths-apprentice' && getHauntedStory(world).move('registrar', 'land-of-the-dead'),
    ),
  ],
});
