import type { Song } from '@gloam/stage';
import type { View } from '../index.ts';
import { finale } from './art/scenery/finale.ts';
import { porch } from './art/scenery/porch.ts';
import { room } from './art/scenery/rooms.ts';
import { estate, mapGround, street, titleStreet } from './art/scenery/streets.ts';
import { yard } from './art/scenery/yards.ts';
import type { Art } from './art/svg.ts';
import { SONGS } from './audio/music.ts';

export function getBackdrop({ phase, house, map, scene, ending }: View): Art {
  if (ending) return finale(ending.won);
  if (phase === 'character') return titleStreet();
  if (phase === 'map') return mapGround(map.index);
  if (house === 'boss') return yard(map.boss);
  const here = map.houses.find(({ state }) => state === 'here');
  if (here?.friend) return room(here.friend);
  if (scene || house === 'swap') return porch(house === 'rich');

  return house === 'rich' ? estate(map.index) : street(map.index, here?.id ?? 0);
}

export function getSong({ phase, fight, house, ending }: View): Song {
  if (fight) return fight.kind === 'boss' ? SONGS.boss : SONGS.fight;
  const cosy = ending ? ending.won : house === 'friend' && phase !== 'map';
  return cosy ? SONGS.fireside : SONGS.street;
}
