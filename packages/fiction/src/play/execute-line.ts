import type { Story } from '../content/types.ts';
import { getCommandContext } from '../model/command-context.ts';
import { ParserState } from '../model/components.ts';
import { getCompiledStory } from '../model/story-index.ts';
import { normalizeIdioms } from '../parser/idioms.ts';
import { ORDINALS } from '../parser/inflection.ts';
import { continuesName, type Entries, hasCommonThing, isNameWord, startsNounPhrase } from '../parser/lexicon.ts';
import { normalizeLine } from '../parser/normalize.ts';
import { type ParsedCommand, parseSentence } from '../parser/parse.ts';
import { ParseError } from '../parser/parse-error.ts';
import { getSentenceLength } from '../parser/split-sentences.ts';
import { expandQuotations, MAX_LINE_LENGTH } from '../parser/words.ts';
import { executeCommand } from './execute-command.ts';
import { applyRuleResult } from './perform.ts';

/** Executes the sentences of an input line in order, until one fails to parse, a rule interrupts or the run ends. */
export function executeLine(story: Story, line: string): void {
  const { world } = story;
  const context = getCommandContext(world);
  const { lexicon } = getCompiledStory(story);
  if (line.length > MAX_LINE_LENGTH) {
    story.say('That is more than I can take in at once. Please keep a line to 1,000 characters.', 'parser');
    return;
  }
  const isSeparator = (token: string | undefined): boolean =>
    ['stop', 'and'].includes(lexicon.getEntry(token)?.wordClass ?? '');
  let tokens = normalizeLine(lexicon, line);
  if (tokens.every(isSeparator)) {
    story.say('The story is listening. HELP lists some things to try.', 'parser');
    return;
  }
  tokens = applyPendingInput(story, tokens);
  while (tokens.length > 0 && !context.isInterrupted && world.outcome === undefined) {
    const length = isSeparator(tokens[0]) ? 0 : getSentenceLength(lexicon, tokens);
    if (length > 0) executeSentence(story, tokens.slice(0, length));
    tokens = tokens.slice(length + 1);
  }
  if (context.passageCount === 0) story.say('Nothing comes of it.');
}

/** If `tokens` answer the parser's question or correct a word, returns the pending sentence with them inserted. */
function applyPendingInput(story: Story, tokens: string[]): string[] {
  const { lexicon } = getCompiledStory(story);
  const { waitingFor, unfinished, gapStart, gapEnd } = story.world.peek(ParserState);
  if (waitingFor === 'nothing') return tokens;
  Object.assign(story.world.get(ParserState), { waitingFor: 'nothing', unfinished: [], gapStart: 0, gapEnd: 0 });
  const spliceAnswer = (answer: string[], end: number, rest: string[]): string[] => [
    ...unfinished.slice(0, gapStart),
    ...answer,
    ...unfinished.slice(end),
    ...rest,
  ];
  if (waitingFor === 'oops') {
    const isCorrection = lexicon.getEntry(tokens[0])?.wordClass === 'oops' && tokens.length > 1;
    return isCorrection ? spliceAnswer([tokens[1]!], gapEnd, tokens.slice(2)) : tokens;
  }
  const length = getSentenceLength(lexicon, tokens);
  const [answer, rest] = [tokens.slice(0, length), tokens.slice(length)];
  const entries = answer.map((token) => lexicon.getEntry(token));
  if (waitingFor === 'choice' && length === 1) {
    // A digit selects by position, and a direction can be an adjective: "the north door or the south door?"
    const ordinal = /^\d+$/.test(answer[0]!) && !isNameWord(entries[0]) ? ORDINALS[Number(answer[0]) - 1] : undefined;
    const isAdjective = entries[0]?.direction && continuesName(entries[0], lexicon.getEntry(unfinished[gapEnd - 1]));
    if (ordinal || isAdjective) return spliceAnswer([ordinal ?? answer[0]!], gapStart, rest);
  }
  if (!isAnswer(entries)) return tokens;
  if (entries[0]?.preposition && !continuesName(entries[0], entries[1] ?? lexicon.getEntry(unfinished[gapEnd - 1]))) {
    // "Put the bottle in what?" may be answered with ON THE TABLE, which replaces the preposition.
    const hasPreposition = lexicon.getEntry(unfinished[gapStart - 1])?.preposition !== undefined;
    return spliceAnswer(answer, gapEnd, rest).toSpliced(gapStart - 1, hasPreposition ? 1 : 0);
  }
  const replacesPhrase = entries.some((entry) => entry?.nounOf && !entry.adjectiveOf);
  return spliceAnswer(answer, replacesPhrase ? gapEnd : gapStart, rest);
}

/** Returns whether a sentence is a noun phrase or prepositional phrase, and not a new command. */
function isAnswer(entries: Entries): boolean {
  const [first] = entries;
  if (!first || (entries.length === 1 && first.direction)) return false;
  if (!first.patterns) return startsNounPhrase(first) || first.preposition !== undefined;
  return entries.length === 1 ? isNameWord(first) : hasCommonThing(first.adjectiveOf, entries.at(-1)?.nounOf);
}

function parseOrRepeat(story: Story, tokens: readonly string[]): ParsedCommand | ParseError {
  if (tokens.length === 0) return new ParseError('There is no finished command to repeat.');
  if (getCompiledStory(story).lexicon.getEntry(tokens[0])?.wordClass !== 'oops') return parseSentence(story, tokens);
  return new ParseError('OOPS and a word mends an unknown word in the line before. There was none.');
}

function executeSentence(story: Story, sentence: readonly string[]): void {
  const { world } = story;
  const { lexicon, customVerbs } = getCompiledStory(story);
  // A story's own one-word verb, such as MAP, takes precedence over an idiom.
  const isCustomVerb =
    sentence.length === 1 && lexicon.getEntry(sentence[0])?.patterns?.some(({ verb }) => customVerbs.has(verb));
  const rewritten = isCustomVerb ? sentence : normalizeIdioms(sentence);
  const tokens = lexicon.getEntry(rewritten[0])?.wordClass === 'again' ? [...world.peek(ParserState).last] : rewritten;
  if (tokens.length > 0 && applyRuleResult(story, story.getRoomDefinition().hears?.(story, expandQuotations(tokens))))
    return;
  const command = parseOrRepeat(story, tokens);
  if (command instanceof ParseError) {
    story.say(command.text, 'parser');
    if (command.pending) {
      const { waitingFor, tokens: pendingTokens, start, end } = command.pending;
      Object.assign(world.get(ParserState), {
        waitingFor,
        unfinished: [...pendingTokens],
        gapStart: start,
        gapEnd: end,
      });
    }
  } else if (executeCommand(story, command)) {
    world.get(ParserState).last = [...tokens];
    return;
  }
  world.get(ParserState).last = [];
  story.interrupt();
}
