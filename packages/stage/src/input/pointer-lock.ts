import { findControl } from '../widgets/dom.ts';
import type { InputState } from './input.ts';

/** Manages pointer lock for mouse look. A rejected request is ignored; the next click repeats it. */
export class PointerLock {
  readonly #surface: HTMLElement;
  readonly #input: InputState;
  #releasing = false;

  constructor(surface: HTMLElement, input: InputState, hooks: { shouldLock(): boolean; onLost(): void }) {
    this.#surface = surface;
    this.#input = input;
    surface.addEventListener('click', (event) => {
      if (hooks.shouldLock() && !findControl(event.target)) this.request();
    });
    document.addEventListener('mousemove', (event) => {
      if (!this.locked) return;
      input.look.x += event.movementX;
      input.look.y += event.movementY;
    });
    document.addEventListener('pointerlockchange', () => {
      if (this.locked) {
        // The lock is granted asynchronously, so a dialog may have opened since the request.
        if (!hooks.shouldLock()) this.release();
        return;
      }
      if (!this.#releasing) hooks.onLost();
      this.#releasing = false;
    });
  }

  get locked(): boolean {
    return document.pointerLockElement === this.#surface;
  }

  async request(): Promise<void> {
    if (this.locked || this.#input.device !== 'keyboard') return;
    try {
      await this.#surface.requestPointerLock();
    } catch {
      // Browsers reject the request without a user gesture, and for about a second after Escape.
    }
  }

  release(): void {
    if (!this.locked) return;
    this.#releasing = true;
    document.exitPointerLock();
  }
}
