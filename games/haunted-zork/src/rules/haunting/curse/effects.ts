import { modify, on, type WorldReader } from '@gloam/core';
import { CurseLaid, CurseLifted, CurseWorsened } from '@gloam/haunt';
import { angerCyclops } from '../../classic/cyclops.ts';
import { BatAwake, CaseValue, LampDrain, Lucky, Wound } from '../../classic/events.ts';
import { provoke } from '../../classic/fighters.ts';
import { recountCase } from '../../classic/score.ts';
import {
  defineHauntedChapter,
  getHauntedStory,
  getPlayerEntity,
  type HauntedStory,
  isInSight,
  toClassicStory,
} from '../haunted.ts';
import { cures, curseWorsens, pulls } from '../messages.ts';
import { dropRandomItem, teleportPlayer } from '../mishaps.ts';
import { grantAchievement, notify } from '../notices.ts';
import { getCursedRegion } from '../sanity/horrors.ts';
import { CURSE } from '../tuning.ts';
import { CurseClock, curses, getActiveCurse, isCursed } from './curses.ts';
import { getJewelleryMultiplier } from './jewellery.ts';

/** What the curse, and what is worn against it, multiply a blow by. */
export function getDamageMultiplier(world: WorldReader, byPlayer: boolean): number {
  if (!isCursed(world)) return 1;
  return byPlayer ? CURSE.dealt * getJewelleryMultiplier(world, 'blows') : CURSE.taken;
}

/** Those who would have left the player alone do not. */
function provokeNearbyActors(story: HauntedStory): void {
  for (const enemy of ['troll', 'thief'] as const) if (isInSight(story, enemy)) provoke(toClassicStory(story), enemy);
  if (!isInSight(story, 'cyclops') || story.is('cyclops', 'asleep') || story.is('cyclops', 'scents-curse')) return;
  story.set('cyclops', 'scents-curse');
  story.say('The cyclops smells the curse on you. To him it is a kind of marinade.');
  angerCyclops(toClassicStory(story));
}

function updateCurse(story: HauntedStory): void {
  const { world } = story;
  if (world.peek(CurseClock).justLaid) {
    world.get(CurseClock).justLaid = false;
    return;
  }
  if (isCursed(world)) curses.age(world, getPlayerEntity(world));
  const borne = getActiveCurse(world);
  if (!borne) return;
  provokeNearbyActors(story);
  const { pull, slip } = CURSE.stages[borne.stage];
  const random = world.random('curse');
  if (random.chance(pull)) teleportPlayer(story, pulls, (room) => getCursedRegion(room) !== undefined);
  else if (random.chance(slip)) dropRandomItem(story);
}

/** What a curse does to its bearer, and how it ages. */
export const curseEffects = defineHauntedChapter({
  name: 'curse-effects',
  mechanic: 'curse',
  requires: [curses.plugin],
  resources: [CurseClock],
  afterTurn: updateCurse,
  rules: [
    modify(Wound, (world, wound, { attacker }) => wound * getDamageMultiplier(world, attacker === 'player')),
    modify(Lucky, (world, lucky) => lucky && !isCursed(world)),
    modify(CaseValue, (world, value) => (isCursed(world) ? Math.floor(value * CURSE.treasureValue) : value)),
    modify(LampDrain, (world, drain) => (isCursed(world) ? drain * CURSE.lightDrain : drain)),
    modify(BatAwake, (world, awake) => awake || isCursed(world)),
    on(CurseLaid, (world, { cause }) => {
      notify(
        world,
        'cursed',
        `${cause} Your blows weaken, your light gutters and your treasures tarnish. HINT knows the cures.`,
      );
      recountCase(toClassicStory(getHauntedStory(world)));
    }),
    on(CurseWorsened, (world, { stage }) => notify(world, 'curse-worsened', curseWorsens[stage])),
    on(CurseLifted, (world, { cure }) => {
      if (isCursed(world)) return;
      const story = getHauntedStory(world);
      notify(world, 'curse-lifted', cures[cure]);
      story.set('cyclops', 'scents-curse', false);
      if (cure !== 'time') grantAchievement(world, 'clean-hands');
      recountCase(toClassicStory(story));
    }),
  ],
});
