import { InvalidArgumentError } from 'commander';
import { addServeOptions, type ServeFlags, serveAndOpen } from './commands/serve.ts';
import { findBuild } from './locate.ts';
import { createIntegerParser, createProgram, readManifest, runProgram } from './program.ts';

// Commands are imported on demand, so that `serve` and `--help` start quickly.

const program = createProgram('gloam', readManifest(new URL('../package.json', import.meta.url)).version);
const GAME_ARGUMENT = ['[game]', "A game's directory, its name under games/, or an installed package", '.'] as const;
const WORKERS_OPTION = [
  '--workers <count>',
  'Workers to use (default: one per core)',
  createIntegerParser(1, 256),
] as const;
const OUTPUT_OPTION = ['--out <directory>', 'The output directory'] as const;
const COMPARE_OPTION = ['--compare <report>', 'Show what changed beyond noise since an earlier report'] as const;
const appendValue = (value: string, values: string[] = []): string[] => [...values, value];
const parseSeconds = createIntegerParser(1, 86_400);

function parseShard(text: string): { index: number; count: number } {
  const [index = 0, count = 0] = /^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index < 1 || index > count) throw new InvalidArgumentError('Expected i/n with i from 1 to n, such as 2/4.');
  return { index, count };
}

/** Adds `name=value` to `options`. A value that is valid JSON, such as 3 or true, is parsed; any other is a string. */
function parseStartOption(text: string, options: Record<string, unknown> = {}): Record<string, unknown> {
  const [, name, value] = /^\s*([^=]+?)\s*=\s*(.*)$/s.exec(text) ?? [];
  if (!name) throw new InvalidArgumentError('Expected name=value, such as mode=classic.');
  try {
    return { ...options, [name]: JSON.parse(value!) };
  } catch {
    return { ...options, [name]: value };
  }
}

addServeOptions(program.command('serve'))
  .description('Serve a built game on loopback, and open it')
  .argument(...GAME_ARGUMENT)
  .option('--page <path>', 'A path or query to open, such as "?seed=7"')
  .action((game: string, flags: ServeFlags) => {
    const { name, directory } = findBuild(game);
    return serveAndOpen(directory, name, flags);
  });

program
  .command('playtest')
  .description('Play a game with bots, and report its balance and any failures')
  .argument(...GAME_ARGUMENT)
  .option('--seeds <count>', 'Runs per scenario', createIntegerParser(1, 1_000_000), 100)
  .option('--first-seed <number>', 'The first seed', createIntegerParser(0), 1)
  .option('--scenario <name>', 'Play only this scenario or bot; repeatable', appendValue)
  .option(
    '--ablate <decision>',
    'Also play with that decision made at random, or by DECISION=first or last; repeatable',
    appendValue,
  )
  .option(...COMPARE_OPTION)
  .option('--shard <i/n>', 'Play the i-th of n equal partitions of the seeds', parseShard)
  .option(...WORKERS_OPTION)
  .option('--verify-every <n>', 'Check saves and replay on every n-th seed', createIntegerParser(1), 1)
  .option('--timeout <seconds>', 'The time limit for one run', parseSeconds, 120)
  .option(...OUTPUT_OPTION, 'playtest-report')
  .action(async (game, flags) => (await import('./commands/playtest.ts')).runPlaytestCommand(game, flags));

program
  .command('explore')
  .description('Search a game, with no bot, for its endings, softlocks, unreached content and crashes')
  .argument(...GAME_ARGUMENT)
  .option('--seconds <number>', 'The time limit (default: 60, or none with --steps)', parseSeconds)
  .option('--steps <count>', 'Commands to try; with the same seed, the result is repeatable', createIntegerParser(1))
  .option('--seed <number>', 'The seed of the run and of the search (default: 1)', createIntegerParser(0))
  .option('--scenario <name>', "Use this playtest scenario's start options")
  .option('--option <name=value>', 'A start option, such as mode=classic; repeatable', parseStartOption)
  .option(
    '--bot <name>',
    "Start from this bot's run, and let it check for softlocks; repeatable",
    (name, names: string[] = []) => [...names, name],
  )
  .option('--recording <file>', 'Start from this run, with its seed and start options')
  .option(...WORKERS_OPTION)
  .option('--timeout <seconds>', 'The time limit for a batch of commands', parseSeconds, 20)
  .option(...OUTPUT_OPTION, 'explore-report')
  .action(async (game, flags) => (await import('./commands/explore.ts')).runExploreCommand(game, flags));

program
  .command('merge <reports...>')
  .description("Merge the reports of a playtest's shards")
  .option(...COMPARE_OPTION)
  .option(...OUTPUT_OPTION, 'playtest-report')
  .action(async (paths, flags) => (await import('./commands/playtest.ts')).runMergeCommand(paths, flags));

program
  .command('replay <game> [recording]')
  .description("Replay a recording under the playtest checks; in a game's directory, give only the recording")
  .option('--verbose', 'Print every command and event')
  .option('--any-rules', 'Replay it even if rulesVersion differs')
  .action(async (first: string, second: string | undefined, flags) =>
    (await import('./commands/replay.ts')).runReplayCommand(second === undefined ? '.' : first, second ?? first, flags),
  );

program
  .command('zip')
  .description('Pack a built game for itch.io')
  .argument(...GAME_ARGUMENT)
  .option('--out <file>', 'The archive to write (default: NAME.zip)')
  .action(async (game, flags) => (await import('./commands/zip.ts')).runZipCommand(game, flags));

await runProgram(program);
