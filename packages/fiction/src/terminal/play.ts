import { messageOf } from '@gloam/core';
import type { StoryView } from '../front/view.ts';
import { formatUsage, parseFlags } from './flags.ts';
import { TerminalSession } from './session.ts';
import { TerminalIo } from './terminal-io.ts';
import type { TerminalStory } from './terminal-story.ts';

const EXIT_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

async function runInputLoop(session: TerminalSession, io: TerminalIo): Promise<void> {
  const closeInput = (): void => io.close();
  for (const signal of EXIT_SIGNALS) process.on(signal, closeInput);
  // EPIPE: the reader of stdout, such as `head`, has exited.
  process.stdout.on('error', closeInput);
  let scheduledFlush: NodeJS.Immediate | undefined;
  const lines = io.readLines(
    () => session.getStatusFields(),
    (line) => session.getCompletions(line),
  );
  for await (const line of lines) {
    await session.handleLine(line);
    if (session.hasQuit) break;
    // Piped input is flushed when no more lines are buffered, not after every line.
    clearImmediate(scheduledFlush);
    if (io.isInteractive) session.flush();
    else scheduledFlush = setImmediate(() => session.flush());
  }
  closeInput();
  session.end();
  for (const signal of EXIT_SIGNALS) process.off(signal, closeInput);
}

/** Plays a story on stdin and stdout until input ends. An invalid flag or file prints one line and sets exit code 1. */
export async function playInTerminal<View extends StoryView, Options>(
  settings: TerminalStory<View, Options>,
  args: readonly string[] = process.argv.slice(2),
): Promise<void> {
  const story = settings as TerminalStory;
  const io = new TerminalIo();
  try {
    const flags = parseFlags(story, args);
    if (flags.help) return console.log(formatUsage(story));
    const session = new TerminalSession(story, flags, io);
    await session.start();
    await runInputLoop(session, io);
  } catch (error) {
    io.printError(`${story.game.name}: ${messageOf(error)}`);
    process.exitCode = 1;
  }
}
