import { defineResource, on } from '@gloam/core';
import { storyOf } from '@gloam/fiction';
import type { ThingId } from '../ids.ts';
import { Died, LampDrain } from './events.ts';
import { defineClassicChapter, type ZorkReader, type ZorkStory } from './zork.ts';

const Battery = defineResource('lamp-battery', { turnsLeft: 385 });

/** What is said as a light's last turns go, by how many are left. */
export type Warnings = readonly (readonly [turnsLeft: number, words: string])[];

const WARNINGS: Warnings = [
  [185, 'The brass lantern has gone from white to a thoughtful yellow.'],
  [85, 'The brass lantern is now the colour of weak tea.'],
  [15, 'The brass lantern lights little but itself. Make arrangements.'],
  [0, 'The brass lantern gives a last orange wink and dies.'],
];

/** Tells of the latest warning passed between two readings, if the light is where the player can see it. */
export function showFuelWarning(
  story: ZorkStory,
  light: ThingId,
  warnings: Warnings,
  before: number,
  after: number,
): void {
  const passed = warnings.findLast(([turnsLeft]) => after <= turnsLeft && turnsLeft < before);
  if (passed && story.roomOf(light) === story.here) story.say(passed[1]);
}

/** The lit turns left in the brass lantern. */
export function getLampTurnsLeft({ world }: ZorkReader): number {
  return world.peek(Battery).turnsLeft;
}

/** Adds to the brass lantern's battery, even a dead one. */
export function rechargeLamp({ world }: ZorkStory, turns: number): void {
  world.get(Battery).turnsLeft += turns;
}

export const lamplight = defineClassicChapter({
  name: 'lamplight',
  resources: [Battery],
  amend: {
    things: {
      lamp: {
        instead: {
          'switch-on'(story) {
            if (getLampTurnsLeft(story) === 0) return 'Click. The battery has nothing more to say.';
            story.set('lamp', 'draining');
          },
          throw(story) {
            story.move('lamp', story.here);
            story.replace('lamp', 'broken-lamp');
            return 'The lantern describes a lovely bright arc, at the end of which it stops being a lantern.';
          },
        },
      },
    },
  },
  eachTurn(story) {
    if (!story.is('lamp', 'on') || !story.is('lamp', 'draining')) return;
    const before = getLampTurnsLeft(story);
    const after = Math.max(0, before - story.world.modified(LampDrain, 1));
    story.world.get(Battery).turnsLeft = after;
    showFuelWarning(story, 'lamp', WARNINGS, before, after);
    if (after === 0) story.set('lamp', 'on', false);
  },
  rules: [on(Died, (world) => storyOf(world).set('lamp', 'draining', false))],
});
