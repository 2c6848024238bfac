import { CONTROL_SELECTOR, findControl, isTextField } from '../widgets/dom.ts';

/** A second press within this interval forms a double press with the first. It matches Android's double-tap timeout. */
const DOUBLE_PRESS_MS = 300;
/** The operating system reports double clicks; this only bounds how long a run of fast clicks is suppressed. */
const DOUBLE_CLICK_MS = 500;
const DOUBLE_TAP_PIXELS = 40;

/** One press of a key or gamepad button. */
interface ButtonPress {
  binding: string;
  timeStamp: number;
  /** The controls that were reachable before the press took effect. */
  controls: ReadonlySet<Element>;
}

const isReachable = (element: Element): boolean => element.isConnected && !element.closest('[inert], [hidden]');

/** The control that contains the event's target, or else the target itself. */
const getTargetElement = ({ target }: Event): Element => findControl(target) ?? (target as Element);

function cancelEvent(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * Prevents one gesture from activating a control that the same gesture put on screen: the second half of a double
 * click, tap or key press, key auto-repeat, and the click that follows a touch. A control that stays in the document
 * can still be activated at any rate.
 */
export class GestureGuard {
  readonly #root: HTMLElement;
  #lastPress: ButtonPress | undefined;
  /** Defined while the second half of a double press is being handled. */
  #doublePress: { first: ButtonPress } | undefined;

  constructor(root: HTMLElement) {
    this.#root = root;
    this.#guardKeyboard();
    this.#guardPointer();
  }

  /** Whether the key or button press being handled is the second half of a double press. */
  get isDoublePress(): boolean {
    return this.#doublePress !== undefined;
  }

  /** Registers a key or gamepad button press. Call it before the press is dispatched. */
  beginPress(binding: string, timeStamp: number): void {
    const first = this.#lastPress;
    const controls = new Set([...this.#root.querySelectorAll(CONTROL_SELECTOR)].filter(isReachable));
    const isDouble = first?.binding === binding && timeStamp - first.timeStamp < DOUBLE_PRESS_MS;
    this.#doublePress = isDouble ? { first } : undefined;
    this.#lastPress = { binding, timeStamp, controls };
  }

  /** Registers the release of a key or gamepad button. */
  endPress(): void {
    const doublePress = this.#doublePress;
    // Space activates a button after its keyup event, so the press stays current until the next task.
    setTimeout(() => {
      if (this.#doublePress === doublePress) this.#doublePress = undefined;
    });
  }

  #guardKeyboard(): void {
    const onKeyDown = (event: KeyboardEvent): void => {
      if (!event.code) return;
      if (!event.repeat) this.beginPress(event.code, event.timeStamp);
      else if ((event.key === 'Enter' || event.key === ' ') && findControl(event.target)) {
        if (!isTextField(event.target)) cancelEvent(event);
      }
    };
    // Also receives `element.click()`, which games call from their keyboard shortcuts.
    const onClick = (event: MouseEvent): void => {
      const control = findControl(event.target);
      const first = this.#doublePress?.first;
      if (!first || !control || !this.#root.contains(control) || first.controls.has(control)) return;
      cancelEvent(event);
      // A suppressed press does not restart the interval, so steady fast presses still get through.
      this.#lastPress = first;
    };
    addEventListener('keydown', onKeyDown, { capture: true });
    addEventListener('keyup', () => this.endPress(), { capture: true });
    addEventListener('click', onClick, { capture: true });
  }

  #guardPointer(): void {
    let lastClick: { event: MouseEvent; element: Element } | undefined;
    let touch: { element: Element; isSecondTap: boolean } | undefined;

    const onPointerDown = (event: PointerEvent): void => {
      this.#lastPress = this.#doublePress = undefined;
      // Safari does not count taps in `detail`, so a double tap is detected by time and distance.
      const isSecondTap =
        lastClick !== undefined &&
        event.timeStamp - lastClick.event.timeStamp < DOUBLE_PRESS_MS &&
        Math.hypot(event.x - lastClick.event.x, event.y - lastClick.event.y) < DOUBLE_TAP_PIXELS;
      touch = event.pointerType === 'touch' ? { element: getTargetElement(event), isSecondTap } : undefined;
    };

    const isUnintended = (event: MouseEvent): boolean => {
      // A touch is hit-tested again for its mouse events, after its `pointerdown` may have opened a dialog.
      if (touch && !isReachable(touch.element)) return true;
      if (!lastClick || lastClick.element === getTargetElement(event)) return false;
      if (touch) return touch.isSecondTap && !isReachable(lastClick.element);
      return event.detail > 1 && event.timeStamp - lastClick.event.timeStamp < DOUBLE_CLICK_MS;
    };

    const onMouseEvent = (event: MouseEvent): void => {
      // `detail` is 0 for keyboard and scripted clicks. A label forwards its click with the same `timeStamp`.
      if (event.detail === 0 || event.button !== 0 || event.timeStamp === lastClick?.event.timeStamp) return;
      if (!this.#root.contains(event.target as Node)) return;
      const isCancelled = isUnintended(event);
      if (isCancelled) cancelEvent(event);
      if (event.type !== 'click') return;
      if (!isCancelled) lastClick = { event, element: getTargetElement(event) };
      else if (touch && !touch.isSecondTap) lastClick = { event, element: touch.element };
      touch = undefined;
    };

    addEventListener('pointerdown', onPointerDown, { capture: true });
    for (const type of ['mousedown', 'click'] as const) addEventListener(type, onMouseEvent, { capture: true });
  }
}
