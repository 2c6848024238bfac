import type { Action, RuleResult, Story, VerbDefinition } from '../content/types.ts';
import { getCompiledStory, getCompiledThing } from '../model/story-index.ts';
import { describeContents, describeInventory } from '../play/describe.ts';
import { waitForEvent } from '../play/turns.ts';
import { answerFromTopics } from './conversation.ts';
import { VERB_WORDS } from './synonyms.ts';

const { look: LOOK, examine: EXAMINE } = VERB_WORDS;

function checkLit(story: Story): RuleResult {
  return !story.isLit() && 'You would need light for that.';
}

function examineThing(story: Story, { object }: Action): RuleResult {
  const id = object!;
  const sentences = [story.getThingText(id, 'description') || story.getThingText(id, 'text')];
  if (story.showsContents(id) && !story.is(id, 'actor')) sentences.push(...describeContents(story, id));
  story.say(sentences.filter(Boolean).join(' ') || `${story.The(id)} looks much as you would expect.`);
  return undefined;
}

function lookInside(story: Story, { object }: Action): RuleResult {
  const id = object!;
  const canContain = ['container', 'surface', 'vehicle'].some((trait) => story.is(id, trait)) && !story.is(id, 'actor');
  if (!canContain) return story.redirect({ verb: 'examine', object });
  if (!story.showsContents(id)) return `${story.The(id)} is closed.`;
  story.say(
    describeContents(story, id).join(' ') ||
      `There is nothing ${story.is(id, 'surface') ? 'on' : 'in'} ${story.the(id)}.`,
  );
  return undefined;
}

function lookToward(story: Story, { direction }: Action): string {
  const adjacentExit = story.exits().find((exit) => exit.direction === direction);
  if (!adjacentExit) return 'You see no way to go in that direction.';
  if (!adjacentExit.open) return 'There is a way there, but it is barred for now.';
  const isKnown = story.visited(adjacentExit.to) && !story.is(adjacentExit.to, 'maze') && !story.is(story.here, 'maze');
  return isKnown
    ? `That way lies: ${story.title(adjacentExit.to)}.`
    : 'There is a way there. You would have to go and see.';
}

/** The core verbs for perception, and those whose default is only a response. */
export const sensingVerbs: Record<string, VerbDefinition> = {
  look: { grammar: [LOOK, `${LOOK} around`], run: (story) => story.look() },
  'look-toward': { grammar: [`${LOOK} [direction]`, `${LOOK} to [direction]`], check: checkLit, run: lookToward },
  examine: {
    grammar: [
      `${EXAMINE}/look/l [many]`,
      `${LOOK} at [many]`,
      `${LOOK} up [thing]`,
      `${LOOK} over [thing]`,
      `${LOOK} around [thing]`,
    ],
    check: (story, { object }) => !story.carries(object) && checkLit(story),
    run: examineThing,
  },
  'look-inside': {
    grammar: ['in', 'on', 'with', 'down', 'out'].map((word) => `${LOOK}/${EXAMINE} ${word} [many]`),
    check: checkLit,
    run: lookInside,
  },
  search: {
    grammar: ['search [thing]', 'search in [thing]'],
    run: (story, { object }) => story.redirect({ verb: 'look-inside', object }),
  },
  'look-under': { grammar: [`${LOOK}/search under [thing]`], response: 'You find nothing under {it}.' },
  'look-behind': { grammar: [`${LOOK}/search behind [thing]`], response: 'You find nothing behind {it}.' },
  read: {
    grammar: [
      'read/skim [take ?readable]',
      'read/skim from [take ?readable]',
      'read/skim [take] with [thing]',
      `${LOOK} at [thing] with [thing]`,
    ],
    check: checkLit,
    run(story, { object }) {
      const text = story.getThingText(object!, 'text');
      if (!text)
        return getCompiledThing(story, object!).isDetail
          ? story.redirect({ verb: 'examine', object })
          : `Nothing is written on ${story.the(object!)}.`;
      story.say(text);
      return undefined;
    },
  },
  inventory: { grammar: ['inventory/i/inv'], run: (story) => story.say(describeInventory(story), 'listing') },
  wait: {
    grammar: ['wait/z', 'wait for [text]'],
    run(story) {
      story.say('You let a little time go by.');
      waitForEvent(story, getCompiledStory(story).settings.waitTurns ?? 1);
    },
  },
  listen: {
    grammar: ['listen', 'listen to [thing]', 'listen for [thing]', 'hear [thing]'],
    response: 'You hear nothing new.',
  },
  smell: { grammar: ['smell/sniff', 'smell/sniff [thing]'], response: 'Your nose has nothing to add.' },
  rub: {
    grammar: ['rub/touch/feel/pat/pet [thing]', 'rub/touch/feel/pat/pet [thing] with [thing]'],
    response: '{It} feels the way it looks.',
  },
  move: {
    grammar: ['move/pull/tug/yank/roll/shift/drag [thing]', 'pull/tug/yank on [thing]', 'pull/tug/roll up [thing]'],
    response: 'Shifting {it} gains you nothing.',
  },
  push: { grammar: ['push/press [many]', 'push/press on [many]'], response: 'You lean on {it}, to no effect.' },
  turn: {
    grammar: [
      'turn/set/flip/twist/rotate/unscrew/loosen [?turnable]',
      'turn/set/flip/twist/rotate/unscrew/loosen/move/push [thing] with [?tool]',
    ],
    response: '{It} is no better for turning.',
  },
  attack: {
    grammar: ['attack/fight/hurt/injure/hit/kill/murder/slay/dispatch [?actor] with [held optional ?weapon]'],
    response: '{It} has done nothing to deserve that.',
  },
  tell: {
    grammar: ['tell [?actor] about [text]', 'tell/ask [?actor]', 'talk/speak to [?actor]', 'talk/speak with [?actor]'],
    run: answerFromTopics,
  },
};
