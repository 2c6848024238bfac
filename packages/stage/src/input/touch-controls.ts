import { MESSAGES } from '@gloam/core/messages';
import { bindToLanguage } from '../settings/language.ts';
import { addStyles, findControl, h } from '../widgets/dom.ts';
import type { InputState } from './input.ts';

/** On-screen controls, displayed after the first touch input. */
export interface TouchControls<Name extends string = string> {
  stick?: { left: Name; right: Name; up: Name; down: Name };
  /** Whether dragging on the scene, or from a held button, contributes to `takeLook`. */
  look?: boolean;
  buttons?: readonly Name[];
}

const STYLES = `
.gloam-touch { display: none; position: absolute; inset: auto 0 0; padding: 1.25rem; align-items: end; gap: 1rem;
  pointer-events: none; user-select: none; -webkit-user-select: none; }
.gloam[data-device=touch][data-screen=playing]:not(:has(.gloam-replay)) .gloam-touch { display: flex; }
.gloam-stick, .gloam-touch button { pointer-events: auto; touch-action: none; border-radius: 50%; flex: none;
  border: 2px solid color-mix(in srgb, var(--gloam-accent) 55%, transparent); box-shadow: 0 .2rem .8rem #0008;
  background: color-mix(in srgb, var(--gloam-panel) 62%, transparent); }
.gloam-stick { width: 8rem; height: 8rem; display: grid; place-items: center; }
.gloam-stick > div { width: 42%; height: 42%; border-radius: 50%; opacity: .8; box-shadow: 0 .2rem .5rem #000a;
  background: radial-gradient(circle at 40% 32%, var(--gloam-accent), color-mix(in srgb, var(--gloam-accent) 45%, #000)); }
.gloam-drag-hint { position: absolute; left: 50%; bottom: 54cqh; translate: -50%; white-space: nowrap; }
.gloam-touch-buttons { flex: 1; display: flex; flex-flow: row-reverse wrap-reverse; gap: .6rem; }
.gloam-touch button { width: 4rem; height: 4rem; padding: 0; font: inherit; font-size: .78rem; font-weight: 600; line-height: 1.1; color: inherit; }
.gloam-touch button:active { background: var(--gloam-accent); color: var(--gloam-accent-text); }`;

/** Tracks the first touch that starts on `element`, until it ends. */
function trackTouch(
  element: HTMLElement,
  onMove: (event: PointerEvent, isStart: boolean) => void,
  onEnd: () => void,
): void {
  let pointerId: number | undefined;
  element.addEventListener('pointerdown', (event) => {
    const isOnOtherControl = event.target !== element && findControl(event.target);
    if (pointerId !== undefined || event.pointerType !== 'touch' || isOnOtherControl) return;
    pointerId = event.pointerId;
    onMove(event, true);
  });
  addEventListener('pointermove', (event) => event.pointerId === pointerId && onMove(event, false));
  for (const type of ['pointerup', 'pointercancel'] as const) {
    addEventListener(type, (event) => {
      if (event.pointerId !== pointerId) return;
      pointerId = undefined;
      onEnd();
    });
  }
}

function createStick(input: InputState, actions: NonNullable<TouchControls['stick']>): HTMLElement {
  const knob = h('div');
  const stick = h('div', { class: 'gloam-stick' }, knob);
  const setDeflection = (x: number, y: number): void => {
    knob.style.translate = `${x * 70}% ${y * 70}%`;
    input.hold(actions.left, Math.max(0, -x));
    input.hold(actions.right, Math.max(0, x));
    input.hold(actions.up, Math.max(0, -y));
    input.hold(actions.down, Math.max(0, y));
  };
  const onStickMove = ({ clientX, clientY }: PointerEvent): void => {
    const { left, top, width } = stick.getBoundingClientRect();
    const x = clientX - left - width / 2;
    const y = clientY - top - width / 2;
    const radius = Math.max(width * 0.35, Math.hypot(x, y));
    setDeflection(x / radius, y / radius);
  };
  trackTouch(stick, onStickMove, () => setDeflection(0, 0));
  return stick;
}

/** Returns a `trackTouch` callback that adds the touch's movement to `input.look`. */
function createDragListener(input: InputState): (event: PointerEvent, isStart: boolean) => void {
  let previousPoint = { x: 0, y: 0 };
  return ({ clientX: x, clientY: y }, isStart) => {
    if (!isStart) {
      input.look.x += x - previousPoint.x;
      input.look.y += y - previousPoint.y;
    }
    previousPoint = { x, y };
  };
}

/** Connects dragging on `surface` to `input.look`, and returns a hint that is removed after the first drag. */
function connectDragLook(input: InputState, surface: HTMLElement): HTMLElement {
  const hint = h('div', { class: 'gloam-caption gloam-drag-hint' });
  bindToLanguage(hint, () => hint.replaceChildren(MESSAGES.dragToLook));
  const onDrag = createDragListener(input);
  surface.style.touchAction = 'none';
  trackTouch(
    surface,
    (event, isStart) => {
      onDrag(event, isStart);
      if (!isStart && hint.checkVisibility()) hint.remove();
    },
    () => {},
  );
  return hint;
}

export function createTouchControls(input: InputState, surface: HTMLElement, controls: TouchControls): HTMLElement {
  addStyles(STYLES);
  const hint = controls.look && connectDragLook(input, surface);
  const buttons = (controls.buttons ?? []).map((action) => {
    const element = h('button', { type: 'button', 'data-action': action });
    bindToLanguage(element, () => element.replaceChildren(input.bindings.actions[action]?.label ?? ''));
    // A touch that holds a button also looks, so that the same thumb can sprint and steer.
    const onDrag = controls.look ? createDragListener(input) : undefined;
    const onMove = (event: PointerEvent, isStart: boolean): void => {
      input.hold(action, 1);
      onDrag?.(event, isStart);
    };
    trackTouch(element, onMove, () => input.hold(action, 0));
    return element;
  });
  const stick = controls.stick && createStick(input, controls.stick);
  return h('div', { class: 'gloam-touch' }, hint, stick, h('div', { class: 'gloam-touch-buttons' }, ...buttons));
}
