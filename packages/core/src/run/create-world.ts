import { StartError } from '../errors.ts';
import { LiveWorld } from '../world/live-world.ts';
import type { Snapshot } from '../world/snapshot.ts';
import type { CompiledGame } from './compiled-game.ts';

let checkedWorldClass: typeof LiveWorld | undefined;

/** Makes checked mode available to every game. Only some entry points call it, so that production bundles omit it. */
export function installCheckedMode(worldClass: typeof LiveWorld): void {
  checkedWorldClass = worldClass;
}

export function createWorld(game: CompiledGame, snapshot: Snapshot, isChecked: boolean): LiveWorld {
  if (!isChecked) return new LiveWorld(game, snapshot);
  if (checkedWorldClass) return new checkedWorldClass(game, snapshot);
  throw new StartError('invalid', 'checked = true needs Node or a development build. A production bundle omits it.');
}
