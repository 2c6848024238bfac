/** A set of callbacks, each removable by the function that `add` returns or by an abort signal. */
export class Listeners<Arguments extends unknown[]> {
  readonly #listeners = new Set<(...values: Arguments) => unknown>();

  get isEmpty(): boolean {
    return this.#listeners.size === 0;
  }

  add(listener: (...values: Arguments) => unknown, signal?: AbortSignal): () => void {
    const remove = (): void => {
      this.#listeners.delete(listener);
      signal?.removeEventListener('abort', remove);
    };
    if (signal?.aborted) return remove;
    this.#listeners.add(listener);
    signal?.addEventListener('abort', remove);
    return remove;
  }

  emit(...values: Arguments): void {
    for (const listener of this.#listeners) listener(...values);
  }
}

/** Calls `cleanUp` when `signal` aborts, or immediately if it already has. */
export function onAbort(signal: AbortSignal, cleanUp: () => void): void {
  if (signal.aborted) cleanUp();
  else signal.addEventListener('abort', cleanUp, { once: true });
}
