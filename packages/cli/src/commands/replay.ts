import { CrashError, type GameEvent, readRecording } from '@gloam/core';
import { readTextFile } from '@gloam/core/node';
import { findFailure } from '@gloam/playtest';
import { loadPlaytest } from '@gloam/playtest/node';
import { findRulesModule } from '../locate.ts';
import { sanitizeForTerminal } from '../program.ts';

export interface ReplayFlags {
  verbose?: boolean;
  anyRules?: boolean;
}

function printEvents(events: readonly GameEvent[]): void {
  for (const event of events) console.log(sanitizeForTerminal(`  ${event.text ?? JSON.stringify(event)}`));
}

export async function runReplayCommand(game: string, file: string, { verbose, anyRules }: ReplayFlags): Promise<void> {
  const recording = readRecording(readTextFile(file));
  const playtest = await loadPlaytest(findRulesModule(game));
  const playback = await playtest.game.playback(recording, { anyRules, undoDepth: 0, checked: true });
  const { run } = playback;
  if (verbose) printEvents(run.openingEvents);
  try {
    do {
      const [tick, command] = recording.commands[playback.sent] ?? [];
      if (verbose && tick === run.tick) console.log(sanitizeForTerminal(`[tick ${tick}] ${JSON.stringify(command)}`));
      const events = playback.advance();
      if (verbose) printEvents(events);
    } while (!playback.done);
  } catch (error) {
    if (error instanceof CrashError && error.cause instanceof Error)
      console.error(sanitizeForTerminal(error.cause.stack ?? ''));
    throw error;
  }
  // A recording with a hash was verified by the playback. One without a hash comes from a failure, and needs the
  // determinism check.
  const failure = await findFailure(playtest, recording, { determinism: recording.hash === undefined });
  if (failure) throw new Error(`${failure.kind}: ${failure.message}`);
  console.log(
    sanitizeForTerminal(
      `Replayed ${playback.sent} commands and ${run.tick} ticks. Outcome: ${run.outcome ?? 'none yet'}. Hash: ${run.hash()}.`,
    ),
  );
}
