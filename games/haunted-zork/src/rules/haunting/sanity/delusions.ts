import { createRandom, defineResource, modify, on, t, type WorldReader } from '@gloam/core';
import { type Direction, Entered, Familiar, Intended, Listed, Narration, RoomText, ThingName } from '@gloam/fiction';
import { SanityChanged } from '@gloam/haunt';
import { Died } from '../../classic/events.ts';
import type { HauntedThingId } from '../../ids.ts';
import { defineHauntedChapter, getHauntedStory, type HauntedStory, readHauntedStory } from '../haunted.ts';
import { canApplyMishap, teleportPlayer } from '../mishaps.ts';
import { pickNextLine } from '../notices.ts';
import { DELUSIONS } from '../tuning.ts';
import { lapses, lies, mishearings, phantoms, shiftingLooks, whispers } from './delusion-messages.ts';
import { garble } from './garble.ts';
import { SAFE_ROOMS } from './horrors.ts';
import { getSanityBand } from './sanity.ts';

declare module '../../ids.ts' {
  interface HauntedThingIds extends Ids<(typeof phantoms)[number]['id']> {}
}

/** The delusions of the moment. They are rolled ahead, since the hooks that show them may only read. */
const Delusion = defineResource('delusion', {
  /** The narrator's lie about this room, and the way out that it invents. */
  lie: '',
  falseWay: '',
  /** A carried thing that looks wrong, and how. */
  shifted: '',
  look: '',
  mishearsNext: t.boolean(),
});

const GARBLED_SHARE = 0.3;
const FALSE_WAYS: readonly Direction[] = ['north', 'east', 'south', 'west', 'northeast', 'southwest'];
const MISHEARD_VERBS = new Set(['go', 'take', 'drop', 'open', 'close', 'examine', 'look', 'read']);

const isBroken = (world: WorldReader): boolean => getSanityBand(world) === 'broken';

const isEnding = (world: WorldReader): boolean =>
  world.outcome !== undefined || readHauntedStory(world).here === 'stone-barrow';

function rollDelusion({ world }: HauntedStory, delusion: keyof typeof DELUSIONS.stable): boolean {
  const odds = DELUSIONS[getSanityBand(world)][delusion];
  return odds > 0 && world.random('delusions').chance(odds);
}

/** Clears the last room's delusions, and rolls this one's. */
function rollRoomDelusions(story: HauntedStory): void {
  const { world } = story;
  for (const { id } of phantoms) if (story.placeOf(id)) story.remove(id);
  if (world.peek(Delusion).lie) Object.assign(world.get(Delusion), { lie: '', falseWay: '' });
  if (SAFE_ROOMS.includes(story.here) || story.vehicle) return;
  if (rollDelusion(story, 'phantom'))
    story.move(
      pickNextLine(
        world,
        'phantom',
        phantoms.map(({ id }) => id),
      ) as HauntedThingId,
      story.here,
    );
  if (!rollDelusion(story, 'lie')) return;
  const falseWay = world
    .random('delusions')
    .shuffle(FALSE_WAYS)
    .find((way) => !story.exit(way));
  if (falseWay)
    Object.assign(world.get(Delusion), { falseWay, lie: pickNextLine(world, 'lie', lies).replaceAll('{}', falseWay) });
}

function rollTurnDelusions(story: HauntedStory): void {
  const { world, held } = story;
  const safe = SAFE_ROOMS.includes(story.here);
  if (!safe && rollDelusion(story, 'whisper')) story.say(pickNextLine(world, 'whisper', whispers));
  if (!safe && rollDelusion(story, 'lapse')) teleportPlayer(story, lapses);
  const shifted = held.length > 0 && rollDelusion(story, 'shift') ? world.random('delusions').pick(held) : '';
  const mishearsNext = !safe && rollDelusion(story, 'mishear') && canApplyMishap(story);
  const before = world.peek(Delusion);
  if (!shifted && !before.shifted && mishearsNext === before.mishearsNext) return;
  Object.assign(world.get(Delusion), {
    shifted,
    look: shifted && pickNextLine(world, 'look', shiftingLooks),
    mishearsNext,
  });
}

