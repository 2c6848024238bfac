import {
  AuthorError,
  defineComponent,
  definePlugin,
  defineResource,
  type Entity,
  modify,
  NO_ENTITY,
  type Plugin,
  SearchContent,
  seedFrom,
  t,
  type World,
  type WorldReader,
} from '@gloam/core';
import {
  discardFloor,
  enterFloor,
  floorsPlugin,
  type Grid,
  getCurrentFloor,
  MazeCell,
  moveTo,
  type Point,
  Position,
  setGrid,
} from '@gloam/maze';
import type { Level, ObjectReference } from '../model.ts';
import { createLevelGrid, type LevelGridOptions } from './level-grid.ts';
import { type LevelPrefab, type PlacedObject, placeObject, planSpawns, type SpawnPlan } from './spawn-plan.ts';

/** Identifies the object that an entity was spawned from. */
export const SpawnedFrom = defineComponent('level:spawned-from', { level: '', objectId: '', className: '', name: '' });

/** For each visited level, the fingerprints of the grid and objects that were last applied to the world. */
const AppliedLevels = defineResource('level:applied', {
  levels: t.record(t.struct({ grid: 0, objects: t.record(0) })),
});

/** The argument of `defineLevels`. */
export interface LevelsSpec extends LevelGridOptions {
  /** Imported editor files, or levels. */
  readonly levels: readonly (Level | readonly Level[])[];
  /** The name of the first level. The default is the first listed. */
  readonly start?: string;
  /** The prefab of each object class. */
  readonly prefabs?: Readonly<Record<string, LevelPrefab>>;
  /** Classes, such as the player's, that are spawned once and then move from level to level. */
  readonly travellers?: readonly string[];
}

/** The options of `Levels.enter`. */
export interface EnterOptions {
  /** Where travellers arrive: an object's name or id, or a point in cells. The default is their own class's object. */
  readonly at?: string | Point;
  /** Whether to discard the level's state and fog from an earlier visit. */
  readonly reset?: boolean;
}

/** A game's levels. List `plugin` in the game's `plugins`. */
export interface Levels {
  readonly plugin: Plugin;
  readonly levels: readonly Level[];
  /** Returns the level that the run is in. */
  getCurrent(world: WorldReader): Level;
  /** Makes a level current, given its name or a reference to the object to arrive at. */
  enter(world: World, target: string | ObjectReference, options?: EnterOptions): void;
  /** Returns the object of the current level that has this name or id, with its geometry in cells. */
  findObject(world: WorldReader, nameOrId: string): PlacedObject | undefined;
}

interface CompiledLevel {
  readonly level: Level;
  readonly plans: readonly SpawnPlan[];
  /** Built on first use. */
  grid?: { readonly cells: Grid; readonly fingerprint: number };
}

function findObject(level: Level, nameOrId: string): PlacedObject | undefined {
  for (const layer of level.layers) {
    const object =
      layer.kind === 'objects' && layer.objects.find(({ name, id }) => name === nameOrId || id === nameOrId);
    if (object) return placeObject(level, layer, object);
  }
  return undefined;
}

