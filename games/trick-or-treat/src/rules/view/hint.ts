import type { FightView } from './types.ts';

/** The one thing that a new player most needs to hear at this moment of their first fight. */
export function getHint({
  round,
  energy,
  maxEnergy,
  hand,
  player,
  enemies,
  sugarRush,
}: Omit<FightView, 'hint'>): string {
  const fresh = energy === maxEnergy && hand.length >= 4;
  if (round === 1 && fresh) return 'Pick a candy, then pick who gets it. Unhealthy candy hurts: throw it at them.';
  if (player.statuses.some(({ id }) => id === 'dazed' || id === 'tied')) {
    return 'You cannot reach anyone this turn, but you can still use candy on yourself.';
  }
  if (round === 1 && energy > 1)
    return 'Each candy costs 1 energy. The sign over each head shows just what they will do next.';
  if (hand.every(({ family }) => family === 'healthy') && player.hp === player.maxHp) {
    return 'Only Healthy candy is left, and you are not hurt. End your turn: it would heal them too.';
  }
  if (round === 1) return 'When your energy is gone, it is their turn. Candy you do not use comes round again.';
  if (sugarRush.level > 0) return 'Sugar rush! Long fights get worse every round. Finish it.';
  if (fresh && player.hp < player.maxHp && hand.some(({ family }) => family === 'healthy')) {
    return 'Healthy candy heals whoever gets it. Use it on yourself: health carries over to the next house.';
  }
  if (hand.some(({ family }) => family === 'special'))
    return 'Special candy has tricks. Aim any piece to see what it would do.';
  const several = enemies.filter(({ hp }) => hp > 0).length > 1;
  return several
    ? 'Gang up on one at a time: anyone sent home stops throwing things.'
    : 'Nearly there. Win, and you choose a new candy.';
}
