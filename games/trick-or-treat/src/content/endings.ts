const TABLE = {
  legend: {
    name: 'Legend of the Cul-de-Sac',
    won: true,
    text: 'Three adults, three baskets, no regrets. You drag the haul home at one in the morning, and it takes both hands. Children not yet born will whisper your name. Your dad takes the Reeses, as tax.',
  },
  rascal: {
    name: 'A Bit of a Rascal',
    won: true,
    text: 'You picked your battles, and you made it home with a heavy basket and a mention in the neighbourhood newsletter. But lying awake, you think of the basket you walked away from. It had so much in it.',
  },
  polite: {
    name: 'Such a Nice Child',
    won: true,
    text: 'The signs said one, and you never took more. Three adults go to bed with their faith in the young restored, and slightly disappointed. You sleep the sleep of the just, beside a modest amount of candy.',
  },
  'sugar-crash': {
    name: 'Sugar Crash',
    won: false,
    text: 'You decide to lie down on this nice lawn for just one second. You wake in the back of the car, with a wrapper stuck to your cheek. There is always next year.',
  },
  grounded: {
    name: 'Grounded',
    won: false,
    text: 'It turns out that they know your mother. They have her number. They use your full name. You will be allowed out again around Easter.',
  },
};

/** How the night ended. */
export type EndingId = keyof typeof TABLE;

/** The name and words of each ending. */
export const ENDINGS: Readonly<Record<EndingId, { name: string; won: boolean; text: string }>> = TABLE;
