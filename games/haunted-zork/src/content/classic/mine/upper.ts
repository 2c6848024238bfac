import { die, isGhost } from '../../../rules/classic/death.ts';
import { BatAwake, IncidentOccurred } from '../../../rules/classic/events.ts';
import { isPresent } from '../../../rules/classic/fighters.ts';
import { isAflame } from '../../../rules/classic/flames.ts';
import { defineClassicChapter, type ZorkReader, type ZorkStory } from '../../../rules/classic/zork.ts';
import type { RoomId } from '../../../rules/ids.ts';

declare module '../../../rules/ids.ts' {
  interface RoomIds
    extends Ids<'slide-room' | 'mine-entrance' | 'squeaky-room' | 'bat-room' | 'smelly-room' | 'gas-room'> {}
  interface ThingIds extends Ids<'slide' | 'bat' | 'jade-figurine' | 'bracelet' | 'coal-gas'> {}
}

const BAT_DROPS: readonly RoomId[] = [
  'coal-mine-1',
  'coal-mine-2',
  'coal-mine-3',
  'coal-mine-4',
  'ladder-top',
  'ladder-bottom',
  'squeaky-room',
  'mine-entrance',
];

function smellsGarlic(story: ZorkReader): boolean {
  return story.holds('garlic') || story.placeOf('garlic') === 'bat-room';
}

function isAwake(story: ZorkReader): boolean {
  return story.world.modified(BatAwake, true);
}

/** The bat carries the player off, if he can. He uses every drop once before he repeats one. */
function swoop(story: ZorkStory): boolean {
  if (!isPresent(story, 'bat') || !isAwake(story) || smellsGarlic(story) || isGhost(story)) return false;
  if (BAT_DROPS.every((room) => story.is(room, 'bat-drop')))
    for (const room of BAT_DROPS) story.set(room, 'bat-drop', false);
  const room = story.world.random('bat').pick(BAT_DROPS.filter((id) => !story.is(id, 'bat-drop')));
  story.set(room, 'bat-drop');
  story.say(
    'A vampire bat the size of a tent drops from the ceiling, sniffs you, finds nothing to object to, and carries you off by the collar. Some time later it loses interest.',
  );
  story.interrupt();
  story.goTo(room, { onFoot: true });
  story.world.emit(IncidentOccurred, { incident: 'bat-flight' });
  return true;
}

function takeSlide(story: ZorkStory): true {
  return story.redirect({ verb: 'go', direction: story.here === 'cellar' ? 'west' : 'down' });
}

