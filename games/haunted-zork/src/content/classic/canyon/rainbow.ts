import type { Exit, RuleResult } from '@gloam/fiction';
import { die } from '../../../rules/classic/death.ts';
import { IncidentOccurred } from '../../../rules/classic/events.ts';
import { isStealable } from '../../../rules/classic/score.ts';
import { defineClassicChapter, type ZorkReader, type ZorkStory } from '../../../rules/classic/zork.ts';
import type { RoomId, ThingId } from '../../../rules/ids.ts';

declare module '../../../rules/ids.ts' {
  interface RoomIds
    extends Ids<
      'canyon-view' | 'rocky-ledge' | 'canyon-bottom' | 'end-of-rainbow' | 'on-the-rainbow' | 'aragain-falls'
    > {}
  interface ThingIds extends Ids<'rainbow' | 'pot-of-gold' | 'canyon-cliff'> {}
}

function isSolid(story: ZorkReader): boolean {
  return story.is('rainbow', 'solid');
}

const ONTO: Exit<RoomId, ThingId> = {
  to: 'on-the-rainbow',
  if: isSolid,
  blocked: 'You put a foot on the rainbow, and through it.',
};

function rainbowState(story: ZorkReader): string {
  return isSolid(story) ? 'The rainbow is quite solid, and has a handrail.' : '';
}

function waveSceptre(story: ZorkStory): RuleResult {
  const { here } = story;
  if (here !== 'end-of-rainbow' && here !== 'aragain-falls' && here !== 'on-the-rainbow')
    return 'Seven colours run up the sceptre, look about for something of their own kind, and run back.';
  const solid = here !== 'on-the-rainbow' && !isSolid(story);
  story.set('rainbow', 'solid', solid);
  if (here === 'on-the-rainbow')
    die(
      story,
      'a fall from the rainbow',
      'The rainbow goes back to being a trick of the light. You go back to being heavier than air.',
    );
  else if (solid) {
    story.say('The rainbow shivers and sets, like a jelly. You could walk on it.');
    if (story.is('pot-of-gold', 'hidden') && story.placeOf('pot-of-gold') === 'end-of-rainbow') {
      story.set('pot-of-gold', 'hidden', false);
      if (here === 'end-of-rainbow') story.say('A pot of gold arrives at the end of it, a little out of breath.');
    }
  } else {
    for (const id of story.contents('on-the-rainbow')) if (isStealable(story, id)) story.remove(id);
    story.say('The rainbow relaxes into weather.');
  }
  story.world.emit(IncidentOccurred, { incident: solid ? 'rainbow-made' : 'rainbow-unmade' });
  return true;
}

function crossRainbow(story: ZorkStory): RuleResult {
  if (story.here === 'canyon-view') return 'It is a long way off. You would have to start from one end.';
  if (!isSolid(story)) return 'It is made of light and drizzle, and you are not.';
  if (story.here === 'on-the-rainbow') return 'East or west?';
  story.goTo(story.here === 'aragain-falls' ? 'end-of-rainbow' : 'aragain-falls');
  return true;
}

const FALLS = { 'aragain falls/waterfall/spray': 'The whole Frigid River, changing floors.' };

