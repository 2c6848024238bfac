import { createRandom } from '@gloam/core';
import { h, screenEffects } from '@gloam/stage';
import { type Band, Died, Notified, Struck } from '../index.ts';
import type { ZorkScene } from './stage.ts';

const VIGNETTE: Record<Band, number> = { stable: 0, unsettled: 0.16, disturbed: 0.26, broken: 0.34 };
const MOON_TINT = '#c0101c14';
const BLOOD = '#a30f1c';
const FLASHES: Record<string, string> = { madness: '#e9d8ff', cursed: '#7a2fd0', moonrise: BLOOD };
const DRIPS = 26;

function createDrips(): HTMLElement {
  const random = createRandom(1);
  const drip = (_: unknown, index: number): HTMLElement => {
    const left = ((index + random.float()) / DRIPS) * 100;
    const [length, girth, seconds] = [random.between(0.25, 1), random.between(3, 8), random.between(9, 20)];
    return h('i', { style: `left: ${left}%; --length: ${length}; --girth: ${girth}px; --seconds: ${seconds}s` });
  };
  return h('div', { class: 'drips' }, ...Array.from({ length: DRIPS }, drip));
}

/** What sanity, the curse and the moon do to the page. The styles do most of it, by the attributes set here. */
export function addScreenEffects(scene: ZorkScene, page: HTMLElement, frame: HTMLElement): void {
  const effects = screenEffects(scene, page);
  const shadow = (): HTMLElement => h('div', { class: 'shadow' });
  frame.lastElementChild!.before(shadow(), createDrips());
  page.prepend(h('div', { class: 'behind' }, shadow(), createDrips()));
  page.append(h('div', { class: 'curse-veil' }));

  scene.onUpdate(() => {
    const { band, curse, bloodMoon, tarnished, ghost } = scene.run.view();
    const mood = { band: band ?? 'stable', curse: curse?.stage ?? 'none', moon: bloodMoon ? 'up' : 'down', ghost };
    for (const [name, value] of Object.entries(mood)) {
      if (page.dataset[name] !== String(value)) page.dataset[name] = String(value);
    }
    effects.set({ vignette: VIGNETTE[mood.band], tint: bloodMoon ? MOON_TINT : 'transparent' });
    for (const item of page.querySelectorAll<HTMLElement>('.story-pack [data-thing]')) {
      item.classList.toggle('tarnished', tarnished.includes(item.dataset.thing!));
    }
  });
  scene.onEvent(Notified, ({ kind, amount }) => {
    if (FLASHES[kind]) effects.flash(FLASHES[kind]);
    if (kind === 'madness' || (kind === 'sanity-lost' && amount <= -20)) effects.shake(8);
  });
  scene.onEvent(Struck, ({ defender, result }) => defender === 'player' && result !== 'miss' && effects.shake(7));
  scene.onEvent(Died, () => effects.flash(BLOOD));
}
