import { defineCommand, defineGame, defineResource, t } from '@gloam/core';
import { definePlaytest, searchBot } from '@gloam/playtest';

// Climb twelve steps before the candle burns out. The `bug` option plants one fault of each kind.

const BUGS = ['none', 'crash', 'leak', 'dead-end', 'stuck', 'unsaved', 'unseeded', 'start'];
const Options = defineResource('options', { bug: t.enum(BUGS) });
const unsavedField = t.custom({ create: () => 0, encode: () => 0, decode: () => 0 });
const Climb = defineResource('climb', { step: 0, candle: 20, rests: 0, luck: unsavedField });
let moduleCounter = 0;

const move = defineCommand({
  type: 'move',
  fields: { how: t.enum(['walk', 'leap', 'rest']) },
  refuse: (world) => (world.peek(Options).bug === 'dead-end' && world.peek(Climb).rests === 2 ? 'No.' : undefined),
  run(world, { how }) {
    const { bug } = world.peek(Options);
    const climb = world.get(Climb);
    if (bug === 'stuck' && climb.rests === 2) return;
    climb.candle--;
    if (how === 'rest') climb.rests++;
    else climb.step += how === 'walk' ? 1 : world.random('leap').int(-2, 3);
    if (climb.rests === 2 && bug === 'crash') throw new Error('The <banister> broke');
    if (climb.rests === 2 && bug === 'leak') climb.candle = 99;
    if (bug === 'unsaved') climb.rests += climb.luck++;
    if (bug === 'unseeded') climb.rests += moduleCounter++;
    if (climb.step >= 12) world.end('won');
    if (climb.candle === 0) world.end('lost');
  },
});

export const game = defineGame({
  name: 'stairs',
  options: Options,
  resources: [Climb],
  commands: [move],
  start(world) {
    if (world.peek(Options).bug === 'start') throw new Error('No stairs');
  },
  view: (world) => ({ ...world.peek(Climb) }),
});

const score = (run) => run.view().step;

export const playtest = definePlaytest({
  game,
  score,
  bots: { search: searchBot(score), clumsy: () => () => ({ type: 'fly' }) },
  scenarios: {
    random: { bot: 'random' },
    greedy: { bot: 'greedy' },
    search: { bot: 'search' },
    ...Object.fromEntries(BUGS.slice(1).map((bug) => [bug, { bot: 'random', options: { bug } }])),
  },
  invariants: { 'the candle never grows': (run) => run.view().candle <= 20 },
  place: (run) => `step ${Math.min(12, run.view().step)}`,
  measures: { 'candle left': (run) => run.view().candle },
  maxMoves: 600,
});
