import type { Screen } from '../scene/screen.ts';
import { addStyles, h } from './dom.ts';

/** Options for `createTransition`. */
export interface TransitionOptions {
  /** The shape of the cover. Defaults to `fade`, which reduced motion also selects. */
  type?: 'fade' | 'iris' | 'wipe';
  /** A CSS colour. Defaults to black. */
  color?: string;
}

/** A full-screen cover for changes of level. Durations are in seconds on the screen's clock, and default to 0.5. */
export interface Transition {
  /** Covers the screen, and resolves when it is fully covered. */
  cover(seconds?: number): Promise<void>;
  /** Covers the screen immediately, then uncovers it. Resolves when it is fully visible. */
  reveal(seconds?: number): Promise<void>;
}

const STYLES = `
.gloam-transition { position: absolute; inset: 0; pointer-events: none; }
.gloam-transition[data-type=fade] { background: currentColor; opacity: var(--coverage); }
.gloam-transition[data-type=iris] { background: radial-gradient(circle, transparent calc(100% - var(--coverage) * 106%),
  currentColor calc(106% - var(--coverage) * 106%)); }
.gloam-transition[data-type=wipe] { background: linear-gradient(to left, currentColor calc(var(--coverage) * 110% - 10%),
  transparent calc(var(--coverage) * 110%)); }`;

/** Creates a transition over whatever the screen has drawn so far, with any renderer. */
export function createTransition(
  screen: Screen,
  { type = 'fade', color = '#000' }: TransitionOptions = {},
): Transition {
  addStyles(STYLES);
  const element = screen.root.appendChild(h('div', { class: 'gloam-transition', hidden: true }));
  element.style.color = color;
  let currentCoverage = 0;
  const state = {
    get coverage(): number {
      return currentCoverage;
    },
    set coverage(coverage: number) {
      currentCoverage = coverage;
      element.hidden = coverage === 0;
      element.dataset.type = screen.comfort.reducedMotion ? 'fade' : type;
      element.style.setProperty('--coverage', String(coverage));
    },
  };

  return {
    cover: (seconds = 0.5) => screen.tween(state, { coverage: 1 }, { seconds, ease: 'inOut' }),
    reveal(seconds = 0.5): Promise<void> {
      state.coverage = 1;
      return screen.tween(state, { coverage: 0 }, { seconds, ease: 'inOut' });
    },
  };
}
