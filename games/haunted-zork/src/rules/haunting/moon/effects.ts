import { modify, on } from '@gloam/core';
import { type Direction, ExitFrom, RoomText, type RuleResult, readStory } from '@gloam/fiction';
import { PhaseBegan, SanityLoss } from '@gloam/haunt';
import { BatAwake, RiverTurns, ThiefBoldness } from '../../classic/events.ts';
import { healEnemy } from '../../classic/fighters.ts';
import type { HauntedRoomId } from '../../ids.ts';
import {
  defineHauntedChapter,
  getHauntedStory,
  type HauntedReader,
  type HauntedStory,
  isInSight,
  readHauntedStory,
  toClassicStory,
} from '../haunted.ts';
import { crimsonLight, moonTurns } from '../messages.ts';
import { notify, pickNextLine, pickRoomLine } from '../notices.ts';
import { wonders } from '../sanity/horrors.ts';
import { applyShockOnce } from '../sanity/sanity.ts';
import { formatTurnCount } from '../status-lines.ts';
import { MOON } from '../tuning.ts';
import { isMoonUp, moon } from './cycle.ts';

declare module '../../ids.ts' {
  interface HauntedThingIds extends Ids<'blood-moon'> {}
}

const COMPASS: readonly Direction[] = [
  'north',
  'northeast',
  'east',
  'southeast',
  'south',
  'southwest',
  'west',
  'northwest',
];

/** The fewest turns that a hurried stretch of river allows: one to snatch the buoy, and one to land. */
const LEAST_DRIFT = 2;

const NO_RAINBOW = 'There is only spray. The blood rainbow comes and goes with the blood moon.';

const inBoneMaze = (room: string): boolean => room.startsWith('maze-');

/** Returns the text of a detail that is present only outdoors, while the moon is up. */
function underMoon(text: string): (story: HauntedReader) => string {
  return (story) => (isMoonUp(story.world) && story.is(story.here, 'outdoors') ? text : '');
}

function announce(story: HauntedStory, phase: 'up' | 'down'): void {
  const where = story.is(story.here, 'outdoors') ? 'outdoors' : 'indoors';
  notify(
    story.world,
    phase === 'up' ? 'moonrise' : 'moonset',
    pickNextLine(story.world, `moon-${phase}-${where}`, moonTurns[phase][where]),
  );
  if (!inBoneMaze(story.here)) return;
  story.say('With a noise like every knuckle in the world, the maze turns round you.');
  story.look();
  story.interrupt();
  applyShockOnce(story, 'moderate', wonders['maze-turned']);
}

function refuseWithoutRainbow({ world, here }: HauntedStory): RuleResult {
  const rainbowRooms: HauntedRoomId[] = ['end-of-rainbow', 'aragain-falls', 'on-the-rainbow'];
  if (isMoonUp(world) || !rainbowRooms.includes(here)) return false;
  return `${NO_RAINBOW} It will be back in ${formatTurnCount(moon.at(world).remaining)}; you could SLEEP here until then.`;
}

/** All that the blood moon does to Classic's world, bar the ghosts. */
export const moonEffects = defineHauntedChapter({
  name: 'moon-effects',
  mechanic: 'moon',
  things: {
    'blood-moon': {
      name: 'blood moon',
      nouns: ['moon', 'moonlight'],
      adjectives: ['red', 'crimson'],
      start: 'everywhere',
      description({ world }) {
        const turns = formatTurnCount(moon.at(world).remaining);
        return isMoonUp(world)
          ? `You can feel it through anything, like a bad tooth. It will set in ${turns}.`
          : `It is under the world, working its way round. It will rise in ${turns}.`;
      },
      details: {
        'crimson puddle/puddles/eye': underMoon(
          'It is only the moon, reflected. It follows you from puddle to puddle.',
        ),
        'crimson dew': underMoon('It is warm, and dries brown.'),
        'own shadow': underMoon('It is standing a little nearer to you than your feet are.'),
        'crimson moths/moth': underMoon('They have all been to the moon, and got some on them.'),
      },
    },
  },
  amend: {
    things: {
      sceptre: { instead: { 'wave raise': refuseWithoutRainbow } },
      rainbow: {
        instead: {
          examine: (story) => !isMoonUp(story.world) && !story.is('rainbow', 'solid') && NO_RAINBOW,
          cross: (story) => story.here === 'end-of-rainbow' && refuseWithoutRainbow(story),
        },
      },
    },
  },
  afterTurn(story) {
    const { world } = story;
    const heals =
      isMoonUp(world) && world.turn % MOON.ogreHealsEvery === 0 && healEnemy(toClassicStory(story), 'troll');
    if (heals && isInSight(story, 'troll'))
      story.say("The ogre's wound purses its lips, and closes. It is the moon's doing.");
  },
  rules: [
    on(
      PhaseBegan,
      (world, { phase }) => world.outcome === undefined && announce(getHauntedStory(world), phase as 'up' | 'down'),
    ),
    modify(SanityLoss, (world, loss) => (isMoonUp(world) ? loss * MOON.losses : loss)),
    modify(BatAwake, (world) => isMoonUp(world)),
    modify(ThiefBoldness, (world, odds) => (isMoonUp(world) ? odds * MOON.thiefBoldness : odds)),
    modify(RiverTurns, (world, turns) => (isMoonUp(world) && turns > LEAST_DRIFT ? turns - 1 : turns)),
    modify(RoomText, (world, text, { room }) => {
      const story = readHauntedStory(world);
      if (!isMoonUp(world) || !story.is(room as HauntedRoomId, 'outdoors')) return text;
      return `${text} ${pickRoomLine(story, room as HauntedRoomId, crimsonLight, moon.at(world).round)}`;
    }),
    // Each moon turns the maze's compass a quarter further. The passages stay as they are, so no room is cut off.
    modify(ExitFrom, (world, exit, { room, direction }) => {
      if (!inBoneMaze(room) || !COMPASS.includes(direction) || !isMoonUp(world)) return exit;
      const eighths = 2 * (1 + (moon.at(world).round % 3));
      const unturned = COMPASS.at(COMPASS.indexOf(direction) - eighths)!;
      return readStory(world).getRoomDefinition(room).exits[unturned];
    }),
    // Only the way on to the rainbow from the near bank fades, so the far bank can always be left.
    modify(ExitFrom, (world, exit, { room }) =>
      room === 'end-of-rainbow' && exit?.to === 'on-the-rainbow' && !isMoonUp(world) ? { blocked: NO_RAINBOW } : exit,
    ),
  ],
});
