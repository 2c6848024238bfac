import { Fighter, Healed, Hit, previewPlay } from '@gloam/combat';
import * as ui from '@gloam/stage';
import { button, followEntities, h, meter, type SceneOf, type Sound } from '@gloam/stage';
import { createHand, renderRunMap } from '@gloam/stage/cards';
import { deck } from './game.ts';
import type { stage } from './main.ts';

export const getArtUrl = (name: string): string => new URL(`./assets/${name}.svg`, import.meta.url).href;
const renderArt = (name: string): HTMLElement => h('img', { src: getArtUrl(name), alt: '', draggable: 'false' });
const thump: Sound = { vary: 0.2, layers: [{ wave: 'sine', pitch: [170, 45], duration: 0.25 }] };

function renderCard(art: string, { name, text, cost }: { name: string; text: string; cost?: number }, price = 0) {
  const badges = [cost !== undefined && h('i', { title: 'Energy' }, cost), price > 0 && h('em', {}, `${price} coins`)];
  return h('button', { class: 'card' }, renderArt(art), h('b', {}, name), h('span', {}, text), ...badges);
}

export function showTable(scene: SceneOf<typeof stage>, { audio }: typeof stage): void {
  const [heading, field, offers] = [h('h2'), h('div', { class: 'field' }), h('div', { class: 'offers' })];
  const energy = h('p', { class: 'energy' });
  const next = button('', () => scene.send({ type: scene.run.view().shop.open ? 'leave-shop' : 'end-turn' }));
  const [effects, animations] = [ui.screenEffects(scene), ui.timeline(scene)];
  // The hand handles selecting, dragging, aiming and previews, by pointer, touch and keyboard.
  const hand = createHand<ReturnType<typeof deck.getCardView>>(scene, {
    renderCard: (card) => renderCard(card.kind, card),
    preview: ({ id }, target) => previewPlay(scene.run, deck, { card: id, target }),
    onSelect: animations.hurry,
    onPlay: ({ id }, target) => scene.send({ type: 'play', card: id, target }),
  });
  const table = h('div', { class: 'table' }, heading, field, offers, energy, hand.element, next, hand.arc);
  scene.root.appendChild(table).addEventListener('keydown', (event) => ui.steerFocus(table, event));
  scene.onAction('endTurn', () => next.click());

  const figures = followEntities(scene, [Fighter], {
    create(id) {
      const { name, tactic, maxHp } = scene.run.view().fighters.find((fighter) => fighter.id === id)!;
      const [plan, health, statuses] = [h('span', { class: 'plan' }), meter({ label: name, max: maxHp }), h('small')];
      const art = tactic ?? 'witch';
      const element = h('button', { class: `fighter ${art}` }, plan, renderArt(art), health.element, statuses);
      hand.addTarget(id, field.appendChild(element));
      return { element, plan, health, statuses };
    },
    destroy: ({ element }) => element.remove(),
  });

  /** A turn's events arrive together, so the timeline shows them one at a time. */
  function showNumber(fighter: number, text: string, style: string): void {
    const position = ui.centreOf(figures.get(fighter)!.element);
    animations.add((hurried) => {
      if (!hurried) ui.pop(scene.root, h('b', { class: `number ${style}` }, text), position);
      if (hurried || style !== 'hurt') return;
      effects.shake(4);
      audio.play(thump);
    }, 0.3);
  }
  scene.onEvent(Hit, (hit) =>
    showNumber(hit.target, hit.amount ? `−${hit.amount}` : 'Blocked', hit.amount ? 'hurt' : ''),
  );
  scene.onEvent(Healed, ({ target, amount }) => amount > 0 && showNumber(target, `+${amount}`, 'healed'));

  scene.onUpdate((_, command) => {
    const { map, shop, relics, fighters, ...view } = scene.run.view();
    table.dataset.phase = map.open ? 'map' : shop.open ? 'shop' : 'fight';
    heading.textContent = [`${fighters[0]!.hp} health`, `${shop.coins} coins`, ...relics.map((r) => r.name)].join(
      ' · ',
    );
    energy.textContent = shop.open ? 'Take your pick' : `${view.energy} energy`;
    next.textContent = shop.open ? 'Leave' : 'End turn';
    for (const { id, hp, intent, statuses } of fighters) {
      const figure = figures.get(id)!;
      figure.health.set(hp);
      figure.plan.textContent = intent?.text ?? '';
      figure.statuses.textContent = statuses.map(({ name, amount }) => `${name} ${amount}`).join(' · ');
      figure.element.disabled = hp === 0;
    }
    hand.update(view.hand);
    const onVisit = (node: number): unknown => scene.send({ type: 'visit', node });
    offers.replaceChildren(map.open ? renderRunMap(map.nodes, { renderNode: (n) => renderArt(n.kind), onVisit }) : '');
    for (const { item, id, ware, price, ...face } of shop.items) {
      const card = offers.appendChild(renderCard(ware === 'relic' ? ware : id, face, price));
      card.onclick = () => scene.send({ type: 'buy', item });
    }
    if (command) table.querySelector<HTMLElement>('.card, [data-state=open]')?.focus();
  });
}
