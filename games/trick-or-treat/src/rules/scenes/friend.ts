import { getNextSize, restore } from '@gloam/combat';
import type { World, WorldReader } from '@gloam/core';
import { ODDS } from '../../content/candies.ts';
import { curses } from '../../content/curses.ts';
import { FAVOURS, FRIENDS, type FriendId } from '../../content/friends.ts';
import { RELICS, type RelicId, relics } from '../../content/relics.ts';
import { FreeRest } from '../perk.ts';
import { type Option, openPick, rollOffer } from '../picks.ts';
import { Doorstep, getCurrentHouse, getDifficulty, getPlayer, getPlayerHealth } from '../state.ts';
import { describeHealing } from './outcomes.ts';
import type { Choice, Scene } from './scene.ts';

function getCurrentFriend(world: WorldReader): FriendId {
  return getCurrentHouse(world)!.friend as FriendId;
}

export function openFriend(world: World): void {
  const [relic] = world.random('relics').chance(FAVOURS.relicChance) ? relics.roll(world) : [];
  Object.assign(world.get(Doorstep), { id: getCurrentFriend(world), relic: relic ?? '' });
}

function getRestAmount(world: WorldReader): number {
  return Math.ceil(getPlayerHealth(world).maxHp * getDifficulty(world).restFraction);
}

function rest(world: World): void {
  restore(world, getPlayer(world), getRestAmount(world));
  curses.cure(world, getPlayer(world), 'rest');
}

function applyFreeRest(world: World): void {
  if (world.modified(FreeRest, false)) rest(world);
}

function trade(world: World): void {
  const { favourite } = FRIENDS[getCurrentFriend(world)];
  const pieces = rollOffer(world, ODDS.normal);
  if (!pieces.some(({ kind }) => kind === favourite)) pieces[0]!.kind = favourite;
  const options = pieces.map(({ kind, size }): Option => {
    const bigger = world.random('rewards').chance(FAVOURS.upgradeChance) ? getNextSize(size) : undefined;
    return { kind, size: bigger ?? size, toppings: [], upgraded: bigger !== undefined };
  });
  applyFreeRest(world);
  openPick(world, 'reward', options);
}

export function createFriendScene(world: WorldReader): Scene {
  const id = getCurrentFriend(world);
  const friend = FRIENDS[id];
  const choices: Choice[] = [
    {
      label: 'Rest',
      text: `${describeHealing(world, getRestAmount(world))}, and lift any curses.`,
      take(mutableWorld) {
        rest(mutableWorld);
        mutableWorld.get(Doorstep).result = friend.rest;
      },
    },
    {
      label: 'Choose some candy',
      text: `Each piece has a ${FAVOURS.upgradeChance * 100}% chance to be a size bigger.`,
      take: trade,
    },
  ];
  const relic = world.peek(Doorstep).relic as RelicId | '';
  if (relic) {
    choices.push({
      label: `Take the ${RELICS[relic].name}`,
      text: RELICS[relic].text,
      relic,
      take(mutableWorld) {
        applyFreeRest(mutableWorld);
        relics.gain(mutableWorld, relic);
        mutableWorld.get(Doorstep).result = friend.gift;
      },
    });
  }
  return { kind: 'friend', id, host: id, title: `${friend.name}’s House`, text: friend.hello, choices };
}
