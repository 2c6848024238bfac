import { GloamError } from '@gloam/core';

/** A level that cannot be read or spawned. The message names the file, and the layer and object where there is one. */
export class LevelError extends GloamError<'missing-file' | 'invalid' | 'unsupported' | 'too-large'> {
  override name = 'LevelError';
}
