import type { Screen } from '../scene/screen.ts';
import { addStyles, h } from './dom.ts';
import { typewriter } from './typewriter.ts';

/** One line of speech or narration. */
export interface Subtitle {
  text: string;
  speaker?: string;
}

/** Options for `createSubtitles`. */
export interface SubtitleOptions<Line extends Subtitle> {
  /** Typing speed, in characters per second. Defaults to 50. */
  speed?: number;
  /** Replaces the default class and its styles. The element has the attribute `data-visible` while it shows a line. */
  className?: string;
  /** Called when a line is displayed, for example to play its audio. */
  onShow?(line: Line): unknown;
}

/** A queue of lines that are displayed one at a time. */
export interface Subtitles<Line extends Subtitle = Subtitle> {
  readonly element: HTMLElement;
  /** Appends `line` to the queue. With `interrupt`, it replaces the current line on the next frame. */
  add(line: Line, options?: { interrupt?: boolean }): void;
}

const STYLES = `
.gloam-subtitles { position: absolute; inset: auto 0 6.5%; width: fit-content; max-width: min(44em, 92%); margin: auto;
  padding: .6em 1em; border-radius: var(--gloam-radius); background: #000c; pointer-events: none; opacity: 0; transition: opacity .4s; }
.gloam-subtitles[data-visible] { opacity: 1; }
.gloam-subtitles > b { display: block; font-size: .8em; color: var(--gloam-accent); }`;

/** A line that is interrupted within this many seconds is displayed again afterwards. */
const REQUEUE_SECONDS = 1.5;

/** Display duration in seconds, typing included. It is shorter while other lines are queued. */
function getDuration({ text }: Subtitle, hasQueuedLines: boolean): number {
  return hasQueuedLines ? 1.2 + text.length / 24 : 3 + text.length / 14;
}

/** Creates a subtitle box that types each line and displays it for a duration proportional to its length. */
export function createSubtitles<Line extends Subtitle = Subtitle>(
  screen: Screen,
  { speed = 50, className = 'gloam-subtitles', onShow }: SubtitleOptions<Line> = {},
): Subtitles<Line> {
  addStyles(STYLES);
  const writer = typewriter(screen, { speed });
  const speakerLabel = h('b');
  const element = h('div', { class: className }, speakerLabel, writer.element);
  const queue: Line[] = [];
  let currentLine: Line | undefined;
  let elapsedSeconds = 0;

  screen.onFrame(({ delta }) => {
    elapsedSeconds += delta;
    if (currentLine && elapsedSeconds < getDuration(currentLine, queue.length > 0)) return;
    currentLine = queue.shift();
    element.toggleAttribute('data-visible', currentLine !== undefined);
    if (!currentLine) return;
    elapsedSeconds = 0;
    speakerLabel.textContent = currentLine.speaker ?? '';
    writer.write(currentLine.text);
    onShow?.(currentLine);
  });

  return {
    element,
    add(line, { interrupt = false } = {}): void {
      if (!interrupt) {
        queue.push(line);
        return;
      }
      queue.unshift(line, ...(currentLine && elapsedSeconds < REQUEUE_SECONDS ? [currentLine] : []));
      currentLine = undefined;
    },
  };
}
