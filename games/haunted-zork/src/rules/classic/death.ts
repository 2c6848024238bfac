import { defineResource, modify } from '@gloam/core';
import { Lit, readStory } from '@gloam/fiction';
import type { RoomId, ThingId } from '../ids.ts';
import { Died, Revived } from './events.ts';
import { expandHint, findDirections, formatCommands } from './hints.ts';
import { ABOVE_GROUND, THIEF_ROUTE } from './routes.ts';
import { getRank, isTreasure } from './score.ts';
import { defineClassicChapter, type ZorkReader, type ZorkStory } from './zork.ts';

const LIVES = 3;
const DEATH_PENALTY = 10;
const HOMES: { [Id in ThingId]?: RoomId } = { lamp: 'living-room', coffin: 'egyptian-room' };
const GHOSTLY_VERBS = new Set([
  'go',
  'go-to',
  'enter',
  'exit',
  'climb-up',
  'climb-down',
  'look',
  'look-toward',
  'pray',
]);

export const Deaths = defineResource('deaths', { count: 0 });

/** Whether the player is dead, and walking to the altar to see about it. */
export function isGhost(story: ZorkReader): boolean {
  return story.is('player', 'ghost');
}

/** Kills the player. `cause` is a noun phrase, such as "a grue". Return its result from a rule. */
export function die(story: ZorkStory, cause: string, words: string): true {
  const { world } = story;
  const wasGhost = isGhost(story);
  const final = ++world.get(Deaths).count >= LIVES || wasGhost;
  story.say(words);
  story.say('*** You are dead ***');
  story.interrupt();
  if (!wasGhost) story.award(-DEATH_PENALTY);
  world.emit(Died, { cause, room: story.here, final });
  if (final) {
    const verdict = wasGhost
      ? 'To die while dead is more than the paperwork allows for.'
      : 'That makes three. The powers that have been putting you back together look at the pieces, then at one another, and go to lunch.';
    story.say(`${verdict} You finish with ${story.score} points, ranked ${getRank(story.score)}.`);
    story.end('lost', 'dead');
    return true;
  }
  scatterBelongings(story);
  revive(story, story.visited('altar-room'));
  return true;
}

function scatterBelongings(story: ZorkStory): void {
  const random = story.world.random('scatter');
  const darkRooms = THIEF_ROUTE.filter(
    (room) => room !== 'reservoir' && !story.is(room, 'lit') && !story.is(room, 'flooded'),
  );
  for (const id of story.held) story.move(id, HOMES[id] ?? random.pick(isTreasure(id) ? darkRooms : ABOVE_GROUND));
}

function revive(story: ZorkStory, ghost: boolean): void {
  story.set('player', 'ghost', ghost);
  story.say(
    ghost
      ? 'You come round feeling wonderfully light, and then notice the floor through your feet. Hades is not taking new residents. If you want a body, you had better go and ask for one at the altar.'
      : 'Somebody gathers you up, sighs, and reassembles you from memory. Your belongings have been put wherever there was room.',
  );
  story.goTo(ghost ? 'entrance-to-hades' : 'forest-1', { onFoot: true });
  story.world.emit(Revived, { ghost });
}

/** Returns the route to the altar, which is the only hint that a ghost can follow. */
function formatGhostHint(story: ZorkReader): string {
  // A ghost that enters the dome is blown down into the torch room, two rooms north of the altar.
  const route = findDirections(story, story.here, ['altar-room', 'dome-room']);
  const commands = route ? [...route.directions, ...(route.goal === 'dome-room' ? ['south', 'south'] : [])] : [];
  const start = route ? 'From here' : expandHint(story, 'In {altar-room}');
  return `A ghost can do nothing but go to the altar and ask for a body. ${start}: ${formatCommands([...commands, 'pray'])}.`;
}

export const mortality = defineClassicChapter({
  name: 'mortality',
  resources: [Deaths],
  before: {
    '*'(story, { verb }) {
      if (!isGhost(story) || GHOSTLY_VERBS.has(verb)) return false;
      if (verb === 'hint') return formatGhostHint(story);
      if (verb === 'score') return 'The dead keep no score.';
      if (verb === 'inventory') return 'You did not, in the end, take it with you.';
      if (verb === 'diagnose') return 'You are dead. The condition is stable.';
      const isSystem = !['tell', 'ask', 'ask-for', 'order'].includes(verb) && story.getVerbDefinition(verb)!.free;
      return (
        !isSystem &&
        'That needs a body. A ghost can drift about, look and pray, and the altar is the place for praying.'
      );
    },
  },
  rules: [modify(Lit, (world, lit) => lit || isGhost(readStory(world)))],
});
