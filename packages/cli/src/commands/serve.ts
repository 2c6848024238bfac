import type { Command } from 'commander';
import { createIntegerParser } from '../program.ts';
import { serveDirectory } from '../serve.ts';

/** The flags of a command that serves a game. */
export interface ServeFlags {
  port?: number;
  open: boolean;
  /** A path or query to append to the server's URL. */
  page?: string;
}

export function addServeOptions(command: Command): Command {
  return command
    .option('--port <number>', 'The port to listen on (0 selects a free one)', createIntegerParser(0, 65_535))
    .option('--no-open', 'Do not open a browser');
}

/** Serves the build in `directory`, prints its URL, and opens that URL in a browser. */
export async function serveAndOpen(directory: string, name: string, flags: ServeFlags): Promise<void> {
  const server = await serveDirectory(directory, { name, port: flags.port });
  const url = server.url + (flags.page ?? '');
  console.log(`${name} is at ${url} (Ctrl-C stops it)`);
  if (server.notice) console.log(server.notice);
  if (!flags.open) return;
  const { default: open } = await import('open');
  await open(url).catch(() => console.log('Could not launch a browser. Open the URL above in one.'));
}
