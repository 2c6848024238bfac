/** Builds on first use and keeps the result, so that the title screen waits for nothing it does not show. */
export function once<Value>(build: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= build());
}
