import { type Game, RECORDING_FORMAT, type Recording, type StartSettings } from '@gloam/core';

/** Returns the recording of a run before its first command, without starting that run. */
export function createEmptyRecording(game: Game, seed: number, options: StartSettings['options']): Recording {
  const schema = game.options?.schema;
  const encodedOptions = (schema?.encode(schema.parse(options ?? {}, 'options')) ?? {}) as Record<string, unknown>;
  return {
    gloamRecording: RECORDING_FORMAT,
    game: game.name,
    rulesVersion: game.rulesVersion,
    from: { seed, options: encodedOptions },
    commands: [],
    tick: 0,
  };
}
