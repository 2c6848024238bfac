import type { ThingDefinition } from '@gloam/fiction';
import { defineHauntedChapter, type HauntedChapter } from '../../rules/haunting/haunted.ts';
import type { HauntedRoomId } from '../../rules/ids.ts';

declare module '../../rules/ids.ts' {
  interface HauntedThingIds extends Ids<keyof typeof relics> {}
}

/** Light enough for any crawl, and of no interest to the thief. */
const trinket = (...traits: string[]): { size: number; traits: string[] } => ({
  size: 2,
  traits: ['takeable', 'thief-proof', ...traits],
});

const holyWater = {
  ...trinket('drinkable', 'blessed', 'ward'),
  description:
    'One swallow would steady the mind and wash off any curse. While you carry it, cursed lids cannot hurt you.',
};

const cursedContainer = { traits: ['container', 'hexed', 'thief-proof'], capacity: 10 };

/** The things that the haunting adds. Their traits say what they do: see `rules/haunting`. */
const relics = {
  grimoire: {
    ...trinket('readable', 'bound', 'no-implicit-take'),
    size: 4,
    name: 'grimoire',
    start: 'attic',
    initial: 'A grimoire has been pushed behind a rafter, and is working its way out.',
    description:
      'It is bound in something that has come up in gooseflesh. To READ it would teach you about the master of the dead, and cost you dearly.',
    text: `The words go in under your nails.
  "The REGISTRAR keeps the dead waiting, and will see none who brings fewer than a hundred souls. He announces all that he does.
  When he lifts the pen, DODGE; and use no attack twice running. No blade passes his ledger, but WITHER does.
  He is thrice defended. First he is not in, until a BELL is rung. Then he is on the books, until the ledger is BURNED, or holy water THROWN.
  Last he hides. He was a child once, north of this attic, and must come out for his name. Go uncursed, with a sword, and a ghost at your side.
  Bring what souls you can spare, for he cannot bear to hear them TESTIFY."`,
  },
  'cursed-lantern': {
    ...trinket('light', 'bound'),
    size: 10,
    name: 'cursed lantern',
    adjectives: ['horn', 'green'],
    start: 'graveyard',
    initial: 'A cursed lantern of green horn hangs on a spike.',
  },
  'blessed-bread': {
    ...trinket('edible', 'blessed'),
    name: 'blessed bread',
    article: 'some',
    nouns: ['bread', 'loaf'],
    start: 'kitchen',
    initial: 'A small loaf of blessed bread sits on the stove.',
    description: 'It has a cross cut in it, and has stayed fresh out of sheer goodness. Save it for a bad moment.',
  },
  'blessed-bun': {
    ...trinket('edible', 'blessed'),
    name: 'blessed bun',
    start: 'slide-room',
    initial: "Somebody's wife has left a blessed bun here, in a clean cloth.",
    description: 'It was for when he came up. It would do a frightened person good.',
  },
  'holy-water': {
    ...holyWater,
    name: 'vial of holy water',
    nouns: ['vial', 'water'],
    start: 'temple',
    initial: 'A vial of holy water stands at the foot of a pillar.',
  },
  'holy-flask': {
    ...holyWater,
    name: 'flask of holy water',
    nouns: ['flask', 'water'],
    start: 'drowned-chapel',
    initial: 'A flask of holy water has kept itself apart from the other kind.',
  },
  horseshoe: {
    ...trinket('ward'),
    name: 'iron horseshoe',
    start: 'south-of-house',
    initial: 'An iron horseshoe lies among the stems.',
    description: 'Cold iron. Whoever carries it may open a cursed box and take no harm.',
  },
  hatbox: {
    ...cursedContainer,
    name: 'black hatbox',
    nouns: ['hatbox', 'box'],
    start: 'canyon-view',
    listing: 'A black hatbox has been left with the shoes.',
    description:
      'A curse is written round the lid, in a beautiful hand. It would be unwise to open it without cold iron or holy water about you.',
  },
  reliquary: {
    ...cursedContainer,
    name: 'lead reliquary',
    nouns: ['reliquary', 'box'],
    start: 'crypt',
    listing: 'A lead reliquary sweats on the bottom shelf.',
    description: 'The lid promises a curse to anyone who lifts it without cold iron or holy water, and has a tally.',
  },
  'widows-bracelet': {
    ...trinket('jewellery', 'bound'),
    name: "widow's bracelet",
    adjectives: ['widow', 'widows', 'jet'],
    start: 'hatbox',
    description:
      'Jet, on plaited hair. WEAR it and you will be cursed, but she will do half your grieving for you; more, under the blood moon.',
  },
  'signet-ring': {
    ...trinket('jewellery', 'bound'),
    name: "hangman's signet",
    nouns: ['signet', 'ring'],
    adjectives: ['hangman', 'hangmans'],
    description:
      'The device is a knot. WEAR it and you will be cursed, but your blows will fall like a trap door; harder, under the blood moon.',
  },
  locket: {
    ...trinket('jewellery', 'bound'),
    name: 'mourning locket',
    start: 'reliquary',
    description:
      'The curl of hair inside is still growing. WEAR it and you will be cursed, but every comfort will go further; furthest, under the blood moon.',
  },
  graves: {
    name: 'row of graves',
    nouns: ['graves', 'grave'],
    start: 'graveyard',
    traits: ['unlisted', 'thief-proof'],
    description:
      'The father was the county hangman, and was buried with his signet. It would be a terrible thing to DIG for it.',
  },
} satisfies Record<string, ThingDefinition<HauntedRoomId, string>>;

/** Places the relics in the world. */
export const relicThings = defineHauntedChapter({ name: 'relic-things', things: relics as HauntedChapter['things'] });
