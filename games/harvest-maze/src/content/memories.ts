import type { Cause } from './endings.ts';

/** How an earlier subject's note breaks off, by what ended it. `{place}` is where. */
export const LAST_WORDS: Record<Cause, string> = {
  stalker:
    'I am {place} and I can hear the tall one humming. Next time, light off, turn a corner, get into the corn and ke',
  watcher: 'I am {place}. The thin one is very close now and I am too tired to lift the flashlight. You lift it.',
  sanity: 'I am {place}. I should have saved a lantern. I am {place}. I are. We are {place} and it is lovely, come and',
  gate: 'The gate is open and I can see the car. I am going through. If you are reading this, then I did not get far.',
  double: 'I am giving it the ticket. If you pass a scarecrow that seems to want to tell you something, that is me.',
};

/** What is whispered of an earlier subject's end. */
export const DEATH_WHISPERS: Record<Cause, string> = {
  stalker: 'It caught you {place}. You lasted {duration}. You were looking the other way.',
  watcher: 'You let the thin one touch you, {place}. It still has your mouth.',
  sanity: 'You came apart {place}, after {duration}. That is you, on the high notes.',
  gate: 'You got all the way out, in {duration}. Eleven steps of gravel. Do you remember the twelfth?',
  double: 'You gave away the ticket, after {duration}. It never even wrote.',
};

/** Each choice, as the subject who made it writes it and as the corn whispers it. */
export const DEEDS: Readonly<Record<string, { wrote: string; whispered: string }>> = {
  'cut-down': { wrote: 'I cut the scarecrow down.', whispered: 'You cut me down, last time. They only put me back.' },
  rob: { wrote: 'I left the scarecrow hanging.', whispered: 'I said please, and you went through my pockets.' },
  'cut-cable': { wrote: 'I cut the cable in the Shed.', whispered: 'You cut his nerve. It grew back. It remembers.' },
  'take-batteries': {
    wrote: 'I took the Shed’s batteries.',
    whispered: 'Two batteries, you took. Was it bright enough?',
  },
  look: {
    wrote: 'I looked at the face in the Clearing. It was yours.',
    whispered: 'You peeled back the husk. That was the first thing I ever saw.',
  },
  bury: {
    wrote: 'I covered you up in the Clearing. I hope you were warm.',
    whispered: 'Somebody patted the earth down over you. Do you remember the hands?',
  },
  survey: { wrote: 'I printed the survey.', whispered: 'You had the whole map, and look where it got you.' },
  drain: { wrote: 'I drained the tanks.', whispered: 'Four of us, in the tanks. You watched the level drop.' },
  recall: { wrote: 'I played the supper tape.', whispered: 'You called it home for supper. There was no supper.' },
  blackout: { wrote: 'I put out the carnival.', whispered: 'You turned off all the pretty lights.' },
  overload: { wrote: 'I ran every light at once.', whispered: 'You lit it all up, and everything looked.' },
  open: { wrote: 'I opened the green door. Do not.', whispered: 'You fell for the green door. We all watched.' },
  knock: { wrote: 'I knocked at the green door.', whispered: 'You knocked. That was me, knocking back.' },
};

/** Ways in which the last run changes the rules of this one. `rule` is for the journal; one of `lines` announces it. */
export const CONSEQUENCES = {
  race: { rule: 'Your last self races you along its own path for a Weird Thing.', lines: [] },
  'checks-corn': {
    rule: 'You last hid in the corn. The Stalker now rakes the rows where it stops.',
    lines: [
      'The last one hid in the corn. The Harvester has been shown how to rake.',
      'We found the previous subject’s heel marks in the row. Wherever it stops, it will comb the stalks.',
      'In the corn again, was it? I have had its fingers sharpened for that.',
    ],
  },
  'checks-pole': {
    rule: 'You last hid on a pole. The Stalker now inspects the poles.',
    lines: [
      'The last one played scarecrow. The Harvester will be checking the poles.',
      'I have taught it to count scarecrows. I would not try that twice.',
      'Poles are to be inspected this evening, by hand.',
    ],
  },
  alarm: {
    rule: 'You robbed the scarecrow. They all scream when they see you upright.',
    lines: [
      'Your predecessor robbed a scarecrow. They have asked to be allowed to scream, and I have agreed. I should keep low.',
      'There has been a theft at the Crossroads. Every scarecrow has your description, from the waist up.',
      'The scarecrows are still upset about the pockets. Walk tall past one, and see.',
    ],
  },
  gift: {
    rule: 'You cut the scarecrow down. It has left you a wind-up toy.',
    lines: [
      'Something that the last one cut down has been at the coats. There is a toy in your pocket. I did not authorize it.',
      'A loose scarecrow has slipped you a drummer. Gratitude is a contaminant.',
      'Check your pocket. It seems that you have a friend, and that it is you.',
    ],
  },
  'regrown-eyes': {
    rule: 'You cut the cable. More Eyes have grown along the lit way.',
    lines: [
      'The last one put a shovel through my optic nerve. Pruning encourages growth. I have many more eyes now.',
      'Where the cable was cut, it has branched. I can see the lit path from angles I never dreamed of.',
      'Thank you for the surgery. They came back in clusters.',
    ],
  },
  'tame-crows': {
    rule: 'The crows have fed on you, and no longer fly up when you pass.',
    lines: [
      'The crows have had so much of the last one that they regard you as family. They will not give you away.',
      'I am afraid that the crows are too full to fly this evening.',
      'Do not expect the birds to announce you. They are digesting.',
    ],
  },
  'early-night': {
    rule: 'The last run used up the daylight. Night falls in half the time.',
    lines: [
      'The previous subject used a good deal of the afternoon. You will have to make do with what is left.',
      'Sunset has been brought forward, owing to wear.',
      'We are short of daylight. The last one did not put it back.',
    ],
  },
} satisfies Record<string, { rule: string; lines: readonly string[] }>;

/** The id of an inherited rule. */
export type ConsequenceId = keyof typeof CONSEQUENCES;
