import { definePlugin } from '@gloam/core';
import { defineStory } from '@gloam/fiction';
import { combat } from '../../rules/classic/combat.ts';
import { cyclopsTemper } from '../../rules/classic/cyclops.ts';
import { darkness } from '../../rules/classic/darkness.ts';
import { mortality } from '../../rules/classic/death.ts';
import { Opening } from '../../rules/classic/events.ts';
import { flames } from '../../rules/classic/flames.ts';
import { lamplight } from '../../rules/classic/lamp.ts';
import { MAX_SCORE } from '../../rules/classic/points.ts';
import { scoring } from '../../rules/classic/score.ts';
import { swordGlow } from '../../rules/classic/sword.ts';
import { thieving } from '../../rules/classic/thief.ts';
import { canyon } from './canyon/rainbow.ts';
import { loudRoom } from './caverns/loud-room.ts';
import { mirrors } from './caverns/mirrors.ts';
import { caverns } from './caverns/passages.ts';
import { cellar } from './cellar/rooms.ts';
import { troll } from './cellar/troll.ts';
import { dam } from './dam/dam.ts';
import { maintenance } from './dam/maintenance.ts';
import { reservoir } from './dam/reservoir.ts';
import { everywhere } from './everywhere.ts';
import { egg } from './forest/egg.ts';
import { grating } from './forest/grating.ts';
import { woods } from './forest/woods.ts';
import { barrow } from './house/barrow.ts';
import { grounds } from './house/grounds.ts';
import { indoors } from './house/indoors.ts';
import { trapDoor } from './house/trap-door.ts';
import { water } from './house/water.ts';
import { cyclops } from './maze/cyclops.ts';
import { lair } from './maze/lair.ts';
import { maze } from './maze/passages.ts';
import { lowerMine } from './mine/lower.ts';
import { machinery } from './mine/machinery.ts';
import { upperMine } from './mine/upper.ts';
import { boat } from './river/boat.ts';
import { current } from './river/current.ts';
import { digging } from './river/digging.ts';
import { river } from './river/stretches.ts';
import { dome } from './temple/dome.ts';
import { hades } from './temple/hades.ts';
import { temple } from './temple/temple.ts';
import { deeds } from './verbs/deeds.ts';
import { gestures } from './verbs/gestures.ts';

const OPENING =
  'They say that there is an empire under these woods, that it fell down some time ago, and that nobody has been round to collect the valuables. You have walked a long way to see about that.\n\nType what you want to do. HELP explains, and HINT helps.';

/** The parser, the clock and the first room. */
export const zorkStory = defineStory({
  title: 'Haunted Zork',
  start: 'west-of-house',
  it: 'mailbox',
  opening: (world) => world.modified(Opening, OPENING),
  darkness:
    'You cannot see a thing. This is the kind of dark that grues live in, and they take people who walk about in it.',
  significantLetters: 6,
  maxScore: MAX_SCORE,
  waitTurns: 3,
});

/** The chapters of Zork I. Hints are offered, and `eachTurn` handlers run, in this order. */
export const classicChapters = [
  gestures,
  deeds,
  everywhere,
  scoring,
  darkness,
  grounds,
  indoors,
  trapDoor,
  water,
  troll,
  cellar,
  woods,
  egg,
  caverns,
  loudRoom,
  dome,
  temple,
  canyon,
  dam,
  reservoir,
  maintenance,
  hades,
  mirrors,
  maze,
  cyclops,
  grating,
  upperMine,
  lowerMine,
  machinery,
  boat,
  current,
  river,
  digging,
  lair,
  barrow,
  cyclopsTemper,
  lamplight,
  flames,
  thieving,
  swordGlow,
  combat,
  // Last, so that being dead is asked about first.
  mortality,
];

/** The whole of Zork I. */
export const classic = definePlugin({ name: 'classic', requires: classicChapters });
