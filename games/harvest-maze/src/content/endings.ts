import type { Outcome } from './ids.ts';

/** What ended a run. The ids are stored in the experiment log. */
export type Cause = 'stalker' | 'watcher' | 'sanity' | 'gate' | 'double';

/** The ending that each cause brings. A variant is a list of paragraphs. */
export const ENDINGS: Record<
  Cause,
  { outcome: Outcome; title: string; summary: string; variants: readonly (readonly string[])[] }
> = {
  stalker: {
    outcome: 'consumed',
    title: 'SUBJECT TERMINATED',
    summary: 'brought in by the Harvester',
    variants: [
      [
        'It folds down out of the dark, a joint at a time. Scraps of a green coat have grown into its shoulders.',
        '“Sorry,” it says, through a chipped tooth. “He says I can go when I’ve got you all.”',
      ],
      [
        'It lifts you the way you were once lifted from the back seat, asleep, at the end of a long drive.',
        '“How many more?” it asks the loudspeaker. “Nearly there,” says the loudspeaker, as he always did.',
      ],
    ],
  },
  watcher: {
    outcome: 'consumed',
    title: 'SUBJECT TERMINATED',
    summary: 'worn by the Watcher',
    variants: [
      [
        'It lays its blank face against yours, as you might press putty on a coin.',
        'When it draws back it has your expression. You try to scream, and there is nowhere to do it from.',
      ],
      [
        'It only wants to borrow it. It is so careful, working round the ears.',
        'You watch yourself walk off between the rows, getting the hang of blinking. You think you might follow someone.',
      ],
    ],
  },
  sanity: {
    outcome: 'fragmented',
    title: 'SUBJECT FRAGMENTED',
    summary: 'lost cohesion and was plowed in',
    variants: [
      [
        'You sit down for a moment, and the moment comes apart in leaves.',
        'Later there are footsteps. Somebody in a green coat is going the wrong way. You know a shortcut. You begin to sing.',
      ],
      [
        'You go to say your name and there are several, and then there is just the sound a field makes.',
        'It is not so bad. There is always company, and every one of you knows the words.',
      ],
    ],
  },
  gate: {
    outcome: 'harvested',
    title: 'SUBJECT TERMINATED',
    summary: 'walked out, and was cut for seed',
    variants: [
      [
        'Eleven steps of gravel. You have the keys in your hand. The car is painted on a board.',
        'The blades come from the side, with no lights on, just as the truck did.',
        '“It left again,” says Dr. Amundsen. “Save the seed, Mrs. Tolliver, and put the sign out.”',
      ],
      [
        'The air tastes of morning. You get as far as wondering whether there is gas in the tank.',
        'Then the dawn tips over on its props, and behind it the reaper has been idling all along.',
        '“Eleven steps,” the Doctor notes. “It did not even slow down. Isn’t it marvelous? Again.”',
      ],
    ],
  },
  double: {
    outcome: 'exchanged',
    title: 'SUBJECT EXCHANGED',
    summary: 'stayed, while another went out',
    variants: [
      [
        'It walks out with your walk. An engine starts. The log will say that Robin Amundsen escaped.',
        'You try to wave, but your arms have been put along a crossbar, and your feet have gone down a long way.',
        '“You stayed,” the loudspeaker whispers. A long silence. “Robin would never have stayed. Again.”',
      ],
      [
        'It adjusts the mirror, signals, and pulls out onto a road that is four feet long.',
        'Up at the house there is corn pudding. You say that it is just right. He puts down his fork.',
        '“No,” he says gently. “No, you would have complained.” He goes to find the twine.',
      ],
    ],
  },
};

/** A line added to the ending for a choice made on the way. */
export const EPILOGUES: Readonly<Record<string, string>> = {
  'cut-down': 'The pole at the Crossroads is empty, and somebody will have to fill it.',
  rob: 'At the Crossroads, the one you left hanging is still saying please.',
  look: 'In the Clearing, the next one lies with its face uncovered. It saw you. It will remember a little.',
  bury: 'In the Clearing, the next one turns over in the earth you smoothed, and sleeps ten minutes more.',
  drain: 'By morning the tanks have been refilled.',
};
