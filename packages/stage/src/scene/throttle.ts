/** Runs `task`, and returns the delay in milliseconds that limits its repetitions to 10% of the main thread. */
export function runAndGetThrottleDelay(task: () => void): number {
  const startTime = performance.now();
  task();
  return 9 * (performance.now() - startTime);
}
