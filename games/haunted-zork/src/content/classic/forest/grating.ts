import type { RuleResult } from '@gloam/fiction';
import { die } from '../../../rules/classic/death.ts';
import { defineClassicChapter, type ZorkAction, type ZorkStory } from '../../../rules/classic/zork.ts';

declare module '../../../rules/ids.ts' {
  interface RoomIds extends Ids<'grating-clearing' | 'grating-room'> {}
  interface ThingIds extends Ids<'leaves' | 'grating'> {}
}

const WIDEST_THROUGH = 20;

function uncover(story: ZorkStory): void {
  if (story.is('grating', 'revealed')) return;
  story.set('grating', 'revealed');
  story.set('grating', 'hidden', false);
  story.say('Under the leaves is an iron grating, set in the ground.');
}

function turnKey(story: ZorkStory, { verb, target }: ZorkAction): RuleResult {
  if (story.here !== 'grating-room') return 'The lock is on the underside, where you cannot get at it.';
  if (verb === 'unlock' || story.is('grating', 'open') || story.is('grating', 'locked') || target === 'skeleton-key')
    return false;
  story.set('grating', 'locked');
  return 'The lock snaps shut without needing to be asked twice.';
}

export const grating = defineClassicChapter({
  name: 'grating',
  region: 'forest',
  rooms: {
    'grating-clearing': {
      title: 'Clearing',
      traits: ['lit', 'outdoors'],
      scenery: ['white-house', 'grating'],
      exits: {
        east: 'forest-2',
        west: 'forest-1',
        south: 'forest-path',
        north: { blocked: 'The forest to the north is solid thorn.' },
        down: { to: 'grating-room', door: 'grating' },
      },
      description:
        'The path from the south arrives in this clearing and can think of nothing further. Forest lies east and west.',
      state: (story) =>
        story.is('grating', 'hidden')
          ? ''
          : `An iron grating is set in the ground, ${story.is('grating', 'open') ? 'open on a way down' : 'shut'}.`,
      details: { 'forest/trees/thorn': 'It has the place surrounded.' },
      enter: (story) => story.set('grating', 'hidden', !story.is('grating', 'revealed')),
      picture: 'glade',
      mapCell: [1, -4],
      haunted: {
        title: 'The Breathing Glade',
        description:
          'A slow, warm draught rises from the floor of this glade, pauses, and goes back in. Forest stands east and west and shuts off the north. A path leaves to the south.',
        disturbed:
          'Your breath has fallen in step with the ground. When it holds, you hold. It is holding now. East, west or south, and soon.',
        details: { 'draught/glade': 'It comes from under the middle of the glade, and smells of iron bars.' },
      },
    },
    'grating-room': {
      title: 'Grating Room',
      scenery: ['grating'],
      exits: { southwest: 'maze-11', up: { to: 'grating-clearing', door: 'grating' } },
      region: 'maze',
      description: 'A small chamber, and a blessedly distinctive one. The maze is southwest.',
      state: (story) =>
        story.is('grating', 'open')
          ? 'Daylight pours down through an open grating.'
          : `There is a grating overhead, ${story.is('grating', 'locked') ? 'with a lock in the shape of a skull' : 'unlocked but shut'}.`,
      enter: (story) => story.set('grating', 'hidden', false),
      details: {
        'skull lock/skull': 'The keyhole is where the nose would be.',
        chamber: 'It has a ceiling with an idea in it.',
      },
      picture: 'maze',
      mapCell: [-1, 16],
      haunted: {
        title: 'The Oubliette',
        description:
          'This cell is where people were put who had nearly got out. The only way up wants a key as bony as everything else. The bones resume to the southwest.',
        disturbed:
          'Fingers are hooked through the grating above, dozens of them, with nobody attached. They came so close. A key would let you up; southwest would let you back in.',
        details: {
          'lock/skull/cell/fingers': 'The keyhole is shaped like a small skull. A skeleton key, then.',
          bones: 'They take up again to the southwest, where they left off.',
        },
      },
    },
  },
  things: {
    leaves: {
      name: 'pile of leaves',
      nouns: ['leaves', 'leaf', 'pile'],
      start: 'grating-clearing',
      traits: ['takeable', 'burnable', 'no-implicit-take'],
      size: 25,
      initial: 'Somebody has raked a pile of leaves together, in a forest.',
      description: 'Suspiciously neat.',
      instead: {
        count: 'You reach 4,096, a breeze gets up, and you decide that that was all of them.',
        'look-under search look-inside': (story) =>
          !story.is('grating', 'revealed') &&
          'You glimpse iron bars before the leaves slide back. You could move the pile.',
        'move push cut'(story) {
          story.say('You stir the leaves about.');
          uncover(story);
          return true;
        },
        burn(story) {
          uncover(story);
          story.remove('leaves');
          return die(story, 'a bonfire', 'The leaves go up with a thump, and the wind drapes them over you.');
        },
      },
      after: { take: uncover },
    },
    grating: {
      name: 'grating',
      nouns: ['grate', 'grating'],
      traits: ['door', 'hidden', 'unlisted', 'locked'],
      key: 'skeleton-key',
      description: (story) =>
        story.is('grating', 'locked') ? 'Iron bars, locked from below.' : 'Iron bars on a hinge.',
      details: { 'skull lock': 'It is shaped like a skull, and would suit a key of the same family.' },
      instead: {
        'lock unlock': turnKey,
        open: (story, { target }) =>
          target === 'skeleton-key' &&
          story.is('grating', 'locked') &&
          story.redirect({ verb: 'unlock', object: 'grating', target }),
        pick: 'You have neither the tools nor the upbringing.',
      },
      asTarget: {
        put(story, { object }) {
          if (story.getThingDefinition(object!).size! > WIDEST_THROUGH) return 'It will not go between the bars.';
          story.move(object!, 'grating-room');
          if (story.here === 'grating-room') return 'It goes up between the bars, and comes back down.';
          return `${story.The(object!)} slips between the bars and lands somewhere below.`;
        },
      },
      after: {
        open(story) {
          story.set('grating-room', 'lit');
          if (story.is('grating', 'revealed')) return;
          story.set('grating', 'revealed');
          story.move('leaves', 'grating-room');
          return 'An entire autumn falls on your head.';
        },
        close: (story) => story.set('grating-room', 'lit', false),
      },
    },
  },
  puzzles: {
    grating: {
      rooms: ['grating-clearing', 'grating-room'],
      ready: (story) => story.visited('grating-room'),
      solved: (story) => story.is('grating', 'open'),
      hints: [
        'Under the leaves is a grating. It is a way out of the dungeon rather than in, and you can win without it.',
        'It unlocks from below, with a key that its last owner dropped in the maze.',
        'In {grating-room}: UNLOCK GRATING WITH SKELETON KEY, OPEN GRATING.',
      ],
    },
  },
});
