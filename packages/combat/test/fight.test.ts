import {
  type Combat,
  Damage,
  damage,
  damageNowAndLater,
  damageTwo,
  daze,
  defineCombat,
  defineEffect,
  defineEscalation,
  describeMove,
  endFight,
  Fight,
  FightEnded,
  Fighter,
  guard,
  heal,
  hurt,
  Intent,
  isHeld,
  LastGasp,
  type Move,
  MoveUsed,
  possibleTargets,
  refuseTarget,
  restore,
  STATUSES,
  type Status,
  Survived,
  shell,
  spendStatus,
  standing,
  statusEffect,
  statusOf,
  strengthen,
  type Tactic,
  tieUp,
  useMove,
} from '@gloam/combat';
import { defineGame, type Entity, type GameEvent, modify, on, type Rule, type Run } from '@gloam/core';
import { describe, expect, test } from 'vitest';

const createMove = (id: string, ...effects: Move['effects']): Move => ({ id, name: id, effects });
const createSingleMoveTactic = (onlyMove: Move): Tactic => [{ id: onlyMove.id, move: onlyMove }];
const BITE = createSingleMoveTactic(createMove('bite', damage(3)));

interface TestFight {
  run: Run;
  combat: Combat;
  hero: Entity;
  foes: Entity[];
  /** The hero's health, and then each foe's. */
  getHealth: () => number[];
  useHeroMove: (heroMove: Move, target?: Entity) => GameEvent[];
  endTurn: () => GameEvent[];
}

/** A fight with no deck. Everyone has 50 health. */
async function startFight(
  tactics: Tactic[],
  { rules = [] as Rule[], rushFrom = 0, steadfast = false, seed = 1 } = {},
): Promise<TestFight> {
  const combat = defineCombat({ tactics: Object.fromEntries(tactics.entries()) });
  const game = defineGame({
    name: 'arena',
    plugins: [combat.plugin, defineEscalation()],
    rules,
    start(world) {
      const hero = world.spawn(Fighter({ hp: 50, maxHp: 50, steadfast: true }));
      const foes = tactics.map((_, index) =>
        world.spawn(Fighter({ hp: 50, maxHp: 50, steadfast }), Intent({ tactic: `${index}` })),
      );
      combat.begin(world, { heroes: [hero], foes, rushFrom });
    },
    view: () => null,
  });
  const run = await game.start({ seed });
  const [hero, ...foes] = run.world.query(Fighter) as [Entity, ...Entity[]];
  return {
    run,
    combat,
    hero,
    foes,
    getHealth: () => [hero, ...foes].map((fighter) => run.world.peek(fighter, Fighter).hp),
    useHeroMove: (heroMove, target = foes[0]!) => run.edit((world) => useMove(world, hero, heroMove, target)),
    endTurn: () => run.edit(combat.endTurn),
  };
}

describe('turns and health', () => {
  test('foes act in order, and defeated foes do not', async () => {
    const { useHeroMove, endTurn, foes, getHealth } = await startFight([BITE, BITE, BITE]);
    useHeroMove(createMove('smash', damage(99)), foes[1]);
    const users = endTurn()
      .filter(MoveUsed.is)
      .map(({ user }) => user);
    expect(users).toEqual([foes[0], foes[2]]);
    expect(getHealth()).toEqual([44, 50, 0, 50]);
  });

  test('healing stops at full health and does not revive a defeated fighter', async () => {
    const { useHeroMove, foes, getHealth } = await startFight([BITE, BITE]);
    useHeroMove(createMove('jab', damage(4), heal(9)));
    useHeroMove(createMove('smash', damage(50), heal(9)), foes[1]);
    expect(getHealth()).toEqual([50, 50, 0]);
  });

  test('the fight ends once, with statuses cleared, as soon as a side falls', async () => {
    const lost = await startFight([createSingleMoveTactic(createMove('maul', damage(60))), BITE]);
    expect(
      lost
        .endTurn()
        .map(({ type }) => type)
        .slice(1),
    ).toEqual(['move-used', 'hit', 'defeated', 'fight-ended']);
    expect(lost.endTurn()).toEqual([]);
    const won = await startFight([BITE]);
    won.useHeroMove(createMove('flex', strengthen(2)), won.hero);
    expect(won.useHeroMove(createMove('smash', damage(48))).at(-1)).toEqual({ type: 'fight-ended', won: true });
    expect(won.run.world.peek(won.hero, Fighter).statuses).toEqual([]);
  });

  test('foes can be despawned when the fight ends, and another begun', async () => {
    const despawnFoes = on(FightEnded, (world) => world.query(Intent).map((foe) => world.despawn(foe)));
    const { run, combat, hero, useHeroMove, endTurn } = await startFight([BITE], { rules: [despawnFoes] });
    useHeroMove(createMove('smash', damage(50)));
    expect(run.save()).toBeTypeOf('string');
    run.edit((world) => combat.begin(world, { heroes: [hero], foes: [world.spawn(Fighter, Intent({ tactic: '0' }))] }));
    endTurn();
    expect(run.world.peek(hero, Fighter).hp).toBe(47);
  });

  test('escalation adds to hits, removes healing, and ends a stalled fight', async () => {
    const { useHeroMove, endTurn, hero, getHealth } = await startFight([BITE], { rushFrom: 2 });
    const healHero = (): unknown => useHeroMove(createMove('snack', heal(4)), hero);
    const after = [endTurn, healHero, endTurn, healHero].map((step) => step() && getHealth()[0]);
    expect(after).toEqual([47, 49, 45, 45]);
    const idle = await startFight([createSingleMoveTactic(createMove('nap'))], { rushFrom: 2 });
    for (let round = 0; round < 20; round++) idle.endTurn();
    expect(idle.getHealth()).toEqual([0, 50]);
  });
});

