import type { RelicId } from '../content/relics.ts';
import type { ToppingId } from '../content/toppings.ts';

/** Sets of toppings and relics that work together. No topping is in two builds. */
export const BUILDS = {
  /** Throws candy at itself, for Hyper and blasts. */
  daredevil: ['spicy', 'popping', 'caramel', 'fried', 'crash-helmet', 'wax-lips', 'vampire-fangs', 'hubcap', 'whistle'],
  /** Heals enemies into a stomach ache, and outlasts them. */
  poisoner: [
    'stale',
    'sugar-free',
    'malted',
    'sticky',
    'chemistry-set',
    'friendship-bracelet',
    'lunchbox',
    'library-card',
  ],
  /** Plays many pieces in a turn, in the right order. */
  juggler: ['fizzy', 'sprinkled', 'minty', 'sour', 'glowing', 'pogo-stick', 'candy-corn', 'pillowcase', 'shaker'],
} satisfies Record<string, (ToppingId | RelicId)[]>;

export type BuildId = keyof typeof BUILDS;

/** Returns the factor by which a bot that follows `build` scales its estimate of a topping or relic. */
export function getPreference(build: BuildId | undefined, id: string, otherwise: number): number {
  if (!build) return 1;
  return (BUILDS[build] as string[]).includes(id) ? 1.6 : otherwise;
}
