import { defineResource, on, t, type WorldReader } from '@gloam/core';
import { type Action, Entered, type RuleResult } from '@gloam/fiction';
import { damageEnemy, isFighting } from '../../classic/fighters.ts';
import { rechargeLamp } from '../../classic/lamp.ts';
import type { HauntedThingId } from '../../ids.ts';
import { cureCurse, isCursed } from '../curse/curses.ts';
import { defineHauntedChapter, getHauntedStory, type HauntedStory, isInSight, toClassicStory } from '../haunted.ts';
import { getLostTreasures } from '../lost-treasures.ts';
import { isNightmare } from '../options.ts';
import { Lantern } from '../relics.ts';
import { getSanity, restoreSanity } from '../sanity/sanity.ts';
import { DURATIONS, MAX_SANITY, NIGHTMARE, PRICES } from '../tuning.ts';
import { souls } from './currency.ts';

declare module '../../ids.ts' {
  interface HauntedThingIds extends Ids<'ally'> {}
}

/** The turns for which the summoned ghost will stay. */
export const Ally = defineResource('ghost-ally', { turns: t.int(0, { min: 0 }) });

/** The odds that the ally lands a blow in each turn of a fight. */
const ALLY_AIM = 0.5;

/** The words that SPEND SOULS ON … knows, for each verb. */
const PURCHASES = {
  soothe: /san|mind|sooth/,
  cleanse: /curs|clean/,
  kindle: /light|lamp|lantern|kindl/,
  summon: /aid|ally|ghost|help|summon/,
  redeem: /redeem|treasure/,
  testify: /testi|eviden|registrar/,
  unseal: /secret|seal|door/,
};

/** What something costs in souls, in this mode. */
export function getPrice(world: WorldReader, what: keyof typeof PRICES): number {
  const isCure = what === 'sanity' || what === 'curse';
  return Math.ceil(PRICES[what] * (isCure && isNightmare(world) ? NIGHTMARE.cures : 1));
}

/** Spends souls, or says that there are too few. */
export function spendSouls(story: HauntedStory, price: number, purpose: string): boolean {
  if (souls.spend(story.world, price, purpose)) return true;
  story.say(`Not enough souls... That takes ${price}, and you have ${souls.balance(story.world)}.`, 'system');
  return false;
}

function soothe(story: HauntedStory): RuleResult {
  const { world } = story;
  if (getSanity(world) === MAX_SANITY) return 'Your mind is whole. Keep your souls.';
  if (spendSouls(story, getPrice(world, 'sanity'), 'they stop the gaps in your mind'))
    restoreSanity(world, MAX_SANITY, 'borrowed peace');
  return true;
}

function cleanse(story: HauntedStory): RuleResult {
  const { world } = story;
  if (!isCursed(world)) return 'You are not cursed. Keep your souls.';
  if (spendSouls(story, getPrice(world, 'curse'), 'a curse bought off')) cureCurse(world, 'souls');
  return true;
}

function kindle(story: HauntedStory, { object }: Action<HauntedThingId>): RuleResult {
  const light = (['lamp', 'cursed-lantern'] as const).find((id) => (object ? object === id : story.carries(id)));
  if (!light) return 'Souls will burn only in the brass lantern or the cursed one.';
  if (!spendSouls(story, PRICES.light, 'they go to the wick')) return true;
  if (light === 'lamp') rechargeLamp(toClassicStory(story), DURATIONS.kindling);
  else story.world.get(Lantern).oil += DURATIONS.kindling;
  return `There are ${DURATIONS.kindling} more turns of light in ${story.the(light)}. Try not to listen to it.`;
}

function summon(story: HauntedStory): RuleResult {
  if (story.world.peek(Ally).turns > 0) return 'One is company enough.';
  if (!spendSouls(story, PRICES.aid, 'aid summoned')) return true;
  // The turn of the summoning is not counted against it.
  story.world.get(Ally).turns = DURATIONS.ally + 1;
  story.move('ally', story.here);
  return "Twenty souls climb on to each other's shoulders and put on a coat. The result salutes. It will fight beside you for a while.";
}

