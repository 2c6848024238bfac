import type { World, WorldReader } from '@gloam/core';
import type { InkScript, InkValue } from './script.ts';

/** Connects an ink `VAR` to the world. */
export interface VariableBinding {
  /** Supplies the variable's value before each line. Without it, ink stores the value. */
  get?(world: WorldReader): InkValue;
  /** Receives each value that the script assigns. Without it, `get` overwrites the assignment before the next line. */
  set?(world: World, value: InkValue): void;
}

/** An ink `EXTERNAL`. It is a method type, so that an implementation can narrow its arguments. */
type ExternalFunction<W, Result> = { call(world: W, ...args: InkValue[]): Result }['call'];

/** The argument of `defineDialogue`. */
export interface DialogueSpec {
  readonly script: InkScript;
  /** Names that mark the speaker when a line starts with one and a colon. */
  readonly speakers?: readonly string[];
  /** Bindings, by the name of the `VAR`. */
  readonly variables?: Readonly<Record<string, VariableBinding>>;
  /** `EXTERNAL` functions that change the world. Each call in the script runs exactly once. */
  readonly functions?: Readonly<Record<string, ExternalFunction<World, unknown>>>;
  /** `EXTERNAL` functions that only read the world. They can also be used in the text of a choice. */
  readonly queries?: Readonly<Record<string, ExternalFunction<WorldReader, InkValue>>>;
}
