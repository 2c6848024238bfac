import { defineCommand, defineGame, defineResource, t } from '@gloam/core';
import { definePlaytest, playSeed } from '@gloam/playtest';
import { expect, test } from 'vitest';

/** Its codec has no `copy`, although the value is mutated, so forks and checkpoints share it. */
const sharedList = t.custom({ create: () => [], encode: (list) => [...list], decode: (raw) => [...raw] });
const Hero = defineResource('hero', { stepCount: 0, position: t.struct({ x: 0 }), path: sharedList });

test.each([
  ['a write through peek', (world) => world.peek(Hero).position.x++, 'crash', /peek and maybe are read-only/],
  ['Math.random', () => Math.random(), 'crash', /Math.random\(\) was called inside rules/],
  ['state shared with a fork', (world) => world.get(Hero).path.push(1), 'fork-diverged', /changed its parent/],
])('a playtest reports %s', async (_, misbehave, kind, message) => {
  function run(world) {
    misbehave(world);
    if (++world.get(Hero).stepCount === 8) world.end('won');
  }
  const commands = [defineCommand({ type: 'step', run })];
  const game = defineGame({ name: 'steps', resources: [Hero], commands, view: () => null });
  const { failure } = await playSeed(definePlaytest({ game }), 'random', 1);
  expect(failure).toMatchObject({ kind, message: expect.stringMatching(message) });
});
