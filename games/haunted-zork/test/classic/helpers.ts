import { Narrated, readStory, storyOf } from '@gloam/fiction';
import { game } from '../../src/index.ts';

/** A Classic run set in a room, with a lit lamp and whatever else is named in hand. The thief is away unless `thief` places him. */
export async function startScenario(room, holding = [], { seed = 1, lamp = true, thief, arrange } = {}) {
  const run = await game.start({ seed, checked: false, options: { mode: 'classic' } });
  run.edit((world) => {
    const story = storyOf(world);
    if (thief) story.move('thief', thief);
    else story.remove('thief');
    story.move('player', room);
    if (lamp) {
      story.move('lamp', 'player');
      story.perform({ verb: 'switch-on', object: 'lamp' });
    }
    for (const id of holding) story.move(id, 'player');
    arrange?.(story);
    story.look();
  });
  const events = [];
  return {
    run,
    events,
    story: () => readStory(run.world),
    /** Types each line in turn, and gives all that was said. */
    say(...lines) {
      const fresh = lines.flatMap((text) => run.send({ type: 'say', text }));
      events.push(...fresh);
      return fresh
        .filter(Narrated.is)
        .map(({ text }) => text)
        .join('\n');
    },
  };
}

/** The share of seeds for which a trial comes true. */
export async function measureProbability(trial, seeds = 150) {
  let count = 0;
  for (let seed = 1; seed <= seeds; seed++) if (await trial(seed)) count++;
  return count / seeds;
}
