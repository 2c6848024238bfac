import type { Action, RuleResult, Story, StoryReader, VerbDefinition } from '../content/types.ts';
import { PLAYER } from '../model/components.ts';
import { performWithPrefix } from '../play/perform.ts';
import { VERB_WORDS } from './synonyms.ts';

const POSTURES = ['sitting', 'lying'] as const;

/** Sets the player's posture trait, or clears it if `posture` is undefined. Returns whether it changed. */
export function setPosture(story: Story, posture?: (typeof POSTURES)[number]): boolean {
  const previous = POSTURES.find((trait) => story.is(PLAYER, trait));
  for (const trait of POSTURES) story.set(PLAYER, trait, trait === posture);
  return previous !== posture;
}

/** Returns whether a thing can support the player. */
export function isSupporter(story: StoryReader, id: string): boolean {
  return story.is(id, 'surface') && !story.is(id, 'takeable');
}

function wear(story: Story, { object }: Action): RuleResult {
  if (!object) return 'You are dressed well enough.';
  if (!story.is(object, 'wearable')) return `${story.The(object)} is not something to wear.`;
  if (story.is(object, 'worn')) return 'You are wearing that already.';
  if (
    !story.holds(object) &&
    !performWithPrefix(story, `(first taking ${story.the(object)}) `, { verb: 'take', object, implicit: true })
  )
    return true;
  story.set(object, 'worn');
  story.say(`You put on ${story.the(object)}.`);
  return undefined;
}

function takeOff(story: Story, { object }: Action): RuleResult {
  if (!object) return 'Name what to take off.';
  if (!story.is(object, 'worn')) return "You aren't wearing that.";
  story.set(object, 'worn', false);
  story.say(`You take off ${story.the(object)}.`);
  return undefined;
}

function lieDown(story: Story, { object }: Action): RuleResult {
  if (story.is(object, 'vehicle')) return story.redirect({ verb: 'board', object });
  if (object && !isSupporter(story, object)) return `${story.The(object)} would make a poor bed.`;
  setPosture(story, 'lying');
  story.say(object ? `You lie down on ${story.the(object)}.` : 'You lie down.');
  return undefined;
}

/** The verbs for clothing and posture. */
export const bodyVerbs: Record<string, VerbDefinition> = {
  wear: {
    grammar: [
      'wear/don [many ?wearable]',
      `${VERB_WORDS.put}/try/slip/pull on [many ?wearable]`,
      'dress/change in [thing]',
      'dress',
    ],
    run: wear,
  },
  doff: {
    grammar: ['take/slip/pull off [held many ?worn]', 'doff/shed [held many ?worn]', 'undress/strip/disrobe'],
    run: takeOff,
  },
  sit: {
    grammar: ['sit/seat/kneel/crouch/squat', 'sit/kneel/crouch down', 'sit up'],
    run(story) {
      if (!setPosture(story, 'sitting')) return 'You are sitting already.';
      story.say('You sit down.');
      return undefined;
    },
  },
  lie: {
    grammar: ['lie/recline', 'lie/lay down', 'lie/lay/recline/sleep on [thing]', 'lie/lay/sleep in [thing]'],
    run: lieDown,
  },
};
