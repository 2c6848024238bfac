import type { Size } from '@gloam/combat';
import type { CandyId } from '../../content/candies.ts';
import type { CharacterId } from '../../content/characters.ts';
import type { CurseId } from '../../content/curses.ts';
import type { EndingId } from '../../content/endings.ts';
import type { NeighbourhoodId } from '../../content/neighbourhoods.ts';
import type { RelicId } from '../../content/relics.ts';
import type { ToppingId } from '../../content/toppings.ts';
import type { HouseView } from './types.ts';

/** What happened, in order, for the view to animate. `narrate` gives a line for a log or a screen reader. */
export type GameEvent = { text?: string } & (
  | { type: 'character-chosen'; character: CharacterId }
  | { type: 'neighbourhood-entered'; neighbourhood: NeighbourhoodId }
  | { type: 'door-opened'; house: HouseView['kind']; behind: 'trick' | 'treat' | 'friend' | 'basket' | 'swap' }
  | { type: 'fight-started' }
  | { type: 'round-started'; round: number }
  | { type: 'foes-turn-started' }
  | { type: 'candy-drawn'; candies: number[] }
  | { type: 'reshuffled' }
  /** `candy` is a CandyId and `size` its size, or both are null for a move such as a bite. */
  | {
      type: 'move-used';
      user: number;
      targets: number[];
      move: string;
      name: string;
      candy: CandyId | null;
      size: Size | null;
    }
  /** `amount` is health lost, `blocked` what bears or shell took, and `hp` what is left. */
  | { type: 'hit'; source: number; target: number; amount: number; blocked: number; hp: number }
  | { type: 'healed'; target: number; amount: number; hp: number }
  | { type: 'status-gained'; target: number; status: string; amount: number }
  | { type: 'status-resisted'; target: number; status: string }
  | { type: 'turn-lost'; fighter: number }
  | { type: 'defeated'; fighter: number }
  /** A line of speech, for a bubble over the fighter's head. */
  | { type: 'said'; fighter: number; text: string }
  | { type: 'enraged'; fighter: number; text: string }
  /** A spare life was used up. */
  | { type: 'survived'; fighter: number; hp: number }
  | { type: 'sugar-rush'; level: number }
  | { type: 'fight-ended'; won: boolean }
  | { type: 'candy-gained' | 'candy-lost' | 'candy-upgraded' | 'candy-merged'; kind: CandyId; size: Size }
  | { type: 'topping-added'; kind: CandyId; size: Size; topping: ToppingId }
  | { type: 'card-exhausted'; card: number }
  | { type: 'wrappers-gained'; amount: number }
  | { type: 'item-bought'; ware: string; id: string; price: number }
  | { type: 'relic-gained' | 'relic-used'; relic: RelicId }
  | { type: 'curse-gained' | 'curse-lifted'; curse: CurseId }
  | { type: 'night-ended'; ending: EndingId }
);
