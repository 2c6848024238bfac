import type { World, WorldReader } from '@gloam/core';
import { DoorOpened } from '../events.ts';
import { startTrick } from '../fights.ts';
import { runNextStep } from '../progression.ts';
import { Doorstep, getCurrentHouse, Night, RunStats } from '../state.ts';
import { openSwapMeet } from '../swap-meet.ts';
import { createBasketScene, openBasket } from './basket.ts';
import { createFriendScene, openFriend } from './friend.ts';
import type { Scene } from './scene.ts';
import { createTreatScene, openTreat } from './treat.ts';
import { createTrophyScene } from './trophy.ts';

const SCENES = {
  treat: { text: 'Treat!', open: openTreat, describe: createTreatScene },
  friend: { text: 'A friendly face.', open: openFriend, describe: createFriendScene },
  basket: { text: 'Nobody seems to be home.', open: openBasket, describe: createBasketScene },
};

export function visit(world: World, house: number): void {
  world.get(Night).path.push(house);
  world.get(RunStats).houses++;
  Object.assign(world.get(Doorstep), Doorstep.schema.create());
  const { kind, behind } = getCurrentHouse(world)!;
  const text = behind === 'trick' ? 'Trick!' : behind === 'swap' ? 'Swap meet!' : SCENES[behind].text;
  world.emit(DoorOpened, { house: kind, behind, text });
  if (behind === 'trick') startTrick(world);
  else if (behind === 'swap') openSwapMeet(world);
  else {
    world.get(Night).phase = 'scene';
    SCENES[behind].open(world);
  }
}

/** The scene that the player is in, if any. */
export function getCurrentScene(world: WorldReader): Scene | undefined {
  const behind = getCurrentHouse(world)?.behind;
  if (world.peek(Night).phase !== 'scene' || !behind || behind === 'trick' || behind === 'swap') return undefined;
  if (world.peek(Doorstep).trophies.length > 0) return createTrophyScene(world);
  const scene = SCENES[behind].describe(world);
  const { result } = world.peek(Doorstep);
  return result ? { ...scene, text: result, choices: [{ label: 'Continue', text: '', take: runNextStep }] } : scene;
}
