/** Returns a copy of `buffer` with double the length. */
export function growBuffer<Buffer extends Int32Array | Float64Array>(buffer: Buffer): Buffer {
  const larger = new (buffer.constructor as new (length: number) => Buffer)(buffer.length * 2);
  larger.set(buffer);
  return larger;
}
