import type { RuleResult } from '@gloam/fiction';
import { isGhost } from '../../../rules/classic/death.ts';
import {
  awaken,
  damageEnemy,
  getRemainingStrength,
  isArmed,
  isPresent,
  provoke,
} from '../../../rules/classic/fighters.ts';
import { defineClassicChapter, type ZorkAction, type ZorkReader, type ZorkStory } from '../../../rules/classic/zork.ts';

declare module '../../../rules/ids.ts' {
  interface RoomIds extends Ids<'troll-room'> {}
  interface ThingIds extends Ids<'troll' | 'axe'> {}
}

function isUnguarded(story: ZorkReader): boolean {
  return story.placeOf('troll') !== 'troll-room' || story.is('troll', 'unconscious') || isGhost(story);
}

const BLOCKED = 'The troll gets there first, and fills it.';
const CHOKING_ODDS = 0.2;

function feed(story: ZorkStory, { object }: ZorkAction): RuleResult {
  const id = object!;
  awaken(story, 'troll');
  if (id === 'axe') {
    story.move('axe', 'troll');
    return 'The troll takes back his axe. He is touched, but it changes nothing.';
  }
  const isBlade = id === 'sword' || id === 'nasty-knife';
  if (isBlade && !story.world.random('combat').chance(CHOKING_ODDS)) {
    story.move(id, story.here);
    provoke(story, 'troll');
    return `The troll tries ${story.the(id)} with his teeth, spits it on the floor, and takes it personally.`;
  }
  story.remove(id);
  story.say(
    `The troll eats ${story.the(id)}, ${isBlade ? 'point first. A thoughtful look comes over him, and stays' : 'without asking what it is, and looks to see if there is more'}.`,
  );
  if (isBlade) damageEnemy(story, 'troll', getRemainingStrength(story, 'troll'));
  return true;
}

export const troll = defineClassicChapter({
  name: 'troll',
  region: 'cellar',
  rooms: {
    'troll-room': {
      title: 'The Troll Room',
      exits: {
        south: 'cellar',
        east: { to: 'east-west-passage', if: isUnguarded, blocked: BLOCKED },
        west: { to: 'maze-1', if: isUnguarded, blocked: BLOCKED },
      },
      description:
        'The walls of this little room are notched all over at about the height of your neck. Passages lead east and south, and a disagreeable hole goes west.',
      details: {
        'customers/customer': 'They have all been seen to.',
        'notches/notch/walls': 'Each marks a miss. There are not as many as you would like.',
        hole: 'It has the look of somewhere people go into more often than out of.',
      },
      enter(story) {
        if (isPresent(story, 'troll')) story.mention('troll');
      },
      picture: 'shambles',
      mapCell: [0, 17],
      haunted: {
        title: "The Ogre's Shambles",
        description:
          'A gutter runs down the middle of this room, and needs to. The walls are notched by an axe with a long backswing. Passages go east and south, and a hole rimmed with bones gapes to the west.',
        disturbed:
          'Dotted lines have appeared on your arms, showing the cuts. You are mostly stewing steak. The ways out are east, south and a hole to the west, and none of the other joints made it.',
        details: {
          'gutter/notches/lines': 'It drains towards the maze, where the solids are wanted.',
          hole: 'It is the mouth of the bone maze, and cursed ground.',
          'bones/bone': 'Set round the hole with the small ends inward, like a welcome.',
          'cuts/steak/joints': 'He has you down as mostly stewing.',
        },
      },
    },
  },
  things: {
    troll: {
      name: 'troll',
      adjectives: ['nasty'],
      start: 'troll-room',
      traits: ['open', 'actor', 'no-implicit-take'],
      listing: (story) =>
        story.is('troll', 'unconscious')
          ? 'The troll lies unconscious, and the exits are unattended.'
          : isArmed(story, 'troll')
            ? 'A troll stands between you and the ways east and west, with an axe that he has not cleaned between customers.'
            : 'The troll is still in the way, but without his axe his heart is not in it.',
      description: 'Eight feet of gristle with one idea. He has never met an elvish sword, and would not care for it.',
      instead: {
        'take move push': 'He is a fixture.',
        kick: 'It is like kicking a wardrobe, except that the wardrobe has an axe.',
        kiss: 'He might turn into a prince, but it would be the same axe.',
        smell: 'You had been trying not to.',
        'hello tell listen': (story) =>
          story.is('troll', 'unconscious') ? 'The troll snores.' : 'The troll says something that is mostly spit.',
        wake(story) {
          if (!story.is('troll', 'unconscious')) return false;
          awaken(story, 'troll');
          return true;
        },
      },
      asTarget: { 'give throw': feed },
    },
    axe: {
      name: 'bloody axe',
      nouns: ['axe', 'ax'],
      start: 'troll',
      traits: ['takeable', 'weapon', 'no-implicit-take'],
      size: 25,
      description: 'Heavy, chipped and sticky.',
      instead: {
        take: (story) =>
          isPresent(story, 'troll') &&
          !story.is('troll', 'unconscious') &&
          'The troll is watching it, and your hand. He would like both.',
      },
    },
  },
  puzzles: {
    troll: {
      rooms: ['troll-room'],
      solved: (story) => story.placeOf('troll') === undefined,
      hints: [
        'The troll cannot be bribed or reasoned with.',
        'The sword from {living-room} is the best thing to use on him.',
        'In {troll-room}: KILL {TROLL} WITH SWORD until it is done. If you drop the sword, pick it up.',
      ],
    },
  },
});
