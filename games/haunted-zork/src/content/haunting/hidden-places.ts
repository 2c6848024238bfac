import type { Action, Exit, RuleResult } from '@gloam/fiction';
import {
  defineHauntedChapter,
  defineHauntedRoom,
  getEntries,
  type HauntedReader,
  type HauntedStory,
  mapValues,
} from '../../rules/haunting/haunted.ts';
import { isEnabled } from '../../rules/haunting/options.ts';
import { applyShock } from '../../rules/haunting/sanity/sanity.ts';
import { souls } from '../../rules/haunting/souls/currency.ts';
import { spendSouls } from '../../rules/haunting/souls/spending.ts';
import type { HauntedRoomId, HauntedThingId } from '../../rules/ids.ts';

declare module '../../rules/ids.ts' {
  interface HauntedRoomIds
    extends Ids<'graveyard' | 'crypt' | 'nursery' | 'drowned-chapel' | 'gibbet-hill' | 'lost-shift'> {}
  interface HauntedThingIds extends Ids<'slab' | 'bricks' | 'coral-door'> {}
}

type HauntedExit = Exit<HauntedRoomId, HauntedThingId>;

/** What shuts each hidden area, and its price in souls. One with no price yields to dark magic. */
const SEALS = {
  slab: {
    room: 'graveyard',
    name: 'black slab',
    nouns: ['slab', 'stone'],
    price: 0,
    shut: '',
    description:
      'It has no handle, and a word on it that hurts to look at. A necromancer, one who had gathered 25 souls, could UNSEAL it.',
    opening: 'You say the word. It takes the skin off your tongue, and the slab slides away from a flight of steps.',
    open: 'Steps lead down where the slab was.',
  },
  bricks: {
    room: 'attic',
    name: 'bricked-up doorway',
    nouns: ['doorway', 'bricks', 'door'],
    price: 5,
    shut: 'A low doorway to the north has been bricked up.',
    description: 'The mortar was mixed with tears, and no tool will mark it. Five souls could UNSEAL it.',
    opening: 'Five souls go into the mortar like worms into a lawn, and the bricks sit down.',
    open: 'A low doorway stands open to the north.',
  },
  'coral-door': {
    room: 'atlantis-room',
    name: 'coral door',
    nouns: ['door', 'coral'],
    price: 10,
    shut: 'A door to the east is grown over with coral. Somebody behind it is holding a note.',
    description: 'It has been shut for three thousand years, and has healed. Ten souls could UNSEAL it.',
    opening: 'Ten souls put their shoulders to the coral, and it cracks from top to bottom.',
    open: 'The coral door stands open to the east.',
  },
} as const;

type SealId = keyof typeof SEALS;

const seesPaths = ({ world }: HauntedReader): boolean =>
  isEnabled(world, 'souls') && souls.reached(world, 'soul-reaper');
const hiddenPath = (to: HauntedRoomId): HauntedExit => ({ to, if: seesPaths, secret: true });
const sealed = (to: HauntedRoomId, seal: SealId): HauntedExit => ({
  to,
  if: (story) => story.is(seal, 'unsealed'),
  secret: true,
  blocked: SEALS[seal].description,
});

/** The sentence that each room with a hidden path gains at 50 souls. */
const PATHS: Partial<Record<HauntedRoomId, string>> = {
  'forest-1': 'A line of pale footprints, which only a reaper could see, climbs northwest.',
  'mine-entrance': 'To a reaper, the rock to the north is plainly an opening.',
  graveyard: 'The corpse road, which the dead take to their gate, glimmers away west.',
  'cave-south': 'The corpse road comes in from the east, a short cut to the graves.',
};

/** What a room's description says of its seal and its hidden path. */
export function describeSecrets(story: HauntedReader, room: HauntedRoomId): string[] {
  if (!isEnabled(story.world, 'souls')) return [];
  const seals = getEntries(SEALS).filter(([, seal]) => seal.room === room);
  return [
    ...seals.map(([id, { open, shut }]) => (story.is(id, 'unsealed') ? open : shut)),
    (seesPaths(story) && PATHS[room]) || '',
  ];
}

