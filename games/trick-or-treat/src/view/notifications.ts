import { centreOf, createNoticeList, fly, h, pop } from '@gloam/stage';
import { type GameEvent, narrate, type View } from '../index.ts';
import { RAINBOW } from './art/palette.ts';
import { sound } from './audio/play.ts';
import { renderCandySprite } from './components/card.ts';
import { icon, renderItemIcon, renderToppingIcon } from './components/sprite.ts';
import type { ViewContext } from './context.ts';

const BEHIND_THE_DOOR = { trick: 'Trick!', treat: 'Treat!', friend: '', swap: '', basket: '' };

/** Big words across the screen, which never get in the way of a click. */
export function banner({ layer }: ViewContext, words: string, seconds = 1.1): void {
  const { x, y } = centreOf(layer);
  if (words) pop(layer, h('span', { class: 'banner' }, words), { x, y: y * 0.56 }, seconds);
}

/** Sounds and flourishes for all that happens outside a fight. */
export function showNotifications(context: ViewContext, events: readonly GameEvent[], view: View): void {
  const { layer } = context;
  const middle = centreOf(layer);
  const inHud = (selector: string): { x: number; y: number } =>
    centreOf(layer.parentElement!.querySelector(`.hud ${selector}`) ?? layer);
  const notices = createNoticeList(context.scene, layer, { seconds: 3 });
  const notice = (picture: HTMLElement, event: GameEvent): void =>
    notices.show(h('p', { class: 'notice', 'aria-hidden': true }, picture, narrate(context.scene.run, event)));

  for (const event of events) {
    switch (event.type) {
      case 'character-chosen':
        sound(`${event.character}-selected`);
        break;
      case 'neighbourhood-entered':
        if (view.phase === 'map') banner(context, view.map.name, 1.8);
        break;
      case 'door-opened':
        sound(`house-${event.house}`);
        banner(context, BEHIND_THE_DOOR[event.behind]);
        break;
      case 'candy-gained':
      case 'candy-upgraded':
        // The starting basket is no news.
        if (events.some(({ type }) => type === 'character-chosen')) break;
        sound(event.type === 'candy-gained' ? 'gain' : 'merge');
        fly(layer, renderCandySprite(event), middle, inHud('[data-tool=basket]'), 0.6);
        notice(renderCandySprite(event), event);
        break;
      case 'topping-added':
        if (events.some(({ type }) => type === 'character-chosen')) break;
        sound('topping');
        notice(renderToppingIcon(event.topping), event);
        break;
      case 'wrappers-gained':
        fly(layer, icon('wrappers'), middle, inHud('.vitals'), 0.6);
        break;
      case 'candy-lost':
        notice(renderCandySprite(event), event);
        break;
      case 'candy-merged':
        sound('merge');
        break;
      case 'relic-gained':
        sound('merge');
        context.emitParticles(inHud(`[data-keepsake=${event.relic}]`), RAINBOW);
        notice(renderItemIcon(event.relic), event);
        break;
      case 'curse-gained':
      case 'curse-lifted':
        sound(event.type === 'curse-gained' ? 'curse' : 'heal');
        notice(renderItemIcon(event.curse), event);
        break;
      case 'night-ended':
        sound(view.ending?.won ? 'victory' : 'defeat');
        if (view.ending?.won)
          for (const across of [0.4, 1, 1.6])
            context.emitParticles({ x: middle.x * across, y: middle.y * 0.6 }, RAINBOW, 70);
        break;
    }
  }
}
