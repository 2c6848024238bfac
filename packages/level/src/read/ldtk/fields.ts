import type { LevelProperties, PropertyValue } from '../../model.ts';
import type { SourceNode } from '../source-node.ts';

/** What the fields of one level or layer are relative to. */
export interface FieldContext {
  readonly levelNamesByIid: ReadonlyMap<string, string>;
  /** The size of the layer's cells divided by that of the level's. */
  readonly cellScale: number;
}

/** Reads the value at `__value` of `field`, whose LDtk type is `type`. */
function readValue(field: SourceNode, type: string, context: FieldContext): PropertyValue {
  if (!field.has('__value')) return null;
  if (type === 'Int' || type === 'Float') return field.getNumber('__value');
  if (type === 'Bool') return field.getBoolean('__value');
  if (type === 'Color') return field.getString('__value').toLowerCase();
  if (type === 'FilePath') return field.getString('__value').replaceAll('\\', '/');
  if (type !== 'Point' && type !== 'EntityRef' && type !== 'Tile') return field.getString('__value');

  const value = field.getChild('__value');
  if (type === 'Point') {
    return { x: value.getNumber('cx') * context.cellScale, y: value.getNumber('cy') * context.cellScale };
  }
  if (type === 'Tile') {
    const [x, y, width, height] = ['x', 'y', 'w', 'h'].map((key) => value.getNumber(key));
    return { x: x!, y: y!, width: width!, height: height! };
  }
  const level = context.levelNamesByIid.get(value.getString('levelIid'));
  return level === undefined ? null : { level, objectId: value.getString('entityIid') };
}

export function readFields(node: SourceNode, context: FieldContext): LevelProperties {
  return Object.fromEntries(
    node.getChildren('fieldInstances').map((source) => {
      const name = source.getString('__identifier');
      const field = source.describe(`field "${name}"`);
      const type = field.getString('__type');
      const itemType = /^Array<(.*)>$/.exec(type)?.[1];
      if (itemType === undefined) return [name, readValue(field, type, context)];
      return [name, field.getArray('__value').map((__value) => readValue(field.wrap({ __value }), itemType, context))];
    }),
  );
}
