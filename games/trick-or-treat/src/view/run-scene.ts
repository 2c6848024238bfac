import { h, screenEffects, steerFocus, timeline, tooltips } from '@gloam/stage';
import { type GameEvent, narrate, type View } from '../index.ts';
import { getBackdrop, getSong } from './backdrop.ts';
import { refreshKeyLabels } from './components/key-label.ts';
import { createParticleEmitter } from './components/particles.ts';
import type { NightScene, ViewContext } from './context.ts';
import { createFight, type Fight } from './fight/fight.ts';
import { createHud } from './hud.ts';
import { showNotifications } from './notifications.ts';
import { recordDiscoveries } from './progress.ts';
import { renderCharactersScreen } from './screens/characters.ts';
import { renderDoorstepScreen } from './screens/doorstep.ts';
import { renderEndingScreen } from './screens/ending.ts';
import { renderMapScreen } from './screens/map.ts';
import { renderPickScreen } from './screens/pick.ts';
import { renderSwapMeetScreen } from './screens/swap-meet.ts';
import { SLOTS, stage } from './stage.ts';

const SCREENS = {
  character: renderCharactersScreen,
  map: renderMapScreen,
  scene: renderDoorstepScreen,
  pick: renderPickScreen,
  shop: renderSwapMeetScreen,
  ending: renderEndingScreen,
};

/** Shows a run: picks the screen for each phase, and routes the keys to it. */
export function mountRunScene(scene: NightScene): void {
  const backdrop = h('div', { class: 'backdrop' });
  const main = h('main');
  const layer = h('div', { class: 'layer' });
  const root = h('div', { class: 'night' });
  const context: ViewContext = {
    scene,
    layer,
    animations: timeline(scene),
    effects: screenEffects(scene, main),
    emitParticles: createParticleEmitter(scene),
  };
  const hud = createHud(context);
  const tips = tooltips(scene);
  let fight: Fight | undefined;
  let painted = '';
  root.append(backdrop, hud.element, main, layer);
  scene.root.append(root);

  const focusFirst = (): void =>
    (main.querySelector<HTMLElement>('[data-slot]') ?? main.querySelector<HTMLElement>('button'))?.focus({
      preventScroll: true,
    });

  function changeScreen(view: View): void {
    const art = getBackdrop(view);
    if (art !== painted) backdrop.innerHTML = art;
    painted = art;
    fight = view.phase === 'fight' ? createFight(context, view.fight!) : undefined;
    main.replaceChildren(view.phase === 'fight' ? fight!.element : SCREENS[view.phase](context, view));
    root.dataset.phase = view.phase;
    root.dataset.house = view.house ?? '';
    stage.audio.music(getSong(view));
    focusFirst();
    // The player did not move the focus, so has asked for no tooltip.
    tips.hide();
  }

  scene.onUpdate((happened) => {
    const events = happened as readonly GameEvent[];
    const view = scene.run.view();
    if (!scene.replaying) recordDiscoveries(view);
    context.animations.hurry();
    fight?.play(events, view.fight);
    tips.hide();
    context.animations.add(() => {
      if (!fight || !view.fight) {
        changeScreen(view);
        fight?.open(events);
      }
      hud.update(view);
      showNotifications(context, events, view);
    });
    const words = [
      ...events.map((event) => narrate(scene.run, event)),
      view.scene?.text,
      view.pick?.text,
      view.fight?.hint,
    ];
    stage.announce(words.filter(Boolean).join(' '));
  });

  /** Any press skips the last blows of a finished fight, and does nothing else. */
  function handleSkipInput(event: Event): void {
    if (!fight?.over) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    context.animations.hurry();
  }

  const { signal } = scene;
  const isGameplayEvent = (event: Event): boolean =>
    !root.closest('[inert]') && (event.target === document.body || root.contains(event.target as Node));
  root.addEventListener('click', handleSkipInput, { capture: true });
  window.addEventListener(
    'keydown',
    (event) => {
      if (!isGameplayEvent(event) || event.ctrlKey || event.metaKey || event.altKey || /^F\d/.test(event.key)) return;
      handleSkipInput(event);
      fight?.onKey(event);
      if (fight?.isAiming) return;
      if (event.target === document.body && event.key.startsWith('Arrow')) focusFirst();
      else steerFocus(root, event);
    },
    { capture: true, signal },
  );

  // Keys are rebound in a dialog, and the focus returns here when that closes.
  for (const type of ['focusin', 'keydown', 'pointerdown']) root.addEventListener(type, () => refreshKeyLabels(root));

  SLOTS.forEach((action, index) => {
    scene.onAction(action, () =>
      fight ? fight.takeSlot(index) : main.querySelectorAll<HTMLElement>('[data-slot]')[index]?.click(),
    );
  });
  for (const action of ['endTurn', 'putBack', 'drawPile', 'discardPile'] as const)
    scene.onAction(action, () => fight?.[action]());
}
