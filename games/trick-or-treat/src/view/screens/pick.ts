import { button, explain, h } from '@gloam/stage';
import type { PickView, View } from '../../index.ts';
import { renderCard, renderDetailedCard } from '../components/card.ts';
import { createTip } from '../components/sprite.ts';
import type { ViewContext } from '../context.ts';

const MAX_LARGE_CARD_COUNT = 4;

/** A reward to take, or a piece of your own to upgrade, copy or give up. */
export function renderPickScreen({ scene }: ViewContext, view: View): HTMLElement {
  const { title, text, options, canSkip } = view.pick!;
  const renderOffer = (candy: PickView['options'][number]): HTMLElement => {
    const element = options.length > MAX_LARGE_CARD_COUNT ? renderCard(candy, 'button') : renderDetailedCard(candy);
    element.addEventListener('click', () => scene.send({ type: 'pick', option: candy.option }));
    element.dataset.slot = `${candy.option}`;
    if (candy.becomes) explain(element, { ...createTip(candy.becomes), title: `Becomes ${candy.becomes.name}` });
    if (candy.note) element.append(h('span', { class: 'unseen' }, candy.note));
    return h(
      'div',
      { class: 'offer' },
      element,
      candy.note && h('span', { class: 'note', 'aria-hidden': true }, candy.note),
    );
  };
  return h(
    'section',
    { class: 'pick' },
    h('h1', {}, title),
    h('p', {}, text),
    h('div', { class: `cards ${options.length > MAX_LARGE_CARD_COUNT ? '' : 'few'}` }, ...options.map(renderOffer)),
    canSkip && button('Skip', () => scene.send({ type: 'skip' }), { 'data-item': 'skip' }),
  );
}
