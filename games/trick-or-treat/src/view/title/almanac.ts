import { h, type MenuItem } from '@gloam/stage';
import { ALMANAC, type CandyId, type DescribedItem, type RelicId, type ToppingId } from '../../index.ts';
import type { Look } from '../art/characters/index.ts';
import { renderCandySprite } from '../components/card.ts';
import { actor, icon, renderItemIcon, renderToppingIcon } from '../components/sprite.ts';
import { getDiscoveries } from '../progress.ts';
import { stage } from '../stage.ts';

const CATEGORIES: Record<keyof typeof ALMANAC, { title: string; renderPicture: (id: string) => HTMLElement }> = {
  candy: { title: 'Candy', renderPicture: (id) => renderCandySprite({ kind: id as CandyId, size: 'regular' }) },
  topping: { title: 'Toppings', renderPicture: (id) => renderToppingIcon(id as ToppingId) },
  relic: { title: 'Relics', renderPicture: (id) => renderItemIcon(id as RelicId) },
  curse: { title: 'Curses', renderPicture: (id) => renderItemIcon(id as RelicId) },
  foe: { title: 'Kids, pets and adults', renderPicture: (id) => actor(id as Look) },
  ending: { title: 'Endings', renderPicture: () => icon('score') },
};

/** The number of pictures beside a category's heading. */
const SAMPLE_COUNT = 3;

function renderCategory(category: keyof typeof ALMANAC, discoveries: ReadonlySet<string>): HTMLElement {
  const { title, renderPicture } = CATEGORIES[category];
  const isFound = ({ id }: DescribedItem): boolean => discoveries.has(`${category}:${id}`);
  const entries = ALMANAC[category].map((entry) =>
    h(
      'li',
      { class: isFound(entry) ? '' : 'locked' },
      renderPicture(entry.id),
      h(
        'div',
        {},
        h('b', {}, isFound(entry) ? entry.name : 'Not found yet'),
        isFound(entry) && h('small', {}, entry.text),
      ),
    ),
  );
  const count = `${ALMANAC[category].filter(isFound).length} of ${entries.length}`;
  const samples = ALMANAC[category]
    .filter(isFound)
    .slice(0, SAMPLE_COUNT)
    .map(({ id }) => renderPicture(id));
  return h(
    'details',
    { name: 'almanac' },
    h('summary', {}, `${title}: ${count}`, h('span', { class: 'samples' }, ...samples)),
    h('ul', { class: 'ledger' }, ...entries),
  );
}

function showAlmanac(): void {
  const discoveries = getDiscoveries();
  const categories = (Object.keys(ALMANAC) as (keyof typeof ALMANAC)[]).map((category) =>
    renderCategory(category, discoveries),
  );
  stage.dialog({ title: 'Almanac', body: h('div', { class: 'almanac' }, ...categories), wide: true });
}

export const ALMANAC_ITEM: MenuItem = { id: 'almanac', label: 'Almanac', select: showAlmanac };
