import type { Command, CommandOf, CommandType } from '../define/command.ts';
import type { AnyComponent, Resource } from '../define/component.ts';
import type { GameSpec } from '../define/game-spec.ts';
import type { AnyPlugin } from '../define/plugin.ts';
import { compileGame } from './compiled-game.ts';
import type { Recording } from './recording.ts';
import { openPlayback, type Playback, type ReplaySettings } from './replay.ts';
import type { Run } from './run.ts';
import { loadRun, type RunSettings, type StartSettings, startRun } from './start.ts';

/** A validated game definition, which creates runs. It holds no run state. */
export interface Game<C extends Command = Command, View = unknown, Options = Record<string, unknown>> {
  readonly name: string;
  readonly saveVersion: number;
  readonly rulesVersion: string;
  /** Whether the game has a tick system that is not `passive`, so that a front end must call `step`. */
  readonly realTime: boolean;
  /** Every component, with its schema, for tools such as the inspector. */
  readonly components: readonly AnyComponent[];
  readonly resources: readonly Resource[];
  /** The ids of each category that the game and its plugins declare in `content`. */
  readonly content: ReadonlyMap<string, ReadonlySet<string>>;
  /** The resource that receives the start options, if the game has any. */
  readonly options: Resource | undefined;
  /** A phantom property that carries the command type. It is undefined at run time. */
  readonly accepts?: C;
  start(settings?: StartSettings<Options>): Promise<Run<C, View>>;
  /** Loads the result of `run.save()`, migrating it if it is older. Throws a `SaveError` that names the cause. */
  load(save: string, settings?: RunSettings): Promise<Run<C, View>>;
  /** Replays a recording, or its JSON text, to the end. Throws a `RecordingError` that names the cause. */
  replay(recording: Recording | string, settings?: ReplaySettings): Promise<Run<C, View>>;
  /** Opens a recording at its start, for incremental replay. */
  playback(recording: Recording | string, settings?: ReplaySettings): Promise<Playback<C, View>>;
}

/** The run type of a game: `RunOf<typeof game>`. */
export type RunOf<G extends { load(save: string): Promise<unknown> }> = Awaited<ReturnType<G['load']>>;

/** The view type of a game: `ViewOf<typeof game>`. */
export type ViewOf<G> = G extends { load(save: string): Promise<{ view(): infer View }> } ? View : never;

/** Implements `defineGame` for the default and the `development` entry points. */
export function createGame(spec: GameSpec, isCheckedByDefault: boolean): Game {
  const compiled = compileGame(spec, isCheckedByDefault);
  const { name, saveVersion, rulesVersion, realTime, components, resources, options, plugins } = compiled;

  let loadPromise: Promise<unknown> | undefined;
  async function runAfterLoad<T>(work: () => T): Promise<T> {
    loadPromise ??= Promise.all([...plugins, spec].map((feature) => feature.load?.())).catch((thrown: unknown) => {
      // The next call retries a failed download.
      loadPromise = undefined;
      throw thrown;
    });
    await loadPromise;
    return work();
  }

  return {
    name,
    saveVersion,
    rulesVersion,
    components,
    resources,
    options,
    content: compiled.content.idsByCategory,
    realTime,
    start: (settings = {}) => runAfterLoad(() => startRun(compiled, settings)),
    load: (save, settings = {}) => runAfterLoad(() => loadRun(compiled, save, settings)),
    playback: (recording, settings = {}) => runAfterLoad(() => openPlayback(compiled, recording, settings)),
    replay: (recording, settings = {}) => runAfterLoad(() => openPlayback(compiled, recording, settings).finish()),
  };
}

/** Assembles a game from its declarations and plugins. Throws an `AuthorError` if they are invalid or inconsistent. */
export function defineGame<
  View,
  Commands extends CommandType = never,
  Plugins extends AnyPlugin = never,
  Options = Record<never, never>,
>(
  spec: GameSpec<Commands, Plugins, View, Options>,
): Game<Extract<CommandOf<NoInfer<Commands>> | CommandOf<NoInfer<Plugins>>, Command>, View, Options> {
  return createGame(spec, false) as never;
}
