import { rollRewards } from '@gloam/combat';
import type { World, WorldReader } from '@gloam/core';
import { BASKET_PIECES, BOSSES } from '../../content/bosses.ts';
import { candies } from '../../content/candies.ts';
import { curses } from '../../content/curses.ts';
import { HOUSES } from '../../content/glossary.ts';
import { RELICS, type RelicId } from '../../content/relics.ts';
import { getAdultScaling, getCurrentBoss } from '../fights.ts';
import { gainPiece, rollToppings } from '../pieces.ts';
import { runNextStep } from '../progression.ts';
import { Doorstep, getPlayer, Night } from '../state.ts';
import { getCandyFace } from '../view/items.ts';
import type { Choice, Scene } from './scene.ts';

function uncoverPiece(world: World): void {
  const doorstep = world.get(Doorstep);
  const layer = BASKET_PIECES[doorstep.taken];
  const random = world.random('baskets');
  doorstep.topPiece = layer
    ? rollToppings(random, rollRewards(random, candies.kinds, layer.odds, 1)[0]!, layer.toppingCount)
    : null;
}

export function openBasket(world: World): void {
  world.get(Doorstep).id = getCurrentBoss(world);
  world.get(Night).steps.push('next-street');
  uncoverPiece(world);
}

function takePiece(world: World): void {
  const doorstep = world.get(Doorstep);
  gainPiece(world, doorstep.topPiece!);
  doorstep.taken++;
  uncoverPiece(world);
}

function faceAdult(world: World): void {
  world.get(Night).steps.unshift('adult');
  runNextStep(world);
}

/** What the adult would be like, with this many pieces gone. */
function describeAdult(world: WorldReader, taken: number): string {
  const { name, hp } = BOSSES[getCurrentBoss(world)];
  const { toughness, strength: baseStrength } = getAdultScaling(world, taken);
  const strength =
    baseStrength + Number(curses.list(world, getPlayer(world)).some(({ id }) => id === 'bad-reputation'));
  return `${name} comes out with ${Math.round(hp * toughness)} health${strength > 0 ? ` and ${strength} Hyper` : ''}.`;
}

export function createBasketScene(world: WorldReader): Scene {
  const id = getCurrentBoss(world);
  const boss = BOSSES[id];
  const relic = boss.relic as RelicId;
  const { taken, topPiece } = world.peek(Doorstep);
  const choices: Choice[] = [];
  if (topPiece) {
    const { name } = getCandyFace(topPiece);
    const label = taken === 0 ? 'Take one' : 'Take another';
    const price = taken === 0 ? 'Nobody will mind.' : describeAdult(world, taken + 1);
    choices.push({ label, text: `Get a ${name}. ${price}`, candy: topPiece, take: takePiece });
  }
  if (taken > 1) {
    const text = `${describeAdult(world, taken)} Win, and choose the ${RELICS[relic].name} or another relic.`;
    choices.push({ label: 'Stand your ground', text, relic, take: faceAdult });
  } else {
    choices.push({
      label: 'Walk on',
      text: `No fight, but no ${RELICS[relic].name} either. The best ending needs every adult beaten.`,
      take(mutableWorld) {
        mutableWorld.get(Doorstep).result = boss.spared;
      },
    });
  }
  const text = [boss.porch, boss.afterOne][taken] ?? boss.afterMore;
  return { kind: 'basket', id, host: id, title: HOUSES.boss.name, text, choices };
}
