import { GloamError, messageOf } from '../errors.ts';
import type { Recording } from './recording.ts';

/** The rules threw. The run is rolled back to before that command or tick, and `recording` reproduces the crash. */
export class CrashError extends GloamError<'crash'> {
  override name = 'CrashError';
  readonly recording: Recording;

  constructor(operation: string, cause: unknown, recording: Recording) {
    super('crash', `The rules failed during ${operation}: ${messageOf(cause)}`, { cause });
    this.recording = recording;
  }
}
