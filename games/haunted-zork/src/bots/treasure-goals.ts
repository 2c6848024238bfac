import { getRemainingStrength } from '../rules/classic/fighters.ts';
import { TREASURES } from '../rules/classic/points.ts';
import type { ZorkReader } from '../rules/classic/zork.ts';
import { isCursed } from '../rules/haunting/curse/curses.ts';
import { getEntries, type HauntedReader } from '../rules/haunting/haunted.ts';
import { isMoonDown, isMoonUp, moon } from '../rules/haunting/moon/cycle.ts';
import { isEnabled } from '../rules/haunting/options.ts';
import type { HauntedThingId } from '../rules/ids.ts';
import { createCommandGoal, type Goal, isStolen } from './goal.ts';
import {
  type BotCommand,
  fetchThings,
  findRoute,
  getFreeLoad,
  getTypedName,
  sendInRoom,
  turnOnLamp,
  walkTo,
} from './navigation.ts';

/** The turns that a bot keeps in hand for doors and lamps on its way to shelter. */
const SHELTER_MARGIN = 2;

const TRUE_TREASURES = getEntries(TREASURES).flatMap(([id]) => (id.startsWith('broken-') ? [] : id));

const isSecured = (story: HauntedReader, id: HauntedThingId): boolean =>
  story.holds(id) || story.placeOf(id) === 'trophy-case';
const isGone = (id: HauntedThingId) => (story: HauntedReader) => story.placeOf(id) === undefined;

/** Wounds lower the load, and the lights are never put down. */
const canLift = (story: HauntedReader, id: HauntedThingId): boolean =>
  story.weight(id) + story.weight('lamp') + story.weight('torch') <= getFreeLoad(story) + story.weight('player');

/** Picks up a treasure, once it is to be had. The bot cases it when it next passes the living room. */
function createCollectGoal(id: HauntedThingId, first?: (story: HauntedReader) => BotCommand): Goal {
  return {
    done: (story) => isSecured(story, id) || isStolen(story, id),
    ready: (story) => story.roomOf(id) !== undefined && !story.is(id, 'hidden') && canLift(story, id),
    carries: [id],
    step: (story) => (story.moved(id) ? undefined : first?.(story)) ?? fetchThings(story, id),
  };
}

/** In the haunting, the dead are asked before they are robbed. */
function askPermission(room: 'egyptian-room' | 'maze-5'): (story: HauntedReader) => BotCommand {
  return (story) =>
    isEnabled(story.world, 'curse') && !story.is(room, 'prayed-over') ? sendInRoom(story, room, 'pray') : undefined;
}

/** Whether the moon will be up on reaching a room. */
export function willMoonBeUp(story: HauntedReader, room: Parameters<typeof findRoute>[1]): boolean {
  if (!isEnabled(story.world, 'moon')) return true;
  return !isMoonDown(story.world) && moon.at(story.world).remaining > (findRoute(story, room)?.length ?? 0) + 3;
}

const isAboveGround = (story: HauntedReader): boolean =>
  story.is(story.here, 'outdoors') || story.here === 'kitchen' || story.here === 'living-room';

const rainbow = (ready?: Goal['ready']): Goal => ({
  done: (story) => story.is('rainbow', 'solid'),
  ready,
  carries: ['sceptre'],
  step: (story) =>
    fetchThings(story, 'sceptre') ??
    sendInRoom(story, 'end-of-rainbow', isMoonDown(story.world) ? 'sleep' : 'wave sceptre'),
});

