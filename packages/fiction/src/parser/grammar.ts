/** An argument position in a pattern. */
export interface Slot {
  kind: 'thing' | 'text' | 'direction';
  role: 'object' | 'target';
  /** Accepts lists, plurals and ALL. */
  many: boolean;
  /** Requires a carried thing. */
  held: boolean;
  /** Implicitly takes the thing first. */
  take: boolean;
  /** Prefers things that are not carried. */
  loose: boolean;
  /** Is left empty, without a question, if it is omitted and no thing has `defaultTrait`. */
  optional: boolean;
  /** Also accepts things that are visible in any visited room. */
  distant: boolean;
  /** The trait by which an omitted thing is inferred. */
  defaultTrait?: string;
}

/** An optional preposition followed by an optional slot. Without a slot it is a particle, as in STAND UP. */
export interface PatternPart {
  preposition?: string;
  slot?: Slot;
}

/** The origin of a pattern, in descending precedence: the story's chapters, the core verbs, the common verbs. */
export type PatternTier = 'story' | 'core' | 'common';

/** One parsed line of a verb's grammar. */
export interface Pattern {
  verb: string;
  tier: PatternTier;
  /** The synonyms that can start the sentence. */
  words: string[];
  parts: PatternPart[];
}

const SLOT_MARKS = new Set('thing text direction target many held take loose optional distant'.split(' '));

/** Parses a grammar line such as `put/insert [held many] in [thing]`. Throws if `source` is malformed. */
export function parsePattern(verb: string, source: string, tier: PatternTier): Pattern {
  const [verbWords, ...tokens] = source.match(/\[[^\]]*\]|\S+/g) ?? [];
  const throwSyntaxError = (reason: string): never => {
    throw new Error(`The grammar "${source}" of the verb "${verb}" ${reason}.`);
  };
  if (!verbWords || verbWords.startsWith('[')) return throwSyntaxError('must start with a verb word');
  const parts: PatternPart[] = [];
  let preposition: string | undefined;
  for (const token of tokens) {
    if (!token.startsWith('[')) {
      if (preposition) throwSyntaxError(`has two consecutive prepositions, "${preposition}" and "${token}"`);
      preposition = token;
      continue;
    }
    const marks = token.slice(1, -1).split(' ');
    const unknownMark = marks.find((mark) => !SLOT_MARKS.has(mark) && !mark.startsWith('?'));
    if (unknownMark !== undefined) throwSyntaxError(`has the unknown mark "${unknownMark}"`);
    const firstSlot = parts[0]?.slot;
    const isTarget = marks.includes('target') || (firstSlot?.role === 'object' && firstSlot.kind === 'thing');
    const slot: Slot = {
      kind: marks.includes('text') ? 'text' : marks.includes('direction') ? 'direction' : 'thing',
      role: isTarget ? 'target' : 'object',
      many: marks.includes('many'),
      held: marks.includes('held'),
      take: marks.includes('take'),
      loose: marks.includes('loose'),
      optional: marks.includes('optional'),
      distant: marks.includes('distant'),
      defaultTrait: marks.find((mark) => mark.startsWith('?'))?.slice(1),
    };
    parts.push({ preposition, slot });
    preposition = undefined;
  }
  if (preposition) {
    if (parts.length > 0) throwSyntaxError(`must put the particle "${preposition}" before the slot`);
    parts.push({ preposition });
  }
  if (parts.length > 2) throwSyntaxError(`has ${parts.length} slots; the maximum is 2`);
  return { verb, tier, words: verbWords.split('/'), parts };
}

/** Returns the prepositions of `pattern`, as a string that is equal for patterns with the same ones. */
export function getPrepositions({ parts }: Pattern): string {
  return parts.map(({ preposition }) => preposition).join();
}

/** Returns the `Action` fields that `pattern` fills, as a string that is equal for patterns that fill the same ones. */
export function getSignature({ parts }: Pattern): string {
  return parts
    .flatMap(({ slot }) => (slot ? (slot.kind === 'thing' ? slot.role : slot.kind) : []))
    .sort()
    .join(' ');
}
