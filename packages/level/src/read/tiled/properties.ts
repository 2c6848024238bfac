import type { LevelProperties, PropertyValue } from '../../model.ts';
import { assertDepth } from '../limits.ts';
import { isJsonObject, type SourceNode } from '../source-node.ts';

/** Converts Tiled's `#aarrggbb` or `#rrggbb`, whose `#` is optional, to CSS order. Returns undefined if there is none. */
export function readColor(node: SourceNode, key: string): string | undefined {
  const text = node.getString(key, '').toLowerCase();
  if (text === '') return undefined;
  const [, alpha = 'ff', rgb] = /^#?([\da-f]{2})?([\da-f]{6})$/.exec(text) ?? node.fail(`"${text}" is not a colour`);
  return `#${rgb}${alpha === 'ff' ? '' : alpha}`;
}

/** Returns the class of a map, layer, tile or object. Tiled 1.9 wrote `class`; other versions write `type`. */
export function readClassName(node: SourceNode): string {
  return node.getString('class', '') || node.getString('type', '');
}

/** Validates JSON that carries no type information, such as the members of a class in the JSON format. */
function readUntyped(node: SourceNode, value: unknown, depth: number): PropertyValue {
  assertDepth(node, depth);
  if (Array.isArray(value)) {
    return value.map((item) => readUntyped(node, isJsonObject(item) && 'value' in item ? item.value : item, depth + 1));
  }
  if (!isJsonObject(value)) return value as PropertyValue;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, readUntyped(node, item, depth + 1)]));
}

function readValue(property: SourceNode, levelName: string, depth: number): PropertyValue {
  assertDepth(property, depth);
  switch (property.getString('type', 'string')) {
    case 'int':
    case 'float':
      return property.getNumber('value');
    case 'bool':
      return property.getBoolean('value');
    case 'color':
      return readColor(property, 'value') ?? null;
    case 'file':
      return property.getString('value', '').replaceAll('\\', '/');
    case 'object': {
      const id = property.getInteger('value', 0, 0);
      return id === 0 ? null : { level: levelName, objectId: String(id) };
    }
    case 'list':
      return property.getChildren('value').map((item) => readValue(item, levelName, depth + 1));
    case 'class':
      return property.has('value')
        ? readUntyped(property, property.raw.value, depth)
        : readProperties(property, levelName, depth + 1);
    default:
      return readUntyped(property, property.raw.value ?? '', depth);
  }
}

export function readProperties(node: SourceNode, levelName: string, depth = 0): LevelProperties {
  // Before version 1.2, the JSON format stored properties as an object.
  if (isJsonObject(node.raw.properties)) return readUntyped(node, node.raw.properties, depth) as LevelProperties;
  return Object.fromEntries(
    node.getChildren('properties').map((property) => {
      const name = property.getString('name');
      return [name, readValue(property.describe(`property "${name}"`), levelName, depth)];
    }),
  );
}
