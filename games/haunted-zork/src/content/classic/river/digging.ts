import { defineResource } from '@gloam/core';
import type { RuleResult } from '@gloam/fiction';
import { die } from '../../../rules/classic/death.ts';
import { isPresent } from '../../../rules/classic/fighters.ts';
import { defineClassicChapter, type ZorkAction, type ZorkStory } from '../../../rules/classic/zork.ts';

declare module '../../../rules/ids.ts' {
  interface ThingIds extends Ids<'sand' | 'scarab'> {}
}

const Hole = defineResource('sand-hole', { depth: 0 });

const DIGGING = [
  'You make a hole. It is a start.',
  'The hole is up to your waist, or you are down to it.',
  'The sides of the hole are over your head, and whispering.',
  'The shovel clinks on a jewelled scarab. The walls lean in to look. This would be an excellent time to stop.',
];

function dig(story: ZorkStory, { object, target }: ZorkAction): RuleResult {
  if (story.here !== 'sandy-cave' || (object !== 'sand' && object !== 'ground'))
    return 'You would only be spoiling the surface. Find somewhere softer and deeper.';
  if (target !== 'shovel') return 'The sand runs back as fast as you shift it. DIG it WITH a shovel.';
  const hole = story.world.get(Hole);
  const words = DIGGING[hole.depth++];
  if (story.placeOf('scarab') === 'sandy-cave' && hole.depth >= DIGGING.length) story.set('scarab', 'hidden', !words);
  if (hole.depth === DIGGING.length) {
    if (!isPresent(story, 'scarab')) return 'There is nothing more down here, and the walls are leaning in.';
    story.mention('scarab');
  }
  if (words) return words;
  hole.depth = 0;
  return die(story, 'a fall of sand', 'The hole fills itself in, neatly, without waiting for you to get out.');
}

export const digging = defineClassicChapter({
  name: 'digging',
  resources: [Hole],
  verbs: {
    dig: { grammar: ['dig [thing] with [held ?tool]', 'dig in [thing]', 'dig in [thing] with [held ?tool]'], run: dig },
  },
  things: {
    sand: {
      name: 'sand',
      start: 'sandy-cave',
      traits: ['unlisted'],
      description: 'Loose and deep. It would dig easily, and fall in easily.',
      instead: { take: 'You have plenty in your shoes.' },
    },
    scarab: {
      name: 'beautiful jeweled scarab',
      nouns: ['scarab', 'bug', 'beetle', 'treasure'],
      adjectives: ['carved'],
      start: 'sandy-cave',
      traits: ['takeable', 'hidden', 'treasure'],
      size: 8,
      description: 'A beetle of lapis and gold, far better dressed than in life.',
    },
  },
  puzzles: {
    scarab: {
      rooms: ['sandy-beach', 'sandy-cave'],
      ready: (story) => story.visited('sandy-beach'),
      solved: (story) => story.is('scarab', 'paid'),
      hints: [
        'A shovel on a beach, next to a cave full of sand.',
        'Dig more than once, and stop when you find something.',
        'In {sandy-cave}: DIG SAND WITH SHOVEL, AGAIN, AGAIN, AGAIN, and no more. Then TAKE SCARAB.',
      ],
    },
  },
});
