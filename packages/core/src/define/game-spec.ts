import type { WorldReader } from '../world/world.ts';
import type { CommandType } from './command.ts';
import type { Resource } from './component.ts';
import type { AnyPlugin, Feature } from './plugin.ts';

/** The argument of `defineGame`. The game's own systems and rules are ordered after those of its plugins. */
export interface GameSpec<
  Commands extends CommandType = CommandType,
  Plugins extends AnyPlugin = AnyPlugin,
  View = unknown,
  Options = unknown,
> extends Feature<Commands> {
  readonly plugins?: readonly Plugins[];
  /** The resource that receives the start options. */
  readonly options?: Resource<Options>;
  /** Change it when the same commands would produce a different state. The default is "1". */
  readonly rulesVersion?: string;
  /** Returns the plain JSON that front ends, bots and tests read. */
  view(world: WorldReader): View;
}
