import { type Command, CommandError, type GameEvent, type Run } from '@gloam/core';
import type { Autosave } from '@gloam/core/run-store';
import type { InputState } from '../input/input.ts';
import { TickClock } from './clock.ts';
import { Listeners } from './listeners.ts';
import type { Replay } from './replay.ts';
import type { Scene } from './scene.ts';
import { type ComfortSettings, createScreen, type ScreenDriver } from './screen.ts';
import { runAndGetThrottleDelay } from './throttle.ts';

/** The run that a session plays, and its source. */
export interface SessionInit {
  run: Run;
  resumed?: boolean;
  memo?: unknown;
  /** The run's existing autosave, if it was loaded or was already being played. */
  autosave?: Autosave;
  replay?: Replay;
}

/** The services and callbacks that a session needs from the stage. */
export interface SessionHost {
  realTime: boolean;
  comfort: ComfortSettings;
  input: InputState;
  createAutosave(run: Run): Autosave;
  onRefusal(reason: string): void;
  onEnd(scene: Scene): void;
  /** Serializing `run` threw `error`. The stored autosave is unchanged. */
  onAutosaveError(error: unknown, run: Run): void;
}

const AUTOSAVE_DELAY_MILLISECONDS = { realTime: 5000, turnBased: 150, max: 10_000 };

/** Binds one run to one scene: steps the run, publishes its events and schedules its autosave. */
export class Session {
  readonly scene: Scene;
  readonly replay: Replay | undefined;
  /** Undefined during a replay. */
  readonly autosave: Autosave | undefined;
  readonly #run: Run;
  readonly #host: SessionHost;
  readonly #driver: ScreenDriver;
  readonly #clock = new TickClock();
  readonly #updateListeners = new Listeners<[readonly GameEvent[], Command | undefined]>();
  readonly #tickListeners = new Listeners<[]>();
  readonly #refusalListeners = new Listeners<[string]>();
  #getMemo: () => unknown;
  #hasEnded: boolean;
  #isAutosaveEnabled = true;
  #autosaveTimer: ReturnType<typeof setTimeout> | undefined;
  /** Minimum milliseconds between autosaves. It grows with the time that a write takes. */
  #autosaveCooldown = 0;

