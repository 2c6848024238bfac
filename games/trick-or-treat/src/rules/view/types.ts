import type { Size } from '@gloam/combat';
import type { BossId } from '../../content/bosses.ts';
import type { CandyId } from '../../content/candies.ts';
import type { CharacterId } from '../../content/characters.ts';
import type { CurseId } from '../../content/curses.ts';
import type { EndingId } from '../../content/endings.ts';
import type { EnemyId } from '../../content/enemies.ts';
import type { FriendId } from '../../content/friends.ts';
import type { NeighbourhoodId } from '../../content/neighbourhoods.ts';
import type { RelicId } from '../../content/relics.ts';
import type { ToppingId } from '../../content/toppings.ts';
import type { HostId } from '../../content/treats/treat.ts';

/** Everything a player can do. */
export type Command =
  | { type: 'choose-character'; character: CharacterId }
  | { type: 'visit'; house: number }
  | { type: 'play'; candy: number; target: number }
  | { type: 'end-turn' }
  | { type: 'choose'; choice: number }
  | { type: 'pick'; option: number }
  | { type: 'skip' }
  | { type: 'buy'; item: number }
  | { type: 'leave-shop' }
  | { type: 'merge'; kind: CandyId; size: Size };

/** Anything with a name and an explanation to show on hover or focus. */
export interface DescribedItem<Id extends string = string> {
  id: Id;
  name: string;
  text: string;
}

/** A kind of candy in one size. `text` is generated from its effects. */
export interface CandyFace {
  kind: CandyId;
  size: Size;
  /** Such as "King Size Twix" or "King Size Twix (Sour)". */
  name: string;
  /** Such as "Twix". */
  shortName: string;
  family: 'unhealthy' | 'healthy' | 'special';
  /** Whom it is usually best used on. Any target is legal. */
  aim: 'foe' | 'self';
  /** The number to print on it: damage, healing, hits or turns. */
  amount: number;
  /** `text` without the toppings. */
  summary: string;
  text: string;
  toppings: DescribedItem<ToppingId>[];
  flavour: string;
}

/** One piece of candy that the player owns. */
export interface CandyView extends CandyFace {
  id: number;
}

/** A piece in hand, with the fighters it can be used on now. Its amounts include every modifier, for its default target. */
export interface HeldCandy extends CandyView {
  targets: number[];
}

/** A costume on the character screen. */
export interface CharacterView extends DescribedItem<CharacterId> {
  costume: string;
  maxHp: number;
  passive: DescribedItem;
  basket: CandyFace[];
}

/** What an enemy will do when the turn ends. */
export interface IntentView {
  kind: 'attack' | 'heal' | 'defend' | 'buff' | 'hinder' | 'wait' | 'dazed' | 'tied';
  name: string;
  text: string;
  candy: CandyFace | null;
  /** Shown as `amount`×`times`; 0 when there is no number. */
  amount: number;
  times: number;
  /** The statuses that it will leave on its target. */
  leaves: string[];
  target: number;
}

/** The player, a kid, a pet or an adult in a fight. `text` explains how it behaves. */
export interface FighterView {
  id: number;
  /** The rival wears a character's costume, with `rival` true. */
  look: CharacterId | EnemyId | BossId;
  name: string;
  text: string;
  hp: number;
  maxHp: number;
  rival: boolean;
  boss: boolean;
  /** A boss in its second phase. */
  enraged: boolean;
  /** Ids: dazed, tied, immune, bears, later, shell, strength, prickly, fumble, spare-life, puckered, queasy, drowsy. */
  statuses: (DescribedItem & { amount: number })[];
  intent: IntentView | null;
}

/** A fight in progress. Beaten enemies stay listed, with `hp` 0, so that nobody changes place. */
export interface FightView {
  kind: 'normal' | 'elite' | 'boss';
  round: number;
  energy: number;
  maxEnergy: number;
  player: FighterView;
  enemies: FighterView[];
  hand: HeldCandy[];
  /** Sorted by name, so that the order of the draw stays hidden. */
  draw: CandyView[];
  discard: CandyView[];
  /** Level 0 until the fight drags on. */
  sugarRush: { level: number; text: string };
  /** A line of teaching that suits this moment, in the first fight only. */
  hint: string | null;
}

