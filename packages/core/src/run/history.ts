import type { Command } from '../define/command.ts';
import { TICKS_PER_SECOND } from '../limits.ts';
import type { LiveWorld } from '../world/live-world.ts';
import type { Snapshot } from '../world/snapshot.ts';
import type { CompiledGame } from './compiled-game.ts';
import type { RecordedCommand } from './recording.ts';

// Undo restores a checkpoint and replays from it. These intervals bound the replay and amortise a checkpoint's cost.
const COMMANDS_PER_CHECKPOINT = 32;
const TICKS_PER_CHECKPOINT = 5 * TICKS_PER_SECOND;

/** Ticks may rewrite the whole state, so each real-time checkpoint can cost a full copy of it. */
const MAX_REAL_TIME_CHECKPOINT_COUNT = 4;

/** The command log is an immutable list linked backwards, so that forks share it. */
interface LogEntry {
  readonly tick: number;
  readonly command: Command;
  readonly previous: LogEntry | undefined;
}

interface Checkpoint {
  readonly snapshot: Snapshot;
  /** The number of commands before the snapshot. */
  readonly commandCount: number;
}

/** The command log of a run, with enough checkpoints to undo its latest `undoDepth` commands. */
export class History {
  /** The number of commands that can be undone now. */
  undoableCount = 0;
  readonly undoDepth: number;
  readonly #game: CompiledGame;
  #lastEntry: LogEntry | undefined;
  #commandCount = 0;
  #checkpoints: readonly Checkpoint[];

  constructor(game: CompiledGame, undoDepth: number, initial: Snapshot | History) {
    this.#game = game;
    this.undoDepth = undoDepth;
    if (initial instanceof History) {
      this.undoableCount = initial.undoableCount;
      this.#lastEntry = initial.#lastEntry;
      this.#commandCount = initial.#commandCount;
      this.#checkpoints = initial.#checkpoints;
    } else {
      this.#checkpoints = [{ snapshot: initial, commandCount: 0 }];
    }
  }

  fork(): History {
    return new History(this.#game, this.undoDepth, this);
  }

  /** Logs a command that `world` is about to run. */
  push(world: LiveWorld, command: Command): void {
    const { commandCount, snapshot } = this.#checkpoints[this.#checkpoints.length - 1]!;
    if (
      this.#commandCount - commandCount >= COMMANDS_PER_CHECKPOINT ||
      world.tick - snapshot.tick >= TICKS_PER_CHECKPOINT
    ) {
      this.#addCheckpoint(world);
    }
    this.#lastEntry = { tick: world.tick, command, previous: this.#lastEntry };
    this.#commandCount++;
    if (this.undoableCount < this.undoDepth) this.undoableCount++;
  }

  /** Removes the latest command, and returns the tick that it was sent on. */
  pop(): number {
    const { tick, previous } = this.#lastEntry!;
    this.#lastEntry = previous;
    this.#commandCount--;
    this.undoableCount = Math.max(0, this.undoableCount - 1);
    this.#checkpoints = this.#checkpoints.filter(({ commandCount }) => commandCount <= this.#commandCount);
    return tick;
  }

  /** Resets `world` to the state after every logged command, at `tick`. */
  rebuild(world: LiveWorld, tick: number): void {
    const { snapshot, commandCount } = this.#checkpoints[this.#checkpoints.length - 1]!;
    const commands = this.listCommands(commandCount);
    // Sparse checkpoints would make each of a series of undos replay the same ticks, so one is added near the end.
    const addsCheckpoint = this.#game.realTime && this.#checkpoints.length < MAX_REAL_TIME_CHECKPOINT_COUNT;
    const checkpointIndex = addsCheckpoint ? Math.floor(commands.length * 0.75) : 0;
    world.restore(snapshot);
    for (const [index, [commandTick, command]] of commands.entries()) {
      world.runUntil(commandTick);
      if (index > 0 && index === checkpointIndex) {
        this.#checkpoints = [...this.#checkpoints, { snapshot: world.snapshot(), commandCount: commandCount + index }];
      }
      world.runCommand(this.#game.commands.get(command.type)!, command);
    }
    world.runUntil(tick);
    world.takeEvents();
  }

  /** Returns the commands after the first `skippedCount`, oldest first. */
  listCommands(skippedCount = 0): RecordedCommand[] {
    const commands: RecordedCommand[] = [];
    const length = this.#commandCount - skippedCount;
    for (let entry = this.#lastEntry; entry && commands.length < length; entry = entry.previous) {
      commands.push([entry.tick, entry.command]);
    }
    return commands.reverse();
  }

  #addCheckpoint(world: LiveWorld): void {
    const oldestUndoTarget = this.#commandCount - this.undoableCount;
    const firstIndex = this.#checkpoints.findLastIndex(({ commandCount }) => commandCount <= oldestUndoTarget);
    let retained = this.#checkpoints.slice(firstIndex);
    if (this.#game.realTime) {
      // Only the oldest is needed now. The first one `undoDepth` commands after it replaces it later.
      const oldest = retained[0]!;
      const successor = retained
        .slice(1)
        .find(({ commandCount }) => commandCount >= oldest.commandCount + this.undoDepth);
      retained = successor ? [oldest, successor] : [oldest];
    }
    this.#checkpoints = [...retained, { snapshot: world.snapshot(), commandCount: this.#commandCount }];
  }
}
