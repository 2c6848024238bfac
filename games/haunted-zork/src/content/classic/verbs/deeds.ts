import { formatList, type RuleResult, VERB_WORDS } from '@gloam/fiction';
import { die } from '../../../rules/classic/death.ts';
import { isPresent } from '../../../rules/classic/fighters.ts';
import { defineClassicChapter, type ZorkAction, type ZorkStory } from '../../../rules/classic/zork.ts';

const { go: GO, put: PUT, throw: THROW } = VERB_WORDS;

function jump(story: ZorkStory, { object }: ZorkAction): RuleResult {
  if (object) return `${story.The(object)} is not improved by jumping.`;
  if (story.here === 'up-a-tree') {
    story.say('You land in a heap, but it is your heap.');
    return story.redirect({ verb: 'go', direction: 'down' });
  }
  const down = story.exit('down');
  const isSheer = story.here === 'canyon-view' || (down !== undefined && !down.door && !story.isOpen(down));
  return isSheer
    ? die(story, 'a long fall', 'You jump. There turns out to be a good deal more down than up.')
    : 'You leave the ground briefly, and it takes you back.';
}

function cut(story: ZorkStory, { object, target }: ZorkAction): RuleResult {
  const id = object!;
  if (story.is(id, 'actor')) return story.redirect({ verb: 'attack', object, target });
  if (!story.is(target, 'weapon')) return `${story.The(target!)} has no edge to speak of.`;
  if (!story.is(id, 'burnable')) return `${story.The(id)} is tougher than the blade.`;
  if (id === story.vehicle) return 'Not while you are sitting in it.';
  story.remove(id);
  story.say(`You reduce ${story.the(id)} to confetti, which blows away.`);
}

function shake(story: ZorkStory, { object }: ZorkAction): RuleResult {
  const inside = story.contents(object!);
  if (inside.length === 0) return 'Nothing comes loose.';
  if (!story.is(object, 'open')) return 'Something shifts inside.';
  story.say(`Out ${inside.length > 1 ? 'tumble' : 'tumbles'} ${formatList(inside.map((id) => story.the(id)))}.`);
  for (const id of inside) {
    if (story.is(story.here, 'water') || id === 'water') story.remove(id);
    else story.move(id, story.here === 'up-a-tree' ? 'forest-path' : story.here);
  }
}

function throwOverboard(story: ZorkStory, { object, target }: ZorkAction): RuleResult {
  if (target !== 'teeth') return 'Throw which at which? Try THROW one AT the other.';
  if (!story.vehicle) return 'You are not aboard anything.';
  story.move(object!, story.here);
  return `${story.The(object!)} goes over the side.`;
}

/** The verbs that change something wherever they are used. */
export const deeds = defineClassicChapter({
  name: 'deeds',
  verbs: {
    jump: {
      grammar: [
        'jump/leap/dive',
        'jump/leap/dive down',
        ...['over', 'across', 'in', 'from', 'off'].map((word) => `jump/leap/dive ${word} [thing]`),
        `${GO} over [thing]`,
      ],
      run: jump,
    },
    cut: { grammar: ['cut/slice/pierce/slash [thing] with [?weapon]'], run: cut },
    damage: {
      grammar: [
        'destroy/damage/break/block/smash [thing] with [take]',
        'destroy/damage/break/block/smash down [thing] with [take]',
        'poke/puncture [?actor] with [held ?weapon]',
      ],
      check: (story, { target }) => !story.is(target, 'weapon') && 'You would need a proper weapon to do any harm.',
      run: (story, action) =>
        story.is(action.object, 'actor')
          ? story.redirect({ ...action, verb: 'attack' })
          : `${story.The(action.object!)} has outlasted better vandals.`,
    },
    shake: { grammar: ['shake [held]'], run: shake },
    swing: {
      grammar: ['swing/thrust [held ?weapon]', 'swing/thrust [held ?weapon] at [?actor]'],
      run: (story, { object, target }) =>
        target ? story.redirect({ verb: 'attack', object: target, target: object }) : 'It makes a satisfying noise.',
    },
    strike: {
      grammar: ['strike [thing]'],
      run: (story, { object }) => story.redirect({ verb: story.is(object, 'actor') ? 'attack' : 'switch-on', object }),
    },
    overboard: {
      grammar: [`${THROW} [thing] [thing]`],
      check: (story, { object, target }) =>
        target === 'teeth' && !story.carries(object) && `You aren't holding ${story.the(object!)}.`,
      run: throwOverboard,
    },
    'throw-off': {
      grammar: [`${THROW} [held] off [thing]`, `${THROW} [held] over [thing]`],
      check: (story, { object }) => !story.carries(object) && 'You will have to jump like anyone else.',
      run: 'There is no drop there worth the gesture.',
    },
    squeeze: { grammar: ['squeeze [thing]'], run: 'It does not squeeze back.' },
    play: {
      grammar: ['play [thing]'],
      run: (story, { object }) =>
        story.is(object, 'actor')
          ? die(
              story,
              'method acting',
              `You throw yourself into the part of ${story.the(object!)}, and play it so truthfully that you do away with the nearest adventurer.`,
            )
          : 'You cannot get a tune out of it.',
    },
    put: {
      grammar: ['apply [held] to [thing]', 'squeeze [held] on [thing]', `${PUT}/drop [held many] with [thing]`],
    },
    open: { grammar: ['destroy/damage/break/block/smash in [thing]'] },
    tell: { grammar: ['command [?actor]'], free: true },
    ask: { free: true },
    'ask-for': { free: true },
    order: { free: true },
    attack: { grammar: ['attack/fight/hurt/injure/hit/kill/murder/slay/dispatch [?actor] with [held ?weapon]'] },
    turn: {
      grammar: [
        'turn/set [?turnable] to [thing]',
        'turn/set [?turnable] for [thing]',
        'press/shut [thing] with [?tool]',
      ],
    },
  },
  before: {
    throw(story, action) {
      const actors = action.target
        ? []
        : story.contents(story.here).filter((id) => story.is(id, 'actor') && isPresent(story, id));
      return actors.length === 1 && story.redirect({ ...action, target: actors[0] });
    },
  },
});
