import { type CaptiveId, captives } from '../content/haunting/captives.ts';
import { isShadeVisible } from '../content/haunting/shades.ts';
import type { HauntedReader } from '../rules/haunting/haunted.ts';
import { isMoonDown } from '../rules/haunting/moon/cycle.ts';
import { PHASES } from '../rules/haunting/registrar/config.ts';
import { getBossView } from '../rules/haunting/registrar/fight.ts';
import { getSanity } from '../rules/haunting/sanity/sanity.ts';
import { souls } from '../rules/haunting/souls/currency.ts';
import { Ally, getPrice } from '../rules/haunting/souls/spending.ts';
import { PRICES, RELIEF } from '../rules/haunting/tuning.ts';
import type { HauntedRoomId, HauntedThingId } from '../rules/ids.ts';
import { createCommandGoal, type Goal, isStolen } from './goal.ts';
import { type BotCommand, fetchThings, findRoute, getTypedName, sendInRoom } from './navigation.ts';
import { dam, descent, exorcism, torch, willMoonBeUp } from './treasure-goals.ts';

const hasEnough = ({ world }: HauntedReader): boolean => souls.reached(world, 'deaths-apprentice');

/** An errand that is only worth running for the souls in it. */
const untilEnoughSouls = (goal: Goal): Goal => ({ ...goal, done: (story) => hasEnough(story) || goal.done(story) });

function createFreeGoal(id: CaptiveId): Goal {
  const { room, answer, kind } = captives[id];
  const ready = (story: HauntedReader): boolean =>
    kind === 'moon' ? willMoonBeUp(story, room) : findRoute(story, room) !== undefined;
  return createCommandGoal(room, answer, (story) => story.is(id, 'freed'), { ready });
}

function unseal(room: HauntedRoomId, seal: HauntedThingId, ready: (balance: number) => boolean): Goal {
  return createCommandGoal(room, 'unseal', (story) => story.is(seal, 'unsealed'), {
    ready: ({ world }) => ready(souls.balance(world)),
  });
}

const ceremony: Goal = {
  done: (story) => story.is('temple', 'hallowed'),
  carries: ['bell', 'candles'],
  isExclusive: (story) => story.turnsLeft('ceremony') > 0,
  step: (story) =>
    story.turnsLeft('ceremony') > 0
      ? 'pray'
      : (fetchThings(story, 'candles') ??
        (story.is('candles', 'on') ? 'extinguish candles' : undefined) ??
        fetchThings(story, 'bell') ??
        sendInRoom(story, 'temple', 'ring bell')),
};

/** The souls that lie along the treasure hunter's way, which are freed in passing. */
export function freeNearbySouls(story: HauntedReader): BotCommand {
  if (hasEnough(story)) return undefined;
  if (isShadeVisible(story, story.here)) return 'listen';
  for (const id of story.contents(story.here)) {
    if (story.is(id, 'freed')) continue;
    if (id === 'mirror-north' || id === 'mirror-south') return 'breathe on mirror';
    const captive = captives[id as CaptiveId];
    if (captive && !(captive.kind === 'moon' && isMoonDown(story.world))) return captive.answer;
  }
  return undefined;
}

/** The rites that must be held before the exorcism uses up the candles. */
export const rites: readonly Goal[] = [
  createCommandGoal('altar-room', 'bleed', (story) => story.is('altar', 'bloodied'), { carries: ['sword'] }),
  ceremony,
];

/** The hidden places, until there are a hundred souls. */
export const soulHunt: readonly Goal[] = [
  unseal('attic', 'bricks', (balance) => balance >= 5),
  createFreeGoal('cradle'),
  unseal('graveyard', 'slab', (balance) => balance >= 20),
  createFreeGoal('jars'),
  createFreeGoal('moondial'),
  createFreeGoal('toadstools'),
  createFreeGoal('gibbet'),
  createFreeGoal('sombre-portrait'),
  createFreeGoal('wet-portrait'),
  unseal('atlantis-room', 'coral-door', (balance) => balance >= 10),
  createFreeGoal('organ'),
  createFreeGoal('whistle'),
  createCommandGoal('kitchen', 'sleep', () => false, { ready: ({ world }) => isMoonDown(world) }),
].map(untilEnoughSouls);

/** All that a bot with no eye for treasure must do before the hidden places. */
export const groundwork: readonly Goal[] = [
  ...descent,
  torch,
  ...rites,
  ...dam,
  exorcism,
  createCommandGoal('land-of-the-dead', 'look', (story) => story.visited('land-of-the-dead')),
];

const LOW_HEALTH = 10;

/** Returns something that can destroy the ledger: holy water if it is held or the torch is stolen, or else the torch. */
function selectLedgerTool(story: HauntedReader): HauntedThingId {
  const waters = (['holy-water', 'holy-flask'] as const).filter(
    (id) => story.roomOf(id) && story.visited(story.roomOf(id)!),
  );
  const fallback = isStolen(story, 'torch') ? (waters[0] ?? 'matchbook') : 'torch';
  return waters.find((id) => story.holds(id)) ?? fallback;
}

function getDiscoveryCommand(story: HauntedReader, phaseNumber: number): string {
  if (phaseNumber !== 2) return phaseNumber === 1 ? 'ring bell' : 'mortimer';
  const tool = selectLedgerTool(story);
  if (story.is(tool, 'blessed')) return `throw ${getTypedName(story, tool)} at ledger`;
  return story.is(tool, 'on') ? `burn ledger with ${tool}` : 'light match';
}

/** Answers the Registrar's announced move, as the grimoire advises. */
function chooseBossCommand(story: HauntedReader): string {
  const { world } = story;
  const { intent, phase, playerHealth } = getBossView(world)!;
  const food = story.held.find((id) => story.is(id, 'blessed') && story.is(id, 'edible'));
  const canSoothe = souls.balance(world) >= getPrice(world, 'sanity');
  if (intent.name === 'Strike Out') return 'dodge';
  if (playerHealth <= LOW_HEALTH && (food || canSoothe)) return food ? `eat ${getTypedName(story, food)}` : 'soothe';
  if (!story.is('registrar', PHASES[phase.number - 1]!.ward)) return getDiscoveryCommand(story, phase.number);
  if (souls.balance(world) >= PRICES.testimony + (playerHealth > 2 * LOW_HEALTH ? 0 : getPrice(world, 'sanity')))
    return 'testify';
  if (!story.is('registrar', 'noted-blade')) return 'attack registrar with sword';
  if (getSanity(world) > RELIEF.blessed) return 'wither registrar';
  return canSoothe ? 'soothe' : 'attack registrar with sword';
}

/** Summons an ally, and fights the Registrar. */
export const bossFight: Goal = {
  done: (story) => story.is('registrar', 'beaten'),
  ready: hasEnough,
  carries: ['sword', 'bell'],
  isExclusive: ({ world }) => getBossView(world) !== null,
  step(story) {
    const { world } = story;
    if (getBossView(world)) return chooseBossCommand(story);
    const summons = world.peek(Ally).turns === 0 && souls.balance(world) >= PRICES.aid;
    return (
      fetchThings(story, 'sword', selectLedgerTool(story), 'bell') ??
      sendInRoom(story, 'land-of-the-dead', summons ? 'summon' : 'attack registrar with sword')
    );
  },
};

/** Leaves by the door behind the Registrar. */
export const staffDoor = createCommandGoal('land-of-the-dead', 'south', () => false);
