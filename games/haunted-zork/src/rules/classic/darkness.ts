import { on } from '@gloam/core';
import { Entered, storyOf } from '@gloam/fiction';
import { die } from './death.ts';
import { defineClassicChapter, type ZorkStory } from './zork.ts';

const GRUE_ODDS = 0.8;

/** Gives the grue its chance, if it is dark. Tells whether it took it. */
export function rollGrueAttack(story: ZorkStory): boolean {
  if (story.isLit() || !story.world.random('grue').chance(GRUE_ODDS)) return false;
  return die(
    story,
    'a grue',
    'You put out a hand to feel the way, and find it warm, wet and lined with teeth. The grue does the rest.',
  );
}

export const darkness = defineClassicChapter({
  name: 'darkness',
  instead: {
    go: (story, { direction }) =>
      !!direction && !story.exit(direction) && !story.is(story.here, 'water') && rollGrueAttack(story),
  },
  rules: [
    on(Entered, (world, { direction, fromLit }) => {
      if (direction && !fromLit) rollGrueAttack(storyOf(world));
    }),
  ],
});