/** Declares a game's levels, and validates their objects against `prefabs`. */
export function defineLevels(spec: LevelsSpec): Levels {
  const { prefabs = {}, travellers: travellerClasses = [] } = spec;
  const levels = spec.levels.flat();
  const compiledByName = new Map<string, CompiledLevel>();
  for (const level of levels) {
    if (!level?.layers)
      throw new AuthorError('defineLevels: expected `levels` to hold imported .tmx, .tmj or .ldtk files.');
    if (compiledByName.has(level.name)) throw new AuthorError(`defineLevels: two levels are named "${level.name}".`);
    compiledByName.set(level.name, { level, plans: planSpawns(level, prefabs) });
  }
  const unknownClass = travellerClasses.find((className) => !prefabs[className]);
  if (unknownClass) throw new AuthorError(`defineLevels: the traveller class "${unknownClass}" has no prefab.`);

  function getLevel(name: string): CompiledLevel {
    const compiled = compiledByName.get(name);
    if (compiled) return compiled;
    throw new AuthorError(`There is no level "${name}". The levels are: ${[...compiledByName.keys()].join(', ')}.`);
  }
  const startName = getLevel(spec.start ?? levels[0]?.name ?? '').level.name;

  function getGrid(compiled: CompiledLevel): NonNullable<CompiledLevel['grid']> {
    if (!compiled.grid) {
      const cells = createLevelGrid(compiled.level, spec);
      compiled.grid = { cells, fingerprint: seedFrom(`${cells.width} ${cells.cells.join()}`) };
    }
    return compiled.grid;
  }

  const isTraveller = (world: WorldReader, entity: Entity): boolean =>
    travellerClasses.includes(world.peek(entity, SpawnedFrom).className);
  const listTravellers = (world: WorldReader): Entity[] =>
    world.query(SpawnedFrom).filter((entity) => isTraveller(world, entity));

  /** Spawns new objects, despawns deleted ones, and respawns edited ones that are still alive. Travellers are kept. */
  function applyObjects(world: World, { level, plans }: CompiledLevel): void {
    const applied = world.peek(AppliedLevels).levels[level.name]!.objects;
    const fingerprints = Object.fromEntries(plans.map(({ object, fingerprint }) => [object.id, fingerprint]));
    const entitiesById = new Map<string, Entity>();
    const editedIds = new Set<string>();
    const existingTravellerClasses = listTravellers(world).map((entity) => world.peek(entity, SpawnedFrom).className);
    for (const entity of world.query(SpawnedFrom)) {
      const source = world.maybe(entity, SpawnedFrom);
      if (source?.level !== level.name) continue;
      const { objectId } = source;
      if (applied[objectId] === fingerprints[objectId] || isTraveller(world, entity))
        entitiesById.set(objectId, entity);
      else {
        editedIds.add(objectId);
        world.despawn(entity);
      }
    }
    const pending = plans.filter(
      ({ object: { id, className } }) =>
        (!Object.hasOwn(applied, id) || editedIds.has(id)) && !existingTravellerClasses.includes(className),
    );
    const resolve = (objectId: string): Entity => entitiesById.get(objectId) ?? NO_ENTITY;
    for (const { object, position, getParts } of pending) {
      const { id: objectId, className, name } = object;
      const cell = MazeCell({ x: Math.floor(position.x), y: Math.floor(position.y) });
      const source = SpawnedFrom({ level: level.name, objectId, className, name });
      const placement = Position({ ...position, heading: object.rotation });
      entitiesById.set(objectId, world.spawn(source, cell, placement, ...getParts(resolve)));
    }
    for (const { object, getReferenceParts } of pending) {
      if (world.alive(resolve(object.id))) world.add(resolve(object.id), ...getReferenceParts(resolve));
    }
    world.get(AppliedLevels).levels[level.name]!.objects = fingerprints;
  }

  /** Brings the current level up to date with its file, which may have been edited since the run was saved. */
  function applyLevel(world: World, compiled: CompiledLevel): void {
    const { cells, fingerprint } = getGrid(compiled);
    const applied = world.get(AppliedLevels).levels[compiled.level.name]!;
    if (applied.grid !== fingerprint) setGrid(world, cells);
    applied.grid = fingerprint;
    applyObjects(world, compiled);
  }

  function findArrival({ level, plans }: CompiledLevel, className: string, at: EnterOptions['at']): Point {
    if (typeof at === 'object') return at;
    const placed = at ? findObject(level, at) : plans.find(({ object }) => object.className === className);
    if (placed) return placed.position;
    const problem = at
      ? `has no object with the name or id "${at}"`
      : `has no ${className} object, and \`at\` is not set`;
    throw new AuthorError(`Cannot enter level "${level.name}": ${level.file} ${problem}.`);
  }

  function enter(world: World, target: string | ObjectReference, options: EnterOptions = {}): void {
    const [name, at] = typeof target === 'string' ? [target, options.at] : [target.level, target.objectId];
    const compiled = getLevel(name);
    const travellers = listTravellers(world);
    const arrivals = travellers.map((entity) => findArrival(compiled, world.peek(entity, SpawnedFrom).className, at));
    // Without a cell, a traveller cannot reveal the new level's fog from its position in the old one.
    for (const entity of travellers) world.remove(entity, MazeCell);
    const { cells, fingerprint } = getGrid(compiled);
    const create = (): void => setGrid(world, cells);
    if (options.reset && name === getCurrentFloor(world)) enterFloor(world, '', { travellers, create });
    if (options.reset) discardFloor(world, name);
    if (enterFloor(world, name, { travellers, create })) {
      world.get(AppliedLevels).levels[name] = { grid: fingerprint, objects: {} };
    }
    if (options.reset) discardFloor(world, '');
    applyLevel(world, compiled);
    for (const [index, entity] of travellers.entries())
      if (world.alive(entity)) moveTo(world, entity, arrivals[index]!);
  }

  const getCurrent = (world: WorldReader): Level => getLevel(getCurrentFloor(world)).level;
  const plugin = definePlugin({
    name: 'levels',
    requires: [floorsPlugin],
    components: [SpawnedFrom],
    resources: [AppliedLevels],
    systems: [
      {
        name: 'apply-level-edits',
        phase: 'restore',
        run: (world) => applyLevel(world, getLevel(getCurrentFloor(world))),
      },
    ],
    rules: [
      modify(SearchContent, (world, groups) => [
        ...groups,
        { kind: 'level', ids: [...compiledByName.keys()], present: [getCurrentFloor(world)] },
      ]),
    ],
    start: (world) => enter(world, startName),
  });
  return {
    plugin,
    levels,
    getCurrent,
    enter,
    findObject: (world, nameOrId) => findObject(getCurrent(world), nameOrId),
  };
}
