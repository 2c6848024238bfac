import type { Command } from '../define/command.ts';
import type { Stored } from '../define/component.ts';
import type { GameEvent } from '../define/event.ts';
import type { Instrument } from '../world/live-world.ts';
import type { World, WorldReader } from '../world/world.ts';
import type { Recording } from './recording.ts';

/** The parts of a state that `run.hash` leaves out, so that a search can recognise equivalent states. */
export interface HashSettings {
  /** If false, `tick` and `turn` are left out. */
  clocks?: boolean;
  /** Components and resources to leave out. */
  without?: readonly Stored[];
}

/** One playthrough of a game. */
export interface Run<C extends Command = Command, View = unknown> {
  /** Undefined until the run ends. */
  readonly outcome: string | undefined;
  readonly seed: number;
  readonly tick: number;
  /** The read-only world. It is the same object for the lifetime of the run. */
  readonly world: WorldReader;
  /** The events emitted by the start systems of a new run. It is empty for a loaded run. */
  readonly openingEvents: readonly GameEvent[];
  readonly canUndo: boolean;
  /** Set this to time systems. */
  instrument: Instrument | undefined;
  /** Runs a command and returns its events. Throws a `CommandError` if it is malformed or illegal. */
  send(command: C): GameEvent[];
  /** Returns the reason that `send` would reject `command`, or undefined if it would accept it. */
  refusal(command: C): string | undefined;
  /** Runs fixed ticks, 60 per second, and returns their events. It stops early if the run ends. */
  step(ticks?: number): GameEvent[];
  /** Returns the legal commands, or a sample if they are unbounded. It is empty once the run has ended. */
  commands(): C[];
  /** Returns a copy of the game's view of the state, as plain JSON. */
  view(): View;
  /** Returns a string that is equal for equal states, on any machine. */
  hash(settings?: HashSettings): string;
  /** Reverts to the state before the latest command. Returns false if there is none within the undo depth. */
  undo(): boolean;
  /** Returns an independent copy, which shares storage until either run changes it. It inherits `checked` by default. */
  fork(settings?: { checked?: boolean }): Run<C, View>;
  /** Returns the whole state as text, for `game.load`. */
  save(): string;
  /** Returns the run so far, for `game.replay`. `hash: false` omits the final hash, which an invalid state lacks. */
  recording(settings?: { hash?: boolean }): Recording;
  /**
   * Mutates the world from outside the rules, for tests and tools, and returns the events that this emitted.
   * It clears the undo history, and the recording restarts from the new state.
   */
  edit(change: (world: World) => void): GameEvent[];
}
