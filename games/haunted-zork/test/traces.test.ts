import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { game } from '../src/index.ts';

const TRACES = new URL('fixtures/traces/', import.meta.url);
const SEEDS = 50;
const MAX_REPEATS = 30;

function reached(condition, view) {
  if (!condition) return true;
  return condition.startsWith('room:')
    ? view.room === condition.slice(5)
    : view.defeated.includes(condition.slice(0, -5));
}

function summary({ room, score, carrying, died, ended }) {
  return `${room}, ${score} points, [${carrying.toSorted()}]${died ? ', died' : ''} ${ended ?? ''}`;
}

function play(run, step) {
  const { deaths } = run.view();
  for (let sent = 0; sent < MAX_REPEATS; sent++) {
    run.send({ type: 'say', text: step.do });
    const view = run.view();
    const died = view.deaths > deaths;
    if (reached(step.repeatUntil, view)) return summary({ ...view, died, ended: run.outcome });
    if (died) break;
  }
  return `never ${step.repeatUntil}`;
}

// Fights and the thief are random, so a trace holds if one seed matches all of it.
test.each(readdirSync(TRACES))('Classic plays %s as Zork I does', async (file) => {
  const steps = readFileSync(new URL(file, TRACES), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  let furthest = [];
  for (let seed = 1; seed <= SEEDS && furthest.length < steps.length; seed++) {
    const run = await game.start({ seed, checked: false, options: { mode: 'classic' } });
    const miss = steps.findIndex((step) => play(run, step) !== summary(step));
    const held = miss < 0 ? steps : steps.slice(0, miss);
    if (held.length > furthest.length) furthest = held;
  }
  expect(steps[furthest.length], `line ${furthest.length + 1} never holds`).toBeUndefined();
});
