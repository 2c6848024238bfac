import { MESSAGES } from '@gloam/core/messages';
import { isAutosaveName } from '@gloam/core/run-store';
import { loadAssets } from '../assets/assets.ts';
import { openDocument } from '../storage/document.ts';
import { h } from '../widgets/dom.ts';
import { createPauseButton, pauseIfRunning } from './controls.ts';
import type { Director } from './director.ts';
import { offerTopLevelTab, receiveTransfer } from './frame-transfer.ts';
import { showLoadingScreen } from './loading-screen.ts';
import { loadFromSlot } from './saves.ts';
import type { Shell } from './shell.ts';

/** Loads the assets, shows the content notice, then shows the title or resumes a run. */
export async function bootStage(director: Director): Promise<void> {
  const { shell, screens } = director;
  if (screens.pauseButton !== false) shell.content.append(createPauseButton(director));
  const [transferredSlotName] = await Promise.all([receiveTransfer(director), loadAssetsWithProgress(shell)]);
  await showContentNotice(director);
  if (await resumeAfterHotReload(director)) return;
  if (director.screen === 'crashed') return;
  if (!director.session) director.showTitle();
  if (transferredSlotName !== undefined && (await loadFromSlot(director, transferredSlotName))) {
    pauseIfRunning(director);
  }
  offerTopLevelTab(director);
}

/** Shows the crash screen for uncaught errors and unhandled rejections. */
export function installCrashHandlers(director: Director): void {
  // `error` is null for browser notifications, such as a ResizeObserver loop, and for cross-origin scripts.
  addEventListener('error', ({ error }) => error && director.crash(error));
  addEventListener('unhandledrejection', ({ reason }) => {
    // A DOMException is a request that the browser rejected, such as autoplay, or a cancelled animation.
    if (reason instanceof Error && !(reason instanceof DOMException)) director.crash(reason);
  });
}

async function loadAssetsWithProgress(shell: Shell): Promise<void> {
  const manifest = shell.config.assets ?? {};
  const progress = h('progress', { value: 0, max: Object.keys(manifest).length });
  const loadingScreen = showLoadingScreen(shell, progress);
  for (;;) {
    const failures = await loadAssets(manifest, shell.assets, (value) => Object.assign(progress, { value }));
    if (failures.length === 0) break;
    await shell.dialogs.show({
      title: MESSAGES.assetsFailed,
      body: h('ul', {}, ...failures.map((failure) => h('li', {}, failure))),
      actions: [{ id: 'retry', label: MESSAGES.tryAgain, select() {} }],
      dismissable: false,
      wide: true,
    }).closed;
  }
  loadingScreen.remove();
}

async function showContentNotice(director: Director): Promise<void> {
  const { shell, screens } = director;
  const isAccepted = openDocument(shell.store, 'gloam-notice', false);
  if (!screens.notice || isAccepted.get()) return;
  director.screen = 'notice';
  await shell.dialogs.show({
    title: MESSAGES.contentNoticeTitle,
    body: screens.notice,
    actions: [{ id: 'accept', label: MESSAGES.contentNoticeAccept, select: () => isAccepted.set(true) }],
    dismissable: false,
    className: 'gloam-notice',
  }).closed;
}

/** Under Vite's dev server, resumes the run that was playing before the reload. Returns whether there was one. */
async function resumeAfterHotReload(director: Director): Promise<boolean> {
  if (!document.querySelector('script[src$="/@vite/client"]')) return false;
  // `history.state` is per tab and survives a reload.
  const wasPlaying = history.state?.gloamPlaying === true;
  const setPlaying = (gloamPlaying: boolean): void => history.replaceState({ ...history.state, gloamPlaying }, '');
  director.changes.add(() => {
    if (director.screen === 'playing' || director.screen === 'title') setPlaying(director.screen === 'playing');
  });
  // Unlike Continue, this includes a run with no move in it.
  const latestAutosave = director.runStore.listSlots().find(({ name }) => isAutosaveName(name));
  if (!wasPlaying || !latestAutosave) return false;
  // The title is the fallback screen if the edit has made the save unreadable.
  director.showTitle();
  // The next edit may add the missing migration, so the next reload tries again.
  if (!(await loadFromSlot(director, latestAutosave.name))) setPlaying(true);
  // Focus is usually in the editor.
  if (!document.hasFocus()) pauseIfRunning(director);
  return true;
}
