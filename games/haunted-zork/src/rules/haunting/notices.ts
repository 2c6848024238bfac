import { nextBark } from '@gloam/ai';
import { defineResource, t, type World } from '@gloam/core';
import type { HauntedRoomId } from '../ids.ts';
import { getHauntedStory, type HauntedReader } from './haunted.ts';
import { achievements } from './messages.ts';
import { type NoticeKind, Notified } from './types.ts';

/** What has been told and earned so far. `told` counts through each list of lines. */
export const MessageHistory = defineResource('chronicle', {
  told: t.record(t.int()),
  achievements: t.list(t.string()),
});

const LABELS: Record<NoticeKind, string> = {
  'sanity-lost': 'Your sanity slips...',
  'sanity-restored': 'Your mind steadies.',
  madness: 'Madness takes you...',
  cursed: 'A curse takes hold...',
  'curse-worsened': 'The curse deepens...',
  'curse-lifted': 'The curse lifts.',
  moonrise: 'The blood moon rises...',
  moonset: 'The blood moon sets.',
  souls: 'You feel souls drawn to you...',
  'souls-spent': 'Souls slip from your keeping.',
  achievement: 'Achievement:',
};

/** Tells the player of a change in the haunting, in a passage that is never garbled, and tells front ends too. */
export function notify(world: World, kind: NoticeKind, detail = '', amount = 0): void {
  const label = kind === 'achievement' ? `${LABELS[kind]} ${detail}` : LABELS[kind];
  const number = amount > 0 ? `+${amount}` : `${amount}`;
  const text = amount === 0 ? `${LABELS[kind]} ${detail}` : `${label} (${number}: ${detail})`;
  getHauntedStory(world).say(text.trim(), 'system');
  world.emit(Notified, { kind, label, amount });
}

/** The next of some lines. They come round in order from a chance start, so none returns until all have been heard. */
export function pickNextLine(world: World, topic: string, lines: readonly string[]): string {
  return nextBark(world.random('lines'), world.get(MessageHistory).told, topic, lines);
}

/** A line that stays with its room, and differs from those of the rooms next door. */
export function pickRoomLine(story: HauntedReader, room: HauntedRoomId, lines: readonly string[], shift = 0): string {
  return lines[(story.rooms.indexOf(room) + shift) % lines.length]!;
}

/** Grants an achievement, and announces it, once. */
export function grantAchievement(world: World, id: keyof typeof achievements): void {
  if (world.peek(MessageHistory).achievements.includes(id)) return;
  world.get(MessageHistory).achievements.push(id);
  notify(world, 'achievement', achievements[id].name);
  getHauntedStory(world).say(achievements[id].words, 'system');
}