describe('statuses', () => {
  test('a tie costs that many turns, never stacks, and leaves one turn of immunity', async () => {
    const { useHeroMove, endTurn, getHealth } = await startFight([BITE]);
    const applyTie = (): boolean =>
      useHeroMove(createMove('rope', tieUp(2))).some(({ type }) => type === 'status-gained');
    const turns = [1, 2, 3, 4].map(() => [applyTie(), endTurn() && getHealth()[0]]);
    expect(turns).toEqual([
      [true, 50],
      [false, 50],
      [false, 47],
      [true, 47],
    ]);
  });

  test('a steadfast fighter loses one turn at most', async () => {
    const { useHeroMove, endTurn, getHealth } = await startFight([BITE], { steadfast: true });
    useHeroMove(createMove('rope', tieUp(3)));
    expect([1, 2].map(() => endTurn() && getHealth()[0])).toEqual([50, 47]);
  });

  test('a dazed hero reaches only itself, and is then immune for a whole round', async () => {
    const { run, combat, hero, foes, endTurn } = await startFight([
      createSingleMoveTactic(createMove('bonk', damage(1), daze())),
    ]);
    endTurn();
    expect(refuseTarget(run.world, hero, foes[0]!)).toMatch(/only reach yourself/);
    expect(refuseTarget(run.world, hero, hero)).toBeUndefined();
    expect(combat.forecast(run.world, foes[0]!).text).toBe('Deal 1 damage.');
    expect([1, 2, 3].map(() => endTurn() && isHeld(run.world, hero))).toEqual([false, false, true]);
  });

  test('a daze cancels the move that follows the skipped one', async () => {
    const tactic = [
      { id: 'rear', move: createMove('rear') },
      { id: 'slam', follows: 'rear', move: createMove('slam', damage(20)) },
    ];
    const { run, combat, foes, useHeroMove, endTurn } = await startFight([tactic]);
    useHeroMove(createMove('bonk', daze()));
    expect(combat.forecast(run.world, foes[0]!).kind).toBe('dazed');
    endTurn();
    expect(combat.forecast(run.world, foes[0]!).name).toBe('rear');
  });

  test('a guard blocks whole hits before shell absorbs points, and neither outlasts the round', async () => {
    const { useHeroMove, endTurn, hero, getHealth } = await startFight([BITE, BITE, BITE]);
    useHeroMove(createMove('brace', guard(1), shell(4)), hero);
    expect(endTurn() && getHealth()[0]).toBe(48);
    useHeroMove(createMove('fort', guard(9), shell(99)), hero);
    expect([1, 2].map(() => endTurn() && getHealth()[0])).toEqual([48, 39]);
  });

  test('a delayed hit is applied when its user’s next turn starts, and can end the fight', async () => {
    const { useHeroMove, endTurn, getHealth } = await startFight([BITE]);
    useHeroMove(createMove('later', damageNowAndLater(25)));
    expect(getHealth()).toEqual([50, 25]);
    expect(endTurn().at(-1)).toEqual({ type: 'fight-ended', won: true });
    expect(getHealth()).toEqual([47, 0]);
  });
});

