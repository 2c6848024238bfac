import { defineCommand, defineGame } from '@gloam/core';

// A one-command game. Seeds 1 to 5 each have a different fault, and the others win.

function loopForever() {
  for (;;);
}

const FAULTS = {
  1() {
    throw new Error('A real bug');
  },
  2: loopForever,
  3: () => process.exit(7),
  4() {
    const arrays = [];
    for (;;) arrays.push(new Array(1e6).fill(0.5));
  },
};

export const game = defineGame({
  name: 'faulty',
  commands: [
    defineCommand({
      type: 'go',
      run(world) {
        FAULTS[world.seed]?.();
        world.end('won');
      },
    }),
  ],
  start(world) {
    if (world.seed === 5) loopForever();
  },
  view: () => null,
});
