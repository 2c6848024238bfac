import type { RuleResult } from '@gloam/fiction';
import { angerCyclops, CyclopsTimer } from '../../../rules/classic/cyclops.ts';
import { defeat, isPresent } from '../../../rules/classic/fighters.ts';
import { defineClassicChapter, type ZorkAction, type ZorkStory } from '../../../rules/classic/zork.ts';

declare module '../../../rules/ids.ts' {
  interface RoomIds extends Ids<'cyclops-room' | 'strange-passage'> {}
  interface ThingIds extends Ids<'cyclops'> {}
}

function flee(story: ZorkStory): RuleResult {
  if (!isPresent(story, 'cyclops') || story.is('cyclops', 'asleep'))
    return 'A much-travelled name. Nobody within earshot has cause to mind it.';
  story.say(
    'The cyclops claps a hand over his eye. It is the name his mother used to frighten him with. He leaves by the east wall, where there had not been a door.',
    'story',
  );
  story.set('wooden-door', 'breached');
  defeat(story, 'cyclops');
  return true;
}

function offer(story: ZorkStory, { object }: ZorkAction): string {
  if (story.is('cyclops', 'asleep')) return 'He is asleep. Think hard before you change that.';
  if (object === 'lunch') {
    story.remove('lunch');
    story.set('cyclops', 'thirsty');
    angerCyclops(story);
    const temper = story.world.get(CyclopsTimer);
    temper.turns = Math.max(1, temper.turns);
    return 'The cyclops swallows the sandwich whole. Then the peppers arrive. He fans his mouth and looks round wildly for something wet, and you are mostly water.';
  }
  if (object !== 'bottle' || story.placeOf('water') !== 'bottle')
    return 'The cyclops sniffs it and hands it back. He was hoping for something with more meat or more spice.';
  if (!story.is('cyclops', 'thirsty')) return 'The cyclops is not thirsty. Hungry, he indicates, is the word.';
  story.remove('water');
  story.move('bottle', story.here);
  story.set('bottle', 'open');
  story.set('cyclops', 'angry', false);
  story.set('cyclops', 'thirsty', false);
  story.set('cyclops', 'asleep');
  return 'The cyclops drains the bottle and lets it fall. Fed and watered, he slides down the wall, and his eye closes like a shop.';
}

function annoy(story: ZorkStory, { verb, object }: ZorkAction): RuleResult {
  const wasAsleep = story.is('cyclops', 'asleep');
  if (!wasAsleep && ['wake', 'kick', 'burn'].includes(verb))
    return 'The cyclops has not noticed, and you should be glad.';
  if (verb === 'throw') story.move(object!, story.here);
  angerCyclops(story);
  return wasAsleep ? 'The eye opens. It finds you at once.' : 'It bounces off. The cyclops scratches the place.';
}

