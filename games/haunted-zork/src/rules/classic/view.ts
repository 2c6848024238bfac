import type { WorldReader } from '@gloam/core';
import { readStory, type StoryView, storyView } from '@gloam/fiction';
import { Deaths, isGhost } from './death.ts';
import { Combat } from './fighters.ts';
import { MAX_SCORE } from './points.ts';
import { getRank } from './score.ts';

/** What every mode shows. */
export interface ClassicView extends StoryView {
  deaths: number;
  /** Of `troll`, `thief`, `cyclops` and `ghosts`, those who are gone for good. */
  defeated: string[];
  ghost: boolean;
  rank: string;
  maxScore: number;
}

export function getClassicView(world: WorldReader): ClassicView {
  const view = storyView(world);
  return {
    ...view,
    deaths: world.peek(Deaths).count,
    defeated: [...world.peek(Combat).defeated],
    ghost: isGhost(readStory(world)),
    rank: getRank(view.score),
    maxScore: MAX_SCORE,
  };
}
