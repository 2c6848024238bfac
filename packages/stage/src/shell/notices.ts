import { MESSAGES } from '@gloam/core/messages';
import { bindToLanguage } from '../settings/language.ts';
import { h } from '../widgets/dom.ts';
import { button, type MenuItem } from '../widgets/menu.ts';
import { createNoticeList } from '../widgets/notice-list.ts';

const MAX_LINE_COUNT = 3;

/** Shell notices use real time, because they also appear while the scene's clock is stopped. */
const REAL_TIME_CLOCK = {
  wait: (seconds: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, seconds * 1000)),
};

/** Returns a function that displays `text` for a duration proportional to its length. Repeating it extends the duration. */
function createTextNotices(container: HTMLElement, className: string): (text: string) => void {
  const list = createNoticeList(REAL_TIME_CLOCK, container, { maxCount: MAX_LINE_COUNT });
  return (text) => {
    const visibleLine = [...container.querySelectorAll('div')].find((line) => line.textContent === text);
    list.show(visibleLine ?? h('div', { class: className }, text), 2.2 + text.length / 20);
  };
}

/** Non-modal messages: toasts, captions, warnings and screen reader announcements. */
export class Notices {
  readonly #toasts = h('div', { class: 'gloam-toasts', 'aria-live': 'polite' });
  readonly #captions = h('div', { class: 'gloam-captions' });
  readonly #liveRegion = h('div', { class: 'gloam-unseen', 'aria-live': 'polite' });
  readonly #shownWarnings = new Set<string>();
  readonly element = bindToLanguage(h('aside', {}, this.#captions, this.#toasts, this.#liveRegion), (aside) =>
    aside.setAttribute('aria-label', MESSAGES.notices),
  );
  readonly toast = createTextNotices(this.#toasts, 'gloam-toast');
  readonly caption = createTextNotices(this.#captions, 'gloam-caption');

  announce(text: string): void {
    this.#liveRegion.append(h('p', {}, text));
    if (this.#liveRegion.children.length > MAX_LINE_COUNT) this.#liveRegion.firstChild?.remove();
  }

  /** Displays a warning until it is dismissed. Each distinct `text` is displayed once per page load. */
  warn(text: string, action?: MenuItem): void {
    if (this.#shownWarnings.has(text)) return;
    this.#shownWarnings.add(text);
    const buttonAttributes = { class: 'gloam-button gloam-small' };
    const selectAction = (): void => {
      warning.remove();
      action?.select();
    };
    const warning: HTMLElement = h(
      'div',
      { class: 'gloam-toast gloam-warning', role: 'alert' },
      h('span', {}, text),
      action && button(action.label, selectAction, buttonAttributes),
      button(MESSAGES.dismiss, () => warning.remove(), buttonAttributes),
    );
    this.#toasts.append(warning);
  }
}
