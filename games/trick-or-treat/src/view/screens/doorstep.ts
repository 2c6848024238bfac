import { explain, h } from '@gloam/stage';
import { type ChoiceView, type SceneView, termsIn, type View } from '../../index.ts';
import { doorway, unattendedBasket } from '../art/scenery/porch.ts';
import { sound } from '../audio/play.ts';
import { renderCandySprite } from '../components/card.ts';
import { renderKeyLabel } from '../components/key-label.ts';
import { actor, renderItemIcon, renderToppingIcon, sprite } from '../components/sprite.ts';
import type { ViewContext } from '../context.ts';

function renderSceneArt({ kind, host, taken }: SceneView, rich: boolean): HTMLElement[] {
  if (kind === 'basket')
    return [actor(host, `lurker ${taken > 1 ? 'roused' : ''}`), sprite('offering', unattendedBasket(taken))];
  if (kind === 'trophy') return [actor(host, 'friend out')];
  if (kind === 'friend') return [actor(host, 'friend')];
  return [sprite('doorway', doorway(rich)), actor(host, 'host')];
}

/** A Treat, a friend's house or the unattended basket: a picture, a few lines and a choice. */
export function renderDoorstepScreen({ scene }: ViewContext, view: View): HTMLElement {
  const { title, text, choices, kind } = view.scene!;

  function renderChoice({ choice, label, text, refusal, candy, relic }: ChoiceView): HTMLElement {
    const choose = (): void => {
      sound(refusal ? 'refuse' : 'select');
      if (!refusal) scene.send({ type: 'choose', choice });
    };
    const element = h(
      'button',
      { type: 'button', class: 'choice', 'data-slot': choice, 'aria-disabled': !!refusal, onclick: choose },
      renderKeyLabel(choice),
      h('span', {}, h('b', {}, label), ' ', text, refusal && h('i', {}, ` ${refusal}`)),
      candy && renderCandySprite(candy),
      relic && renderItemIcon(relic.id),
      ...(candy?.toppings ?? []).map(({ id }) => renderToppingIcon(id)),
    );
    const gift = candy ?? relic;
    const meanings = termsIn(text);
    if (gift) meanings.unshift(gift.text, ...termsIn(gift.text));
    const tip = { title: gift?.name ?? label, text: [...new Set(meanings)].join('\n') };
    return tip.text ? explain(element, tip) : element;
  }

  return h(
    'section',
    { class: `doorstep ${kind}` },
    h(
      'div',
      { class: 'tableau' },
      ...renderSceneArt(view.scene!, view.house === 'rich'),
      actor(view.player!.id, 'caller'),
    ),
    h('div', { class: 'panel story' }, h('h1', {}, title), h('p', {}, text), ...choices.map(renderChoice)),
  );
}
