import { on } from '@gloam/core';
import type { Action, RuleResult } from '@gloam/fiction';
import { Defeated } from '../../classic/events.ts';
import { isTreasure } from '../../classic/score.ts';
import type { HauntedThingId } from '../../ids.ts';
import { defineHauntedChapter, type HauntedStory } from '../haunted.ts';
import { isNightmare } from '../options.ts';
import { applyShock } from '../sanity/sanity.ts';
import { collectSouls } from '../souls/currency.ts';
import { SOULS } from '../tuning.ts';
import { applyCurse, type Cure, cureCurse, isCursed } from './curses.ts';

/** The ceremony's prayer must come within two commands of its bell. */
const CEREMONY_TURNS = 3;

/** The sacrifice of a treasure must be confirmed by the next command. */
const OFFERING_TURNS = 2;

/** In Nightmare a rite that lifts a curse takes some sanity with it. */
function cureByRite(story: HauntedStory, rite: Cure): void {
  if (isCursed(story.world) && isNightmare(story.world)) applyShock(story, 'moderate', 'the price of the cure');
  cureCurse(story.world, rite);
}

function botch(story: HauntedStory, words: string): true {
  story.stopTimer('ceremony');
  story.say(words);
  applyCurse(story.world, 'You began a ceremony that you could not end.');
  return true;
}

function ringInTemple(story: HauntedStory, { object }: Action<HauntedThingId>): RuleResult {
  if (object !== 'bell') return false;
  if (!story.holds('candles'))
    return botch(
      story,
      'The note goes down the temple looking for candles, finds none in your hand, and comes back angry.',
    );
  story.startTimer('ceremony', CEREMONY_TURNS);
  return 'The bell speaks, and a tall blue flame stands up on each of your candles. All round you is the rustle of people kneeling. They are waiting for you to PRAY.';
}

function prayInTemple(story: HauntedStory): RuleResult {
  if (story.turnsLeft('ceremony') === 0)
    return 'The prayer falls a little flat. The rubric asks for candles and a bell first.';
  if (!story.holds('candles')) return botch(story, 'You pray with no candles in your hand, and the kneeling stops.');
  story.stopTimer('ceremony');
  story.say(
    'You pray, and a great many dry voices give the responses. The blue flames bow and are gone. The ceremony is complete.',
  );
  story.set('temple', 'hallowed');
  collectSouls(story.world, SOULS.ceremony, 'the bell ceremony');
  cureByRite(story, 'ceremony');
  return true;
}

const isOffering = (story: HauntedStory, id: HauntedThingId): boolean =>
  story.is(id, 'treasure') || story.is(id, 'jewellery');

function sacrifice(story: HauntedStory, { object }: Action<HauntedThingId>): RuleResult {
  const id = object!;
  if (story.here !== 'altar-room') return 'That would need an altar.';
  if (id === 'me') return story.redirect({ verb: 'bleed' });
  if (!story.carries(id) && story.placeOf(id) !== 'altar') return `You aren't holding ${story.the(id)}.`;
  if (!isOffering(story, id)) return 'The altar wants treasure or jewellery, and is insulted.';
  if (!isCursed(story.world)) return 'The altar deals only with the cursed. Keep it.';
  if (isTreasure(id) && !(story.is(id, 'offered') && story.turnsLeft('offering') > 0)) {
    for (const thing of story.things) story.set(thing, 'offered', thing === id);
    story.startTimer('offering', OFFERING_TURNS);
    story.interrupt();
    story.say(
      `The altar will keep ${story.the(id)} for ever. You could then never reach 350 points, or enter the barrow. Say YES to go on.`,
      'system',
    );
    return true;
  }
  for (const inside of story.contents(id)) story.move(inside, story.here);
  story.say(`You lay ${story.the(id)} in the hollow. The stone closes over it, and chews.`);
  story.remove(id);
  cureByRite(story, 'sacrifice');
  return undefined;
}

function bleed(story: HauntedStory): RuleResult {
  if (story.here !== 'altar-room') return 'Keep it in. There is an altar for that.';
  if (story.is('altar', 'bloodied')) return 'The altar has had enough of you.';
  const blade = story.held.find((id) => story.is(id, 'weapon'));
  if (!blade) return 'You would need something sharp in your hand.';
  story.set('altar', 'bloodied');
  story.say(
    `You open your thumb on ${story.the(blade)}. Three drops run down the groove, and three earlier donors are let off.`,
  );
  applyShock(story, 'moderate', 'the blood sacrifice');
  collectSouls(story.world, SOULS.blood, 'the blood sacrifice');
  return undefined;
}

/** The temple's ceremony, the altar's two sacrifices, and what the exorcism does besides. */
export const rites = defineHauntedChapter({
  name: 'rites',
  verbs: {
    sacrifice: { grammar: ['sacrifice [thing]', 'sacrifice [thing] on [thing]'], run: sacrifice },
    bleed: { grammar: ['bleed', 'bleed on [thing]'], run: bleed },
  },
  amend: { rooms: { temple: { before: { ring: ringInTemple, pray: prayInTemple } } } },
  before: {
    yes(story) {
      const object = story.turnsLeft('offering') > 0 ? story.things.find((id) => story.is(id, 'offered')) : undefined;
      return object && story.redirect({ verb: 'sacrifice', object });
    },
    no: (story) => story.turnsLeft('offering') > 0 && 'You take it back. The altar had not really hoped.',
    damage: (story, { object }) =>
      story.placeOf(object!) === 'altar' && isCursed(story.world) && story.redirect({ verb: 'sacrifice', object }),
  },
  after: {
    'put put-on': (story, { object, target }) =>
      target === 'altar' &&
      isOffering(story, object!) &&
      isCursed(story.world) &&
      'The stone stirs under it. SACRIFICE it, and the curse will go with it, for good.',
  },
  timers: {
    offering: () => undefined,
    ceremony: (story) =>
      botch(story, 'The blue flames gutter, still waiting for their prayer. A hiss goes round the temple.'),
  },
  puzzles: {
    ceremony: {
      rooms: ['temple'],
      solved: (story) => story.is('temple', 'hallowed'),
      hints: [
        'The rubric on the temple floor describes a ceremony. It frees souls, and lifts any curse.',
        'The bell is in the temple, and the candles are on the altar to the south. Begin only when you hold both.',
        'In {altar-room}: TAKE CANDLES, NORTH, TAKE BELL, RING BELL, PRAY.',
      ],
    },
    'blood-sacrifice': {
      rooms: ['altar-room'],
      solved: (story) => story.is('altar', 'bloodied'),
      hints: ['The groove in the altar is thirsty.', 'Hold a sword, a knife or the sceptre. In {altar-room}: BLEED.'],
    },
  },
  rules: [
    on(Defeated, (world, { enemy }) => {
      if (enemy !== 'ghosts') return;
      collectSouls(world, SOULS.exorcism, 'the exorcism');
      cureCurse(world, 'exorcism');
    }),
  ],
});
