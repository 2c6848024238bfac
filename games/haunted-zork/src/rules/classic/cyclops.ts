import { defineResource, on } from '@gloam/core';
import { storyOf } from '@gloam/fiction';
import { die, isGhost } from './death.ts';
import { Died } from './events.ts';
import { isPresent } from './fighters.ts';
import { defineClassicChapter, type ZorkStory } from './zork.ts';

/** The turns for which the cyclops has been put out. */
export const CyclopsTimer = defineResource('cyclops-temper', { turns: 0 });

const WARNINGS = [
  'The cyclops has started to take an interest in you.',
  'The cyclops is looking at you, and then at his pot, and then at you.',
  'The cyclops measures you with a thumb, and fetches a larger pot.',
  'The cyclops is chopping an onion. It makes him cry half as much as it would you.',
  'The cyclops ties a napkin round his neck.',
  'The cyclops says grace. It is a short one, and this would be the moment to leave.',
];

/** Wakes the cyclops, and starts him counting towards dinner. */
export function angerCyclops(story: ZorkStory): void {
  story.set('cyclops', 'asleep', false);
  story.set('cyclops', 'angry');
}

export const cyclopsTemper = defineClassicChapter({
  name: 'cyclops-temper',
  resources: [CyclopsTimer],
  eachTurn(story) {
    // As in Zork I, his sleep counts as news on every turn, wherever the player is, so WAIT passes only one.
    if (story.is('cyclops', 'asleep')) return true;
    if (!story.is('cyclops', 'angry') || !isPresent(story, 'cyclops') || isGhost(story)) return;
    return (
      WARNINGS[story.world.get(CyclopsTimer).turns++] ??
      die(story, 'the cyclops', 'The cyclops has you in two bites, and thinks you could have done with salt.')
    );
  },
  rules: [
    on(Died, (world) => {
      world.get(CyclopsTimer).turns = 0;
      storyOf(world).set('cyclops', 'angry', false);
    }),
  ],
});
