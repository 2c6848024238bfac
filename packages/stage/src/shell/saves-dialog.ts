import { MESSAGES } from '@gloam/core/messages';
import { isAutosaveName, type ListedSlot } from '@gloam/core/run-store';
import { getDateLocale } from '../settings/language.ts';
import { h } from '../widgets/dom.ts';
import { button, getControls } from '../widgets/menu.ts';
import type { Director } from './director.ts';
import { downloadRecording, downloadSave, showFilePicker } from './save-files.ts';
import { deleteSlot, loadFromSlot, saveToSlot } from './saves.ts';

const NUMBERED_SLOTS = ['1', '2', '3'];
const SMALL_BUTTON = { class: 'gloam-button gloam-small' };

interface SlotRow {
  name: string;
  label: string;
  /** Undefined for an empty numbered slot. */
  slot?: ListedSlot;
}

function getNamedSlotLabel(name: string): string {
  if (name.startsWith('unreadable-')) return MESSAGES.unreadableSlot;
  return NUMBERED_SLOTS.includes(name) ? MESSAGES.slot(Number(name)) : name;
}

function formatSlotDetails(slot: ListedSlot | undefined, isCurrentRun: boolean): string {
  if (!slot) return MESSAGES.slotEmpty;
  if (!slot.metadata) return MESSAGES.slotDamaged;
  const { summary, savedAt, status } = slot.metadata;
  const statusText = { new: MESSAGES.slotNotStarted, played: '', ended: MESSAGES.slotEnded }[status];
  const dateText = new Date(savedAt).toLocaleString(getDateLocale(), { dateStyle: 'medium', timeStyle: 'short' });
  return [isCurrentRun ? MESSAGES.slotPlaying : statusText, summary, dateText].filter(Boolean).join(' · ');
}

function createSlotRow(director: Director, { name, label, slot }: SlotRow, onChange: () => void): HTMLElement {
  const { shell, session, runStore } = director;
  const isCurrentRun = session?.autosave?.slotName === name;
  const createAction = (verb: string, select: () => unknown): HTMLElement =>
    button(verb, select, { ...SMALL_BUTTON, 'aria-label': MESSAGES.slotAction(verb, label) });

  async function saveRun(): Promise<void> {
    if (runStore.hasSlot(name) && !(await shell.dialogs.confirm(MESSAGES.replaceQuestion(label), MESSAGES.replace)))
      return;
    shell.notices.toast(saveToSlot(director, name) ? MESSAGES.saved : MESSAGES.savedVolatile);
    onChange();
  }
  async function exportSlot(): Promise<void> {
    const data = await runStore.readSlot(name).catch(() => undefined);
    downloadSave(shell, data?.save ?? (await shell.slotStorage.readText(name)));
  }
  async function confirmDelete(): Promise<void> {
    const details = isCurrentRun ? MESSAGES.deleteCurrentWarning : slot?.metadata?.summary;
    const question = [MESSAGES.deleteQuestion(label), details].filter(Boolean).join('\n');
    if (!(await shell.dialogs.confirm(question, MESSAGES.delete))) return;
    await deleteSlot(director, name);
    onChange();
  }

  return h(
    'div',
    { class: 'gloam-row', 'data-slot': name },
    h(
      'div',
      {},
      h('strong', {}, label),
      h('small', {}, formatSlotDetails(slot, isCurrentRun)),
      slot?.isVolatile && h('small', { 'data-fleeting': true }, MESSAGES.slotVolatile),
    ),
    h(
      'div',
      { class: 'gloam-row-buttons' },
      slot?.metadata && createAction(MESSAGES.load, () => loadFromSlot(director, name)),
      slot && createAction(MESSAGES.export, exportSlot),
      slot && createAction(MESSAGES.delete, confirmDelete),
      // Last, so that its position does not change when the other buttons appear.
      session && NUMBERED_SLOTS.includes(name) && createAction(MESSAGES.save, saveRun),
    ),
  );
}

function createFilesRow(director: Director): HTMLElement {
  const { shell, session } = director;
  const run = session?.scene.run;
  return h(
    'div',
    { class: 'gloam-row' },
    h(
      'div',
      {},
      h('strong', {}, MESSAGES.files),
      h('small', {}, run ? MESSAGES.seed(String(run.seed)) : MESSAGES.dropFileHint),
    ),
    h(
      'div',
      { class: 'gloam-row-buttons' },
      run && button(MESSAGES.exportRun, () => downloadSave(shell, run.save()), SMALL_BUTTON),
      run && button(MESSAGES.exportRecording, () => downloadRecording(shell, run.recording()), SMALL_BUTTON),
      button(MESSAGES.import, () => showFilePicker(director), SMALL_BUTTON),
    ),
  );
}

/** Returns the rows of each section, by heading. */
function listSections({ runStore }: Director): Record<string, SlotRow[]> {
  const namedSlots = new Map<string, ListedSlot | undefined>(NUMBERED_SLOTS.map((name) => [name, undefined]));
  for (const slot of runStore.listSlots()) if (!isAutosaveName(slot.name)) namedSlots.set(slot.name, slot);
  return {
    [MESSAGES.unfinishedRuns]: runStore.listRuns().map((slot, index) => ({
      name: slot.name,
      label: index === 0 ? MESSAGES.autosave : MESSAGES.numberedAutosave(index + 1),
      slot,
    })),
    [MESSAGES.savedGames]: [...namedSlots].map(([name, slot]) => ({ name, label: getNamedSlotLabel(name), slot })),
  };
}

export function showSaves(director: Director): void {
  const slotList = h('div');

  function renderSlots(): void {
    const sections = Object.entries(listSections(director)).filter(([, rows]) => rows.length > 0);
    slotList.replaceChildren(
      ...sections.map(([heading, rows]) => {
        const rowElements = rows.map((row) => createSlotRow(director, row, () => refreshSlots(row.name)));
        return h('section', {}, h('h3', {}, heading), ...rowElements);
      }),
    );
  }
  function refreshSlots(changedName: string): void {
    renderSlots();
    const row = slotList.querySelector(`[data-slot="${CSS.escape(changedName)}"]`);
    ((row && getControls(row)[0]) ?? getControls(dialog.element)[0])?.focus();
  }

  director.session?.flush();
  renderSlots();
  const dialog = director.shell.dialogs.show({
    title: MESSAGES.saves,
    body: [slotList, h('h3', {}, MESSAGES.filesSection), createFilesRow(director)],
    wide: true,
  });
}
