import { SIZE_RULES } from '@gloam/combat';
import { explain, h, type Tip } from '@gloam/stage';
import type { CandyFace } from '../../index.ts';
import { candyPicture } from '../art/candy.ts';
import { sound } from '../audio/play.ts';
import { badge, createTip, icon, renderToppingIcon, sprite } from './sprite.ts';

const SIZE_NAMES = { fun: 'Fun Size', regular: 'Regular', king: 'King Size', party: 'Party Size' };

const EFFECT_ICONS: Partial<Record<CandyFace['kind'], string>> = { 'gummy-bears': 'defend', 'nerds-rope': 'tied' };

/** Text longer than this many characters is set smaller, to fit on the card. */
const LONG_TEXT_LENGTH = 70;

/** A card shows this many topping icons, and then a count of the rest. */
const MAX_TOPPING_ICONS = 3;

export const renderCandySprite = ({ kind, size }: Pick<CandyFace, 'kind' | 'size'>): HTMLElement =>
  sprite('candy', candyPicture(kind, size));

const createCandyTip = (candy: CandyFace): Tip => ({ ...createTip(candy), note: candy.flavour });

function renderToppings({ toppings }: CandyFace): HTMLElement | false {
  const shown = toppings.slice(0, toppings.length > MAX_TOPPING_ICONS ? MAX_TOPPING_ICONS - 1 : undefined);
  const rest = toppings.length > shown.length && h('b', {}, `+${toppings.length - shown.length}`);
  const icons = shown.map(({ id }) => renderToppingIcon(id));
  return toppings.length > 0 && h('span', { class: 'card-toppings', 'aria-hidden': true }, ...icons, rest);
}

/** Writes the amount and the text of `candy` into a card. They change with the target while it is aimed. */
export function updateCardNumbers(element: Element, candy: CandyFace): void {
  const hitCount = 1 + SIZE_RULES[candy.size].extraTargets;
  // The last sentence of a big candy describes its repeats. Small cards show only their count.
  const sentences = candy.summary.split(/(?<=\.) /);
  const repeats = hitCount > 1 && sentences.length > 1 ? sentences.pop() : undefined;
  const effectIcon = icon(EFFECT_ICONS[candy.kind] ?? (candy.family === 'healthy' ? 'heal' : 'attack'));
  const toppingNames = candy.toppings.map(({ name }) => name).join(', ');
  element.classList.toggle('long-text', sentences.join().length + toppingNames.length > LONG_TEXT_LENGTH);
  element
    .querySelector('.card-amount')!
    .replaceChildren(effectIcon, `${candy.amount}`, hitCount > 1 ? h('small', {}, `×${hitCount}`) : '');
  element
    .querySelector('.card-text')!
    .replaceChildren(
      sentences.join(' '),
      repeats ? h('small', {}, repeats) : '',
      toppingNames && h('b', {}, ` ${toppingNames}`),
    );
}

/** Renders a candy as a card. `tag` is `button` if it can be chosen. */
export function renderCard(candy: CandyFace, tag: 'button' | 'span' = 'span'): HTMLElement {
  const element = h(
    tag,
    {
      class: `card ${candy.family} ${candy.size}`,
      ...(tag === 'button' ? { type: 'button' } : { role: 'img', tabindex: 0, 'aria-label': candy.name }),
      onpointerenter: () => sound('candy-hover'),
      onfocus: () => sound('candy-hover'),
    },
    h('span', { class: 'card-picture' }, renderCandySprite(candy), renderToppings(candy)),
    h('span', { class: 'card-amount', 'aria-hidden': true }),
    h('span', { class: 'card-size' }, SIZE_NAMES[candy.size]),
    h('span', { class: 'card-name' }, candy.shortName),
    h('span', { class: 'card-text' }),
  );
  updateCardNumbers(element, candy);
  return explain(element, createCandyTip(candy));
}

/** Renders a card on offer, which has room to say what each of its toppings does. */
export function renderDetailedCard(candy: CandyFace): HTMLElement {
  const element = renderCard(candy, 'button');
  const details = candy.toppings.map(({ name, text }) =>
    h('span', { class: 'topping-detail' }, h('b', {}, `${name}:`), ` ${text}`),
  );
  element.querySelector('.card-text > b')?.replaceWith(...details);
  return element;
}

/** Returns each distinct candy with its count. */
export function groupCandies<Candy extends CandyFace>(candies: readonly Candy[]): { candy: Candy; count: number }[] {
  const groups = new Map<string, { candy: Candy; count: number }>();
  for (const candy of candies) groups.set(candy.name, { candy, count: (groups.get(candy.name)?.count ?? 0) + 1 });
  return [...groups.values()];
}

/** Renders a whole basket as a row of small pictures. */
export function renderCandyStrip(candies: readonly CandyFace[]): HTMLElement {
  const pieces = groupCandies(candies).map(({ candy, count }) =>
    badge(
      'morsel',
      `${count} ${candy.name}`,
      createCandyTip(candy),
      renderCandySprite(candy),
      renderToppings(candy) || '',
      h('b', {}, count > 1 && `×${count}`),
    ),
  );
  return h('div', { class: 'candy-strip' }, ...pieces);
}
