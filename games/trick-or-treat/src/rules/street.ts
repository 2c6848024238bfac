import { generateMapGraph, listNextNodes } from '@gloam/combat';
import type { Random, WorldReader } from '@gloam/core';
import { FRIENDS } from '../content/friends.ts';
import { type House, Night, Street } from './state.ts';

/** The last row holds only the unattended basket. */
export const ROWS = 9;
export const LANES = 4;
const TRICK_CHANCE = 0.6;
const FRIENDS_ROW = ROWS - 2;
export const LAST_TRICK_ROW = FRIENDS_ROW - 1;
/** One house in each of these rows is a swap meet. */
const SWAP_MEET_ROWS = [4, 6];

function chooseKind(random: Random, row: number, isAfterFriend: boolean): House['kind'] {
  if (row < 2) return 'normal';
  if (row === FRIENDS_ROW) return 'friend';
  if (row === ROWS - 1) return 'boss';
  const canBeFriend = row > 2 && row < FRIENDS_ROW - 1 && !isAfterFriend;
  return random.weighted({ normal: 55, rich: 28, friend: canBeFriend ? 22 : 0 });
}

/** Generates a neighbourhood. Every route starts with a Trick and has a friend just before the basket. */
export function generateStreet(random: Random): House[] {
  const nodes = generateMapGraph(random, { rows: ROWS, lanes: LANES });
  const friends = random.shuffle(Object.keys(FRIENDS));
  const swapMeets = SWAP_MEET_ROWS.map((swapRow) => random.pick(nodes.filter(({ row }) => row === swapRow)));
  const houses: House[] = [];
  for (const [index, node] of nodes.entries()) {
    const isAfterFriend = houses.some(({ kind, next }) => kind === 'friend' && next.includes(index));
    const kind = swapMeets.includes(node) ? 'swap' : chooseKind(random, node.row, isAfterFriend);
    const door = node.row === 0 || random.chance(TRICK_CHANCE) ? 'trick' : 'treat';
    const behind = ({ normal: door, rich: door, friend: 'friend', swap: 'swap', boss: 'basket' } as const)[kind];
    const friend = kind === 'friend' ? friends[houses.filter((house) => house.friend).length % friends.length]! : '';
    houses.push({ ...node, kind, behind, friend });
  }
  if (!houses.some(({ kind }) => kind === 'rich')) houses.find(({ row }) => row === 2)!.kind = 'rich';
  return houses;
}

/** Returns the indices of the houses that the player can visit next. */
export function listNextHouses(world: WorldReader): readonly number[] {
  return listNextNodes(world.peek(Street).houses, world.peek(Night).path);
}