/** Makes for the kitchen as the moon nears, and sleeps through it, unless it has business with the rainbow. */
export function shelter(story: HauntedReader): BotCommand {
  const { world } = story;
  const needsRainbow =
    (story.moved('sceptre') && !isStolen(story, 'sceptre') && !story.moved('pot-of-gold')) ||
    (story.moved('buoy') && !story.moved('scarab'));
  const way = findRoute(story, 'kitchen');
  if (needsRainbow || !way || story.roomOf('torch') === 'shaft-room' || isBelow(story, 'torch')) return undefined;
  if (!isMoonDown(world)) return sendInRoom(story, 'kitchen', 'sleep');
  return moon.at(world).remaining <= way.length + SHELTER_MARGIN ? sendInRoom(story, 'kitchen', 'wait') : undefined;
}

const RITE = ['matchbook', 'bell', 'black-book', 'candles'] as const;

/** Bell, candles and book, at the gate of the dead. */
export const exorcism: Goal = {
  done: isGone('ghosts'),
  carries: RITE,
  isExclusive: (story) => story.turnsLeft('bell-note') + story.turnsLeft('candle-flare') > 0,
  step(story) {
    if (story.turnsLeft('candle-flare') > 0) return 'read black book';
    if (story.turnsLeft('bell-note') > 0)
      return (
        fetchThings(story, 'candles') ?? (story.is('matchbook', 'on') ? 'light candles with match' : 'light match')
      );
    const snuff = story.holds('candles') && story.is('candles', 'on') ? 'extinguish candles' : undefined;
    return snuff ?? fetchThings(story, ...RITE) ?? sendInRoom(story, 'entrance-to-hades', 'ring bell');
  },
};

/** The gate of the dead is the worst place to be under the moon, so other errands go first while it is up. */
export const prudentExorcism: Goal = { ...exorcism, ready: ({ world }) => !isMoonUp(world) };

const ogre: Goal = {
  done: isGone('troll'),
  carries: ['rope', 'sword'],
  step(story) {
    const weapon = isStolen(story, 'sword') ? 'nasty-knife' : 'sword';
    return (
      fetchThings(story, 'rope', weapon) ??
      sendInRoom(story, 'troll-room', `kill troll with ${getTypedName(story, weapon)}`)
    );
  },
};

const thief: Goal = {
  done: isGone('thief'),
  ready: (story) => story.turnsLeft('healing') === 0,
  carries: ['nasty-knife', 'egg'],
  isExclusive: (story) => story.here === 'treasure-room',
  step(story) {
    // A wounded bot may be unable to lift its knife again without putting something down.
    if (story.placeOf('nasty-knife') === 'treasure-room' && getFreeLoad(story) < story.weight('nasty-knife'))
      return `drop ${getTypedName(story, story.held.toSorted((a, b) => story.weight(b) - story.weight(a))[0]!)}`;
    // His wounds never heal, so there is no shame in leaving to mend one's own.
    const isFrail = story.turnsLeft('healing') > 0 && getRemainingStrength(story as ZorkReader, 'player') <= 2;
    if (story.here === 'treasure-room' && isFrail && story.holds('nasty-knife')) return 'down';
    const hasEggToGive = !isStolen(story, 'egg') && !story.is('egg', 'open');
    if (hasEggToGive)
      return fetchThings(story, 'nasty-knife', 'egg') ?? sendInRoom(story, 'treasure-room', 'give egg to thief');
    return fetchThings(story, 'nasty-knife') ?? sendInRoom(story, 'treasure-room', 'kill thief with nasty knife');
  },
};

const songbird: Goal = {
  done: (story) => story.is('bauble', 'paid'),
  carries: ['canary', 'bauble'],
  step: (story) =>
    story.placeOf('bauble')
      ? fetchThings(story, 'bauble')
      : (fetchThings(story, 'canary') ?? sendInRoom(story, 'forest-path', 'wind canary')),
};

const isBelow = (story: HauntedReader, id: HauntedThingId | 'player'): boolean =>
  story.roomOf(id) === 'drafty-room' || story.roomOf(id) === 'machine-room';

function stow(story: HauntedReader, id: HauntedThingId): BotCommand {
  if (story.placeOf(id) === 'basket') return undefined;
  return (
    fetchThings(story, id) ?? sendInRoom(story, story.roomOf('basket')!, `put ${getTypedName(story, id)} in basket`)
  );
}

