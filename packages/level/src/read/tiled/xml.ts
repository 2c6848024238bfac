// Converts TMX, TSX and TX files to the structure of Tiled's JSON format. Attribute values remain strings.
import { parseXml, XmlElement } from '@rgrove/parse-xml';

type Json = Record<string, unknown>;

const LAYER_TYPES: Readonly<Record<string, string>> = {
  layer: 'tilelayer',
  objectgroup: 'objectgroup',
  imagelayer: 'imagelayer',
  group: 'group',
};

function listChildren(element: XmlElement | undefined, name?: string): XmlElement[] {
  return (element?.children ?? []).filter(
    (child): child is XmlElement => child instanceof XmlElement && (name === undefined || child.name === name),
  );
}

function findChild(element: XmlElement, name: string): XmlElement | undefined {
  return listChildren(element, name)[0];
}

function convertProperty(element: XmlElement): Json {
  const { type, value = element.text } = element.attributes;
  if (type === 'list') return { ...element.attributes, value: listChildren(element, 'item').map(convertProperty) };
  // A class keeps the types of its members, which the JSON format omits.
  return type === 'class' ? convertElement(element) : { ...element.attributes, value };
}

/** Converts an element's attributes, custom properties and image. */
function convertElement(element: XmlElement): Json {
  const image = findChild(element, 'image');
  const { source, width, height, trans } = image?.attributes ?? {};
  return {
    ...element.attributes,
    properties: listChildren(findChild(element, 'properties'), 'property').map(convertProperty),
    ...(image && { image: source, imagewidth: width, imageheight: height, transparentcolor: trans }),
    ...(image && findChild(image, 'data') && { hasEmbeddedImage: true }),
  };
}

function convertObject(element: XmlElement): Json {
  const object = convertElement(element);
  for (const child of listChildren(element)) {
    const { name, attributes } = child;
    if (name === 'ellipse' || name === 'capsule' || name === 'point') object[name] = true;
    else if (name === 'text') object.text = { text: child.text };
    else if (name === 'polygon' || name === 'polyline') {
      const pairs = attributes.points?.match(/\S+/g) ?? [];
      object[name] = pairs.map((pair) => pair.split(',')).map(([x, y]) => ({ x, y }));
    }
  }
  return object;
}

function convertTileData(element: XmlElement, encoding: string | undefined): unknown {
  if (encoding === undefined) return listChildren(element, 'tile').map(({ attributes }) => Number(attributes.gid ?? 0));
  return encoding === 'csv' ? (element.text.match(/[^\s,]+/g) ?? []).map(Number) : element.text;
}

function convertLayer(element: XmlElement): Json {
  const layer: Json = {
    ...convertElement(element),
    type: LAYER_TYPES[element.name],
    layers: convertLayers(element),
    objects: listChildren(element, 'object').map(convertObject),
  };
  const data = findChild(element, 'data');
  if (!data) return layer;
  const { encoding, compression } = data.attributes;
  const chunks = listChildren(data, 'chunk').map((chunk) => ({
    ...chunk.attributes,
    data: convertTileData(chunk, encoding),
  }));
  return { ...layer, encoding, compression, chunks, data: convertTileData(data, encoding) };
}

function convertLayers(element: XmlElement): Json[] {
  return listChildren(element)
    .filter(({ name }) => Object.hasOwn(LAYER_TYPES, name))
    .map(convertLayer);
}

function convertTile(element: XmlElement): Json {
  const objectGroup = findChild(element, 'objectgroup');
  return {
    ...convertElement(element),
    objectgroup: objectGroup && convertLayer(objectGroup),
    animation: listChildren(findChild(element, 'animation'), 'frame').map(({ attributes }) => ({ ...attributes })),
  };
}

function convertTileset(element: XmlElement): Json {
  return {
    ...convertElement(element),
    tileoffset: { ...findChild(element, 'tileoffset')?.attributes },
    tiles: listChildren(element, 'tile').map(convertTile),
  };
}

export function parseTiledXml(text: string): Json {
  const root = parseXml(text).root!;
  if (root.name === 'tileset') return { ...convertTileset(root), type: 'tileset' };
  const tilesets = listChildren(root, 'tileset').map(convertTileset);
  const object = findChild(root, 'object');
  if (root.name === 'template')
    return { type: 'template', tileset: tilesets[0], object: object && convertObject(object) };
  return { ...convertElement(root), type: root.name, tilesets, layers: convertLayers(root) };
}
