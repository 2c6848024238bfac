import type { Exit } from '@gloam/fiction';
import { getLampTurnsLeft } from '../../../rules/classic/lamp.ts';
import { defineClassicChapter } from '../../../rules/classic/zork.ts';
import type { RoomId, ThingId } from '../../../rules/ids.ts';

declare module '../../../rules/ids.ts' {
  interface RoomIds extends Ids<'kitchen' | 'attic' | 'living-room'> {}
  interface ThingIds
    extends Ids<
      | 'kitchen-table'
      | 'attic-table'
      | 'sack'
      | 'lunch'
      | 'garlic'
      | 'rope'
      | 'nasty-knife'
      | 'trophy-case'
      | 'lamp'
      | 'broken-lamp'
      | 'sword'
      | 'wooden-door'
    > {}
}

const TO_GARDEN: Exit<RoomId, ThingId> = { to: 'behind-house', door: 'kitchen-window' };

export const indoors = defineClassicChapter({
  name: 'indoors',
  region: 'house',
  rooms: {
    kitchen: {
      title: 'Kitchen',
      traits: ['lit'],
      scenery: ['kitchen-window', 'chimney', 'stairs'],
      exits: {
        west: 'living-room',
        up: 'attic',
        east: TO_GARDEN,
        out: TO_GARDEN,
        down: { blocked: 'The chimney is a long drop with nothing to hold. It might be climbed from below.' },
      },
      description:
        'For an abandoned kitchen, this one has been making lunch very recently. There is a table, a doorway to the west, and stairs going up into the dark. A chimney drops away through the floor, which is not the usual direction.',
      state: (story) => `The window to the east is ${story.is('kitchen-window', 'open') ? 'open' : 'all but shut'}.`,
      details: { doorway: 'It leads west, to the living room.' },
      picture: 'kitchen',
      mapCell: [2, 0],
      haunted: {
        title: 'The Warm Kitchen',
        description:
          'The stove is still warm, and nothing in this room wishes you harm; a person could REST here. A doorway opens west, dark stairs go up, and a chimney drops away too steeply to use.',
        disturbed:
          'It is only a kitchen. The stove is only a stove. Say so again, and REST until you believe it. The doorway west, the stairs up and the window east will all keep.',
        details: { 'stove/doorway': 'Nobody has fed it in years. It stays warm out of decency.' },
      },
    },
    attic: {
      title: 'Attic',
      scenery: ['stairs'],
      exits: { down: 'kitchen' },
      description: 'Rafters, dust, and a table that must have been built up here. The stairs go back down.',
      details: {
        'rafters/rafter/beams': 'They hold up the roof and a number of spiders.',
        'dust/spiders': "A lifetime's collection.",
        corner: 'It is where the house puts things that it does not want to discuss.',
      },
      picture: 'attic',
      mapCell: [3, -1],
      haunted: {
        title: 'The Quiet Attic',
        description:
          'Rain ticks on the slates, and the dust lies soft as a quilt. Someone hid here once and was never found, which in this house counts as a happy ending. It is safe to REST. Stairs lead down.',
        disturbed:
          'The voices cannot manage the stairs. You hear them milling about at the bottom, and then losing interest. REST a while before you go down.',
        details: {
          'slates/rain/dust/quilt': 'Ordinary, blessedly ordinary.',
          voices: 'Fainter every moment you stay.',
          eaves: 'Low, and furred with old breath.',
        },
      },
    },
    'living-room': {
      title: 'Living Room',
      traits: ['lit'],
      scenery: ['stairs'],
      exits: {
        east: 'kitchen',
        west: {
          to: 'strange-passage',
          if: (story) => story.is('wooden-door', 'breached'),
          blocked: 'The wooden door is nailed to its frame. It would take something enormous to shift it.',
        },
        down: { to: 'cellar', door: 'trap-door' },
      },
      description:
        'Nobody has lived in the living room for some time. A trophy case takes up one wall, and the kitchen is east.',
      state: (story) =>
        [
          story.is('wooden-door', 'breached')
            ? 'The wooden door to the west has a hole in it, the shape of a cyclops in a hurry.'
            : 'To the west is a wooden door, nailed shut and carved with lettering.',
          story.is('trap-door', 'hidden')
            ? 'A large oriental rug lies in the middle of the floor, not quite flat.'
            : `Beside the rumpled rug is a trap door, ${story.is('trap-door', 'open') ? 'open on a flight of steps going down' : 'closed'}.`,
        ].join(' '),
      details: { 'nails/nail': 'Driven in so far that they are now more of a pattern.' },
      picture: 'livingRoom',
      mapCell: [1, 0],
      haunted: {
        title: 'The Laying-Out Room',
        description:
          'Chairs line the walls, facing a space about six feet long. A trophy case stands with its shelves dusted and expectant. The kitchen is east.',
        disturbed:
          'All the chairs are taken. The company is waiting for you to lie down so that they can begin, and the trophy case would like your valuables first. The kitchen, east, is kinder.',
        details: {
          valuables: 'The trophy case has a place marked out for each.',
          'chairs/chair/company/space': 'The seats are dented, and the dents shift their weight.',
          shelves: 'Nineteen clean patches, waiting for treasures.',
        },
      },
    },
  },
  things: {
    'kitchen-table': {
      name: 'kitchen table',
      start: 'kitchen',
      traits: ['container', 'open', 'surface', 'unlisted'],
      capacity: 50,
      description: 'Scrubbed pine, with fresh crumbs.',
      details: { crumbs: 'Somebody left in mid-sandwich.' },
    },
    'attic-table': {
      name: 'table',
      start: 'attic',
      traits: ['container', 'open', 'surface', 'unlisted'],
      capacity: 40,
      description: 'Too wide for the stairs, so here it stays.',
    },
    sack: {
      name: 'brown sack',
      nouns: ['bag', 'sack'],
      adjectives: ['elongated', 'smelly'],
      start: 'kitchen-table',
      traits: ['takeable', 'container', 'burnable'],
      size: 9,
      capacity: 9,
      initial: "A brown sack lies on the table, smelling powerfully of somebody's lunch.",
      description: 'Brown paper, going transparent in places.',
      instead: {
        smell: (story) => (story.placeOf('lunch') === 'sack' ? 'Peppers. Your eyes water.' : 'It remembers peppers.'),
      },
    },
    lunch: {
      name: 'lunch',
      nouns: ['food', 'sandwich', 'lunch', 'dinner', 'peppers'],
      adjectives: ['hot', 'pepper'],
      article: 'some',
      start: 'sack',
      traits: ['takeable', 'edible'],
      listing: 'A hot pepper sandwich lies here, faintly smouldering.',
      description: 'A hot pepper sandwich. Whoever eats it is going to want a drink.',
      instead: {
        eat(story) {
          if (!story.carries('lunch')) return 'Pick it up first.';
          story.remove('lunch');
          return 'It is delicious, and then it is very hot, and then it is gone.';
        },
      },
    },
    garlic: {
      name: 'clove of garlic',
      nouns: ['garlic', 'clove'],
      start: 'sack',
      traits: ['takeable', 'edible'],
      size: 4,
      description: 'Small, but it fills a room. Anything with a delicate nose would keep well away.',
      instead: {
        smell: 'You could hardly do otherwise.',
        eat(story) {
          story.remove('garlic');
          return 'You eat it raw. It does not even keep you away from yourself.';
        },
      },
    },
    rope: {
      name: 'rope',
      nouns: ['rope', 'hemp', 'coil'],
      adjectives: ['large'],
      start: 'attic',
      traits: ['takeable', 'thief-proof', 'no-implicit-take'],
      size: 10,
      initial: 'A long coil of rope has been slung in a corner.',
      description: 'Good hemp, long enough for a serious drop. It only wants something to be tied to.',
    },
    'nasty-knife': {
      name: 'nasty knife',
      nouns: ['knives', 'knife', 'blade'],
      adjectives: ['unrusty'],
      start: 'attic-table',
      traits: ['takeable', 'weapon', 'no-implicit-take'],
      initial: 'A nasty knife is stuck upright in the table.',
      description: 'Short, quick and ungentlemanly: the very thing for an opponent who is the same.',
    },
    'trophy-case': {
      name: 'trophy case',
      start: 'living-room',
      traits: ['container', 'transparent', 'unlisted', 'no-implicit-take'],
      capacity: 10000,
      description:
        'Glass-fronted, with room for nineteen treasures. Whatever is displayed here counts towards your score.',
      instead: {
        'take move push': 'The case is bolted to the house, or possibly the other way round.',
        damage: 'It is not locked, and you are going to want somewhere to put things.',
      },
    },
    lamp: {
      name: 'brass lantern',
      nouns: ['lamp', 'lantern', 'light'],
      start: 'living-room',
      traits: ['takeable', 'light'],
      size: 15,
      initial: 'On top of the case sits a brass lantern, the battery kind.',
      description: (story) =>
        getLampTurnsLeft(story) === 0
          ? 'Its battery is dead.'
          : `It is switched ${story.is('lamp', 'on') ? 'on' : 'off'}. The battery is sealed in, and will not last for ever.`,
      details: { battery: 'Sealed in for life: its own, and perhaps yours.' },
      instead: { rub: 'No genie. It is shinier, though.', 'open fill': 'It is a sealed unit, for your convenience.' },
    },
    'broken-lamp': {
      name: 'broken lantern',
      nouns: ['lamp', 'lantern'],
      traits: ['takeable'],
      description: 'Brass and regret.',
      instead: { 'switch-on switch-off plug': 'It is past all that.' },
    },
    sword: {
      name: 'sword',
      nouns: ['sword', 'orcrist', 'glamdring', 'blade'],
      adjectives: ['elvish', 'old', 'antique'],
      start: 'living-room',
      traits: ['takeable', 'weapon', 'no-implicit-take'],
      size: 30,
      initial: 'An elvish sword hangs on the wall, far too good for the room.',
      description: (story) =>
        story.is('sword', 'glowing')
          ? 'It is shining blue, which is elvish for look out.'
          : 'Very old and very sharp. Such blades are said to shine when there is trouble about, and to have views on trolls.',
    },
    'wooden-door': {
      name: 'wooden door',
      nouns: ['door', 'lettering', 'writing'],
      adjectives: ['gothic', 'strange', 'west'],
      start: 'living-room',
      traits: ['transparent', 'readable', 'door', 'unlisted'],
      text: 'The lettering is gothic, and takes some time to resolve into "Please use other door."',
      instead: {
        'open unlock damage': (story) =>
          story.is('wooden-door', 'breached')
            ? 'The hole makes that unnecessary.'
            : 'It is nailed shut, beyond the strength of anyone your size.',
        knock: 'A long way off, something large stops chewing to listen.',
        'go-through': (story) => story.redirect({ verb: 'go', direction: 'west' }),
      },
    },
  },
});
