import { createNoticeList, createSubtitles, h } from '@gloam/stage';
import { Arrived, Chose, Found, Said, Took, type Voice } from '../../rules/events.ts';
import { speak } from '../sound/speech.ts';
import type { ViewContext } from '../view-context.ts';

/** A line of the story, as shown and as kept in the journal. */
export interface Line {
  voice: Voice;
  text: string;
}

export const SPEAKERS: Record<Voice, string> = {
  narrator: '',
  jeri: 'Jeri',
  amundsen: 'Dr. Amundsen',
  choir: 'The Choir',
  whisper: 'A whisper',
  effigy: 'The effigy',
  double: 'You',
};

const LINES_KEPT = 40;

const isLine = (value: Partial<Line> | null): value is Line =>
  typeof value?.text === 'string' && Object.hasOwn(SPEAKERS, String(value.voice));

/** Types the story's lines one at a time. Returns the latest of them, which are stored beside the save. */
export function showMessages({ scene }: ViewContext): readonly Line[] {
  const heard: Line[] = Array.isArray(scene.memo) ? scene.memo.filter(isLine) : [];
  scene.keep(() => heard);
  const subtitles = createSubtitles<Line & { speaker: string }>(scene, {
    className: 'message',
    onShow(line) {
      subtitles.element.dataset.voice = line.voice;
      if (!scene.run.outcome) speak(line, scene.signal);
    },
  });
  const banner = h('div', { class: 'banner' });
  const gains = h('div', { class: 'gains', role: 'status' });
  const bannerNotices = createNoticeList(scene, banner, { seconds: 4 });
  const gainNotices = createNoticeList(scene, gains, { seconds: 6 });
  scene.root.append(subtitles.element, banner, gains);

  /** What the player has just done is told at once; what is only overheard waits its turn. */
  function enqueueLine(line: Line, urgent: boolean): void {
    heard.push(line);
    heard.splice(0, heard.length - LINES_KEPT);
    subtitles.add({ ...line, speaker: SPEAKERS[line.voice] }, { interrupt: urgent });
  }

  scene.onUpdate((events, command) => {
    for (const event of events) {
      if (Found.is(event) || Chose.is(event)) enqueueLine({ voice: 'narrator', text: event.text }, true);
      if (!Said.is(event)) continue;
      const answers = command !== undefined && !events.some((other) => Found.is(other) || Chose.is(other));
      enqueueLine({ voice: event.voice, text: event.text }, event.isUrgent || (event.voice === 'narrator' && answers));
    }
  });
  scene.onEvent(Took, ({ text }) => gainNotices.show(h('p', {}, text)));
  scene.onEvent(Arrived, ({ name, text }) => {
    bannerNotices.show(h('p', {}, name));
    enqueueLine({ voice: 'narrator', text }, true);
  });
  return heard;
}
