import { BOSSES } from '../../content/bosses.ts';
import { candies, SWEETS } from '../../content/candies.ts';
import { CURSES } from '../../content/curses.ts';
import { ENDINGS } from '../../content/endings.ts';
import { ENEMIES } from '../../content/enemies.ts';
import { RELICS } from '../../content/relics.ts';
import { TOPPINGS } from '../../content/toppings.ts';
import type { DescribedItem, View } from './types.ts';

const listEntries = (table: Readonly<Record<string, { name: string; text: string }>>): DescribedItem[] =>
  Object.entries(table).map(([id, { name, text }]) => ({ id, name, text }));

/** Everything that can be found, by category. A discovery is stored as "category:id". */
export const ALMANAC = {
  candy: candies.kinds.map(
    (id): DescribedItem => ({
      id,
      name: SWEETS[id].name,
      text: `${candies.describe(id, 'fun')} ${SWEETS[id].flavour}`,
    }),
  ),
  topping: listEntries(TOPPINGS),
  relic: listEntries(RELICS),
  curse: listEntries(CURSES),
  foe: listEntries({ ...ENEMIES, ...BOSSES }),
  ending: listEntries(ENDINGS),
};

/** Returns what the player owns or faces in `view`, as "category:id". */
export function listDiscoveries({ basket, relics, curses, fight, ending }: View): string[] {
  return [
    ...basket.flatMap(({ kind, toppings }) => [`candy:${kind}`, ...toppings.map(({ id }) => `topping:${id}`)]),
    ...relics.map(({ id }) => `relic:${id}`),
    ...curses.map(({ id }) => `curse:${id}`),
    ...(fight?.enemies ?? []).filter(({ rival }) => !rival).map(({ look }) => `foe:${look}`),
    ...(ending ? [`ending:${ending.id}`] : []),
  ];
}
