import type { Action, RuleResult } from '@gloam/fiction';
import { damageEnemy, provoke } from '../../rules/classic/fighters.ts';
import { defineHauntedChapter, type HauntedStory, toClassicStory } from '../../rules/haunting/haunted.ts';
import { applyShock } from '../../rules/haunting/sanity/sanity.ts';
import { souls } from '../../rules/haunting/souls/currency.ts';
import { killBat } from '../../rules/haunting/souls/sources.ts';
import type { HauntedThingId } from '../../rules/ids.ts';
import type { GhostId } from './ghosts.ts';
import { layGhost } from './roaming-ghosts.ts';

const GESTURE = 'You point, and think of November.';

function wither(story: HauntedStory, { object }: Action<HauntedThingId>): RuleResult {
  if (object === 'troll' || object === 'thief') {
    story.say(`${GESTURE} Part of ${story.the(object)} turns brown and drops off.`);
    provoke(toClassicStory(story), object);
    damageEnemy(toClassicStory(story), object, 1);
  } else if (object === 'bat') killBat(story, GESTURE);
  else if (story.is(object, 'spectre')) layGhost(story, object as GhostId);
  else return 'The spell sniffs at that, and comes back to heel. It wants an enemy.';
  applyShock(story, 'minor', 'dark magic');
  return undefined;
}

/** WITHER never misses, and is paid for in sanity. */
export const darkMagic = defineHauntedChapter({
  name: 'dark-magic',
  mechanic: 'souls',
  verbs: {
    wither: {
      grammar: ['wither [?actor]'],
      check: ({ world }) =>
        !souls.reached(world, 'necromancer') && 'You give it a hard look. Dark magic comes with 25 souls.',
      run: wither,
    },
  },
});
