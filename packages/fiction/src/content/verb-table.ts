import { getSignature, type Pattern, type PatternTier, parsePattern } from '../parser/grammar.ts';
import type { VerbDefinition } from './types.ts';

/** The merged verb definitions of a story, and their parsed patterns. */
export class VerbTable {
  readonly definitions = new Map<string, VerbDefinition>();
  /** The ids of the verbs that the story introduces or redefines in full. */
  readonly customVerbs = new Set<string>();
  patterns: Pattern[] = [];
  /** The ids of the common verbs that no chapter of the story has declared yet. */
  readonly #replaceableVerbs = new Set<string>();

  /** Merges one declaration of verb `id`. */
  add(id: string, verb: VerbDefinition, tier: PatternTier): void {
    const patterns = (verb.grammar ?? []).map((source) => parsePattern(id, source, tier));
    const hasBehaviour = verb.run !== undefined || verb.response !== undefined;
    let previous = this.definitions.get(id);
    if (tier === 'common' && !previous) this.#replaceableVerbs.add(id);
    if (tier === 'story' && this.#replaceableVerbs.delete(id) && hasBehaviour && patterns.length > 0) {
      // The story's verb replaces the common one. It inherits only phrasings that supply the arguments it expects.
      const signatures = new Set(patterns.map(getSignature));
      this.patterns = this.patterns.filter((pattern) => pattern.verb !== id || signatures.has(getSignature(pattern)));
      previous = undefined;
    }
    if (tier === 'story' && !previous) this.customVerbs.add(id);
    this.patterns.push(...patterns);
    this.definitions.set(id, {
      ...previous,
      ...(hasBehaviour && { run: undefined, response: undefined }),
      ...verb,
      grammar: [...(previous?.grammar ?? []), ...(verb.grammar ?? [])],
    });
  }
}
