import { explain, h, type Tip } from '@gloam/stage';
import { type CurseId, type DescribedItem, type RelicId, type ToppingId, termsIn } from '../../index.ts';
import { characterPicture, type Look } from '../art/characters/index.ts';
import { ITEM_ICONS, iconPicture, SYMBOLS } from '../art/icons.ts';
import type { Art } from '../art/svg.ts';
import { TOPPING_ICONS } from '../art/toppings.ts';

/** Puts one of our own pictures on the page. */
export function sprite(className: string, art: Art): HTMLElement {
  const element = h('span', { class: `sprite ${className}` });
  element.innerHTML = art;
  return element;
}

/** A character who breathes and blinks, out of step with the others. */
export function actor(look: Look, className = '', enraged = false): HTMLElement {
  const element = sprite(`actor ${className}`, characterPicture(look, enraged));
  element.style.setProperty('--phase', `${-Math.random() * 5}s`);
  return element;
}

export const icon = (name: string, className = ''): HTMLElement =>
  sprite(`icon ${className}`, iconPicture(SYMBOLS[name] ?? SYMBOLS.hinder!));

export const renderItemIcon = (id: RelicId | CurseId): HTMLElement => sprite('icon', iconPicture(ITEM_ICONS[id]));

export const renderToppingIcon = (id: ToppingId): HTMLElement => sprite('icon', iconPicture(TOPPING_ICONS[id]));

/** A tooltip that also says what the game's own words in it mean. */
export function createTip({ name, text }: { name: string; text: string }): Tip {
  return { title: name, text: [text, ...termsIn(text)].join('\n') };
}

/** Something that does nothing but can be asked about, by hover, focus or touch. */
export function badge(className: string, label: string, tip: Tip, ...content: (Node | string)[]): HTMLElement {
  return explain(
    h('span', { class: `badge ${className}`, role: 'img', tabindex: 0, 'aria-label': label }, ...content),
    tip,
  );
}

export function renderItemBadge(kind: 'relic' | 'curse', item: DescribedItem<RelicId | CurseId>): HTMLElement {
  const element = badge(
    kind,
    `${item.name}, a ${kind}`,
    { ...createTip(item), note: kind === 'relic' ? 'Relic' : 'Curse' },
    renderItemIcon(item.id),
  );
  element.dataset.keepsake = item.id;
  return element;
}
