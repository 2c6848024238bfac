import { formatMessage, MESSAGES } from '@gloam/core/messages';
import { addStyles, h } from './dom.ts';

/** A range of a meter, from `from` up to the next band. Screen readers announce `name` with the value. */
export interface MeterBand {
  from: number;
  color: string;
  name?: string;
}

/** A labelled bar. */
export interface Meter {
  element: HTMLElement;
  /** Cheap enough to call on every frame. */
  set(value: number, max?: number): void;
}

const STYLES = `
.gloam-meter { display: grid; grid-template-columns: 1fr auto; gap: .25em 1em; min-width: 8em; }
.gloam-meter-value { font-variant-numeric: tabular-nums; }
.gloam-meter-track { grid-column: 1 / -1; height: .6em; border-radius: 1em; overflow: hidden;
  background: color-mix(in srgb, currentColor 18%, transparent); }
.gloam-meter-fill { height: 100%; border-radius: inherit; background: var(--gloam-meter-color, var(--gloam-accent));
  transition: width .3s, background-color .3s; }`;

/** Creates an accessible bar whose colour depends on the current band. Its initial value is `max`. */
export function meter(options: { label: string; max: number; bands?: readonly MeterBand[] }): Meter {
  addStyles(STYLES);
  const bands = (options.bands ?? []).toSorted((a, b) => b.from - a.from);
  const valueLabel = h('span', { class: 'gloam-meter-value' });
  const fill = h('div', { class: 'gloam-meter-fill' });
  const element = h(
    'div',
    { class: 'gloam-meter', role: 'meter', 'aria-label': options.label, 'aria-valuemin': 0 },
    h('span', { class: 'gloam-meter-label' }, options.label),
    valueLabel,
    h('div', { class: 'gloam-meter-track' }, fill),
  );
  let currentMax = options.max;

  function set(value: number, max: number = currentMax): void {
    currentMax = max;
    const clampedValue = Math.min(Math.max(value, 0), max);
    const band = bands.find(({ from }) => clampedValue >= from);
    const rounded = Math.round(clampedValue);
    const valueText = `${MESSAGES.meterValue(rounded, max)}${band?.name ? `, ${band.name}` : ''}`;
    fill.style.width = `${max > 0 ? (100 * clampedValue) / max : 0}%`;
    element.style.setProperty('--gloam-meter-color', band?.color ?? null);
    if (element.ariaValueText === valueText) return;
    Object.assign(element, { ariaValueNow: rounded, ariaValueMax: max, ariaValueText: valueText });
    valueLabel.textContent = formatMessage`${rounded}/${max}`;
  }

  set(currentMax);
  return { element, set };
}
