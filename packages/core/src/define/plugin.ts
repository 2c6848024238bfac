import type { World } from '../world/world.ts';
import type { Command, CommandOf, CommandType } from './command.ts';
import type { AnyComponent, Resource } from './component.ts';
import type { Migrations, Renames } from './migration.ts';
import type { Rule } from './rule.ts';
import type { System } from './system.ts';

/** The declarations common to plugins and games. */
export interface Feature<Commands extends CommandType = CommandType> {
  readonly name: string;
  readonly components?: readonly AnyComponent[];
  readonly resources?: readonly Resource[];
  readonly commands?: readonly Commands[];
  readonly systems?: readonly System[];
  readonly rules?: readonly Rule[];
  /** The ids that `t.id` fields may hold, by category. The lists of all plugins are merged. `'*'` allows any id. */
  readonly content?: Readonly<Record<string, readonly string[]>>;
  /** Ids that older saves hold under another name, by category: `{ monster: { ghoul: 'wight' } }`. */
  readonly renamed?: Readonly<Record<string, Renames>>;
  /** Increment it, and add a migration, when stored data is renamed, removed or changes meaning. The default is 1. */
  readonly saveVersion?: number;
  readonly migrations?: Migrations;
  /** Initialises a new run. For a plugin, it also runs when a save that predates the plugin is loaded. */
  start?(world: World): void;
  /** Fetches what the rules need, such as WebAssembly. It is awaited before any run starts or loads. */
  load?(): Promise<unknown>;
}

/** One feature of a game. `C` is the union of the commands that it adds. */
export interface Plugin<C extends Command = never> extends Feature {
  /** Dependencies. One given as a value is added to the game automatically; one given by name must be listed. */
  readonly requires?: readonly (AnyPlugin | string)[];
  /** A phantom property that carries the command type. It is undefined at run time. */
  readonly accepts?: C;
}

/** A plugin with any commands. */
export type AnyPlugin = Plugin<Command>;

/** Declares a plugin. */
export function definePlugin<Commands extends CommandType = never, Required extends AnyPlugin | string = never>(
  plugin: Feature<Commands> & { readonly requires?: readonly Required[] },
): Plugin<Extract<CommandOf<NoInfer<Commands>> | CommandOf<Exclude<NoInfer<Required>, string>>, Command>> {
  return plugin;
}
