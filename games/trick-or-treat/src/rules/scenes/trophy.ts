import type { WorldReader } from '@gloam/core';
import { BOSSES } from '../../content/bosses.ts';
import { type RelicId, relics } from '../../content/relics.ts';
import { getCurrentBoss } from '../fights.ts';
import { runNextStep } from '../progression.ts';
import { Doorstep } from '../state.ts';
import type { Choice, Scene } from './scene.ts';

function createRelicChoice(relic: RelicId): Choice {
  const { name, text } = relics.describe(relic);
  return {
    label: `Take the ${name}`,
    text,
    relic,
    take(world) {
      world.get(Doorstep).trophies = [];
      relics.gain(world, relic);
      runNextStep(world);
    },
  };
}

/** The choice of relics after an adult has been beaten. */
export function createTrophyScene(world: WorldReader): Scene {
  const id = getCurrentBoss(world);
  const choices = world.peek(Doorstep).trophies.map((relic) => createRelicChoice(relic as RelicId));
  return { kind: 'trophy', id, host: id, title: 'Things Confiscated', text: BOSSES[id].surrender, choices };
}
