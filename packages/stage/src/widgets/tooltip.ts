import { addStyles, h } from './dom.ts';

/** The content of a tooltip. */
export interface Tip {
  title: string;
  text: string;
  /** A smaller last line. */
  note?: string;
}

const STYLES = `
.gloam-tip { position: fixed; inset: auto; margin: 0; width: max-content; max-width: min(20em, 100vw - 16px);
  box-sizing: border-box; padding: .6em .8em; border: 2px solid var(--gloam-accent); border-radius: .6em;
  background: var(--gloam-panel); color: var(--gloam-text); pointer-events: none; text-align: left; }
.gloam-tip > * { display: block; }
.gloam-tip strong { color: var(--gloam-accent); }
.gloam-tip small { margin-top: .3em; opacity: .8; }`;

const MARGIN_PIXELS = 8;
const LONG_PRESS_MILLISECONDS = 450;
const tips = new WeakMap<Element, Tip>();

/** Sets the tooltip and the accessible description of `element`. Call it again to change them. */
export function explain<Target extends HTMLElement>(element: Target, tip: Tip): Target {
  tips.set(element, tip);
  element.dataset.tip = '';
  element.setAttribute('aria-description', tip.text);
  return element;
}

function positionTooltip(tooltip: HTMLElement, anchor: DOMRect): void {
  const { offsetWidth: width, offsetHeight: height } = tooltip;
  const centredLeft = anchor.left + (anchor.width - width) / 2;
  const topIfAbove = anchor.top - height - MARGIN_PIXELS;
  tooltip.style.left = `${Math.max(MARGIN_PIXELS, Math.min(centredLeft, innerWidth - width - MARGIN_PIXELS))}px`;
  tooltip.style.top = `${topIfAbove >= MARGIN_PIXELS ? topIfAbove : Math.min(anchor.bottom + MARGIN_PIXELS, innerHeight - height - MARGIN_PIXELS)}px`;
}

/**
 * Displays the tooltips set by `explain` on hover, keyboard focus or long press, until `signal` aborts.
 * A long press suppresses the click, so touch users can read a tooltip without activating its button.
 */
export function tooltips({ root, signal }: { root: HTMLElement; signal: AbortSignal }): { hide(): void } {
  addStyles(STYLES);
  const tooltip = h('div', { class: 'gloam-tip', role: 'tooltip', popover: 'manual', 'aria-hidden': true });
  let pressTimer: ReturnType<typeof setTimeout> | undefined;
  let pressTimeStamp = 0;
  let isLongPress = false;

  function hide(): void {
    clearTimeout(pressTimer);
    tooltip.remove();
  }

  function show(target: EventTarget | null): void {
    hide();
    const anchor = target instanceof Element ? target.closest('[data-tip]') : null;
    const tip = anchor && tips.get(anchor);
    if (!tip || !anchor.isConnected) return;
    tooltip.replaceChildren(h('strong', {}, tip.title), h('span', {}, tip.text));
    if (tip.note) tooltip.append(h('small', {}, tip.note));
    root.append(tooltip);
    // A popover renders in the top layer, above modal dialogs.
    tooltip.showPopover();
    positionTooltip(tooltip, anchor.getBoundingClientRect());
  }

  function addListener<Name extends keyof DocumentEventMap>(
    name: Name,
    listener: (event: DocumentEventMap[Name]) => void,
  ): void {
    document.addEventListener(name, listener, { signal, capture: true });
  }

  addListener('pointerover', (event) => event.pointerType !== 'touch' && show(event.target));
  addListener('pointerout', (event) => event.pointerType !== 'touch' && hide());
  addListener('focusin', ({ target }) => (target as Element).matches(':focus-visible') && show(target));
  addListener('focusout', ({ target }) => (target as Element).matches('[data-tip]:not(:hover)') && hide());
  addListener('pointerdown', ({ pointerType, target, timeStamp }) => {
    hide();
    pressTimeStamp = timeStamp;
    isLongPress = false;
    if (pointerType !== 'touch' || !(target as Element).closest('[data-tip]')) return;
    pressTimer = setTimeout(() => {
      show(target);
      isLongPress = true;
    }, LONG_PRESS_MILLISECONDS);
  });
  addListener('pointerup', ({ timeStamp }) => {
    clearTimeout(pressTimer);
    // If the main thread was blocked, the timer can fire before an earlier `pointerup` is dispatched.
    isLongPress &&= timeStamp - pressTimeStamp >= LONG_PRESS_MILLISECONDS;
  });
  addListener('pointercancel', () => clearTimeout(pressTimer));
  addListener('contextmenu', (event) => isLongPress && event.preventDefault());
  addListener('keydown', (event) => {
    isLongPress = false;
    if (event.key === 'Escape') hide();
  });
  addListener('click', (event) => {
    if (isLongPress) event.stopImmediatePropagation();
    else if ((event.target as Element).closest('button')) hide();
    else show(event.target);
    isLongPress = false;
  });
  signal.addEventListener('abort', hide);
  return { hide };
}
