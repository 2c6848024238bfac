import { relative } from 'node:path';
import { cancel, intro, isCancel, outro, select, text } from '@clack/prompts';
import { type CliArguments, HELP_TEXT, readArguments } from './arguments.ts';
import { SCAFFOLDER_MANIFEST } from './manifest.ts';
import { type GameName, readName } from './names.ts';
import { assertEmptyDirectory, scaffold } from './scaffold.ts';
import { getTemplateName, TEMPLATES, type TemplateName } from './templates.ts';

const DEFAULT_NAME = 'My Game';
const isInteractive = Boolean(process.stdin.isTTY && process.stdout.isTTY);

function readAvailableName(input: string): GameName {
  const name = readName(input);
  assertEmptyDirectory(name.folder);
  return name;
}

async function readAnswer(prompt: Promise<string | symbol>): Promise<string> {
  const value = await prompt;
  if (!isCancel(value)) return value as string;
  cancel('Cancelled. Nothing was written.');
  return process.exit(130);
}

async function promptForName(): Promise<GameName> {
  if (!isInteractive) throw new Error('Give the game a name: npm create gloam "Night Shift" -- --template maze');
  function validate(input: string | undefined): string | undefined {
    try {
      readAvailableName(input || DEFAULT_NAME);
    } catch (error) {
      return (error as Error).message;
    }
  }
  const message = 'What is your game called?';
  return readAvailableName((await readAnswer(text({ message, placeholder: DEFAULT_NAME, validate }))) || DEFAULT_NAME);
}

async function promptForTemplate(): Promise<TemplateName> {
  if (!isInteractive) return 'maze';
  const options = Object.entries(TEMPLATES).map(([value, { summary }]) => ({ value, hint: summary }));
  return getTemplateName(await readAnswer(select({ message: 'What kind of game is it?', options })));
}

function listNextSteps(directory: string): string[] {
  const path = relative('.', directory);
  const quoted = /^[\p{L}\p{N}_./\\:-]+$/u.test(path) ? path : `"${path.replace(/["$`]/g, '\\$&')}"`;
  return [...(path ? [`cd ${quoted}`] : []), 'npm install', 'npm run dev'];
}

async function createGame(cliArguments: CliArguments): Promise<void> {
  const givenTemplate = cliArguments.template === undefined ? undefined : getTemplateName(cliArguments.template);
  const givenName = cliArguments.name === undefined ? undefined : readAvailableName(cliArguments.name);
  if (isInteractive) intro('A new Gloam game');
  const name = givenName ?? (await promptForName());
  const template = givenTemplate ?? (await promptForTemplate());
  scaffold({ ...name, template, from: cliArguments.from });
  (isInteractive ? outro : console.log)(`Made "${name.title}" from the ${template} template. To play it:`);
  console.log(
    listNextSteps(name.folder)
      .map((step) => `  ${step}\n`)
      .join(''),
  );
  console.log('Its README says what to change first, and how to publish.');
}

try {
  const cliArguments = readArguments(process.argv.slice(2), process.env);
  if (cliArguments.help) console.log(HELP_TEXT);
  else if (cliArguments.version) console.log(SCAFFOLDER_MANIFEST.version);
  else await createGame(cliArguments);
} catch (error) {
  console.error(`create-gloam: ${(error as Error).message}`);
  process.exitCode = 1;
}
