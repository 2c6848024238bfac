import type { Run } from '../run/run.ts';
import type { SlotData } from './slot.ts';
import type { SlotHandle, SlotWriter } from './slot-writer.ts';

/** How a front end's runs are autosaved. */
export interface AutosaveOptions {
  /**
   * The front end's undo: rewinds `run`, and returns whether it could. With it, the autosave of an ended run is kept,
   * and can still be undone after it is loaded.
   */
  undo?(run: Run): boolean;
  /** With `true`, a new run has no move until `world.turn` advances, so HELP and typos do not count. */
  requireTurn?: boolean;
}

/** What an `Autosave` needs from its `RunStore`. */
export interface AutosaveHost {
  writer: SlotWriter;
  serializeRun(run: Run, memo: unknown): SlotData;
}

/** The autosave of one run. It never modifies data that it did not itself read or write. */
export class Autosave {
  readonly run: Run;
  options: AutosaveOptions = {};
  readonly #host: AutosaveHost;
  readonly #handle: SlotHandle;
  readonly #initialTurn: number;
  #hasMove: boolean;
  #isDirty: boolean;

  /** Use `RunStore` to create one. */
  constructor(host: AutosaveHost, run: Run, handle: SlotHandle, state: { hasMove: boolean; isDirty: boolean }) {
    this.run = run;
    this.#host = host;
    this.#handle = handle;
    this.#initialTurn = run.world.turn;
    this.#hasMove = state.hasMove;
    this.#isDirty = state.isDirty;
  }

  /** The run's slot. Undefined before the first write, and after an ending that cannot be undone. */
  get slotName(): string | undefined {
    return this.#handle.name;
  }

  /** Whether the player has made a move in this run. */
  get hasMove(): boolean {
    return this.#hasMove;
  }

  /** Whether the run has changed since the last `flush`. */
  get isDirty(): boolean {
    return this.#isDirty;
  }

  /** Whether storage holds the current state of the run. */
  get isStored(): boolean {
    return !this.#isDirty && this.#handle.revision !== undefined && !this.#host.writer.isPending(this.#handle);
  }

  /** Call after the run changes. `isPlayerAction` is false when only time has passed. */
  markChanged(isPlayerAction = true): void {
    const { world, outcome } = this.run;
    const usedTurn = world.turn !== this.#initialTurn || outcome !== undefined;
    this.#hasMove ||= isPlayerAction && (usedTurn || !this.options.requireTurn);
    this.#isDirty = true;
  }

  /** Writes the run with `memo`, if it has changed. If `run.save()` throws, so does this, and the slot is unchanged. */
  flush(memo?: unknown): void {
    const { writer } = this.#host;
    if (!this.#isDirty) return;
    const data = this.#createSlotData(memo);
    this.#isDirty = false;
    if (!data) writer.release(this.#handle);
    else {
      if (this.#handle.name === undefined) writer.releaseUnplayedRuns();
      writer.write(this.#handle, data);
    }
  }

  /** Returns undefined if the run has ended and cannot be undone. */
  #createSlotData(memo: unknown): SlotData | undefined {
    const { run, options } = this;
    if (run.outcome === undefined) {
      return { ...this.#host.serializeRun(run, memo), status: this.#hasMove ? 'played' : 'new' };
    }
    const rewound = options.undo && run.fork();
    if (!rewound || !options.undo?.(rewound)) return undefined;
    const { commands, tick } = run.recording({ hash: false });
    const ending = { commands: commands.slice(rewound.recording({ hash: false }).commands.length), tick };
    return { ...this.#host.serializeRun(run, memo), status: 'ended', save: rewound.save(), ending };
  }
}
