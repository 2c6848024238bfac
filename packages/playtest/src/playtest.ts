import { AuthorError, type Command, type Game, type Run, type StartSettings } from '@gloam/core';
import { type Ablation, parseAblatedName } from './balance/ablation.ts';
import { type Choice, getDefaultChoice } from './balance/choices.ts';
import { createDefaultPositionFunction } from './balance/heat-map.ts';
import { type Bot, greedyBot, randomBot } from './bots.ts';

/** One row of the report: a bot, and how its runs begin. */
export interface Scenario<C extends Command = Command, Options = Record<string, unknown>> {
  /** One of the playtest's `bots`, or `random`. */
  bot: string;
  options?: StartSettings<Options>['options'];
  /** Commands sent before the bot takes over, such as a choice of character. */
  opening?: readonly C[];
  /** Overrides the playtest's `maxMoves`. */
  maxMoves?: number;
  /** Counts a run that reaches `maxMoves` as unfinished, not as a stall. For bots that only wander. */
  mayNotFinish?: boolean;
  /** Set for a scenario named `SCENARIO/DECISION=RULE`. */
  ablation?: Ablation;
}

/** What `definePlaytest` takes. */
export interface PlaytestSpec<C extends Command = Command, View = unknown, Options = Record<string, unknown>> {
  game: Game<C, View, Options>;
  // NoInfer must wrap the record: around a command union, it would widen a bot's `type` to string.
  bots?: NoInfer<Record<string, Bot<C, View>>>;
  /** Evaluates a state; higher is better. Defining it adds a bot named `greedy`. */
  score?(run: Run<C, View>): number;
  /** The default is one for each bot, `random` included. */
  scenarios?: NoInfer<Record<string, Scenario<C, Options>>>;
  /** Predicates checked after every move. Each returns true, or false or a message on failure. */
  invariants?: Record<string, (run: Run<NoInfer<C>, NoInfer<View>>) => boolean | string>;
  /** The default is an outcome of `won`. */
  won?(run: Run<C, View>): boolean;
  /** Returns the location at which a run ended, such as a floor or an enemy. */
  place?(run: Run<C, View>): string;
  /**
   * Returns the kind of decision and the name of the option that a legal command stands for, or undefined if it is not
   * a choice to report. In a turn-based game, the default is its type and its fields, if all are strings or booleans.
   */
  choice?(run: Run<NoInfer<C>, NoInfer<View>>, command: NoInfer<C>): Choice | undefined;
  /** Returns the player's cell, for heat maps. The default is the `MazeCell` of the entity with `Viewer` or `Quarry`. */
  position?(run: Run<C, View>): { x: number; y: number } | undefined;
  /** Metrics computed at the end of each run, and charted. */
  measures?: Record<string, (run: Run<NoInfer<C>, NoInfer<View>>) => number>;
  /** A run that is still going after this many bot moves has stalled. The default is 10,000. */
  maxMoves?: number;
}

/** A game with its bots and checks, ready for `playSeed` and `gloam playtest`. */
export type Playtest<C extends Command = Command, View = unknown> = Required<
  Pick<PlaytestSpec<C, View>, 'game' | 'bots' | 'scenarios' | 'invariants' | 'won' | 'measures' | 'maxMoves'>
> &
  Pick<PlaytestSpec<C, View>, 'place' | 'choice' | 'position'>;

/** Declares how a game is playtested. Export the result as `playtest`. */
export function definePlaytest<C extends Command, View, Options>(
  spec: PlaytestSpec<C, View, Options>,
): Playtest<C, View> {
  const { game, score, invariants = {}, measures = {}, place, maxMoves = 10_000 } = spec;
  const bots = { ...spec.bots };
  if (score) bots.greedy ??= greedyBot(score);
  bots.random ??= randomBot();
  const scenarios =
    spec.scenarios ??
    Object.fromEntries(Object.keys(bots).map((bot) => [bot, { bot, mayNotFinish: bot === 'random' }]));
  const won = spec.won ?? ((run) => run.outcome === 'won');
  const choice =
    spec.choice ?? (game.realTime ? undefined : (_: unknown, command: Command) => getDefaultChoice(command));
  const position = spec.position ?? createDefaultPositionFunction(game);
  const playtest = { game, bots, scenarios, invariants, won, place, choice, position, measures, maxMoves } as Playtest<
    C,
    View
  >;
  for (const name of Object.keys(scenarios)) getScenario(playtest, name);
  return playtest;
}

/** Returns the scenario `name`. A bot's name resolves to that bot with default options. */
export function getScenario<C extends Command, View>(playtest: Playtest<C, View>, name: string): Scenario<C> {
  const { scenarios, bots } = playtest;
  const isDeclared = Object.hasOwn(scenarios, name);
  const ablated = isDeclared ? undefined : parseAblatedName(name);
  if (ablated) return { ...getScenario(playtest, ablated.scenario), ablation: ablated.ablation };
  const scenario = isDeclared ? scenarios[name]! : { bot: name, mayNotFinish: name === 'random' };
  if (Object.hasOwn(bots, scenario.bot)) return scenario;
  if (isDeclared) {
    throw new AuthorError(
      `Scenario "${name}" names the bot "${scenario.bot}". The bots are: ${Object.keys(bots).join(', ')}.`,
    );
  }
  const known = new Set([...Object.keys(scenarios), ...Object.keys(bots)]);
  throw new AuthorError(`There is no scenario or bot named "${name}". Choose from: ${[...known].join(', ')}.`);
}
