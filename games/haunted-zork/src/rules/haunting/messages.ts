/** Told as the moon rises and sets, by where the player is. */
export const moonTurns = {
  up: {
    outdoors: [
      'It comes up over the trees like something being pulled out of a wound, and far away the howling starts.',
      'The light thickens and turns red. Every shadow gets up and faces the same way.',
      'It has come back a little larger, and seems to be looking for someone.',
    ],
    indoors: [
      'You cannot see it from here, but your blood leans towards it. Somewhere a gate creaks.',
      'A long howl comes down through the stone, and is answered from below.',
      'Your teeth ache, all together. Things that were asleep turn over.',
    ],
  },
  down: {
    outdoors: [
      'The red drains out of the sky, and leaves an ordinary night, the loveliest you have ever seen.',
      'It goes down behind the trees with a last look over its shoulder.',
    ],
    indoors: [
      'A note that you had stopped hearing stops. The dead trail back to their gate.',
      'Your pulse, which had been keeping time with something else, is your own again.',
    ],
  },
} as const;

/** Added to outdoor descriptions under the blood moon. */
export const crimsonLight: readonly string[] = [
  'Crimson moonlight lies on everything like a wet cloth.',
  'The moon has dyed it all crimson.',
  'In the crimson light, your hands look as if you had done something.',
  'The crimson moon hangs low enough to smell.',
  'Every puddle has a crimson eye in it.',
  'The light is crimson, and slightly sticky.',
  'A crimson dew is falling.',
  'Your shadow is the only thing here that is not crimson, and it keeps close.',
  'Moths go by, crimson on top, like flakes off a butcher.',
  'The crimson light seems to come up out of the ground to meet the moon.',
  'Overhead, the crimson moon has not blinked once.',
];

/** Told as a curse drags the player off. */
export const pulls: readonly string[] = [
  'The curse takes up the slack, and you go through the wall like a thread through cloth.',
  'A hook that you had not noticed, just behind the navel, is given a tug.',
  'The curse is homesick, and you are what it has to travel in.',
];

/** Told as a curse makes the player drop something; `{}` is the thing. */
export const slips: readonly string[] = [
  'Your fingers open by themselves, and {} falls at your feet.',
  'Something picks your grip apart, a finger at a time. You have dropped {}.',
  'With a small wriggle, {} gets away from you and lands on the ground.',
];

/** Told as a curse reaches each later stage. */
export const curseWorsens: Readonly<Record<string, string>> = {
  moderate: 'It has found its way round you now, and begins moving the furniture.',
  severe: 'It has reached the bone, and will have you off your feet more and more, until it is broken.',
};

/** Told as each cure takes. */
export const cures: Readonly<Record<string, string>> = {
  ceremony: 'It goes up with the candle smoke, complaining.',
  'holy-water': 'It comes out through your skin as a grey sweat, and dries.',
  exorcism: 'It leaves with the rest of the dead, not wanting to be the only one.',
  sacrifice: 'The altar takes it along with the gift, like a thumb in the scale.',
  souls: 'The souls take a corner each, and carry it out of you.',
  time: 'It has run out of things to do to you, and wanders off.',
};

/** What the haunting adds to the opening, by the mechanic that each sentence needs. */
export const opening = [
  { mechanic: undefined, words: 'It is the last night of October.' },
  { mechanic: 'moon', words: 'The moon has come up the wrong colour.' },
  { mechanic: 'sanity', words: 'Keep your wits: the kitchen and the attic are safe to REST in, and nowhere else is.' },
  { mechanic: undefined, words: 'HELP also explains the haunting.' },
] as const;

/** Each achievement, the mechanic that it needs, and what is said on earning it. */
export const achievements = {
  necromancer: {
    name: 'Necromancer',
    mechanic: 'souls',
    description: 'Collect 25 souls.',
    words: 'The souls teach you dark magic. You can WITHER an enemy, and UNSEAL the black slab among the graves.',
  },
  'soul-reaper': {
    name: 'Soul Reaper',
    mechanic: 'souls',
    description: 'Collect 50 souls.',
    words:
      "You begin to see the paths that the dead use. There is one in Hangman's Wood, one at the Pithead, and one among the graves.",
  },
  'deaths-apprentice': {
    name: "Death's Apprentice",
    mechanic: 'souls',
    description: 'Collect 100 souls.',
    words: 'Far below, a small bell pings. The Registrar will see you now, in the Realm of Eternal Torment.',
  },
  moonstruck: {
    name: 'Moonstruck',
    mechanic: 'souls',
    description: 'Solve a puzzle that only the blood moon allows.',
    words: '',
  },
  'clean-hands': {
    name: 'Clean Hands',
    mechanic: 'curse',
    description: 'Break a curse without waiting it out.',
    words: '',
  },
  'there-and-back': {
    name: 'There and Partly Back',
    mechanic: 'sanity',
    description: 'Lose your mind altogether.',
    words: '',
  },
  'closing-time': { name: 'Closing Time', mechanic: 'souls', description: 'Defeat the Registrar.', words: '' },
} as const;

/** The text of each ending. */
export const endings = {
  original: `You stoop under the lintel with every treasure accounted for, and the door closes behind you like a book.

It is warm in the barrow, and dry, and nothing whispers. You have robbed a haunted house and got away with your mind, or one very like it. Only now and then, on the edge of sleep, do you hear a number being called a long way down, and nobody getting up.

This is the Original ending. There are two more, for someone who will trouble with the dead.`,
  halloween: `The door marked STAFF gives on a flight of ordinary stairs. You go up them with a hundred souls at your back, and all the benches emptying behind, and come out on wet grass at ten past six on the first of November.

They go by you on both sides, thinning as the light gets to them. Last comes a small boy with ink on his fingers, who looks at the house, and at you, and says that it is your turn to hide.

This is the Halloween ending. The treasures of the house are another story, and there is an ending that has both.`,
  perfect: `The barrow has been swept for you, but you have not come to lie down. You stand in the doorway, owing nothing, and hold it open.

They come across the grass in their hundreds: miners, martyrs, trippers, a bride. The treasures go in with them, each to whoever it was buried with. Behind you the boards drop from the windows of the white house, one by one, and indoors a woman's voice cries, "There you are!"

The moon goes down, and it is white. You walk home. Nothing follows you, and you find that you rather miss it.

This is the Perfect ending, and the true one.`,
  hollow: `You carry your perfect score into the barrow, and the door shuts, and there is a bench.

It goes on to the horizon. Someone moves up for you without looking round. You had all that gold through your hands, and walked past so many who only wanted a door opened; and now there is a ticket between your fingers, and the number being served is four.

This is the hollow ending. In Nightmare, nobody leaves without a hundred souls.`,
} as const;
