import { defineEvent, definePlugin, modify, type Plugin, type World } from '@gloam/core';
import { loseHealth } from './fight/health.ts';
import { DefaultEscalationRound, FoeDamageBonus, HealingScale, RoundSetup } from './fight/hooks.ts';
import { Fight, standing } from './fight/state.ts';

/** Emitted by the escalation plugin each time the escalation level increases. */
export const SugarRush = defineEvent<{ level: number }>('sugar-rush');

/** The options of `defineEscalation`. */
export interface EscalationOptions {
  /** The round of level 1, unless `combat.begin` is given `rushFrom`. The default is 6. */
  startRound?: number;
  /** The damage that each level adds to each hit of a foe. The default is 1. */
  damagePerLevel?: number;
  /** The fraction of healing, 0 to 1, that each level removes. The default is 0.5. */
  healingLossPerLevel?: number;
  /** The level from which each hero loses health equal to the level every round. The default is 5. */
  healthLossLevel?: number;
}

/** Creates the plugin that raises `Fight.rush` by 1 each round of a long fight, so that every fight terminates. */
export function defineEscalation({
  startRound = 6,
  damagePerLevel = 1,
  healingLossPerLevel = 0.5,
  healthLossLevel = 5,
}: EscalationOptions = {}): Plugin {
  function increaseLevel(world: World): void {
    const fight = world.get(Fight);
    if (fight.rushFrom === 0 || fight.round < fight.rushFrom) return;
    const level = ++fight.rush;
    world.emit(SugarRush, { level });
    if (level >= healthLossLevel) for (const hero of standing(world, 'heroes')) loseHealth(world, hero, level);
  }

  return definePlugin({
    name: 'escalation',
    rules: [
      modify(DefaultEscalationRound, () => startRound),
      modify(RoundSetup, () => increaseLevel),
      modify(FoeDamageBonus, (world, bonus) => bonus + Math.floor(world.peek(Fight).rush * damagePerLevel)),
      modify(HealingScale, (world, scale) => scale * Math.max(0, 1 - world.peek(Fight).rush * healingLossPerLevel)),
    ],
  });
}
