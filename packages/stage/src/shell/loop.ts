import { type Command, type GameEvent, type Run, TICKS_PER_SECOND } from '@gloam/core';
import type { Scene } from '../scene/scene.ts';
import type { Director, ScreenName } from './director.ts';

/** The interface for tests and tools. Every build exposes it as `window.gloam`. */
export interface StageTools {
  readonly run: Run | undefined;
  readonly scene: Scene | undefined;
  readonly screen: ScreenName;
  /** Whether a dialog is open. */
  readonly paused: boolean;
  /** While true, frames run only through `frames` and `ticks`. `?manual` in the URL sets it initially. */
  manual: boolean;
  /** Runs whole frames, each 1/60 s by default. */
  frames(count?: number, milliseconds?: number): void;
  /** Runs ticks with their input, then draws one frame. */
  ticks(count?: number): void;
  send(command: Command): GameEvent[];
  /** Calls `listener` with the current scene, and with each later one. */
  onScene(listener: (scene: Scene) => unknown): () => void;
}

/** Longer intervals, as after a hidden tab or a stall, are clamped instead of simulated. */
const MAX_FRAME_SECONDS = 0.25;

/** Starts the page's animation frame loop. */
export function startLoop(director: Director, pollGamepads: () => void): StageTools {
  const { shell } = director;
  let manual = new URLSearchParams(location.search).has('manual');
  let previousTimestamp: number | undefined;
  let frameRequestId = 0;
  let wasInPlay = false;

  function redraw(): void {
    if (director.screen === 'playing') director.session?.draw(0);
    director.title?.frame(0, 1);
  }

  function runFrame(milliseconds: number): void {
    const seconds = Math.min(milliseconds / 1000, MAX_FRAME_SECONDS);
    pollGamepads();
    if (shell.element.dataset.device !== shell.input.device) shell.element.dataset.device = shell.input.device;
    if (director.inPlay) director.session?.frame(seconds, () => director.inPlay);
    else if (!shell.dialogs.hasOpenDialog) director.title?.frame(seconds, 1);
    // A dialog opened since the last frame; the scene behind it may have changed in the same event.
    else if (wasInPlay) redraw();
    wasInPlay = director.inPlay;
  }

  /** Reports an exception as uncaught, so that the crash screen also appears when a test is the caller. */
  function runAndReportErrors(callback: () => void): void {
    try {
      callback();
    } catch (error) {
      reportError(error);
    }
  }

  const tools: StageTools = {
    get run() {
      return director.session?.scene.run;
    },
    get scene() {
      return director.session?.scene;
    },
    get screen() {
      return director.screen;
    },
    get paused() {
      return shell.dialogs.hasOpenDialog;
    },
    get manual() {
      return manual;
    },
    set manual(value) {
      manual = value;
      restartLoop();
    },
    frames(count = 1, milliseconds = 1000 / TICKS_PER_SECOND): void {
      runAndReportErrors(() => {
        for (let completedCount = 0; completedCount < count; completedCount++) runFrame(milliseconds);
      });
    },
    ticks(count = 1): void {
      runAndReportErrors(() => {
        let completedCount = 0;
        for (; completedCount < count && director.inPlay; completedCount++) director.session?.tick();
        director.session?.draw(completedCount / TICKS_PER_SECOND, 1);
      });
    },
    send: (command) => director.session?.scene.send(command) ?? [],
    onScene(listener): () => void {
      if (director.screen === 'playing' && director.session) listener(director.session.scene);
      return director.scenes.add(listener);
    },
  };

  function onAnimationFrame(now: number): void {
    frameRequestId = requestAnimationFrame(onAnimationFrame);
    const elapsed = now - (previousTimestamp ?? now);
    previousTimestamp = now;
    runAndReportErrors(() => runFrame(elapsed));
  }

  /** Manual mode requests no animation frames, so the browser stays idle. */
  function restartLoop(): void {
    cancelAnimationFrame(frameRequestId);
    previousTimestamp = undefined;
    if (!manual) frameRequestId = requestAnimationFrame(onAnimationFrame);
  }
  restartLoop();

  // Deferred to the next frame, so that the scene's own listeners have handled the change.
  const redrawIfStopped = (): unknown => requestAnimationFrame(() => (tools.paused || tools.manual) && redraw());
  new ResizeObserver(redrawIfStopped).observe(shell.element);
  shell.settings.watch(redrawIfStopped);
  return tools;
}
