import { centreOf, explain, h, pop } from '@gloam/stage';
import { GLOSSARY, type View } from '../index.ts';
import { portrait } from './art/characters/index.ts';
import { sound } from './audio/play.ts';
import { badge, createTip, icon, renderItemBadge, sprite } from './components/sprite.ts';
import type { ViewContext } from './context.ts';
import { showBasket } from './screens/basket.ts';
import { showMap } from './screens/map.ts';
import { renderClock } from './title/bedtimes.ts';

/** The bar across the top: who you are, what you carry and where you have got to. */
export function createHud({ scene, layer }: ViewContext): { element: HTMLElement; update(view: View): void } {
  const vitals = h('div', { class: 'vitals' });
  const keepsakes = h('div', { class: 'keepsakes' });
  const count = h('b');
  const mergeFlag = h('span', { class: 'flag', 'data-label': 'Merge!' });
  const basket = h(
    'button',
    { type: 'button', class: 'tool', 'data-tool': 'basket', onclick: () => showBasket(scene) },
    icon('basket'),
    count,
    mergeFlag,
  );
  const map = h(
    'button',
    {
      type: 'button',
      class: 'tool',
      'data-tool': 'map',
      'aria-label': 'Map',
      onclick: () => showMap(scene.run.view()),
    },
    icon('map'),
  );
  const element = h(
    'header',
    { class: 'hud' },
    vitals,
    keepsakes,
    explain(map, { title: 'Map', text: 'See the houses ahead.' }),
    explain(basket, createTip(GLOSSARY.basket)),
  );
  scene.onAction('basket', () => element.hidden || basket.click());
  scene.onAction('map', () => element.hidden || map.click());

  let before: View | undefined;

  /** A fight pops its own numbers. Health won or lost on a doorstep pops here. */
  function showChange({ player, fight }: View): void {
    const change = before?.player && !before.fight && !fight ? player!.hp - before.player.hp : 0;
    if (change === 0) return;
    const { x, y } = centreOf(vitals);
    sound(change > 0 ? 'heal' : `${player!.id}-hit`);
    pop(
      layer,
      h(
        'span',
        { class: `pop ${change > 0 ? 'healing' : 'damage'}` },
        icon('health'),
        change > 0 ? `+${change}` : `−${-change}`,
      ),
      { x, y: y * 4.5 },
      1.6,
    );
  }

  function update(view: View): void {
    const { player, score, relics, curses, basket: candies, merges, ending, bedtime } = view;
    element.hidden = !player || !!ending;
    if (!player) return;
    vitals.replaceChildren(
      badge(
        'portrait',
        player.name,
        { title: `${player.name}: ${player.passive.name}`, text: player.passive.text },
        sprite('', portrait(player.id)),
      ),
      badge(
        'stat health',
        `Health ${player.hp} of ${player.maxHp}`,
        createTip(GLOSSARY.health),
        icon('health'),
        `${player.hp}/${player.maxHp}`,
      ),
      badge('stat', `${view.wrappers} wrappers`, createTip(GLOSSARY.wrappers), icon('wrappers'), `${view.wrappers}`),
      badge('stat points', `Score ${score.total}`, createTip(GLOSSARY.score), icon('score'), `${score.total}`),
    );
    keepsakes.replaceChildren(
      ...(bedtime.level > 0
        ? [
            badge(
              'relic',
              `Bedtime ${bedtime.name}`,
              { title: `Out until ${bedtime.name}`, text: bedtime.rules.join('\n') },
              renderClock(bedtime.level),
            ),
          ]
        : []),
      ...relics.map((relic) => renderItemBadge('relic', relic)),
      ...curses.map((curse) => renderItemBadge('curse', curse)),
    );
    showChange(view);
    before = view;
    count.textContent = `${candies.length}`;
    mergeFlag.hidden = merges.length === 0;
    basket.ariaLabel = `Basket, ${candies.length} pieces${merges.length ? ', some can merge' : ''}`;
  }

  return { element, update };
}