export const upperMine = defineClassicChapter({
  name: 'upper-mine',
  region: 'mine',
  rooms: {
    'slide-room': {
      title: 'Slide Room',
      scenery: ['slide'],
      exits: { north: 'mine-entrance', east: 'cold-passage', down: 'cellar' },
      description:
        'Coal was sent from here down a steep metal slide, which has been polished by it to a one-way shine. Passages lead north and east. Somebody has scratched GRANITE on a wall that plainly is not.',
      details: {
        'scratches/scratch': 'Wishful thinking.',
        'coal/shine': 'The coal has gone, and left only the polish.',
      },
      picture: 'ladder',
      mapCell: [0, 10],
      haunted: {
        title: 'The Chute of No Appeal',
        description:
          'A steel slide goes down from this chamber. It was put in for coal and used, after the accident, for miners. It does not bring anything back. A passage leads east and a low opening north.',
        disturbed:
          'Children are laughing at the bottom of the slide, in deep voices. It is your turn to go down. You could be a spoilsport, east or north.',
        details: {
          'deep voices/voice': 'They broke a long time ago, and not in the usual way.',
          'children/opening/chamber': 'It comes out under the house, by the smell.',
          'clean cloth': 'Blue and white check, and ironed.',
          steel: 'It is scored with ten lines, as far down as you can see.',
        },
      },
    },
    'mine-entrance': {
      title: 'Mine Entrance',
      exits: { west: 'squeaky-room', south: 'slide-room', in: 'squeaky-room' },
      description:
        'Pit props frame the mouth of a coal mine to the west. A notice says that it has been 0 days since the last accident. There is a way south.',
      details: { 'pit props/prop/mouth/mine': 'They are doing their best.', notice: 'The 0 is painted on.' },
      picture: 'mine',
      mapCell: [0, 9],
      haunted: {
        title: 'The Pithead',
        description:
          'A rack holds a brass tag for each man underground. It is full. The mine opens to the west, and the way back is south.',
        disturbed:
          'There is a bright new tag on the rack, still swinging. The shift is waiting for you to the west. South, they will dock your pay.',
        details: {
          'man/men/shift/miners': 'All below. By the tags, none of them has clocked off.',
          'rack/tag/tags': 'Forty-one went down. The company docked them for not coming up.',
          nail: 'It has been bent upward, to make a hook, by hand.',
          brass: 'Each tag is worn bright by one thumb.',
        },
      },
    },
    'squeaky-room': {
      title: 'Squeaky Room',
      exits: { north: 'bat-room', east: 'mine-entrance' },
      description:
        'A small room, with a passage east. From the one to the north comes a high, leathery squeaking, as of something that would hate Italian food.',
      details: { 'squeaking/squeak': 'It has fangs in it.' },
      picture: 'roost',
      mapCell: [-2, 9],
      haunted: {
        title: 'The Chittering',
        description:
          'Thin, wet squeaks come from the passage north. Miners have nailed garlic round that arch, long since withered, and chalked up: HE SLEEPS WHEN THE MOON IS DOWN. The pithead is east.',
        disturbed:
          'The squeaking has words in it now, and they are about your neck. It hates garlic, and it sleeps when the moon does. It is north. East is not.',
        details: {
          'miners/miner': 'They left the garlic and the advice, and you would do well to take one of them.',
          'arch/squeaks/squeaking/chalk': 'A second hand has added: THAT IS THE TIME TO STICK HIM.',
          garlic: 'It has dried to paper. You would need a fresh clove.',
        },
      },
    },
    'bat-room': {
      title: 'Bat Room',
      exits: { east: 'shaft-room', south: 'squeaky-room' },
      description:
        'A tall, reeking chamber with doorways east and south. It is better not to know what the floor is made of.',
      details: {
        'wing/wings/nose/snout': 'Leather and spokes, and a nose that is far too good at its work.',
        'doorways/doorway/ceiling': 'Liberally whitewashed.',
        'reeking chamber': 'It is taller than it is wide, to suit the tenant.',
      },
      enter: swoop,
      picture: 'roost',
      mapCell: [-2, 8],
      haunted: {
        title: "The Vampire's Roost",
        description:
          'The floor is deep in small, dry, emptied things. Overhead is a beam worn to the grip of two large feet. Doors lead east and south.',
        disturbed:
          'It is you who are upside down, and all the blood is running to where it can be got at. Drop east or south.',
        details: {
          blood: 'Yours is still on the inside, which is regarded here as a waste.',
          'grip/feet': 'Two sets of grooves in the beam, a yard apart.',
          'beam/things/doors': 'Mice, mostly. One has a wedding ring.',
        },
      },
    },
    'smelly-room': {
      title: 'Smelly Room',
      scenery: ['stairs', 'coal-gas'],
      exits: { south: 'shaft-room', down: 'gas-room' },
      description:
        'A staircase leads down, and a smell of coal gas leads up. Miners have left a heap of pipes and matches at the top, and presumably had a reason. A tunnel goes south.',
      details: {
        'heap/pipes': 'Nobody took a flame down there twice.',
        miners: 'They have gone, but not by way of an explosion.',
      },
      picture: 'firedamp',
      mapCell: [-1, 7],
      haunted: {
        title: 'The Bad Breath',
        description:
          'A stink of gas comes up the stairs, past a row of little cages. Any naked flame taken down there would be your last. A tunnel leads south.',
        disturbed:
          'The canaries are singing again, on their backs. They sing: no torch, no candle, no match. Down is where they learned it; south is air.',
        details: {
          backs: 'Yellow, and very still for creatures that are singing.',
          'cages/cage/canaries/tunnel/stink': 'Each holds a pinch of yellow feathers.',
        },
      },
    },
    'gas-room': {
      title: 'Gas Room',
      scenery: ['stairs', 'coal-gas'],
      exits: { east: 'coal-mine-1', up: 'smelly-room' },
      description: 'The air here is so thick with coal gas that it wobbles. Stairs go up, and a tunnel east.',
      eachTurn(story) {
        const flame = (['torch', 'candles', 'matchbook'] as const).find(
          (id) => story.carries(id) && isAflame(story, id),
        );
        return (
          flame &&
          die(
            story,
            'a gas explosion',
            `The gas meets ${story.the(flame)}. For an instant this is the best-lit room in the Empire.`,
          )
        );
      },
      picture: 'firedamp',
      mapCell: [-1, 6],
      haunted: {
        title: 'The Firedamp',
        description:
          'The air here is thick with coal gas and shivers with wanting a spark. The outlines of men are printed on the wall. Stairs go up, and a tunnel leads east.',
        disturbed:
          'One of the outlines on the wall is patting its pockets. It asks if you have a light. Go up, or east, and do not be obliging.',
        details: {
          'outlines/outline/men/tunnel': 'One has a hand raised, holding a pipe.',
          spark: 'There is none. Keep it so.',
        },
      },
    },
  },
  things: {
    slide: {
      name: 'chute',
      nouns: ['chute', 'ramp', 'slide'],
      adjectives: ['steep', 'metal', 'twisting'],
      traits: ['climbable'],
      description: 'Smooth, steep, and strictly one way. It comes out in a cellar.',
      instead: { 'go-through climb-up climb-down climb-on': takeSlide },
      asTarget: {
        put(story, { object }) {
          if (object === 'water') return false;
          story.move(object!, 'cellar');
          return story.here === 'cellar'
            ? 'It slides back to your feet.'
            : `${story.The(object!)} goes rattling away down the slide.`;
        },
      },
    },
    bat: {
      name: 'bat',
      nouns: ['bat', 'vampire'],
      adjectives: ['vampire', 'deranged'],
      start: 'bat-room',
      traits: ['actor', 'no-implicit-take'],
      listing: (story) =>
        isAwake(story)
          ? 'A huge vampire bat has backed into the top corner of the room, with a wing over its nose.'
          : 'A huge vampire bat hangs from the ceiling, asleep.',
      description: 'All leather and teeth, with a very sensitive nose.',
      instead: {
        'take attack damage': (story) => swoop(story) || 'It is on the ceiling, and staying there.',
        'tell hello': 'It answers above the range of your hearing, which is as well.',
      },
    },
    'jade-figurine': {
      name: 'jade figurine',
      nouns: ['figurine', 'treasure'],
      adjectives: ['exquisite'],
      start: 'bat-room',
      traits: ['takeable', 'treasure'],
      size: 10,
      initial: 'A jade figurine stands on the floor, remarkably clean.',
      description: 'A small green philosopher, holding an umbrella.',
    },
    bracelet: {
      name: 'sapphire-encrusted bracelet',
      nouns: ['bracelet', 'jewel', 'sapphire', 'treasure'],
      adjectives: ['sapphire'],
      start: 'gas-room',
      traits: ['takeable', 'treasure'],
      size: 10,
      initial: 'A sapphire bracelet glints on the floor.',
      description: 'Sapphires all the way round, and only slightly singed.',
    },
    'coal-gas': {
      name: 'coal gas',
      article: 'some',
      nouns: ['gas', 'odor', 'odour'],
      description: 'Invisible, and longing to meet a naked flame.',
      instead: { smell: 'Like eggs that have given up.', 'breathe take': 'There is more where that came from.' },
    },
  },
  puzzles: {
    bat: {
      rooms: ['squeaky-room', 'bat-room', 'mine-entrance'],
      ready: (story) => story.visited('mine-entrance'),
      solved: (story) => story.visited('shaft-room'),
      hints: [
        'It is a vampire bat. What do vampires dislike?',
        'There was some in {kitchen}, in the sack.',
        'Hold the garlic, out of the sack. From {squeaky-room}: NORTH, EAST.',
      ],
    },
    gas: {
      rooms: ['smelly-room', 'gas-room'],
      ready: (story) => story.visited('shaft-room'),
      solved: (story) => story.is('bracelet', 'paid'),
      hints: [
        'Coal gas and naked flames do not mix.',
        'Leave the torch and candles behind, and use the brass lantern. From {smelly-room}: DOWN, TAKE SAPPHIRE BRACELET.',
      ],
    },
  },
});
