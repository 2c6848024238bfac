import type { Feature } from '../define/plugin.ts';
import type { Label, Phase, System } from '../define/system.ts';
import { AuthorError } from '../errors.ts';

/** The systems of each phase, in execution order. */
export type Schedule = Readonly<Record<Phase, readonly System[]>>;

/** A stable topological sort: it preserves the order of `items`, but moves each item's dependencies before it. */
export function sortTopologically<T extends { name: string }>(
  items: readonly T[],
  getDependencies: (item: T) => Iterable<T>,
  formatCycleError: (cycle: string) => string,
): T[] {
  const sorted = new Set<T>();
  function visit(item: T, path: readonly T[]): void {
    if (sorted.has(item)) return;
    if (path.includes(item)) {
      const cycle = [...path.slice(path.indexOf(item)), item];
      throw new AuthorError(formatCycleError(cycle.map(({ name }) => `"${name}"`).join(' → ')));
    }
    for (const dependency of getDependencies(item)) visit(dependency, [...path, item]);
    sorted.add(item);
  }
  for (const item of items) visit(item, []);
  return [...sorted];
}

/** Returns a feature's systems, with its `start` function as the first. */
export function listSystems({ name, start, systems = [] }: Feature): readonly System[] {
  return start ? [{ name: `${name}:start`, phase: 'start', run: start }, ...systems] : systems;
}

export function buildSchedule(systemsByFeature: ReadonlyMap<Feature, readonly System[]>): Schedule {
  const systemsByLabel = new Map<string, System[]>([...systemsByFeature.keys()].map(({ name }) => [name, []]));
  const dependencies = new Map<System, System[]>();
  for (const [feature, systems] of systemsByFeature) {
    for (const system of systems) {
      dependencies.set(system, []);
      for (const label of [feature.name, system.name]) {
        systemsByLabel.set(label, [...(systemsByLabel.get(label) ?? []), system]);
      }
    }
  }

  function resolveLabel(system: System, label: Label): System[] {
    // A label given as a value may be absent, so that a plugin can order itself against an optional one.
    if (typeof label === 'object' && label !== null) {
      return dependencies.has(label as System) ? [label as System] : (systemsByLabel.get(label.name) ?? []);
    }
    const systems = systemsByLabel.get(label);
    if (systems) return systems;
    throw new AuthorError(
      `System "${system.name}" is ordered against "${label}", but no system or plugin has that name. Add it or fix the name.`,
    );
  }

  const resolveLabels = (system: System, labels: readonly Label[] = []): System[] =>
    labels
      .flatMap((label) => resolveLabel(system, label))
      .filter((other) => other !== system && other.phase === system.phase);

  const schedule: Record<Phase, System[]> = { start: [], tick: [], turn: [], command: [], restore: [] };
  for (const [system, predecessors] of dependencies) {
    if (!Object.hasOwn(schedule, system.phase)) {
      throw new AuthorError(`System "${system.name}" needs a phase: one of ${Object.keys(schedule).join(', ')}.`);
    }
    predecessors.push(...resolveLabels(system, system.after));
    for (const successor of resolveLabels(system, system.before)) dependencies.get(successor)!.push(system);
  }
  const systems = [...dependencies.keys()];
  const ordered = sortTopologically(
    [...systems.filter(({ last }) => !last), ...systems.filter(({ last }) => last)],
    // Ordering after a plugin excludes its `last` systems, which would otherwise no longer run last.
    (system) => dependencies.get(system)!.filter(({ last }) => system.last || !last),
    (cycle) => `These systems form a dependency cycle: ${cycle}. Remove one of their \`before\` or \`after\` entries.`,
  );
  for (const system of ordered) schedule[system.phase].push(system);
  return schedule;
}
