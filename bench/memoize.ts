/** Returns a function that calls `compute` once and caches its promise. */
export function memoize<Value>(compute: () => Promise<Value>): () => Promise<Value> {
  let result: Promise<Value> | undefined;
  return () => (result ??= compute());
}
