import type { Command } from '../define/command.ts';
import { formatValue, messageOf, RecordingError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { isObject } from '../schema/field.ts';

/** The `gloamRecording` value of the recordings that this release writes. */
export const RECORDING_FORMAT = 1;

/** A command and the tick that it was sent on. */
export type RecordedCommand = [tick: number, command: Command];

/** The initial state of a recording: a new run, or a save. */
export type Origin = { seed: number; options: Record<string, unknown> } | { save: string };

/** A run as plain JSON: its origin and its commands. `game.replay` plays it again. */
export interface Recording {
  gloamRecording: number;
  game: string;
  rulesVersion: string;
  from: Origin;
  commands: RecordedCommand[];
  /** The final tick. */
  tick: number;
  /** The hash of the final state. The recording of a crash has none. */
  hash?: string;
}

function throwDamaged(problem: string): never {
  throw new RecordingError('damaged', `This recording is damaged: ${problem}.`);
}

function parseJson(text: string): unknown {
  if (text.length > LIMITS.fileLength) {
    throw new RecordingError('too-large', `This recording exceeds the limit of ${LIMITS.fileLength} characters.`);
  }
  try {
    return JSON.parse(text.trim());
  } catch (thrown) {
    return throwDamaged(`it is not valid JSON (${messageOf(thrown)})`);
  }
}

/** Validates the structure of a recording, given as an object or as JSON text. Commands are validated on replay. */
export function readRecording(input: unknown): Recording {
  const raw = typeof input === 'string' ? parseJson(input) : input;
  if (!isObject(raw) || !Number.isInteger(raw.gloamRecording) || (raw.gloamRecording as number) < 1) {
    throw new RecordingError('damaged', 'This is not a Gloam recording.');
  }
  if (raw.gloamRecording !== RECORDING_FORMAT) {
    throw new RecordingError(
      'newer',
      'This recording was made by a newer version of Gloam. Update the game to open it.',
    );
  }
  const { game, rulesVersion, from, commands, tick, hash } = raw;
  if (typeof game !== 'string' || typeof rulesVersion !== 'string') throwDamaged('game or rulesVersion is missing');
  if (
    !isObject(from) ||
    !(typeof from.save === 'string' || (typeof from.seed === 'number' && isObject(from.options)))
  ) {
    throwDamaged('"from" has neither a seed with options nor a save');
  }
  if (typeof tick !== 'number' || !Number.isSafeInteger(tick) || tick < 0) {
    throwDamaged(`its final tick is ${formatValue(tick)}`);
  }
  if (hash !== undefined && typeof hash !== 'string') throwDamaged(`its hash is ${formatValue(hash)}`);
  if (!Array.isArray(commands)) throwDamaged('"commands" is not an array');
  let previousTick = 0;
  for (const [index, entry] of commands.entries()) {
    if (!Array.isArray(entry) || !isObject(entry[1])) throwDamaged(`entry ${index + 1} is not a tick and a command`);
    if (!Number.isInteger(entry[0]) || entry[0] < previousTick || entry[0] > tick) {
      throwDamaged(`the tick of command ${index + 1} is out of order`);
    }
    previousTick = entry[0];
  }
  return raw as unknown as Recording;
}