/** Clears each delusion that cannot occur in the current sanity band. */
function clearOutgrownDelusions(story: HauntedStory): void {
  const { world } = story;
  const odds = DELUSIONS[getSanityBand(world)];
  const { lie, mishearsNext } = world.peek(Delusion);
  if (odds.lie === 0 && lie) Object.assign(world.get(Delusion), { lie: '', falseWay: '' });
  if (odds.mishear === 0 && mishearsNext) world.get(Delusion).mishearsNext = false;
  if (odds.phantom === 0) for (const { id } of phantoms) if (story.placeOf(id)) story.remove(id);
}

function dispel(story: HauntedStory, id: HauntedThingId, words: string): string {
  story.remove(id);
  return words;
}

/** Whispers, lies, phantoms, mishearings, lapses and garbled text. */
export const delusions = defineHauntedChapter({
  name: 'delusions',
  mechanic: 'sanity',
  resources: [Delusion],
  things: Object.fromEntries(
    phantoms.map(({ id, name, nouns, adjectives, seen, gone }) => {
      const vanish = { '*': (story: HauntedStory) => dispel(story, id, gone) };
      return [
        id,
        {
          name,
          nouns,
          adjectives,
          listing: seen,
          traits: ['takeable', 'thief-proof', 'no-implicit-take'],
          before: vanish,
          asTarget: vanish,
        },
      ];
    }),
  ),
  verbs: {
    mishear: {
      run(story, { text }) {
        story.world.get(Delusion).mishearsNext = false;
        story.interrupt();
        const kind = text ? 'thing' : 'bare';
        return pickNextLine(story.world, `mishear-${kind}`, mishearings[kind]).replace('{}', text ?? '');
      },
    },
  },
  before: {
    go(story, { direction }) {
      if (direction !== story.world.peek(Delusion).falseWay || !story.isLit() || story.exit(direction)) return false;
      Object.assign(story.world.get(Delusion), { lie: '', falseWay: '' });
      story.interrupt();
      return 'There is no such way, and never was. Who told you that there was?';
    },
  },
  afterTurn: rollTurnDelusions,
  rules: [
    // A ghost's turns roll no delusions, so one left pending would never clear.
    on(Died, (world) => Object.assign(world.get(Delusion), { mishearsNext: false, shifted: '' })),
    on(SanityChanged, (world, { change }) => change > 0 && clearOutgrownDelusions(getHauntedStory(world))),
    modify(Familiar, (world, familiar) => familiar && !world.peek(Delusion).lie),
    on(Entered, (world) => rollRoomDelusions(getHauntedStory(world))),
    modify(RoomText, (world, text, { room }) => {
      const { lie } = world.peek(Delusion);
      return lie && room === readHauntedStory(world).here ? `${text} ${lie}` : text;
    }),
    modify(Intended, (world, action) => {
      if (!world.peek(Delusion).mishearsNext || !MISHEARD_VERBS.has(action.verb)) return action;
      return { verb: 'mishear', text: action.object && readHauntedStory(world).the(action.object as HauntedThingId) };
    }),
    modify(ThingName, (world, name, { thing }) => {
      const { shifted, look } = world.peek(Delusion);
      if (thing === shifted) return `${look} ${name}`;
      return isBroken(world) && readHauntedStory(world).holds(thing as HauntedThingId)
        ? garble(name, world.turn, 1)
        : name;
    }),
    modify(Listed, (world, ids, { holder }) =>
      holder === 'player' && isBroken(world) ? createRandom(world.turn, 'inventory').shuffle(ids) : ids,
    ),
    modify(Narration, (world, text, { kind }) => {
      const isStory = kind === 'room' || kind === 'listing' || kind === 'story';
      return isStory && isBroken(world) && !isEnding(world) ? garble(text, world.turn, GARBLED_SHARE) : text;
    }),
  ],
});
