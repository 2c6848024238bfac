import { Basket, Fighter, loseCandy, type Size } from '@gloam/combat';
import { createRandom, type World } from '@gloam/core';
import {
  type CandyId,
  type CharacterId,
  type Command,
  type CurseId,
  type FightView,
  type GameEvent,
  game,
  type NightOptions,
  type NightRun,
  type RelicId,
  type View,
} from '@gloam/trick-or-treat';
import { playtest } from '@gloam/trick-or-treat/playtest';
import { curses } from '../src/content/curses.ts';
import { relics } from '../src/content/relics.ts';
import { spawnFoe, startFight } from '../src/rules/fights.ts';
import { gainPiece } from '../src/rules/pieces.ts';
import { Doorstep, getPlayer, type House, Night, Street } from '../src/rules/state.ts';

/** A piece, such as `twix` (Fun Size), `twix:king` or `twix:king:sour:fizzy`. */
export type PieceSpec = CandyId | `${CandyId}:${Size}` | `${CandyId}:${Size}:${string}`;

/** Where a test begins. The player is a Warrior with 100 of 100 health unless it says otherwise. */
export interface Setup {
  seed?: number;
  /** False for a test that plays many moves, which checked mode would slow down. */
  checked?: boolean;
  options?: Partial<NightOptions>;
  character?: CharacterId;
  hp?: number;
  street?: number;
  boss?: string;
  /** With four pieces or fewer, all are dealt every turn. */
  basket?: PieceSpec[];
  relics?: RelicId[];
  curses?: CurseId[];
}

function equip(world: World, setup: Setup): void {
  Object.assign(world.get(getPlayer(world), Fighter), { hp: setup.hp ?? 100, maxHp: 100 });
  Object.assign(world.get(Night), { street: setup.street ?? 0, boss: setup.boss ?? 'lawn-man' });
  if (setup.basket) for (const candy of world.peek(Basket).candies) loseCandy(world, candy);
  for (const name of setup.basket ?? []) {
    const [kind, size = 'fun', ...toppings] = name.split(':') as [CandyId, Size?, ...string[]];
    gainPiece(world, { kind, size, toppings });
  }
  for (const relic of setup.relics ?? []) relics.gain(world, relic);
  for (const curse of setup.curses ?? []) curses.lay(world, getPlayer(world), curse);
}

export async function startAtMap(setup: Setup = {}): Promise<NightRun> {
  const run = await game.start({
    seed: setup.seed ?? 1,
    options: setup.options ?? {},
    ...(setup.checked === false && { checked: false }),
  });
  run.send({ type: 'choose-character', character: setup.character ?? 'warrior' });
  run.edit((world) => equip(world, setup));
  return run;
}

/** Makes the next house into this one, and calls at it. */
export function visitHouse(run: NightRun, house: Partial<House>): GameEvent[] {
  const { id } = run.view().map.houses.find(({ state }) => state === 'open')!;
  run.edit((world) => Object.assign(world.get(Street).houses[id]!, house));
  return run.send({ type: 'visit', house: id }) as GameEvent[];
}

export async function startAtTreat(id: string, kind: 'normal' | 'rich', setup: Setup = {}): Promise<NightRun> {
  const run = await startAtMap(setup);
  visitHouse(run, { kind, behind: 'treat' });
  run.edit((world) => Object.assign(world.get(Doorstep), { id }));
  return run;
}

/** A fight against these foes, who have 100 health each. A teen does nothing in round 1; a dog throws a KitKat, for 3. */
export async function startInFight(foes: string[], setup: Setup = {}): Promise<NightRun> {
  const run = await startAtMap(setup);
  run.edit((world) => {
    world.get(Night).path = [0];
    startFight(world, 'normal', () =>
      foes.map((kind) => {
        const foe = spawnFoe(world, kind, 1, 0);
        world.add(foe, Fighter({ hp: 100, maxHp: 100 }));
        return foe;
      }),
    );
  });
  return run;
}

export const getFight = (run: NightRun): FightView => run.view().fight!;
export const getHeroHealth = (run: NightRun): number => run.view().player!.hp;
export const getFoeHealth = (run: NightRun): number[] => getFight(run).enemies.map(({ hp }) => hp);
export const getBasket = (run: NightRun): string[] => run.view().basket.map(({ kind, size }) => `${kind}:${size}`);
export const endTurn = (run: NightRun): GameEvent[] => run.send({ type: 'end-turn' }) as GameEvent[];

/** A place in the foes' line-up, or the player. */
type FighterSelector = number | 'me';

function getFighter(run: NightRun, who: FighterSelector): FightView['player'] {
  return who === 'me' ? getFight(run).player : getFight(run).enemies[who]!;
}

export function getStatuses(run: NightRun, who: FighterSelector): Record<string, number> {
  return Object.fromEntries(getFighter(run, who).statuses.map(({ id, amount }) => [id, amount]));
}

export function setHealth(run: NightRun, who: FighterSelector, hp: number): void {
  const { id } = getFighter(run, who);
  run.edit((world) => world.add(id, Fighter({ hp })));
}

export function play(run: NightRun, kind: CandyId, who: FighterSelector = 0): GameEvent[] {
  const candy = getFight(run).hand.find((held) => held.kind === kind)!.id;
  return run.send({ type: 'play', candy, target: getFighter(run, who).id }) as GameEvent[];
}

/** Takes the answer whose label starts with these words. */
export function answer(run: NightRun, label: string): GameEvent[] {
  const { choice } = run.view().scene!.choices.find((each) => each.label.startsWith(label))!;
  return run.send({ type: 'choose', choice }) as GameEvent[];
}

/** Sends everyone home but for one point of health, and throws candy until that is gone too. */
export function winFight(run: NightRun): void {
  const { enemies } = getFight(run);
  run.edit((world) => {
    for (const [index, { id }] of enemies.entries()) world.add(id, Fighter({ hp: index === 0 ? 1 : 0, statuses: [] }));
  });
  playUntil(run, 'bold', ({ phase }) => phase !== 'fight');
}

/** Lets one of the playtest's bots play until the view suits, or the night ends. */
export function playUntil(run: NightRun, bot: string, done?: (view: View) => boolean): GameEvent[] {
  const choose = playtest.bots[bot]!({ random: createRandom(run.seed, 'bot'), seed: run.seed, realTime: false });
  const events: GameEvent[] = [];
  while (run.outcome === undefined && !done?.(run.view()))
    events.push(...(run.send(choose(run) as Command) as GameEvent[]));
  return events;
}
