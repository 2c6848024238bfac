import { fillBark, pickLeastUsedIndex } from '@gloam/ai';
import type { World, WorldReader } from '@gloam/core';
import { STORY } from '../../content/tuning.ts';
import { NARRATION, TIPS } from '../../content/voices.ts';
import { type GridPoint, toPoint } from '../coordinates.ts';
import { type Cue, Heard, Said, type Voice } from '../events.ts';
import { playerAt } from '../figures.ts';
import { Director, Narrative } from '../state.ts';

/** Notes that the player has just been given something to read, so that the director holds off. */
export function resetSilenceTimer(world: World): void {
  const director = world.get(Director);
  director.spokeAt = world.tick;
  director.stirAt = world.tick + world.random('director').int(...STORY.silence);
}

export function say(world: World, voice: Voice, text: string, from?: GridPoint, isUrgent = false): void {
  resetSilenceTimer(world);
  world.emit(Said, { voice, text: text[0]!.toUpperCase() + text.slice(1), at: from ? toPoint(from) : null, isUrgent });
}

/** Says the least used variant of a narrator's line, with its placeholders replaced by `values`. */
export function narrate(
  world: World,
  topic: keyof typeof NARRATION,
  { values = {}, isUrgent = false }: { values?: Record<string, string>; isUrgent?: boolean } = {},
): void {
  say(world, 'narrator', fillBark(pickText(world, topic, NARRATION[topic]), values), undefined, isUrgent);
}

const TIP_LINE_IDS = new Map(Object.keys(TIPS).map((tip) => [tip, `tip-${tip}:0`]));

/** Whether this run or a logged one has been given `tip`. */
export const isTipKnown = (world: WorldReader, tip: keyof typeof TIPS): boolean =>
  TIP_LINE_IDS.get(tip)! in world.peek(Narrative).useCounts;

export function giveTip(world: World, tip: keyof typeof TIPS, isUrgent = false): void {
  if (!isTipKnown(world, tip)) say(world, 'narrator', pickText(world, `tip-${tip}`, [TIPS[tip]]), undefined, isUrgent);
}

/** Whether the last line has had time to be read. */
export const isQuiet = (world: WorldReader): boolean => world.tick >= world.peek(Director).spokeAt + STORY.readingTime;

export function emitSound(world: World, cue: Cue, text: string, from: GridPoint = playerAt(world)): void {
  world.emit(Heard, { cue, text, at: toPoint(from) });
}

/** The first of the `variants` that this run and the logged ones have met least often. */
export function pickText<T>(world: World, topic: string, variants: readonly T[]): T {
  return variants[pickLeastUsedIndex(world.get(Narrative).useCounts, topic, variants.length)]!;
}

/** As `pickText`, but in random order. */
export function nextLine<T>(world: World, topic: string, lines: readonly T[]): T {
  return lines[pickLeastUsedIndex(world.get(Narrative).useCounts, topic, lines.length, world.random('director'))]!;
}

/** Chooses which of `variantCount` variants `getVariant` returns for `topic` during the rest of the run. */
export function selectVariant(world: World, topic: string, variantCount: number): void {
  const { variants, useCounts } = world.get(Narrative);
  variants[topic] ??= pickLeastUsedIndex(useCounts, topic, variantCount);
}

export function getVariant<T>(world: WorldReader, topic: string, variants: readonly T[]): T {
  return variants[world.peek(Narrative).variants[topic] ?? 0] ?? variants[0]!;
}
