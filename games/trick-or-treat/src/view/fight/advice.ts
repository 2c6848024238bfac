import { h } from '@gloam/stage';
import { type FightView, type HeldCandy, termsIn } from '../../index.ts';
import { hasNoFoeTarget } from './candy-hand.ts';

/** The line over a fight: about the candy being aimed, or else the one pointed at, or else the first fight's hint. */
export function getAdvice({ hint }: FightView, held?: HeldCandy, pointedAt?: HeldCandy): (Node | string)[] {
  const candy = held ?? pointedAt;
  if (!candy) return hint ? [hint] : [];
  if (hasNoFoeTarget(candy)) return ['You cannot reach them this turn. Use candy on yourself, or end your turn.'];
  const next = candy.aim === 'self' ? 'Now choose yourself.' : 'Now choose who gets it.';
  const aside = h('i', {}, termsIn(candy.text).slice(-1).join('') || candy.flavour);
  return [h('b', {}, candy.name.replace(/ \(.*/, '')), ` ${candy.text} `, held && hint ? h('b', {}, next) : aside];
}
