import { DIRECTIONS } from '@gloam/fiction';
import type { RoomId } from '../ids.ts';
import { defineClassicChapter, type ZorkReader } from './zork.ts';

function isInfested(story: ZorkReader, room: RoomId | undefined): boolean {
  return room !== undefined && story.contents(room).some((id) => story.is(id, 'actor') && !story.is(id, 'hidden'));
}

export const swordGlow = defineClassicChapter({
  name: 'sword-glow',
  eachTurn(story) {
    const held = story.holds('sword');
    const { here } = story;
    const blazing = held && isInfested(story, here);
    const glowing =
      blazing || (held && DIRECTIONS.some((direction) => isInfested(story, story.exit(direction, here)?.to)));
    if (glowing === story.is('sword', 'glowing') && blazing === story.is('sword', 'blazing')) return;
    story.set('sword', 'glowing', glowing);
    story.set('sword', 'blazing', blazing);
    if (!held) return;
    if (blazing) return 'The sword burns a fierce blue, in case you had not noticed the company.';
    return glowing
      ? 'A thin blue light creeps along the sword. Something is next door.'
      : 'The blue drains out of the sword.';
  },
});