export const canyon = defineClassicChapter({
  name: 'canyon',
  rooms: {
    'canyon-view': {
      title: 'Canyon View',
      traits: ['lit', 'outdoors'],
      scenery: ['canyon-cliff', 'river', 'rainbow'],
      exits: {
        east: 'rocky-ledge',
        west: 'forest-3',
        northwest: 'clearing',
        down: 'rocky-ledge',
        south: { blocked: 'Fallen trees bar the rim to the south.' },
      },
      description:
        'The forest stops short, and so do you: the Great Canyon opens at your feet. Far up it, a river comes out of the cliffs and over Aragain Falls, wearing a rainbow. The cliff can be climbed down to the east. A path goes northwest, and there are woods to the west.',
      details: {
        ...FALLS,
        'great canyon': 'It is a long way down, and best taken in stages.',
        'forest/woods/trees': 'They keep well back from the edge.',
      },
      picture: 'falls',
      mapCell: [5, 1],
      haunted: {
        title: "Widow's Leap",
        description:
          'The land stops. Far below, the Blood River crawls out from under the falls, with white cliffs beyond. Shoes have been left along the brink in tidy pairs. You can climb down to the east, take a path northwest, or push west into the forest.',
        disturbed:
          'The drop is speaking in a reasonable voice, and has an answer for everything. Do not jump. There is a slow way down to the east, a path northwest and forest to the west, and it thinks poorly of all three.',
        details: {
          'reasonable voice': 'It only wants you to take one step, and see how you feel.',
          'shoes/brink/pairs/drop': 'A gap has been left in the row.',
          'falls/cliffs': 'At this distance the falls look like a cut that will not close.',
          'white cliffs': 'They have the look of something that has had a shock.',
        },
      },
    },
    'rocky-ledge': {
      title: 'Rocky Ledge',
      traits: ['lit', 'outdoors'],
      scenery: ['canyon-cliff', 'river'],
      exits: { up: 'canyon-view', down: 'canyon-bottom' },
      description:
        'A ledge halfway down the canyon wall, or halfway up if you are tired. The cliff is climbable in both directions.',
      details: { ...FALLS, canyon: 'There is about as much of it above as below.' },
      picture: 'falls',
      mapCell: [6, 2],
      haunted: {
        title: 'The Ledge of Second Thoughts',
        description:
          'Halfway down the canyon wall, a shelf of rock is scored with the marks of fingernails. The cliff can be climbed up or down. Below, the river comes red out of the falls.',
        disturbed:
          'People keep falling past, quite slowly, each with something to tell you and not enough time. Your hands would like to climb up or down. Let them.',
        details: {
          'marks/fingernails/shelf/rock/people': 'The scratches all run towards the edge, and get deeper.',
          falls: 'They sound like a long breath let out.',
        },
      },
    },
    'canyon-bottom': {
      title: 'Canyon Bottom',
      traits: ['lit', 'outdoors'],
      scenery: ['open-water', 'canyon-cliff', 'river'],
      exits: { north: 'end-of-rainbow', up: 'rocky-ledge' },
      description:
        'What is left of the river after the falls goes by here, looking dazed. A path leads north beside it, and the cliff can be climbed back up.',
      details: FALLS,
      picture: 'falls',
      mapCell: [6, 3],
      haunted: {
        title: 'Where They Land',
        description:
          'A thread of the river runs among boulders, and among things that have weathered to look like boulders. The cliff offers holds going up. A narrow path follows the water north.',
        disturbed:
          'There is a hollow in the gravel with your arms and your legs, flung out. It has been ready for some time. Go up the cliff or north along the water, and do not try it for size.',
        details: {
          'boulders/gravel/hollow/holds': 'None of them is wearing shoes.',
          thread: 'It is all that is left of the river, and it is unravelling.',
        },
      },
    },
    'end-of-rainbow': {
      title: 'End of Rainbow',
      traits: ['lit', 'outdoors'],
      scenery: ['open-water', 'rainbow', 'river'],
      exits: { southwest: 'canyon-bottom', east: ONTO, northeast: ONTO, up: ONTO },
      description:
        'On this small wet beach below the falls, a rainbow comes down to earth from the east. One had been led to expect something at the end of it. The path is southwest.',
      state: rainbowState,
      details: { ...FALLS, beach: 'There is a round dent in it, the size of a pot.' },
      picture: 'falls',
      mapCell: [7, 2],
      haunted: {
        title: "The Rainbow's Grave",
        description:
          'A strip of shingle lies under the falls, hemmed in by cliffs. This is where the blood rainbow comes to earth, from the east, whenever the red moon is up. Old kings are said to have waved it into a road. A path goes southwest.',
        disturbed:
          'Six colours were murdered here, and the red one did it. It returns to the scene with every moon, arching in from the east, and would lie down flat for anyone who waved a sceptre. You can slink off southwest.',
        details: {
          'shingle/cliffs/colours': 'The stones are stained in seven shades of the same thing.',
          falls: 'The spray tastes of pennies.',
          'kings/king/road': 'They waved something royal, and walked across.',
        },
      },
    },
    'on-the-rainbow': {
      title: 'On the Rainbow',
      traits: ['lit', 'outdoors'],
      scenery: ['rainbow'],
      exits: { east: 'aragain-falls', west: 'end-of-rainbow' },
      description:
        'You are standing on the green, with the falls thundering a long way under your boots. The rainbow slopes down to the east and west.',
      details: { ...FALLS, green: 'It is the middle lane, and the most worn.' },
      picture: 'falls',
      mapCell: [8, 2],
      haunted: {
        title: 'On the Blood Rainbow',
        description:
          'The arch bears your weight with a slight, tacky give. The falls thunder a long way under your boots. It comes down to the east and to the west.',
        disturbed:
          'It has a pulse. You are standing on the outside of a vein, and whatever owns it has just noticed an itch. East or west.',
        details: {
          'arch/vein/pulse': 'It has formed a skin, as such things do.',
          falls: 'Better not to look between your feet.',
        },
      },
    },
    'aragain-falls': {
      title: 'Aragain Falls',
      traits: ['lit', 'outdoors'],
      scenery: ['open-water', 'river', 'rainbow'],
      exits: {
        north: 'shore',
        west: ONTO,
        up: ONTO,
        down: { blocked: 'The river goes that way, and look what happens to it.' },
      },
      description:
        'Beside you the Frigid River steps off a cliff. A rainbow springs from the spray and arches away to the west. The path goes north.',
      state: rainbowState,
      details: { ...FALLS, cliff: 'It has been retreating for years, and you can see why.' },
      picture: 'falls',
      mapCell: [7, 20],
      haunted: {
        title: 'The Haemorrhage',
        description:
          'Here the Blood River falls four hundred and fifty feet, and does not seem to feel any better for it. Under the red moon a rainbow stands in the spray, reaching west. The only path goes north.',
        disturbed:
          'Nothing can lose this much and live. You keep looking about for something to press on it. The path is north; west there is only spray, unless the moon and a sceptre agree.',
        details: { 'falls/spray': 'It settles on you in a fine, warm freckle.' },
      },
    },
  },
  things: {
    rainbow: {
      name: 'rainbow',
      traits: ['climbable', 'unlisted'],
      description: (story) =>
        isSolid(story)
          ? 'Seven lanes, all load-bearing.'
          : 'Unusually well made. It would only take the right gesture, with the right royal implement, to finish the job.',
      details: { handrail: 'Indigo.' },
      instead: {
        'cross go-through': crossRainbow,
        'look-under': 'A river, falling.',
        'take rub': 'It is damp, in seven flavours.',
      },
    },
    'pot-of-gold': {
      name: 'pot of gold',
      nouns: ['pot', 'gold', 'treasure'],
      start: 'end-of-rainbow',
      traits: ['takeable', 'hidden', 'treasure'],
      size: 15,
      initial: 'A pot of gold sits at the end of the rainbow, as promised.',
      description: 'Full to the brim, and not a leprechaun in sight.',
    },
    'canyon-cliff': {
      name: 'cliff',
      nouns: ['wall', 'cliff', 'walls', 'ledge'],
      adjectives: ['rocky', 'sheer'],
      traits: ['climbable', 'unlisted'],
      description: 'Steep, but generous with handholds.',
      instead: { jump: 'Climbing is slower, but you arrive in one place.' },
      asTarget: {
        'put throw-off'(story, { object }) {
          story.remove(object!);
          return `${story.The(object!)} turns over twice and is claimed by the river.`;
        },
      },
    },
  },
  amend: { things: { sceptre: { instead: { 'wave raise use': waveSceptre } } } },
  puzzles: {
    rainbow: {
      rooms: ['end-of-rainbow', 'aragain-falls', 'canyon-view', 'rocky-ledge', 'canyon-bottom'],
      ready: (story) => story.is('sceptre', 'paid'),
      solved: (story) => !story.is('pot-of-gold', 'hidden'),
      hints: [
        'The rainbow, in the canyon east of the house, can be made solid by something with the same colours.',
        'That something was buried with a king, in {egyptian-room}.',
        'In {egyptian-room}: {:pray}OPEN COFFIN, TAKE SCEPTRE. In {end-of-rainbow}: {:moonrise}WAVE SCEPTRE.',
      ],
    },
  },
});