describe('targets and intents', () => {
  test('extra targets are distinct allies, and then the primary target again', async () => {
    const splash = { ...createMove('splash', damage(1)), extraTargets: 2 };
    const { run, useHeroMove, foes, getHealth } = await startFight([BITE, BITE, BITE, BITE]);
    const possibleLists = possibleTargets(run.world, splash, foes[0]!);
    const observedLists = new Set(
      Array.from({ length: 30 }, () => useHeroMove(splash).find(MoveUsed.is)!.targets.join()),
    );
    expect([...observedLists].sort()).toEqual(possibleLists.map(String).sort());
    expect(possibleLists).toHaveLength(3);
    expect(getHealth().slice(0, 2)).toEqual([50, 20]);
    const pair = await startFight([BITE, BITE]);
    expect(pair.useHeroMove(splash) && pair.getHealth()).toEqual([50, 48, 49]);
  });

  test('the forecast amount is applied, even if the foe gains strength first', async () => {
    const rules = [modify(Damage, (_, amount) => amount * 2)];
    const { run, combat, foes, useHeroMove, endTurn, getHealth } = await startFight(
      [createSingleMoveTactic(createMove('fish', damageTwo(3)))],
      { rules },
    );
    useHeroMove(createMove('taunt', strengthen(5)));
    expect(combat.forecast(run.world, foes[0]!)).toMatchObject({ kind: 'attack', amount: 6, times: 2 });
    expect(endTurn() && getHealth()[0]).toBe(38);
    expect(combat.forecast(run.world, foes[0]!).amount).toBe(16);
  });

  test('an intent warns of the statuses it leaves, but not of a daze that cannot land', async () => {
    const { run, combat, foes, endTurn } = await startFight([
      createSingleMoveTactic(createMove('gas', damageNowAndLater(2), daze())),
    ]);
    expect(combat.forecast(run.world, foes[0]!).leaves).toEqual(['later', 'dazed']);
    expect(endTurn() && combat.forecast(run.world, foes[0]!).leaves).toEqual(['later']);
  });

  test('a healer aims at its most hurt ally, or at itself if that one has fallen', async () => {
    const { useHeroMove, endTurn, foes, getHealth } = await startFight([
      createSingleMoveTactic({ ...createMove('mend', heal(5)), aim: 'ally' }),
      BITE,
    ]);
    useHeroMove(createMove('jab', damage(10)));
    useHeroMove(createMove('jab', damage(20)), foes[1]);
    endTurn();
    expect(endTurn() && getHealth().slice(1)).toEqual([45, 35]);
    useHeroMove(createMove('smash', damage(99)), foes[1]);
    expect(endTurn() && getHealth().slice(1)).toEqual([50, 0]);
  });
});

describe('an author’s own rules', () => {
  test('an effect works for either side, and writes its own text', async () => {
    const drain = defineEffect({
      intent: 'attack',
      describe: (amount) => `Drain ${amount}.`,
      apply: (world, { user, target }, amount) => restore(world, user, hurt(world, target, amount, user)),
    });
    const { run, combat, foes, useHeroMove, endTurn, getHealth } = await startFight([
      createSingleMoveTactic(createMove('sip', drain(4))),
    ]);
    expect(describeMove(createMove('gulp', drain(10), daze()))).toBe('Drain 10. Daze for 1 turn.');
    expect(combat.forecast(run.world, foes[0]!).text).toBe('Drain 4.');
    useHeroMove(createMove('gulp', drain(10)));
    expect(endTurn() && getHealth()).toEqual([46, 44]);
  });

  test('a status and the LastGasp hook make a second life', async () => {
    const life: Status = { id: 'life', name: 'Life', lasts: 'fight', describe: (hp) => `Gets up with ${hp}.` };
    const rules = [
      modify(LastGasp, (world, _, { target }) => statusOf(world, target, life)),
      on(Survived, (world, { fighter }) => spendStatus(world, fighter, life)),
    ];
    const { useHeroMove, getHealth } = await startFight([BITE], { rules });
    useHeroMove(createMove('bless', statusEffect(life, 'buff')(7)));
    expect([1, 2].map(() => useHeroMove(createMove('smash', damage(99))) && getHealth()[1])).toEqual([7, 0]);
  });

  test('author errors name their cause, and change nothing', async () => {
    const { run, combat, hero, foes, getHealth } = await startFight([BITE]);
    expect(() => run.edit((world) => hurt(world, hero, 1.5))).toThrow(/whole number/);
    expect(() => run.edit((world) => combat.begin(world, { heroes: [hero], foes }))).toThrow(/already active/);
    expect(refuseTarget(run.world, hero, 999)).toMatch(/not in this fight/);
    run.edit((world) => endFight(world, false));
    expect(() => run.edit((world) => combat.begin(world, { heroes: [hero], foes: [] }))).toThrow(
      /one hero and one foe/,
    );
    const unknownIntent = Intent({ tactic: 'toString' });
    expect(() =>
      run.edit((world) => combat.begin(world, { heroes: [hero], foes: [world.spawn(Fighter, unknownIntent)] })),
    ).toThrow(/No tactic is named/);
    expect([run.world.peek(Fight).active, statusOf(run.world, hero, STATUSES.dazed), ...getHealth()]).toEqual([
      false,
      0,
      50,
      50,
    ]);
    await expect(startFight([BITE, createSingleMoveTactic(createMove('bite'))])).rejects.toThrow(
      /Two different moves have the id "bite"/,
    );
    await expect(startFight([[{ id: 'any', move: () => createMove('odd') }]])).rejects.toThrow(/Add the move "odd"/);
  });
});

test('both sides can still be read after a foe has been despawned', async () => {
  const { run, foes } = await startFight([BITE]);
  run.edit((world) => {
    endFight(world, true);
    world.despawn(foes[0]!);
  });
  expect([standing(run.world, 'heroes').length, standing(run.world, 'foes')]).toEqual([1, []]);
});
