import type { Recording, Run } from '@gloam/core';
import type { Scene } from '../scene/scene.ts';
import type { Stage } from '../stage.ts';
import { h } from '../widgets/dom.ts';
import type { Panel } from './panel.ts';
import { Seeker } from './seeker.ts';

/** Pause, step and seek controls. After a backward seek, the later history is kept until the run advances. */
export function createTimelinePanel(stage: Stage): Panel {
  const { game, tools } = stage;
  const unit = game.realTime ? 'tick' : 'command';
  const slider = h('input', { type: 'range', min: 0, 'aria-label': 'Timeline', onchange: seekToSlider });
  const positionLabel = h('span');
  const pauseButton = h('button', { onclick: () => Object.assign(tools, { manual: !tools.manual }) });
  let seeker = new Seeker(game);
  /** The recording from before the first seek, and the run that the last seek produced. */
  let fullHistory: { recording: Recording; end: number; run?: Run } | undefined;
  let seekController: AbortController | undefined;
  let position = 0;

  async function seekToSlider(): Promise<void> {
    if (!tools.run) return;
    fullHistory ??= { recording: tools.run.recording({ hash: false }), end: position };
    tools.manual ||= game.realTime;
    seekController?.abort();
    seekController = new AbortController();
    const { signal } = seekController;
    try {
      const run = await seeker.seek(fullHistory.recording, slider.valueAsNumber, signal);
      if (signal.aborted) return;
      fullHistory.run = run;
      await stage.play(run);
    } finally {
      if (!signal.aborted) seekController = undefined;
    }
  }

  function step(): void {
    tools.manual = true;
    if (game.realTime) tools.ticks(1);
    else tools.frames(1);
  }

  const getPosition = (run: Run): number => (game.realTime ? run.tick : run.recording({ hash: false }).commands.length);

  function discardFuture(): void {
    seekController?.abort();
    fullHistory = seekController = undefined;
  }

  /** A recording starts where its run was started, loaded or last edited. */
  function resetTimeline({ run }: Scene): void {
    discardFuture();
    seeker = new Seeker(game);
    position = getPosition(run);
    slider.min = String(game.realTime && 'save' in run.recording({ hash: false }).from ? position : 0);
  }

  function onRunUpdate(run: Run, newPosition: number, hasCommand: boolean): void {
    if (!hasCommand && newPosition === position) return;
    if (fullHistory || newPosition < position) seeker.discardFrom(Math.min(newPosition, position));
    discardFuture();
    position = newPosition;
    seeker.recordCheckpoint(run, position);
  }

  return {
    title: 'Timeline',
    element: h(
      'div',
      {},
      h('div', { class: 'gloam-inspector-bar' }, pauseButton, h('button', { onclick: step }, 'Step'), positionLabel),
      slider,
    ),
    onEdit: resetTimeline,
    attach(scene): void {
      const { run } = scene;
      if (fullHistory?.run === run) position = getPosition(run);
      else resetTimeline(scene);
      scene.onUpdate((_, command) =>
        onRunUpdate(run, command && !game.realTime ? position + 1 : getPosition(run), !!command),
      );
    },
    refresh({ run }): void {
      pauseButton.textContent = tools.manual ? 'Resume' : 'Pause';
      positionLabel.textContent = seekController ? 'seeking…' : `${unit} ${position} · seed ${run.seed}`;
      if (seekController || slider.matches(':active')) return;
      slider.max = String(fullHistory?.end ?? position);
      slider.value = String(position);
    },
  };
}