function pressCoal(story: HauntedReader): BotCommand {
  const isOpen = story.is('machine', 'open');
  if (story.placeOf('coal') === 'machine') return isOpen ? 'close lid' : 'turn switch with screwdriver';
  return (
    fetchThings(story, 'torch', 'screwdriver', 'coal') ??
    sendInRoom(story, 'machine-room', isOpen ? 'put coal in machine' : 'open lid')
  );
}

function loadBasket(story: HauntedReader): BotCommand {
  if (isBelow(story, 'basket')) return walkTo(story, 'drafty-room');
  const tools = story.placeOf('screwdriver') === 'basket' ? undefined : fetchThings(story, 'screwdriver', 'lamp');
  const lamp = story.here === 'shaft-room' ? turnOnLamp(story) : undefined;
  return (
    tools ??
    lamp ??
    stow(story, 'torch') ??
    stow(story, 'screwdriver') ??
    stow(story, 'coal') ??
    sendInRoom(story, 'shaft-room', 'lower basket')
  );
}

const diamond: Goal = {
  done: (story) => story.roomOf('diamond') !== undefined && !isBelow(story, 'diamond'),
  carries: ['screwdriver', 'garlic', 'coal'],
  isExclusive: (story) => isBelow(story, 'player') || story.here === 'timber-room',
  step(story) {
    const isMade = story.roomOf('diamond') !== undefined;
    if (isBelow(story, 'player'))
      return isMade
        ? (stow(story, 'diamond') ?? stow(story, 'torch') ?? walkTo(story, 'timber-room'))
        : pressCoal(story);
    if (!isMade) return wardOffBat(story) ?? loadBasket(story);
    // The bracelet lies in the gas, so it is fetched while the torch is elsewhere.
    const bracelet = story.roomOf('bracelet') === 'gas-room' ? fetchThings(story, 'bracelet') : undefined;
    return bracelet ?? sendInRoom(story, 'shaft-room', 'raise basket');
  },
};

/** Garlic left in the roost keeps the bat off for good. */
function wardOffBat(story: HauntedReader): BotCommand {
  if (story.placeOf('garlic') === 'bat-room' || !story.placeOf('bat')) return undefined;
  return fetchThings(story, 'screwdriver', 'garlic') ?? sendInRoom(story, 'bat-room', 'drop garlic');
}

function afloat(story: HauntedReader): string {
  if (story.here === 'dam-base') return 'launch';
  if (story.here === 'river-4') return fetchThings(story, 'buoy') ?? 'east';
  return story.here === 'sandy-beach' ? 'get out of boat' : 'wait';
}

const voyage: Goal = {
  done: (story) => story.moved('emerald'),
  ready: (story) => story.is('rainbow', 'solid'),
  carries: ['pump', 'buoy'],
  isExclusive: (story) => story.vehicle !== undefined,
  step(story) {
    if (story.vehicle) return afloat(story);
    if (story.moved('buoy')) return fetchThings(story, 'emerald');
    const blade = story.held.find((id) => story.is(id, 'weapon'));
    if (blade) return sendInRoom(story, 'living-room', `drop ${getTypedName(story, blade)}`);
    if (story.placeOf('inflated-boat')) return sendInRoom(story, 'dam-base', 'board boat');
    const shore = story.roomOf('folded-boat');
    if (shore !== 'dam-base' || story.holds('folded-boat'))
      return fetchThings(story, 'folded-boat') ?? sendInRoom(story, 'dam-base', 'drop plastic');
    return fetchThings(story, 'pump') ?? sendInRoom(story, 'dam-base', 'inflate plastic with pump');
  },
};

