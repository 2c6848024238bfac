import { AuthorError, definePlugin, type Entity, modify, type Plugin, type World, type WorldReader } from '@gloam/core';
import { FightStarted, FoesTurnStarted, RoundStarted, TurnLost } from './events.ts';
import { DefaultEscalationRound, RoundSetup } from './hooks.ts';
import { type Forecast, forecastMove, getPlannedTarget, planMove, type Tactic } from './intents.ts';
import type { Move } from './move.ts';
import { applyMove, settleFight } from './resolution.ts';
import { STATUSES } from './standard-statuses.ts';
import { Fight, Fighter, Intent, isStanding, standing } from './state.ts';
import { type Status, type StatusRegistry, StatusRegistryHook } from './status.ts';
import { isHeld, listStatuses } from './status-amounts.ts';
import { endFighterTurn, expireRoundStatuses, runTurnCallbacks } from './status-lifecycle.ts';

/** The options of `defineCombat`. */
export interface CombatOptions {
  /** The tactic of each kind of foe, keyed by the id in `Intent({ tactic })`. */
  tactics: Readonly<Record<string, Tactic>>;
  /** The moves that tactics return from a function. They are registered so that saves can refer to them by id. */
  moves?: readonly Move[];
  /** All of the game's own statuses. One that has the id of a built-in status replaces it. */
  statuses?: readonly Status[];
}

/** The options of `combat.begin`. Each side acts in list order. */
export interface FightOptions {
  heroes: readonly Entity[];
  foes: readonly Entity[];
  /** The round in which escalation starts, or 0 for never. The default is the escalation plugin's `startRound`. */
  rushFrom?: number;
}

/** A fighter as plain JSON for a view. */
export interface FighterSummary {
  id: Entity;
  name: string;
  hp: number;
  maxHp: number;
  /** The id of a foe's tactic, or null for a hero. */
  tactic: string | null;
  statuses: { id: string; name: string; text: string; amount: number }[];
  /** The forecast of a standing foe in an active fight, or null. */
  intent: Omit<Forecast, 'move'> | null;
}

/** The plugin and functions that run fights. Call the functions from any command, system or event handler. */
export interface Combat {
  plugin: Plugin;
  /** Starts a fight. On return it is the heroes' turn, and every foe has an intent. */
  begin: (world: World, options: FightOptions) => void;
  /** Ends the heroes' turn: the foes act, and the next round starts unless the fight has ended. */
  endTurn: (world: World) => void;
  /** Returns the planned move of `foe`. */
  forecast: (world: WorldReader, foe: Entity) => Forecast;
  /** Returns the fighters of the current or previous fight, heroes first, without despawned ones. */
  getFighterViews: (world: WorldReader) => FighterSummary[];
}

function indexById<T extends { id: string }>(kind: string, items: readonly T[]): Map<string, T> {
  const index = new Map<string, T>();
  for (const item of items) {
    if ((index.get(item.id) ?? item) !== item) {
      throw new AuthorError(`Two different ${kind} have the id "${item.id}". Rename one, or share one object.`);
    }
    index.set(item.id, item);
  }
  return index;
}

function createStatusRegistry(statuses: readonly Status[]): StatusRegistry {
  const byId = new Map<string, Status>([...Object.entries(STATUSES), ...indexById('statuses', statuses)]);
  const byKey = new Map<string, Status[]>();
  for (const status of byId.values()) {
    for (const key in status) byKey.set(key, [...(byKey.get(key) ?? []), status]);
  }
  return { byId, byKey, immunity: byId.get(STATUSES.immune.id)! };
}

function resolveEscalationRound(world: WorldReader, rushFrom: number | undefined): number {
  const defaultRound = world.modified(DefaultEscalationRound, undefined);
  if (rushFrom && defaultRound === undefined) {
    throw new AuthorError(`combat.begin: rushFrom = ${rushFrom} requires defineEscalation() in the game's plugins.`);
  }
  return rushFrom ?? defaultRound ?? 0;
}

