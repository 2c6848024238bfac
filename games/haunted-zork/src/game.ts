import { defineGame, type Run, type WorldReader } from '@gloam/core';
import type { SayCommand } from '@gloam/fiction';
import { classic, zorkStory } from './content/classic/index.ts';
import { theHaunting } from './content/haunting/index.ts';
import { type ClassicView, getClassicView } from './rules/classic/view.ts';
import { Options } from './rules/haunting/options.ts';
import { formatStatusLines } from './rules/haunting/status-lines.ts';
import type { HauntingView } from './rules/haunting/types.ts';
import { getHauntingView } from './rules/haunting/view.ts';

/** What front ends, bots and tests see. */
export interface ZorkView extends ClassicView, HauntingView {}

/** One playthrough. */
export type ZorkRun = Run<SayCommand, ZorkView>;

function view(world: WorldReader): ZorkView {
  return { ...getClassicView(world), ...getHauntingView(world) };
}

/** The facts that a status line shows beside the room's title. */
export function statusOf(view: ZorkView): string[] {
  return [`Score: ${view.score}/${view.maxScore}`, `Turn: ${view.turn}`, ...formatStatusLines(view)];
}

/** Haunted Zork. */
export const game = defineGame({
  name: 'haunted-zork',
  rulesVersion: '2',
  options: Options,
  plugins: [zorkStory, classic, theHaunting],
  view,
});
