import { CarryLimit, type Direction } from '@gloam/fiction';
import { getDeclaredName, type HauntedReader } from '../rules/haunting/haunted.ts';
import { getCursedRegion } from '../rules/haunting/sanity/horrors.ts';
import type { HauntedRoomId, HauntedThingId } from '../rules/ids.ts';

/** The next line to type towards some goal, or nothing once the goal is met. Chain steps with `??`. */
export type BotCommand = string | undefined;

interface RouteStep {
  line: string;
  to: HauntedRoomId;
}

/** The heaviest thing that fits through the crawl in the mine. */
const CRAWL_LIMIT = 4;

/** A bot will walk this many rooms further to keep off one region of cursed ground. */
const CURSED_REGION_COST = 12;

const DOORS: Partial<Record<HauntedThingId, string>> = {
  'kitchen-window': 'open window',
  'trap-door': 'open trap door',
};

/** A thing's name, as a player would type it. */
export const getTypedName = (story: HauntedReader, id: HauntedThingId): string =>
  getDeclaredName(story, id).toLowerCase();

/** How much more the player can lift. */
export const getFreeLoad = (story: HauntedReader): number =>
  story.world.modified(CarryLimit, 0) - story.weight('player');

const isCrawl = (from: HauntedRoomId, to: HauntedRoomId): boolean =>
  (from === 'timber-room' && to === 'drafty-room') || (from === 'drafty-room' && to === 'timber-room');

function createRouteStep(story: HauntedReader, room: HauntedRoomId, direction: Direction): RouteStep | undefined {
  const exit = story.exit(direction, room)!;
  const to = exit.to!;
  if (room === 'studio' && to === 'kitchen') return undefined;
  if (to === 'treasure-room' && story.placeOf('thief') && !story.holds('nasty-knife')) return undefined;
  if (story.isOpen(exit) || isCrawl(room, to)) return { line: direction, to };
  const opens = exit.door && room !== 'cellar' && !story.is(exit.door, 'hidden') ? DOORS[exit.door] : undefined;
  return opens ? { line: opens, to } : undefined;
}

function getRouteSteps(story: HauntedReader, room: HauntedRoomId): RouteStep[] {
  const steps = story.exits(room).flatMap(({ direction }) => createRouteStep(story, room, direction) ?? []);
  if (room === 'altar-room') steps.push({ line: 'pray', to: 'forest-1' });
  if (room === 'mirror-room-south') steps.push({ line: 'touch mirror', to: 'mirror-room-north' });
  if (room === 'mirror-room-north') steps.push({ line: 'touch mirror', to: 'mirror-room-south' });
  return steps.filter(({ to }) => !story.is(to, 'water'));
}

/** The first leg of the easiest way to a room, and that way's length in rooms. */
export function findRoute(
  story: HauntedReader,
  goal: HauntedRoomId,
): { first?: RouteStep; length: number } | undefined {
  const queue: { room: HauntedRoomId; first?: RouteStep; length: number }[][] = [[{ room: story.here, length: 0 }]];
  const reached = new Set<HauntedRoomId>();
  for (let cost = 0; cost < queue.length; cost++) {
    for (const { room, first, length } of queue[cost] ?? []) {
      if (room === goal) return { first, length };
      if (reached.has(room)) continue;
      reached.add(room);
      for (const step of getRouteSteps(story, room)) {
        const extraCost =
          getCursedRegion(step.to) && getCursedRegion(step.to) !== getCursedRegion(room) ? CURSED_REGION_COST : 0;
        queue[cost + 1 + extraCost] ??= [];
        queue[cost + 1 + extraCost]!.push({ room: step.to, first: first ?? step, length: length + 1 });
      }
    }
  }
  return undefined;
}

/** Turns the lamp on, unless it is on. */
export const turnOnLamp = (story: HauntedReader): BotCommand =>
  story.is('lamp', 'on') ? undefined : `turn on ${getTypedName(story, 'lamp')}`;

/** What must be done about lights and loads before a leg is safe to walk. */
function prepareForStep(story: HauntedReader, { to }: RouteStep): BotCommand {
  if (isCrawl(story.here, to)) return story.held.some((id) => story.weight(id) > CRAWL_LIMIT) ? 'drop all' : undefined;
  const isLeftBehind = (id: HauntedThingId): boolean =>
    (id === 'lamp' || (story.here === 'timber-room' && story.moved(id) && story.is(id, 'takeable'))) &&
    story.weight(id) <= getFreeLoad(story);
  const left = story.contents(story.here).find(isLeftBehind);
  if (left) return fetchThings(story, left);
  if (to === 'gas-room' && story.holds('torch')) return 'drop torch';
  if (to === 'gas-room' && story.holds('candles') && story.is('candles', 'on')) return 'drop candles';
  if (!story.holds('lamp')) return undefined;
  const needsLamp = !story.holds('torch') && !(story.is(to, 'lit') && story.is(story.here, 'lit'));
  if (needsLamp) return turnOnLamp(story);
  const canSaveIt = story.holds('torch') || story.is(to, 'outdoors');
  return canSaveIt && story.is('lamp', 'on') ? `turn off ${getTypedName(story, 'lamp')}` : undefined;
}

/** The next line on the way to a room. With no way open, it waits for one. */
export function walkTo(story: HauntedReader, room: HauntedRoomId): BotCommand {
  if (story.here === room) return undefined;
  const step = findRoute(story, room)?.first;
  return step ? (prepareForStep(story, step) ?? step.line) : 'wait';
}

/** Goes to a room, and types a line there. */
export const sendInRoom = (story: HauntedReader, room: HauntedRoomId, line: string): string =>
  walkTo(story, room) ?? line;

/** Goes to each thing that is not in hand, opens whatever it is in, and takes it. */
export function fetchThings(story: HauntedReader, ...ids: HauntedThingId[]): BotCommand {
  const id = ids.find((each) => !story.holds(each));
  if (!id) return undefined;
  const room = story.roomOf(id);
  if (!room) return 'wait';
  const holder = story.placeOf(id) as HauntedThingId;
  const isShut = story.is(holder, 'container') && !story.is(holder, 'open') && !story.is(holder, 'surface');
  return sendInRoom(story, room, isShut ? `open ${getTypedName(story, holder)}` : `take ${getTypedName(story, id)}`);
}

/** Leaves a fight that was not the bot's idea. */
export const flee = (story: HauntedReader): BotCommand => findRoute(story, 'kitchen')?.first?.line;
