const mixWord = (state: number, word: number, multiplier: number): number => {
  const product = Math.imul(state ^ word, multiplier);
  return (product << 13) | (product >>> 19);
};

/** Mixes `words` into two independent pairs of lanes, for instruction-level parallelism. */
function mixWords(lanes: Int32Array, words: Int32Array): void {
  let [a, b, c, d] = [lanes[0]!, lanes[1]!, lanes[2]!, lanes[3]!];
  for (let index = 0, { length } = words; index < length; index += 4) {
    b = mixWord(b, words[index]!, 0x85ebca6b | 0);
    a = (mixWord(a, words[index + 1]!, 0x9e3779b1 | 0) + b) | 0;
    b ^= a;
    d = mixWord(d, words[index + 2]!, 0x85ebca6b | 0);
    c = (mixWord(c, words[index + 3]!, 0x9e3779b1 | 0) + d) | 0;
    d ^= c;
  }
  lanes.set([a, b, c, d]);
}

/** Returns a 64-bit checksum of `salt` and `words`, whose length must be a multiple of 4. */
export function computeChecksum(words: Int32Array, salt: number): [number, number] {
  const lanes = Int32Array.of(salt, words.length, 1, 2);
  // A single long loop would be optimised before its exit path had type feedback, and deoptimise on every call.
  for (let start = 0; start < words.length; start += 4096) mixWords(lanes, words.subarray(start, start + 4096));
  return [(lanes[0]! + mixWord(lanes[2]!, 0, 0x27d4eb2f)) >>> 0, (lanes[1]! + mixWord(lanes[3]!, 0, 0x165667b1)) >>> 0];
}
