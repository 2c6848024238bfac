import { on } from '@gloam/core';
import { Acted, Arrived, type RuleResult } from '@gloam/fiction';
import { CurrencyChanged, MilestoneReached } from '@gloam/haunt';
import { BatAwake, Defeated, IncidentOccurred } from '../../classic/events.ts';
import type { HauntedThingId } from '../../ids.ts';
import { defineHauntedChapter, getDeclaredName, getHauntedStory, type HauntedStory } from '../haunted.ts';
import { isMoonUp } from '../moon/cycle.ts';
import { grantAchievement, notify } from '../notices.ts';
import { isEnabled } from '../options.ts';
import { type MILESTONES, SOULS } from '../tuning.ts';
import { collectSouls } from './currency.ts';

/** Destroys the bat and takes his souls. `words` say how. */
export function killBat(story: HauntedStory, words: string): true {
  story.say(`${words} He comes apart like a burnt umbrella, and two people he had been saving get away.`);
  story.remove('bat');
  collectSouls(story.world, SOULS.bat, 'the vampire bat');
  return true;
}

function stabBat(story: HauntedStory, weapon: HauntedThingId | undefined): RuleResult {
  const { world } = story;
  if (!story.is(weapon, 'weapon')) return 'That would only wake him. You need a blade.';
  // With no moon to set he never sleeps, and garlic is enough.
  if (isEnabled(world, 'moon') && world.modified(BatAwake, true))
    return 'He flits out of reach. He sleeps when the moon is down, unless a curse keeps him up.';
  return killBat(story, `You put ${story.the(weapon!)} where his heart would be.`);
}

function unbind(story: HauntedStory, id: HauntedThingId): void {
  if (!story.is(id, 'bound')) return;
  story.set(id, 'bound', false);
  story.say('Someone who was bound in it climbs gratefully up your sleeve.');
  collectSouls(story.world, SOULS.bound, `the ${getDeclaredName(story, id)}`);
}

/** The souls that come of fights, places and cursed things. */
export const soulSources = defineHauntedChapter({
  name: 'soul-sources',
  mechanic: 'souls',
  amend: {
    things: {
      'rusty-knife': { traits: ['bound'] },
      bat: { before: { attack: (story, { target }) => stabBat(story, target) } },
    },
  },
  puzzles: {
    'bat-slain': {
      rooms: ['bat-room', 'squeaky-room'],
      solved: (story) => !story.placeOf('bat'),
      hints: [
        'The vampire bat has two souls in him, and sleeps while the moon is down.',
        (story) =>
          `Come uncursed, with a blade. ${isMoonUp(story.world) ? 'In {kitchen}: SLEEP, to see the moon down. ' : ''}In {bat-room}: ATTACK BAT WITH SWORD.`,
      ],
    },
  },
  rules: [
    on(Defeated, (world, { enemy }) => {
      if (enemy === 'troll') collectSouls(world, SOULS.ogre, 'the ogre');
      if (enemy === 'thief') collectSouls(world, SOULS.thief, 'the shadow thief');
    }),
    on(
      IncidentOccurred,
      (world, { incident }) =>
        incident === 'reservoir-drained' && collectSouls(world, SOULS.lake, 'the draining of the Blood Lake'),
    ),
    on(Arrived, (world, { room, from }) => {
      if (room === 'land-of-the-dead') collectSouls(world, SOULS.realm, 'the Realm of Eternal Torment');
      if (from.startsWith('maze-') && (room === 'cyclops-room' || room === 'grating-room'))
        collectSouls(world, SOULS.maze, 'the bone maze threaded');
    }),
    on(
      Acted,
      (world, { verb, object, done }) =>
        done && verb === 'take' && unbind(getHauntedStory(world), object as HauntedThingId),
    ),
    on(CurrencyChanged, (world, { change, reason }) =>
      notify(world, change > 0 ? 'souls' : 'souls-spent', reason, change),
    ),
    on(MilestoneReached, (world, { milestone }) =>
      grantAchievement(world, milestone as (typeof MILESTONES)[number]['id']),
    ),
  ],
});
