import { chooseIntent, type IntentOption, intentMemory } from '@gloam/ai';
import { createRandom } from '@gloam/core';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';

function chooseSequence(
  options: IntentOption[],
  turns: number,
  seed = 1,
  historyLength = Number.POSITIVE_INFINITY,
): string[] {
  const random = createRandom(seed);
  const chosen: string[] = [];
  while (chosen.length < turns) chosen.push(chooseIntent(random, options, chosen.slice(-historyLength), undefined)!.id);
  return chosen;
}

const BOSS: IntentOption[] = [
  { id: 'greet', opener: true, cooldown: 4 },
  { id: 'jab', weight: 5, maxInARow: 2 },
  { id: 'poke' },
  { id: 'wind-up', weight: 3, cooldown: 2 },
  { id: 'slam', follows: 'wind-up' },
];

test('selection frequency is proportional to weight', () => {
  const chosen = chooseSequence([{ id: 'bite', weight: 3 }, { id: 'bark' }, { id: 'never', weight: 0 }], 4000);
  expect(chosen.filter((id) => id === 'bite').length / 4000).toBeCloseTo(0.75, 1);
  expect(chosen).not.toContain('never');
});

test('conditions and weights see the context, and nothing is chosen when all are ruled out', () => {
  const options: IntentOption<number>[] = [
    { id: 'heal', when: (hp) => hp < 5 },
    { id: 'gloat', weight: (hp) => Math.max(0, hp - 8) },
  ];
  const choices = [3, 6, 9].map((hp) => chooseIntent(createRandom(1), options, [], hp)?.id);
  expect(choices).toEqual(['heal', undefined, 'gloat']);
});

test('openers, follow-ups, cooldowns and streak limits always hold', async () => {
  const property = fc.property(fc.nat(), (seed) => {
    const chosen = chooseSequence(BOSS, 40, seed);
    expect(chosen[0]).toBe('greet');
    expect(chosen.join()).not.toContain('jab,jab,jab');
    for (const [turn, id] of chosen.entries()) {
      expect(id === 'slam').toBe(chosen[turn - 1] === 'wind-up');
      if (id === 'greet') expect(chosen.slice(turn + 1, turn + 5)).not.toContain('greet');
    }
    expect(chooseSequence(BOSS, 40, seed, intentMemory(BOSS))).toEqual(chosen);
  });
  await fc.assert(property, { seed: 1, numRuns: 50 });
});

test('limits are ignored when they exclude every option, but follows is not', () => {
  expect(chooseSequence([{ id: 'bite', maxInARow: 1, cooldown: 3 }], 3)).toEqual(['bite', 'bite', 'bite']);
  expect(chooseIntent(createRandom(1), [{ id: 'slam', follows: 'wind-up' }], ['jab'], undefined)).toBeUndefined();
});

test.each([-1, Number.NaN, Number.POSITIVE_INFINITY])('a weight of %d is refused, naming the intent', (weight) => {
  expect(() => chooseSequence([{ id: 'bite', weight }], 1)).toThrow(/"bite" has weight/);
});
