import { type Command, createRandom, type Random, type Run } from '@gloam/core';
import { applyMove } from '../play.ts';
import { type Action, applyAction, forkAndApply, getCommandGroups } from './actions.ts';
import type { SearchContext } from './context.ts';
import type { Steps } from './state-graph.ts';

/** How often the bots won after a command that left the winning path. */
export interface BotCheck {
  sampleCount: number;
  winCount: number;
}

/** Each bot plays this many times, with different random choices, before a state counts as not won. */
const ATTEMPT_COUNT = 2;
/** Sampling ends after this many consecutive commands without a new effect. */
const MAX_FRUITLESS_COUNT = 3000;
/** The weight of a command group by its role. */
const GROUP_WEIGHTS = { likely: 10, apply: 10, move: 10, take: 10, drop: 10, idle: 0, none: 1 };
/** A real-time command is held for this many ticks. */
const HOLD_TICKS = 30;

/** Lets the bot `name` play `run` to its end, or for `maxMoves` moves. */
export function* playBot(context: SearchContext, name: string, run: Run, random: Random, maxMoves: number): Steps {
  const selectMove = context.playtest.bots[name]!({ random, seed: run.seed, realTime: context.game.realTime });
  for (let count = 0; count < maxMoves && run.outcome === undefined; count++) {
    yield;
    context.currentStep = { run };
    applyMove(run, selectMove(run));
  }
}

/** Decides whether states are winnable by letting bots play on, for a game with too many states to search. */
export class BotOracle {
  readonly check: BotCheck = { sampleCount: 0, winCount: 0 };
  readonly #context: SearchContext;
  readonly #blockedCommands: ReadonlySet<string>;
  readonly #winActions: readonly Action[];
  readonly #random: Random;
  /** The states of the winning path, with the undo depth that bots may rely on. */
  readonly #pathRuns: Run[];

  constructor(context: SearchContext, blockedCommands: ReadonlySet<string>, winActions: readonly Action[]) {
    this.#context = context;
    this.#blockedCommands = blockedCommands;
    this.#winActions = winActions;
    this.#random = createRandom(context.initialRun.seed, 'bot-oracle');
    this.#pathRuns = [context.botRun!];
  }

  /** Calls `examine` with each sampled action, and the index of the path's state before it, after which no bot wins. */
  *scan(examine: (index: number, action: Action) => Steps): Steps {
    const { observer, game } = this.#context;
    const random = this.#random;
    for (const action of this.#winActions.slice(0, -1)) {
      yield;
      this.#pathRuns.push(forkAndApply(this.#pathRuns.at(-1)!, [action]));
    }
    const signatures = new Set(['']);
    for (let fruitlessCount = 0; fruitlessCount < MAX_FRUITLESS_COUNT; fruitlessCount++) {
      yield;
      const index = random.int(0, this.#pathRuns.length - 1);
      const previous = this.#pathRuns[index]!;
      const ticks = game.realTime ? HOLD_TICKS : 0;
      const [command, idleCommand] = this.#sampleCommands(previous);
      const run = this.#tryAction(previous, { command, ticks });
      if (!run || run.outcome !== undefined) continue;
      // What differs from passing the turn is the command's own effect.
      const baseline = this.#tryAction(previous, { command: idleCommand, ticks }) ?? previous;
      const features = observer.listDifferences(observer.observe(baseline), observer.observe(run));
      const isTimeOnly =
        run.hash({ clocks: false, without: observer.ignoredState }) ===
        previous.hash({ clocks: false, without: observer.ignoredState });
      const signature = isTimeOnly ? '' : features.map(({ key }) => key).join();
      if (signatures.has(signature)) continue;
      signatures.add(signature);
      fruitlessCount = 0;
      const isWon = yield* this.#playBots(run, index);
      this.check.sampleCount++;
      if (isWon) this.check.winCount++;
      else yield* examine(index, { command, ticks });
    }
  }

  /** Returns a random command, and one that only passes the turn if the game has that. */
  #sampleCommands(run: Run): [command: Command | undefined, idleCommand?: Command] {
    const random = this.#random;
    const groups = getCommandGroups(run);
    if (groups.length === 0) return random.shuffle(run.commands()).slice(0, 1) as [Command];
    const group = random.weighted(groups, ({ role }) => GROUP_WEIGHTS[role ?? 'none']);
    return [group.get(random.int(0, group.count - 1)), groups.find(({ role }) => role === 'idle')?.get(0)];
  }

  #tryAction(previous: Run, action: Action): Run | undefined {
    if (this.#blockedCommands.has(JSON.stringify(action.command))) return undefined;
    const run = previous.fork();
    this.#context.currentStep = { run, action };
    try {
      applyAction(run, action);
      return run;
    } catch {
      // The rollouts report crashes.
      return undefined;
    }
  }

  *#playBots(start: Run, index: number): Steps<boolean> {
    const context = this.#context;
    const maxMoves = Math.min(context.playtest.maxMoves, 3 * this.#winActions.length - 2 * index + 300);
    for (let attempt = 0; attempt < ATTEMPT_COUNT; attempt++) {
      for (const name of context.botNames) {
        const run = start.fork();
        // An edit clears the history, so that a bot cannot undo the sampled command.
        run.edit(() => {});
        try {
          yield* playBot(context, name, run, createRandom(this.#random.uint32(), 'bot'), maxMoves);
        } catch {
          // A bot need not cope with every state.
          continue;
        }
        if (context.isWin(run)) return true;
      }
    }
    return false;
  }
}
