import { MESSAGES } from '@gloam/core/messages';
import { languageChanges } from '../settings/language.ts';
import { pauseIfRunning } from './controls.ts';
import type { Director } from './director.ts';
import { showSettings } from './settings-dialog.ts';

/** Rebuilds the title or the scene, on the same run, when the language changes. Settings reopens if it was open. */
export function handleLanguageChange(director: Director): void {
  const { shell } = director;
  const findLanguageControl = (): HTMLElement | null => shell.element.querySelector('.gloam-settings [name=language]');

  languageChanges.add(async () => {
    const { session, screen } = director;
    const wasInSettings = findLanguageControl() !== null;
    if (screen === 'title') director.showTitle();
    else if (session) {
      session.flush();
      if (!(await director.present(MESSAGES.startFailed, async () => session.createRestartInit()))) return;
      pauseIfRunning(director);
    } else return;
    if (!wasInSettings) return;
    showSettings(shell);
    findLanguageControl()?.focus();
  });
}
