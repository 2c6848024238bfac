import type { LevelObject } from '../../model.ts';
import type { SourceNode } from '../source-node.ts';
import { readClassName, readProperties } from './properties.ts';

const SHAPES = ['ellipse', 'capsule', 'point', 'polygon', 'polyline', 'text'] as const;

/** Reads an object, without applying its template or its tile. */
export function readShape(node: SourceNode, levelName: string): LevelObject {
  const shape = SHAPES.find((key) => node.raw[key]) ?? 'rectangle';
  const points = shape === 'polygon' || shape === 'polyline' ? node.getChildren(shape) : [];
  return {
    id: String(node.getInteger('id', 0, 0)),
    name: node.getString('name', ''),
    className: readClassName(node),
    shape,
    x: node.getNumber('x', 0),
    y: node.getNumber('y', 0),
    width: node.getNumber('width', 0),
    height: node.getNumber('height', 0),
    rotation: (node.getNumber('rotation', 0) * Math.PI) / 180,
    pivotX: 0,
    pivotY: 0,
    visible: node.getBoolean('visible', true),
    opacity: node.getNumber('opacity', 1),
    points: points.map((point) => ({ x: point.getNumber('x'), y: point.getNumber('y') })),
    ...(shape === 'text' && { text: node.getChild('text').getString('text', '') }),
    properties: readProperties(node, levelName),
  };
}
