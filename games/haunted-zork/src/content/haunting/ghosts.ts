import type { HauntedThingId, RoomId } from '../../rules/ids.ts';

declare module '../../rules/ids.ts' {
  interface HauntedThingIds extends Ids<GhostId> {}
}

export type GhostId = `ghost-${'bride' | 'guide' | 'engineer' | 'porter' | 'page' | 'scribe' | 'twin'}`;

/** One of the crowd at the gate. Under the blood moon it walks its `route`, back to where it died. */
export interface Ghost {
  name: string;
  nouns: readonly string[];
  route: readonly RoomId[];
  listing: string;
  description: string;
  mutters: readonly string[];
  laid: string;
  /** What it wants, which no treasure or puzzle needs. `plea` answers TALK TO, and `clue` answers `topic`. */
  wish: { thing: HauntedThingId; plea: string; topic: string; clue: string; thanks: string };
}

const toMirror = ['cave-south', 'mirror-room-south'] as const;
const toWheel = [...toMirror, 'narrow-passage', 'round-room'] as const;
const toDam = [...toWheel, 'north-south-passage', 'deep-canyon', 'dam-top', 'dam-lobby'] as const;
const throughGlass = [...toMirror, 'mirror-room-north'] as const;

/** The seven who leave the gate under the moon. */
export const ghosts: Readonly<Record<GhostId, Ghost>> = {
  'ghost-bride': {
    name: 'ghostly bride',
    nouns: ['bride'],
    route: [...throughGlass, 'cold-passage'],
    listing: 'A ghostly bride stands here, looking past you for someone else.',
    description: 'He said that he would only be a minute, and to wait by the bend.',
    mutters: ['"Is he behind you?" asks the bride.', 'The bride tries your arm, and finds it the wrong one.'],
    laid: 'The bride takes off her veil, says a short word about him, and goes.',
    wish: {
      thing: 'signet-ring',
      plea: '"I would settle for the ring," says the bride. "It need not be his."',
      topic: 'ring/signet/wedding/groom/him',
      clue: '"The hangman was buried in one, in the family plot. He has had his wear out of it."',
      thanks: "The bride puts it on, holds it at arm's length, and finds that this was the part that she wanted.",
    },
  },
  'ghost-guide': {
    name: 'ghostly usher',
    nouns: ['usher'],
    route: toDam,
    listing: 'A ghostly usher is walking backwards here, with one arm raised.',
    description: 'He was walking backwards when he died, too.',
    mutters: [
      '"Do keep together," says the usher.',
      '"And on your right," says the usher, "the place where it happens."',
    ],
    laid: 'The usher hopes that you have enjoyed your visit, and steps back into nothing.',
    wish: {
      thing: 'guidebook',
      plea: '"I have forgotten what comes next," says the usher. "If I only had the guidebook."',
      topic: 'guidebook/book/tour',
      clue: '"I put it down on a bench in the lobby of the dam, just for a moment."',
      thanks: 'The usher finds his place. "And that concludes the tour," he reads, astonished, and it does.',
    },
  },
  'ghost-engineer': {
    name: 'ghostly engineer',
    nouns: ['engineer'],
    route: [...toDam, 'maintenance-room'],
    listing: 'A ghostly engineer drips here, with one finger held out.',
    description: 'The tip of the finger is blue.',
    mutters: [
      '"I only wondered what it did," says the engineer.',
      'The engineer opens his mouth, and it runs for some time.',
    ],
    laid: 'The engineer drains away, clockwise.',
    wish: {
      thing: 'tube',
      plea: '"I could have stopped it," says the engineer, "if I had got the cap off the tube."',
      topic: 'tube/gunk/leak/button',
      clue: '"It is still in the room with the buttons. I can see it from where I drowned."',
      thanks:
        'The engineer gets the cap off at last, seals himself, and stops dripping. Without that, there is nothing left of him.',
    },
  },
  'ghost-porter': {
    name: 'ghostly pedlar',
    nouns: ['pedlar', 'peddler'],
    route: [...toWheel, 'east-west-passage'],
    listing: 'A ghostly pedlar lies here on his back, being dragged by nothing.',
    description: 'He called at the door to the west, to ask if they had any knives to grind.',
    mutters: [
      '"Lovely edge on it," says the pedlar. "I did that."',
      'The pedlar offers you a bootlace, and then the foot.',
    ],
    laid: 'The pedlar gets up, dusts his heels, and takes his custom elsewhere.',
    wish: {
      thing: 'rusty-knife',
      plea: '"One more job," says the pedlar. "Something really neglected. Have you a rusty knife?"',
      topic: 'knife/knives/job/grinding',
      clue: '"There is a shocker in the bone maze, by the gentleman sitting down. Ask him first."',
      thanks: 'The pedlar grinds it until there is no knife left, only edge, and goes off along it.',
    },
  },
  'ghost-page': {
    name: 'ghostly herald',
    nouns: ['herald'],
    route: [...throughGlass, 'cave-north', 'atlantis-room'],
    listing: 'A ghostly herald waits here with urgent news.',
    description: 'The news is that the sea is coming. He has never found a good moment.',
    mutters: ['"Sire," begins the herald, and loses his nerve.', 'The herald lifts his trumpet, and a crab looks out.'],
    laid: '"Too late, is it?" says the herald, with enormous relief.',
    wish: {
      thing: 'leaflet',
      plea: '"I cannot say it," whispers the herald. "If it were only in writing. Any letter would do."',
      topic: 'letter/leaflet/news/writing/sea',
      clue: '"I hear that there is a mailbox, up above, that nobody ever empties."',
      thanks: 'The herald slides it under a door that is not there, knocks, and runs away for ever.',
    },
  },
  'ghost-scribe': {
    name: 'ghostly scribe',
    nouns: ['scribe'],
    route: [...toWheel, 'engravings-cave'],
    listing: 'A ghostly scribe hovers here, ready to take down your last words.',
    description: 'He got everyone else, and left no room for his own.',
    mutters: [
      '"Was that them?" asks the scribe. "No? Take your time."',
      'The scribe measures you, and rules a rather short line.',
    ],
    laid: '"Oh," says the scribe, and is so pleased with it that he writes it down.',
    wish: {
      thing: 'owners-manual',
      plea: '"I am out of paper," says the scribe. "There was a manual with a blank back, I know."',
      topic: 'paper/manual/last words',
      clue: '"The artist pinned it up, beyond the gallery. Nobody reads them."',
      thanks: 'The scribe turns it over, thinks, writes THE END, and is.',
    },
  },
  'ghost-twin': {
    name: 'ghostly twin',
    nouns: ['twin'],
    route: toMirror,
    listing: 'A ghostly twin is here, doing everything that you do a moment early.',
    description: 'You never had a twin. Your mother was always very firm about that.',
    mutters: ['The twin flinches. A moment later, so do you.', '"It was my turn," says the twin.'],
    laid: 'The twin waves goodbye. You find that you are about to.',
    wish: {
      thing: 'burned-out-lantern',
      plea: '"You got a lantern," says the twin. "I want one. Mine should be dead."',
      topic: 'lantern/lamp/turn/mother',
      clue: '"There is one just like yours in the bone maze, a little further along."',
      thanks: 'The twin clicks it on, and walks away by the dark that comes out of it.',
    },
  },
};
