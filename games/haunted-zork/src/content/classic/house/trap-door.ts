import { on } from '@gloam/core';
import { storyOf } from '@gloam/fiction';
import { Died, IncidentOccurred } from '../../../rules/classic/events.ts';
import { defineClassicChapter, type ZorkStory } from '../../../rules/classic/zork.ts';

declare module '../../../rules/ids.ts' {
  interface ThingIds extends Ids<'rug' | 'trap-door'> {}
}

function moveRug(story: ZorkStory): string {
  if (!story.is('trap-door', 'hidden')) return 'The rug has been moved as far as it is going.';
  story.set('trap-door', 'hidden', false);
  story.mention('trap-door');
  return 'You haul the rug aside, a yard at a time. It has been lying about a trap door.';
}

export const trapDoor = defineClassicChapter({
  name: 'trap-door',
  things: {
    rug: {
      name: 'carpet',
      nouns: ['rug', 'carpet'],
      adjectives: ['large', 'oriental'],
      start: 'living-room',
      traits: ['unlisted', 'no-implicit-take'],
      description: (story) =>
        story.is('trap-door', 'hidden')
          ? 'A fine old carpet, with a square ridge in the middle that is not part of the design.'
          : 'It lies in a heap, its secret out.',
      instead: {
        'move push push-to': moveRug,
        take: 'It weighs as much as a pony. You might drag it, but you will never carry it.',
        'raise look-under climb-on': (story) =>
          story.is('trap-door', 'hidden')
            ? 'There is something hard and square under there, with a hinge. You would have to move the whole rug to get at it.'
            : 'Only floor.',
      },
    },
    'trap-door': {
      name: 'trap door',
      nouns: ['door', 'trapdoor', 'trap-door', 'cover', 'hatch'],
      adjectives: ['dusty'],
      start: 'living-room',
      traits: ['door', 'hidden', 'unlisted'],
      description: (story) =>
        `Heavy planks, ${story.is('trap-door', 'open') ? 'standing open' : 'shut'}. All the fastenings are on the upper side.`,
      instead: {
        raise: (story) => story.redirect({ verb: 'open', object: 'trap-door' }),
        'open unlock': (story) =>
          story.here === 'cellar' &&
          !story.is('trap-door', 'open') &&
          'It is barred on the other side. You will have to find another way up.',
        close: (story) =>
          story.here === 'cellar' &&
          story.is('trap-door', 'open') &&
          'It lies back out of reach, and you have had enough of it shut.',
        'look-under look-inside': (story) =>
          story.is('trap-door', 'open') ? 'Steps, and a great deal of dark.' : 'It is closed.',
      },
    },
  },
  amend: {
    rooms: {
      cellar: {
        enter(story) {
          if (!story.is('trap-door', 'open') || story.is('trap-door', 'sprung')) return;
          story.set('trap-door', 'open', false);
          story.set('trap-door', 'sprung');
          story.say('Overhead, the trap door drops. A bar slides across it, and footsteps stroll away.');
          story.world.emit(IncidentOccurred, { incident: 'trap-door-barred' });
        },
      },
    },
  },
  rules: [on(Died, (world) => storyOf(world).set('trap-door', 'sprung', false))],
  puzzles: {
    'find-cellar': {
      rooms: ['living-room', 'kitchen', 'attic'],
      solved: (story) => story.visited('cellar'),
      hints: [
        'The way on is down, and {living-room} is hiding it.',
        'Why does the rug not lie flat?',
        'In {living-room}: TAKE LANTERN AND SWORD, MOVE RUG, OPEN TRAP DOOR, TURN ON LANTERN, DOWN.',
      ],
    },
  },
});
