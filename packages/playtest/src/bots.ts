import type { Command, Random, Run } from '@gloam/core';

/** What a bot does next: send a command, step a number of ticks, or several of those in order. */
export type BotMove<C extends Command = Command> = C | number | readonly (C | number)[];

/** The arguments of a bot factory. `random` is independent of the game's streams. */
export interface BotSetup {
  random: Random;
  seed: number;
  realTime: boolean;
}

/** A bot factory, called once per run. The returned function selects moves, and keeps its state in the closure. */
export type Bot<C extends Command = Command, View = unknown> = (setup: BotSetup) => (run: Run<C, View>) => BotMove<C>;

/** Timing options of the built-in bots. */
export interface BotTiming {
  /** In a real-time game, the ticks to wait after each command. The default is 15, a quarter of a second. */
  ticks?: number;
}

/** Options of `searchBot`. */
export interface SearchSettings extends BotTiming {
  /** Moves to look ahead. The default is 3. */
  depth?: number;
  /** The beam width: the number of paths kept at each depth. The default is 8. */
  width?: number;
}

/** Plays any legal command. */
export function randomBot<C extends Command, View>({ ticks = 15 }: BotTiming = {}): Bot<C, View> {
  return ({ random, realTime }) =>
    (run) => {
      const command = random.pick(run.commands());
      return realTime ? [command, ticks] : command;
    };
}

interface SearchPath<C extends Command, View> {
  firstCommand: C | undefined;
  run: Run<C, View>;
  value: number;
}

function selectBestPaths<C extends Command, View>(
  paths: SearchPath<C, View>[],
  width: number,
  random: Random,
): SearchPath<C, View>[] {
  // Break ties randomly; otherwise a bot with equal scores would repeat one move indefinitely.
  return random
    .shuffle(paths)
    .sort((a, b) => b.value - a.value)
    .slice(0, width);
}

/**
 * Beam search: plays the first command of the best-scoring path. Forks expose future random draws, which a player
 * cannot see.
 */
export function searchBot<C extends Command, View>(
  score: (run: Run<C, View>) => number,
  { depth = 3, width = 8, ticks = 15 }: SearchSettings = {},
): Bot<C, View> {
  return ({ random, realTime }) => {
    function expandPath(path: SearchPath<C, View>): SearchPath<C, View>[] {
      const commands = path.run.commands();
      if (commands.length === 0) return [path];
      return commands.map((command) => {
        const run = path.run.fork();
        run.send(command);
        if (realTime) run.step(ticks);
        return { firstCommand: path.firstCommand ?? command, run, value: score(run) };
      });
    }
    return (run) => {
      let paths: SearchPath<C, View>[] = [{ firstCommand: undefined, run, value: 0 }];
      for (let level = 0; level < depth; level++) {
        paths = selectBestPaths(paths.flatMap(expandPath), width, random);
        // Stop at a terminal state that scores best; otherwise the bot could postpone it indefinitely.
        if (paths[0]!.run.outcome !== undefined) break;
      }
      return realTime ? [paths[0]!.firstCommand!, ticks] : paths[0]!.firstCommand!;
    };
  };
}

/** Tries each legal command on a fork, and plays the one that scores best. */
export function greedyBot<C extends Command, View>(
  score: (run: Run<C, View>) => number,
  timing: BotTiming = {},
): Bot<C, View> {
  return searchBot(score, { ...timing, depth: 1, width: 1 });
}
