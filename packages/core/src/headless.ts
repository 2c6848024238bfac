// The entry point under the `node` export condition. Unlike index.ts, which players download, it includes checked mode.
import { CheckedWorld } from './checked/checked-world.ts';
import { installCheckedMode } from './run/create-world.ts';

export * from './index.ts';

installCheckedMode(CheckedWorld);
