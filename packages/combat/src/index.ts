export {
  Basket,
  CandyGained,
  CandyLost,
  CandyMerged,
  CandyUpgraded,
  comparePieces,
  findCandy,
  gainCandy,
  loseCandy,
  mergeCandy,
  possibleMerges,
  rollRewards,
  type SizeOdds,
  tallyBasket,
  upgradeCandy,
} from './candy/basket.ts';
export * from './candy/candy.ts';
export * from './candy/candy-deck.ts';
export * from './deck/card-deck.ts';
export * from './deck/card-effects.ts';
export { type CardMove, describeCard, type TargetRule } from './deck/card-move.ts';
export * from './deck/cards.ts';
export { type CardView, Energy, HandSize } from './deck/deck-rules.ts';
export { type CardModifier, getModifiers } from './deck/modifiers.ts';
export {
  CardCreated,
  CardExhausted,
  createCard,
  drawCards,
  Exhausted,
  exhaustCard,
  Piles,
  Reshuffled,
} from './deck/piles.ts';
export * from './deck/preview.ts';
export * from './escalation.ts';
export * from './fight/combat.ts';
export * from './fight/effects.ts';
export * from './fight/events.ts';
export * from './fight/health.ts';
export { Damage, Healing, LastGasp } from './fight/hooks.ts';
export type { Forecast, Tactic, TacticContext, TacticOption } from './fight/intents.ts';
export { adjustDamage, adjustHealing } from './fight/modifiers.ts';
export {
  describeMove,
  type Effect,
  type EffectContext,
  type EffectKind,
  formatCount,
  type Move,
  type MoveContext,
} from './fight/move.ts';
export * from './fight/resolution.ts';
export * from './fight/standard-statuses.ts';
export * from './fight/state.ts';
export { defineStatus, type Status } from './fight/status.ts';
export { giveStatus, isHeld, listStatuses, spendStatus, statusOf } from './fight/status-amounts.ts';
export { possibleTargets, refuseTarget } from './fight/targeting.ts';
export { MoveUsed } from './move-used.ts';
export * from './run/map-graph.ts';
export * from './run/relics.ts';
export * from './run/run-map.ts';
export * from './run/shop.ts';
export * from './run/wares.ts';
