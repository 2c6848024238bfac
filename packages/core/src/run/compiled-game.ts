import type { CommandType } from '../define/command.ts';
import type { AnyComponent, Resource } from '../define/component.ts';
import type { GameSpec } from '../define/game-spec.ts';
import type { AnyPlugin, Feature } from '../define/plugin.ts';
import type { Rule } from '../define/rule.ts';
import type { System } from '../define/system.ts';
import { AuthorError, formatValue } from '../errors.ts';
import type { EventChannel } from '../world/event-factory.ts';
import { Owned, Owner } from '../world/ownership.ts';
import { PageIndex } from '../world/page-index.ts';
import type { WorldReader } from '../world/world.ts';
import { ContentRegistry } from './content-registry.ts';
import { buildSchedule, listSystems, type Schedule, sortTopologically } from './schedule.ts';
import { validateDefaults, validateFeature, validatePluginEntry } from './validate-definition.ts';

/** A game and its plugins, validated and indexed. Every run of the game shares it. */
export interface CompiledGame {
  readonly name: string;
  readonly saveVersion: number;
  readonly rulesVersion: string;
  readonly realTime: boolean;
  /** Whether runs are in checked mode unless their settings say otherwise. */
  readonly isCheckedByDefault: boolean;
  readonly spec: Feature;
  /** In dependency order, without `spec`. */
  readonly plugins: readonly AnyPlugin[];
  /** Sorted by name, as are `resources`, so that hashes do not depend on declaration order. */
  readonly components: readonly AnyComponent[];
  readonly resources: readonly Resource[];
  readonly options: Resource | undefined;
  readonly commands: ReadonlyMap<string, CommandType>;
  readonly systemsByFeature: ReadonlyMap<Feature, readonly System[]>;
  readonly schedule: Schedule;
  readonly rules: Readonly<Record<Rule['trigger'], ReadonlyMap<object, readonly Rule[]>>>;
  readonly content: ContentRegistry;
  readonly pageIndex: PageIndex;
  /** Filled in as each event type is first emitted. */
  readonly eventChannels: WeakMap<object, EventChannel>;
  view(world: WorldReader): unknown;
}

function indexByName<T>(kind: string, items: readonly T[], getName: (item: T) => string): Map<string, T> {
  const itemsByName = new Map<string, T>();
  for (const item of items) {
    const name = getName(item);
    if ((itemsByName.get(name) ?? item) !== item) {
      throw new AuthorError(`Two ${kind} are named "${name}". Rename or remove one.`);
    }
    itemsByName.set(name, item);
  }
  return itemsByName;
}

function sortByName<T extends { name: string }>(kind: string, items: readonly T[]): T[] {
  return [...indexByName(kind, items, ({ name }) => name).values()].sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** Returns the listed plugins and their transitive dependencies, in dependency order. */
function resolvePlugins(listed: readonly AnyPlugin[]): AnyPlugin[] {
  listed.forEach(validatePluginEntry);
  const reachable = new Set(listed);
  // A set's iterator also visits entries added during iteration.
  for (const { requires = [] } of reachable) {
    for (const dependency of requires) if (typeof dependency !== 'string') reachable.add(dependency);
  }
  const pluginsByName = indexByName('plugins', [...reachable], ({ name }) => name);
  function getDependencies(plugin: AnyPlugin): AnyPlugin[] {
    return (plugin.requires ?? []).map((dependency) => {
      const resolved = pluginsByName.get(typeof dependency === 'string' ? dependency : dependency.name);
      if (resolved) return resolved;
      throw new AuthorError(
        `Plugin "${plugin.name}" needs the plugin "${dependency}". Add that to the game's \`plugins\`.`,
      );
    });
  }
  return sortTopologically(
    listed,
    getDependencies,
    (cycle) => `These plugins form a dependency cycle: ${cycle}. Remove one \`requires\` entry.`,
  );
}

function indexRules(rules: readonly Rule[]): CompiledGame['rules'] {
  const groupBySubject = (trigger: Rule['trigger']): Map<object, Rule[]> =>
    Map.groupBy(
      rules.filter((rule) => rule.trigger === trigger),
      ({ subject }) => subject,
    );
  return {
    event: groupBySubject('event'),
    hook: groupBySubject('hook'),
    add: groupBySubject('add'),
    remove: groupBySubject('remove'),
  };
}

export function compileGame(spec: GameSpec, isCheckedByDefault: boolean): CompiledGame {
  const { name, saveVersion = 1, rulesVersion = '1', options, view } = spec;
  if (typeof view !== 'function') throw new AuthorError(`"${name}" needs a \`view\`, such as () => null.`);
  if (typeof rulesVersion !== 'string') {
    throw new AuthorError(`In "${name}", rulesVersion must be a string, not ${formatValue(rulesVersion)}.`);
  }
  if (options && options.role !== 'resource') {
    throw new AuthorError(`In "${name}", \`options\` must be a result of defineResource.`);
  }
  const plugins = resolvePlugins(spec.plugins ?? []);
  const features: Feature[] = [...plugins, spec];
  features.forEach(validateFeature);

  const components = features.flatMap((feature) => feature.components ?? []).concat(Owned, Owner);
  const resources = features.flatMap((feature) => feature.resources ?? []).concat(options ?? []);
  const content = new ContentRegistry(features);
  for (const definition of [...components, ...resources]) {
    content.assertCategoriesDeclared(definition);
    validateDefaults(definition, content);
  }
  const commands = features.flatMap((feature) => feature.commands ?? []);
  const systemsByFeature = new Map(features.map((feature) => [feature, listSystems(feature)]));
  const schedule = buildSchedule(systemsByFeature);

  return {
    name,
    saveVersion,
    rulesVersion,
    realTime: schedule.tick.some(({ passive }) => !passive),
    isCheckedByDefault,
    spec,
    plugins,
    components: sortByName('components', components),
    resources: sortByName('resources', resources),
    options,
    commands: indexByName('commands', commands, ({ type }) => type),
    systemsByFeature,
    schedule,
    rules: indexRules(features.flatMap((feature) => feature.rules ?? [])),
    content,
    pageIndex: new PageIndex(),
    eventChannels: new WeakMap(),
    view,
  };
}
