import { TEMPLATES } from 'create-gloam';
import { describe } from 'vitest';

// Each template's own tests, as a new game runs them.
describe.each(Object.keys(TEMPLATES))('%s', async (name) => {
  await import(`../templates/${name}/test/game.test.ts`);
});
