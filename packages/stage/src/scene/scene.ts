import type { EventType, EventWith, Game, GameEvent, Run } from '@gloam/core';
import type { AutosaveOptions } from '@gloam/core/run-store';
import type { Screen } from './screen.ts';

/** Any game returned by `defineGame`. */
export interface Playable {
  readonly name: string;
  start(settings?: never): Promise<Run>;
}

/** The run type of a game. */
export type RunFor<G extends Playable> = Awaited<ReturnType<G['start']>>;

/** The command type of a game. */
export type CommandFor<G extends Playable> = Parameters<RunFor<G>['send']>[0];

/** The view of one run: `Scene<typeof game>`. Each `on…` returns a function that unsubscribes early. */
export interface Scene<G extends Playable = Game, Action extends string = string> extends Screen {
  readonly run: RunFor<G>;
  /** Whether the run was loaded from a save. */
  readonly resumed: boolean;
  /** Whether a recording is driving the run. */
  readonly replaying: boolean;
  /** The value that the `keep` callback returned when the save was written, if any. */
  readonly memo: unknown;
  /** Sends a command, autosaves and notifies listeners. Returns no events if it is refused, or during a replay. */
  send(command: CommandFor<G>): GameEvent[];
  /** Autosaves and notifies listeners after the run was changed directly, as by `run.undo()`. */
  refresh(events?: readonly GameEvent[]): void;
  /** Called with the run's opening events once the scene is built, then after each command or tick. */
  onUpdate(listener: (events: readonly GameEvent[], command?: CommandFor<G>) => unknown): () => void;
  onEvent<Data>(type: EventType<Data>, listener: (event: EventWith<Data>) => unknown): () => void;
  /** Receives the reasons for refused commands, which are otherwise displayed as toasts. */
  onRefusal(listener: (reason: string) => unknown): () => void;
  onAction(action: Action, listener: () => unknown): () => void;
  /** Called before each fixed tick; use it to read input and send commands. */
  onTick(listener: () => unknown): () => void;
  /** Stores the JSON that `memo` returns with each save, and restores it as `scene.memo`. Exported files omit it. */
  keep(memo: () => unknown): void;
  /** Sets what counts as a move, and whether the autosave of an ended run is kept for undo. */
  configureAutosave(options: AutosaveOptions): void;
}
