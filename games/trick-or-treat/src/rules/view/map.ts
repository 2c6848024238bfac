import { getNodeStates } from '@gloam/combat';
import type { WorldReader } from '@gloam/core';
import { FRIENDS, type FriendId } from '../../content/friends.ts';
import { HOUSES } from '../../content/glossary.ts';
import { NEIGHBOURHOODS } from '../../content/neighbourhoods.ts';
import { getCurrentBoss } from '../fights.ts';
import { Night, Street } from '../state.ts';
import { LANES, ROWS } from '../street.ts';
import type { HouseView, MapView } from './types.ts';

/** The map, without what is behind each door. */
export function createMapView(world: WorldReader): MapView {
  const { street, path } = world.peek(Night);
  const { houses } = world.peek(Street);
  const states = getNodeStates(houses, path);
  const { id, name, text } = NEIGHBOURHOODS[street]!;
  const views = houses.map(({ row, lane, kind, next, friend: friendId }, house): HouseView => {
    const friend = (friendId || null) as FriendId | null;
    const label = friend ? `${FRIENDS[friend].name}’s House` : HOUSES[kind].name;
    return {
      id: house,
      row,
      lane,
      kind,
      name: label,
      text: HOUSES[kind].text,
      friend,
      next: [...next],
      state: states[house]!,
    };
  });
  return { id, name, text, index: street, boss: getCurrentBoss(world), rows: ROWS, lanes: LANES, houses: views };
}
