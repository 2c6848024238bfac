import { defineSystem } from '@gloam/core';
import type { Story } from '../content/types.ts';
import { type CommandContext, getCommandContext, withCommandContext } from '../model/command-context.ts';
import { Progress, Timer } from '../model/components.ts';
import { Solved } from '../model/events.ts';
import { storyOf } from '../model/story.ts';
import { getCompiledStory } from '../model/story-index.ts';
import { applyRuleResult } from './perform.ts';

/** Advances one turn unless the run has ended, and describes the room if its lighting changed. */
export function passTurn(story: Story): void {
  if (story.world.outcome === undefined) withLightTracking(story, () => story.world.advanceTurn());
}

/** Calls `callback`, then describes the room if `isLit` changed and the player did not change rooms. */
export function withLightTracking(story: Story, callback: () => void): void {
  const context = getCommandContext(story.world);
  const { roomChangeCount } = context;
  const wasLit = story.isLit();
  callback();
  const hasMoved = context.roomChangeCount !== roomChangeCount;
  if (!hasMoved && story.world.outcome === undefined && story.isLit() !== wasLit) story.look(false);
}

function runTimers(story: Story, context: CommandContext): void {
  const { world } = story;
  for (const entity of world.query(Timer).toReversed()) {
    if (!world.peek(entity, Timer).running || world.outcome !== undefined) continue;
    const timer = world.get(entity, Timer);
    if (--timer.turnsLeft > 0) continue;
    timer.running = false;
    if (applyRuleResult(story, getCompiledStory(story).timers.get(timer.id)?.(story))) context.hasTurnOutput = true;
  }
}

function emitSolvedPuzzles(story: Story): void {
  for (const [id, puzzle] of getCompiledStory(story).puzzles) {
    if (!puzzle.solved(story) || story.solved(id)) continue;
    story.world.get(Progress).solved.push(id);
    story.world.emit(Solved, { puzzle: id });
  }
}

function runTurnHandlers(story: Story, context: CommandContext): void {
  const { world } = story;
  applyRuleResult(story, story.getRoomDefinition().eachTurn?.(story));
  const { passageCount } = context;
  context.hasTurnOutput = false;
  runTimers(story, context);
  for (const handler of getCompiledStory(story).turnHandlers) {
    if (world.outcome === undefined && applyRuleResult(story, handler(story))) context.hasTurnOutput = true;
  }
  context.hasTurnOutput ||= context.passageCount !== passageCount;
  if (world.outcome === undefined) emitSolvedPuzzles(story);
}

/** The turn system. It runs the room's `eachTurn`, the timers (newest first), then each chapter's `eachTurn`. */
export const storyTurn = defineSystem({
  name: 'story-turn',
  phase: 'turn',
  run: (world) => withCommandContext(world, (context) => runTurnHandlers(storyOf(world), context)),
});

/** Advances up to `maxTurns` turns in place of the command's own, stopping after a turn that produces output. */
export function waitForEvent(story: Story, maxTurns: number): void {
  const context = getCommandContext(story.world);
  context.hasAdvancedTurn = true;
  for (let turnCount = 0; turnCount < maxTurns && !context.isInterrupted; turnCount++) {
    story.world.advanceTurn();
    if (context.hasTurnOutput) return;
  }
}
