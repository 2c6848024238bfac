import { defineCommand, defineGame, defineResource } from '@gloam/core';

const Door = defineResource('door', { knocks: 0, barred: false });

const knock = defineCommand({
  type: 'knock',
  refuse: (world) => (world.peek(Door).barred ? 'The door is barred.' : undefined),
  run(world) {
    if (++world.get(Door).knocks === 9) world.end('won');
  },
});
const bar = defineCommand({ type: 'bar', run: (world) => void Object.assign(world.get(Door), { barred: true }) });

/** A turn-based game for the stage's tests. */
export const game = defineGame({
  name: 'knock',
  resources: [Door],
  commands: [knock, bar],
  view: (world) => ({ knocks: world.peek(Door).knocks }),
});
