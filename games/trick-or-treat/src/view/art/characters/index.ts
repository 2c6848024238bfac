import type { BossId, CharacterId, EnemyId, FriendId, HostId } from '../../../index.ts';
import type { Art } from '../svg.ts';
import * as svg from '../svg.ts';
import { ADULTS } from './adults.ts';
import { FRIENDS } from './friends.ts';
import { HEROES } from './heroes.ts';
import { HOSTS } from './hosts.ts';
import { child, richChild, richTeen, richToddler, teen, toddler } from './kids.ts';
import { cat, dog, richCat, richDog } from './pets.ts';

export type Look = CharacterId | EnemyId | BossId | FriendId | HostId;

const CAST: Record<Look, (enraged: boolean) => Art> = {
  ...HEROES,
  toddler,
  child,
  teen,
  dog,
  cat,
  'rich-toddler': richToddler,
  'rich-child': richChild,
  'rich-teen': richTeen,
  'rich-dog': richDog,
  'rich-cat': richCat,
  ...ADULTS,
  ...FRIENDS,
  ...HOSTS,
};

/** How much of the picture's height each fighter fills, so that an intent can sit just over its head. */
export const STATURE: Partial<Record<Look, number>> = {
  toddler: 0.62,
  child: 0.68,
  teen: 0.82,
  dog: 0.48,
  cat: 0.6,
  'rich-toddler': 0.68,
  'rich-child': 0.76,
  'rich-teen': 0.88,
  'rich-dog': 0.8,
  'rich-cat': 0.66,
};

export const characterPicture = (look: Look, enraged = false): Art =>
  svg.picture('-110 -246 220 258', [CAST[look](enraged)]);

/** A child's head and shoulders. */
export const portrait = (look: CharacterId | FriendId): Art => svg.picture('-62 -184 124 124', [CAST[look](false)]);
