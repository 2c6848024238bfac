/** Heard now and then below 75 sanity. */
export const whispers: readonly string[] = [
  'You hear whispers. They stop when they realise that you can.',
  'You hear whispers, comparing you with the last one.',
  'Someone just behind you says, "Not yet."',
  'A voice counts your fingers, and seems satisfied with nine.',
  'Very faintly, a child is being told a story about you. It is nearly over.',
  '"That is the one," someone whispers. "With the skin."',
  'Your name is called, by someone reading it off a list.',
  'Something repeats your last footstep, trying to get the accent right.',
  'You hear whispers, and catch the word "Thursday" and the word "spade".',
  'A woman is humming the lullaby you have never been able to place.',
  '"Do not tell them," says one voice. "They look so busy."',
  'For a moment there is one more breath in the room than you can account for.',
  'Somebody whispers good advice, an inch too far away to make out.',
  'A pen scratches somewhere, pauses while you think, and goes on.',
  '"Warmer," murmurs the dark. "Warmer. Oh, much warmer."',
  'You hear whispers of agreement. You had not said anything.',
];

/** What a carried thing briefly seems to be. */
export const shiftingLooks: readonly string[] = [
  'breathing',
  'weeping',
  'feverish',
  'watchful',
  'hairy',
  'tooth-marked',
  'sleeping',
  'counterfeit',
  'twitching',
  'damp',
];

/** The narrator's lies below 50 sanity; `{}` is a direction in which there is no way. */
export const lies: readonly string[] = [
  'A door stands ajar to the {}, with daylight behind it.',
  'To the {}, a carpeted stair leads to your own bedroom.',
  'There is a short cut to the {}. There has always been a short cut to the {}.',
  'A friend is waving to you from an opening to the {}.',
  'A sign reading WAY OUT points {}.',
  'Gold glints in a passage to the {}, quite unguarded.',
];

/** Things that are not there. */
export const phantoms = [
  {
    id: 'phantom-crown',
    name: 'golden crown',
    nouns: ['crown'],
    adjectives: ['golden'],
    seen: 'A golden crown lies here, in just your size.',
    gone: 'The crown is a ring of damp on the ground, and then not even that.',
  },
  {
    id: 'phantom-supper',
    name: 'bowl of hot soup',
    nouns: ['soup', 'bowl'],
    adjectives: ['hot'],
    seen: 'Someone has left a bowl of hot soup here for you.',
    gone: 'There is no soup. You find that you have been blowing on your empty hands.',
  },
  {
    id: 'phantom-letter',
    name: 'letter from home',
    nouns: ['letter', 'home'],
    adjectives: [],
    seen: 'A letter from home is lying here, marked URGENT.',
    gone: 'There is no letter. You try to think who would have written, and cannot.',
  },
  {
    id: 'phantom-cat',
    name: 'grey cat',
    nouns: ['cat'],
    adjectives: ['grey', 'gray'],
    seen: 'Your old grey cat is sitting here, washing.',
    gone: 'Your hand goes through her. Of course: you buried her yourself.',
  },
  {
    id: 'phantom-ruby',
    name: 'enormous ruby',
    nouns: ['ruby'],
    adjectives: ['enormous'],
    seen: 'An enormous ruby pulses on the ground.',
    gone: 'The ruby was a spot in front of your eyes. It drifts off to the left.',
  },
] as const;

/** Told on being moved by a broken mind. */
export const lapses: readonly string[] = [
  'You blink, and it takes much longer than usual.',
  'You sit down for a second, and stand up somewhere else.',
  'There is a page missing here.',
  'The room is folded up and put away. Another is got out.',
  "You come to yourself in mid-stride, with sore feet and a mouth full of someone else's song.",
];

/** The madness event, at sanity 0. */
export const visions: readonly string[] = [
  'Something in you that has been holding on by its fingernails examines them, and lets go. For a while you are the house. You feel the small, warm thing moving about in your cellars, and you think how easy it would be to close.',
  'Your mind goes out like a tide, a very long way, and you see what has been lying on the bottom all these years. It sees you too. It has your face, and looks better rested.',
  'You understand everything. It is all quite simple, and you explain it at the top of your voice, to the walls, until your throat bleeds and it is mercifully gone.',
];

/** Told on entering a band, from above and from below. */
export const bandChanges = {
  stable: { worse: '', better: 'Your head clears. Things are only what they are.' },
  unsettled: {
    worse: 'You are unsettled. The edges of things will not keep still.',
    better: 'You are merely unsettled now, which feels like health.',
  },
  disturbed: {
    worse:
      'You are disturbed, and should not believe all that you are told. REST in the kitchen or the attic would help.',
    better: 'The pieces of your mind drift back within sight of each other.',
  },
  broken: {
    worse: 'Your mind is breaking. Find a safe room, something blessed, or ten souls to spend, and do it soon.',
    better: '',
  },
} as const;

/** Added to a description between 74 and 50 sanity. */
export const unease = {
  outdoors: [
    'Nothing is casting your shadow quite right.',
    'The birds have stopped, in the middle of a word.',
    'It all looks as though it was put back in a hurry as you arrived.',
    'The wind goes round you, as it would round something catching.',
    'The horizon has come a step closer while you were not looking.',
    'Your footprints are here already.',
    'Far off, someone about your height stops when you stop.',
    'The sky has a seam in it.',
  ],
  indoors: [
    'The corners are further away than the walls.',
    'Somebody has just stopped talking.',
    'Your light seems unwilling to go in first.',
    'The floor is warm in one place, as if it had been sat on.',
    'You have the impression of having been expected earlier.',
    'It smells faintly of your own hair.',
    'Everything here is holding very still.',
    'Your ears pop, as though something large had left.',
    'There is a smear at the edge of your eye that moves when you do not.',
    'The air has been breathed already, and not long ago.',
    'You count the walls twice, and get two answers.',
    'A drip falls upward.',
    'The dark has been arranged, like furniture, round something.',
  ],
} as const;

/** What the body does with a misheard command, which never does harm; `{}` is the thing named. */
export const mishearings = {
  thing: [
    'Somewhere between your head and your hands the order is changed to APOLOGISE. You apologise to {}.',
    'You distinctly meant that. What you do is SMELL {}, for some time.',
    'Your hands heard STROKE. You stroke {} until it is calmer.',
    'That arrives as LISTEN. You listen to {}, and it makes some good points.',
  ],
  bare: [
    'Your legs heard KNEEL. You get up again as soon as they let you.',
    'That reaches you as COUNT FINGERS. You do it twice, and take the average.',
    'You hear the order given, and wait with interest for someone to carry it out.',
    'It comes through as HIDE. You stand with your hands over your face until you feel silly.',
  ],
} as const;
