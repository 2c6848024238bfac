import { capitalise, type StoryView } from '@gloam/fiction';
import { h } from '../widgets/dom.ts';
import { button, type MenuItem } from '../widgets/menu.ts';

/** Skips the replacement when `children` equal the current nodes, which preserves focus. */
function replaceChildrenIfChanged(row: HTMLElement, children: HTMLElement[]): void {
  const isUnchanged = (child: HTMLElement, index: number): boolean => child.isEqualNode(row.children[index]!);
  if (children.length !== row.childElementCount || !children.every(isUnchanged)) row.replaceChildren(...children);
}

export function createChipButtons(items: readonly MenuItem[]): HTMLElement[] {
  return items.map(({ id, label, select }) => button(label, select, { class: 'story-chip', 'data-item': id }));
}

/** Clicks are delegated to the page through `data-exit` and `data-say`. */
export function renderExits(row: HTMLElement, { exits }: StoryView, suggestedLines: readonly string[]): void {
  const attributes = { type: 'button', class: 'story-chip' };
  replaceChildrenIfChanged(row, [
    ...suggestedLines.map((line) => h('button', { ...attributes, 'data-say': line }, capitalise(line))),
    ...exits.map(({ direction, open }) =>
      h('button', { ...attributes, 'data-exit': direction, 'data-closed': !open }, capitalise(direction)),
    ),
  ]);
}

/** Clicks are delegated to the page through `data-thing`. */
export function renderInventory(list: HTMLElement, { inventory }: StoryView): void {
  const items = inventory.map(({ id, label }) => h('li', {}, h('button', { type: 'button', 'data-thing': id }, label)));
  replaceChildrenIfChanged(list, items.length > 0 ? items : [h('li', { class: 'story-nothing' }, 'Nothing')]);
}

/** Focuses `input` when a printable key is pressed anywhere on the page. */
export function redirectTyping(input: HTMLElement, signal: AbortSignal): void {
  const handleKeyDown = ({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): void => {
    if (/^\S$/.test(key) && !ctrlKey && !metaKey && !altKey && !input.closest('[inert]')) input.focus();
  };
  addEventListener('keydown', handleKeyDown, { signal });
}

/** Limits `page` to the visual viewport, because the iOS keyboard does not resize the layout viewport. */
export function fitToVisualViewport(page: HTMLElement, signal: AbortSignal): void {
  const updateBounds = (): void => {
    const { height, offsetTop, scale } = visualViewport!;
    const isKeyboardOpen = scale === 1 && height < innerHeight - 1;
    Object.assign(page.style, {
      top: isKeyboardOpen ? `${offsetTop}px` : '',
      maxHeight: isKeyboardOpen ? `${height}px` : '',
    });
  };
  for (const type of ['resize', 'scroll']) visualViewport?.addEventListener(type, updateBounds, { signal });
}
