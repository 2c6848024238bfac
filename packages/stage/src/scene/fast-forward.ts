import type { Game, Playback } from '@gloam/core';

/** The maximum time to run before yielding to the event loop. */
const TIME_SLICE_MS = 40;

/** Returns the current position: a tick, or a command count in a turn-based game. */
export function getPlaybackPosition({ realTime }: Game, { run, sent }: Playback): number {
  return realTime ? run.tick : sent;
}

/** Returns the position at which `playback` ends. */
export function getEndPosition({ realTime }: Game, { recording }: Playback): number {
  return realTime ? recording.tick : recording.commands.length;
}

/** Advances `playback` to `position` at full speed, yielding to the event loop. Stops early if `signal` aborts. */
export async function fastForward(
  game: Game,
  playback: Playback,
  position: number,
  { signal, onProgress }: { signal?: AbortSignal; onProgress?(position: number): void },
): Promise<void> {
  let yieldTime = performance.now() + TIME_SLICE_MS;
  while (!playback.done && getPlaybackPosition(game, playback) < position && !signal?.aborted) {
    playback.advance(game.realTime ? 1 : Infinity);
    onProgress?.(getPlaybackPosition(game, playback));
    if (performance.now() < yieldTime) continue;
    await new Promise((resolve) => setTimeout(resolve));
    yieldTime = performance.now() + TIME_SLICE_MS;
  }
}
