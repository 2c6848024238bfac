import { on } from '@gloam/core';
import type { ActionRules, Puzzle, RuleResult, ThingDefinition } from '@gloam/fiction';
import { IncidentOccurred } from '../../rules/classic/events.ts';
import { applyCurse } from '../../rules/haunting/curse/curses.ts';
import {
  defineHauntedChapter,
  getDeclaredName,
  getEntries,
  getHauntedStory,
  type HauntedReader,
  type HauntedStory,
  mapValues,
} from '../../rules/haunting/haunted.ts';
import { isMoonDown } from '../../rules/haunting/moon/cycle.ts';
import { grantAchievement } from '../../rules/haunting/notices.ts';
import { applyShock } from '../../rules/haunting/sanity/sanity.ts';
import { collectSouls } from '../../rules/haunting/souls/currency.ts';
import { SOULS } from '../../rules/haunting/tuning.ts';
import type { HauntedRoomId, HauntedThingId } from '../../rules/ids.ts';
import { type Captive, type CaptiveId, captives, greatMirror } from './captives.ts';

type GreatMirror = keyof typeof greatMirror.freeing;

function release(story: HauntedStory, id: HauntedThingId, souls: number, words: string): true {
  story.say(words);
  story.set(id, 'freed');
  story.set(id, 'unlisted');
  const source =
    id === 'mirror-north'
      ? 'the cold mirror'
      : id === 'mirror-south'
        ? 'the bright mirror'
        : `the ${getDeclaredName(story, id)}`;
  collectSouls(story.world, souls, source);
  return true;
}

function free(story: HauntedStory, id: CaptiveId): RuleResult {
  const { kind, souls, freeing, empty } = captives[id];
  if (story.is(id, 'freed')) return `There is nobody left in it. ${empty}`;
  if (kind === 'moon' && isMoonDown(story.world)) return 'Nothing happens. It would need the blood moon.';
  release(story, id, souls, freeing);
  if (kind === 'moon') grantAchievement(story.world, 'moonstruck');
  return true;
}

function smash(story: HauntedStory, id: CaptiveId): true {
  story.say('The glass goes with a shriek, and every piece of it looks at you.');
  applyShock(story, 'severe', 'a broken mirror');
  applyCurse(story.world, 'A mirror is seven turns of bad luck.', 'bad-luck');
  if (!story.is(id, 'freed')) release(story, id, captives[id].souls, 'Those who were inside get out, somewhat cut.');
  story.remove(id);
  return true;
}

function createCaptiveThing(captive: Captive, id: CaptiveId): ThingDefinition<HauntedRoomId, HauntedThingId> {
  const { kind, name, nouns, room, listing, description, empty, verbs } = captive;
  const fragile: ActionRules<HauntedRoomId, HauntedThingId> =
    kind === 'mirror' ? { 'damage attack kick': (story) => smash(story, id) } : {};
  return {
    name,
    nouns,
    start: room,
    traits: ['thief-proof'],
    listing: ({ world }) => (kind === 'moon' && isMoonDown(world) ? `The ${name} is waiting for the moon.` : listing),
    description: (story) => (story.is(id, 'freed') ? empty : description),
    before: {
      untie: (story) => (story.is(id, 'freed') ? empty : `Wishing will not do it. ${description}`),
      take: 'It is a great deal heavier than it looks, and stays where it is.',
      ...fragile,
      [verbs]: (story) => free(story, id),
    },
  };
}

function createCaptivePuzzle(
  { room, name, kind, answer }: Captive,
  id: CaptiveId,
): Puzzle<HauntedRoomId, HauntedThingId> {
  // The clearing is the only room with a captive that is safe to sleep in.
  const wait = kind === 'moon' && room === 'clearing' ? '{:moonrise}' : '';
  const getDetour = ({ world }: HauntedReader): string =>
    kind === 'moon' && !wait && isMoonDown(world) ? 'In {kitchen}: SLEEP, to see the moon up. ' : '';
  return {
    rooms: [room],
    ready: (story) => story.visited(room),
    solved: (story) => story.is(id, 'freed'),
    hints: [
      `There are souls trapped in the ${name}. Examine it.`,
      (story) => `${getDetour(story)}In {${room}}: ${wait}${answer.toUpperCase()}.`,
    ],
  };
}

function createMirrorRules(words: string, id: GreatMirror): { before: ActionRules<HauntedRoomId, HauntedThingId> } {
  return {
    before: {
      breathe: (story) => !story.is(id, 'freed') && release(story, id, SOULS.mirror, words),
      'examine look-inside': (story) => !story.is(id, 'freed') && story.isLit() && greatMirror.clue,
    },
  };
}

/** The souls in mirrors, paintings, hidden hoards and the moon's two puzzles. */
export const captiveSouls = defineHauntedChapter({
  name: 'captive-souls',
  mechanic: 'souls',
  things: mapValues(captives, createCaptiveThing),
  amend: {
    things: mapValues(greatMirror.freeing, createMirrorRules),
    rooms: { clearing: { before: { dance: (story) => free(story, 'toadstools') } } },
  },
  verbs: {
    breathe: {
      grammar: ['breathe/exhale/blow on [thing]', 'blow/fog [thing]'],
      run: 'It is a little damper for that.',
    },
    dance: {
      grammar: ['dance with [thing]', 'dance in [thing]'],
      run: 'You do a few steps. Something applauds.',
    },
    rock: { grammar: ['rock [thing]'], run: 'It is not soothed.' },
  },
  puzzles: {
    ...mapValues(captives, createCaptivePuzzle),
    'great-mirrors': {
      rooms: ['mirror-room-south', 'mirror-room-north'],
      solved: (story) => story.is('mirror-south', 'freed') && story.is('mirror-north', 'freed'),
      hints: [
        'There are two great mirrors, and two souls in each.',
        'In {mirror-room-south}: BREATHE ON MIRROR, TOUCH MIRROR, BREATHE ON MIRROR.',
      ],
    },
  },
  rules: [
    on(IncidentOccurred, (world, { incident }) => {
      if (incident !== 'mirror-broken') return;
      for (const [id] of getEntries(greatMirror.freeing)) release(getHauntedStory(world), id, SOULS.mirror, '');
    }),
  ],
});
