import { Basket, Candy, Exhausted, Fight, Fighter, Piles } from '@gloam/combat';
import type { WorldReader } from '@gloam/core';
import { CHARACTERS, type CharacterId } from '../content/characters.ts';
import { type RelicId, relics } from '../content/relics.ts';
import type { NightRun } from '../rules/game.ts';
import { isSamePiece, listPieces, type ToppedPiece } from '../rules/pieces.ts';
import { Night } from '../rules/state.ts';
import { getCandyFace } from '../rules/view/items.ts';
import { createOfferView, type OfferView } from '../rules/view/view.ts';
import { removePiece } from './basket-evaluation.ts';

function checkPiles({ world }: NightRun): boolean | string {
  const owned = world.peek(Basket).candies;
  const { draw, hand, discard } = world.peek(Piles);
  const dealt = draw.concat(hand, discard, world.query(Exhausted));
  const existing = world.query(Candy).length;
  if (existing !== owned.length) return `${existing} pieces exist, and the basket has ${owned.length}`;
  if (!world.peek(Fight).active) return dealt.length === 0 || 'candy is still dealt after the fight';
  return (
    (dealt.length === owned.length && owned.every((candy) => dealt.includes(candy))) || 'the piles are not the basket'
  );
}

function isHealthInRange({ world }: NightRun): boolean {
  return world.query(Fighter).every((fighter) => {
    const { hp, maxHp } = world.peek(fighter, Fighter);
    return Number.isInteger(hp) && hp >= 0 && hp <= maxHp;
  });
}

function subtractPieces(pieces: readonly ToppedPiece[], others: readonly ToppedPiece[]): readonly ToppedPiece[] {
  return others.reduce(removePiece, pieces);
}

type Names = readonly { name: string }[];

function describeChange(gained: Names, lost: Names): string {
  const listNames = (faces: Names): string =>
    faces
      .map(({ name }) => name)
      .sort()
      .join(', ');
  return `gained [${listNames(gained)}] and lost [${listNames(lost)}]`;
}

/** Returns whether `view`, the screen before the move, offered this change to the basket. */
function wasOffered(view: OfferView, character: string, gained: Names, lost: Names): boolean {
  const matches = (gains: Names, losses: Names): boolean =>
    describeChange(gains, losses) === describeChange(gained, lost);
  if (view.phase === 'character') return matches(CHARACTERS[character as CharacterId].basket.map(getCandyFace), []);
  const isMergeOf = ({ from, into }: OfferView['merges'][number]): boolean =>
    lost.length === 2 && lost.some(({ name }) => name === from.name) && matches([into], lost);
  if (view.merges.some(isMergeOf)) return true;
  const { pick, scene, shop } = view;
  if (shop) return shop.some(({ candy }) => candy && matches([candy], []));
  if (pick?.purpose === 'lose') return pick.options.some((piece) => matches([], [piece]));
  if (pick)
    return pick.options.some((piece) => (piece.becomes ? matches([piece.becomes], [piece]) : matches([piece], [])));
  const phrases = [...gained.map(({ name }) => `Get a ${name}`), ...lost.map(({ name }) => `your ${name}`)];
  return gained.length <= 1 && !!scene?.choices.some(({ text }) => phrases.every((phrase) => text.includes(phrase)));
}

/** The piece that each of these relics says it comes with. */
const RELIC_PIECES: Partial<Record<RelicId, ToppedPiece>> = {
  'pet-rock': { kind: 'rock', size: 'fun', toppings: [] },
  'crash-helmet': { kind: 'kitkat', size: 'regular', toppings: ['spicy', 'fizzy'] },
  'friendship-bracelet': { kind: 'heath', size: 'regular', toppings: ['sugar-free'] },
};

/** A run at its previous check. `world` is omitted during a fight, which offers no change to the basket. */
interface Checkpoint {
  pieces: ToppedPiece[];
  relicIds: readonly RelicId[];
  world: WorldReader | undefined;
}

const checkpoints = new WeakMap<NightRun, Checkpoint>();

function checkBasketChange(run: NightRun): boolean | string {
  const { world } = run;
  const before = checkpoints.get(run);
  const { phase, character } = world.peek(Night);
  // A change during a fight is detected when that fight ends.
  if (phase === 'fight' && before && !before.world) return true;
  // The toppings are copied, because the run may later mutate the rows that they were read from.
  const pieces = listPieces(world).map(({ kind, size, toppings }) => ({ kind, size, toppings: toppings.slice() }));
  const relicIds = relics.list(world).slice();
  checkpoints.set(run, { pieces, relicIds, world: phase === 'fight' ? undefined : run.fork({ checked: false }).world });
  if (!before) return true;
  const isUnchanged = (piece: ToppedPiece, index: number): boolean => isSamePiece(piece, before.pieces[index]!);
  if (pieces.length === before.pieces.length && pieces.every(isUnchanged)) return true;
  const newRelics = relicIds.filter((id) => !before.relicIds.includes(id));
  const expected = [...before.pieces, ...newRelics.flatMap((id) => RELIC_PIECES[id] ?? [])];
  const gained = subtractPieces(pieces, expected).map(getCandyFace);
  const lost = subtractPieces(expected, pieces).map(getCandyFace);
  if (gained.length + lost.length === 0) return true;
  return (
    (before.world && wasOffered(createOfferView(before.world), character, gained, lost)) ||
    `the basket ${describeChange(gained, lost)}`
  );
}

/** The predicates checked after every move. The playtest itself checks that a legal move always exists. */
export const invariants = {
  'every piece is in one place': checkPiles,
  'candy is gained and lost only as offered': checkBasketChange,
  'health is in range': isHealthInRange,
  'the phase matches the fight': ({ world }: NightRun): boolean =>
    (world.peek(Night).phase === 'fight') === world.peek(Fight).active,
};
