import { Lucky } from './events.ts';
import type { ZorkStory } from './zork.ts';

/** A roll whose odds fall to a third once a mirror has been broken. */
export function rollLuckChance(story: ZorkStory, stream: string, odds: number): boolean {
  const lucky = story.world.modified(Lucky, !story.is('mirror-south', 'broken'));
  return story.world.random(stream).chance(lucky ? odds : odds / 3);
}
