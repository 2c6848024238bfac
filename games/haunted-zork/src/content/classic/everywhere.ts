import type { RuleResult } from '@gloam/fiction';
import { die } from '../../rules/classic/death.ts';
import { defineClassicChapter, type ZorkAction, type ZorkStory } from '../../rules/classic/zork.ts';

declare module '../../rules/ids.ts' {
  interface ThingIds
    extends Ids<
      | 'stairs'
      | 'ground'
      | 'wall'
      | 'granite-wall'
      | 'path'
      | 'grue'
      | 'hands'
      | 'lungs'
      | 'teeth'
      | 'sailor'
      | 'blessings'
      | 'zorkmid'
    > {}
}

function suicide(story: ZorkStory, { target }: ZorkAction): RuleResult {
  if (!story.is(target, 'weapon')) return 'You give yourself a stern look, and leave it at that.';
  return die(story, 'their own hand', 'At last, an opponent you can hit.');
}

function putSelf(story: ZorkStory, { target }: ZorkAction): RuleResult {
  if (target === 'river')
    return die(story, 'drowning', 'You enter the Frigid River. It lives up to its name, and you do not.');
  return story.redirect({ verb: 'go-through', object: target });
}

export const everywhere = defineClassicChapter({
  name: 'everywhere',
  things: {
    stairs: {
      name: 'stairs',
      nouns: ['stairs', 'steps', 'staircase', 'stairway', 'stair'],
      adjectives: ['stone', 'dark', 'marble', 'forbidding', 'steep'],
      traits: ['climbable', 'unlisted'],
      article: 'some',
      description: 'They go up or down, depending on where you start.',
    },
    ground: {
      name: 'ground',
      nouns: ['ground', 'sand', 'dirt', 'floor'],
      start: 'everywhere',
      description: 'It has been very supportive.',
      instead: { 'climb-on': 'You rest a moment, and get up again.' },
      asTarget: { 'put put-on': (story, { object }) => story.redirect({ verb: 'drop', object }) },
    },
    wall: {
      name: 'surrounding wall',
      nouns: ['wall', 'walls'],
      start: 'everywhere',
      description: 'It marks the point where there stops being any more room.',
    },
    'granite-wall': {
      name: 'granite wall',
      nouns: ['wall', 'granite'],
      start: 'everywhere',
      description: (story) =>
        story.here === 'temple' || story.here === 'treasure-room'
          ? 'Fine granite, and the twin of a wall somewhere else. The right word might take you from one to the other.'
          : 'There is no real granite here.',
    },
    path: {
      name: 'passage',
      nouns: ['trail', 'path', 'passage', 'passageway', 'tunnel', 'openings'],
      adjectives: ['forest', 'narrow', 'long', 'winding'],
      start: 'everywhere',
      traits: ['unlisted'],
      description: 'It goes where the room says it does. EXITS will remind you.',
      instead: { 'follow take go-through': 'Name a direction, and it will take you there.' },
    },
    grue: {
      name: 'lurking grue',
      nouns: ['grue', 'grues'],
      adjectives: ['sinister', 'hungry', 'silent'],
      start: 'everywhere',
      description:
        'Nobody has described a grue, though many have been in a position to. They live in the dark, cannot bear light, and eat people who walk about without one.',
      instead: {
        find: 'Put out your light and take a few steps. It will find you.',
        listen: 'Grues make no noise until the chewing.',
      },
    },
    hands: {
      name: 'pair of hands',
      nouns: ['pair', 'hands', 'hand'],
      adjectives: ['bare'],
      start: 'everywhere',
      traits: ['tool', 'unlisted', 'body'],
      description: 'One of each.',
    },
    lungs: {
      name: 'blast of air',
      nouns: ['lungs', 'air', 'mouth', 'breath'],
      start: 'everywhere',
      traits: ['unlisted', 'body'],
      description: 'Adequate for candles.',
    },
    teeth: {
      name: 'set of teeth',
      nouns: ['overboard', 'teeth'],
      start: 'everywhere',
      traits: ['unlisted'],
      description: 'All your own.',
      instead: {
        brush: (story, { target }) =>
          target === 'putty' && story.carries('putty')
            ? die(
                story,
                'dental hygiene',
                'The gunk seals your teeth, your lips and, on reflection, your nose. The tube did say.',
              )
            : 'A good habit, but you have nothing suitable to do it with.',
      },
    },
    sailor: {
      name: 'sailor',
      nouns: ['sailor', 'footpad', 'aviator'],
      start: 'everywhere',
      traits: ['unlisted'],
      description: 'There is no sailor here. There never is.',
      instead: { hello: 'Somewhere, far out at sea, a man looks up from his knitting.' },
    },
    blessings: {
      name: 'blessings',
      nouns: ['blessings', 'graces'],
      start: 'everywhere',
      traits: ['unlisted'],
      article: 'some',
      description: 'They are in disguise.',
      instead: { count: 'You have not been eaten. That is one.' },
    },
    zorkmid: {
      name: 'zorkmid',
      start: 'everywhere',
      description: 'The coin of the Empire, accepted nowhere.',
      instead: { find: "The usual way is to go underground and take somebody else's." },
    },
  },
  amend: {
    things: {
      me: {
        nouns: ['cretin'],
        description: 'Muddy, hopeful, and not dressed for this.',
        details: {
          'feet/foot/boots/heels/legs/footsteps': 'They have brought you this far, and would like it noted.',
          'head/face/hair/cheeks': 'You would need a mirror, and might not thank it.',
          'neck/throat/shoulders': 'Still holding the top on.',
          'arms/elbow/fingers': 'Present, and the usual number.',
          eyes: 'It is the one thing that they are no good for.',
          'clothes/pockets': 'They were clean this morning, or some morning.',
        },
        before: { put: putSelf },
        instead: { 'attack damage': suicide, eat: 'There are others ahead of you in the queue.' },
        asTarget: {
          throw(story, { object }) {
            story.move(object!, story.here);
            return die(
              story,
              'their own hand',
              `You throw ${story.the(object!)} straight up and wait underneath. It is the best shot of your life.`,
            );
          },
        },
      },
    },
  },
});