  constructor({ run, resumed = false, memo, autosave, replay }: SessionInit, host: SessionHost) {
    this.#run = run;
    this.#host = host;
    this.#getMemo = () => memo;
    this.#hasEnded = run.outcome !== undefined;
    this.#driver = createScreen('gloam-scene', host.comfort);
    this.replay = replay;
    this.autosave = replay ? undefined : (autosave ?? host.createAutosave(run));
    const { screen } = this.#driver;
    const { signal } = screen;
    this.scene = {
      ...screen,
      run,
      resumed,
      memo,
      replaying: replay !== undefined,
      send: (command) => this.#sendCommand(command),
      refresh: (events = []) => this.#publishUpdate(events),
      onUpdate: (listener) => this.#updateListeners.add(listener, signal),
      onTick: (listener) => this.#tickListeners.add(listener, signal),
      onRefusal: (listener) => this.#refusalListeners.add(listener, signal),
      onEvent: (type, listener) =>
        this.#updateListeners.add((events) => {
          for (const event of events) if (type.is(event)) listener(event);
        }, signal),
      onAction(action, listener) {
        // Throws if `action` is not declared.
        host.input.bindings.getBindings(action);
        return host.input.presses.add((pressed) => pressed === action && listener(), signal);
      },
      keep: (getMemo) => {
        this.#getMemo = getMemo;
      },
      configureAutosave: (options) => {
        if (this.autosave) this.autosave.options = options;
      },
    };
  }

  /** Publishes the first update. Call it once the scene is built. */
  start(): void {
    this.#scheduleAutosave();
    this.#updateListeners.emit(this.scene.resumed ? [] : this.#run.openingEvents, undefined);
  }

  /** Advances by `seconds`. `isInPlay` is checked before each tick, because a tick can open a dialog. */
  frame(seconds: number, isInPlay: () => boolean): void {
    const elapsedSeconds = seconds * (this.replay?.speed ?? 1);
    if (this.#host.realTime) {
      for (let tickCount = this.#clock.advance(elapsedSeconds); tickCount > 0 && isInPlay(); tickCount--) this.tick();
    } else this.replay?.advanceTime(elapsedSeconds, this.#publishUpdate);
    this.draw(elapsedSeconds);
    if (!this.#host.realTime) this.#host.input.clearPresses();
  }

  tick(): void {
    if (this.replay) this.replay.tick(this.#publishUpdate);
    else if (this.#run.outcome === undefined) {
      this.#tickListeners.emit();
      this.#publishUpdate(this.#run.step(1), undefined, false);
    }
    this.#host.input.clearPresses();
  }

  draw(seconds: number, alpha: number = this.#clock.alpha): void {
    const isAdvancing = this.#host.realTime && this.#run.outcome === undefined && !this.replay?.playback.done;
    this.#driver.frame(seconds, isAdvancing ? alpha : 1);
  }

  /** Returns the current value of the function passed to `scene.keep`. */
  getMemo(): unknown {
    return this.#getMemo();
  }

  /** Writes the autosave now, if the run has changed. */
  flush(): void {
    clearTimeout(this.#autosaveTimer);
    this.#autosaveTimer = undefined;
    const { autosave } = this;
    if (!autosave?.isDirty || !this.#isAutosaveEnabled) return;
    try {
      this.#autosaveCooldown = runAndGetThrottleDelay(() => autosave.flush(this.#getMemo()));
    } catch (error) {
      this.disableAutosave();
      // Deferred, because the caller may be partway through opening a dialog or changing the screen.
      queueMicrotask(() => this.#host.onAutosaveError(error, this.#run));
    }
  }

  /** Prevents any further write to the run's autosave from this session. */
  disableAutosave(): void {
    this.#isAutosaveEnabled = false;
  }

  /** Returns the arguments for a new session on the same run and autosave. */
  createRestartInit(): SessionInit {
    return { run: this.#run, resumed: true, memo: this.#getMemo(), replay: this.replay, autosave: this.autosave };
  }

  end(): void {
    this.flush();
    this.#driver.end();
  }

  #sendCommand(command: Command): GameEvent[] {
    if (this.replay || this.scene.signal.aborted) return [];
    let events: GameEvent[];
    try {
      events = this.#run.send(command);
    } catch (error) {
      if (!(error instanceof CommandError) || error.code === 'malformed') throw error;
      if (error.code === 'illegal' && this.#refusalListeners.isEmpty) this.#host.onRefusal(error.message);
      else if (error.code === 'illegal') this.#refusalListeners.emit(error.message);
      return [];
    }
    this.#publishUpdate(events, command);
    return events;
  }

  readonly #publishUpdate = (events: readonly GameEvent[], command?: Command, isPlayerAction = true): void => {
    if (this.scene.signal.aborted) return;
    const hadEnded = this.#hasEnded;
    this.#hasEnded = this.#run.outcome !== undefined;
    this.autosave?.markChanged(isPlayerAction);
    if (this.#hasEnded && !hadEnded && !this.replay) {
      // Removes the autosave in the same task as `onEnd`, so that a reload cannot end and log the run twice.
      if (!this.autosave?.options.undo) this.flush();
      this.#host.onEnd(this.scene);
    }
    this.#scheduleAutosave();
    this.#updateListeners.emit(events, command);
  };

  #scheduleAutosave(): void {
    if (!this.autosave?.isDirty || this.#autosaveTimer !== undefined) return;
    const defaultDelay = AUTOSAVE_DELAY_MILLISECONDS[this.#host.realTime ? 'realTime' : 'turnBased'];
    const delay = Math.min(Math.max(defaultDelay, this.#autosaveCooldown), AUTOSAVE_DELAY_MILLISECONDS.max);
    this.#autosaveTimer = setTimeout(() => this.flush(), delay);
  }
}
