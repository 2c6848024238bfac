import { MESSAGES } from '@gloam/core/messages';
import { connectKeyboard, connectMouse, createGamepadPoller, type DeviceContext } from '../input/devices.ts';
import { GestureGuard } from '../input/gesture-guard.ts';
import { PointerLock } from '../input/pointer-lock.ts';
import { preventHostScrolling } from '../input/scroll-guard.ts';
import { createTouchControls } from '../input/touch-controls.ts';
import { bindToLanguage } from '../settings/language.ts';
import { h } from '../widgets/dom.ts';
import { button } from '../widgets/menu.ts';
import type { Director } from './director.ts';
import { showPause } from './menus.ts';

/**
 * Connects the input devices to the run, and releases all input when the page loses focus.
 * Returns a function that polls the gamepads.
 */
export function connectControls(director: Director): () => void {
  const { input, element, surface, content, dialogs, config } = director.shell;
  const context: DeviceContext = {
    input,
    surface,
    gestures: new GestureGuard(element),
    isInPlay: () => director.inPlay,
    hasRunEnded: () => director.session?.scene.run.outcome !== undefined,
  };
  const hasRequiredLock = (): boolean => !config.pointerLock || document.pointerLockElement === surface;
  connectKeyboard(context);
  connectMouse({ ...context, isInPlay: () => director.inPlay && hasRequiredLock() });
  preventHostScrolling();
  if (config.touch) content.append(createTouchControls(input, surface, config.touch));

  input.presses.add((action) => action === 'pause' && requestPause(director));
  director.changes.add(() => input.releaseAll());
  dialogs.changes.add(() => {
    input.releaseAll();
    if (dialogs.hasOpenDialog) director.session?.flush();
  });

  function onFocusLost(): void {
    input.releaseAll();
    director.session?.flush();
    pauseIfRunning(director);
  }
  addEventListener('blur', onFocusLost);
  addEventListener('pagehide', () => director.session?.flush());
  document.addEventListener('visibilitychange', () => document.hidden && onFocusLost());
  return createGamepadPoller(context);
}

export function createPauseButton(director: Director): HTMLElement {
  const pauseButton = button('', () => showPause(director), {
    class: 'gloam-button gloam-pause-button',

    // Prevents focus; otherwise Space would activate the button again after play resumes.
    onmousedown: (event: MouseEvent) => event.preventDefault(),
  });
  return bindToLanguage(pauseButton, () => pauseButton.setAttribute('aria-label', MESSAGES.pauseButton));
}

/** Opens the pause menu if a real-time run is in progress. */
export function pauseIfRunning(director: Director): void {
  if (director.shell.realTime && isRunInProgress(director)) showPause(director);
}

/** Opens the pause menu, unless the scene cancels the `pauserequest` event, for example to close an overlay instead. */
function requestPause(director: Director): void {
  const root = director.inPlay ? director.session?.scene.root : undefined;
  if (root?.dispatchEvent(new Event('pauserequest', { cancelable: true })) !== false) showPause(director);
}

function isRunInProgress({ session }: Director): boolean {
  return !!session && !session.replay && session.scene.run.outcome === undefined;
}

/** Locks the pointer while a run is in play. Returns a function that releases the lock without pausing, or restores it. */
export function connectPointerLock(director: Director): (free: boolean) => void {
  const { input, surface, content, element, dialogs, config } = director.shell;
  if (!config.pointerLock) return () => {};
  let isReleasedByGame = false;
  const shouldLock = (): boolean => director.inPlay && isRunInProgress(director) && !isReleasedByGame;
  const lock = new PointerLock(surface, input, { shouldLock, onLost: () => requestPause(director) });
  const updateHint = (): unknown => element.toggleAttribute('data-wants-lock', shouldLock() && !lock.locked);

  function updateLock(): void {
    if (shouldLock()) lock.request();
    else lock.release();
    updateHint();
  }

  const hint = h('div', { class: 'gloam-caption gloam-lock-hint' });
  content.append(bindToLanguage(hint, () => hint.replaceChildren(MESSAGES.clickToLook)));
  document.addEventListener('pointerlockchange', updateHint);
  // Deferred, because closing one dialog often opens another in the same task.
  dialogs.changes.add(() => queueMicrotask(updateLock));
  director.changes.add(() => {
    if (director.screen !== 'playing') isReleasedByGame = false;
    updateLock();
  });
  return (free) => {
    isReleasedByGame = free;
    updateLock();
  };
}
