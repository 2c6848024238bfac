import { formatList } from '@gloam/fiction';
import type { ZorkReader } from '../../rules/classic/zork.ts';

/** A sentence naming the exits of the player's room, for rooms too alike to be told apart by prose. */
export function describeExits(story: ZorkReader): string {
  return `You can go ${formatList(
    story.exits().map(({ direction }) => direction),
    'or',
  )}.`;
}
