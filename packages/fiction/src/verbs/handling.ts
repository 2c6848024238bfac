import type { Action, RuleResult, Story, VerbDefinition } from '../content/types.ts';
import { PLAYER } from '../model/components.ts';
import { CarryLimit } from '../model/hooks.ts';
import { getCompiledThing } from '../model/story-index.ts';
import { formatLabels, getListedContents, hasInitialListing } from '../play/describe.ts';
import { formatList } from '../play/format.ts';
import { VERB_WORDS } from './synonyms.ts';

const { take: TAKE, put: PUT, throw: THROW, turn: TURN } = VERB_WORDS;
const DEFAULT_CARRY_LIMIT = 100;

/** Returns a refusal if the object is inside a closed container. */
function checkReachable(story: Story, { object }: Action): RuleResult {
  const containerId = story.findClosedContainer(object!);
  return containerId !== undefined && `You would have to open ${story.the(containerId)} first.`;
}

function takeThing(story: Story, { object }: Action): RuleResult {
  const id = object!;
  if (!story.is(id, 'takeable'))
    return story.is(id, 'actor') ? `${story.The(id)} would object.` : "That isn't going anywhere.";
  const limit = story.world.modified(CarryLimit, DEFAULT_CARRY_LIMIT);
  if (!story.carries(id) && story.weight(PLAYER) + story.weight(id) > limit) {
    return 'That is more weight than you can manage. Put something down first.';
  }
  story.move(id, PLAYER);
  story.say('Taken.');
  return undefined;
}

function putThing(story: Story, { object, target }: Action): RuleResult {
  const [id, holder] = [object!, target!];
  const isSurface = story.is(holder, 'surface');
  if (!isSurface && !story.is(holder, 'container') && !story.is(holder, 'vehicle'))
    return `${story.The(holder)} won't hold anything.`;
  if (id === holder || story.isWithin(holder, id)) return 'Nothing fits inside itself.';
  const closedId = isSurface || story.is(holder, 'open') ? story.findClosedContainer(holder) : holder;
  if (closedId) {
    story.mention(closedId);
    return `${story.The(closedId)} is closed.`;
  }
  if (story.placeOf(id) === holder) return 'It is there already.';
  if (story.weight(id) > story.getFreeCapacity(holder)) return `${story.The(holder)} hasn't room for that.`;
  story.move(id, holder);
  story.say(`You put ${story.the(id)} ${isSurface ? 'on' : 'in'} ${story.the(holder)}.`);
  return undefined;
}

function checkCarried(story: Story, action: Action): RuleResult {
  const id = action.object!;
  if (!story.carries(id)) return `You aren't holding ${story.the(id)}.`;
  const isWorn = story.is(id, 'worn') && story.is(id, 'wearable');
  if (isWorn && !story.perform({ verb: 'doff', object: id, implicit: true })) return true;
  return checkReachable(story, action);
}

function isOpenable(story: Story, id: string): boolean {
  return story.is(id, 'door') || (story.is(id, 'container') && !story.is(id, 'surface') && !story.is(id, 'actor'));
}

function openThing(story: Story, { object, target }: Action): RuleResult {
  const id = object!;
  if (!isOpenable(story, id)) return `${story.The(id)} has no way of opening.`;
  if (story.is(id, 'open')) return 'It is open already.';
  if (story.is(id, 'locked') && target && !story.perform({ verb: 'unlock', object, target, implicit: true }))
    return true;
  if (story.is(id, 'locked')) return `${story.The(id)} is locked.`;
  const revealed = story.showsContents(id) ? [] : getListedContents(story, id);
  story.set(id, 'open');
  if (revealed.length === 1 && hasInitialListing(story, revealed[0]!)) {
    story.say(`You open ${story.the(id)}. ${story.getThingText(revealed[0]!, 'listing')}`);
    return undefined;
  }
  if (revealed.length === 1) story.mention(revealed[0]!);
  const contentsClause = revealed.length > 0 ? `, and find ${formatList(formatLabels(story, revealed))}` : '';
  story.say(`You open ${story.the(id)}${contentsClause}.`);
  return undefined;
}

function defineLockVerb(isLocking: boolean): VerbDefinition {
  const word = isLocking ? 'lock' : 'unlock';
  return {
    grammar: [`${word} [thing] with [take ?tool]`],
    run(story, { object, target }) {
      const { key } = getCompiledThing(story, object!);
      if (!key) return `${story.The(object!)} has no lock.`;
      if (story.is(object, 'locked') === isLocking) return `It is ${word}ed already.`;
      if (story.is(object, 'open')) return 'Close it first.';
      if (target !== key) return `${story.The(target!)} won't turn the lock.`;
      story.set(object!, 'locked', isLocking);
      story.say(`You ${word} ${story.the(object!)}.`);
      return undefined;
    },
  };
}

function createSwitchRule(isOn: boolean): VerbDefinition['run'] {
  return (story, { object }) => {
    const state = isOn ? 'on' : 'off';
    if (!story.is(object, 'light')) return `${story.The(object!)} has no switch.`;
    if (story.is(object, 'on') === isOn) return `It is ${state} already.`;
    story.set(object!, 'on', isOn);
    story.say(`You turn ${state} ${story.the(object!)}.`);
    return undefined;
  };
}

function createConsumeRule(verb: string, trait: string): VerbDefinition['run'] {
  return (story, { object }) => {
    if (!story.is(object, trait)) return `${story.The(object!)} would not agree with you.`;
    story.remove(object!);
    story.say(`You ${verb} ${story.the(object!)}, and feel the better for it.`);
    return undefined;
  };
}

