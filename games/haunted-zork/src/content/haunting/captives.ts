import { SOULS } from '../../rules/haunting/tuning.ts';
import type { HauntedRoomId } from '../../rules/ids.ts';

declare module '../../rules/ids.ts' {
  interface HauntedThingIds extends Ids<CaptiveId> {}
}

/** Something with souls trapped in it. Its description is the clue to the `verbs` that let them out. */
export interface Captive {
  kind: 'mirror' | 'painting' | 'hoard' | 'moon';
  room: HauntedRoomId;
  name: string;
  nouns: readonly string[];
  souls: number;
  /** Its line in the room, until it is freed. */
  listing: string;
  description: string;
  verbs: string;
  freeing: string;
  /** Its description afterwards. */
  empty: string;
  /** The command that frees it, which is its last hint. */
  answer: string;
}

const mirror = { kind: 'mirror', souls: SOULS.mirror, verbs: 'breathe' } as const;
const painting = { kind: 'painting', souls: SOULS.painting } as const;

/** Everything that holds trapped souls, bar the great mirrors. */
export const captives = {
  'spotted-mirror': {
    ...mirror,
    room: 'attic',
    name: 'spotted mirror',
    nouns: ['mirror'],
    listing: 'A spotted mirror leans under the eaves.',
    description:
      'It is the one they held to the lips of the dying, and two of them went in with the last breath. They press close, hoping that someone will BREATHE on the glass.',
    freeing: 'Your breath clouds the glass. A finger writes THANK YOU in it, backwards, and two old women step out.',
    empty: 'It shows an attic, and somebody who needs a wash.',
    answer: 'breathe on spotted mirror',
  },
  'shaving-mirror': {
    ...mirror,
    room: 'mine-entrance',
    name: 'shaving mirror',
    nouns: ['mirror'],
    listing: 'A shaving mirror hangs from a nail.',
    description: 'Two half-lathered brothers are still jostling for it. Nobody has come to BREATHE on it since.',
    freeing: 'The glass mists. The brothers wipe their chins, look each other over, and come off shift.',
    empty: 'There is only a fleck of soap.',
    answer: 'breathe on shaving mirror',
  },
  'tall-mirror': {
    ...mirror,
    room: 'nursery',
    name: 'tall mirror',
    nouns: ['mirror'],
    listing: 'A tall mirror stands in the corner.',
    description:
      'Two nursemaids went in to look for him there. They would know the way out if someone would BREATHE on it.',
    freeing: 'They follow the patch of mist like a lit window, and climb out over the frame, apologising.',
    empty: 'It shows the room from about three feet off the ground.',
    answer: 'breathe on tall mirror',
  },
  'turned-portrait': {
    ...painting,
    room: 'living-room',
    name: 'turned portrait',
    nouns: ['portrait', 'picture'],
    listing: 'A portrait hangs with its face to the wall.',
    description:
      'From the other side comes the small, patient sound of three people who would like someone to turn it round.',
    verbs: 'turn move look-behind',
    freeing:
      'Three sisters blink at you, with the pattern of the wallpaper pressed into their cheeks. They leave by age.',
    empty: 'A painted sofa, with three dents in it.',
    answer: 'turn portrait',
  },
  'sombre-portrait': {
    ...painting,
    room: 'gallery',
    name: 'sombre portrait',
    nouns: ['portrait', 'picture'],
    listing: 'One sombre portrait is still occupied.',
    description:
      'A family sits in its best clothes, watching a painted door. They cannot get up until somebody knocks.',
    verbs: 'knock',
    freeing: '"That will be for us," says the father, and all three go to answer it.',
    empty: 'The painted door stands open on painted rain.',
    answer: 'knock on portrait',
  },
  'wet-portrait': {
    ...painting,
    room: 'studio',
    name: 'wet portrait',
    nouns: ['portrait', 'picture', 'easel'],
    listing: 'A portrait glistens on an easel.',
    description:
      'The artist drew his three models with such a firm outline that they cannot get over it. It is wet enough to rub out.',
    verbs: 'rub brush',
    freeing: 'You thumb a gap in the line. They run out of it like bathwater, sighing.',
    empty: 'Three outlines, and your thumbprint. It is thought to be his best.',
    answer: 'rub portrait',
  },
  'souvenir-portrait': {
    ...painting,
    room: 'dam-lobby',
    name: 'souvenir portrait',
    nouns: ['portrait', 'picture'],
    listing: 'A souvenir portrait of the last visitors hangs by the cord.',
    description:
      'Three trippers, still smiling, though it has begun to hurt. They only want somebody to talk to them and say what is happening.',
    verbs: 'tell hello',
    freeing:
      'You explain that the tour is cancelled. "Well, they might have said," says one, and their faces come down at last.',
    empty: 'A view of the dam, much improved.',
    answer: 'talk to portrait',
  },
  'oval-portrait': {
    ...painting,
    room: 'nursery',
    name: 'oval portrait',
    nouns: ['portrait', 'picture'],
    listing: 'An oval portrait hangs over the bed.',
    description: 'Three small cousins in nightshirts, grey with tiredness. They will not go to sleep without a kiss.',
    verbs: 'kiss',
    freeing: 'The varnish tastes of milk. Three pairs of eyes close, and the bed they were painted in goes flat.',
    empty: 'A painted bed, with the candle out.',
    answer: 'kiss portrait',
  },
  'gilt-portrait': {
    ...painting,
    room: 'crypt',
    name: 'gilt portrait',
    nouns: ['portrait', 'picture', 'knot'],
    listing: 'A gilt portrait is propped against the wall.',
    description: 'Three martyrs, roped to one stake. The painter was no sailor: anyone could untie that knot.',
    verbs: 'untie cut',
    freeing: 'It comes undone at a pull. The martyrs rub their wrists, and look a little disappointed.',
    empty: 'A stake, a rope, and a crowd with nothing to do.',
    answer: 'untie portrait',
  },
  jars: {
    kind: 'hoard',
    room: 'crypt',
    name: 'row of jars',
    nouns: ['jars', 'jar', 'lids'],
    souls: 10,
    listing: 'Ten jars stand in a row, each with a small light going round in it.',
    description: 'AUNT, says one label, and another, LODGER. The lids are stiff, but they would open.',
    verbs: 'open damage turn',
    freeing: 'Ten lids, ten small pops. The lights stretch, smelling of vinegar and cloves.',
    empty: 'Empty, and worth keeping for jam.',
    answer: 'open jars',
  },
  cradle: {
    kind: 'hoard',
    room: 'nursery',
    name: 'cradle',
    nouns: ['cradle', 'cot'],
    souls: 6,
    listing: 'A thin crying comes from a cradle.',
    description: 'Every child of the house who did not stay is in it, six deep, and nobody has come to rock them.',
    verbs: 'rock push shake move',
    freeing: 'You rock it. One by one the voices hiccup and drop off, and the cradle grows light under your hand.',
    empty: 'It is still rocking, very slightly.',
    answer: 'rock cradle',
  },
  organ: {
    kind: 'hoard',
    room: 'drowned-chapel',
    name: 'coral organ',
    nouns: ['organ', 'keys'],
    souls: 12,
    listing: 'A coral organ waits with its stops out.',
    description: 'The keys for the next chord are worn hollow with being stared at. Anyone could play it.',
    verbs: 'play push',
    freeing:
      'The chord comes up with a shoal of small fish in it. They sing the fourth verse, and the books shut and fall.',
    empty: 'It has nothing further to add.',
    answer: 'play organ',
  },
  gibbet: {
    kind: 'hoard',
    room: 'gibbet-hill',
    name: 'iron gibbet',
    nouns: ['gibbet', 'cage', 'latch'],
    souls: 8,
    listing: 'An iron gibbet turns in the wind, crowded.',
    description:
      'Eight sentences were served in it, and nobody was ever told to open it afterwards. It is only on the latch.',
    verbs: 'open',
    freeing: 'They climb down stiffly, helping each other. Two of them, it turns out, did it.',
    empty: 'It swings higher without the weight.',
    answer: 'open gibbet',
  },
  whistle: {
    kind: 'hoard',
    room: 'lost-shift',
    name: 'steam whistle',
    nouns: ['whistle', 'cord'],
    souls: 10,
    listing: 'A steam whistle is bolted to a prop, with its cord hanging.',
    description: 'It marks the end of the shift. The man whose job it was to pull the cord was the first one hit.',
    verbs: 'move ring play breathe',
    freeing: "It screams sixty years of six o'clock. Ten picks hit the floor together.",
    empty: 'It is still warm.',
    answer: 'pull whistle',
  },
  toadstools: {
    kind: 'moon',
    room: 'clearing',
    name: 'ring of toadstools',
    nouns: ['toadstools', 'ring', 'circle', 'dancers'],
    souls: 5,
    listing: 'Five dancers go round the toadstools in the red light, with a gap in their ring.',
    description:
      'The figure needs six, and cannot end without. Someone would have to DANCE it with them, under the blood moon.',
    verbs: 'dance',
    freeing:
      'You take two cold hands. It is a simple step, and it ends in a bow; they have been trying to get to the bow since Lammas of 1604.',
    empty: 'The grass is already growing back.',
    answer: 'dance',
  },
  moondial: {
    kind: 'moon',
    room: 'graveyard',
    name: 'moondial',
    nouns: ['moondial', 'dial', 'gnomon'],
    souls: 4,
    listing: 'A moondial throws four red shadows, all struggling.',
    description:
      'Under the blood moon, its point pins four shadows to the hour they died. The dial looks as if it would turn.',
    verbs: 'turn move push',
    freeing: 'You grind it round to a minute past. The shadows pull their hems free.',
    empty: 'It says that it is later than it was.',
    answer: 'turn moondial',
  },
} as const satisfies Record<string, Captive>;

export type CaptiveId = keyof typeof captives;

/** Classic's two great mirrors, which hold souls here. */
export const greatMirror = {
  clue: 'Two strangers stand behind your reflection, and not behind you. They watch your mouth, hoping that you will BREATHE on the glass.',
  freeing: {
    'mirror-south':
      'The mist spreads wider than one breath should. When it clears, the two strangers are on this side.',
    'mirror-north': 'Your breath freezes on the glass in the shape of a door, and two people use it.',
  },
} as const;
