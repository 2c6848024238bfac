import type { RuleResult } from '@gloam/fiction';
import { defineClassicChapter, type ZorkAction, type ZorkStory } from '../../../rules/classic/zork.ts';
import type { ThingId } from '../../../rules/ids.ts';

declare module '../../../rules/ids.ts' {
  interface ThingIds extends Ids<'nest' | 'egg' | 'broken-egg' | 'canary' | 'broken-canary' | 'bauble'> {}
}

function breakEgg(story: ZorkStory, how: string): string {
  const hadCanary = story.placeOf('canary') === 'egg';
  if (!hadCanary) story.remove('broken-canary');
  story.replace('egg', 'broken-egg');
  return `${how} The egg is open now, and a good deal less valuable.${hadCanary ? ' Inside is what used to be a clockwork canary.' : ''}`;
}

function forceEgg(story: ZorkStory, { target }: ZorkAction): RuleResult {
  if (story.is('egg', 'open')) return 'It is open already, and deserves better.';
  if (!target || target === 'hands')
    return "The catch defeats you. It wants lighter fingers than yours: a professional's.";
  if (!story.is(target, 'weapon') && !story.is(target, 'tool')) return `${story.The(target)} only slides off.`;
  return breakEgg(story, 'Something tiny and irreplaceable goes ping.');
}

/** Lets a thing fall from the tree to the path. A nest with the egg in it snags, and tips the egg out. */
function fall(story: ZorkStory, id: ThingId): string {
  story.move(id, id === 'nest' && story.placeOf('egg') === 'nest' ? 'up-a-tree' : 'forest-path');
  if (id !== 'egg' && !(id === 'nest' && story.placeOf('egg') === 'nest'))
    return `${story.The(id)} drops through the leaves to the path.`;
  story.move('egg', 'forest-path');
  return breakEgg(story, 'There is a short silence, and then an expensive noise from the path.');
}

function windCanary(story: ZorkStory): string {
  if (!story.is(story.here, 'songbird') || story.is('canary', 'answered'))
    return 'The canary sings half a duet, beautifully, leaving gaps. Nothing fills them.';
  story.set('canary', 'answered');
  story.move('bauble', story.here === 'up-a-tree' ? 'forest-path' : story.here);
  return 'The canary sings, and a songbird tumbles out of the leaves to take the other part. It opens its beak so wide on the last note that it drops what it was carrying: a brass bauble, which bounces away to the ground.';
}

export const egg = defineClassicChapter({
  name: 'egg',
  things: {
    nest: {
      name: "bird's nest",
      adjectives: ['birds'],
      start: 'up-a-tree',
      traits: ['takeable', 'container', 'open', 'burnable'],
      capacity: 20,
      initial: "A bird's nest is lodged at your elbow.",
      description: 'Twigs, mud and ambition.',
    },
    egg: {
      name: 'jewel-encrusted egg',
      nouns: ['egg', 'treasure'],
      adjectives: ['birds', 'encrusted', 'jeweled'],
      start: 'nest',
      traits: ['takeable', 'container', 'treasure'],
      capacity: 6,
      initial:
        'In the nest sits a jewel-encrusted egg, which no bird laid and some bird must have had trouble lifting.',
      description: (story) =>
        story.is('egg', 'open')
          ? 'It lies open on its hinge, without a scratch.'
          : 'Gold, garnets and lapis, with a hinge and a catch too fine to see properly. Force would ruin it.',
      details: { 'catch/hinge/clasp': 'Made by a jeweller, to be opened by a jeweller or the next best thing.' },
      instead: {
        'open damage': forceEgg,
        eat: 'You would crack before it did.',
        'climb-on hatch': (story) => breakEgg(story, 'You were not built to brood.'),
        throw(story) {
          story.move('egg', story.here);
          return breakEgg(story, 'It flies no better than any other egg.');
        },
        shake: (story) =>
          !story.is('egg', 'open') && story.placeOf('canary') === 'egg' && 'Something inside says tink.',
      },
      asTarget: {
        throw(story, { object }) {
          story.move(object!, story.here);
          return breakEgg(story, 'A direct hit.');
        },
      },
    },
    'broken-egg': {
      name: 'broken jewel-encrusted egg',
      nouns: ['egg', 'treasure'],
      adjectives: ['birds', 'encrusted', 'jewel'],
      traits: ['takeable', 'container', 'open', 'treasure'],
      capacity: 6,
      description: 'Sprung, dented, and worth about what the stones would fetch.',
    },
    canary: {
      name: 'golden clockwork canary',
      nouns: ['canary', 'treasure', 'bird'],
      adjectives: ['gold'],
      start: 'egg',
      traits: ['takeable', 'treasure'],
      description:
        'A golden bird the size of a thumb, with a key under its wing for winding. It looks as if it misses the forest.',
      instead: { 'wind use turn': windCanary },
    },
    'broken-canary': {
      name: 'broken clockwork canary',
      nouns: ['canary', 'treasure'],
      adjectives: ['gold', 'golden'],
      start: 'broken-egg',
      traits: ['takeable', 'treasure'],
      description: 'Its spring is on the outside.',
      instead: { wind: 'It makes a noise like a fork in a drain.' },
    },
    bauble: {
      name: 'beautiful brass bauble',
      nouns: ['bauble', 'treasure'],
      traits: ['takeable', 'treasure'],
      description: 'Only brass, but polished by years of beak.',
    },
  },
  amend: { rooms: { 'up-a-tree': { instead: { drop: (story, { object }) => fall(story, object!) } } } },
  puzzles: {
    'find-egg': {
      rooms: ['forest-path', 'up-a-tree'],
      solved: (story) => story.moved('egg') || story.moved('nest'),
      hints: [
        'One tree in this forest can be climbed.',
        'In {forest-path}, north of the house: UP, TAKE EGG. Carry it down; do not drop it.',
      ],
    },
    'open-egg': {
      rooms: ['up-a-tree'],
      ready: (story) => story.moved('egg') && story.visited('cyclops-room'),
      solved: (story) =>
        story.is('egg', 'open') || story.moved('broken-egg') || story.placeOf('broken-egg') !== undefined,
      hints: [
        'You cannot open the egg without spoiling it. Somebody else can.',
        'Who in the dungeon has really skilful fingers?',
        'In {treasure-room}: GIVE EGG TO THIEF, then KILL THIEF WITH NASTY KNIFE until it is done. He will have opened it.',
      ],
    },
    songbird: {
      rooms: ['forest-1', 'forest-2', 'forest-3', 'forest-path'],
      ready: (story) => story.is('egg', 'open'),
      solved: (story) => story.is('canary', 'answered'),
      hints: [
        'The songbird is waiting for another bird to answer it.',
        'There is a bird inside the jewelled egg, once that has been opened properly.',
        'In {forest-path}: WIND CANARY, TAKE BAUBLE.',
      ],
    },
  },
});
