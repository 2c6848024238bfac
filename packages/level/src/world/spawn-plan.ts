import { type AnyComponent, type Entity, type Field, messageOf, NO_ENTITY, type Part, seedFrom } from '@gloam/core';
import type { Point } from '@gloam/maze';
import { LevelError } from '../level-error.ts';
import type { Level, LevelLayer, LevelObject, ObjectReference } from '../model.ts';
import { getObjectCentre, getObjectPoints } from './geometry.ts';
import { isSolidClass } from './level-grid.ts';

/** An object of a level, with its geometry converted to cells. */
export interface PlacedObject {
  readonly object: LevelObject;
  /** The object's centre. */
  readonly position: Point;
  readonly width: number;
  readonly height: number;
  /** The vertices of a polygon or polyline. */
  readonly points: readonly Point[];
}

/**
 * The parts of one class of object. Each custom property sets the field of the same name. A function gets the object and
 * reads any properties that match no field itself. With null, objects of the class are not spawned.
 */
export type LevelPrefab = Part | readonly Part[] | ((placed: PlacedObject) => Part | readonly Part[]) | null;

/** How to spawn one object. */
export interface SpawnPlan extends PlacedObject {
  /** Changes when the object is edited. */
  readonly fingerprint: number;
  /** Returns its parts. `resolve` returns the entity of another object in the level. */
  getParts(resolve: (objectId: string) => Entity): Part[];
  /** The subset of `getParts` that holds entity references, which is applied once every object has been spawned. */
  getReferenceParts(resolve: (objectId: string) => Entity): Part[];
}

export function placeObject(level: Level, layer: LevelLayer, object: LevelObject): PlacedObject {
  const toCells = ({ x, y }: Point): Point => ({
    x: (x + layer.offsetX) / level.cellWidth,
    y: (y + layer.offsetY) / level.cellHeight,
  });
  return {
    object,
    position: toCells(getObjectCentre(object)),
    width: object.width / level.cellWidth,
    height: object.height / level.cellHeight,
    points: getObjectPoints(object).map(toCells),
  };
}

function listComponents(part: Part): AnyComponent[] {
  if (part.role === 'prefab') return part.parts.flatMap(listComponents);
  return [part.role === 'component' ? part : part.component];
}

/** Editors capitalise and separate words in their own styles: `Max_HP` matches `maxHp`. */
function normalizeName(name: string): string {
  return name.replace(/[\s_-]/g, '').toLowerCase();
}

function isReference(value: unknown): value is ObjectReference {
  return typeof value === 'object' && value !== null && 'objectId' in value && 'level' in value;
}

/** Converts a property value to the form that `field.parse` accepts. */
function convertValue(
  value: unknown,
  field: Field | undefined,
  toEntity: (reference: ObjectReference) => Entity,
): unknown {
  if (!field) return value;
  if (field.kind === 'nullable') return value === null ? null : convertValue(value, field.item, toEntity);
  if (field.kind === 'entity') return value === null ? NO_ENTITY : isReference(value) ? toEntity(value) : value;
  if (field.kind === 'enum' && typeof value === 'string' && !field.choices!.includes(value)) {
    return field.choices!.find((choice) => normalizeName(choice as string) === normalizeName(value)) ?? value;
  }
  if (Array.isArray(value)) return value.map((item) => convertValue(item, field.item, toEntity));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, convertValue(item, field.fields?.[key] ?? field.item, toEntity)]),
  );
}

function createPlan(level: Level, placed: PlacedObject, prefab: NonNullable<LevelPrefab>): SpawnPlan {
  const { object, position } = placed;
  if (!(position.x >= 0 && position.y >= 0 && position.x < level.width && position.y < level.height)) {
    throw new Error(`its centre, cell (${Math.floor(position.x)}, ${Math.floor(position.y)}), is outside the level`);
  }
  const isFunction = typeof prefab === 'function' && !('role' in prefab);
  const parts = [isFunction ? prefab(placed) : (prefab as Part | readonly Part[])].flat() as Part[];
  const fields = [...new Set(parts.flatMap(listComponents))].flatMap((component) =>
    Object.entries(component.schema.fields).map(([key, field]) => ({ component, key, field })),
  );
  const referenceSetters: ((resolve: (objectId: string) => Entity) => Part)[] = [];
  const setters: typeof referenceSetters = [];

  for (const [name, value] of Object.entries(object.properties)) {
    const qualified = fields.filter(
      ({ component, key }) => normalizeName(`${component.name}.${key}`) === normalizeName(name),
    );
    const matches =
      qualified.length > 0 ? qualified : fields.filter(({ key }) => normalizeName(key) === normalizeName(name));
    if (matches.length === 0 && (isFunction || value === null || value === object.name)) continue;
    if (matches.length !== 1) {
      const list = (matches.length > 0 ? matches : fields).map(({ component, key }) => `${component.name}.${key}`);
      const problem =
        matches.length > 0 ? 'matches several fields. Rename it to one of' : 'matches no field of the prefab';
      throw new Error(`the property "${name}" ${problem}: ${list.join(', ') || 'it has none'}`);
    }
    const { component, key, field } = matches[0]!;
    if (value === null && field.kind !== 'nullable') continue;
    let hasReference = false;
    const createPart = (resolve: (objectId: string) => Entity): Part => {
      const converted = convertValue(value, field, (reference) => {
        if (reference.level !== level.name) {
          throw new Error(`it refers to level "${reference.level}". Store it in t.struct({ level: '', objectId: '' })`);
        }
        hasReference = true;
        return resolve(reference.objectId);
      });
      return { role: 'initializer', component, values: { [key]: field.parse(converted, 'options') } };
    };
    try {
      createPart(() => NO_ENTITY);
    } catch (cause) {
      throw new Error(`the property "${name}" does not fit ${component.name}.${key}: ${messageOf(cause)}`, { cause });
    }
    setters.push(createPart);
    if (hasReference) referenceSetters.push(createPart);
  }
  return {
    ...placed,
    fingerprint: seedFrom(
      JSON.stringify([object.className, position, placed.points, object.width, object.height, object.properties]),
    ),
    getParts: (resolve) => [...parts, ...setters.map((createPart) => createPart(resolve))],
    getReferenceParts: (resolve) => referenceSetters.map((createPart) => createPart(resolve)),
  };
}

/** Validates each object of `level` against its prefab. Throws a `LevelError` that names the file, layer and object. */
export function planSpawns(level: Level, prefabs: Readonly<Record<string, LevelPrefab>>): SpawnPlan[] {
  return level.layers.flatMap((layer) =>
    (layer.kind === 'objects' ? layer.objects : []).flatMap((object) => {
      const { className, id, name } = object;
      const prefab = Object.hasOwn(prefabs, className) ? prefabs[className] : undefined;
      if (prefab === null || (prefab === undefined && (className === '' || isSolidClass(className)))) return [];
      try {
        if (prefab) return [createPlan(level, placeObject(level, layer, object), prefab)];
        const known = Object.keys(prefabs).join(', ') || 'none';
        throw new Error(
          `its class has no prefab. Add "${className}" to \`prefabs\`, with null to ignore it. Declared: ${known}`,
        );
      } catch (cause) {
        const location = `${level.file}, level "${level.name}", layer "${layer.name}", ${className} object ${id}`;
        throw new LevelError('invalid', `${location}${name && ` "${name}"`}: ${messageOf(cause)}.`, { cause });
      }
    }),
  );
}
