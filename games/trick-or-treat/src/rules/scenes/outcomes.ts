import {
  Basket,
  Candy,
  gainCandy,
  getMissingHealth,
  getNextSize,
  loseCandy,
  loseHealth,
  type Piece,
  restore,
  SIZES,
} from '@gloam/combat';
import type { Entity, World, WorldReader } from '@gloam/core';
import { type CandyId, candies } from '../../content/candies.ts';
import { CURSES, type CurseId, curses } from '../../content/curses.ts';
import { relics } from '../../content/relics.ts';
import type { Outcome } from '../../content/treats/treat.ts';
import { CurseGained } from '../events.ts';
import { changeMaxHealth } from '../perk.ts';
import { MIN_BASKET_SIZE } from '../picks.ts';
import { readPiece } from '../pieces.ts';
import { getPlayer, getPlayerHealth, Night, type Step } from '../state.ts';
import { getCandyFace } from '../view/items.ts';

/** An outcome with its house's stakes applied. Its text is made from the numbers that it uses. */
export interface ResolvedOutcome {
  text: string;
  candy?: Piece;
  refuse?: (world: WorldReader) => string | false;
  apply: (world: World) => void;
}

/** Describes healing by `amount`, limited to the health that the player is missing. */
export function describeHealing(world: WorldReader, amount: number): string {
  const missing = getMissingHealth(world, getPlayer(world));
  return missing < amount ? `Heal ${missing} (it could heal ${amount})` : `Heal ${amount}`;
}

function resolveHealthChange(reader: WorldReader, amount: number): ResolvedOutcome {
  if (amount > 0)
    return { text: `${describeHealing(reader, amount)}.`, apply: (world) => restore(world, getPlayer(world), amount) };
  return {
    text: `Lose ${-amount} health.`,
    refuse: (world) => getPlayerHealth(world).hp <= -amount && `You need more than ${-amount} health.`,
    apply: (world) => loseHealth(world, getPlayer(world), -amount),
  };
}

function resolveMaxHealthChange(amount: number): ResolvedOutcome {
  return {
    text: `${amount > 0 ? 'Gain' : 'Lose'} ${Math.abs(amount)} maximum health.`,
    refuse: (world) => getPlayerHealth(world).maxHp <= -amount && 'You have too little health to spare.',
    apply: (world) => changeMaxHealth(world, amount),
  };
}

function resolveGift(kind: CandyId, size: Piece['size']): ResolvedOutcome {
  const candy = { kind, size };
  return { text: `Get a ${candies.move(kind, size).name}.`, candy, apply: (world) => gainCandy(world, candy) };
}

function resolveCurse(curse: CurseId, times: number): ResolvedOutcome {
  const { name, text } = CURSES[curse];
  const duration = CURSES[curse].duration * times;
  return {
    text: `${name} for ${duration} fights: ${text}`,
    apply(world) {
      curses.lay(world, getPlayer(world), curse, { duration });
      world.emit(CurseGained, { curse, text: `Cursed: ${name}.` });
    },
  };
}

function enqueueStep(step: Step, times: number, text: string): ResolvedOutcome {
  return { text, apply: (world) => world.get(Night).steps.push(...Array<Step>(times).fill(step)) };
}

function refuseLoss(times: number): (world: WorldReader) => string | false {
  return (world) => world.peek(Basket).candies.length - times < MIN_BASKET_SIZE && 'Your basket is too empty already.';
}

function findLargestPieces(world: WorldReader, count: number): Entity[] {
  const rank = (candy: Entity): number => SIZES.indexOf(world.peek(candy, Candy).size);
  return world
    .peek(Basket)
    .candies.toSorted((a, b) => rank(b) - rank(a))
    .slice(0, count);
}

function loseBiggest(world: WorldReader, times: number): ResolvedOutcome {
  const removed = findLargestPieces(world, times);
  const names = removed.map((candy) => getCandyFace(readPiece(world, candy)).name);
  return {
    text: `Lose your ${names.join(' and your ')}.`,
    refuse: refuseLoss(times),
    apply(mutableWorld) {
      for (const candy of removed) loseCandy(mutableWorld, candy);
    },
  };
}

function resolveRelicGain(times: number): ResolvedOutcome {
  return {
    text: times === 1 ? 'Get a relic.' : `Get ${times} relics.`,
    refuse: (world) => relics.listAvailable(world).length < times && 'You have found all the relics there are.',
    apply(world) {
      for (const relic of relics.roll(world, times)) relics.gain(world, relic);
    },
  };
}

export function resolveOutcome(world: WorldReader, outcome: Outcome, rich: boolean): ResolvedOutcome {
  const times = rich ? 2 : 1;
  const pieces = rich ? '2 candies' : 'a candy';
  switch (outcome.type) {
    case 'health':
      return resolveHealthChange(world, outcome.amount * times);
    case 'max-health':
      return resolveMaxHealthChange(outcome.amount * times);
    case 'candy':
      return resolveGift(outcome.kind, rich ? (getNextSize(outcome.size) ?? outcome.size) : outcome.size);
    case 'curse':
      return resolveCurse(outcome.curse, times);
    case 'upgrade':
      return enqueueStep('upgrade', times, `Make ${pieces} one size bigger.`);
    case 'duplicate':
      return enqueueStep('duplicate', times, `Copy ${pieces}.`);
    case 'lose':
      return { ...enqueueStep('lose', times, `Give up ${pieces} of your choice.`), refuse: refuseLoss(times) };
    case 'lose-biggest':
      return loseBiggest(world, times);
    case 'reward':
      return enqueueStep('reward', 1, rich ? 'Choose a new candy, most likely a big one.' : 'Choose a new candy.');
    case 'relic':
      return resolveRelicGain(times);
    case 'cure':
      return {
        text: 'Lift any curses.',
        apply: (mutableWorld) => curses.cure(mutableWorld, getPlayer(mutableWorld), 'treat'),
      };
    case 'fight':
      return enqueueStep('fight', 1, rich ? 'Fight an elite Trick.' : 'Fight a Trick.');
  }
}
