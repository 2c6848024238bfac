import { isGhost } from '../../../rules/classic/death.ts';
import { awaken, isPresent, provoke } from '../../../rules/classic/fighters.ts';
import { isValuable } from '../../../rules/classic/score.ts';
import { pocket, stashHoard, unload, vanish } from '../../../rules/classic/thief.ts';
import { defineClassicChapter, type ZorkAction, type ZorkReader, type ZorkStory } from '../../../rules/classic/zork.ts';

declare module '../../../rules/ids.ts' {
  interface RoomIds extends Ids<'treasure-room'> {}
  interface ThingIds extends Ids<'thief' | 'thief-bag' | 'stiletto' | 'chalice'> {}
}

const SCARE_ODDS = 0.1;

function receive(story: ZorkStory, { verb, object }: ZorkAction): string {
  const id = object!;
  if (verb === 'throw' && id === 'nasty-knife' && !story.is('thief', 'fighting') && !story.is('thief', 'unconscious')) {
    story.move(id, story.here);
    if (!story.world.random('thief').chance(SCARE_ODDS)) {
      provoke(story, 'thief');
      return 'The thief leans an inch to the left, watches the knife go by, and stops smiling.';
    }
    const spilled = unload(story, story.here);
    vanish(story);
    return `The knife parts his hair. The thief bolts${spilled.length > 0 ? ', spilling his bag as he goes' : ''}.`;
  }
  awaken(story, 'thief');
  if (id === 'stiletto') story.move(id, 'thief');
  else pocket(story, id);
  if (!isValuable(story, id)) return `The thief accepts ${story.the(id)} as one accepts a drawing from a child.`;
  story.set('thief', 'engrossed');
  return `Nobody has ever simply given the thief anything. He holds ${story.the(id)} up to the light, and for a moment forgets you.`;
}

function isOnGuard(story: ZorkReader): boolean {
  return isPresent(story, 'thief') && !story.is('thief', 'unconscious');
}

export const lair = defineClassicChapter({
  name: 'lair',
  region: 'maze',
  rooms: {
    'treasure-room': {
      title: 'Treasure Room',
      scenery: ['stairs'],
      exits: { down: 'cyclops-room' },
      description:
        'Somebody lives here, and lives well. Emptied sacks lie in drifts against the east wall, which is granite, and has the word TEMPLE chalked on it. The stairs go down.',
      details: {
        'drifts/drift': 'Sacks all the way down, and every one turned inside out.',
        'emptied sacks': "Each has a different owner's name in it.",
        'chalk/word': 'TEMPLE. It looks like something to say rather than somewhere to go.',
      },
      enter(story) {
        if (story.placeOf('thief') === undefined || isGhost(story)) return;
        story.move('thief', 'treasure-room');
        story.set('thief', 'hidden', false);
        provoke(story, 'thief');
        const hoard = stashHoard(story, true);
        return `The thief, who does not care for burglars, is home ahead of you.${hoard.length > 0 ? ' He makes one pass with his hand, and his valuables are nowhere to be seen.' : ''}`;
      },
      picture: 'hoard',
      mapCell: [-2, 19],
      haunted: {
        title: "The Shadow's Hoard",
        description:
          'Stolen shadows hang on pegs round this den, above a litter of slit purses. The east wall is solid granite, with TEMPLE cut into it like a word meant to be said. Stairs lead down.',
        disturbed:
          'Your shadow has gone over to the pegs and is asking the others what the hours are like. The granite wall keeps mouthing TEMPLE. You could go down, with it or without.',
        details: {
          'cut word/temple/letters': 'Six capitals, cut deep. They look as if they would like to be said aloud.',
          'shadows/shadow/pegs/purses': 'One is a child, skipping. It has been folded very carefully.',
          litter: 'Every purse has been slit the same way, like a signature.',
          den: 'It is very snug, and none of it is his.',
        },
      },
    },
  },
  things: {
    thief: {
      name: 'thief',
      nouns: ['thief', 'robber', 'man', 'person'],
      adjectives: ['shady', 'suspicious', 'seedy'],
      start: 'round-room',
      traits: ['container', 'open', 'actor', 'hidden', 'no-implicit-take'],
      listing: (story) =>
        story.is('thief', 'unconscious')
          ? 'The thief lies senseless, looking almost honest.'
          : 'The thief is here, with a large bag and a small, attentive stiletto.',
      description:
        "Lean, well spoken, and wearing several people's rings. He is a better fighter than a beginner, and fears only a knife as nasty as his own. He cannot resist a pretty thing.",
      instead: {
        take: 'He is the one who does the taking.',
        'hello tell listen': (story) =>
          story.is('thief', 'unconscious')
            ? 'He is not at home to callers.'
            : 'The thief inclines his head. He never discusses business.',
        wake(story) {
          if (!story.is('thief', 'unconscious')) return false;
          awaken(story, 'thief');
          return true;
        },
      },
      asTarget: { 'give throw': receive, put: 'He prefers to be given things, or to help himself.' },
    },
    'thief-bag': {
      name: 'large bag',
      adjectives: ['thiefs'],
      start: 'thief',
      traits: ['unlisted', 'no-implicit-take'],
      description: "It bulges with other people's afternoons.",
      instead: { 'take open close look-inside': 'Over his dead body, and he means that as information.' },
      asTarget: { put: 'He prefers to be given things, or to help himself.' },
    },
    stiletto: {
      name: 'stiletto',
      adjectives: ['vicious'],
      start: 'thief',
      traits: ['takeable', 'weapon', 'no-implicit-take'],
      size: 10,
      description: 'Nine inches long and hardly there at all.',
      instead: { take: (story) => isPresent(story, 'thief') && 'Not while the thief is within reach of it.' },
    },
    chalice: {
      name: 'chalice',
      nouns: ['chalice', 'cup', 'silver', 'treasure'],
      adjectives: ['silver', 'engravings'],
      start: 'treasure-room',
      traits: ['takeable', 'container', 'no-implicit-take', 'treasure'],
      size: 10,
      capacity: 5,
      initial: 'A silver chalice stands in the place of honour.',
      description: 'Silver, chased all over with scenes of people losing things.',
      instead: {
        take: (story) =>
          story.placeOf('chalice') === 'treasure-room' &&
          isOnGuard(story) &&
          story.is('thief', 'fighting') &&
          'You would have to turn your back on the thief. He is hoping you will.',
        'open close': 'It is a cup.',
      },
      asTarget: { put: 'The chalice is strictly for show.' },
    },
  },
  puzzles: {
    thief: {
      rooms: ['treasure-room'],
      ready: (story) => story.visited('cyclops-room') && story.score >= 140,
      solved: (story) => story.placeOf('thief') === undefined,
      hints: [
        'Whatever the thief steals ends up in his lair, above the cyclops. You grow stronger with every 70 points, so leave him until late, and save first.',
        'He fears the nasty knife from {attic}, and a gift of treasure distracts him.',
        'In {treasure-room}: GIVE EGG TO THIEF, then KILL THIEF WITH NASTY KNIFE until it is done.',
      ],
    },
  },
});
