import type { CandyId } from './candies.ts';

interface Friend {
  name: string;
  /** Always among the candy that they offer. */
  favourite: CandyId;
  hello: string;
  rest: string;
  trade: string;
  gift: string;
}

const TABLE = {
  mummy: {
    name: 'Milo',
    favourite: 'nerds-rope',
    hello:
      'Milo went out as a mummy, and then it drizzled. “I’m staying in,” he says, dissolving slightly. “Also, we’re out of toilet paper.”',
    rest: 'Milo bandages you with the parts of himself that are still dry.',
    trade: '“Take whatever you like. I can’t bend my arms to eat it.”',
    gift: '“I found this in my wrappings. I don’t want to think about how long it was there.”',
  },
  robot: {
    name: 'Priya',
    favourite: 'now-and-later',
    hello:
      'Priya’s robot suit has working lights, a cooling fan, and four more inches of width than her front door. “GREETINGS,” she says, from the hall.',
    rest: '“INITIATING REPAIRS.” It is a juice box. It works.',
    trade: 'She has sorted her haul by density and put it in a spreadsheet. Row twelve is yours.',
    gift: '“PROTOTYPE,” says Priya. “DO NOT GET IT WET. OR DRY.”',
  },
  bee: {
    name: 'Bea',
    favourite: 'werthers',
    hello:
      'Bea is a bee. She has been a bee every year. “I didn’t pick the name and I didn’t pick the costume,” she says. “Come in.”',
    rest: 'Tea with honey. She asks you not to make anything of it.',
    trade: '“Go on. Apparently I’m a natural gatherer.”',
    gift: '“Have this. Next year I’m going as a wasp, and people are going to be sorry.”',
  },
  dinosaur: {
    name: 'Dez',
    favourite: 'rock',
    hello:
      'Seven feet of inflatable tyrannosaur fills the doorway. Somewhere around its throat, Dez waves. He has not been able to reach a doorbell all night.',
    rest: 'You lie on the tail. It is the best mattress you have ever known, and it hums.',
    trade: '“You’ll have to get it out of the bag yourself,” says Dez, wiggling his tiny arms.',
    gift: '“This fell down the neck hole an hour ago. Please. Please get it out.”',
  },
  pirate: {
    name: 'Captain Junie',
    favourite: 'swedish-fish',
    hello:
      'Captain Junie has taken the porch and is accepting no terms. “Friend or foe?” asks the sock on her shoulder. Her lips barely move.',
    rest: 'You are given the hammock and a ration of apple juice. The sock keeps watch.',
    trade: '“Plunder,” she says proudly. “From my brother. He’s four.”',
    gift: 'She digs it out of the flower bed, under an X. Her mother watches from the window.',
  },
  skeleton: {
    name: 'Oskar',
    favourite: 'reeses',
    hello:
      'Oskar’s skeleton pyjamas glow in the dark. “They’re inaccurate,” he says. “I’ve written to the company about the ribs.”',
    rest: 'Oskar names every bone you have bruised. You are asleep by the clavicle.',
    trade: '“I’m allergic to nearly all of it. I just like the admin.”',
    gift: '“Take this. I have a feeling about it in my bones. Specifically the left ulna.”',
  },
} satisfies Record<string, Friend>;

/** A friend whose house is safe. */
export type FriendId = keyof typeof TABLE;

export const FRIENDS: Readonly<Record<FriendId, Friend>> = TABLE;

/** The probabilities that a friend offers a bigger piece, and a relic. */
export const FAVOURS = { upgradeChance: 0.5, relicChance: 0.35 };
