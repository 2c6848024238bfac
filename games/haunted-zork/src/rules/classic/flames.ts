import { defineResource, on } from '@gloam/core';
import { type RuleResult, storyOf } from '@gloam/fiction';
import type { ThingId } from '../ids.ts';
import { die } from './death.ts';
import { Died } from './events.ts';
import { showFuelWarning, type Warnings } from './lamp.ts';
import { defineClassicChapter, type ZorkAction, type ZorkReader, type ZorkStory } from './zork.ts';

const FlameState = defineResource('tinder', { matches: 5, candleTurns: 75 });

const CANDLE_WARNINGS: Warnings = [
  [35, 'The candles are about half the candles they were.'],
  [15, 'The candles are down to stubs.'],
  [5, 'The candle flames are paddling in the last of the wax.'],
  [0, 'The candles drown, one and then the other.'],
];

export function isAflame(story: ZorkReader, id: ThingId | undefined): boolean {
  return story.is(id, 'flame') && story.is(id, 'on');
}

function setMatch(story: ZorkStory, burning: boolean): void {
  story.set('matchbook', 'on', burning);
  story.set('matchbook', 'flame', burning);
  if (burning) story.startTimer('match', 2);
  else story.stopTimer('match');
}

/** Puts out a match or the candles. */
export function snuff(story: ZorkStory, id: ThingId): void {
  if (id === 'matchbook') setMatch(story, false);
  else story.set(id, 'on', false);
}

function countMatches({ world }: ZorkReader): string {
  const { matches } = world.peek(FlameState);
  return `${['No matches are', 'One match is', 'Two matches are', 'Three matches are', 'Four matches are', 'Five matches are'][matches]} left.`;
}

function strikeMatch(story: ZorkStory): string {
  if (story.world.peek(FlameState).matches === 0) return 'There is nothing left in the matchbook but advertising.';
  story.world.get(FlameState).matches--;
  if (story.is(story.here, 'drafty')) return 'The draught has the flame off the match before you have seen it.';
  setMatch(story, true);
  return 'A match flares. Whatever you mean to do with it, do it next.';
}

function lightCandles(story: ZorkStory, { target }: ZorkAction): string {
  const flame =
    target ?? (isAflame(story, 'matchbook') && story.roomOf('matchbook') === story.here ? 'matchbook' : undefined);
  if (story.world.peek(FlameState).candleTurns === 0) return 'There is no candle left in them.';
  if (story.is('candles', 'on')) return 'They are burning already.';
  if (!isAflame(story, flame)) return 'The candles need a small flame to start from. A lit match would do.';
  if (flame === 'torch') {
    story.remove('candles');
    return 'The torch is rather more flame than the job needed. You are left with a smell of wax.';
  }
  story.set('candles', 'on');
  story.set('candles', 'draining');
  return 'The wicks take the flame, one from the other.';
}

function burn(story: ZorkStory, { object }: ZorkAction): RuleResult {
  const id = object!;
  if (!story.is(id, 'burnable')) return `${story.The(id)} declines to catch.`;
  const isClose = story.holds(id) || story.vehicle === id;
  if (story.vehicle === id) story.move('player', story.here);
  story.remove(id);
  if (isClose) return die(story, 'fire', `${story.The(id)} goes up splendidly. So, being attached to it, do you.`);
  story.say(`${story.The(id)} burns away to nothing. One hopes it was not important.`);
}

export const flames = defineClassicChapter({
  name: 'flames',
  resources: [FlameState],
  verbs: {
    burn: {
      grammar: [
        'burn/incinerate/ignite [?burnable] with [held ?flame]',
        'burn/incinerate/ignite down [?burnable] with [held ?flame]',
        'light [?light] with [take held ?flame]',
      ],
      check: (story, { target }) =>
        !isAflame(story, target) && 'For that you would need something that is actually on fire.',
      run: burn,
    },
  },
  amend: {
    things: {
      matchbook: {
        description: (story) =>
          story.is('matchbook', 'on')
            ? 'One match is burning, briskly.'
            : `${countMatches(story)} The cover has something printed on it.`,
        instead: {
          'switch-on burn': strikeMatch,
          use: (story, { target }) =>
            story.redirect(
              target
                ? { verb: 'burn', object: target, target: 'matchbook' }
                : { verb: 'switch-on', object: 'matchbook' },
            ),
          'count open': countMatches,
          'switch-off'(story) {
            if (!story.is('matchbook', 'on')) return 'No match is burning.';
            snuff(story, 'matchbook');
            return 'You shake the match out.';
          },
        },
      },
      candles: {
        before: {
          '*'(story, { verb }) {
            if (verb === 'examine' || verb === 'find' || story.is('candles', 'handled')) return;
            story.set('candles', 'handled');
            story.set('candles', 'draining');
          },
        },
        instead: {
          'switch-on burn': lightCandles,
          count: 'Two. It is what makes them a pair.',
          'switch-off'(story) {
            if (!story.is('candles', 'on')) return 'They are out already.';
            snuff(story, 'candles');
            return 'You pinch out the candles.';
          },
          put: (story, { target }) =>
            story.is('candles', 'on') &&
            story.is(target, 'burnable') &&
            `Not while they are lit: ${story.the(target!)} would burn.`,
        },
      },
    },
  },
  timers: {
    match(story) {
      snuff(story, 'matchbook');
      return story.roomOf('matchbook') !== story.here || 'The match burns down and goes out.';
    },
  },
  eachTurn(story) {
    if (!story.is('candles', 'draining') || !story.is('candles', 'on')) return;
    const left = --story.world.get(FlameState).candleTurns;
    showFuelWarning(story, 'candles', CANDLE_WARNINGS, left + 1, left);
    if (left === 0) snuff(story, 'candles');
  },
  rules: [
    on(Died, (world) => {
      const story: ZorkStory = storyOf(world);
      snuff(story, 'matchbook');
      story.set('candles', 'draining', false);
    }),
  ],
});
