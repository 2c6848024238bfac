import { Basket, findCandy, getNextSize, type Piece, possibleMerges, SIZE_RULES } from '@gloam/combat';
import type { WorldReader } from '@gloam/core';
import { BEDTIMES } from '../../content/bedtimes.ts';
import { CHARACTER_IDS, CHARACTERS, type CharacterId } from '../../content/characters.ts';
import { CURSES, curses } from '../../content/curses.ts';
import { ENDINGS, type EndingId } from '../../content/endings.ts';
import { FRIENDS, type FriendId } from '../../content/friends.ts';
import { relics } from '../../content/relics.ts';
import { TOPPINGS, type ToppingId } from '../../content/toppings.ts';
import { canSkip, listPickOptions, type Option } from '../picks.ts';
import { listPieces } from '../pieces.ts';
import { getCurrentScene } from '../scenes/door.ts';
import { getScore } from '../score.ts';
import { Doorstep, getCurrentHouse, getDifficulty, getPlayerHealth, Night, Offer, Options } from '../state.ts';
import { getItemPiece, shop } from '../swap-meet.ts';
import { createFightView } from './fight.ts';
import { createPileView, getCandyFace } from './items.ts';
import { createMapView } from './map.ts';
import type { CharacterView, PickView, SceneView, View } from './types.ts';

const PICKS = {
  reward: {
    title: 'Choose a candy',
    text: 'Take one, or none. Two of the same candy and size can merge into a bigger one.',
  },
  upgrade: { title: 'Make one bigger', text: 'The candy you choose goes up a size.' },
  duplicate: { title: 'Copy one', text: 'You get another just like it.' },
  lose: { title: 'Give one up', text: 'It is gone for good, so the rest come round more often.' },
};

function createCharacterView(world: WorldReader, id: CharacterId): CharacterView {
  const { name, costume, text, maxHp, passive, basket } = CHARACTERS[id];
  return {
    id,
    name,
    costume,
    text,
    maxHp: maxHp - getDifficulty(world).maxHealthLoss,
    passive: { id, name: passive.name, text: passive.text },
    basket: basket.map(getCandyFace),
  };
}

function createPlayerView(world: WorldReader): View['player'] {
  const { character, player } = world.peek(Night);
  if (!character) return null;
  const { id, name, text, passive } = createCharacterView(world, character as CharacterId);
  const { hp, maxHp } = getPlayerHealth(world);
  return { id, name, text, passive, entity: player, hp, maxHp };
}

function createSceneView(world: WorldReader): SceneView | null {
  const scene = getCurrentScene(world);
  if (!scene) return null;
  const choices = scene.choices.map(({ label, text, refusal, candy, relic }, choice) => ({
    choice,
    label,
    text,
    refusal: refusal ?? null,
    candy: candy ? getCandyFace(candy) : null,
    relic: relic ? relics.describe(relic) : null,
  }));
  return { ...scene, choices, taken: world.peek(Doorstep).taken };
}

function getOptionNote(world: WorldReader, purpose: PickView['purpose'], option: Option): string | null {
  const owned = findCandy(world, option).length;
  const bigger = getNextSize(option.size);
  if (purpose === 'upgrade') return `Becomes ${SIZE_RULES[bigger!].name}`;
  if (purpose === 'topping') return null;
  if (purpose !== 'reward') return `You have ${owned}`;
  const notes = [option.upgraded && 'Upgraded!', owned > 0 && bigger && 'Makes a pair'];
  return notes.filter(Boolean).join(' ') || null;
}

function createPickView(world: WorldReader): PickView {
  const { purpose, topping } = world.peek(Offer);
  const getResult = (piece: Option): Option | undefined => {
    if (purpose === 'topping') return { ...piece, toppings: [...piece.toppings, topping] };
    return purpose === 'upgrade' ? { ...piece, size: getNextSize(piece.size)! } : undefined;
  };
  const friend = getCurrentHouse(world)?.friend;
  const options = listPickOptions(world).map((piece, option) => ({
    ...getCandyFace(piece),
    option,
    note: getOptionNote(world, purpose, piece),
    becomes: getResult(piece) ? getCandyFace(getResult(piece)!) : null,
  }));
  const { title, text } =
    purpose === 'topping'
      ? { title: `Make one ${TOPPINGS[topping as ToppingId].name}`, text: TOPPINGS[topping as ToppingId].text }
      : PICKS[purpose];
  return { purpose, title, text: friend ? FRIENDS[friend as FriendId].trade : text, options, canSkip: canSkip(world) };
}

function createShopView(world: WorldReader): View['shop'] {
  return shop.getView(world).items.map((entry) => {
    const { item, ware, id, name, text, price, refusal } = entry;
    return {
      item,
      ware,
      id,
      name,
      text,
      price,
      refusal,
      candy: ware === 'candy' ? getCandyFace(getItemPiece(entry)) : null,
    };
  });
}

function createMergeViews(world: WorldReader): View['merges'] {
  const merges = possibleMerges(world);
  if (merges.length === 0) return [];
  // A merge uses the two pieces with most toppings.
  const pieces = listPieces(world).sort((a, b) => b.toppings.length - a.toppings.length);
  return merges.map(({ kind, size }) => {
    const isMatch = (piece: Piece): boolean => piece.kind === kind && piece.size === size;
    const first = pieces.find(isMatch)!;
    const second = pieces.find((piece) => piece !== first && isMatch(piece))!;
    const toppings = [...first.toppings, ...second.toppings];
    return { from: getCandyFace(first), into: getCandyFace({ kind, size: getNextSize(size)!, toppings }) };
  });
}

function createCurseViews(world: WorldReader): View['curses'] {
  return curses.list(world, world.peek(Night).player).map(({ id, remaining }) => {
    const lasts = remaining === 1 ? '1 more fight' : `${remaining} more fights`;
    return { id, name: CURSES[id].name, text: `${CURSES[id].text} Lasts ${lasts}, or until you rest at a friend’s.` };
  });
}

/** The fields of the view that list what the player is offered outside a fight. */
export type OfferView = Pick<View, 'phase' | 'merges' | 'scene' | 'pick' | 'shop'>;

export function createOfferView(world: WorldReader): OfferView {
  const { phase } = world.peek(Night);
  return {
    phase,
    merges: phase === 'ending' ? [] : createMergeViews(world),
    scene: createSceneView(world),
    pick: phase === 'pick' ? createPickView(world) : null,
    shop: phase === 'shop' ? createShopView(world) : null,
  };
}

export function createView(world: WorldReader): View {
  const { phase, ending } = world.peek(Night);
  const { daily, bedtime } = world.peek(Options);
  return {
    ...createOfferView(world),
    seed: world.seed,
    daily: daily || null,
    bedtime: {
      level: bedtime,
      name: BEDTIMES[bedtime]!.name,
      rules: BEDTIMES.slice(1, bedtime + 1).map(({ text }) => text),
    },
    wrappers: shop.getCoins(world),
    characters: phase === 'character' ? CHARACTER_IDS.map((id) => createCharacterView(world, id)) : [],
    player: createPlayerView(world),
    basket: createPileView(world, world.peek(Basket).candies),
    relics: relics.list(world).map(relics.describe),
    curses: createCurseViews(world),
    map: createMapView(world),
    house: getCurrentHouse(world)?.kind ?? null,
    fight: phase === 'fight' ? createFightView(world) : null,
    score: getScore(world),
    ending: ending ? { id: ending as EndingId, ...ENDINGS[ending as EndingId] } : null,
  };
}