function redeem(story: HauntedStory): RuleResult {
  const [id] = getLostTreasures(story);
  if (!id) return 'No treasure of yours has been carried off. Keep your souls.';
  // A treasure set down in these rooms could not be carried out again, or would fall.
  if (
    story.vehicle ||
    story.is(story.here, 'drafty') ||
    ['machine-room', 'up-a-tree', 'on-the-rainbow'].includes(story.here)
  )
    return 'The souls will not deliver to this address. Try somewhere with more floor.';
  if (!spendSouls(story, PRICES.redemption, 'they go to fetch it')) return true;
  story.set(id, 'carried-off', false);
  story.move(id, story.here);
  story.mention(id);
  return `They come back through the wall with ${story.the(id)} between them, and set it at your feet.`;
}

function spend(story: HauntedStory, { text = '' }: Action<HauntedThingId>): RuleResult {
  const verb = Object.entries(PURCHASES).find(([, words]) => words.test(text))?.[0];
  return story.redirect({ verb: verb ?? 'souls' });
}

function listPrices({ world }: HauntedStory): string {
  const magic = souls.reached(world, 'necromancer') ? '\n  WITHER an enemy: dark magic, paid for in sanity' : '';
  return `You have ${souls.balance(world)} souls to spend, of ${souls.earned(world)} collected. Spending never undoes a milestone.
  SOOTHE (${getPrice(world, 'sanity')}): restore all your sanity, and some health in the last fight
  REDEEM (${PRICES.redemption}): fetch back a treasure that was carried off
  CLEANSE (${getPrice(world, 'curse')}): break a curse
  KINDLE (${PRICES.light}): ${DURATIONS.kindling} more turns of lantern light
  SUMMON (${PRICES.aid}): a ghost to fight beside you for ${DURATIONS.ally} turns
  TESTIFY (${PRICES.testimony}): wound the Registrar, and make him lose his place
  UNSEAL (5 or 10): open a sealed door${magic}`;
}

function updateAlly(story: HauntedStory): void {
  if (story.world.peek(Ally).turns === 0) return;
  if (--story.world.get(Ally).turns === 0) {
    story.remove('ally');
    story.say('Your ally salutes, comes apart into twenty, and leaves the coat, which follows.');
    return;
  }
  const enemy = (['troll', 'thief'] as const).find((id) => isInSight(story, id));
  if (!enemy || !isFighting(toClassicStory(story)) || !story.world.random('ally').chance(ALLY_AIM)) return;
  story.say(`Your ally walks through ${story.the(enemy)}, taking something with it.`);
  damageEnemy(toClassicStory(story), enemy, 1);
}

/** The verbs that spend souls, except UNSEAL, which belongs to the hidden rooms. */
export const spending = defineHauntedChapter({
  name: 'spending',
  mechanic: 'souls',
  resources: [Ally],
  things: {
    ally: {
      name: 'ghost ally',
      nouns: ['ally', 'coat'],
      traits: ['thief-proof'],
      listing: 'Your ghost ally sways at your shoulder.',
      description: 'The one who is doing the head gives you a wink.',
    },
  },
  verbs: {
    souls: { grammar: ['souls/spells'], free: true, run: listPrices },
    spend: { grammar: ['spend [text]'], run: spend },
    soothe: { grammar: ['soothe', 'soothe [thing]'], run: soothe },
    cleanse: { grammar: ['cleanse', 'cleanse [thing]'], run: cleanse },
    kindle: { grammar: ['kindle', 'kindle [thing]'], run: kindle },
    redeem: { grammar: ['redeem [text]'], run: redeem },
    summon: { grammar: ['summon [text]'], run: summon },
  },
  eachTurn: updateAlly,
  rules: [
    on(
      Entered,
      (world) => world.peek(Ally).turns > 0 && getHauntedStory(world).move('ally', getHauntedStory(world).here),
    ),
  ],
});