function unseal(story: HauntedStory, { object }: Action<HauntedThingId>): RuleResult {
  const found = getEntries(SEALS).find(([id, { room }]) => room === story.here && (object ?? id) === id);
  if (!isEnabled(story.world, 'souls')) return 'That would take souls, and there are none to be had in this story.';
  if (!found) return 'There is no seal on that. Seals are at the attic, the graves and the drowned court.';
  const [id, { price, opening }] = found;
  if (story.is(id, 'unsealed')) return 'It is open already.';
  if (price === 0 && !souls.reached(story.world, 'necromancer'))
    return 'You cannot get your mouth round the word. Dark magic comes with 25 souls.';
  if (price > 0 && !spendSouls(story, price, 'a secret unlocked')) return true;
  story.set(id, 'unsealed');
  story.say(opening);
  if (price === 0) applyShock(story, 'minor', 'dark magic');
  return undefined;
}

/** The haunting's six rooms: the graves, three areas behind seals, and two at the ends of hidden paths. */
export const hiddenPlaces = defineHauntedChapter({
  name: 'hidden-places',
  rooms: {
    graveyard: defineHauntedRoom({
      region: 'house',
      traits: ['lit', 'outdoors', 'no-thief'],
      exits: {
        northeast: 'south-of-house',
        down: sealed('crypt', 'slab'),
        west: hiddenPath('cave-south'),
      },
      picture: 'graveyard',
      mapCell: [0, 2],
      haunted: {
        title: 'The Family Plot',
        description:
          'Six graves lie in a row, and a seventh has been started and thought better of. The soil is loose enough to dig, though the decent thing would be to PRAY. A slab of black stone is let into the turf. The house is northeast.',
        disturbed:
          'The family has moved over to make room. You can hear them under the soil, being quiet on purpose, and the black slab is breathing through its edges. PRAY, and do not dig. The house is northeast.',
        details: {
          seventh: 'A foot deep, and about your length.',
          'headstones/headstone/family/row':
            'A father, a mother, four daughters. The seventh stone has no dates, and says only OUR BOY, WHO WAS SO GOOD AT HIDING.',
          'soil/turf': 'It has been patted flat from underneath.',
          spike: 'It was put there for the lantern, or so one hopes.',
          'red shadows/shadow': 'They belong to nobody who is standing up.',
        },
      },
    }),
    crypt: defineHauntedRoom({
      region: 'house',
      traits: ['lit', 'no-thief'],
      exits: { up: 'graveyard', out: 'graveyard' },
      picture: 'crypt',
      mapCell: [0, 3],
      haunted: {
        title: 'The Preserving Room',
        description:
          'This vault has been fitted out as a pantry, with paper frills along the shelves. Somebody could not bear to let anything go off. Steps lead up to the graves.',
        disturbed:
          'There is a clean space on the shelf, and a label already written, and a smell of boiling sugar. You would keep beautifully. The steps go up.',
        details: {
          'shelves/shelf/frills/pantry/vault/label': 'The dates on the labels are all wet Sundays.',
          'steps/graves': 'Twelve steps, going up to the family.',
          'space/sugar': 'The space is about five and a half feet long, and has been sugared.',
          paper: 'Pinked with scissors, and changed every spring.',
        },
      },
    }),
    nursery: defineHauntedRoom({
      region: 'house',
      traits: ['lit', 'no-thief'],
      exits: { south: 'attic', out: 'attic' },
      picture: 'attic',
      mapCell: [3, -2],
      haunted: {
        title: 'The Walled-Up Nursery',
        description:
          'They searched for a year, and then could not stand the sight of his things. A sampler on the wall reads MORTIMER, HIS ROOM. Under it, in crayon, someone has counted to a hundred, over and over, in a hand that gets steadily more clerical. The attic is south.',
        disturbed:
          'Ninety-eight, says the wall. Ninety-nine. He has been waiting so long for anyone to call out MORTIMER and end the game that he has had to take a job. The attic is south.',
        details: {
          'thin crying/cry': 'It does not stop for breath.',
          'sampler/crayon/numbers/hand':
            'The last line is in copperplate: "As nobody is coming, I have accepted a position below." A person who is hiding has to come out when you say his name.',
          'bed/corner': 'It is made up fresh. There is nobody under it; they looked.',
        },
      },
    }),
    'drowned-chapel': defineHauntedRoom({
      region: 'mirrors',
      traits: ['no-thief'],
      exits: { west: 'atlantis-room', out: 'atlantis-room' },
      picture: 'drownedCourt',
      mapCell: [4, 11],
      haunted: {
        title: 'The Chapel of the Last Verse',
        description:
          'The sea came in between the third verse and the fourth. The hymn books are all open at the same page, floating at the height of hands. The court is west.',
        disturbed:
          'Twelve people have been holding one breath for three thousand years, and they have all turned to see whether you know how it goes. The way out is west.',
        details: {
          'hymn/hymns/verse/people': 'The fourth verse is the one about going home.',
          stops: 'Vox Humana is pulled out furthest, and dripping.',
          sea: 'It has gone out again, but kept its pew.',
          'books/book/page': 'Number ninety, for those in peril.',
        },
      },
    }),
    'gibbet-hill': defineHauntedRoom({
      region: 'forest',
      traits: ['lit', 'outdoors', 'no-thief'],
      exits: { southeast: 'forest-1', down: 'forest-1' },
      picture: 'gibbet',
      mapCell: [-2, -2],
      haunted: {
        title: 'Gibbet Hill',
        description:
          'A bald hill stands over the wood, where no hill can be seen from below. It has the best view in the county, kept for those who could not enjoy it. The path falls away southeast.',
        disturbed:
          'The crows have been told to expect you, and are working out who gets which eye. It is a lovely view. You should leave it, southeast, while you have something to leave it with.',
        details: {
          'view/hill/crows/crow': 'You can see the house from here. There is a face at every boarded window.',
          'wind/county': 'It blows from all quarters, so that everyone gets a turn.',
        },
      },
    }),
    'lost-shift': defineHauntedRoom({
      region: 'mine',
      traits: ['no-thief'],
      exits: { south: 'mine-entrance', out: 'mine-entrance' },
      picture: 'mine',
      mapCell: [0, 8],
      haunted: {
        title: 'The Lost Shift',
        description:
          'This gallery is on no plan, since the company found that cheaper than a rescue. Ten picks are still rising and falling at the face, with nobody on the ends. The pithead is south.',
        disturbed:
          'You can see the men now. They are worn as thin as soap, and one of them asks you, without stopping, if it is nearly six. The pithead is south.',
        details: {
          company: 'It has its offices a long way off, in the fresh air.',
          'picks/pick/men/face/gallery': 'They will not down tools until they hear the whistle.',
          prop: 'It is the only one that held.',
        },
      },
    }),
  },
  things: mapValues(SEALS, ({ room: start, name, nouns, description, open }, id) => ({
    name,
    nouns,
    start,
    traits: ['unlisted', 'thief-proof'],
    description: (story: HauntedReader) => (story.is(id, 'unsealed') ? open : description),
    before: {
      'open unlock move push raise damage take': (story: HauntedStory) =>
        story.is(id, 'unsealed') ? open : description,
    },
  })),
  amend: {
    rooms: {
      'south-of-house': { exits: { southwest: 'graveyard' } },
      attic: { exits: { north: sealed('nursery', 'bricks') } },
      'atlantis-room': { exits: { east: sealed('drowned-chapel', 'coral-door') } },
      'forest-1': { exits: { northwest: hiddenPath('gibbet-hill') } },
      'mine-entrance': { exits: { north: hiddenPath('lost-shift') } },
      'cave-south': { exits: { east: hiddenPath('graveyard') } },
    },
  },
  verbs: { unseal: { grammar: ['unseal', 'unseal [thing]'], run: unseal } },
});
