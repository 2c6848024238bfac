import { deflateSync, gzipSync, zstdCompressSync } from 'node:zlib';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createCsvLayer, createLdtkFiles, createProperties, createTmx, readFiles, TILESET } from './helpers.ts';

const COMPRESSORS = { '': (bytes) => bytes, gzip: gzipSync, zlib: deflateSync, zstd: zstdCompressSync };
const encodeBase64 = (gids, compression) =>
  COMPRESSORS[compression](Buffer.from(Uint32Array.from(gids).buffer)).toString('base64');
const wrapData = (attributes, text) =>
  `<layer name="ground" width="3" height="2"><data ${attributes}>${text}</data></layer>`;
const readMap = async (...args) => (await readFiles({ 'cave.tmx': createTmx(...args) }))[0];

test('every encoding of both Tiled formats gives the same tiles and flips', async () => {
  const cell = fc.option(
    fc.record({ id: fc.nat(5), flipX: fc.boolean(), flipY: fc.boolean(), transpose: fc.boolean() }),
  );
  const property = fc.property(fc.array(cell, { minLength: 6, maxLength: 6 }), async (cells) => {
    const gids = cells.map((tile) =>
      tile ? ((tile.id + 1) | (tile.flipX << 31) | (tile.flipY << 30) | (tile.transpose << 29)) >>> 0 : 0,
    );
    const createJson = (layer) => ({
      ...{ type: 'map', width: 3, height: 2, tilewidth: 16, tileheight: 16 },
      tilesets: [{ firstgid: 1, source: 'stone.tsx' }],
      layers: [{ type: 'tilelayer', name: 'ground', width: 3, height: 2, ...layer }],
    });
    const sources = [
      createTmx(wrapData('encoding="csv"', gids.join())),
      createTmx(wrapData('', gids.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join(''))),
      createJson({ data: gids }),
      ...Object.keys(COMPRESSORS).flatMap((compression) => [
        createTmx(
          wrapData(`encoding="base64" compression="${compression}"`, `\n ${encodeBase64(gids, compression)}\n`),
        ),
        createJson({ encoding: 'base64', compression, data: encodeBase64(gids, compression) }),
      ]),
    ];
    for (const source of sources) {
      const [level] = await readFiles({ 'cave.map': source, 'stone.tsx': TILESET });
      expect(level.layers[0].planes[0].map((index) => level.tiles[index] ?? null)).toMatchObject(
        cells.map((tile) => tile && { ...tile }),
      );
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 8 });
});

test('a tileset gives regions with margin and spacing, collections, animations and collision shapes', async () => {
  const tileset = `${TILESET}<tileset firstgid="7" name="props" tilewidth="8" tileheight="30"><tileoffset x="1" y="-2"/>
    <tile id="0"><image source="a.png" width="8" height="30"/><objectgroup><object id="1" x="1" y="2" width="3" height="4"/></objectgroup>
      <animation><frame tileid="4" duration="250"/></animation></tile>
    <tile id="4" x="2" y="0" width="4" height="6"><image source="b.png" width="8" height="6"/></tile></tileset>`;
  const { tiles, images } = await readMap(createCsvLayer('ground', [[5, 7]]), { width: 2, height: 1, tileset });
  expect(tiles).toMatchObject([
    { tileset: 'stone', id: 4, region: { image: 0, x: 19, y: 19, width: 16, height: 16 } },
    {
      region: { image: 1, width: 8, height: 30 },
      offsetY: -2,
      animation: [{ region: { image: 2, x: 2, width: 4 }, seconds: 0.25 }],
      collision: [{ x: 1, y: 2, width: 3, height: 4 }],
    },
  ]);
  expect(images.map(({ url }) => url.split('/').at(-1))).toEqual(['stone.png', 'a.png', 'b.png']);
});

test('groups apply their attributes to their layers', async () => {
  const { layers } =
    await readMap(`<group name="sky" opacity="0.5" offsetx="3" parallaxx="0.5" tintcolor="#ff8000" visible="0">
    <imagelayer name="moon" opacity="0.5" offsetx="4" parallaxx="0.5" tintcolor="#80ffff" repeatx="1"><image source="moon.png"/></imagelayer></group>`);
  expect(layers).toMatchObject([
    {
      kind: 'image',
      name: 'moon',
      groups: ['sky'],
      opacity: 0.25,
      offsetX: 7,
      parallaxX: 0.25,
      tint: 0x808000,
      visible: false,
      repeatX: true,
    },
  ]);
});

test('an infinite map is cropped to its tiles, and its objects move with them', async () => {
  const chunks =
    '<chunk x="-4" y="2" width="2" height="1">0,1</chunk><chunk x="0" y="3" width="1" height="1">2</chunk>';
  const objects = '<objectgroup><object id="1" x="0" y="48"/></objectgroup>';
  const level = await readMap(wrapData('encoding="csv"', chunks) + objects, { attributes: 'infinite="1"' });
  expect(level).toMatchObject({ width: 4, height: 2, worldX: -48, worldY: 32 });
  expect(level.layers).toMatchObject([{ planes: [[0, -1, -1, -1, -1, -1, -1, 1]] }, { objects: [{ x: 48, y: 16 }] }]);
});

const TEMPLATE_FILES = {
  'maps/crème.tmx': createTmx(`<objectgroup name="Étage"><object id="4" template="../pièces/chest.tx" x="16" y="32">
    <properties><property name="gold" type="int" value="9"/><property name="note">two\nlines</property>
      <property name="links" type="list"><item type="object" value="4"/><item type="color" value="#80102030"/></property>
      <property name="lock" type="class"><properties><property name="open" type="bool" value="true"/></properties></property>
    </properties></object></objectgroup>`),
  'pièces/chest.tx': `<template><tileset firstgid="1" source="./props.tsx"/>
    <object name="loot" gid="1" width="16" height="20">${createProperties({ gold: ['int', 1], weight: ['float', 2.5] })}</object></template>`,
  'pièces/props.tsx': `<tileset name="props" tilewidth="16" tileheight="16" columns="1" tilecount="1"><image source="../art/é.png"/>
    <tile id="0" type="Chest">${createProperties({ weight: ['float', 0], cursed: ['bool', false] })}</tile></tileset>`,
};

test.each([
  ['as saved', (text) => text],
  ['with a byte order mark', (text) => `\uFEFF${text}`],
  ['with CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['with backslashes', (text) => text.replace(/(source|template)="[^"]*"/g, (path) => path.replaceAll('/', '\\'))],
])('an object inherits from its template and its tile, in files %s', async (_, transform) => {
  const [level] = await readFiles(
    Object.fromEntries(Object.entries(TEMPLATE_FILES).map(([name, text]) => [name, transform(text)])),
  );
  const [object] = level.layers[0].objects;
  expect([level.name, level.layers[0].name, decodeURI(level.images[0].url).slice(-10)]).toEqual([
    'crème',
    'Étage',
    '/art/é.png',
  ]);
  expect(object).toMatchObject({ id: '4', name: 'loot', className: 'Chest', x: 16, y: 12, height: 20 });
  expect(object.properties).toEqual({
    ...{ gold: 9, weight: 2.5, cursed: false, note: 'two\nlines', lock: { open: true } },
    links: [{ level: 'crème', objectId: '4' }, '#10203080'],
  });
});

test('an LDtk project gives its worlds, level files, stacked tiles, fields and neighbours', async () => {
  const [hall, crypt] = await readFiles(createLdtkFiles());
  expect(crypt).toMatchObject({
    name: 'Crypt',
    world: 'Below',
    width: 3,
    height: 1,
    neighbours: [{ level: 'Hall', direction: 'e' }],
  });
  expect(crypt.images).toEqual(hall.images);
  expect(hall.layers).toMatchObject([
    {
      name: 'Terrain',
      values: [1, 0, 2],
      valueNames: { 1: 'Wall' },
      valueColors: { 1: '#FF0000' },
      parallaxX: 0.75,
      scale: 0.75,
      planes: [
        [0, -1, -1],
        [1, -1, -1],
        [-1, 2, -1],
      ],
    },
    { name: 'Entities', objects: [{ className: 'Door', x: 8, y: 0 }] },
  ]);
  expect(hall.tiles).toMatchObject([
    { id: 1, flipX: true, properties: { Mossy: true } },
    { offsetX: 2, opacity: 0.5 },
    { flipY: true },
  ]);
  expect(hall.layers[1].objects[0].properties).toEqual({
    Target: { level: 'Crypt', objectId: 'Crypt-door' },
    Route: [{ x: 2, y: 0 }],
    Lock: 'Brass',
    Note: null,
  });
});

const oversizedData = deflateSync(Buffer.alloc(2 ** 20)).toString('base64');
const hugeChunk = '<chunk x="0" y="0" width="99999" height="99999">AAAA</chunk>';

test.each([
  ...['isometric', 'hexagonal', 'oblique'].map((kind) => [
    createTmx('', { attributes: `orientation="${kind}"` }),
    'unsupported',
    kind,
  ]),
  [createTmx('', { width: 2001 }), 'too-large', 'limit is 2000×2000'],
  [
    createTmx(wrapData('encoding="base64"', hugeChunk), { attributes: 'infinite="1"' }),
    'too-large',
    'limit of 16777216 cells',
  ],
  [createTmx(`${'<group>'.repeat(70)}${'</group>'.repeat(70)}`), 'too-large', 'more than 64 deep'],
  [createTmx(wrapData('encoding="base64" compression="zlib"', oversizedData)), 'invalid', 'longer than 6 tiles'],
  [createTmx(wrapData('encoding="csv"', '1,2')), 'invalid', 'layer "ground": expected 6 values'],
  [createTmx(wrapData('encoding="csv"', '1,2,3,4,5,7')), 'invalid', 'layer "ground": tileset "stone" has no tile 6'],
  [createTmx('', { tileset: '<tileset firstgid="1" source="gone.tsx"/>' }), 'missing-file', 'gone.tsx'],
  [createTmx('').slice(0, -3), 'invalid', 'not valid XML'],
  [TILESET, 'invalid', 'found a tileset'],
  ['', 'invalid', 'not valid JSON'],
])('an unusable file is refused by name (%#)', async (text, code, message) => {
  const error = await readFiles({ 'cave.tmx': text }).catch((thrown) => thrown);
  expect(error).toMatchObject({ name: 'LevelError', code, message: expect.stringContaining(message) });
  expect(error.message).toContain('cave.tmx');
});

test('a tileset that declares no image size is cut by the size of its image', async () => {
  const tileset = '<tileset firstgid="1" name="stone" tilewidth="16" tileheight="16"><image source="a.svg"/></tileset>';
  const files = { 'cave.tmx': createTmx(createCsvLayer('ground', [[5]]), { width: 1, height: 1, tileset }) };
  const [level] = await readFiles({ ...files, 'a.svg': '<svg width="48" height="32"></svg>' });
  expect(level.tiles[0].region).toMatchObject({ x: 16, y: 16 });
  await expect(readFiles(files)).rejects.toMatchObject({
    code: 'missing-file',
    message: expect.stringContaining('a.svg'),
  });
});
