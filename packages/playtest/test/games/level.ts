import { defineCommand, defineGame, defineResource, t } from '@gloam/core';

// Fetch the key (k) and reach the exit (X). The ledge (v) can be entered only from above.
// The `variant` option decides whether the pit below it has a way out.
const ROWS = ['k.@.X', '##.##', '##v##', '#...#'];
const START = { x: 2, y: 0 };
const STEPS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };

const Options = defineResource('options', {
  variant: t.enum(['sound', 'pit', 'timed-lift', 'crash', 'loop']),
});
const Hero = defineResource('hero', { ...START, hasKey: false, mood: t.enum(['calm', 'glad', 'furious']) });

function canClimb(world) {
  const { variant } = world.peek(Options);
  return variant === 'timed-lift' ? world.turn % 25 === 24 : variant !== 'pit';
}

const move = defineCommand({
  type: 'move',
  fields: { direction: t.enum(Object.keys(STEPS)) },
  takesTurn: true,
  run(world, { direction }) {
    const hero = world.get(Hero);
    const [x, y] = [hero.x + STEPS[direction][0], hero.y + STEPS[direction][1]];
    const tile = ROWS[y]?.[x] ?? '#';
    if (tile === '#' || (tile === 'v' && direction === 'north' && !canClimb(world))) return;
    Object.assign(hero, { x, y });
    if (tile === 'k') Object.assign(hero, { hasKey: true, mood: 'glad' });
    if (tile === 'X' && hero.hasKey) world.end('won');
    if (tile === 'v' && world.peek(Options).variant === 'crash') throw new Error('The <ledge> broke');
    while (tile === 'v' && world.peek(Options).variant === 'loop');
  },
});

export const game = defineGame({
  name: 'level',
  options: Options,
  resources: [Hero],
  commands: [move],
  view: () => null,
});
