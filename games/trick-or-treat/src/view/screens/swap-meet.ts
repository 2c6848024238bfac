import { button, explain, h } from '@gloam/stage';
import type { RelicId, SwapItemView, ToppingId, View } from '../../index.ts';
import { sound } from '../audio/play.ts';
import { renderDetailedCard } from '../components/card.ts';
import { actor, createTip, icon, renderItemIcon, renderToppingIcon } from '../components/sprite.ts';
import type { ViewContext } from '../context.ts';

const WARE_LABELS = { candy: '', topping: 'Topping', relic: 'Relic', removal: 'Service' };

function renderPicture({ ware, id }: SwapItemView): HTMLElement {
  if (ware === 'topping') return renderToppingIcon(id as ToppingId);
  return ware === 'relic' ? renderItemIcon(id as RelicId) : actor('toddler');
}

function renderWare(item: SwapItemView): HTMLElement {
  const element = h(
    'button',
    { type: 'button', class: `card ware ${item.ware}` },
    h('span', { class: 'card-picture' }, renderPicture(item)),
    h('span', { class: 'card-size' }, WARE_LABELS[item.ware]),
    h('span', { class: 'card-name' }, item.name),
    h('span', { class: 'card-text' }, item.text),
  );
  return explain(element, createTip(item));
}

/** The swap meet: candy, toppings, relics and one removal, priced in wrappers. */
export function renderSwapMeetScreen({ scene }: ViewContext, { shop, wrappers }: View): HTMLElement {
  function renderOffer(item: SwapItemView): HTMLElement {
    const card = item.candy ? renderDetailedCard(item.candy) : renderWare(item);
    card.dataset.slot = `${item.item}`;
    card.ariaDisabled = String(item.refusal !== null);
    card.append(h('span', { class: 'unseen' }, `${item.price} wrappers. ${item.refusal ?? ''}`));
    card.addEventListener('click', () => {
      sound(item.refusal ? 'refuse' : 'swap');
      // The stage shows the reason for a refused command.
      scene.send({ type: 'buy', item: item.item });
    });
    return h(
      'div',
      { class: 'offer' },
      card,
      h('span', { class: 'price', 'aria-hidden': true }, icon('wrappers'), item.price),
    );
  }

  return h(
    'section',
    { class: 'pick swap-meet' },
    h('h1', {}, 'Swap Meet'),
    h('p', {}, `“No refunds, no grown-ups.” You have ${wrappers} wrappers.`),
    h('div', { class: 'cards' }, ...shop!.map(renderOffer)),
    button('Leave', () => scene.send({ type: 'leave-shop' }), { 'data-item': 'leave-shop' }),
  );
}
