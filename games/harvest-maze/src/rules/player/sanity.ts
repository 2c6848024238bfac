import { definePlugin, modify, on, type World, type WorldReader } from '@gloam/core';
import { defineSanity, SanityEmptied, SanityLoss } from '@gloam/haunt';
import { HIDING_SPOTS } from '../../content/ids.ts';
import { SANITY } from '../../content/tuning.ts';
import { Player, Progress } from '../state.ts';
import { terminate } from '../story/ending.ts';
import { Options } from '../story/log.ts';
import type { Status } from '../types.ts';

export const sanity = defineSanity({
  clock: 'tick',
  bands: [
    { id: 'steady', min: 80 },
    { id: 'uneasy', min: 50 },
    { id: 'frayed', min: 20 },
    { id: 'breaking', min: 0 },
  ],
  drains: [
    { cause: 'time', amount: 1, every: SANITY.decayEvery },
    { cause: 'choir', amount: 1, every: SANITY.choirEvery, when: (world) => world.peek(Player).nearChoir },
    { cause: 'darkness', amount: 1, every: SANITY.darknessEvery, when: (world) => world.peek(Player).isInDarkness },
    ...HIDING_SPOTS.map((spot) => ({
      cause: `hiding-${spot}`,
      amount: 1,
      every: SANITY.hidingEvery[spot],
      when: (world: WorldReader) => world.peek(Player).hideout?.spot === spot,
    })),
  ],
});

export const bandOf = (world: WorldReader): Status['band'] => sanity.band(world, world.peek(Player).entity);

/** Takes a fixed amount of the player's sanity, or a roll between two. */
export function loseSanity(world: World, amount: number | readonly [number, number], cause: string): void {
  const loss = typeof amount === 'number' ? amount : world.random('sanity').int(...amount);
  sanity.lose(world, world.peek(Player).entity, loss, cause);
}

export const mind = definePlugin({
  name: 'mind',
  requires: [sanity.plugin],
  rules: [
    modify(SanityLoss, (world, loss) => (world.peek(Options).threats ? loss : 0)),
    modify(SanityLoss, (world, loss, { cause }) =>
      cause.startsWith('hiding-') && world.peek(Progress).choices.clearing === 'bury' ? loss / 2 : loss,
    ),
    on(SanityEmptied, (world, { cause }) =>
      terminate(world, cause === 'watcher' || cause === 'stalker' ? cause : 'sanity'),
    ),
  ],
});