export const cyclops = defineClassicChapter({
  name: 'cyclops',
  region: 'maze',
  verbs: { odysseus: { grammar: ['odysseus/ulysses'], run: flee } },
  rooms: {
    'cyclops-room': {
      title: 'Cyclops Room',
      scenery: ['stairs'],
      exits: {
        northwest: 'maze-15',
        east: {
          to: 'strange-passage',
          secret: true,
          if: (story) => story.is('wooden-door', 'breached'),
          blocked: 'The east wall is solid, though not very thick.',
        },
        up: {
          to: 'treasure-room',
          if: (story) => !isPresent(story, 'cyclops') || story.is('cyclops', 'asleep'),
          blocked: 'The cyclops is using the stairs as a chair.',
        },
      },
      description: 'A high, greasy cave, furnished with a cooking pot. A staircase goes up, and the maze is northwest.',
      state(story) {
        if (story.is('wooden-door', 'breached')) return 'The east wall has a new opening, with arms.';
        return story.is('cyclops', 'asleep')
          ? 'The cyclops is asleep, and the stairs are clear.'
          : 'A cyclops sits across the stairs, reading a cookery book upside down. He looks hungry.';
      },
      details: {
        'cooking pot': 'It would take you with your knees drawn up.',
        'cookery book':
          'On the flyleaf: "To my boy. Never trust a Greek sailor, whatever he says his name is. Love, Father."',
        'east opening': 'Cyclops-shaped, or soon to be.',
        'greasy cave': 'You could write your name on it, and it would be read as a menu.',
      },
      picture: 'larder',
      mapCell: [-2, 18],
      haunted: {
        title: "The One-Eyed King's Larder",
        description:
          'Meat hooks hang from the roof, and a staircase goes up. Gouged in the wall is a little ship, scribbled out again and again by someone who still dreads its captain. The bone maze lies northwest.',
        disturbed:
          'The hooks turn to follow you, and one has a label with your name on. Only the name of a certain Greek sailor was ever feared here. The stairs go up; the bones are northwest.',
        details: {
          'hooks/hook/label': 'Sized for sheep, at first.',
          'ship/captain': 'Under it, in huge unsteady capitals: NOBODY. Under that, the start of his real name: ODYS.',
          roof: 'It is black with the smoke of dinner guests.',
          bones: 'The maze begins again to the northwest. This is where it gets its materials.',
        },
      },
    },
    'strange-passage': {
      title: 'Strange Passage',
      exits: { east: 'living-room', west: 'cyclops-room', in: 'cyclops-room' },
      description:
        "A long straight passage, recently and very quickly dug. The cyclops's cave is west, and to the east, through what is left of a wooden door, is the living room.",
      details: {
        'wooden door/hole': 'It was nailed shut. It still is, round the edges.',
        cave: 'West, and recently vacated.',
      },
      picture: 'passage',
      mapCell: [-1, 18],
      haunted: {
        title: 'The Rout',
        description:
          'Something enormous came through here in a panic and did not stop for the architecture. The larder is west. To the east, a splintered door lets into the house.',
        disturbed:
          'The fear he dropped is still lying about in heaps, and it sticks to your legs. Wade west to the larder or east to the house.',
        details: {
          'architecture/fear/heaps': 'The hole has its arms over its head.',
          house: 'East, through the door. It looks almost like home.',
        },
      },
    },
  },
  things: {
    cyclops: {
      name: 'cyclops',
      nouns: ['cyclops', 'monster', 'eye'],
      adjectives: ['hungry', 'giant'],
      start: 'cyclops-room',
      traits: ['actor', 'unlisted', 'no-implicit-take'],
      description: (story) =>
        story.is('cyclops', 'asleep')
          ? 'Asleep, he is merely a landslide.'
          : 'Too big to fight. His family has had one famous bad experience, with a man who came by sea, and he does not like to hear it mentioned.',
      instead: {
        'attack damage wake kick burn': annoy,
        tell: (story, { text = '' }) =>
          /^(odysse|ulysse)/.test(text) ? flee(story) : 'The cyclops does not talk to food.',
        hello: 'The cyclops wishes you would not. It makes it harder.',
        tie: 'You would need more rope, and more of you.',
        take: 'You get both arms round one toe.',
        listen: 'His stomach is doing the talking.',
      },
      asTarget: { give: offer, throw: annoy },
    },
  },
  amend: {
    things: {
      water: {
        before: {
          give: (story, { target }) =>
            target === 'cyclops' &&
            story.carries('bottle') &&
            story.redirect({ verb: 'give', object: 'bottle', target }),
        },
      },
    },
  },
  puzzles: {
    cyclops: {
      rooms: ['cyclops-room'],
      ready: (story) => story.visited('cyclops-room'),
      solved: (story) => story.placeOf('cyclops') === undefined || story.is('cyclops', 'asleep'),
      hints: [
        'You cannot fight the cyclops. You could feed him, or frighten him.',
        'Lunch and then water will put him to sleep. Better still, name the sailor who blinded his father. The black book in the temple spells it out.',
        'In {cyclops-room}: ODYSSEUS. It opens a short cut home, too.',
      ],
    },
  },
});
