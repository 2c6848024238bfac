import type { World, WorldReader } from '@gloam/core';
import { type Cause, ENDINGS, EPILOGUES } from '../../content/endings.ts';
import { Scared, Terminated } from '../events.ts';
import { Progress } from '../state.ts';
import type { Ending } from '../types.ts';
import { callbackFor, recordOf } from './log.ts';
import { getVariant, selectVariant } from './speech.ts';

export function endingOf(world: WorldReader): Ending | null {
  const { cause, choices } = world.peek(Progress);
  if (!cause) return null;
  const { outcome, title, summary, variants } = ENDINGS[cause];
  const lines = getVariant(world, `ending-${cause}`, variants);
  const epilogue = [choices.crossroads, choices.clearing, choices.bunker].flatMap(
    (choice) => EPILOGUES[choice ?? ''] ?? [],
  );
  return { outcome, cause: summary, title, lines: [...lines, ...epilogue], callback: callbackFor(recordOf(world)) };
}

export function terminate(world: World, cause: Cause): void {
  if (world.outcome) return;
  Object.assign(world.get(Progress), { cause, scene: null });
  selectVariant(world, `ending-${cause}`, ENDINGS[cause].variants.length);
  if (cause === 'stalker' || cause === 'watcher' || cause === 'gate')
    world.emit(Scared, { source: cause, fatal: true });
  const ending = endingOf(world)!;
  world.emit(Terminated, { ...ending, text: ending.callback });
  world.end(ending.outcome);
}