const VERB_BY_TRAIT = {
  readable: 'read',
  edible: 'eat',
  drinkable: 'drink',
  vehicle: 'board',
  climbable: 'climb-up',
  door: 'open',
  container: 'open',
};

function useThing(story: Story, { object, target }: Action): RuleResult {
  const id = object!;
  if (target) {
    const fitsLock = getCompiledThing(story, target).key === id;
    const verb =
      getCompiledThing(story, id).use ?? (fitsLock ? 'unlock' : story.is(id, 'weapon') ? 'attack' : undefined);
    if (!story.carries(id)) return `You aren't holding ${story.the(id)}.`;
    if (verb) return story.redirect({ verb, object: target, target: id });
    return story.redirect({ verb: story.is(target, 'actor') ? 'give' : 'put', object, target });
  }
  if (story.is(id, 'light')) return story.redirect({ verb: story.is(id, 'on') ? 'switch-off' : 'switch-on', object });
  const verb = Object.entries(VERB_BY_TRAIT).find(([trait]) => story.is(id, trait))?.[1];
  return verb ? story.redirect({ verb, object }) : `Say what to do with ${story.the(id)}, or what to use it on.`;
}

/** The core verbs that move, open, lock, switch and consume things. */
export const handlingVerbs: Record<string, VerbDefinition> = {
  take: {
    grammar: [
      `${TAKE} [loose many ?takeable]`,
      'pick/take/grab up [loose many ?takeable]',
      'wield/equip [loose ?weapon]',
      'take/remove out [loose many]',
      ...['from', 'out', 'off', 'in'].map((word) => `${TAKE} [loose many] ${word} [thing]`),
      'pick up [loose many] from [thing]',
    ],
    check(story, action) {
      const { object, target } = action;
      if (action.verbWord === 'remove' && story.is(object, 'worn')) return story.redirect({ verb: 'doff', object });
      if (story.holds(object)) return 'You have that already.';
      if (object === story.vehicle) return "Not while you're in it.";
      // A thing that is directly in the room may be taken "from" any fixed target, such as the floor.
      const isContained = story.placeOf(object!) !== story.here || story.is(target, 'takeable');
      if (target && isContained && story.placeOf(object!) && story.placeOf(target) && !story.isWithin(object!, target))
        return `That isn't in ${story.the(target)}.`;
      return checkReachable(story, action);
    },
    run: takeThing,
  },
  drop: {
    grammar: ['drop/discard [held many]', `${PUT}/set/lay/drop down [held many]`, 'leave [thing]'],
    check: (story, action) =>
      action.object === story.vehicle
        ? story.redirect({ verb: 'disembark', object: action.object })
        : checkCarried(story, action),
    run(story, { object }) {
      story.move(object!, story.placeOf(PLAYER)!);
      story.say('Dropped.');
    },
  },
  put: {
    grammar: [`${PUT}/${THROW}/drop/move [held many] in [thing]`, 'drop/put/throw [held many] down [thing]'],
    check: checkCarried,
    run: putThing,
  },
  'put-on': {
    grammar: [`${PUT}/${THROW}/drop/set/lay [held many] on [thing]`],
    check: checkCarried,
    run: (story, action) =>
      story.is(action.target, 'surface')
        ? story.redirect({ ...action, verb: 'put' })
        : `Nothing would stay on ${story.the(action.target!)}.`,
  },
  open: {
    grammar: ['open [?door]', 'open up [?door]', 'open [thing] with [held ?tool]'],
    check: checkReachable,
    run: openThing,
  },
  close: {
    grammar: ['close/shut [?door]'],
    check: checkReachable,
    run(story, { object }) {
      if (!isOpenable(story, object!)) return `${story.The(object!)} has no way of closing.`;
      if (!story.is(object, 'open')) return 'It is closed already.';
      story.set(object!, 'open', false);
      story.say(`You close ${story.the(object!)}.`);
      return undefined;
    },
  },
  lock: defineLockVerb(true),
  unlock: defineLockVerb(false),
  'switch-on': {
    grammar: ['light [take held ?light]', 'activate [?light]', `${TURN} on [?light]`, `${TURN} on [thing] with [held]`],
    check: checkReachable,
    run: createSwitchRule(true),
  },
  'switch-off': {
    grammar: [
      'extinguish/douse/snuff [take held ?on]',
      `${TURN} off [take held ?on]`,
      `${PUT} out [take held ?on]`,
      'blow out [thing]',
    ],
    check: checkReachable,
    run: createSwitchRule(false),
  },
  eat: {
    grammar: ['eat/consume/taste/bite [take ?edible]'],
    check: checkReachable,
    run: createConsumeRule('eat', 'edible'),
  },
  drink: {
    grammar: ['drink/imbibe/swallow/sip [?drinkable]'],
    check: checkReachable,
    run: createConsumeRule('drink', 'drinkable'),
  },
  give: {
    grammar: [
      'give/donate/offer/feed/hand [held many] to [?actor]',
      'give/donate/offer/feed/hand [target ?actor] [held many]',
    ],
    check: checkCarried,
    run: (story, { target }) => `${story.The(target!)} shows no interest.`,
  },
  throw: {
    grammar: [
      `${THROW} [held]`,
      `${THROW} [held] at [?actor]`,
      `${THROW} [held] with [?actor]`,
      `${THROW} [held] to [?actor]`,
    ],
    check: checkCarried,
    run(story, { object, target }) {
      story.move(object!, story.placeOf(PLAYER)!);
      story.say(
        `${story.The(object!)} sails ${target ? `wide of ${story.the(target)}` : 'a short way'} and comes to rest.`,
      );
    },
  },
  use: {
    grammar: ['use [take]', 'use [take] on [thing]', 'use [take] with [thing]', 'use [take] in [thing]'],
    run: useThing,
  },
};