/** Declares a game's tactics and statuses, and returns the plugin and the functions that run fights. */
export function defineCombat({ tactics, moves = [], statuses }: CombatOptions): Combat {
  const tacticMoves = Object.values(tactics).flatMap((tactic) =>
    tactic.flatMap(({ move }) => (typeof move === 'function' ? [] : move)),
  );
  const movesById = indexById('moves', [...moves, ...tacticMoves]);
  const statusRegistry = createStatusRegistry(statuses ?? []);

  function getTactic(world: WorldReader, foe: Entity): Tactic {
    const { tactic } = world.peek(foe, Intent);
    if (Object.hasOwn(tactics, tactic)) return tactics[tactic]!;
    throw new AuthorError(`No tactic is named "${tactic}". Add it to defineCombat({ tactics }).`);
  }

  function startRound(world: World): void {
    const round = ++world.get(Fight).round;
    expireRoundStatuses(world, 'heroes');
    for (const hero of world.peek(Fight).heroes) runTurnCallbacks(world, hero, 'onTurnStart');
    if (settleFight(world)) return;
    const setUpRound = world.modified(RoundSetup, undefined);
    setUpRound?.(world);
    if (setUpRound && settleFight(world)) return;
    world.emit(RoundStarted, { round });
    if (settleFight(world)) return;
    for (const foe of standing(world, 'foes')) {
      const move = planMove(world, foe, getTactic(world, foe));
      if (move && !movesById.has(move.id)) {
        throw new AuthorError(`Add the move "${move.id}" to defineCombat({ moves }).`);
      }
    }
  }

  function runFoeTurn(world: World, foe: Entity): void {
    runTurnCallbacks(world, foe, 'onTurnStart');
    if (!isStanding(world, foe)) return;
    const { move: moveId, bonus } = world.peek(foe, Intent);
    const move = movesById.get(moveId);
    if (isHeld(world, foe)) {
      // Blanking the last history entry cancels any option that `follows` it.
      world.get(foe, Intent).history.splice(-1, 1, '');
      world.emit(TurnLost, { fighter: foe });
    } else if (move) applyMove(world, foe, move, getPlannedTarget(world, foe, move), { bonus });
    endFighterTurn(world, foe);
  }

  function begin(world: World, { heroes, foes, rushFrom }: FightOptions): void {
    if (world.peek(Fight).active)
      throw new AuthorError('combat.begin: a fight is already active. Call endFight first.');
    if (heroes.length === 0 || foes.length === 0) {
      throw new AuthorError(
        `combat.begin: expected at least one hero and one foe, received ${heroes.length} and ${foes.length}.`,
      );
    }
    for (const foe of foes) getTactic(world, foe);
    for (const hero of heroes) world.get(hero, Fighter).side = 'heroes';
    for (const foe of foes) {
      world.get(foe, Fighter).side = 'foes';
      world.get(foe, Intent).history = [];
    }
    Object.assign(world.get(Fight), {
      active: true,
      round: 0,
      heroes: [...heroes],
      foes: [...foes],
      rush: 0,
      rushFrom: resolveEscalationRound(world, rushFrom),
    });
    world.emit(FightStarted);
    startRound(world);
  }

  function endTurn(world: World): void {
    if (settleFight(world)) return;
    for (const hero of world.peek(Fight).heroes) endFighterTurn(world, hero);
    world.emit(FoesTurnStarted);
    expireRoundStatuses(world, 'foes');
    for (const foe of world.peek(Fight).foes) {
      if (settleFight(world)) return;
      if (isStanding(world, foe)) runFoeTurn(world, foe);
    }
    if (!settleFight(world)) startRound(world);
  }

  function getForecast(world: WorldReader, foe: Entity): Forecast {
    return forecastMove(world, foe, movesById.get(world.peek(foe, Intent).move));
  }

  function getFighterView(world: WorldReader, id: Entity): FighterSummary {
    const { name, hp, maxHp } = world.peek(id, Fighter);
    const tactic = world.maybe(id, Intent)?.tactic ?? null;
    const statuses = listStatuses(world, id).map(({ status, amount }) => {
      return { id: status.id, name: status.name, text: status.describe(amount), amount };
    });
    const summary = { id, name, hp, maxHp, tactic, statuses, intent: null };
    if (tactic === null || hp === 0 || !world.peek(Fight).active) return summary;
    const { move: _move, ...intent } = getForecast(world, id);
    return { ...summary, intent };
  }

  return {
    plugin: definePlugin({
      name: 'combat',
      components: [Fighter, Intent],
      resources: [Fight],
      content: {
        tactic: Object.keys(tactics),
        move: [...movesById.keys()],
        // A status without rules needs no registration, so ids are checked only if the game lists its statuses.
        status: statuses ? [...statusRegistry.byId.keys()] : ['*'],
      },
      rules: [modify(StatusRegistryHook, () => statusRegistry)],
    }),
    begin,
    endTurn,
    forecast: getForecast,
    getFighterViews(world) {
      const { heroes, foes } = world.peek(Fight);
      return [...heroes, ...foes].filter((id) => world.has(id, Fighter)).map((id) => getFighterView(world, id));
    },
  };
}
