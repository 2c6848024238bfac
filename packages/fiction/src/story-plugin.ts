import { defineCommand, definePlugin, modify, type Plugin, t, type WorldReader } from '@gloam/core';
import { defineChapter, type TieredChapter } from './content/chapter.ts';
import type { StorySettings } from './content/types.ts';
import { getOpening } from './front/view.ts';
import { withCommandContext } from './model/command-context.ts';
import {
  Contents,
  Exits,
  ParserState,
  PLAYER,
  Progress,
  Room,
  Thing,
  Timer,
  TRAIT_TAGS,
  Traits,
  Weight,
} from './model/components.ts';
import { contentUpdates } from './model/content-updates.ts';
import { storyOf } from './model/story.ts';
import { SettingsHook } from './model/story-index.ts';
import { readStory } from './model/story-reader.ts';
import { getNounPhrase, getScope } from './parser/scope.ts';
import { executeLine } from './play/execute-line.ts';
import { storyTurn } from './play/turns.ts';
import { searchRules } from './tools/search.ts';
import { bodyVerbs } from './verbs/body.ts';
import { commonGrammar } from './verbs/common-grammar.ts';
import { conversationVerbs } from './verbs/conversation.ts';
import { gestureVerbs } from './verbs/gestures.ts';
import { handlingVerbs } from './verbs/handling.ts';
import { movingVerbs } from './verbs/moving.ts';
import { physicalVerbs } from './verbs/physical.ts';
import { sensingVerbs } from './verbs/sensing.ts';
import { systemVerbs } from './verbs/system.ts';

const coreChapter: TieredChapter = {
  name: 'standard-rules',
  tier: 'core',
  instead: {
    'put put-on': (story, { object, target }) => target === 'me#ground' && story.redirect({ verb: 'drop', object }),
  },
  verbs: { ...movingVerbs, ...handlingVerbs, ...sensingVerbs, ...systemVerbs },
  things: {
    [PLAYER]: { name: 'yourself', article: '', nouns: [] },
    me: {
      name: 'yourself',
      article: '',
      nouns: ['me', 'myself', 'self'],
      start: 'everywhere',
      traits: ['actor', 'body'],
      description: 'You are all present, so far.',
      // These are in the last scope tier, so any thing or detail of the story with the same noun takes precedence.
      details: {
        'ground/floor': 'It is underfoot, and staying there.',
        'wall/walls/ceiling/sky': 'You see nothing there that the description left out.',
        'bare hand/hands': 'They are as you left them.',
      },
      instead: { take: 'You have been carrying yourself all along.', tell: 'You have heard it all before.' },
    },
  },
};

const commonChapter: TieredChapter = {
  name: 'common-verbs',
  tier: 'common',
  verbs: { ...conversationVerbs, ...commonGrammar, ...bodyVerbs, ...physicalVerbs, ...gestureVerbs },
};

const standardPlugins = [defineChapter(coreChapter), defineChapter(commonChapter)];

function getSampleCommands(world: WorldReader): { text: string }[] {
  const story = readStory(world);
  const [visible = [], scenery = []] = getScope(story);
  const lines = ['look', 'inventory', 'wait', ...story.exits().map(({ direction }) => direction)];
  for (const id of [...visible, ...scenery]) {
    const verbs = ['examine'];
    if (story.is(id, 'takeable')) verbs.push(story.holds(id) ? 'drop' : 'take');
    if (story.is(id, 'door') || story.is(id, 'container')) verbs.push(story.is(id, 'open') ? 'close' : 'open');
    if (story.is(id, 'light')) verbs.push(story.is(id, 'on') ? 'turn off' : 'turn on');
    lines.push(...verbs.map((verb) => `${verb} ${getNounPhrase(story, id)}`));
  }
  return lines.map((text) => ({ text }));
}

/** The command that carries one input line. */
export type SayCommand = { type: 'say'; text: string };

/** The only command of a story. Every `text` is legal: parse errors are narrated, not thrown. */
export const Say = defineCommand({
  type: 'say',
  fields: { text: t.string('', { maxLength: Number.POSITIVE_INFINITY }) },
  takesTurn: false,
  offer: getSampleCommands,
  run(world, { text }) {
    withCommandContext(world, () => executeLine(storyOf(world), text));
  },
});

/** Creates the story plugin: the parser, the standard verbs and the turn system. List it before the chapters. */
export function defineStory(settings: StorySettings): Plugin<SayCommand> {
  return definePlugin({
    name: 'story',
    requires: [...standardPlugins, contentUpdates],
    components: [Room, Exits, Thing, Contents, Weight, Timer, Traits, ...TRAIT_TAGS.values()],
    resources: [Progress, ParserState],
    commands: [Say],
    systems: [storyTurn],
    rules: [modify(SettingsHook, () => settings), ...searchRules],
    start(world) {
      const story = storyOf(world);
      if (settings.it) story.mention(settings.it);
      story.say(getOpening(story));
      story.look();
    },
  });
}
