import { defineClassicChapter } from '../../../rules/classic/zork.ts';

declare module '../../../rules/ids.ts' {
  interface RoomIds
    extends Ids<
      | 'east-west-passage'
      | 'round-room'
      | 'north-south-passage'
      | 'chasm'
      | 'deep-canyon'
      | 'damp-cave'
      | 'engravings-cave'
    > {}
  interface ThingIds extends Ids<'crack' | 'engravings'> {}
}

export const caverns = defineClassicChapter({
  name: 'caverns',
  rooms: {
    'east-west-passage': {
      title: 'East-West Passage',
      scenery: ['stairs'],
      exits: { north: 'chasm', east: 'round-room', west: 'troll-room', down: 'chasm' },
      description: 'A passage runs east and west, as advertised. Halfway along, a thin stair goes down to the north.',
      picture: 'passage',
      mapCell: [1, 17],
      haunted: {
        title: 'The Dragging Way',
        description:
          'Two shallow grooves, a heel-width apart, run the length of this passage from east to west. A stair goes down at the north side.',
        disturbed:
          'Your heels fit the grooves. It would be so much easier to lie back and be taken. On foot, it is east, west, or north down the stair.',
        details: { 'grooves/groove/stair': 'They go west. Nothing has been dragged east.' },
      },
    },
    'round-room': {
      title: 'Round Room',
      exits: {
        north: 'north-south-passage',
        east: 'loud-room',
        west: 'east-west-passage',
        south: 'narrow-passage',
        southeast: 'engravings-cave',
      },
      description:
        'A perfectly round room, where a great many passages once met. Rockfalls have thinned them to five: north, south, east, west and southeast.',
      details: {
        'rockfalls/rockfall/rubble/rocks': 'Whatever was down those ways is keeping.',
        'passages/passage': 'The eastern one is humming.',
      },
      picture: 'roundRoom',
      mapCell: [2, 17],
      haunted: {
        title: 'The Wheel',
        description:
          'This chamber is perfectly round, so that nothing can be cornered in it, or hide. Rockfalls have stopped some of its mouths. Those still open lead north, south, east, west and southeast.',
        disturbed:
          'The room is being spun, and you are the ball. Somewhere above, bets are going down on north, south, east, west and southeast.',
        details: {
          'rockfalls/mouths/rubble': 'They were pulled down from this side, in a hurry.',
          chamber: 'It turns, very slowly, whenever you look at your feet.',
        },
      },
    },
    'north-south-passage': {
      title: 'North-South Passage',
      exits: { north: 'chasm', south: 'round-room', northeast: 'deep-canyon' },
      description: 'A tall, thin passage goes north and south, with a second thought to the northeast.',
      picture: 'passage',
      mapCell: [2, 16],
      haunted: {
        title: 'The Tall Passage',
        description:
          'The roof is forty feet up, and greasy where heads have rubbed it. The passage runs north and south, with a fork to the northeast.',
        disturbed:
          'Those are not pillars. Keep your eyes on the floor, walk between them north, south or northeast, and do not brush against the hems.',
        details: { 'roof/pillars/hems/fork': 'Whoever uses this passage has to stoop.' },
      },
    },
    chasm: {
      title: 'Chasm',
      scenery: ['crack', 'stairs', 'chasm-depths'],
      exits: {
        south: 'north-south-passage',
        northeast: 'reservoir-south',
        southwest: 'east-west-passage',
        up: 'east-west-passage',
        down: { blocked: 'The chasm has no stairs and, so far as anyone has reported, no bottom.' },
      },
      description:
        'The path follows the lip of a chasm from southwest to northeast, closer than you would have put it. A crack in the rock opens into a passage south.',
      details: { 'rock/lip': 'It stops very suddenly.' },
      picture: 'chasm',
      mapCell: [2, 15],
      haunted: {
        title: 'The Long Wound',
        description:
          'The rock has been laid open from southwest to northeast, and the path follows the edge. Someone has tried to stitch it with chain. A crack widens into a passage to the south.',
        disturbed:
          'The stitches are going, one by one. You do not want to see what the world has inside it. Hurry northeast, southwest or south.',
        details: { 'chain/stitches/wound': 'It is not healing.' },
      },
    },
    'deep-canyon': {
      title: 'Deep Canyon',
      scenery: ['stairs'],
      exits: { east: 'dam-top', northwest: 'reservoir-south', southwest: 'north-south-passage', down: 'loud-room' },
      description:
        'You are on a shelf high in an underground canyon. Ways lead east, northwest and southwest, and a stairway goes down.',
      state(story) {
        if (story.is('dam', 'sluicing') === story.is('reservoir', 'drained'))
          return 'A noise of water comes up the stairs.';
        return story.is('dam', 'sluicing')
          ? 'The roar from below is making the shelf buzz.'
          : 'It is oddly quiet down there.';
      },
      details: {
        'shelf/canyon': 'Water cut it, and is still at work somewhere below.',
        water: 'You can hear it, somewhere under the stairs.',
      },
      picture: 'chasm',
      mapCell: [4, 15],
      haunted: {
        title: 'The Gullet',
        description:
          'You are on a ledge in a ribbed, wet canyon. Ways lead east, northwest and southwest, and a stair goes down the throat of it.',
        disturbed:
          'The canyon works, every so often, and you slide a little further in. East, northwest and southwest might still get you coughed up. The stair down is what it wants.',
        details: { 'ledge/canyon/stair/gullet': 'The rock is warm, and flinches.' },
      },
    },
    'damp-cave': {
      title: 'Damp Cave',
      scenery: ['crack'],
      exits: {
        east: 'white-cliffs-north',
        west: 'loud-room',
        south: { blocked: 'The crack would admit a letter, if it were brief.' },
      },
      description:
        'Everything in this cave drips, and soon you do. There are ways east and west. To the south it pinches down to a crack.',
      details: { 'drips/drip': 'One has found your collar.' },
      picture: 'cave',
      mapCell: [4, 17],
      haunted: {
        title: 'The Cold Sweat',
        description:
          'The walls of this cave bead and run like a fevered brow. It opens east and west, and pinches to a useless crack in the south.',
        disturbed:
          'The cave is having a nightmare and you are in it. If it wakes you will stop. Tiptoe east or west, and keep clear of the crack to the south.',
        details: {
          'sweat/brow/cave': 'You wipe a little away. The cave seems grateful.',
          'bead/beads': 'They stand out on the rock, and run when you speak.',
        },
      },
    },
    'engravings-cave': {
      title: 'Engravings Cave',
      exits: { east: 'dome-room', northwest: 'round-room' },
      description: 'A low cave, with a passage northwest and another east.',
      picture: 'engravings',
      mapCell: [3, 18],
      haunted: {
        title: 'The Cave of Last Words',
        description:
          'The roof is low, and the dying have used every inch of wall they could reach. Passages go northwest and east.',
        disturbed:
          'The newest line on the wall is in your writing, and breaks off in the middle of a word. You would rather go east or northwest than find out which.',
        details: {
          'dying/writing/handwriting':
            'They wrote small, to leave room for the next. The freshest hand crosses its sevens as you do.',
          'words/line/roof': 'A surprising number are about having left something on the stove.',
        },
      },
    },
  },
  things: {
    crack: {
      name: 'crack',
      adjectives: ['narrow'],
      traits: ['unlisted'],
      description: 'A place where the rock has disagreed with itself.',
      instead: { 'go-through': (story) => story.redirect({ verb: 'go', direction: 'south' }) },
    },
    engravings: {
      name: 'wall with engravings',
      nouns: ['wall', 'engravings', 'inscription'],
      adjectives: ['old', 'ancient'],
      start: 'engravings-cave',
      traits: ['readable', 'thief-proof'],
      listing: 'One wall is covered in old engravings.',
      text: 'They set out the whole of an ancient faith, in pictures. A later faith has gone over them with a chisel, correcting the hats.',
    },
  },
});
