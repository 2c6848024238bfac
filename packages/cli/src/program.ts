import { readFileSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { Command, CommanderError, InvalidArgumentError } from 'commander';

export interface Manifest {
  name: string;
  version: string;
  description?: string;
  exports?: string | object;
}

export function readManifest(file: string | URL): Manifest {
  return JSON.parse(readFileSync(file, 'utf8'));
}

/** Returns a package's name without its scope. */
export function getUnscopedName({ name }: Manifest): string {
  return name.replace(/^@.*\//, '');
}

/** Removes escape sequences and control characters, other than newline and tab, from untrusted text. */
export function sanitizeForTerminal(text: string): string {
  return stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]/gu, '');
}

/** Returns an option parser that accepts a decimal integer from `min` to `max`, such as 5000 or 5,000. */
export function createIntegerParser(min: number, max = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = /\d/.test(text) ? Number(text.replace(/(?<=\d)[,_](?=\d{3}(?!\d))/g, '')) : Number.NaN;
    if (Number.isInteger(value) && value >= min && value <= max) return value;
    const range = max === Number.MAX_SAFE_INTEGER ? `of at least ${min}` : `from ${min} to ${max}`;
    throw new InvalidArgumentError(`Expected an integer ${range}.`);
  };
}

/** Creates a program that throws on a usage error, for `runProgram` to report. */
export function createProgram(name: string, version: string): Command {
  return new Command(name)
    .version(version, '-v, --version', 'Print the version')
    .helpOption('-h, --help', 'Print this help')
    .configureOutput({ outputError() {} })
    .exitOverride();
}

/** Runs the command that `process.argv` names. An error is printed without a stack trace, and sets exit code 1. */
export async function runProgram(program: Command): Promise<void> {
  try {
    await program.parseAsync();
  } catch (error) {
    // Help and version output end with an exception too.
    if (error instanceof CommanderError && (error.exitCode === 0 || error.code === 'commander.help')) return;
    let message = error instanceof Error ? error.message : String(error);
    if (error instanceof CommanderError) message = message.replace(/^error: /, '').replaceAll('\n', ' ');
    console.error(sanitizeForTerminal(`${program.name()}: ${message}`));
    process.exitCode = 1;
  }
}
