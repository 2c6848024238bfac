import type { Passage, StoryReader } from '../content/types.ts';
import { PLAYER, Progress } from '../model/components.ts';
import { Familiar, Listed } from '../model/hooks.ts';
import { getCompiledStory } from '../model/story-index.ts';
import { CARDINALS, pluralizeName } from '../parser/inflection.ts';
import { formatList } from './format.ts';

const DEFAULT_DARKNESS_TEXT = 'It is too dark to see anything.';

/** Returns the direct children of `holder` that a listing includes. */
export function getListedContents(story: StoryReader, holder: string): readonly string[] {
  const listedIds = story.contents(holder).filter((id) => !story.is(id, 'hidden') && !story.is(id, 'unlisted'));
  return story.world.modified(Listed, listedIds, { holder });
}

/** Returns whether a thing's `initial` text currently applies. */
export function hasInitialListing(story: StoryReader, id: string): boolean {
  return story.getThingDefinition(id).initial !== undefined && !story.moved(id);
}

/** Returns a thing's name with its article and state: "a glass bottle (holding some water)". */
export function formatLabel(story: StoryReader, id: string): string {
  const contents = story.showsContents(id) && !story.is(id, 'actor') ? getListedContents(story, id) : [];
  const notes = [
    story.is(id, 'on') && 'lit',
    story.is(id, 'worn') && 'worn',
    contents.length > 0 && `holding ${formatList(formatLabels(story, contents))}`,
  ].filter(Boolean);
  return notes.length > 0 ? `${story.a(id)} (${notes.join(', ')})` : story.a(id);
}

/** Returns the labels of `ids`, merging countable things with equal labels into one such as "two gold coins". */
export function formatLabels(story: StoryReader, ids: readonly string[]): string[] {
  return [...Map.groupBy(ids, (id) => formatLabel(story, id))].flatMap(([label, group]) => {
    const id = group[0]!;
    const { article = 'a', plural } = story.getThingDefinition(id);
    if (group.length === 1 || label !== story.a(id) || !(plural || /^an?$/.test(article)))
      return group.map(() => label);
    return `${CARDINALS[group.length] ?? group.length} ${plural ?? pluralizeName(story.name(id))}`;
  });
}

/** Returns sentences for the visible contents of `holder`: one for each thing with its own text, and one for the rest. */
export function describeContents(story: StoryReader, holder: string): string[] {
  const isRoom = getCompiledStory(story).rooms.has(holder);
  const sentences: string[] = [];
  const unannotatedIds: string[] = [];
  const appendContents = (id: string): void => {
    if (story.showsContents(id) && !story.is(id, 'actor')) sentences.push(...describeContents(story, id));
  };
  for (const id of getListedContents(story, holder)) {
    if (id === story.vehicle) continue;
    const ownSentence = isRoom || hasInitialListing(story, id) ? story.getThingText(id, 'listing') : '';
    if (ownSentence) {
      sentences.push(ownSentence);
      appendContents(id);
    } else unannotatedIds.push(id);
  }
  if (unannotatedIds.length > 0) {
    const labels = formatList(formatLabels(story, unannotatedIds));
    const preposition = story.is(holder, 'surface') ? 'On' : 'In';
    sentences.push(
      isRoom ? `You can see ${labels} here.` : `${preposition} ${story.the(holder)} you can see ${labels}.`,
    );
  }
  for (const id of story.contents(holder)) {
    if (!story.is(id, 'hidden') && (story.is(id, 'unlisted') || id === story.vehicle)) appendContents(id);
  }
  return sentences;
}

/** Returns the passages for the current room. If `isVerbose` is false, the player's verbosity setting applies. */
export function describeRoom(story: StoryReader, isVerbose: boolean): Passage[] {
  if (!story.isLit())
    return [{ kind: 'room', text: getCompiledStory(story).settings.darkness ?? DEFAULT_DARKNESS_TEXT }];
  const { here, vehicle } = story;
  const verbosity = isVerbose ? 'verbose' : story.world.peek(Progress).verbosity;
  const passages: Passage[] = [{ kind: 'title', text: story.title() + (vehicle ? `, in ${story.the(vehicle)}` : '') }];
  if (verbosity === 'superbrief') return passages;
  const isFamiliar = story.world.modified(Familiar, story.visited(here), { room: here });
  if (verbosity === 'verbose' || !isFamiliar || story.is(here, 'maze')) {
    passages.push({ kind: 'room', text: story.description() });
  }
  const listing = describeContents(story, here);
  if (listing.length > 0) passages.push({ kind: 'listing', text: listing.join(' ') });
  return passages;
}

/** Returns the output of INVENTORY. */
export function describeInventory(story: StoryReader): string {
  const lines = formatLabels(story, getListedContents(story, PLAYER)).map((label) => `  ${label}`);
  return lines.length > 0 ? ['You have with you:', ...lines].join('\n') : 'Your hands are empty.';
}
