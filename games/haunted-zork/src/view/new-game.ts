import { h } from '@gloam/stage';
import type { Mechanic, Mode } from '../index.ts';
import { stage } from './stage.ts';

export const MODE_CHOICES: Record<Mode, { name: string; text: string }> = {
  haunted: { name: 'Haunted', text: 'The whole empire, gone bad. Mind your mind. Three ways to win.' },
  classic: { name: 'Classic', text: 'Nineteen treasures, a lamp, and nothing worse than grues.' },
  nightmare: { name: 'Nightmare', text: 'Longer moons, curses that stay, and no way out without the souls.' },
};

const SWITCHES: Record<Mechanic, { name: string; text: string }> = {
  sanity: { name: 'Sanity', text: 'As it goes, the story starts to lie' },
  curse: { name: 'Curses', text: 'For those who rob the dead' },
  moon: { name: 'Blood moon', text: 'Doubles horrors, opens ways' },
  souls: { name: 'Souls', text: 'To free, to spend, and to answer for' },
};

const lastChoice = stage.document('choice', { mode: 'haunted', sanity: true, curse: true, moon: true, souls: true });

/** Asks for a mode and its mechanics, then starts a run. */
export function chooseGame(): void {
  const choice = lastChoice.get();
  if (!Object.hasOwn(MODE_CHOICES, choice.mode)) choice.mode = 'haunted';
  const words = ({ name, text }: { name: string; text: string }): HTMLElement =>
    h('span', {}, h('strong', {}, name), ' ', h('small', {}, text));
  const modes = Object.entries(MODE_CHOICES).map(([value, about]) =>
    h('label', {}, h('input', { type: 'radio', name: 'mode', value, checked: value === choice.mode }), words(about)),
  );
  const toggles = Object.entries(SWITCHES).map(([name, about]) => {
    const toggle = h('input', { type: 'checkbox', name, checked: choice[name as Mechanic] });
    return h('label', { class: 'gloam-row' }, words(about), toggle);
  });
  const switches = h('fieldset', { class: 'switches', 'aria-label': 'Mechanics' }, ...toggles);
  const form = h('form', {}, h('fieldset', { class: 'modes', 'aria-label': 'Mode' }, ...modes), switches);

  function follow({ target }: Event): void {
    const { name, value, checked } = target as HTMLInputElement;
    Object.assign(choice, { [name]: name === 'mode' ? value : checked });
    switches.disabled = choice.mode === 'classic';
  }
  async function begin(): Promise<void> {
    lastChoice.set(choice);
    const { readDeathLog } = await import('./death-records.ts');
    const { mode, sanity, curse, moon, souls } = choice;
    await stage.newRun({ options: { mode: mode as Mode, sanity, curse, moon, souls, log: readDeathLog() } });
  }

  switches.disabled = choice.mode === 'classic';
  form.addEventListener('change', follow);
  const { element } = stage.dialog({
    title: 'How bad a night?',
    body: [form, stage.run && !stage.run.outcome && 'The game you are in stays under Saves.'],
    actions: [
      { id: 'cancel', label: 'Not yet', select() {} },
      { id: 'begin', label: 'Begin', select: begin },
    ],
    wide: true,
  });
  element.querySelector<HTMLElement>('[data-item=begin]')?.focus({ preventScroll: true });
}
