import type { Passage } from '@gloam/fiction';
import { onAbort } from '../scene/listeners.ts';
import { type Child, h } from '../widgets/dom.ts';
import { type Exchange, MAX_DISPLAYED_EXCHANGES } from './history.ts';

/** Converts a paragraph's text to text nodes and links. */
export type Linker = (text: string) => Child[];

const LINKED_KINDS = ['room', 'listing', 'story'];
const createPlainText: Linker = (text) => [text];

function renderPassage({ kind, text }: Passage, link: Linker): HTMLElement[] {
  if (kind === 'title') return [h('h2', { class: 'story-title' }, text)];
  const linker = LINKED_KINDS.includes(kind) ? link : createPlainText;
  return text.split('\n\n').map((paragraph) => h('p', { 'data-kind': kind }, ...linker(paragraph)));
}

function renderExchange({ line, passages }: Exchange, link: Linker): HTMLElement {
  return h(
    'div',
    { class: 'story-exchange' },
    line !== undefined && h('p', { class: 'story-line' }, line),
    ...passages.flatMap((passage) => renderPassage(passage, link)),
  );
}

/** The transcript's live region. It is append-only, so a screen reader announces each passage once. */
export class Transcript {
  readonly element = h('div', { class: 'story-log', role: 'log', 'aria-label': 'Story', tabindex: 0 });
  #scrollFrameId = 0;

  constructor(initialExchanges: readonly Exchange[], signal: AbortSignal) {
    this.element.append(
      ...initialExchanges.slice(-MAX_DISPLAYED_EXCHANGES).map((exchange) => renderExchange(exchange, createPlainText)),
    );
    // The on-screen keyboard and late-loading fonts change the layout, which can hide the latest exchange.
    const resizeObserver = new ResizeObserver(() => this.#scrollToLatest());
    resizeObserver.observe(this.element);
    onAbort(signal, () => resizeObserver.disconnect());
    this.element.addEventListener('scroll', () => this.#updateOverflowIndicator());
    document.fonts.addEventListener('loadingdone', () => this.#scrollToLatest(), { signal });
  }

  add(exchange: Exchange, link: Linker): void {
    const exchangeElement = renderExchange(exchange, link);
    exchangeElement.dataset.fresh = '';
    this.element.append(exchangeElement);
    if (this.element.childElementCount > MAX_DISPLAYED_EXCHANGES) this.element.firstElementChild!.remove();
    // Scrolling forces layout, so it is deferred to the next animation frame.
    cancelAnimationFrame(this.#scrollFrameId);
    this.#scrollFrameId = requestAnimationFrame(() => this.#scrollToLatest());
  }

  /** Disables the links in every existing exchange. */
  disableLinks(): void {
    for (const exchange of this.element.querySelectorAll('[data-fresh]')) exchange.removeAttribute('data-fresh');
  }

  /** Scrolls to the end, or to the start of the latest exchange if it is taller than the viewport. */
  #scrollToLatest(): void {
    const latest = this.element.lastElementChild;
    if (latest instanceof HTMLElement) this.element.scrollTop = latest.offsetTop;
    this.#updateOverflowIndicator();
  }

  #updateOverflowIndicator(): void {
    const { scrollHeight, scrollTop, clientHeight } = this.element;
    this.element.toggleAttribute('data-more', scrollHeight - scrollTop - clientHeight > 24);
  }
}
