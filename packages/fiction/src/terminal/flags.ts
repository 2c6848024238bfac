import { parseArgs } from 'node:util';
import envPaths from 'env-paths';
import { formatList } from '../play/format.ts';
import type { TerminalStory } from './terminal-story.ts';

/** Parsed command-line arguments. */
export interface Flags {
  help: boolean;
  seed?: number;
  /** True for `--continue`, false for `--new`, and undefined for neither. */
  shouldContinue?: boolean;
  loadPath?: string;
  dataDirectory: string;
  /** The values of the flags declared in `TerminalStory.choices`. */
  choices: Record<string, string>;
}

/** The maximum value of `--seed`. */
export const MAX_SEED = 2 ** 32 - 1;

const STRING_FLAG = { type: 'string' } as const;
const BOOLEAN_FLAG = { type: 'boolean' } as const;

function getDefaultDataDirectory({ game }: TerminalStory): string {
  return envPaths(game.name, { suffix: '' }).data;
}

export function parseFlags(story: TerminalStory, args: readonly string[]): Flags {
  const choiceFlags = Object.entries(story.choices ?? {});
  const { values } = parseArgs({
    args: [...args],
    options: {
      ...Object.fromEntries(choiceFlags.map(([name]) => [name, STRING_FLAG])),
      seed: STRING_FLAG,
      load: STRING_FLAG,
      'data-dir': STRING_FLAG,
      new: BOOLEAN_FLAG,
      continue: BOOLEAN_FLAG,
      help: { ...BOOLEAN_FLAG, short: 'h' },
    },
  });
  const choiceValues: Record<string, string> = {};
  for (const [name, allowedValues] of choiceFlags) {
    const value = (values as Record<string, string | undefined>)[name]?.trim().toLowerCase();
    if (value === undefined) continue;
    if (!allowedValues.includes(value))
      throw new Error(`--${name} takes ${formatList(allowedValues, 'or')}, not "${value}".`);
    choiceValues[name] = value;
  }
  const { seed, load, help = false } = values;
  if (seed !== undefined && !(/^\s*\d+\s*$/.test(seed) && Number(seed) <= MAX_SEED))
    throw new Error(`--seed takes a whole number from 0 to ${MAX_SEED}, not "${seed}".`);
  if ([values.new, values.continue, load !== undefined].filter(Boolean).length > 1)
    throw new Error('Give only one of --new, --continue and --load.');
  return {
    help,
    seed: seed === undefined ? undefined : Number(seed),
    shouldContinue: values.new ? false : values.continue,
    loadPath: load,
    dataDirectory: values['data-dir'] || getDefaultDataDirectory(story),
    choices: choiceValues,
  };
}

export function formatUsage(story: TerminalStory): string {
  const flags = [
    ...Object.entries(story.choices ?? {}).map(([name, allowedValues]) => [
      `--${name} NAME`,
      formatList(allowedValues, 'or'),
    ]),
    ['--seed N', 'Set the random seed: the same seed and commands give the same game'],
    ['--new', 'Start afresh (the default for piped commands)'],
    ['--continue', 'Carry on from the latest autosave (the default at a keyboard)'],
    ['--load FILE', 'Open a save file, such as one exported from the browser'],
    ['--data-dir DIR', `Keep saves and transcripts here, not in ${getDefaultDataDirectory(story)}`],
    ['-h, --help', 'Show this'],
  ];
  return [
    `Usage: ${story.command ?? story.game.name} [options]`,
    '',
    ...flags.map(([flag, description]) => `  ${flag!.padEnd(16)}${description}`),
    '',
    'Type commands, or pipe them in, one to a line. Tab completes a word, and HELP explains the rest.',
    'Set NO_COLOR for plain text.',
  ].join('\n');
}
