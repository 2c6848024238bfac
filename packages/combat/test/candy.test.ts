import {
  Basket,
  Candy,
  type DeckCommand,
  damage,
  daze,
  defineCandies,
  defineCombat,
  defineDeck,
  defineEffect,
  drawCandy,
  Energy,
  endFight,
  Fight,
  Fighter,
  gainCandy,
  HandSize,
  heal,
  Intent,
  loseCandy,
  type Piece,
  Piles,
  previewPlay,
  rollRewards,
  SIZES,
  tallyBasket,
  upgradeCandy,
} from '@gloam/combat';
import {
  CommandError,
  createRandom,
  defineGame,
  type Game,
  type GameEvent,
  modify,
  type Rule,
  type Run,
} from '@gloam/core';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';

const draw = defineEffect({
  intent: 'buff',
  describe: (count) => `Draw ${count}.`,
  apply: (world, _, count) => drawCandy(world, count),
});
const flee = defineEffect({ intent: 'buff', describe: () => 'Run away.', apply: (world) => endFight(world, false) });
const candies = defineCandies({
  toffee: { name: 'Toffee', effects: [damage(4)] },
  mint: { name: 'Mint', aim: 'self', effects: [heal(2)] },
  brick: { name: 'Brick', effects: [damage(1), daze()] },
  'lucky-dip': { name: 'Lucky Dip', effects: [draw(2)] },
  'smoke-bomb': { name: 'Smoke Bomb', effects: [flee()] },
});
const combat = defineCombat({ tactics: { imp: [{ id: 'toss', move: candies.move('toffee', 'fun') }] } });
const deck = defineDeck({ combat, candies });

const createFunPieces = (kind: string, count = 1): Piece[] =>
  Array.from({ length: count }, () => ({ kind, size: 'fun' }));

function createGame(basket: Piece[], rules: Rule[] = []): Game<DeckCommand> {
  return defineGame({
    name: 'porch',
    plugins: [deck.plugin],
    rules,
    start(world) {
      for (const piece of basket) gainCandy(world, piece);
      const fighterPart = Fighter({ hp: 99, maxHp: 99 });
      const foes = [1, 2].map(() => world.spawn(fighterPart, Intent({ tactic: 'imp' })));
      combat.begin(world, { heroes: [world.spawn(fighterPart)], foes });
    },
    view: () => null,
  });
}

function countPiles(run: Run<DeckCommand>): number[] {
  const { draw: pile, hand, discard, energy } = run.world.peek(Piles);
  return [pile.length, hand.length, discard.length, energy];
}

const sendFirstCommand = (run: Run<DeckCommand>): GameEvent[] => run.send(run.commands()[0]!);

test('sizes multiply amounts but not a daze, and the text follows', () => {
  expect(SIZES.map((size) => candies.describe('brick', size))).toEqual([
    'Deal 1 damage. Daze for 1 turn.',
    'Deal 2 damage. Daze for 1 turn.',
    'Deal 3 damage. Daze for 1 turn. Repeats on another random target on that side, or on the same one.',
    'Deal 3 damage. Daze for 1 turn. Repeats on 2 more random targets on that side, or on the same one.',
  ]);
  expect(candies.describe('lucky-dip', 'regular')).toBe('Draw 4.');
  expect(() => candies.move('kale' as 'mint', 'fun')).toThrow(/no candy "kale".*toffee, mint/);
});

test('four are dealt with three energy; the last energy ends the turn, and the discard pile is reshuffled', async () => {
  const run = await createGame(createFunPieces('toffee', 10)).start();
  expect(countPiles(run)).toEqual([6, 4, 0, 3]);
  expect([1, 2, 3].map(() => sendFirstCommand(run) && countPiles(run))).toEqual([
    [6, 3, 1, 2],
    [6, 2, 2, 1],
    [2, 4, 4, 3],
  ]);
  expect(run.send({ type: 'end-turn' })).toContainEqual({ type: 'reshuffled' });
  expect(countPiles(run)).toEqual([6, 4, 0, 3]);
});

test('hooks change the deal, and an empty basket can still end its turn', async () => {
  const rules = [modify(HandSize, (_, size) => size + 2), modify(Energy, (_, energy) => energy - 1)];
  expect(countPiles(await createGame(createFunPieces('toffee', 10), rules).start())).toEqual([4, 6, 0, 2]);
  expect((await createGame([]).start()).commands()).toEqual([{ type: 'end-turn' }]);
});

