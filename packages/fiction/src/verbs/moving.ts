import type { Direction } from '../content/directions.ts';
import type { Action, RuleResult, Story, VerbDefinition } from '../content/types.ts';
import { getCommandContext } from '../model/command-context.ts';
import { PLAYER } from '../model/components.ts';
import { getCompiledStory, getCompiledThing } from '../model/story-index.ts';
import { isNameWordOf } from '../parser/lexicon.ts';
import { findDirectionByName, findRoomsByName } from '../parser/room-names.ts';
import { getScope } from '../parser/scope.ts';
import { formatList } from '../play/format.ts';
import { passTurn } from '../play/turns.ts';
import { isSupporter, setPosture } from './body.ts';
import { VERB_WORDS } from './synonyms.ts';

const { go: GO, take: TAKE } = VERB_WORDS;

function goInDirection(story: Story, { direction }: Action): RuleResult {
  if (!direction) return 'Name a direction to go in. EXITS lists them.';
  const exit = story.exit(direction);
  if (exit && story.isOpen(exit)) {
    if (setPosture(story)) story.say('You get to your feet.');
    if (exit.note) story.say(story.resolveText(exit.note));
    story.goTo(exit.to!, { direction });
    return undefined;
  }
  story.interrupt();
  const door = exit?.door !== undefined && !story.is(exit.door, 'hidden') ? exit.door : undefined;
  if (door) story.mention(door);
  if (exit?.blocked) return story.resolveText(exit.blocked);
  return door && !story.is(door, 'open') ? `${story.The(door)} is shut.` : 'No way leads in that direction.';
}

/** Returns the shortest route through visited rooms to any of `goals`. A maze room can only be the last step. */
function findRoute(story: Story, goals: ReadonlySet<string>): { direction: Direction; to: string }[] | undefined {
  const predecessors = new Map<string, { direction: Direction; from: string } | undefined>([[story.here, undefined]]);
  for (const room of predecessors.keys()) {
    if (goals.has(room)) {
      const route = [];
      for (let to = room, step = predecessors.get(to); step; to = step.from, step = predecessors.get(to))
        route.push({ direction: step.direction, to });
      return route.reverse();
    }
    for (const { direction, to, open } of story.exits(room)) {
      if (open && !predecessors.has(to) && story.visited(to) && (goals.has(to) || !story.is(to, 'maze')))
        predecessors.set(to, { direction, from: room });
    }
  }
  return undefined;
}

function goToRoom(story: Story, { text = '' }: Action): RuleResult {
  const { lexicon } = getCompiledStory(story);
  const direction = lexicon.getEntry(text)?.direction;
  if (direction && !text.includes(' ')) return story.redirect({ verb: 'go', direction });
  if (!text) return 'Name a room that you have been to.';
  const visitedRooms = story.rooms.filter((room) => story.visited(room));
  const adjacentRooms = story.exits().map(({ to }) => to);
  const goals = new Set(findRoomsByName(story, text, visitedRooms));
  const isNearestAdjacent = findRoomsByName(story, text, [...visitedRooms, ...adjacentRooms]).every(
    (room) => !goals.has(room),
  );
  const adjacentDirection = isNearestAdjacent ? findDirectionByName(story, text) : undefined;
  if (adjacentDirection) return story.redirect({ verb: 'go', direction: adjacentDirection });
  if (goals.size === 0) {
    const entries = text.split(' ').map((word) => lexicon.getEntry(word));
    const object = getScope(story)
      .flat()
      .find((id) => entries.every((entry) => isNameWordOf(entry, id)));
    if (object) return `You are near enough to ${story.the(object)} already.`;
    return 'GO TO takes you back to a room that you have seen, and you have seen none by that name.';
  }
  if (goals.has(story.here)) return 'You are there already.';
  const isMaze = story.is([...goals][0], 'maze');
  // Part of a maze's name, such as its common prefix, means whichever of its rooms is nearest.
  const mazeRooms = isMaze
    ? visitedRooms.filter((room) => story.is(room, 'maze') && findRoomsByName(story, text, [room]).length > 0)
    : [];
  if (isMaze && story.is(story.here, 'maze')) return 'Inside a maze, you must find your own way.';
  const route = findRoute(story, new Set([...goals, ...mazeRooms]));
  if (!route)
    return isMaze
      ? 'That is inside a maze, and you know of no straight way there.'
      : 'You know of no open way there from here.';
  getCommandContext(story.world).hasAdvancedTurn = true;
  for (const { direction, to } of route) {
    story.perform({ verb: 'go', direction });
    passTurn(story);
    if (story.here !== to || getCommandContext(story.world).isInterrupted) break;
  }
  return undefined;
}

function listExits(story: Story): string {
  if (!story.isLit()) return 'You would need light to find the exits.';
  const exits = story.exits().map(({ direction, to, open }) => {
    const isKnown = story.visited(to) && !story.is(story.here, 'maze') && !story.is(to, 'maze');
    return open ? (isKnown ? `${direction} (${story.title(to)})` : direction) : `${direction} (barred for now)`;
  });
  return exits.length > 0 ? `Ways out: ${formatList(exits)}.` : 'You see no way out.';
}

