import { getLampTurnsLeft } from '../rules/classic/lamp.ts';
import { isTreasure } from '../rules/classic/score.ts';
import type { ZorkReader } from '../rules/classic/zork.ts';
import type { HauntedReader } from '../rules/haunting/haunted.ts';
import { getCursedRegion } from '../rules/haunting/sanity/horrors.ts';
import { getSanity } from '../rules/haunting/sanity/sanity.ts';
import { souls } from '../rules/haunting/souls/currency.ts';
import { getPrice } from '../rules/haunting/souls/spending.ts';
import { PRICES, RELIEF } from '../rules/haunting/tuning.ts';
import type { HauntedThingId } from '../rules/ids.ts';
import type { Goal } from './goal.ts';
import { type BotCommand, findRoute, getFreeLoad, getTypedName, sendInRoom } from './navigation.ts';

/** With more things in hand than this, picking up another is a fumble more often than not. */
const MAX_HELD_COUNT = 8;

/** A disturbed bot goes to rest if the kitchen is this near. It uses something blessed at this much sanity. */
const DISTURBED = 50;
const NEAR = 6;
const ALARM = 22;

const LAMP_RESERVE = 40;

const isEssential = (story: HauntedReader, id: HauntedThingId): boolean =>
  id === 'lamp' || id === 'torch' || story.is(id, 'blessed');

/** Restores sanity once the story has said that it is needed, as cheaply as may be. */
export function manageSanity(story: HauntedReader): BotCommand {
  const sanity = getSanity(story.world);
  if (story.here === 'kitchen' && sanity < DISTURBED + RELIEF.safeRoom) return 'rest';
  if (sanity >= DISTURBED) return undefined;
  if (souls.balance(story.world) >= getPrice(story.world, 'sanity')) return sanity <= ALARM ? 'soothe' : undefined;
  // Cursed ground would charge again for coming back.
  const way = getCursedRegion(story.here) ? undefined : findRoute(story, 'kitchen');
  if (way && way.length <= NEAR) return sendInRoom(story, 'kitchen', 'rest');
  if (sanity > ALARM) return undefined;
  const blessed = story.held.find((id) => story.is(id, 'blessed'));
  if (blessed) return `${story.is(blessed, 'edible') ? 'eat' : 'drink'} ${getTypedName(story, blessed)}`;
  return way && sendInRoom(story, 'kitchen', 'rest');
}

/** Saves the candles for the exorcism, and buys light before the lamp fails. */
export function manageLamp(story: HauntedReader): BotCommand {
  if (story.holds('candles') && story.is('candles', 'on')) return 'extinguish candles';
  const isLow = story.holds('lamp') && story.is('lamp', 'on') && getLampTurnsLeft(story as ZorkReader) < LAMP_RESERVE;
  return isLow && souls.balance(story.world) >= PRICES.light ? `kindle ${getTypedName(story, 'lamp')}` : undefined;
}

/** Cases treasures, picks up blessed things, and makes room in hand for what an errand needs. */
export function manageLoad(story: HauntedReader, goal: Goal, pending: () => readonly Goal[]): BotCommand {
  const { carries = [] } = goal;
  const spare = story.held.filter((id) => !carries.includes(id) && !isEssential(story, id));
  const treasure = spare.find(isTreasure);
  if (treasure && story.here === 'living-room')
    return story.is('trophy-case', 'open') ? `put ${getTypedName(story, treasure)} in case` : 'open case';

  const missing = carries.filter((id) => story.placeOf(id) && !story.carries(id));
  const room = missing.reduce((left, id) => left - story.weight(id), getFreeLoad(story));
  const hands = MAX_HELD_COUNT - story.held.length - missing.length;
  if (room >= 0 && hands >= 0) {
    const found = story.contents(story.here).find((id) => story.is(id, 'blessed') && story.weight(id) <= room);
    return found && hands > 0 ? `take ${getTypedName(story, found)}` : undefined;
  }
  const neededIds = pending().flatMap((later) => later.carries ?? []);
  const junk = spare.find((id) => !isTreasure(id) && !neededIds.includes(id));
  if (junk) return `drop ${getTypedName(story, junk)}`;
  const [heaviest] = spare.toSorted((a, b) => story.weight(b) - story.weight(a));
  if (heaviest && findRoute(story, 'living-room'))
    return sendInRoom(story, 'living-room', `drop ${getTypedName(story, heaviest)}`);
  const last = heaviest ?? story.held.find((id) => story.is(id, 'blessed'));
  return last && `drop ${getTypedName(story, last)}`;
}
