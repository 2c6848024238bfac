import type { Random } from '@gloam/core';
import type { SayCommand } from '@gloam/fiction';
import type { Bot } from '@gloam/playtest';
import type { ZorkRun, ZorkView } from '../game.ts';
import { Deaths } from '../rules/classic/death.ts';
import { Died } from '../rules/classic/events.ts';
import { isFighting } from '../rules/classic/fighters.ts';
import { isTreasure } from '../rules/classic/score.ts';
import type { ZorkReader } from '../rules/classic/zork.ts';
import { type HauntedReader, readHauntedStory } from '../rules/haunting/haunted.ts';
import { getSanity } from '../rules/haunting/sanity/sanity.ts';
import { type Goal, isStolen } from './goal.ts';
import { type BotCommand, flee, turnOnLamp } from './navigation.ts';
import { manageLamp, manageLoad, manageSanity } from './resource-management.ts';

/** How one bot plays. */
interface BotConfig {
  goals: readonly Goal[];
  /** Whether it takes back a lost fight with UNDO. */
  usesUndo: boolean;
  /** Whether it looks after its sanity. */
  restoresSanity: boolean;
  /** Anything that it stops to do along the way. */
  getOpportunisticCommand?(story: HauntedReader): BotCommand;
}

/** What a run's state does not keep. */
interface BotMemory {
  lostFights: number;
  leastSanity: number;
}

const memoryByRun = new WeakMap<object, BotMemory>();

/** The furthest that a bot goes back after a lost fight. */
const MAX_UNDO_COUNT = 25;

/** The dice come back with an undone turn, so a beaten bot varies its timing: these are its odds of pausing in each turn that it replays. */
const PAUSE_PROBABILITY = 0.25;

/** What the bot playing a run has noted of it. */
export function getBotMemory(run: ZorkRun): BotMemory {
  if (!memoryByRun.has(run)) memoryByRun.set(run, { lostFights: 0, leastSanity: run.view().sanity });
  return memoryByRun.get(run)!;
}

/** After a death in a fight, goes back some turns. Any other death stands. Gives the turns undone. */
function undoLostFight(run: ZorkRun, fatal: SayCommand, random: Random): number {
  run.undo();
  const cause = run.fork().send(fatal).find(Died.is)?.cause ?? '';
  if (!/troll|ogre|thief|Registrar/.test(cause)) {
    run.send(fatal);
    return 0;
  }
  const turns = random.int(0, Math.min(MAX_UNDO_COUNT, ++getBotMemory(run).lostFights * 2));
  for (let turn = 0; turn < turns; turn++) run.undo();
  return turns + 1;
}

function isOpen(story: HauntedReader, goal: Goal): boolean {
  const lacksTool = goal.carries?.some((id) => id !== 'sword' && !isTreasure(id) && isStolen(story, id));
  return !goal.done(story) && !lacksTool && (goal.ready?.(story) ?? true);
}

/** A bot that knows the map and the puzzles as an old hand would, cannot see the dice, and acts only by typing. */
export function createBot({
  goals,
  usesUndo,
  restoresSanity,
  getOpportunisticCommand,
}: BotConfig): Bot<SayCommand, ZorkView> {
  return ({ random }) => {
    let goal: Goal | undefined;
    let last: SayCommand = { type: 'say', text: '' };
    let deaths = 0;
    let replayTurnCount = 0;

    function choose(story: HauntedReader): BotCommand {
      if (story.here === 'loud-room' && !story.is('loud-room', 'hushed')) return 'echo';
      if (!story.isLit() && story.holds('lamp')) return turnOnLamp(story);
      const exclusiveGoal = goals.find((each) => each.isExclusive?.(story) && !each.done(story));
      if (exclusiveGoal) return exclusiveGoal.step(story);
      if (!goal || !isOpen(story, goal)) goal = goals.find((each) => isOpen(story, each));
      if (!goal) return undefined;
      if (isFighting(story as ZorkReader)) return story.here === 'troll-room' ? goal.step(story) : flee(story);
      const pending = (): Goal[] => goals.filter((each) => !each.done(story));
      return (
        manageLamp(story) ??
        getOpportunisticCommand?.(story) ??
        (restoresSanity ? manageSanity(story) : undefined) ??
        manageLoad(story, goal, pending) ??
        goal.step(story)
      );
    }

    return (run) => {
      if (run.world.peek(Deaths).count > deaths) {
        replayTurnCount = usesUndo ? undoLostFight(run, last, random) : 0;
        if (replayTurnCount === 0) deaths++;
        goal = undefined;
      }
      const memory = getBotMemory(run);
      const story = readHauntedStory(run.world);
      memory.leastSanity = Math.min(memory.leastSanity, getSanity(run.world));
      const hesitates = replayTurnCount-- > 0 && !story.vehicle && random.chance(PAUSE_PROBABILITY);
      last = { type: 'say', text: hesitates ? 'look' : (choose(story) ?? 'wait') };
      return last;
    };
  };
}
