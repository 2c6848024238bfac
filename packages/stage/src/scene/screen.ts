import { h } from '../widgets/dom.ts';
import { EASINGS, type Ease } from './easing.ts';
import { Listeners } from './listeners.ts';

/** One rendered frame. Times are in seconds, and do not advance while the game is paused. */
export interface Frame {
  delta: number;
  time: number;
  /** The interpolation factor between the previous tick (0) and the latest (1). */
  alpha: number;
}

/** A live view of the player's accessibility settings. */
export interface ComfortSettings {
  readonly reducedMotion: boolean;
  readonly reducedFlashes: boolean;
}

type NumberFields<Target> = { [Key in keyof Target as Target[Key] extends number ? Key : never]?: number };

/** A root element with a clock and a lifetime: the title backdrop, and the base of every scene. */
export interface Screen {
  /** Fills the stage. */
  readonly root: HTMLElement;
  /** Aborts when the screen ends. */
  readonly signal: AbortSignal;
  readonly comfort: ComfortSettings;
  /** Returns a function that unsubscribes. */
  onFrame(listener: (frame: Frame) => unknown): () => void;
  /** Like `onFrame`, but called after all `onFrame` listeners; use it to render. */
  onDraw(listener: (frame: Frame) => unknown): () => void;
  /** Animates numeric fields of `target`. A later tween of the same field overrides an earlier one. */
  tween<Target extends object>(
    target: Target,
    to: NumberFields<Target>,
    options?: { seconds?: number; ease?: Ease },
  ): Promise<void>;
  /** Never resolves if the screen ends first, so its continuation cannot access a destroyed view. */
  wait(seconds: number): Promise<void>;
}

/** A screen, with the methods that the stage uses to advance and end it. */
export interface ScreenDriver {
  screen: Screen;
  frame(delta: number, alpha: number): void;
  end(): void;
}

export function createScreen(className: string, comfort: ComfortSettings): ScreenDriver {
  const root = h('div', { class: className });
  const abortController = new AbortController();
  const { signal } = abortController;
  const frameListeners = new Listeners<[Frame]>();
  const drawListeners = new Listeners<[Frame]>();
  const tweenOwners = new WeakMap<object, Record<string, symbol>>();
  let time = 0;

  function animate(seconds: number, apply: (progress: number) => void): Promise<void> {
    const start = time;
    return new Promise((resolve) => {
      const unsubscribe = frameListeners.add(() => {
        const progress = seconds > 0 ? Math.min(1, (time - start) / seconds) : 1;
        apply(progress);
        if (progress < 1) return;
        unsubscribe();
        resolve();
      }, signal);
    });
  }

  const screen: Screen = {
    root,
    signal,
    comfort,
    onFrame: (listener) => frameListeners.add(listener, signal),
    onDraw: (listener) => drawListeners.add(listener, signal),
    wait: (seconds) => animate(seconds, () => {}),
    tween(target, to, { seconds = 0.3, ease = 'out' } = {}) {
      const easing = typeof ease === 'function' ? ease : EASINGS[ease];
      const values = target as Record<string, number> & { destroyed?: unknown };
      const owners = tweenOwners.get(target) ?? {};
      tweenOwners.set(target, owners);
      const tweenId = Symbol();
      const fields = Object.entries(to as Record<string, number>).map(([key, end]) => {
        owners[key] = tweenId;
        return { key, start: values[key]!, end };
      });
      return animate(seconds, (progress) => {
        // Setting the position of a destroyed pixi.js object throws.
        if (values.destroyed) return;
        for (const { key, start, end } of fields) {
          if (owners[key] === tweenId) values[key] = progress === 1 ? end : start + (end - start) * easing(progress);
        }
      });
    },
  };

  return {
    screen,
    frame(delta: number, alpha: number): void {
      time += delta;
      const frame = { delta, time, alpha };
      frameListeners.emit(frame);
      drawListeners.emit(frame);
    },
    end(): void {
      abortController.abort();
      root.remove();
    },
  };
}
