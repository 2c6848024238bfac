// The entry point under the `development` export condition. It differs from headless.ts only in `defineGame`.
import { CheckedWorld } from './checked/checked-world.ts';
import { installCheckedMode } from './run/create-world.ts';
import { createGame, type defineGame as defineUncheckedGame } from './run/game.ts';

export * from './index.ts';

// Importing headless.ts instead would move this call to a shared chunk, which `sideEffects` cannot name.
installCheckedMode(CheckedWorld);

/** Assembles a game whose runs are in checked mode by default. */
export const defineGame: typeof defineUncheckedGame = (spec) => createGame(spec, true) as never;
