import { isTextField } from '../widgets/dom.ts';

type ScrollDirection = readonly [x: number, y: number];

const SCROLL_KEYS: Record<string, ScrollDirection> = {
  ' ': [0, 1],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  PageUp: [0, -1],
  PageDown: [0, 1],
  Home: [0, -1],
  End: [0, 1],
};

/** Whether `element` or one of its ancestors can scroll further in the given direction. */
function canScroll(element: Element | null, [x, y]: ScrollDirection): boolean {
  if (!element) return false;
  const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } = element;
  const isVertical = Math.abs(y) >= Math.abs(x);
  const position = isVertical ? scrollTop : scrollLeft;
  const maxPosition = isVertical ? scrollHeight - clientHeight : scrollWidth - clientWidth;
  const remainingPixels = (isVertical ? y : x) < 0 ? position : maxPosition - position;
  const overflow = getComputedStyle(element)[isVertical ? 'overflowY' : 'overflowX'];
  const isScrollContainer = overflow === 'auto' || overflow === 'scroll' || element === document.scrollingElement;
  return (isScrollContainer && remainingPixels >= 1) || canScroll(element.parentElement, [x, y]);
}

/** Whether the key's default action operates the focused control instead of scrolling. */
function isHandledByControl({ key, target }: KeyboardEvent): boolean {
  if (isTextField(target)) return !key.startsWith('Page');
  if (key === ' ') return (target as Element).matches('button, select, summary, input:not([type=range])');
  return (target as Element).matches(
    `select, input[type=range]${key.startsWith('Arrow') ? ', input[type=radio]' : ''}`,
  );
}

/** In an iframe, cancels wheel and keyboard scrolling that would otherwise chain to the embedding page. */
export function preventHostScrolling(): void {
  if (window.parent === window) return;
  let lastPointerTarget: Element | null = null;

  function cancelKeyScroll(event: KeyboardEvent): void {
    const direction = event.key === ' ' && event.shiftKey ? SCROLL_KEYS.PageUp : SCROLL_KEYS[event.key];
    if (!direction || event.altKey || !(event.target instanceof Element) || isHandledByControl(event)) return;
    // With no focused element, browsers scroll from the element that was clicked last.
    if (!canScroll(event.target === document.body ? lastPointerTarget : event.target, direction))
      event.preventDefault();
  }

  function cancelWheelScroll(event: WheelEvent): void {
    const { deltaX, deltaY, shiftKey, ctrlKey, target } = event;
    // Ctrl with the wheel zooms the page, and Shift scrolls horizontally.
    const direction: ScrollDirection = shiftKey ? [deltaX + deltaY, 0] : [deltaX, deltaY];
    if (!ctrlKey && !canScroll(target as Element, direction)) event.preventDefault();
  }

  /** Other listeners ignore a cancelled event, so `cancelKeyScroll` is re-registered to run after all of them. */
  function registerLast(): void {
    removeEventListener('keydown', cancelKeyScroll);
    addEventListener('keydown', cancelKeyScroll);
  }

  addEventListener('keydown', registerLast, { capture: true });
  addEventListener('wheel', cancelWheelScroll, { passive: false });
  addEventListener('pointerdown', ({ target }) => {
    lastPointerTarget = target as Element;
  });
}
