import type { Recording, Run } from '@gloam/core';
import { MESSAGES } from '@gloam/core/messages';
import type { Scene } from '../scene/scene.ts';
import { h } from '../widgets/dom.ts';
import { button, type MenuItem, menu } from '../widgets/menu.ts';
import type { Director } from './director.ts';
import { isDownloadError, showDownloadError } from './download-error.ts';
import { renderDiagnostic } from './error-text.ts';
import { getTransferMenuItems } from './frame-transfer.ts';
import { downloadRecording } from './save-files.ts';
import { showSaves } from './saves-dialog.ts';
import { showSettings } from './settings-dialog.ts';
import type { Shell } from './shell.ts';

/** Delay between the outcome and the end screen, so that the final animation is visible. */
const ENDING_DELAY_SECONDS = 1;

/** Returns the items that the title and pause menus share. */
export function getCommonMenuItems(director: Director): MenuItem[] {
  return [
    ...getTransferMenuItems(director),
    { id: 'saves', label: MESSAGES.saves, select: () => showSaves(director) },
    { id: 'settings', label: MESSAGES.settings, select: () => showSettings(director.shell) },
  ];
}

export function showPause(director: Director): void {
  if (!director.inPlay) return;
  const items: MenuItem[] = [
    { id: 'resume', label: MESSAGES.resume, select: () => dialog.close() },
    ...getCommonMenuItems(director),
    { id: 'quit', label: MESSAGES.quitToTitle, select: () => director.showTitle() },
  ];
  const body = menu(director.screens.pauseMenu?.(items) ?? items);
  const dialog = director.shell.dialogs.show({ title: MESSAGES.paused, body, actions: [], closeOn: 'pause' });
}

const getDefaultEnding = (run: Run): { title: string; text?: string } => ({
  title: run.outcome === 'won' ? MESSAGES.youWon : MESSAGES.theEnd,
});

export async function showEnding(director: Director, scene: Scene): Promise<void> {
  const { ending = getDefaultEnding } = director.screens;
  if (!ending) return;
  await scene.wait(ENDING_DELAY_SECONDS);
  if (scene.run.outcome === undefined) return;
  const { title, text } = ending(scene.run);
  director.shell.dialogs.show({
    title,
    body: text,
    className: 'gloam-ending',
    actions: [
      { id: 'new', label: MESSAGES.playAgain, select: () => director.startNewRun() },
      { id: 'quit', label: MESSAGES.titleScreen, select: () => director.showTitle() },
    ],
  });
}

export function showCrash(shell: Shell, error: unknown, recording: Recording | undefined): void {
  if (isDownloadError(error)) {
    showDownloadError(shell.dialogs, { dismissable: false });
    return;
  }
  const buttons = h(
    'div',
    { class: 'gloam-actions', style: 'margin-top: 1rem' },
    recording && button(MESSAGES.downloadRecording, () => downloadRecording(shell, recording)),
    button(MESSAGES.reload, () => location.reload()),
  );
  const recordingHint = MESSAGES.crashRecordingHint;
  const errorText = renderDiagnostic(error);
  shell.dialogs.show({
    title: MESSAGES.crashTitle,
    body: [MESSAGES.crashExplanation, recording && recordingHint, errorText, buttons],
    actions: [],
    dismissable: false,
    wide: true,
  });
}
