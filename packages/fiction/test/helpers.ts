import { Narrated } from '@gloam/fiction';
import { game } from './observatory.ts';

/** Starts `story`. The returned `say` sends an input line and returns its narration. */
export async function startTestRun(story = game) {
  const run = await story.start();
  const say = (text) =>
    run
      .send({ type: 'say', text })
      .filter(Narrated.is)
      .map((event) => event.text)
      .join('\n');
  return { run, say };
}