/** A house on the map. `row` counts from the start of the street; `lane` (0 to `lanes` − 1) runs across it. */
export interface HouseView {
  id: number;
  row: number;
  lane: number;
  kind: 'normal' | 'rich' | 'friend' | 'swap' | 'boss';
  name: string;
  text: string;
  friend: FriendId | null;
  next: number[];
  state: 'visited' | 'here' | 'open' | 'ahead' | 'missed';
}

/** The current neighbourhood. `index` is 0, 1 or 2. */
export interface MapView extends DescribedItem<NeighbourhoodId> {
  index: number;
  boss: BossId;
  rows: number;
  lanes: number;
  houses: HouseView[];
}

/** One answer to a scene: send `{ type: 'choose', choice }`. `refusal` says why it cannot be taken. */
export interface ChoiceView {
  choice: number;
  label: string;
  text: string;
  refusal: string | null;
  /** What it gives, where there is something to draw. */
  candy: CandyFace | null;
  relic: DescribedItem<RelicId> | null;
}

/** A doorstep, a friend's house or the unattended basket; also the words that follow a choice. */
export interface SceneView {
  kind: 'treat' | 'friend' | 'basket' | 'trophy';
  id: string;
  host: HostId | FriendId | BossId;
  title: string;
  text: string;
  choices: ChoiceView[];
  /** Pieces taken from the unattended basket so far. */
  taken: number;
}

/** Candy to choose among: send `{ type: 'pick', option }`, or `{ type: 'skip' }` where `canSkip`. */
export interface PickView {
  purpose: 'reward' | 'upgrade' | 'duplicate' | 'lose' | 'topping';
  title: string;
  text: string;
  /** `becomes` is what an upgrade or a topping would make of the piece. */
  options: (CandyFace & { option: number; note: string | null; becomes: CandyFace | null })[];
  canSkip: boolean;
}

/** Something on sale at the swap meet: send `{ type: 'buy', item }`, or `{ type: 'leave-shop' }`. */
export interface SwapItemView extends DescribedItem {
  item: number;
  ware: 'candy' | 'topping' | 'relic' | 'removal';
  price: number;
  refusal: string | null;
  candy: CandyFace | null;
}

/** Two alike that can become one: send `{ type: 'merge', kind: from.kind, size: from.size }`. */
export interface MergeView {
  from: CandyFace;
  into: CandyFace;
}

/** The score so far, line by line. */
export interface ScoreView {
  total: number;
  lines: { label: string; points: number }[];
}

/** All that the player may know. `phase` says which of the nullable parts is there to act on. */
export interface View {
  phase: 'character' | 'map' | 'fight' | 'scene' | 'pick' | 'shop' | 'ending';
  seed: number;
  /** The date of a daily run, such as "2027-10-31". */
  daily: string | null;
  /** The difficulty: level 0 is the ordinary night. `rules` lists what the Later Bedtimes up to `level` add. */
  bedtime: { level: number; name: string; rules: string[] };
  /** The currency of the swap meet. */
  wrappers: number;
  /** Filled only in the `character` phase. */
  characters: CharacterView[];
  player: (DescribedItem<CharacterId> & { entity: number; hp: number; maxHp: number; passive: DescribedItem }) | null;
  /** Every piece the player owns, sorted. */
  basket: CandyView[];
  /** Empty during a fight. */
  merges: MergeView[];
  relics: DescribedItem<RelicId>[];
  curses: DescribedItem<CurseId>[];
  map: MapView;
  /** The kind of house the player is at, for the backdrop. */
  house: HouseView['kind'] | null;
  fight: FightView | null;
  scene: SceneView | null;
  pick: PickView | null;
  shop: SwapItemView[] | null;
  score: ScoreView;
  ending: (DescribedItem<EndingId> & { won: boolean }) | null;
}
