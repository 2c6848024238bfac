import type { Command } from '../define/command.ts';
import type { GameEvent } from '../define/event.ts';
import { CommandError, formatValue, RecordingError, SaveError, StartError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import type { CompiledGame } from './compiled-game.ts';
import { type Recording, readRecording } from './recording.ts';
import type { Run } from './run.ts';
import { loadRun, type RunSettings, startRun } from './start.ts';

/** The settings of a replay. */
export interface ReplaySettings extends RunSettings {
  /** Accepts a recording with a different `rulesVersion`, and then skips the check of its final hash. */
  anyRules?: boolean;
}

/** An incremental replay of a recording, which can be displayed or stopped at any command. */
export class Playback<C extends Command = Command, View = unknown> {
  readonly run: Run<C, View>;
  readonly recording: Recording;
  /** The number of the recording's commands that have been sent. */
  sent = 0;
  readonly #checksHash: boolean;

  /** Called by `game.playback`. */
  constructor(run: Run<C, View>, recording: Recording, checksHash: boolean) {
    this.run = run;
    this.recording = recording;
    this.#checksHash = checksHash;
  }

  /** Whether every command and tick has been replayed. */
  get done(): boolean {
    const { commands, tick } = this.recording;
    return this.sent === commands.length && (this.run.tick >= tick || this.run.outcome !== undefined);
  }

  /** Sends the next command if its tick has been reached, and otherwise steps towards it by at most `ticks`. */
  advance(ticks = Infinity): GameEvent[] {
    const [nextTick = this.recording.tick, command] = this.recording.commands[this.sent] ?? [];
    const needsStep = nextTick > this.run.tick && this.run.outcome === undefined;
    let events: GameEvent[] = [];
    if (needsStep) events = this.run.step(Math.min(ticks, nextTick - this.run.tick));
    else if (command) events = this.#send(command as C);
    if (this.done) this.#checkHash();
    return events;
  }

  /** Replays the remaining commands and ticks. */
  finish(): Run<C, View> {
    do this.advance();
    while (!this.done);
    return this.run;
  }

  /** Returns an independent copy at the same position. */
  fork(): Playback<C, View> {
    const fork = new Playback(this.run.fork(), this.recording, this.#checksHash);
    fork.sent = this.sent;
    return fork;
  }

  #send(command: C): GameEvent[] {
    try {
      const events = this.run.send(command);
      this.sent++;
      return events;
    } catch (cause) {
      if (!(cause instanceof CommandError)) throw cause;
      const code = cause.code === 'malformed' ? 'damaged' : 'diverged';
      throw new RecordingError(code, `Command ${this.sent + 1} of the recording was refused: ${cause.message}`, {
        cause,
      });
    }
  }

  #checkHash(): void {
    const { hash } = this.recording;
    if (!this.#checksHash || hash === undefined || hash === this.run.hash()) return;
    throw new RecordingError(
      'diverged',
      'The replay did not end in the recorded state. The recording was altered, the rules changed with no new ' +
        'rulesVersion, or they depend on something outside the world, such as Math.random or a module variable.',
    );
  }
}

function createInitialRun(game: CompiledGame, { from }: Recording, { undoDepth, checked }: RunSettings): Run {
  try {
    if ('save' in from) return loadRun(game, from.save, { undoDepth, checked });
    return startRun(game, { seed: from.seed, options: from.options, undoDepth, checked });
  } catch (cause) {
    if (!(cause instanceof SaveError || cause instanceof StartError)) throw cause;
    throw new RecordingError('damaged', `This recording cannot start. ${cause.message}`, { cause });
  }
}

export function openPlayback(game: CompiledGame, input: unknown, settings: ReplaySettings): Playback {
  const recording = readRecording(input);
  if (recording.game !== game.name) {
    throw new RecordingError('other-game', `This recording is of ${formatValue(recording.game)}, not "${game.name}".`);
  }
  const hasSameRules = recording.rulesVersion === game.rulesVersion;
  if (!hasSameRules && !settings.anyRules) {
    throw new RecordingError(
      'other-rules',
      `This recording was made with rules version ${formatValue(recording.rulesVersion)}, and this game has ` +
        `"${game.rulesVersion}", so the replay may diverge. Open it with the version that made it.`,
    );
  }
  const run = createInitialRun(game, recording, settings);
  if (recording.tick - run.tick > LIMITS.recordedTicks) {
    throw new RecordingError('too-large', `This recording exceeds the limit of ${LIMITS.recordedTicks} ticks.`);
  }
  return new Playback(run, recording, hasSameRules);
}
