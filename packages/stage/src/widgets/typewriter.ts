import type { Screen } from '../scene/screen.ts';
import { h } from './dom.ts';

/** Text that is revealed one character at a time. */
export interface Typewriter {
  element: HTMLElement;
  /** Replaces the text. Resolves when it is fully revealed or replaced. */
  write(text: string): Promise<void>;
  /** Reveals the remaining text immediately. */
  finish(): void;
}

/** Creates a typewriter; `speed` is in characters per second. With reduced motion, text is revealed immediately. */
export function typewriter(screen: Screen, { speed = 45 }: { speed?: number } = {}): Typewriter {
  const visibleText = h('span');
  // The remaining text is laid out but hidden, so that words do not reflow while they are revealed.
  const hiddenText = h('span', { style: 'visibility: hidden' });
  const liveRegion = h('span', { class: 'gloam-unseen', role: 'status' });
  const element = h(
    'div',
    { class: 'gloam-typewriter' },
    h('span', { 'aria-hidden': true }, visibleText, hiddenText),
    liveRegion,
  );
  let characters: string[] = [];
  let visibleCount = 0;
  let resolveWrite: (() => void) | undefined;

  function revealCharacters(count: number): void {
    visibleCount = count;
    visibleText.textContent = characters.slice(0, count).join('');
    hiddenText.textContent = characters.slice(count).join('');
    if (count < characters.length) return;
    resolveWrite?.();
    resolveWrite = undefined;
  }
  const finish = (): void => revealCharacters(characters.length);

  screen.onFrame(({ delta }) => resolveWrite && revealCharacters(visibleCount + delta * speed));
  return {
    element,
    finish,
    write(text: string): Promise<void> {
      finish();
      characters = [...text];
      liveRegion.textContent = text;
      return new Promise((resolve) => {
        resolveWrite = resolve;
        revealCharacters(screen.comfort.reducedMotion ? characters.length : 0);
      });
    },
  };
}
