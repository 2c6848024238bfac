import { MESSAGES } from '@gloam/core/messages';
import { h } from '../widgets/dom.ts';
import { button } from '../widgets/menu.ts';
import type { Dialogs } from './dialogs.ts';

/** The messages of a failed `import()` in Chrome, Firefox and Safari, and of a failed style sheet preload in Vite. */
const DOWNLOAD_ERROR_PATTERN = /dynamically imported module|Importing a module script failed|Unable to preload CSS/;

/** Whether `error`, or an error in its chain of causes, reports a script that could not be downloaded. */
export function isDownloadError(error: unknown): boolean {
  return error instanceof Error && (DOWNLOAD_ERROR_PATTERN.test(error.message) || isDownloadError(error.cause));
}

/** Offers a retry. Browsers cache a failed module for the lifetime of the page, so the retry is a reload. */
export function showDownloadError(dialogs: Dialogs, { dismissable }: { dismissable: boolean }): void {
  const status = h('p', { role: 'status' });

  async function reloadIfOnline(): Promise<void> {
    // A reload without a connection would replace the game with the browser's error page.
    const response = await fetch(location.href, { cache: 'no-store' }).catch(() => undefined);
    if (response?.ok) location.reload();
    else status.textContent = MESSAGES.stillOffline;
  }

  dialogs.show({
    title: MESSAGES.downloadFailedTitle,
    body: [
      MESSAGES.downloadFailed,
      status,
      h('div', { class: 'gloam-actions' }, button(MESSAGES.tryAgain, reloadIfOnline, { 'data-item': 'retry' })),
    ],
    actions: dismissable ? undefined : [],
    dismissable,
  });
}
