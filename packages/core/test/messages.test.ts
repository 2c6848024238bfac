import { defineCommand, defineGame, defineResource } from '@gloam/core';
import { defineMessages, formatMessage, formatPlural, MESSAGES, setLanguage } from '@gloam/core/messages';
import { afterEach, expect, test } from 'vitest';

afterEach(() => setLanguage('en'));

const TEXT = defineMessages(
  'en',
  {
    greeting: 'Hello',
    coins: (count) => formatPlural(count, { one: '# coin', other: '# coins' }),
    score: (points) => formatMessage`Score: ${points}`,
  },
  {
    ru: { coins: (count) => formatPlural(count, { one: '# монета', few: '# монеты', other: '# монет' }) },
    de: { greeting: 'Hallo', score: (points) => formatMessage`Punkte: ${points}` },
    'de-AT': { greeting: 'Servus' },
  },
);

test('plurals and numbers follow the language of each message', () => {
  setLanguage('ru');
  expect([1, 3, 5, 21].map(TEXT.coins)).toEqual(['1 монета', '3 монеты', '5 монет', '21 монета']);
  expect([TEXT.greeting, MESSAGES.drawCards(21)]).toEqual(['Hello', 'Draw 21 cards.']);
  setLanguage('de', { newGame: 'Neues Spiel' });
  expect([TEXT.score(12345.5), TEXT.coins(12345), MESSAGES.newGame]).toEqual([
    'Punkte: 12.345,5',
    '12,345 coins',
    'Neues Spiel',
  ]);
  setLanguage('de-AT');
  expect([TEXT.greeting, TEXT.score(1), MESSAGES.newGame]).toEqual(['Servus', 'Punkte: 1', 'New game']);
});

test('the language changes views and refusals, but not the hash, even if rules store messages', async () => {
  const Log = defineResource('log', { text: '' });
  const store = (world) => {
    world.get(Log).text += TEXT.greeting + TEXT.score(1234.5) + MESSAGES.newGame + formatMessage`${0.5}`;
  };
  const commands = [
    defineCommand({ type: 'store', run: store }),
    defineCommand({ type: 'refused', refuse: () => TEXT.greeting, run() {} }),
    defineCommand({ type: 'crash', run: () => null.property }),
  ];
  const game = defineGame({ name: 'log', resources: [Log], commands, start: store, view: () => TEXT.greeting });
  const results = [];
  for (const language of ['en', 'de']) {
    setLanguage(language, { newGame: language });
    const run = await game.start();
    run.send({ type: 'store' });
    expect(() => run.send({ type: 'crash' })).toThrow();
    results.push([run.hash(), run.view(), run.refusal({ type: 'refused' })]);
  }
  expect(results[1]).toEqual([results[0][0], 'Hallo', 'Hallo']);
});

test('an invalid tag, key or message is named', () => {
  expect(() => setLanguage('pt_BR')).toThrow('received "pt_BR"');
  expect(() => setLanguage('fr', { newGaem: '' })).toThrow('unknown key "newGaem"');
  expect(() => defineMessages('en', { a: () => '' }, { fr: { a: '' } })).toThrow('"a" must be a function');
});
