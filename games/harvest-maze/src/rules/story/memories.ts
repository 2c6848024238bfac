import { fillBark } from '@gloam/ai';
import { DEATH_WHISPERS, DEEDS, LAST_WORDS } from '../../content/memories.ts';
import { WEIRD_THINGS } from '../../content/weird-things.ts';
import type { Paper } from '../types.ts';
import { causeOf, describeRecord, type RunRecord } from './log.ts';

const deedsOf = (record: RunRecord): (typeof DEEDS)[string][] =>
  Object.entries(DEEDS).flatMap(([id, deed]) => (record.details.choices.includes(id) ? [deed] : []));

const thingsOf = (record: RunRecord): string[] =>
  record.details.weirdThings.flatMap((id) => WEIRD_THINGS.find((thing) => thing.id === id)?.name ?? []);

export function deathWhisper(record: RunRecord): string {
  return fillBark(DEATH_WHISPERS[causeOf(record) ?? 'sanity'], {
    place: record.place,
    duration: describeRecord(record).duration,
  });
}

/** Everything that the corn can whisper about an earlier run. */
export function whispersOf(record: RunRecord): string[] {
  const last = thingsOf(record).at(-1);
  const keepsake = last
    ? `You were holding ${last} at the end. They had to unbend your fingers.`
    : 'You found nothing at all, last time. He hardly looked up.';
  return [deathWhisper(record), ...deedsOf(record).map((deed) => deed.whispered), keepsake];
}

/** The note that an earlier run left, which tells what it really did. */
export function noteOf(record: RunRecord): Paper {
  const { subject, when, duration } = describeRecord(record);
  const things = thingsOf(record);
  const found = things.length > 0 ? `I found ${things.join(', ')}.` : 'I have not found anything yet.';
  const paragraphs = [
    `${when}. They call me ${subject}. I have been in here ${duration}, and I think that is all I have been anywhere.`,
    [found, ...deedsOf(record).map((deed) => deed.wrote)].join(' '),
    fillBark(LAST_WORDS[causeOf(record) ?? 'sanity'], { place: record.place }),
  ];
  return {
    id: `echo-${record.details.subject}`,
    title: 'In your handwriting',
    text: paragraphs.join('\n\n'),
    style: 'echo',
  };
}
