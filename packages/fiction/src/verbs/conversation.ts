import type { Action, ActionRule, RuleResult, Story, StoryReader, VerbDefinition } from '../content/types.ts';
import { ParserState } from '../model/components.ts';
import { getCompiledStory, getCompiledThing } from '../model/story-index.ts';
import { normalizeIdioms } from '../parser/idioms.ts';
import { singularize } from '../parser/inflection.ts';
import { normalizeLine } from '../parser/normalize.ts';
import { parseSentence } from '../parser/parse.ts';
import { ParseError } from '../parser/parse-error.ts';
import { getScope } from '../parser/scope.ts';
import { splitFoldedWords } from '../parser/words.ts';
import { formatList } from '../play/format.ts';
import { applyRuleResult } from '../play/perform.ts';

/** The topic of a conversation that names none. */
export const GREETING_TOPIC = 'hello';

/** Returns the actors in scope, counting any thing that has `topics` and is not `readable`. */
function getActorsInScope(story: StoryReader): string[] {
  return getScope(story)
    .slice(0, 2)
    .flat()
    .filter((id) => story.is(id, 'actor') || (getTopicNames(story, id).length > 0 && !story.is(id, 'readable')));
}

/** Returns the actor that an unaddressed remark is for: the only one in scope, or the one that IT refers to. */
function findListener(story: StoryReader): string | undefined {
  const actors = getActorsInScope(story);
  return actors.length === 1 ? actors[0] : actors.find((id) => id === story.world.peek(ParserState).it);
}

/** Returns the rule of the topic with the longest phrase whose words all occur in `text`, or else the `*` topic. */
function findTopic(story: StoryReader, actorId: string, text: string): ActionRule | undefined {
  const { lexicon } = getCompiledStory(story);
  const getKeys = (phrase: string): string[] =>
    splitFoldedWords(phrase)
      .filter((word) => lexicon.getEntry(word)?.wordClass !== 'filler')
      .map((word) => lexicon.getStem(singularize(word)));
  const { topics = {} } = getCompiledThing(story, actorId);
  const typedKeys = new Set(getKeys(text));
  let best = { wordCount: 0, rule: topics['*'] };
  for (const [phrases, rule] of Object.entries(topics)) {
    for (const keys of phrases.split('/').map(getKeys)) {
      if (keys.length > best.wordCount && keys.every((key) => typedKeys.has(key)))
        best = { wordCount: keys.length, rule };
    }
  }
  return best.rule;
}

/** Runs `rule` as the successful outcome of `action`. Returns false if there is no rule or it does not end the action. */
function runReply(story: Story, rule: ActionRule | undefined, action: Action): boolean {
  return applyRuleResult(story, typeof rule === 'function' ? rule(story, action) : rule);
}

/** The default behaviour of `tell`: the addressee answers from its `topics`. */
export function answerFromTopics(story: Story, action: Action): RuleResult {
  const rule = findTopic(story, action.object!, action.text || GREETING_TOPIC);
  return runReply(story, rule, action) ? undefined : `${story.The(action.object!)} makes no reply.`;
}

/** Returns a `run` that performs `tell`, so that one rule can handle every form of speech. */
function forwardToTell(noListenerMessage: string, defaultText?: string): ActionRule {
  return (story, { object = findListener(story), text, verbWord }) => {
    if (object === undefined) {
      const actors = getActorsInScope(story).map((id) => story.the(id));
      return actors.length > 1 ? `Say whom you are speaking to: ${formatList(actors, 'or')}.` : noListenerMessage;
    }
    const speech = text || defaultText;
    return !story.perform({ verb: 'tell', object, verbWord, ...(speech && { text: speech }) });
  };
}

function giveOrder(story: Story, action: Action): RuleResult {
  const { object, text = '', verbWord } = action;
  const { orders = {} } = getCompiledThing(story, object!);
  const tokens = normalizeIdioms(normalizeLine(getCompiledStory(story).lexicon, text));
  const command = Object.keys(orders).length > 0 && tokens[0] ? parseSentence(story, tokens) : undefined;
  if (command && !(command instanceof ParseError)) {
    const references = [command.objects[0], command.target];
    const [orderedObject, orderedTarget] = references.map((reference) =>
      reference && 'id' in reference ? reference.id : undefined,
    );
    const ordered = { ...command.action, object: orderedObject, target: orderedTarget };
    const rule = Object.entries(orders).find(([verbs]) => verbs.split(' ').includes(ordered.verb))?.[1] ?? orders['*'];
    const isResolved = references.every((reference) => !reference || 'id' in reference);
    if (isResolved && runReply(story, rule, ordered)) return undefined;
  }
  return !story.perform({ verb: 'tell', object, text, verbWord });
}

