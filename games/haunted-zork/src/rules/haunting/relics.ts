import { defineResource, modify, t } from '@gloam/core';
import type { RuleResult } from '@gloam/fiction';
import { SanityGain } from '@gloam/haunt';
import type { HauntedThingId } from '../ids.ts';
import { cureCurse, isCursed } from './curse/curses.ts';
import { defineHauntedChapter, type HauntedStory } from './haunted.ts';
import { isMoonUp } from './moon/cycle.ts';
import { applyShockOnce, restoreSanity } from './sanity/sanity.ts';
import { formatTurnCount } from './status-lines.ts';
import { CURSE, DURATIONS, RELIEF } from './tuning.ts';

/** The turns of light left in the cursed lantern. */
export const Lantern = defineResource('cursed-lantern', { oil: t.int(DURATIONS.lantern, { min: 0 }) });

/** Under the moon the cursed lantern gives this many times the comfort, and burns as much faster. */
const MOON_FLARE = 2;

function burnLantern(story: HauntedStory): void {
  if (!story.is('cursed-lantern', 'on')) return;
  const { world } = story;
  const lantern = world.get(Lantern);
  const burnt = (isMoonUp(world) ? MOON_FLARE : 1) * (isCursed(world) ? CURSE.lightDrain : 1);
  const wasLow = lantern.oil <= DURATIONS.lantern / 3;
  lantern.oil = Math.max(0, lantern.oil - burnt);
  if (lantern.oil === 0) story.set('cursed-lantern', 'on', false);
  if (story.roomOf('cursed-lantern') !== story.here) return;
  if (lantern.oil === 0) story.say('The cursed lantern finishes whatever it was burning, and goes out.');
  else if (!wasLow && lantern.oil <= DURATIONS.lantern / 3)
    story.say('The green flame of the cursed lantern is getting low.');
}

function consume(story: HauntedStory, id: HauntedThingId, words: string): RuleResult {
  story.say(words);
  story.remove(id);
  restoreSanity(story.world, RELIEF.blessed, story.is(id, 'edible') ? 'blessed bread' : 'holy water');
  if (story.is(id, 'drinkable')) cureCurse(story.world, 'holy-water');
  return true;
}

const blessedFood = (id: HauntedThingId) => ({
  instead: { eat: (story: HauntedStory) => consume(story, id, 'It tastes of being called in from the garden.') },
});

const holyWater = (id: HauntedThingId) => ({
  instead: {
    'drink eat': (story: HauntedStory) =>
      consume(story, id, 'It goes down like cold light, and shows you where everything is.'),
    'open pour pour-on': 'It is too good to spill. DRINK it when you need it.',
  },
});

/** The haunting's own things, and how the blessed and the cursed among them work. */
export const relicRules = defineHauntedChapter({
  name: 'relics',
  resources: [Lantern],
  amend: {
    things: {
      'blessed-bread': blessedFood('blessed-bread'),
      'blessed-bun': blessedFood('blessed-bun'),
      'holy-water': holyWater('holy-water'),
      'holy-flask': holyWater('holy-flask'),
      grimoire: {
        instead: { open: 'It would like that. READ it, if you are sure.' },
        after: { read: (story) => applyShockOnce(story, 'severe', { cause: 'the grimoire' }) },
      },
      'cursed-lantern': {
        description: ({ world }) =>
          `Its light makes everything seem quite reasonable, and mends the mind while it lasts. It has oil, or something, for ${formatTurnCount(world.peek(Lantern).oil)}; the blood moon doubles the comfort and the thirst.`,
        before: {
          'switch-on': ({ world }) => world.peek(Lantern).oil === 0 && 'It is dry. Only souls would KINDLE it now.',
        },
      },
    },
  },
  eachTurn: burnLantern,
  rules: [
    modify(SanityGain, (world, gain, { cause }) =>
      cause === 'the cursed lantern' && isMoonUp(world) ? gain * MOON_FLARE : gain,
    ),
  ],
});
