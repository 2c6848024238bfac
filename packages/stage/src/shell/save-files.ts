import { LIMITS, type Recording, RecordingError } from '@gloam/core';
import { MESSAGES } from '@gloam/core/messages';
import { Replay } from '../scene/replay.ts';
import { parseObject } from '../storage/json.ts';
import { download, h } from '../widgets/dom.ts';
import type { Director } from './director.ts';
import { translateError } from './error-text.ts';
import { toSessionInit } from './saves.ts';
import type { Shell } from './shell.ts';

function createFileName({ game }: Shell, extension: string): string {
  // The Swedish locale formats local time in ISO order: 2031-10-31 23:59.
  const timestamp = new Date().toLocaleString('sv').slice(0, 16);
  return `${game.name}-${timestamp}`.replace(/[^\w-]+/g, '-') + extension;
}

export function downloadSave(shell: Shell, save: string): void {
  download(createFileName(shell, '.save'), save);
}

export function downloadRecording(shell: Shell, recording: Recording): void {
  download(createFileName(shell, '.recording.json'), JSON.stringify(recording));
}

export function watchRecording(director: Director, recording: Recording | string): Promise<boolean> {
  const { game, dialogs } = director.shell;
  return director.present(MESSAGES.recordingFailed, async () => {
    const playback = await game.playback(recording).catch(async (error: unknown) => {
      const isRulesMismatch = error instanceof RecordingError && error.code === 'other-rules';
      if (!isRulesMismatch) throw error;
      const isConfirmed = await dialogs.confirm(translateError(error) ?? error.message, MESSAGES.watchAnyway);
      return isConfirmed ? game.playback(recording, { anyRules: true }) : undefined;
    });
    return playback && { run: playback.run, replay: new Replay(playback) };
  });
}

/** Unlike `file.text()`, `FileReader` honours a byte order mark, so it also decodes UTF-16. */
function readFileText(file: File): Promise<string | undefined> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = (): void => resolve((reader.result as string | null) ?? undefined);
    reader.readAsText(file);
  });
}

/** Opens `file` as a save or a recording, according to its contents. */
async function openFile(director: Director, file: File): Promise<boolean> {
  const text = file.size > LIMITS.fileLength ? undefined : await readFileText(file);
  if (text === undefined) {
    const body = MESSAGES.fileUnreadable(file.name);
    director.shell.dialogs.show({ title: MESSAGES.loadFailed, body });
    return false;
  }
  if (text.includes('"gloamRecording"')) return watchRecording(director, text);
  // An unreadable slot is exported as its whole JSON record.
  const embeddedSave = parseObject(text)?.save;
  const save = typeof embeddedSave === 'string' ? embeddedSave : text;
  director.session?.flush();
  return director.present(MESSAGES.loadFailed, async () => toSessionInit(await director.runStore.loadSave(save)));
}

export function showFilePicker(director: Director): void {
  const picker = h('input', { type: 'file', onchange: () => picker.files?.[0] && openFile(director, picker.files[0]) });
  picker.click();
}

export function acceptDroppedFiles(director: Director): void {
  const { element } = director.shell;
  element.addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  element.addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    if (director.ready) openFile(director, file);
  });
}