/** Into the house, down the trap door and past the ogre. */
export const descent: readonly Goal[] = [
  createCommandGoal('living-room', 'move rug', (story) => !story.is('trap-door', 'hidden'), { carries: ['lamp'] }),
  ogre,
  createCommandGoal('dome-room', 'tie rope to railing', (story) => story.is('rope', 'tied'), { carries: ['rope'] }),
];

/** Drains the lake, and picks up the tools that lie on the way. */
export const dam: readonly Goal[] = [
  createCommandGoal('dam-lobby', 'take matchbook', (story) => story.moved('matchbook')),
  createCommandGoal('maintenance-room', 'push yellow button', (story) => story.is('green-bubble', 'primed')),
  createCommandGoal('maintenance-room', 'take screwdriver', (story) => story.moved('screwdriver')),
  createCommandGoal('dam-top', 'turn bolt with wrench', (story) => story.is('dam', 'sluicing'), {
    carries: ['wrench'],
  }),
];

/** Fetches the light that never runs down. */
export const torch = createCollectGoal('torch');

/** The thief is not to be met with wounds. The bot waits in the living room, which does nothing for its sanity. */
const convalesce: Goal = {
  done: (story) => story.turnsLeft('healing') === 0 || isGone('thief')(story),
  step: (story) =>
    sendInRoom(story, 'living-room', story.holds('lamp') && story.is('lamp', 'on') ? 'turn off brass lantern' : 'wait'),
};

/** A curse tarnishes the treasures and loses fights. Without holy water, it is slept off. */
const liftCurse: Goal = {
  done: ({ world }) => !isCursed(world),
  step: (story) =>
    story.placeOf('holy-water')
      ? (fetchThings(story, 'holy-water') ?? 'drink vial')
      : sendInRoom(story, 'kitchen', 'sleep'),
};

/** Cases the last of the treasures, and walks into the barrow. */
export const barrow: Goal = {
  done: () => false,
  ready: (story) => story.is('stone-barrow', 'revealed') || TRUE_TREASURES.every((id) => isSecured(story, id)),
  step(story) {
    if (story.is('stone-barrow', 'revealed')) return sendInRoom(story, 'stone-barrow', 'enter barrow');
    return sendInRoom(story, 'living-room', 'put torch in case');
  },
};

/** All nineteen treasures, in a sensible order. A bot that `prays` asks the dead before it robs them. */
export const treasureHunt = (prays: boolean): Goal[] => [
  createCollectGoal('egg'),
  ...descent,
  torch,
  createCollectGoal('coffin', prays ? askPermission('egyptian-room') : undefined),
  createCollectGoal('sceptre', prays ? askPermission('egyptian-room') : undefined),
  rainbow((story) => isAboveGround(story) && willMoonBeUp(story, 'end-of-rainbow') && !isStolen(story, 'sceptre')),
  createCollectGoal('pot-of-gold'),
  createCollectGoal('painting'),
  createCollectGoal('platinum-bar'),
  ...dam,
  prudentExorcism,
  { ...createCollectGoal('skull'), ready: (story) => isGone('ghosts')(story) },
  createCollectGoal('trident'),
  {
    ...createCollectGoal('trunk'),
    step: (story) => (story.moved('pump') ? undefined : fetchThings(story, 'pump')) ?? fetchThings(story, 'trunk'),
  },
  createCollectGoal('bag-of-coins', prays ? askPermission('maze-5') : undefined),
  createCommandGoal('cyclops-room', 'odysseus', isGone('cyclops')),
  liftCurse,
  convalesce,
  thief,
  createCollectGoal('chalice'),
  songbird,
  rainbow(),
  exorcism,
  diamond,
  createCollectGoal('diamond'),
  createCollectGoal('jade-figurine'),
  voyage,
  createCommandGoal('sandy-cave', 'dig sand with shovel', (story) => !story.is('scarab', 'hidden'), {
    carries: ['shovel'],
  }),
  ...TRUE_TREASURES.map((id) => createCollectGoal(id)),
];
