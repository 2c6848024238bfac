import { parseArgs } from 'node:util';
import { findTemplate, TEMPLATES } from './templates.ts';

/** The parsed command line. */
export interface CliArguments {
  name?: string;
  template?: string;
  from?: string;
  help?: boolean;
  version?: boolean;
}

export const HELP_TEXT = `Starts a new Gloam game. It asks for whatever you leave out.

  npm create gloam [NAME] -- [--template TEMPLATE] [--from FOLDER]

NAME is a title, such as "Night Shift", or a path to a new or empty folder.

  -t, --template  One of those below
  --from          A folder of the engine's packed .tgz files, to use in place of npm's
  -h, --help      Show this
  -v, --version   Show the version

${Object.entries(TEMPLATES)
  .map(([name, { summary }]) => `  ${name.padEnd(16)}${summary}`)
  .join('\n')}`;

const OPTIONS = {
  template: { type: 'string', short: 't' },
  from: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

function parseFlags(args: string[]): { values: CliArguments; positionals: string[] } {
  try {
    // pnpm and yarn pass on the -- that npm needs.
    return parseArgs({ args: args.filter((arg) => arg !== '--'), options: OPTIONS, allowPositionals: true });
  } catch (cause) {
    throw new Error(`${(cause as Error).message.split(/\.\s/)[0]}. See create-gloam --help.`, { cause });
  }
}

export function readArguments(args: string[], env: NodeJS.ProcessEnv): CliArguments {
  const { values, positionals: positionalWords } = parseFlags(args);
  // Without a preceding `--`, npm consumes flags, and passes a space-separated value as a positional argument.
  if (env.npm_config_from) throw new Error('npm kept --from for itself. Type: npm create gloam NAME -- --from FOLDER');
  let template = values.template ?? env.npm_config_template;
  if (template === 'true' && !values.template) {
    const index = positionalWords.findLastIndex(findTemplate);
    template = index < 0 ? positionalWords.at(-1) : positionalWords.splice(index, 1)[0];
  }
  return { ...values, template, name: positionalWords.join(' ') || undefined };
}
