import { button, h } from '@gloam/stage';
import { BEDTIMES } from '../../index.ts';
import { iconPicture } from '../art/icons.ts';
import { drawClock } from '../art/toppings.ts';
import { sound } from '../audio/play.ts';
import { sprite } from '../components/sprite.ts';
import { getSelectedBedtime, getUnlockedBedtime, selectBedtime } from '../progress.ts';
import { stage } from '../stage.ts';

export const renderClock = (level: number): HTMLElement =>
  sprite('icon', iconPicture(drawClock(BEDTIMES[level]!.name)));

function renderBedtime({ name, text }: (typeof BEDTIMES)[number], level: number): HTMLElement {
  const isLocked = level > getUnlockedBedtime();
  const startRun = (): void => {
    sound('bedtime');
    selectBedtime(level);
    stage.newRun();
  };
  return h(
    'li',
    { class: isLocked ? 'locked' : level === getSelectedBedtime() ? 'won' : '' },
    renderClock(level),
    h('div', {}, h('b', {}, name), h('small', {}, text)),
    isLocked
      ? h('small', {}, `Win at ${BEDTIMES[level - 1]!.name}`)
      : button('Go out', startRun, {
          class: 'gloam-button gloam-small',
          'aria-label': `Go out until ${name}`,
          'data-bedtime': level,
        }),
  );
}

/** Shows the difficulty levels, and starts a run at an unlocked one. */
export function showBedtimes(): void {
  const introduction = h(
    'p',
    {},
    'Each win lets you stay out later. A bedtime has its own rule and all those before it.',
  );
  const body = h('div', {}, introduction, h('ol', { class: 'ledger' }, ...BEDTIMES.map(renderBedtime)));
  stage.dialog({ title: 'Later Bedtimes', body, wide: true });
  body.querySelector<HTMLElement>(`[data-bedtime="${getSelectedBedtime()}"]`)?.focus();
}