function isDetail(story: Story, id: string): boolean {
  return getCompiledThing(story, id).isDetail ?? false;
}

function goThrough(story: Story, { object }: Action): RuleResult {
  if (story.is(object, 'wearable')) return story.redirect({ verb: 'wear', object });
  if (story.is(object, 'vehicle')) return story.redirect({ verb: 'board', object });
  const doorExit = story.exits().find(({ direction }) => story.exit(direction)?.door === object);
  if (doorExit) return story.redirect({ verb: 'go', direction: doorExit.direction });
  return isDetail(story, object!) ? 'Name a direction. EXITS lists them.' : `${story.The(object!)} offers no way in.`;
}

function defineClimbVerb(direction: 'up' | 'down'): VerbDefinition {
  return {
    grammar: [`climb/scale ${direction}`, `climb/scale/${GO} ${direction} [?climbable]`],
    run(story, { object }) {
      if (story.is(object, 'vehicle'))
        return story.redirect({ verb: direction === 'up' ? 'board' : 'disembark', object });
      const exit = story.exit(direction);
      if (object && !story.is(object, 'climbable') && !(exit && (exit.door === object || isDetail(story, object))))
        return `${story.The(object)} would not make much of a climb.`;
      if (object && !exit && direction === 'up' && story.exit('down')?.to) return 'From here, the way to go is DOWN.';
      return story.redirect({ verb: 'go', direction });
    },
  };
}

const climbUp = defineClimbVerb('up');

/** The core verbs that move the player. */
export const movingVerbs: Record<string, VerbDefinition> = {
  go: { grammar: [`${GO}/head/climb/crawl [direction]`, GO, `${GO} away`, 'flee/escape'], run: goInDirection },
  'go-to': { grammar: [`${GO}/return to [text]`, 'goto [text]'], run: goToRoom },
  exits: { grammar: ['exits'], free: true, run: listExits },
  back: { grammar: ['back', `${GO} back`], run: 'Name a direction, or GO TO a room that you have seen.' },
  enter: {
    grammar: ['enter', 'get in'],
    run(story) {
      const vehicle = story.contents(story.here).find((id) => story.is(id, 'vehicle'));
      return story.redirect(
        vehicle && !story.exit('in') ? { verb: 'board', object: vehicle } : { verb: 'go', direction: 'in' },
      );
    },
  },
  exit: {
    grammar: ['exit/leave', 'exit [thing]', 'get out'],
    run: (story) =>
      story.redirect(story.vehicle ? { verb: 'disembark', object: story.vehicle } : { verb: 'go', direction: 'out' }),
  },
  'go-through': {
    grammar: [
      'enter [thing]',
      `${GO}/climb/crawl/enter in [thing]`,
      `${GO}/climb/crawl/enter with [thing]`,
      `${GO} on [thing]`,
    ],
    run: goThrough,
  },
  'climb-up': {
    ...climbUp,
    grammar: ['climb', 'climb/scale [?climbable]', ...climbUp.grammar!, 'ascend', 'ascend [thing]'],
  },
  'climb-down': {
    ...defineClimbVerb('down'),
    grammar: [...defineClimbVerb('down').grammar!, 'descend', 'descend [thing]', 'get down'],
  },
  'climb-on': {
    grammar: [`climb/sit/stand/${TAKE} on [?vehicle]`],
    run(story, { object, verbWord }) {
      if (story.is(object, 'vehicle')) return story.redirect({ verb: 'board', object });
      if (!isSupporter(story, object!)) return `${story.The(object!)} makes a poor perch.`;
      if (verbWord !== 'sit') return `You get up on ${story.the(object!)}, see nothing new, and get down again.`;
      setPosture(story, 'sitting');
      story.say(`You sit on ${story.the(object!)}.`);
      return undefined;
    },
  },
  board: {
    grammar: ['board/ride [?vehicle]', `sit/${TAKE} in [?vehicle]`],
    check(story, { object, verbWord }) {
      if (verbWord === 'sit' && !story.is(object, 'vehicle') && isSupporter(story, object!))
        return story.redirect({ verb: 'climb-on', object, verbWord });
      if (!story.is(object, 'vehicle')) return story.redirect({ verb: 'go-through', object });
      if (story.vehicle) return `You are in ${story.the(story.vehicle)} already.`;
      return story.placeOf(object!) !== story.here && `${story.The(object!)} has to be on the ground first.`;
    },
    run(story, { object }) {
      story.move(PLAYER, object!);
      story.say(`You settle into ${story.the(object!)}.`);
    },
  },
  disembark: {
    grammar: [
      'disembark',
      'disembark [thing]',
      'get/climb/step out [?vehicle]',
      'hold/carry/grab/catch out [?vehicle]',
      'get off [?vehicle]',
      'stand',
      'stand/get up',
    ],
    check(story, { object }) {
      const hasStoodUp = setPosture(story);
      if (!story.vehicle) return hasStoodUp ? 'You get to your feet.' : 'You are on your own two feet already.';
      return object !== undefined && object !== story.vehicle && `You aren't in ${story.the(object)}.`;
    },
    run(story) {
      story.say(`You climb out of ${story.the(story.vehicle!)}.`);
      story.move(PLAYER, story.here);
    },
  },
};
