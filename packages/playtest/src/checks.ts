import { type Command, CrashError, type Game, messageOf, type Recording, RecordingError, type Run } from '@gloam/core';
import type { Playtest } from './playtest.ts';

/** The categories of failure. */
export type FaultKind =
  | 'crash'
  | 'invariant'
  | 'no-legal-command'
  | 'stall'
  | 'save-diverged'
  | 'replay-diverged'
  | 'fork-diverged'
  | 'undo-diverged'
  | 'bot'
  | 'timeout'
  | 'out-of-memory';

/** A failed check. */
export interface Fault {
  kind: FaultKind;
  message: string;
}

/** A fault with a recording that reproduces it. */
export interface Failure extends Fault {
  recording: Recording;
}

const SAVES_PER_RUN = 4;

/** Returns a key for deduplicating faults: the kind and message, without numbers or an invariant's details. */
export function getFaultSignature({ kind, message }: Fault): string {
  return `${kind} ${(kind === 'invariant' ? message.split('" ')[0]! : message).replace(/-?\d[\d.]*/g, '#')}`;
}

/** Checks the invariants, and that a run which has not ended has a legal command. */
export function checkState<C extends Command, View>(
  { invariants }: Playtest<C, View>,
  run: Run<C, View>,
  legalCommands: readonly C[] = run.commands(),
): Fault | undefined {
  for (const name in invariants) {
    const result = invariants[name]!(run);
    if (result !== true) return { kind: 'invariant', message: `"${name}" does not hold${result ? `: ${result}` : ''}` };
  }
  if (run.outcome !== undefined || legalCommands.length > 0) return undefined;
  return { kind: 'no-legal-command', message: 'The run has not ended, but no command is legal' };
}

/** Detects a turn-based run in which no legal command changes the hash. */
export function checkStalled(game: Game, run: Run): Fault | undefined {
  if (game.realTime || run.outcome !== undefined) return undefined;
  const hash = run.hash();
  const changesState = (command: Command): boolean => {
    const fork = run.fork();
    fork.send(command);
    return fork.hash() !== hash;
  };
  return run.commands().some(changesState)
    ? undefined
    : { kind: 'stall', message: 'No legal command changes anything' };
}

/** Sends `command`, after checking that it has no effect on `run` when a fork runs it or when it is undone. */
function sendWithForkAndUndo(run: Run, command: Command): Fault | undefined {
  const hash = run.hash();
  run.fork().send(command);
  if (run.hash() !== hash) return { kind: 'fork-diverged', message: `A fork's "${command.type}" changed its parent` };
  run.send(command);
  run.undo();
  if (run.hash() !== hash) return { kind: 'undo-diverged', message: `Undoing "${command.type}" gave another state` };
  run.send(command);
  return undefined;
}

/** Replays `recording` in checked mode, with a load, a fork and an undo at intervals. */
async function replayWithInterruptions(game: Game, recording: Recording): Promise<Fault | undefined> {
  const settings = { undoDepth: 1, checked: true };
  let { run } = await game.playback(recording, settings);
  const stride = Math.ceil(recording.commands.length / SAVES_PER_RUN);
  for (const [index, [tick, command]] of recording.commands.entries()) {
    run.step(tick - run.tick);
    if (index % stride === stride >> 1) run = await game.load(run.save(), settings);
    if (index % stride === stride - 1) {
      const fault = sendWithForkAndUndo(run, command);
      if (fault) return fault;
    } else run.send(command);
  }
  run.step(recording.tick - run.tick);
  if ((await game.load(run.save())).hash() === recording.hash) return undefined;
  return { kind: 'save-diverged', message: 'Saving and loading changed the run: it ended in another state' };
}

/** Checks that the run is valid in checked mode, and is unaffected by replay, save, fork and undo. */
export async function checkDeterminism(game: Game, run: Run): Promise<Fault | undefined> {
  const recording = run.recording();
  const fault = await replayWithInterruptions(game, recording).catch(
    (error): Fault => ({ kind: 'save-diverged', message: `Saving and loading changed the run: ${messageOf(error)}` }),
  );
  if (!fault) return undefined;
  // A fault that a plain replay also shows is the cause of the other.
  try {
    await game.replay(recording, { checked: true });
    return fault;
  } catch (error) {
    return { kind: error instanceof RecordingError ? 'replay-diverged' : 'crash', message: messageOf(error) };
  }
}

/** Attaches the run's recording. Only a diverged replay needs the hash, and other faults may have made it unhashable. */
export function attachRecording(fault: Fault, run: Run): Failure {
  return { ...fault, recording: run.recording({ hash: fault.kind === 'replay-diverged' }) };
}

/** Converts an exception from the game to a `crash` failure. */
export function toCrashFailure(error: unknown, run: Run): Failure {
  const fault: Fault = { kind: 'crash', message: messageOf(error) };
  // A crash in a bot's look-ahead happens on a fork, whose recording comes with the error.
  return error instanceof CrashError ? { ...fault, recording: error.recording } : attachRecording(fault, run);
}
