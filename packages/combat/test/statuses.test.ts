import * as c from '@gloam/combat';
import { defineGame } from '@gloam/core';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';

const poison = c.defineStatus({
  id: 'poison',
  name: 'Poison',
  lasts: 'turns',
  describe: (amount) => `Loses ${amount} health after its turn.`,
  onTurnEnd: (world, fighter, amount) => c.loseHealth(world, fighter, amount),
});

const createStatus = (id, rules) => c.defineStatus({ id, name: id, lasts: 'turns', describe: String, ...rules });
const createMove = (...effects) => ({ id: 'move', name: 'Move', effects });

/** Starts a fight in which both fighters have 100 health, and the foe uses `foeMove` every turn. */
async function startFight(statuses, { foeMove = createMove(c.damage(10)), plugins = [], rushFrom = undefined } = {}) {
  const combat = c.defineCombat({ tactics: { foe: [{ id: 'move', move: foeMove }] }, statuses });
  const game = defineGame({
    name: 'statuses',
    plugins: [combat.plugin, ...plugins],
    start(world) {
      const fighter = c.Fighter({ hp: 100, maxHp: 100 });
      const [heroes, foes] = [[world.spawn(fighter)], [world.spawn(fighter, c.Intent({ tactic: 'foe' }))]];
      combat.begin(world, { heroes, foes, rushFrom });
    },
    view: (world) => world.query(c.Fighter).map((fighter) => world.peek(fighter, c.Fighter).hp),
  });
  const run = await game.start();
  const [hero, foe] = run.world.query(c.Fighter);
  return {
    game,
    run,
    combat,
    hero,
    foe,
    give: (target, status, amount) => run.edit((world) => c.giveStatus(world, target, status, amount)),
    use: (effect, target = foe) =>
      run.edit((world) => c.useMove(world, hero, createMove(effect), target)) && run.view(),
    endTurn: () => run.edit(combat.endTurn) && run.view(),
  };
}

test('a status declared outside the package runs each turn, expires, and continues after a load', async () => {
  const { game, run, combat, use, endTurn } = await startFight([poison]);
  use(c.statusEffect(poison, 'hinder')(3));
  const loaded = await game.load(run.save());
  expect([1, 2, 3, 4].map(() => endTurn()[1])).toEqual([97, 95, 94, 94]);
  expect(loaded.edit(combat.endTurn) && loaded.view()).toEqual([90, 97]);
});

test('a status callback can end the fight', async () => {
  const { run, give, foe, combat } = await startFight([poison]);
  give(foe, poison, 100);
  expect(run.edit(combat.endTurn).at(-1)).toEqual({ type: 'fight-ended', won: true });
});

test.each([
  ['add', [5]],
  ['max', [3]],
  ['separate', [3, 2]],
])('stacking "%s" expires with the amounts %j', async (stacking, expected) => {
  const amounts = [];
  const status = createStatus('fuse', {
    stacking,
    lasts: 'round',
    onExpire: (_world, _fighter, amount) => amounts.push(amount),
  });
  const { give, hero, endTurn } = await startFight([status]);
  for (const amount of [3, 2]) give(hero, status, amount);
  endTurn();
  expect(amounts).toEqual(expected);
});

test('a status that prevents acting skips turns, appears in the forecast, and is followed by immunity', async () => {
  const frozen = createStatus('frozen', { preventsActing: true });
  const { run, combat, give, foe, endTurn } = await startFight([frozen]);
  give(foe, frozen, 2);
  expect(combat.forecast(run.world, foe).kind).toBe('frozen');
  expect([endTurn()[0], endTurn()[0]]).toEqual([100, 100]);
  expect(give(foe, frozen, 1)).toEqual([{ type: 'status-resisted', target: foe, status: 'frozen' }]);
  expect(endTurn()[0]).toBe(90);
});

test('a status can absorb damage, heal at the start of a turn, or resist another status', async () => {
  const armor = createStatus('armor', { lasts: 'fight', absorb: (_damage, amount) => ({ blocked: amount, spent: 1 }) });
  const regeneration = createStatus('regeneration', { onTurnStart: c.restore, resists: ({ id }) => id === 'poison' });
  const { give, hero, endTurn } = await startFight([armor, regeneration, poison]);
  give(hero, armor, 12);
  expect([1, 2, 3, 4].map(() => endTurn()[0])).toEqual([100, 100, 100, 99]);
  give(hero, regeneration, 3);
  give(hero, poison, 50);
  expect(endTurn()[0]).toBe(99 - 2 + 2);
});

test('the forecast equals the damage dealt under any damage-modifying statuses', async () => {
  const statuses = [
    createStatus('weak', { modifyDamageDealt: (damage) => damage * 0.75 }),
    createStatus('vulnerable', { modifyDamageTaken: (damage, amount) => damage + amount }),
    createStatus('marked', { lasts: 'round', modifyDamageTaken: (damage) => damage * 2 }),
    createStatus('focused', { lasts: 'round', modifyDamageDealt: (damage) => damage + 1 }),
  ];
  const application = fc.tuple(fc.constantFrom(...statuses), fc.nat(3), fc.boolean(), fc.boolean());
  const property = fc.property(fc.array(application, { maxLength: 6 }), async (applications) => {
    const { run, combat, hero, foe, endTurn } = await startFight(statuses);
    for (const [status, amount, isOnHero, isFromHero] of applications) {
      run.edit((world) => c.giveStatus(world, isOnHero ? hero : foe, status, amount, isFromHero ? hero : foe));
    }
    const { amount } = combat.forecast(run.world, foe);
    expect(endTurn()[0]).toBe(100 - amount);
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});

test('custom damage includes strength and status modifiers, unless it opts out', async () => {
  const vulnerable = createStatus('vulnerable', { modifyDamageTaken: (damage) => damage * 2 });
  const definition = {
    intent: 'attack',
    describe: String,
    apply: (world, { target }, amount) => c.hurt(world, target, amount),
  };
  const { give, use, hero, foe } = await startFight([vulnerable]);
  give(hero, c.STATUSES.strength, 2);
  give(foe, vulnerable, 1);
  expect(use(c.defineEffect(definition)(3))[1]).toBe(90);
  expect(use(c.defineEffect({ ...definition, ignoresModifiers: true })(3))[1]).toBe(87);
});

test('a game renames a built-in status by listing a copy', async () => {
  const { run, use, hero } = await startFight([{ ...c.STATUSES.strength, name: 'Rage' }]);
  use(c.strengthen(2), hero);
  expect(c.listStatuses(run.world, hero).map(({ status, amount }) => [status.name, amount])).toEqual([['Rage', 2]]);
});

test('healing and damage stay constant in a long fight, unless the game opts into escalation', async () => {
  const outcomes = [];
  for (const plugins of [[], [c.defineEscalation()]]) {
    const { use, hero, endTurn } = await startFight([], { plugins });
    for (let round = 1; round < 7; round++) endTurn();
    outcomes.push(use(c.heal(10), hero)[0]);
  }
  expect(outcomes).toEqual([50, 39]);
  await expect(startFight([], { rushFrom: 3 })).rejects.toThrow(/rushFrom = 3 requires defineEscalation/);
});

test('an unregistered status with rules, a misspelled property and an invalid duration are errors', async () => {
  const { give, foe } = await startFight([]);
  expect(() => give(foe, poison, 1)).toThrow(/"poison" is not registered/);
  expect(() => createStatus('burn', { onTurnEnds() {} })).toThrow(/unknown property "onTurnEnds"/);
  expect(() => createStatus('burn', { lasts: 3 })).toThrow(/expected lasts/);
});
