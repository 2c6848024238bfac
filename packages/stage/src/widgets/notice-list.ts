import type { Screen } from '../scene/screen.ts';

/** Limits on the notices in a list. */
export interface NoticeListOptions {
  /** Display duration of each notice, in seconds. Defaults to 4. */
  seconds?: number;
  /** Maximum number of visible notices; the oldest is removed first. Unlimited by default. */
  maxCount?: number;
}

/** Elements that are removed after a timeout. */
export interface NoticeList {
  /** Appends `notice`, or restarts its timeout if it is visible. Sets the CSS variable `--gloam-notice-duration` on it. */
  show(notice: HTMLElement, seconds?: number): void;
}

/** Creates a list of timed notices in `container`. Timeouts use the screen's clock, so they stop while it is paused. */
export function createNoticeList(
  screen: Pick<Screen, 'wait'>,
  container: Element,
  { seconds: defaultSeconds = 4, maxCount = Infinity }: NoticeListOptions = {},
): NoticeList {
  const timeouts = new Map<HTMLElement, Promise<void>>();

  function removeNotice(notice: HTMLElement): void {
    timeouts.delete(notice);
    notice.remove();
  }

  return {
    show(notice, seconds = defaultSeconds): void {
      if (!timeouts.has(notice)) container.append(notice);
      notice.style.setProperty('--gloam-notice-duration', `${seconds}s`);
      const timeout = screen.wait(seconds);
      timeouts.set(notice, timeout);
      timeout.then(() => timeouts.get(notice) === timeout && removeNotice(notice));
      if (timeouts.size > maxCount) removeNotice(timeouts.keys().next().value!);
    },
  };
}
