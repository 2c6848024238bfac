import type { Game } from '@gloam/core';
import type { Playable } from './scene/scene.ts';

/**
 * Returns a proxy that calls `load` when the first run is created, so that the title does not wait for the rules:
 * `lazyGame({ name: 'tomb', realTime: false }, () => import('./game.ts'))`.
 */
export function lazyGame<G extends Playable>(
  metadata: Pick<Game, 'name' | 'realTime'>,
  load: () => Promise<{ game: G }>,
): G {
  const proxy = { ...metadata };
  for (const method of ['start', 'load', 'replay', 'playback'] as const) {
    async function forwardCall(...parameters: [never, never]): Promise<unknown> {
      const game = (await load()).game as unknown as Game;
      if (game.name !== metadata.name)
        throw new Error(`lazyGame expected "${metadata.name}", and loaded "${game.name}".`);
      Object.assign(proxy, game);
      return game[method](...parameters);
    }
    Object.assign(proxy, { [method]: forwardCall });
  }
  return proxy as unknown as G;
}
