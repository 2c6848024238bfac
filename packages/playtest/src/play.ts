import { type Command, CommandError, createRandom, messageOf, type Run, StartError } from '@gloam/core';
import { applyAblation } from './balance/ablation.ts';
import { type ChoiceFunction, type ChoiceRecord, ChoiceTracker } from './balance/choices.ts';
import { type HeatMap, HeatMapTracker, type PositionFunction } from './balance/heat-map.ts';
import type { BotMove } from './bots.ts';
import {
  attachRecording,
  checkDeterminism,
  checkStalled,
  checkState,
  type Failure,
  type Fault,
  toCrashFailure,
} from './checks.ts';
import { getScenario, type Playtest, type Scenario } from './playtest.ts';
import { createEmptyRecording } from './recordings.ts';

/** The result of one run. */
export interface RunResult {
  scenario: string;
  seed: number;
  /** The run's outcome, or `unfinished`, or `failed`. */
  outcome: string;
  won: boolean;
  place?: string;
  moves: number;
  ticks: number;
  measures: Record<string, number>;
  choices?: ChoiceRecord[];
  heatMap?: HeatMap;
  /** The number of decisions that the scenario's ablation replaced. */
  replacementCount?: number;
  failure?: Failure;
}

/** Options of `playSeed`. */
export interface PlaySettings {
  /** Whether to replay it in checked mode, through saves, forks and undos, and compare the result. The default is true. */
  verify?: boolean;
  /** Wraps the synchronous play loop, for a caller that enforces a timeout. A fault that it returns fails the run. */
  supervise?(play: () => Fault | undefined): Fault | undefined;
}

const MOVES_PER_STALL_CHECK = 500;

/** `beforeSend` returns the command to send in place of the one that it is given. */
export function applyMove<C extends Command>(
  run: Run<C>,
  move: BotMove<C>,
  beforeSend = (command: C): C => command,
): void {
  for (const action of (Array.isArray(move) ? move : [move]) as (C | number)[]) {
    if (run.outcome !== undefined) return;
    if (typeof action === 'number') run.step(action);
    else run.send(beforeSend(action));
  }
}

function playToEnd<C extends Command, View>(
  playtest: Playtest<C, View>,
  { bot, opening = [], maxMoves = playtest.maxMoves, mayNotFinish, ablation }: Scenario<C>,
  run: Run<C, View>,
  result: RunResult,
): Fault | undefined {
  const { game } = playtest;
  const play = playtest.bots[bot]!({ random: createRandom(run.seed, 'bot'), seed: run.seed, realTime: game.realTime });
  const getChoice = playtest.choice as ChoiceFunction | undefined;
  const choiceTracker = getChoice && new ChoiceTracker(getChoice);
  const heatMapTracker = new HeatMapTracker(playtest.position as PositionFunction | undefined);
  const ablationRandom = createRandom(run.seed, 'ablation');
  /** The result of `run.commands()` at the last check, until a command is sent. */
  let checkedCommands: C[] | undefined;
  function beforeSend(botCommand: C): C {
    const replacement = ablation && applyAblation(ablation, run, botCommand, getChoice, ablationRandom);
    if (replacement) result.replacementCount = (result.replacementCount ?? 0) + 1;
    choiceTracker?.recordDecision(run, replacement ?? botCommand, checkedCommands ?? run.commands());
    checkedCommands = undefined;
    return (replacement ?? botCommand) as C;
  }

  applyMove(run, opening);
  for (;;) {
    heatMapTracker.recordPosition(run);
    const isStallCheckDue = result.moves === maxMoves || (result.moves + 1) % MOVES_PER_STALL_CHECK === 0;
    checkedCommands = run.commands();
    const fault = checkState(playtest, run, checkedCommands) ?? (isStallCheckDue ? checkStalled(game, run) : undefined);
    if (fault) return fault;
    if (run.outcome !== undefined || result.moves === maxMoves) break;
    const move = play(run);
    // A list of actions may step ticks before its first command.
    if (Array.isArray(move)) checkedCommands = undefined;
    applyMove(run, move, beforeSend);
    result.moves++;
  }
  result.choices = choiceTracker?.records;
  result.heatMap = heatMapTracker.getHeatMap(run.outcome !== undefined && !playtest.won(run));
  if (run.outcome !== undefined || mayNotFinish) return undefined;
  return { kind: 'stall', message: `The run had not ended after ${maxMoves} moves` };
}

function toFailure(error: unknown, run: Run): Failure {
  if (!(error instanceof CommandError)) return toCrashFailure(error, run);
  return attachRecording({ kind: 'bot', message: `The bot's command was refused: ${error.message}` }, run);
}

/** Returns the result of a run that failed without a `Run` to record. Its recording has only the seed and options. */
export function createFailedResult<C extends Command, View>(
  playtest: Playtest<C, View>,
  scenario: string,
  seed: number,
  fault: Fault,
): RunResult {
  const recording = createEmptyRecording(playtest.game, seed, getScenario(playtest, scenario).options);
  return { ...createInitialResult(scenario, seed), failure: { ...fault, recording } };
}

function createInitialResult(scenario: string, seed: number): RunResult {
  return { scenario, seed, outcome: 'failed', won: false, moves: 0, ticks: 0, measures: {} };
}

/** Plays one seed of a scenario to its end, checking as it goes. `run` is missing only if the game crashed at the start. */
export async function playSeed<C extends Command, View>(
  playtest: Playtest<C, View>,
  scenarioName: string,
  seed: number,
  { verify = true, supervise = (play) => play() }: PlaySettings = {},
): Promise<RunResult & { run?: Run<C, View> }> {
  const scenario = getScenario(playtest, scenarioName);
  const result = createInitialResult(scenarioName, seed);
  let run: Run<C, View>;
  try {
    // A verified run is replayed in checked mode, which spares the bot's look-ahead that cost.
    run = await playtest.game.start({ seed, options: scenario.options, checked: false });
  } catch (error) {
    if (error instanceof StartError) throw error;
    const message = `The run could not start: ${messageOf(error)}`;
    return createFailedResult(playtest, scenarioName, seed, { kind: 'crash', message });
  }

  try {
    const fault =
      supervise(() => playToEnd(playtest, scenario, run, result)) ??
      (verify ? await checkDeterminism(playtest.game, run) : undefined);
    if (fault) {
      result.failure = attachRecording(fault, run);
    } else {
      for (const [name, measure] of Object.entries(playtest.measures)) result.measures[name] = measure(run);
      result.place = playtest.place?.(run);
      result.won = playtest.won(run);
      result.outcome = run.outcome ?? 'unfinished';
    }
  } catch (error) {
    result.failure = toFailure(error, run);
  }
  return { ...result, ticks: run.tick, run };
}
