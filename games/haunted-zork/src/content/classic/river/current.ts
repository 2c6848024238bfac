import { on } from '@gloam/core';
import { Entered, type RuleResult, storyOf } from '@gloam/fiction';
import { rollGrueAttack } from '../../../rules/classic/darkness.ts';
import { die } from '../../../rules/classic/death.ts';
import { RiverTurns } from '../../../rules/classic/events.ts';
import { defineClassicChapter, type ZorkStory } from '../../../rules/classic/zork.ts';
import type { RoomId } from '../../../rules/ids.ts';

/** The river from the dam to the falls, with the turns that a boat spends in each stretch. */
const STRETCHES = new Map<RoomId, number>([
  ['river-1', 4],
  ['river-2', 4],
  ['river-3', 3],
  ['river-4', 2],
  ['river-5', 1],
]);

const LAUNCHES: { [Id in RoomId]?: RoomId } = {
  'dam-base': 'river-1',
  'white-cliffs-north': 'river-3',
  'white-cliffs-south': 'river-4',
  'sandy-beach': 'river-4',
  shore: 'river-5',
  'reservoir-south': 'reservoir',
  'reservoir-north': 'reservoir',
  'stream-view': 'stream',
};

export function launch(story: ZorkStory): RuleResult {
  if (!story.vehicle) return 'You would have to be in a boat.';
  if (story.is(story.here, 'water')) return 'You are afloat already.';
  const to = LAUNCHES[story.here];
  if (!to || !story.is(to, 'water')) return 'There is no water here that would float it.';
  const wasLit = story.isLit();
  story.goTo(to);
  if (!wasLit) rollGrueAttack(story);
}

export const current = defineClassicChapter({
  name: 'current',
  timers: {
    drift(story) {
      const stretches = [...STRETCHES.keys()];
      const next = stretches[stretches.indexOf(story.here) + 1];
      if (!next)
        return die(
          story,
          'Aragain Falls',
          'The river comes to an edge, and you go with it. The view is superb, and lasts about five seconds.',
        );
      story.say('The current hands you on downstream.');
      story.goTo(next, { direction: 'down' });
    },
  },
  rules: [
    on(Entered, (world) => {
      const story: ZorkStory = storyOf(world);
      const room = story.here;
      const turns = STRETCHES.get(room);
      if (turns) story.startTimer('drift', Math.max(1, world.modified(RiverTurns, turns, { room })));
      else story.stopTimer('drift');
    }),
  ],
});
