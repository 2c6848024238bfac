import { on } from '@gloam/core';
import { formatList, type RuleResult, storyOf } from '@gloam/fiction';
import type { RoomId, ThingId } from '../ids.ts';
import { isGhost } from './death.ts';
import { Defeated, IncidentOccurred, Robbed, ThiefBoldness } from './events.ts';
import { getCombatStrength, isArmed, rearm } from './fighters.ts';
import { rollLuckChance } from './luck.ts';
import { THIEF_ROUTE } from './routes.ts';
import { isStealable, isValuable } from './score.ts';
import { defineClassicChapter, type ZorkReader, type ZorkStory } from './zork.ts';

const LAIR = 'treasure-room';
const ODDS = { appear: 0.3, rob: 0.3, slipAway: 0.5, takeTreasure: 0.75, takeJunk: 0.1, dropJunk: 0.3 };

function loot(story: ZorkReader): ThingId[] {
  return story.contents('thief').filter((id) => id !== 'stiletto' && id !== 'thief-bag');
}

/** Puts a thing in the thief's bag, where it cannot be seen. */
export function pocket(story: ZorkStory, id: ThingId): void {
  story.move(id, 'thief');
  story.set(id, 'hidden');
}

/** Empties the thief's bag, or part of it, into a room. */
export function unload(story: ZorkStory, room: RoomId, things = loot(story)): ThingId[] {
  for (const id of things) {
    story.move(id, room);
    story.set(id, 'hidden', false);
  }
  return things;
}

/** He has had time with the egg, if he has it. */
function openEgg(story: ZorkStory): void {
  if (story.placeOf('egg') === 'thief') story.set('egg', 'open');
}

/** Hides the hoard in the lair, or shows it again. Gives what changed. */
export function stashHoard(story: ZorkStory, stashed: boolean): ThingId[] {
  const isAffected = (id: ThingId): boolean =>
    stashed ? id !== 'chalice' && story.is(id, 'takeable') && !story.is(id, 'hidden') : story.is(id, 'stashed');
  const things = story.contents(LAIR).filter(isAffected);
  for (const id of things) for (const trait of ['hidden', 'stashed']) story.set(id, trait, stashed);
  return things;
}

export function vanish(story: ZorkStory): void {
  rearm(story, 'thief');
  story.set('thief', 'hidden');
  story.set('thief', 'fighting', false);
}

function robPlayer(story: ZorkStory): string {
  const loose = story.contents(story.here).filter((id) => isStealable(story, id));
  const things = loose.length > 0 ? loose : story.held.filter((id) => isStealable(story, id));
  if (things.length === 0) return 'having found nothing worth the stooping';
  for (const id of things) pocket(story, id);
  story.world.emit(Robbed, { things });
  return `and so does ${formatList(things.map((id) => story.the(id)))}`.replace(
    'does',
    things.length > 1 ? 'do' : 'does',
  );
}

/** He is in the player's room, outside his lair. Tells whether he stays there. */
function confront(story: ZorkStory): boolean {
  const { world } = story;
  const random = world.random('thief');
  if (story.is('thief', 'hidden')) {
    if (isArmed(story, 'thief') && random.chance(world.modified(ThiefBoldness, ODDS.appear))) {
      story.set('thief', 'hidden', false);
      story.say(
        'Part of the shadow turns out to be a thief. He props himself in a corner, bag at his feet, and begins pricing you.',
      );
      world.emit(IncidentOccurred, { incident: 'thief-appeared' });
      return true;
    }
    if (random.chance(ODDS.rob)) story.say(`A thief brushes by, begs your pardon and goes, ${robPlayer(story)}.`);
    return false;
  }
  const isLosing =
    story.is('thief', 'fighting') && getCombatStrength(story, 'thief') < getCombatStrength(story, 'player');
  if (isLosing && random.chance(ODDS.slipAway))
    story.say('The thief recalls a prior engagement, bows, and is not there.');
  else if (random.chance(ODDS.rob)) story.say(`The thief touches his hat and leaves, ${robPlayer(story)}.`);
  else return true;
  vanish(story);
  return false;
}

function burgle(story: ZorkStory, room: RoomId): void {
  if (!story.visited(room) || story.is(room, 'maze')) return;
  const random = story.world.random('thief');
  const loose = story.contents(room).filter((id) => story.is(id, 'takeable') && id !== story.vehicle);
  const taken = loose.filter((id) => isStealable(story, id) && random.chance(ODDS.takeTreasure));
  const isJunk = (id: ThingId): boolean =>
    !isValuable(story, id) && !story.is(id, 'hidden') && !story.is(id, 'thief-proof');
  const junk = loose.find((id) => isJunk(id) && rollLuckChance(story, 'thief', ODDS.takeJunk));
  if (junk) taken.push(junk);
  for (const id of taken) pocket(story, id);
  if (room !== story.here || taken.length === 0) return;
  story.say(
    `You look round, and there is a clean patch where you last saw ${formatList(taken.map((id) => story.the(id)))}.`,
  );
  story.world.emit(Robbed, { things: taken });
}

function moveOn(story: ZorkStory, from: RoomId): RoomId {
  let index = THIEF_ROUTE.indexOf(from);
  do index = (index + 1) % THIEF_ROUTE.length;
  while (story.is(THIEF_ROUTE[index], 'water'));
  vanish(story);
  story.move('thief', THIEF_ROUTE[index]!);
  return THIEF_ROUTE[index]!;
}

function updateThief(story: ZorkStory): RuleResult {
  const room = story.placeOf('thief') as RoomId | undefined;
  if (!room || story.is('thief', 'unconscious')) return;
  const meets = room === story.here && !isGhost(story);
  let stays = false;
  if (room === LAIR && meets) stays = true;
  else if (room === LAIR) {
    stashHoard(story, false);
    openEgg(story);
    unload(
      story,
      LAIR,
      loot(story).filter((id) => isValuable(story, id)),
    );
  } else if (meets && !story.is(room, 'lit') && story.placeOf('troll') !== room) stays = confront(story);
  else burgle(story, room);
  const now = stays ? room : moveOn(story, room);
  if (now === LAIR || story.is(now, 'flooded')) return;
  const junk = unload(
    story,
    now,
    loot(story).filter((id) => !isValuable(story, id) && rollLuckChance(story, 'thief', ODDS.dropJunk)),
  );
  return (
    now === story.here &&
    junk.length > 0 &&
    `Somebody with standards has discarded ${formatList(junk.map((id) => story.a(id)))} here.`
  );
}

export const thieving = defineClassicChapter({
  name: 'thieving',
  eachTurn: updateThief,
  rules: [
    on(Defeated, (world, { enemy }) => {
      if (enemy !== 'thief') return;
      const story: ZorkStory = storyOf(world);
      openEgg(story);
      const hoard = stashHoard(story, false);
      const left = [...unload(story, story.here), ...(story.here === LAIR ? hoard : [])];
      if (left.length > 0) story.say(`His estate comes to light: ${formatList(left.map((id) => story.a(id)))}.`);
    }),
  ],
});
