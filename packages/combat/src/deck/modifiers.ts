import { AuthorError, defineComponent, type Entity, t, type WorldReader } from '@gloam/core';
import { type CardMove, type CardProperties, createCardMove } from './card-move.ts';

/** The ids of the modifiers on one card, in order of application. An id may occur more than once. */
export const CardModifiers = defineComponent('card-modifiers', { ids: t.list(t.id('card-modifier')) });

/** A change to a single card. */
export interface CardModifier {
  name: string;
  text: string;
  /** Returns the properties to replace on `card`. Omit it for a modifier that only the game's own rules read. */
  apply?: (card: CardMove) => Partial<CardProperties & Pick<CardMove, 'extraTargets'>>;
}

const NO_MODIFIERS: readonly string[] = [];

/** Returns the ids of the modifiers on `card`. */
export function getModifiers(world: WorldReader, card: Entity): readonly string[] {
  return world.maybe(card, CardModifiers)?.ids ?? NO_MODIFIERS;
}

/** Returns the entry `id` of `modifiers`. Throws if there is none. */
export function getModifierById(modifiers: Readonly<Record<string, CardModifier>>, id: string): CardModifier {
  if (Object.hasOwn(modifiers, id)) return modifiers[id]!;
  throw new AuthorError(`No card modifier has the id "${id}". Add it to the deck's \`modifiers\` option.`);
}

/** Returns `move` after the modifiers with these `ids`. */
export type ModifierResolver = <Base extends CardMove>(move: Base, ids: readonly string[]) => Base;

/** Creates a memoized resolver, so that equal cards resolve to the same object. */
export function createModifierResolver(modifiers: Readonly<Record<string, CardModifier>>): ModifierResolver {
  const resultsByMove = new WeakMap<CardMove, Map<string, CardMove>>();

  function applyModifier(move: CardMove, id: string): CardMove {
    const cached = resultsByMove.get(move)?.get(id);
    if (cached) return cached;
    const merged = { ...move, ...getModifierById(modifiers, id).apply?.(move) };
    const result = { ...createCardMove(merged, merged), modifiers: [...move.modifiers, id] };
    resultsByMove.set(move, (resultsByMove.get(move) ?? new Map()).set(id, result));
    return result;
  }

  return <Base extends CardMove>(move: Base, ids: readonly string[]): Base => {
    let result: CardMove = move;
    for (let index = 0; index < ids.length; index++) result = applyModifier(result, ids[index]!);
    return result as Base;
  };
}
