import { Fight } from '@gloam/combat';
import { isFighting } from '../classic/fighters.ts';
import { getLampTurnsLeft } from '../classic/lamp.ts';
import type { HauntedRoomId } from '../ids.ts';
import { getDeclaredName, type HauntedStory, toClassicStory } from './haunted.ts';
import { slips } from './messages.ts';
import { pickNextLine } from './notices.ts';
import { SAFE_ROOMS } from './sanity/horrors.ts';

/** Where a lost turn, a dropped thing or a sudden arrival could cost a life or a treasure. */
const HAZARDOUS_ROOMS = new Set<HauntedRoomId>([
  'bat-room',
  'cyclops-room',
  'dome-room',
  'drafty-room',
  'gas-room',
  'loud-room',
  'machine-room',
  'maintenance-room',
  'on-the-rainbow',
  'reservoir',
  'timber-room',
  'treasure-room',
  'up-a-tree',
]);

/** The most steps that a teleport may leave the player to retrace, and the lamp's reserve for each. */
const MAX_TELEPORT_DISTANCE = 8;
const LAMP_TURNS_PER_STEP = 10;

function isHazardous(story: HauntedStory, room: HauntedRoomId): boolean {
  const isGuarded = room === story.roomOf('troll') || room === story.roomOf('ghosts');
  return isGuarded || HAZARDOUS_ROOMS.has(room) || story.is(room, 'water');
}

/** Returns whether a mishap may occur now: never in darkness, a boat, a fight, a ceremony, or a safe or hazardous room. */
export function canApplyMishap(story: HauntedStory): boolean {
  if (SAFE_ROOMS.includes(story.here)) return false;
  if (story.vehicle || isHazardous(story, story.here) || story.turnsLeft('ceremony') > 0) return false;
  return story.isLit() && !isFighting(toClassicStory(story)) && !story.world.peek(Fight).active;
}

function hasLastingLight(story: HauntedStory): boolean {
  const lampWillLast =
    story.is('lamp', 'on') && getLampTurnsLeft(toClassicStory(story)) > MAX_TELEPORT_DISTANCE * LAMP_TURNS_PER_STEP;
  return story.holds('torch') || (story.holds('lamp') && lampWillLast);
}

/** The rooms already seen from which the player could soon walk back here, in safety and with what they now carry. */
function findTeleportTargets(story: HauntedStory): HauntedRoomId[] {
  const hasLight = hasLastingLight(story);
  const ways = story.rooms
    .filter((room) => story.visited(room) && !isHazardous(story, room) && (hasLight || story.is(room, 'lit')))
    .map((room) => ({ room, exits: story.exits(room).filter(({ open }) => open) }));
  const steps = new Map([[story.here, 0]]);
  for (const [reached, distance] of steps) {
    if (distance === MAX_TELEPORT_DISTANCE) break;
    for (const { room, exits } of ways) {
      if (!steps.has(room) && exits.some(({ to }) => to === reached)) steps.set(room, distance + 1);
    }
  }
  return [...steps.keys()].slice(1);
}

/** Moves the player to some room that `suits`, if there is one that they can walk back from. */
export function teleportPlayer(
  story: HauntedStory,
  lines: readonly string[],
  suits: (room: HauntedRoomId) => boolean = () => true,
): void {
  const rooms = canApplyMishap(story) ? findTeleportTargets(story).filter(suits) : [];
  if (rooms.length === 0) return;
  story.say(pickNextLine(story.world, 'teleport', lines));
  story.goTo(story.world.random('mishaps').pick(rooms));
  story.interrupt();
}

/** Drops something at the player's feet. Never a light, nor what is worn. */
export function dropRandomItem(story: HauntedStory): void {
  const loose = story.held.filter((id) => !story.is(id, 'light') && !story.is(id, 'worn'));
  if (loose.length === 0 || !canApplyMishap(story)) return;
  const id = story.world.random('mishaps').pick(loose);
  story.move(id, story.here);
  story.mention(id);
  story.say(pickNextLine(story.world, 'slip', slips).replace('{}', `the ${getDeclaredName(story, id)}`), 'system');
  story.interrupt();
}
