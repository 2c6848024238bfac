import { TICKS_PER_SECOND } from '@gloam/core';
import { MESSAGES } from '@gloam/core/messages';
import { fastForward, getEndPosition, getPlaybackPosition } from '../scene/fast-forward.ts';
import { onAbort } from '../scene/listeners.ts';
import { Replay } from '../scene/replay.ts';
import type { Scene } from '../scene/scene.ts';
import { h } from '../widgets/dom.ts';
import { button } from '../widgets/menu.ts';
import type { Director } from './director.ts';

const SPEEDS = [1, 2, 4, 16];
/** The length of the replay that remains after skipping. */
const SKIP_MARGIN = { ticks: 5 * TICKS_PER_SECOND, commands: 3 };

function skipTo(director: Director, { signal }: Scene, replay: Replay, position: number): Promise<boolean> {
  return director.present(MESSAGES.replayFailed, async () => {
    const playback = replay.playback.fork();
    await fastForward(director.shell.game, playback, position, { signal });
    return { run: playback.run, resumed: true, replay: new Replay(playback) };
  });
}

export function createReplayBar(director: Director, scene: Scene, replay: Replay): HTMLElement {
  const buttonAttributes = { class: 'gloam-button gloam-small' };
  const statusLabel = h('strong', { role: 'status' }, MESSAGES.replay);
  const progress = h('progress', { value: 0, 'aria-label': MESSAGES.replayProgress });
  let speed = 1;
  const setPlaying = (playing: boolean): void => {
    replay.speed = playing ? speed : 0;
    pauseButton.textContent = playing ? MESSAGES.replayHold : MESSAGES.replayPlay;
    speedButton.textContent = MESSAGES.replaySpeed(speed);
  };
  const cycleSpeed = (): void => {
    speed = SPEEDS[SPEEDS.indexOf(speed) + 1] ?? 1;
    setPlaying(true);
  };
  const pauseButton = button(MESSAGES.replayHold, () => setPlaying(replay.speed === 0), buttonAttributes);
  const speedButton = button(MESSAGES.replaySpeed(1), cycleSpeed, buttonAttributes);
  const { game } = director.shell;
  const skipPosition = getEndPosition(game, replay.playback) - SKIP_MARGIN[game.realTime ? 'ticks' : 'commands'];
  const skipToEnd = (): void => {
    setPlaying(false);
    skipTo(director, scene, replay, skipPosition);
  };
  const skipButton = button(MESSAGES.replaySkip, skipToEnd, buttonAttributes);
  const leaveButton = button(MESSAGES.replayLeave, () => director.showTitle(), buttonAttributes);
  const children = [statusLabel, progress, pauseButton, speedButton, skipButton, leaveButton];
  const bar = h('section', { class: 'gloam-replay', 'aria-label': MESSAGES.replay }, ...children);
  scene.onUpdate(() => {
    progress.value = replay.progress;
    skipButton.hidden = replay.playback.done || getPlaybackPosition(game, replay.playback) >= skipPosition;
    if (!replay.playback.done) return;
    statusLabel.textContent = MESSAGES.replayFinished;
    pauseButton.hidden = speedButton.hidden = true;
  });
  onAbort(scene.signal, () => bar.remove());
  return bar;
}
