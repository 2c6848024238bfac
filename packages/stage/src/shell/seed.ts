import { seedFrom } from '@gloam/core';
import { MESSAGES } from '@gloam/core/messages';
import { h } from '../widgets/dom.ts';
import { button } from '../widgets/menu.ts';
import type { DialogOptions } from './dialogs.ts';

/** Returns `input` as an integer if it is one, a case-insensitive hash of any other text, or a random seed if empty. */
export function parseSeed(input: string | null): number {
  const text = input?.trim().toLowerCase();
  if (!text) return Math.floor(Math.random() * 2 ** 31);
  return Number.isSafeInteger(Number(text)) ? Number(text) : seedFrom(text);
}

/** Opens a dialog that reads a number or a word, and starts a run with it as the seed. `prompt` labels the field. */
export function askForSeed(
  stage: { dialog(options: DialogOptions): unknown; newRun(settings: { seed: number }): unknown },
  prompt = MESSAGES.seedPrompt,
): void {
  const style = 'display: grid; gap: .6em';
  const field = h('input', {
    required: true,
    autofocus: true,
    autocomplete: 'off',
    style: 'padding: .5em; font: inherit',
  });
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    stage.newRun({ seed: parseSeed(field.value) });
  };
  const submitButton = button(MESSAGES.seedSubmit, () => {}, { type: 'submit' });
  const form = h('form', { style, onsubmit }, h('label', { style }, prompt, field), submitButton);
  stage.dialog({ title: MESSAGES.seedTitle, body: form });
}
