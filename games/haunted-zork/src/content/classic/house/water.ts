import type { RuleResult } from '@gloam/fiction';
import { isAflame, snuff } from '../../../rules/classic/flames.ts';
import { defineClassicChapter, type ZorkAction, type ZorkReader, type ZorkStory } from '../../../rules/classic/zork.ts';
import type { ThingId } from '../../../rules/ids.ts';

declare module '../../../rules/ids.ts' {
  interface ThingIds extends Ids<'bottle' | 'water' | 'open-water'> {}
}

function isByWater(story: ZorkReader): boolean {
  return story.getRoomDefinition().scenery?.includes('open-water') ?? false;
}

function fillBottle(story: ZorkStory): string {
  if (!story.holds('bottle')) return 'It runs out between your fingers. You would need to be holding a bottle.';
  if (!story.is('bottle', 'open')) return 'The bottle is closed.';
  if (story.contents('bottle').length > 0) return 'The bottle is full already.';
  story.move('water', 'bottle');
  return 'The bottle gulps until it is full.';
}

function spill(story: ZorkStory, into: ThingId | undefined): string {
  if (into === 'inflated-boat') {
    story.move('water', into);
    return 'The boat now has water on both sides.';
  }
  story.remove('water');
  return into
    ? `The water finds its way out of ${story.the(into)}, and is gone.`
    : 'The water makes a dark patch, then a smaller one, then none.';
}

function smashBottle(story: ZorkStory): string {
  const wasFull = story.placeOf('water') === 'bottle';
  if (wasFull) story.remove('water');
  story.remove('bottle');
  return `The bottle bursts into more pieces than seems fair${wasFull ? ', and the water makes its escape' : ''}.`;
}

function fill(story: ZorkStory, { object, target }: ZorkAction): RuleResult {
  if (target && target !== 'open-water' && (target !== 'water' || object !== 'bottle'))
    return story.redirect({ verb: 'put', object: target, target: object });
  if (object !== 'bottle') return `${story.The(object!)} would not hold water for long.`;
  return isByWater(story) || story.roomOf('water') === story.here
    ? fillBottle(story)
    : 'There is no water here to fill it with.';
}

function pourOn(story: ZorkStory, { object, target }: ZorkAction): RuleResult {
  if (object === 'putty') return story.redirect({ verb: 'put', object, target });
  if (object !== 'water') return `${story.The(object!)} does not pour.`;
  story.remove('water');
  if (!isAflame(story, target)) return `${story.The(target!)} is briefly wet.`;
  if (target === 'torch') return 'The water turns to steam a foot short of the flame.';
  snuff(story, target!);
  return `That is the end of the flame, and of the water.`;
}

export const water = defineClassicChapter({
  name: 'water',
  verbs: {
    fill: {
      grammar: [
        'fill/refill [?container]',
        'fill/refill [?container] with [thing]',
        'fill/refill [?container] from [thing]',
      ],
      run: fill,
    },
    pour: {
      grammar: [
        'pour/spill [thing]',
        'pour/spill out [thing]',
        'pour/spill [thing] in [thing]',
        'pour/spill [thing] from [thing]',
      ],
      run: (story, { object }) => story.redirect({ verb: 'drop', object }),
    },
    'pour-on': {
      grammar: ['pour/spill [thing] on [thing]', 'pour/spill [thing] over [thing]'],
      run: pourOn,
    },
    'drink-from': {
      grammar: ['drink/imbibe/swallow/sip from [thing]'],
      run(story, { object }) {
        if (story.placeOf('water') === object) return story.redirect({ verb: 'drink', object: 'water' });
        return isByWater(story) ? story.redirect({ verb: 'drink', object: 'open-water' }) : 'It has nothing to offer.';
      },
    },
  },
  things: {
    bottle: {
      name: 'glass bottle',
      nouns: ['bottle', 'container'],
      adjectives: ['clear'],
      start: 'kitchen-table',
      traits: ['takeable', 'container', 'transparent'],
      capacity: 4,
      initial: 'A glass bottle stands on the table.',
      description: 'Clear glass, with a stopper.',
      instead: {
        'throw damage': smashBottle,
        shake: (story) => story.is('bottle', 'open') && story.placeOf('water') === 'bottle' && spill(story, undefined),
      },
    },
    water: {
      name: 'quantity of water',
      nouns: ['water', 'quantity', 'liquid', 'h2o'],
      start: 'bottle',
      traits: ['takeable', 'drinkable', 'no-implicit-take'],
      size: 4,
      description: 'Plain water, and all the better for it.',
      // The stopper comes out for these without being asked.
      before: {
        throw: (story, { target }) => !story.is(target, 'actor') && spill(story, undefined),
        put: (story, { target }) => target !== 'bottle' && spill(story, target),
      },
      instead: {
        take: (story) =>
          story.placeOf('water') === 'bottle' ? 'It is easier to carry in the bottle.' : fillBottle(story),
        drop: (story) => spill(story, story.vehicle),
        eat: (story) => story.redirect({ verb: 'drink', object: 'water' }),
        drink(story) {
          if (story.placeOf('water') === 'bottle' && !story.holds('bottle')) return 'Pick up the bottle first.';
          story.remove('water');
          return 'It is cold and plain, and you had not known how much you wanted it.';
        },
      },
    },
    'open-water': {
      name: 'water',
      nouns: ['water', 'quantity'],
      traits: ['drinkable'],
      description: 'Cold, dark, and a great deal more than you need.',
      before: {
        'take put': (story, { target }) =>
          target === undefined || target === 'bottle'
            ? fillBottle(story)
            : `It would not stay in ${story.the(target)}.`,
      },
      instead: {
        drink: 'It is so cold that it tastes of teeth.',
        'go-through jump': (story) => story.redirect({ verb: 'swim' }),
      },
      asTarget: {
        put: (story, action) =>
          story.getRoomDefinition().scenery!.includes('river')
            ? story.redirect({ ...action, target: 'river' })
            : 'You would never see it again, and you think better of it.',
      },
    },
  },
});
