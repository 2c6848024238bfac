import { h } from '@gloam/stage';
import type { CharacterView, View } from '../../index.ts';
import { renderCandyStrip } from '../components/card.ts';
import { actor, icon } from '../components/sprite.ts';
import type { ViewContext } from '../context.ts';

/** What to tell a friend, so that they can walk the same streets. */
export const getRunLabel = ({ daily, seed, bedtime }: View): string =>
  (daily ? `Daily run for ${daily} (UTC)` : `Seed ${seed}`) + (bedtime.level > 0 ? `, out until ${bedtime.name}` : '');

export function renderCharactersScreen({ scene }: ViewContext, view: View): HTMLElement {
  const costume = ({ id, name, text, maxHp, passive, basket }: CharacterView): HTMLElement =>
    h(
      'div',
      { class: `costume panel ${id}` },
      h(
        'button',
        { type: 'button', 'data-slot': id, onclick: () => scene.send({ type: 'choose-character', character: id }) },
        actor(id),
        h(
          'span',
          { class: 'costume-name' },
          name,
          ' ',
          h('span', { class: 'stat' }, icon('health'), maxHp, h('span', { class: 'unseen' }, ' health.')),
        ),
        h('span', { class: 'costume-story' }, text),
        h('span', { class: 'costume-passive' }, h('b', {}, passive.name), ' ', passive.text),
      ),
      renderCandyStrip(basket),
    );
  return h(
    'section',
    { class: 'characters' },
    h('h1', {}, 'Who are you tonight?'),
    h('div', { class: 'costumes' }, ...view.characters.map(costume)),
    h('p', { class: 'footnote' }, getRunLabel(view)),
  );
}
