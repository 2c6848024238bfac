import { type Command, messageOf, type RecordedCommand, type Recording, RecordingError, type Run } from '@gloam/core';
import {
  attachRecording,
  checkDeterminism,
  checkStalled,
  checkState,
  type Failure,
  type Fault,
  getFaultSignature,
  toCrashFailure,
} from './checks.ts';
import type { Playtest } from './playtest.ts';

/** Shrinking stops after replaying this many commands and ticks in total. */
const MAX_STEP_COUNT = 2_000_000;
/** The cost of starting a run, in steps. */
const RESTART_STEP_COST = 100;

function replayWithChecks<C extends Command, View>(
  playtest: Playtest<C, View>,
  run: Run<C, View>,
  recording: Recording,
): Fault | undefined {
  for (const [tick, command] of recording.commands) {
    if (tick > run.tick) run.step(tick - run.tick);
    const before = checkState(playtest, run);
    if (before || run.outcome !== undefined) return before;
    // Removing commands can make later ones illegal.
    if (!run.refusal(command as C)) run.send(command as C);
  }
  const afterLast = checkState(playtest, run);
  if (afterLast) return afterLast;
  run.step(Math.max(0, recording.tick - run.tick));
  return checkState(playtest, run) ?? checkStalled(playtest.game, run);
}

/** Replays `recording` under the playtest's checks, skipping refused commands, and returns the first failure. */
export async function findFailure<C extends Command, View>(
  playtest: Playtest<C, View>,
  recording: Recording,
  { determinism = true }: { determinism?: boolean } = {},
): Promise<Failure | undefined> {
  let run: Run<C, View>;
  try {
    ({ run } = await playtest.game.playback(recording, { undoDepth: 0, anyRules: true, checked: true }));
  } catch (error) {
    if (error instanceof RecordingError) throw error;
    return { kind: 'crash', message: messageOf(error), recording: { ...recording, commands: [], tick: 0 } };
  }
  try {
    const fault =
      replayWithChecks(playtest, run, recording) ??
      (determinism ? await checkDeterminism(playtest.game, run) : undefined);
    return fault && attachRecording(fault, run);
  } catch (error) {
    return toCrashFailure(error, run);
  }
}

/** Removes commands from a failure's recording, in decreasing chunk sizes, while the same fault still occurs. */
export async function shrink<C extends Command, View>(
  playtest: Playtest<C, View>,
  failure: Failure,
  { signal }: { signal?: Pick<AbortSignal, 'aborted'> } = {},
): Promise<Failure> {
  if (failure.recording.commands.length === 0) return failure;
  const signature = getFaultSignature(failure);
  const determinism = failure.kind.endsWith('diverged');
  let smallest = failure;
  let stepCount = 0;

  /** Accepts `commands` if they reproduce the fault in a recording of at most `maxLength` commands. */
  async function tryCommands(commands: RecordedCommand[], maxLength: number): Promise<boolean> {
    stepCount += RESTART_STEP_COST + commands.length + smallest.recording.tick;
    const candidate = await findFailure(playtest, { ...smallest.recording, commands }, { determinism });
    // The stall check sends commands to forks, so a candidate's recording can be longer than `commands`.
    if (!candidate || candidate.recording.commands.length > maxLength) return false;
    if (getFaultSignature(candidate) !== signature) return false;
    smallest = candidate;
    return true;
  }

  const getLength = (): number => smallest.recording.commands.length;
  // A refused bot command or an exceeded move limit cannot be reproduced without the bot.
  if (!(await tryCommands(failure.recording.commands, getLength()))) return failure;
  for (let previousLength = Infinity; getLength() < previousLength;) {
    previousLength = getLength();
    for (let size = previousLength; size >= 1; size = size > 4 ? Math.ceil(size / 2) : size - 1) {
      for (let start = 0; start < getLength();) {
        if (stepCount >= MAX_STEP_COUNT || signal?.aborted) return smallest;
        const isAccepted = await tryCommands(smallest.recording.commands.toSpliced(start, size), getLength() - 1);
        if (!isAccepted) start += size > 4 ? size : 1;
      }
    }
  }
  return smallest;
}
