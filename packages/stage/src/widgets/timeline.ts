/** A queue of presentation steps separated by delays, which can be flushed. */
export interface Timeline {
  /** Queues `step` and the delay after it. If `isSkipping`, a step should apply its result without animating. */
  add(step: (isSkipping: boolean) => void, pauseSeconds?: number): void;
  /** Runs all queued steps immediately. */
  hurry(): void;
}

/** Creates a timeline that stops when `signal` aborts. */
export function timeline({ signal }: { signal: AbortSignal }): Timeline {
  const queue: { step: (isSkipping: boolean) => void; pauseSeconds: number }[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;

  function runQueue(isSkipping = false): void {
    clearTimeout(timer);
    timer = undefined;
    while (!timer && !signal.aborted) {
      const next = queue.shift();
      if (!next) return;
      if (!isSkipping && next.pauseSeconds > 0) timer = setTimeout(() => runQueue(), next.pauseSeconds * 1000);
      next.step(isSkipping);
    }
  }

  return {
    add(step, pauseSeconds = 0) {
      queue.push({ step, pauseSeconds });
      if (!timer) runQueue();
    },
    hurry: () => runQueue(true),
  };
}
