import { createRandom, type Random } from '@gloam/core';
import { DIRECTIONS } from '@gloam/fiction';

const SPARED = new Set<string>(DIRECTIONS);

function jumble(word: string, random: Random): string {
  return word[0] + random.shuffle([...word.slice(1, -1)]).join('') + word.at(-1);
}

/** Jumbles the insides of a share of the longer words. Directions and commands in capitals are left legible. */
export function garble(text: string, seed: number, share: number): string {
  const random = createRandom(seed, text);
  return text.replace(/\b[A-Za-z][a-z]{3,}\b/g, (word) =>
    !SPARED.has(word.toLowerCase()) && random.chance(share) ? jumble(word, random) : word,
  );
}