test('an author’s candy can draw, though never itself, or end the fight', async () => {
  const drawingRun = await createGame(createFunPieces('lucky-dip', 5)).start();
  expect(sendFirstCommand(drawingRun) && countPiles(drawingRun)).toEqual([0, 4, 1, 2]);
  const fleeingRun = await createGame(createFunPieces('smoke-bomb', 5)).start();
  expect(sendFirstCommand(fleeingRun) && countPiles(fleeingRun)).toEqual([0, 0, 0, 0]);
});

test('a preview says what a play would do, and nothing of an illegal one', async () => {
  const run = await createGame([{ kind: 'brick', size: 'party' }]).start();
  const [candy] = run.world.peek(Piles).hand as [number];
  const [first, second] = run.world.peek(Fight).foes as [number, number];
  run.edit((world) => world.add(second, Fighter({ hp: 2 })));
  const hash = run.hash();
  expect(previewPlay(run, deck, { candy, target: first }).map(({ text }) => text)).toEqual(['−6, Dazed', '−2, beaten']);
  expect(previewPlay(run, deck, { candy: first, target: first })).toEqual([]);
  expect(run.hash()).toBe(hash);
});

test('an illegal play names its cause and changes nothing', async () => {
  const run = await createGame(createFunPieces('toffee', 10)).start();
  const { hand, draw: pile } = run.world.peek(Piles);
  const before = run.hash();
  const target = run.world.peek(Fight).foes[0]!;
  expect(() => run.send({ type: 'play', candy: pile[0]!, target })).toThrow(/not in your hand/);
  expect(() => run.send({ type: 'play', candy: hand[0]!, target: hand[1]! })).toThrow(/not in this fight/);
  expect(() => run.send({ type: 'merge', kind: 'toffee', size: 'fun' })).toThrow(/middle of a fight/);
  expect(() => run.send({ type: 'play', candy: 'toffee' } as never)).toThrow(CommandError);
  expect(() => run.edit((world) => loseCandy(world, hand[0]!))).toThrow(/middle of a fight/);
  expect(run.hash()).toBe(before);
});

test('outside a fight, pairs merge all the way up to Party Size and no further', async () => {
  const run = await createGame([...createFunPieces('toffee', 16), ...createFunPieces('mint')]).start();
  run.edit((world) => endFight(world, true));
  while (run.commands().length > 0) sendFirstCommand(run);
  expect(tallyBasket(run.world)).toEqual([
    { kind: 'mint', size: 'fun', count: 1 },
    { kind: 'toffee', size: 'party', count: 2 },
  ]);
  expect(run.world.query(Candy)).toHaveLength(3);
  expect(run.refusal({ type: 'merge', kind: 'toffee', size: 'party' })).toMatch(/Nothing is bigger/);
  expect(run.refusal({ type: 'merge', kind: 'mint', size: 'fun' })).toMatch(/takes two/);
  run.edit((world) => {
    expect(world.peek(Basket).candies.map((candy) => upgradeCandy(world, candy))).toEqual([false, false, true]);
  });
});

test('rewards are different kinds, sized by the odds', () => {
  const random = createRandom(1);
  const offers = Array.from({ length: 2000 }, () => rollRewards(random, candies.kinds, { fun: 3, king: 1 }));
  expect(offers.every((offer) => new Set(offer.map(({ kind }) => kind)).size === 3)).toBe(true);
  const sizes = offers.flat().map(({ size }) => size);
  expect(new Set(sizes)).toEqual(new Set(['fun', 'king']));
  expect(sizes.filter((size) => size === 'king').length / sizes.length).toBeCloseTo(0.25, 1);
  expect(rollRewards(random, ['mint'], { fun: 1 })).toHaveLength(1);
});

test('whatever is played, each piece is in exactly one pile, and a loaded save continues identically', async () => {
  const piece = fc.record({
    kind: fc.constantFrom('toffee', 'mint', 'brick', 'lucky-dip'),
    size: fc.constantFrom(...SIZES),
  });
  const property = fc.property(fc.array(piece, { maxLength: 12 }), fc.nat(), async (basket, seed) => {
    const game = createGame(basket);
    const run = await game.start({ seed });
    const loadedRun = await game.load(run.save());
    const random = createRandom(seed, 'player');
    while (run.world.peek(Fight).active) {
      const { draw: pile, hand, discard } = run.world.peek(Piles);
      expect([...pile, ...hand, ...discard].sort()).toEqual([...run.world.peek(Basket).candies].sort());
      const command = random.pick(run.commands());
      expect(loadedRun.send(command)).toEqual(run.send(command));
    }
    expect(loadedRun.hash()).toBe(run.hash());
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});
