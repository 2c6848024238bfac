import { getLanguage, MESSAGES } from '@gloam/core/messages';
import type { Setting, SliderSetting } from '../settings/setting.ts';
import { createStandardSettings, type Settings } from '../settings/settings.ts';
import { type Child, h } from '../widgets/dom.ts';
import { button } from '../widgets/menu.ts';
import { createControlsPanel } from './controls-panel.ts';
import type { Shell } from './shell.ts';

type AnySettings = Settings<Record<string, unknown>>;

function formatSliderValue({ min, max }: SliderSetting, value: number): string {
  return value.toLocaleString(
    getLanguage(),
    min === 0 && max === 1 ? { style: 'percent' } : { maximumFractionDigits: 2 },
  );
}

/** Creates the control for one setting, which tracks its value until `signal` aborts. */
function createControl(settings: AnySettings, name: string, setting: Setting, signal: AbortSignal): Child[] {
  const watchValue = (render: (value: unknown) => unknown): unknown =>
    settings.watch((values) => render(values[name]), signal);
  if (setting.kind === 'toggle') {
    const checkbox = h('input', {
      type: 'checkbox',
      role: 'switch',
      name,
      oninput: () => settings.set(name, checkbox.checked),
    });
    watchValue((checked) => Object.assign(checkbox, { checked }));
    return [checkbox];
  }
  if (setting.kind === 'choice') {
    const options = Object.entries(setting.choices).map(([value, label]) => h('option', { value }, label));
    const onInput = (): void => settings.set(name, select.value);
    const select = h('select', { class: 'gloam-button gloam-small', name, oninput: onInput }, ...options);
    watchValue((value) => Object.assign(select, { value }));
    return [select];
  }
  const { min, max, step } = setting;
  const onInput = (): void => settings.set(name, range.valueAsNumber);
  const range = h('input', { type: 'range', name, min, max, step, oninput: onInput });
  const valueLabel = h('span', { class: 'gloam-row-value', 'aria-hidden': true });
  watchValue((value) => {
    range.value = String(value);
    range.ariaValueText = valueLabel.textContent = formatSliderValue(setting, value as number);
  });
  return [range, valueLabel];
}

export function showSettings(shell: Shell): void {
  const settings = shell.settings as unknown as AnySettings;
  const abortController = new AbortController();
  const standardNames = Object.keys(createStandardSettings(false));
  const hasOneLanguage = Object.keys(shell.config.languages ?? {}).length === 1;
  const hiddenNames = hasOneLanguage ? [...standardNames, 'language'] : standardNames;
  const gameNames = Object.keys(settings.declared).filter((name) => !hiddenNames.includes(name));
  const volumeNames = standardNames.filter((name) => name.endsWith('Volume'));
  const accessibilityNames = standardNames.filter((name) => !volumeNames.includes(name));

  function createSection(heading: string, names: string[]): Child {
    const rows = names.map((name) => {
      const setting = settings.declared[name]!;
      const children = createControl(settings, name, setting, abortController.signal);
      return h('label', { class: 'gloam-row' }, h('span', {}, setting.label), ...children);
    });
    return rows.length > 0 && h('section', {}, h('h3', {}, heading), ...rows);
  }

  const controls = createControlsPanel(shell, abortController.signal);
  async function resetSettings(): Promise<void> {
    if (!(await shell.dialogs.confirm(MESSAGES.restoreQuestion, MESSAGES.restore))) return;
    settings.reset();
    shell.input.bindings.reset();
    controls.render();
  }
  const resetButton = button(MESSAGES.restoreDefaults, resetSettings, {
    class: 'gloam-button gloam-small',
    style: 'margin-top: 1rem',
  });
  const body = h(
    'div',
    { class: 'gloam-columns' },
    h(
      'div',
      {},
      createSection(MESSAGES.soundSection, volumeNames),
      createSection(MESSAGES.comfortSection, accessibilityNames),
      createSection(MESSAGES.gameSection, gameNames),
    ),
    h('div', {}, controls.element, resetButton),
  );
  const dialog = shell.dialogs.show({ title: MESSAGES.settings, body, wide: true, className: 'gloam-settings' });
  dialog.closed.then(() => abortController.abort());
}
