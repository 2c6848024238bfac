import * as c from '@gloam/combat';
import { createRandom, defineGame } from '@gloam/core';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';

const cards = c.defineCards({
  strike: {
    name: 'Strike',
    effects: [c.damage(4)],
    upgrades: [{ effects: [c.damage(7)] }, { name: 'Smite', cost: 0 }],
  },
  maul: { name: 'Maul', cost: 3, effects: [c.damage(20)] },
  flick: { name: 'Flick', cost: 0, exhaust: true, effects: [c.damage(1)] },
  sweep: { name: 'Sweep', target: 'all-foes', effects: [c.damage(2)] },
  parry: { name: 'Parry', retain: true, effects: [c.damage(1), c.onSelf(c.shell(3))] },
  focus: { name: 'Focus', target: 'self', effects: [c.strengthen(2), c.gainEnergy(1), c.draw(1)], exhaust: true },
  forge: { name: 'Forge', target: 'self', effects: [c.createCardEffect(c.Card({ kind: 'flick' }), 'Flick')(2)] },
  finish: {
    name: 'Finish',
    target: (world, { target }) => (c.getMissingHealth(world, target) > 0 ? undefined : 'It must be wounded.'),
    effects: [c.damage(9)],
  },
});
const modifiers = {
  heavy: {
    name: 'Heavy',
    text: 'Costs 1 more, hits again.',
    apply: ({ cost, effects }) => ({ cost: cost + 1, effects: [...effects, c.damage(5)] }),
  },
};
const combat = c.defineCombat({ tactics: { imp: [{ id: 'strike', move: cards.move('strike') }] } });
const deck = c.defineCardDeck({ combat, cards, modifiers });

async function startFight(kinds, seed = 1) {
  const game = defineGame({
    name: 'cards',
    plugins: [deck.plugin],
    start(world) {
      for (const kind of kinds) cards.gain(world, kind);
      const fighter = c.Fighter({ hp: 50, maxHp: 50 });
      const heroes = [world.spawn(fighter)];
      combat.begin(world, { heroes, foes: [1, 2].map(() => world.spawn(fighter, c.Intent({ tactic: 'imp' }))) });
    },
    view: (world) => ({
      energy: world.peek(c.Piles).energy,
      round: world.peek(c.Fight).round,
      hand: world.peek(c.Piles).hand.map((card) => deck.getCardView(world, card)),
      health: combat.getFighterViews(world).map(({ hp }) => hp),
    }),
  });
  const run = await game.start({ seed });
  const findCard = (kind) => run.view().hand.find((card) => card.kind === kind);
  const playCard = (kind) =>
    run.send({ type: 'play', card: findCard(kind).id, target: findCard(kind).targets[0] }) && run.view();
  return { game, run, findCard, playCard, fighters: run.world.query(c.Fighter) };
}

test('a card pays its cost, and the turn does not end while a free card is in the hand', async () => {
  const { run, findCard, playCard, fighters } = await startFight(['maul', 'strike', 'flick']);
  expect(playCard('maul')).toMatchObject({ energy: 0, round: 1, health: [50, 30, 50] });
  expect(run.refusal({ type: 'play', card: findCard('strike').id, target: fighters[1] })).toBe(
    'That card costs 1 energy, and you have 0.',
  );
  expect(playCard('flick')).toMatchObject({ energy: 3, round: 2 });
});

test('target rules limit the legal targets', async () => {
  const { findCard, playCard, fighters } = await startFight(['strike', 'focus', 'finish', 'sweep']);
  const [hero, ...foes] = fighters;
  expect(['strike', 'focus', 'finish'].map((kind) => findCard(kind).targets)).toEqual([foes, [hero], []]);
  expect(playCard('sweep').health).toEqual([50, 48, 48]);
  expect(findCard('finish').targets).toEqual(foes);
});

