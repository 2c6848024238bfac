import type { WorldReader } from '@gloam/core';
import { DIRECTIONS, type Direction } from '../content/directions.ts';
import type { StoryReader } from '../content/types.ts';
import { getCompiledStory, getCompiledThing } from '../model/story-index.ts';
import { readStory } from '../model/story-reader.ts';
import { pluralize, singularize } from '../parser/inflection.ts';
import { findRoomsByName } from '../parser/room-names.ts';
import { tokenize } from '../parser/words.ts';
import { describeContents } from '../play/describe.ts';

/** A noun phrase in a room's text that EXAMINE does not recognise. */
export interface UnexaminableNoun {
  room: string;
  /** The probable head noun, in lower case. */
  noun: string;
  /** The noun with the words before it. */
  phrase: string;
}

const toSet = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

const SINGULAR_DETERMINERS = toSet('a an each every another one');
const DETERMINERS = toSet('the some its their his her your several many two three four five six seven eight nine ten');
const PREPOSITIONS = toSet(
  'of with in on under over among behind beside between beneath across through into from against',
);
const AUXILIARIES = toSet('is are was were has have had do does will would can could');

/** Words that end a noun phrase. */
const BOUNDARIES = toSet(`and or but nor so yet as if than that which who whom whose where when while whether because
  though although until unless since to at by for off out up down about above below along around round past without
  within towards toward upon onto like near after before is are was were be been being am has have had do does did not no
  will would can could may might must shall should you he she it they we i them him me us this these those there here
  very too quite rather only just even still also once ever never now then all both any one what how away back again
  else more most less much enough none itself yourself themselves something somebody someone nothing nobody anything
  anyone anybody everything everyone everybody somewhere nowhere anywhere everywhere`);

/** The comma in "a tall, thin passage". */
const COORDINATE_ADJECTIVE = /\b((?:an?|one|in) \w+),(?= (?!and |or |with |the |an? )\w+(?: \w|,|\.))/gi;

/** Nouns that measure what follows OF, as in "a row of jars". */
const PARTITIVES = toSet('row rank line heap pile stack bunch patch strip scrap ribbon crop glimpse litter');

/** Common nouns for things that are abstract, or are part of the room's geometry. */
const ABSTRACT_NOUNS =
  toSet(`way time room place side end edge middle centre center top bottom front rest direction exit
  kind sort lot deal number bit piece pair sense idea look sound noise smell air light dark darkness gloom silence day night
  year hour moment minute while size height length distance reason fact case course name thing other same first last next
  right left part half few good bad long little morning world order hurry news view sight shape turn step thought word hundred
  thousand state purpose hope sleep answer question inch having colour color work weight
  joke honour honor mind date beauty panic accident job surface inside outside`);

/** A probable noun phrase. */
interface Phrase {
  words: string[];
  /** The words after it that may be its real head noun: a word that was cut as a verb, or a partitive's object. */
  alternativeHeads: string[];
}

