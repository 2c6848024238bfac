import { Fight, Fighter, getMovePiece, listStatuses, Piles } from '@gloam/combat';
import type { Entity, WorldReader } from '@gloam/core';
import { Echo } from '@gloam/haunt';
import { CHARACTERS, type CharacterId } from '../../content/characters.ts';
import { getRivalLoadout } from '../../content/rival.ts';
import { SUGAR_RUSH } from '../../content/statuses.ts';
import { combat } from '../combat.ts';
import { getFoeKind } from '../fights.ts';
import { FightState, Foe, Night, RunStats } from '../state.ts';
import { createHeldCandy } from './held-candy.ts';
import { getHint } from './hint.ts';
import { createPileView, getCandyFace } from './items.ts';
import type { FighterView, FightView, IntentView } from './types.ts';

function createIntentView(world: WorldReader, foe: Entity): IntentView {
  const { move, ...forecast } = combat.forecast(world, foe);
  const piece = move && getMovePiece(move);
  return { ...forecast, kind: forecast.kind as IntentView['kind'], candy: piece ? getCandyFace(piece) : null };
}

function createFighterView(world: WorldReader, id: Entity): FighterView {
  const { name, hp, maxHp, steadfast } = world.peek(id, Fighter);
  const statuses = listStatuses(world, id).map(({ status, amount }) => ({
    id: status.id,
    name: status.name,
    text: status.describe(amount),
    amount,
  }));
  const common = { id, name, hp, maxHp, statuses, rival: false, boss: false, enraged: false, intent: null };
  const foe = world.maybe(id, Foe);
  if (!foe) {
    const look = world.peek(Night).character as CharacterId;
    const { passive } = CHARACTERS[look];
    return { ...common, look, text: `${passive.name}: ${passive.text}` };
  }
  const rival = world.has(id, Echo);
  const look = rival ? getRivalLoadout(world, id).character : (foe.kind as FighterView['look']);
  const intent = hp > 0 ? createIntentView(world, id) : null;
  return { ...common, look, text: getFoeKind(world, id).text, rival, boss: steadfast, enraged: foe.enraged, intent };
}

function describeSugarRush(level: number, rushFrom: number): string {
  if (level === 0)
    return `A sugar rush starts in round ${rushFrom}. Enemies then hit harder every round, and healing fades.`;
  const loss = level * SUGAR_RUSH.healingLossPerLevel;
  const healing = loss < 1 ? `is ${loss * 100}% weaker` : 'does nothing';
  const ache =
    level >= SUGAR_RUSH.healthLossLevel
      ? `You lose ${level} health a round`
      : `From level ${SUGAR_RUSH.healthLossLevel} you lose health every round`;
  return `Enemies deal ${level} more with each hit, and healing ${healing}. ${ache}. It rises every round.`;
}

export function createFightView(world: WorldReader): FightView {
  const { round, heroes, foes, rush, rushFrom } = world.peek(Fight);
  const { energy, maxEnergy, hand, draw, discard } = world.peek(Piles);
  const fight = {
    kind: world.peek(FightState).kind,
    round,
    energy,
    maxEnergy,
    player: createFighterView(world, heroes[0]!),
    enemies: foes.map((foe) => createFighterView(world, foe)),
    hand: hand.map((candy) => createHeldCandy(world, candy)),
    draw: createPileView(world, draw),
    discard: createPileView(world, discard),
    sugarRush: { level: rush, text: describeSugarRush(rush, rushFrom) },
  };
  return { ...fight, hint: world.peek(RunStats).houses === 1 ? getHint(fight) : null };
}