test('a retained card stays in the hand, and an exhausted one returns only after the fight', async () => {
  const { run, findCard, playCard } = await startFight(['parry', 'flick']);
  playCard('flick');
  const events = run.send({ type: 'end-turn' });
  expect(events.filter(c.CardsDrawn.is)).toEqual([]);
  expect(run.view().hand).toEqual([findCard('parry')]);
  expect(findCard('parry').text).toBe('Deal 1 damage. Self: Shell: Soaks up 3 damage this round. Retain.');
  expect(run.world.query(c.Exhausted)).toHaveLength(1);
  run.edit((world) => c.endFight(world, true));
  expect([run.world.query(c.Exhausted).length, run.world.query(c.Card).length]).toEqual([0, 2]);
});

test('cards created during a fight are playable, and are despawned when it ends', async () => {
  const { run, playCard } = await startFight(['forge']);
  expect(playCard('forge').hand.map(({ name }) => name)).toEqual(['Flick', 'Flick']);
  expect(playCard('flick').health).toEqual([50, 49, 50]);
  run.edit((world) => c.endFight(world, true));
  expect(run.world.query(c.Card)).toEqual(run.world.peek(c.Collection).cards);
});

test('upgrades accumulate, and stop at the last level', async () => {
  const { run, findCard } = await startFight(['strike']);
  const { id } = findCard('strike');
  const levels = [1, 2, 3].map(() => run.edit((world) => cards.upgrade(world, id)) && findCard('strike'));
  expect(levels.map(({ name, cost, text }) => `${name} ${cost} ${text}`)).toEqual([
    'Strike+ 1 Deal 7 damage.',
    'Smite 0 Deal 7 damage.',
    'Smite 0 Deal 7 damage.',
  ]);
});

test('a modifier changes one card only, and the text includes strength', async () => {
  const { run, findCard, playCard, fighters } = await startFight(['strike', 'strike', 'focus']);
  const { id } = findCard('strike');
  run.edit((world) => deck.addModifier(world, id, 'heavy'));
  expect(playCard('focus').hand.map(({ cost, text }) => `${cost} ${text}`)).toEqual([
    '2 Deal 6 damage. Deal 7 damage.',
    '1 Deal 6 damage.',
  ]);
  expect(c.previewPlay(run, deck, { card: id, target: fighters[1] })[0].text).toBe('−13');
  expect(() => run.edit((world) => deck.addModifier(world, id, 'toString'))).toThrow(/No card modifier has the id/);
});

test('a candy takes the same cost, exhaust and retain properties', () => {
  const candies = c.defineCandies({
    jawbreaker: { name: 'Jawbreaker', cost: 3, exhaust: true, effects: [c.damage(9)] },
  });
  expect(candies.move('jawbreaker', 'regular').cost).toBe(3);
  expect(candies.describe('jawbreaker', 'regular')).toBe('Deal 18 damage. Exhaust.');
});

test.each([
  [{ cost: -1 }, /cost of "bad:0"/],
  [{ upgrades: [{ cost: 0.5 }] }, /cost of "bad:1"/],
  [{ target: 'enemy' }, /expected target .* received "enemy"/],
])('the card properties %j are rejected', (properties, message) => {
  expect(() => c.defineCards({ bad: { name: 'Bad', effects: [], ...properties } })).toThrow(message);
});

test('in any fight each card is in exactly one pile, previews are exact, and a loaded save continues identically', async () => {
  const property = fc.property(
    fc.array(fc.constantFrom(...cards.kinds), { maxLength: 9 }),
    fc.nat(),
    async (kinds, seed) => {
      const { game, run, fighters } = await startFight(kinds, seed);
      const random = createRandom(seed, 'player');
      while (run.world.peek(c.Fight).active) {
        const { draw, hand, discard } = run.world.peek(c.Piles);
        expect([...draw, ...hand, ...discard, ...run.world.query(c.Exhausted)].sort()).toEqual(
          [...run.world.query(c.Card)].sort(),
        );
        const command = random.pick(run.commands());
        const preview = command.type === 'play' ? c.previewPlay(run, deck, command) : [];
        const loaded = await game.load(run.save());
        const events = run.send(command);
        expect(loaded.send(command)).toEqual(events);
        if (events.some(c.FoesTurnStarted.is)) continue;
        for (const { fighter, hp } of preview) expect(run.view().health[fighters.indexOf(fighter)]).toBe(hp.least);
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 15 });
});