/** Splits `text` into its probable noun phrases: the runs of content words that follow a determiner or preposition. */
function extractPhrases(text: string): Phrase[] {
  const tokens = ['.', ...tokenize(text.replace(COORDINATE_ADJECTIVE, '$1').replace(/[:()—"“”]/g, ',')), '.'];
  const isDeterminer = (token = ''): boolean => DETERMINERS.has(token) || SINGULAR_DETERMINERS.has(token);
  const isIntroducer = (token = ''): boolean => token === '.' || isDeterminer(token) || PREPOSITIONS.has(token);
  return tokens.flatMap((token, index) => {
    // A simile names nothing that is present.
    if (!isIntroducer(token) || tokens[index - 1] === 'like') return [];
    const end = tokens.findIndex(
      (next, nextIndex) => nextIndex > index && (next === ',' || isIntroducer(next) || BOUNDARIES.has(next)),
    );
    if (end <= index + 1) return [];
    const startsClause =
      token === '.' || (isDeterminer(token) && ['.', ',', 'and', 'but', 'where'].includes(tokens[index - 1]!));
    const endsInVerb = startsClause && !AUXILIARIES.has(tokens[end]!) && !['.', ',', 'of'].includes(tokens[end]!);
    const phrase = truncateAtVerb(tokens.slice(index + 1, end), endsInVerb || SINGULAR_DETERMINERS.has(token));
    // A single word that starts a sentence and is not followed by a verb is more likely an adverb or an imperative.
    if (token === '.' && end === index + 2 && !AUXILIARIES.has(tokens[end]!)) return [];
    const nextIndex = index + 1 + phrase.length;
    const isPartitive = tokens[nextIndex] === 'of' && PARTITIVES.has(singularize(phrase.at(-1)!));
    const alternativeHeads = isPartitive
      ? tokens.slice(nextIndex + 1, nextIndex + 4)
      : tokens.slice(nextIndex, end).slice(0, 1);
    return { words: phrase, alternativeHeads };
  });
}

/** Cuts `words` after the head noun. If `isFinalVerb` is true, a last word that ends in -s is a verb and not a plural. */
function truncateAtVerb(words: readonly string[], isFinalVerb: boolean): string[] {
  const endsInS = (word: string): boolean => singularize(word) !== word || /^(lies|goes)$/.test(word);
  const end = words.findIndex((word, index) => {
    if (index === 0) return false;
    const isLast = index === words.length - 1;
    const isModifier =
      DIRECTIONS.includes(word as Direction) ||
      /..ly$/.test(word) ||
      (/...(ed|ing)$/.test(word) && (isLast || index > 1));
    return isModifier || endsInS(words[index - 1]!) || (endsInS(word) && (!isLast || isFinalVerb));
  });
  return words.slice(0, end < 0 ? undefined : end);
}

function getExaminableIds(story: StoryReader, room: string): string[] {
  const { rooms, globalThingIds } = getCompiledStory(story);
  const { scenery = [], detailIds } = rooms.get(room)!;
  const thingIds = [
    ...story.things.filter((id) => story.roomOf(id) === room && !story.carries(id)),
    ...scenery,
    ...globalThingIds,
  ];
  return [...thingIds, ...detailIds, ...thingIds.flatMap((id) => getCompiledThing(story, id).detailIds)];
}

/**
 * Lists the nouns in each room's description and listing that name nothing there, and so get the "only part of the
 * scenery" response. Noun detection is heuristic: it skips common abstract nouns, and may report a verb or adjective.
 *
 * @param getTexts Returns the texts to check for a room. Defaults to its current description and listing.
 */
export function findUnexaminableNouns(
  world: WorldReader,
  getTexts?: (room: string) => readonly string[],
): UnexaminableNoun[] {
  const story = readStory(world);
  const { lexicon } = getCompiledStory(story);
  return story.rooms.flatMap((room) => {
    const ids = getExaminableIds(story, room);
    const nearbyRooms = [room, ...story.exits(room).map(({ to }) => to)];
    const isExaminable = (word: string): boolean => {
      const entry = lexicon.getEntry(word);
      const isThing = ids.some(
        (id) =>
          entry?.nounOf?.has(id) || entry?.pluralOf?.has(id) || lexicon.getEntry(pluralize(word))?.nounOf?.has(id),
      );
      return isThing || findRoomsByName(story, word, nearbyRooms).length > 0;
    };
    const found = new Map<string, UnexaminableNoun>();
    const texts = getTexts?.(room) ?? [story.description(room), ...describeContents(story, room)];
    for (const { words: phrase, alternativeHeads } of texts.flatMap(extractPhrases)) {
      const noun = phrase.at(-1)!;
      const isAbstract = phrase.some(
        (word) => ABSTRACT_NOUNS.has(singularize(word)) && (word === noun || word === phrase.at(-2)),
      );
      const isOtherWord =
        /^\d|..ly$|^(whoever|somebodys|someones)$/.test(noun) ||
        phrase.some(
          (word) =>
            DIRECTIONS.includes(word as Direction) &&
            (word === noun || (phrase.length === 2 && singularize(noun) !== noun)),
        );
      if (!isAbstract && !isOtherWord && ![...phrase.slice(-2), ...alternativeHeads].some(isExaminable))
        found.set(noun, { room, noun, phrase: phrase.join(' ') });
    }
    return [...found.values()];
  });
}
