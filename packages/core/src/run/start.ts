import type { Initial, Resource } from '../define/component.ts';
import type { AnyPlugin } from '../define/plugin.ts';
import { formatValue, messageOf, SaveError, StartError } from '../errors.ts';
import { readSave } from '../save/read.ts';
import type { Row } from '../schema/row-functions.ts';
import { boolean, int } from '../schema/scalars.ts';
import { struct } from '../schema/struct.ts';
import type { LiveWorld } from '../world/live-world.ts';
import { createInitialSnapshot } from '../world/snapshot.ts';
import type { CompiledGame } from './compiled-game.ts';
import { createWorld } from './create-world.ts';
import { History } from './history.ts';
import { LiveRun } from './live-run.ts';
import type { Run } from './run.ts';

/** The settings of any run, whether started, loaded or replayed. */
export interface RunSettings {
  /** The number of commands that `undo` can revert. The default is 100. */
  undoDepth?: number;
  /** Whether to run in checked mode. The default is true under the `development` export condition. */
  checked?: boolean;
}

/** The settings of a new run. */
export interface StartSettings<Options = Record<string, unknown>> extends RunSettings {
  /** An integer; the default is 1. `seedFrom` derives one from text. */
  seed?: number;
  /** The game's own options. Omitted ones take their defaults. */
  options?: Initial<Options>;
}

const SETTINGS_SCHEMA = struct({ seed: int(1), undoDepth: int(100, { min: 0 }), checked: boolean() });
const EMPTY_SCHEMA = struct({});

function withStartErrorContext<T>(subject: string, parse: () => T): T {
  try {
    return parse();
  } catch (thrown) {
    throw new StartError('invalid', `In the ${subject}, ${messageOf(thrown)}.`);
  }
}

function parseSettings(game: CompiledGame, settings: RunSettings): Required<RunSettings> & { seed: number } {
  const checked = settings.checked ?? game.isCheckedByDefault;
  return withStartErrorContext('start settings', () => SETTINGS_SCHEMA.parse({ ...settings, checked }, 'options'));
}

export function startRun(game: CompiledGame, settings: StartSettings): Run {
  if (typeof settings !== 'object' || settings === null) {
    throw new StartError('invalid', `start takes an object such as { seed: 7 }, not ${formatValue(settings)}.`);
  }
  const { options: rawOptions = {}, ...runSettings } = settings;
  const { seed, undoDepth, checked } = parseSettings(game, runSettings);
  const schema: Resource['schema'] = game.options?.schema ?? EMPTY_SCHEMA;
  const options = withStartErrorContext('options', () => schema.parse(rawOptions, 'options', game.content)) as Row;

  const resourceRows = new Map<object, Row>(game.options && [[game.options, options]]);
  const world = createWorld(game, createInitialSnapshot(game, seed, resourceRows), checked);
  world.runTransaction('setup', () => world.runPhase('start'));
  const history = new History(game, undoDepth, world.snapshot());
  return new LiveRun(
    game,
    world,
    history,
    () => ({ seed, options: schema.encode(options) as Row }),
    world.takeEvents(),
  );
}

/** Runs the start systems of `newPlugins`, then the restore systems. They run even if the saved run has ended. */
function setUpLoadedWorld(game: CompiledGame, world: LiveWorld, newPlugins: readonly AnyPlugin[]): void {
  const newSystems = new Set(newPlugins.flatMap((plugin) => game.systemsByFeature.get(plugin)!));
  for (const system of [...game.schedule.start.filter((start) => newSystems.has(start)), ...game.schedule.restore]) {
    try {
      world.runTransaction('setup', () => system.run(world));
    } catch (cause) {
      const message = `This save cannot be loaded: the system "${system.name}" failed. ${messageOf(cause)}`;
      throw new SaveError('needs-migration', message, { cause });
    }
  }
  world.takeEvents();
}

export function loadRun(game: CompiledGame, save: string, settings: RunSettings): Run {
  const { undoDepth, checked } = parseSettings(game, { undoDepth: settings.undoDepth, checked: settings.checked });
  const { snapshot, newPlugins } = readSave(game, save);
  const world = createWorld(game, snapshot, checked);
  setUpLoadedWorld(game, world, newPlugins);
  return new LiveRun(game, world, new History(game, undoDepth, world.snapshot()), () => ({ save }), []);
}
