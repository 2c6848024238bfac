import type { WorldReader } from '@gloam/core';
import { getActiveCurse } from './curse/curses.ts';
import { getEntries, readHauntedStory } from './haunted.ts';
import { achievements } from './messages.ts';
import { isMoonUp, moon } from './moon/cycle.ts';
import { MessageHistory } from './notices.ts';
import { isEnabled, Options } from './options.ts';
import { getBossView } from './registrar/fight.ts';
import { getSanity, getSanityBand } from './sanity/sanity.ts';
import { souls } from './souls/currency.ts';
import { Ally } from './souls/spending.ts';
import { MILESTONES } from './tuning.ts';
import type { AchievementView, HauntingView, MoonView, SoulsView } from './types.ts';

function getMoonView(world: WorldReader): MoonView {
  const { phase, elapsed, remaining } = moon.at(world);
  return { up: phase === 'up', remaining, length: elapsed + remaining };
}

function getSoulsView(world: WorldReader): SoulsView {
  const milestones = MILESTONES.map(({ id, at }) => ({
    id,
    name: achievements[id].name,
    at,
    reached: souls.reached(world, id),
  }));
  return { collected: souls.earned(world), goal: MILESTONES.at(-1)!.at, milestones };
}

function getAchievementViews(world: WorldReader): AchievementView[] {
  const earned = world.peek(MessageHistory).achievements;
  return getEntries(achievements)
    .filter(([, { mechanic }]) => isEnabled(world, mechanic))
    .map(([id, { name, description }]) => ({
      id,
      name,
      description,
      earned: earned.includes(id),
    }));
}

/** The haunted part of the game's view. */
export function getHauntingView(world: WorldReader): HauntingView {
  const curse = getActiveCurse(world);
  return {
    mode: world.peek(Options).mode,
    sanity: getSanity(world),
    band: isEnabled(world, 'sanity') ? getSanityBand(world) : null,
    cursed: curse !== null,
    curse,
    tarnished: curse ? readHauntedStory(world).held : [],
    bloodMoon: isMoonUp(world),
    moon: isEnabled(world, 'moon') ? getMoonView(world) : null,
    souls: souls.balance(world),
    soulCount: isEnabled(world, 'souls') ? getSoulsView(world) : null,
    allyTurns: world.peek(Ally).turns,
    achievements: getAchievementViews(world),
    boss: getBossView(world),
  };
}
