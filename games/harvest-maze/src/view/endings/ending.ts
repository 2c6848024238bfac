import { h, menu, typewriter } from '@gloam/stage';
import { callbackFor, causeOf, recordOf } from '../../rules/story/log.ts';
import type { Ending } from '../../rules/types.ts';
import { speak } from '../sound/speech.ts';
import { stage } from '../stage.ts';
import { createRecordCard, getRunRecord } from '../title/experiment-log.ts';
import type { ViewContext } from '../view-context.ts';
import { SEQUENCES, type Sequence } from './sequences.ts';

function showEndingText({ scene }: ViewContext, { title, lines, outcome }: Ending): void {
  const record = getRunRecord(scene.run);
  const callback = callbackFor(record);
  const typed = typewriter(scene, { speed: 60 });
  const choices = menu([
    { id: 'new', label: 'Next subject', select: () => stage.newRun() },
    { id: 'quit', label: 'Title screen', select: () => stage.showTitle() },
  ]);
  const report = h(
    'div',
    { class: 'report' },
    createRecordCard(record),
    h('p', { class: 'callback' }, `“${callback}”`),
    choices,
  );
  const words = h(
    'div',
    { class: 'epitaph', 'data-outcome': outcome, onclick: typed.finish },
    h('h2', {}, title),
    typed.element,
    report,
  );
  scene.root.append(words);
  typed.write(lines.join('\n'));
  speak({ voice: 'amundsen', text: callback }, scene.signal);
  // Not at once, or a key still held from the chase would skip the ending.
  scene.wait(1.5).then(() => choices.querySelector('button')?.focus({ preventScroll: true }));
}

/** Returns what runs the ending on each frame, once there is one: its film, then its words and its entry in the log. */
export function playEnding(context: ViewContext): (seconds: number) => void {
  const { scene } = context;
  let sequence: Sequence | undefined;
  let age = 0;
  let isTextShown = false;
  return (seconds) => {
    if (!scene.run.outcome) return;
    if (sequence) age += seconds;
    else {
      scene.root.classList.add('ended');
      sequence = SEQUENCES[causeOf(recordOf(scene.run.world))!](context);
    }
    sequence.pose(age);
    if (isTextShown || age < sequence.seconds) return;
    isTextShown = true;
    showEndingText(context, scene.run.view().ending!);
  };
}