function showThing(story: Story, action: Action): RuleResult {
  const { object, target } = action;
  if (!object || !target) return 'Nobody is looking.';
  const { name, nouns } = getCompiledThing(story, object);
  const rule = findTopic(story, target, [name, ...nouns].join(' '));
  if (runReply(story, rule, action)) return undefined;
  return target === 'me' ? story.redirect({ verb: 'examine', object }) : `${story.The(target)} shows no interest.`;
}

/** Returns the first phrase of each of a thing's topics, except the greeting and the wildcard. */
export function getTopicNames(story: StoryReader, id: string): string[] {
  const keys = Object.keys(getCompiledThing(story, id).topics ?? {});
  return keys.map((key) => key.split('/')[0]!).filter((name) => name !== '*' && name !== GREETING_TOPIC);
}

function listTopics(story: Story): string {
  const lines = getActorsInScope(story).flatMap((id) => {
    const names = getTopicNames(story, id).filter((name) => name !== 'yes' && name !== 'no');
    return names.length > 0 ? `You could ask ${story.the(id)} about: ${names.join(', ')}.` : [];
  });
  return lines.join('\n') || 'No topic suggests itself. You can ASK anyone ABOUT anything.';
}

const UNHEARD = 'There is nobody here to hear you.';
const SAY = 'say/whisper/mutter/state/declare/recite/utter';

/** The speech verbs. Unless a rule intervenes, each ends in `tell`. */
export const conversationVerbs: Record<string, VerbDefinition> = {
  ask: {
    grammar: [
      'ask/question/query/quiz/interrogate [?actor] about [text]',
      'talk/speak/chat to [?actor] about [text]',
      'talk/speak/chat with [?actor] about [text]',
      'ask/talk/speak/chat/inquire/enquire/tell about [text]',
      'ask [?actor] [text]',
      'discuss [text] with [?actor]',
      'discuss/mention/explain [text]',
      'talk/speak/chat',
    ],
    run: forwardToTell(UNHEARD),
  },
  'ask-for': {
    grammar: ['ask/beg [?actor] for [text]', 'ask/beg for [text]', 'request/demand [text]'],
    run: forwardToTell(UNHEARD),
  },
  order: {
    grammar: ['tell/ask/order/command/instruct/beg/persuade [?actor] to [text]'],
    run: (story, action) => (action.object ? giveOrder(story, action) : UNHEARD),
  },
  say: {
    grammar: [
      `${SAY}/shout/yell/answer/reply/explain/mention [text] to [?actor]`,
      `${SAY} to [?actor] [text]`,
      'tell [?actor] [text]',
      `${SAY} [text]`,
    ],
    run: forwardToTell(UNHEARD),
  },
  answer: { grammar: ['answer/reply/respond [text]'], run: forwardToTell('Nobody asked.') },
  yes: {
    grammar: ['yes/y/yeah/yep/ok/okay/sure/nod/agree/accept', 'nod to [?actor]', 'nod at [?actor]'],
    run: forwardToTell('Nobody asked.', 'yes'),
  },
  no: { grammar: ['no/nope/nah/refuse/disagree/decline'], run: forwardToTell('Nobody asked.', 'no') },
  hello: {
    grammar: ['hello/hi/hey/greet', 'hello/hi/hey/greet/hail [thing]'],
    run: forwardToTell(UNHEARD, GREETING_TOPIC),
  },
  goodbye: {
    grammar: ['goodbye/bye/farewell', 'goodbye/bye/farewell [thing]'],
    run: forwardToTell(UNHEARD, 'goodbye'),
  },
  show: {
    grammar: ['show/display/flash [take held] to [?actor]', 'show [target ?actor] [take held]'],
    run: showThing,
  },
  consult: {
    grammar: [
      'consult/search/check/read [thing] about [text]',
      'consult [thing] on [text]',
      'consult/search/check [thing] for [text]',
      'look up [text] in [thing]',
      'read about [text] in [thing]',
    ],
    run(story, action) {
      const { object, text = '' } = action;
      if (!object) return 'You have nothing to consult.';
      if (runReply(story, findTopic(story, object, text), action)) return undefined;
      if (action.verbWord === 'search') return story.redirect({ verb: 'search', object });
      return `You find nothing about that in ${story.the(object)}.`;
    },
  },
  topics: { grammar: ['topics/topic'], free: true, run: listTopics },
};
