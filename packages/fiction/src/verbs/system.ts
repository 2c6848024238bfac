import type { Puzzle, Story, VerbDefinition } from '../content/types.ts';
import { getCommandContext } from '../model/command-context.ts';
import { Progress } from '../model/components.ts';
import { Requested, type RequestKind } from '../model/events.ts';
import { HelpText } from '../model/hooks.ts';
import { getCompiledStory } from '../model/story-index.ts';

const DEFAULT_HELP_TEXT = `Type what you want to do, in short commands.
  Move: NORTH (N), UP, IN, EXITS, GO TO a room you have seen
  Look: LOOK (L), EXAMINE (X) a thing, READ it, INVENTORY (I)
  Act: TAKE, DROP, OPEN, PUT a thing IN another, USE, WAIT (Z), and many more
  Save typing: TAKE ALL, DROP ALL BUT a thing, IT, AGAIN (G), OOPS a word, full stops between commands
  Outside the story: HINT, SCORE, UNDO, SAVE, RESTORE, SAVES, SCRIPT, VERBOSE, BRIEF, RESTART, QUIT`;

/** The verb words of each request that the front end handles. */
export const REQUEST_WORDS: Record<RequestKind, string> = {
  save: 'save',
  restore: 'restore/load',
  saves: 'saves',
  undo: 'undo',
  restart: 'restart',
  quit: 'quit/q',
  script: 'script/transcript',
  unscript: 'unscript',
};

function defineRequestVerb(kind: RequestKind): VerbDefinition {
  return {
    grammar: [`${REQUEST_WORDS[kind]} [text]`],
    free: true,
    run(story, { text = '' }) {
      story.world.emit(Requested, {
        request: kind,
        name: text,
        text: `${kind.toUpperCase()} is up to the program that runs this story.`,
      });
      getCommandContext(story.world).passageCount++;
      story.interrupt();
    },
  };
}

function defineVerbosityVerb(
  level: 'brief' | 'verbose' | 'superbrief',
  words: string,
  confirmation: string,
): VerbDefinition {
  return {
    grammar: [words],
    free: true,
    run(story) {
      story.world.get(Progress).verbosity = level;
      story.say(confirmation);
    },
  };
}

function getNextHint(story: Story): string {
  const unsolved = [...getCompiledStory(story).puzzles].filter(
    ([id, puzzle]) => !story.solved(id) && !puzzle.solved(story),
  );
  const isReady = (puzzle: Puzzle): boolean => puzzle.ready?.(story) ?? true;
  const predicates: ((puzzle: Puzzle) => boolean)[] = [
    (puzzle) => puzzle.rooms.includes(story.here) && isReady(puzzle),
    (puzzle) => puzzle.rooms.includes(story.here),
    (puzzle) => isReady(puzzle) && puzzle.rooms.some((room) => story.visited(room)),
    isReady,
  ];
  const selected = predicates.map((predicate) => unsolved.find(([, puzzle]) => predicate(puzzle))).find(Boolean);
  if (!selected) return 'There is no hint to give. Look about, and examine what you find.';
  const [id, { hints, rooms }] = selected;
  const hintCounts = story.world.get(Progress).hintsGiven;
  const count = Math.min((hintCounts[id] ?? 0) + 1, hints.length);
  hintCounts[id] = count;
  const room = rooms.includes(story.here) ? undefined : (rooms.find((each) => story.visited(each)) ?? rooms[0]);
  return `Hint ${count} of ${hints.length}${room ? ` (${story.title(room)})` : ''}: ${story.resolveText(hints[count - 1]!)}`;
}

/** The core verbs that take no turn. */
export const systemVerbs: Record<string, VerbDefinition> = {
  ...Object.fromEntries((Object.keys(REQUEST_WORDS) as RequestKind[]).map((kind) => [kind, defineRequestVerb(kind)])),
  help: {
    grammar: ['help/instructions/commands'],
    free: true,
    run: (story) => story.world.modified(HelpText, DEFAULT_HELP_TEXT),
  },
  hint: { grammar: ['hint/hints/clue'], free: true, run: getNextHint },
  version: {
    grammar: ['version/about/credits'],
    free: true,
    run: (story) => `${getCompiledStory(story).settings.title}, made with Gloam.`,
  },
  score: {
    grammar: ['score'],
    free: true,
    run: (story) => {
      const { maxScore } = getCompiledStory(story).settings;
      return `Score: ${story.score}${maxScore ? ` of ${maxScore}` : ''}. Turns: ${story.world.turn}.`;
    },
  },
  brief: defineVerbosityVerb('brief', 'brief', 'Rooms will be described in full on your first visit.'),
  verbose: defineVerbosityVerb('verbose', 'verbose', 'Rooms will be described in full on every visit.'),
  superbrief: defineVerbosityVerb('superbrief', 'superbrief/super', 'Rooms will only be named. LOOK still tells all.'),
};
