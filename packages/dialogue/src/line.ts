import type { Line } from './state.ts';

/** Returns the value of the last tag of the form `name: value`. */
export function findTagValue(tags: readonly string[], name: string): string | undefined {
  const tag = tags.findLast((candidate) => candidate.split(':')[0]!.trim().toLowerCase() === name);
  return tag?.split(':').slice(1).join(':').trim();
}

/** Takes the speaker from a `speaker` tag, or else from a prefix of `text` that is one of `speakers` and a colon. */
export function parseLine(text: string, tags: readonly string[], speakers: readonly string[]): Line {
  const [, prefix = '', remainder = ''] = /^([^:：]+)[:：](.+)$/s.exec(text) ?? [];
  const namedSpeaker = speakers.find((name) => name.toLowerCase() === prefix.trim().toLowerCase());
  return {
    speaker: findTagValue(tags, 'speaker') ?? namedSpeaker ?? '',
    text: namedSpeaker === undefined ? text : remainder.trim(),
    tags,
  };
}
