// 30-bit hashes, which V8 stores unboxed. A collision only hides one feature from the search.

export function combineHashes(first: number, second: number): number {
  const mixed = Math.imul(first ^ (first >>> 15), 0x2c1b3c6d) + Math.imul(second + 1, 0x297a2d39);
  return Math.imul(mixed ^ (mixed >>> 13), 0x85ebca6b) >>> 2;
}

export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return combineHashes(hash, text.length);
}
