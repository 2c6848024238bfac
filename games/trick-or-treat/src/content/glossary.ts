/** Explanations of the parts of the screen that are not candy, fighters or houses. */
export const GLOSSARY = {
  health: {
    name: 'Health',
    text: 'At 0 you have a sugar crash and the night is over. It carries from house to house, and you heal in each new neighbourhood.',
  },
  energy: {
    name: 'Energy',
    text: 'Each candy costs 1, unless it is Fizzy. Your turn ends when it runs out, and it refills every turn.',
  },
  draw: {
    name: 'Draw pile',
    text: 'The candy still to be dealt, in no telling what order. When it is empty, the discards are shuffled back in.',
  },
  discard: { name: 'Discards', text: 'Candy you played or did not use. Nothing is lost: it all comes round again.' },
  basket: { name: 'Basket', text: 'All your candy. It is shuffled at the start of each fight.' },
  merge: { name: 'Merge', text: 'Outside a fight, two of the same candy and size can become one of the next size.' },
  wrappers: {
    name: 'Wrappers',
    text: 'The playground’s only hard currency. Won in fights, and spent at the swap meet.',
  },
  toppings: {
    name: 'Toppings',
    text: 'A topping changes one piece for good, and survives merging. Some work only on yourself, or only when you heal an enemy.',
  },
  score: { name: 'Score', text: 'Houses, fights, relics and candy all count. Disgruntled Adults count most.' },
  sizes: {
    name: 'Sizes',
    text: 'Fun Size ×1. Regular Size ×2. King Size ×3, and lands on one more target. Party Size ×3, and lands on two more. With nobody else to land on, it lands on the same target again.',
  },
} as const;

const TERMS: [RegExp, string][] = [
  [/\bdaze/i, 'Dazed: cannot attack, then cannot be dazed or tied for a turn.'],
  [/\bTie up/, 'Tied up: cannot attack. You and adults lose one turn at most.'],
  [/\bHyper\b/, 'Hyper: each point adds 1 damage to every hit, for the whole fight.'],
  [/\bShell\b(?!:|, which)/, 'Shell: each point soaks up 1 damage, for one round.'],
  [/\bPuckered\b/, 'Puckered: takes 50% more damage from candy.'],
  [/\bQueasy\b/, 'Queasy: loses that much health each turn, then 1 less.'],
  [/\bDrowsy\b/, 'Drowsy: each hit deals half as much.'],
  [/\b(a|\d) relics?\b/, 'Relic: a keepsake that bends a rule for the rest of the night.'],
  [/\bTrick\./, 'Trick: a fight, with a piece of candy for winning.'],
  [/\bcurses\b/, 'Curse: bad luck that lasts for a few fights.'],
];

/** What the game's own words in a text mean, a sentence for each. */
export function termsIn(text: string): string[] {
  return TERMS.filter(([word]) => word.test(text)).map(([, meaning]) => meaning);
}

export const HOUSES = {
  normal: {
    name: 'House',
    text: 'A Trick (a fight, for a piece of candy) or a Treat (a choice). You find out at the door.',
  },
  rich: {
    name: 'Rich House',
    text: 'An elite Trick, for much bigger candy and perhaps a relic, or a Treat with higher stakes.',
  },
  friend: {
    name: 'Friend’s House',
    text: 'Safe. Rest to heal and lift curses, or choose some candy. Sometimes there is a relic.',
  },
  swap: { name: 'Swap Meet', text: 'Safe. Spend wrappers on candy, toppings and relics, or get rid of a piece.' },
  boss: {
    name: 'The Unattended Basket',
    text: 'Take one piece and pass in peace. Take more, each better than the last, and the owner comes out.',
  },
};
