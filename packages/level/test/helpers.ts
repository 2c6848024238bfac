import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { readLevels } from '@gloam/level/node';
import { onTestFinished } from 'vitest';

/** Writes text or JSON files to a temporary directory, and returns the directory. */
export function writeFiles(files) {
  const directory = mkdtempSync(join(tmpdir(), 'gloam-level-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(directory, name)), { recursive: true });
    writeFileSync(join(directory, name), typeof content === 'string' ? content : JSON.stringify(content));
  }
  return directory;
}

/** Writes `files`, and reads the levels of the first. */
export function readFiles(files) {
  return readLevels(join(writeFiles(files), Object.keys(files)[0]));
}

export const TILESET = `<tileset firstgid="1" name="stone" tilewidth="16" tileheight="16" margin="1" spacing="2">
  <image source="stone.png" width="54" height="36"/></tileset>`;

export function createTmx(body, { width = 3, height = 2, attributes = '', tileset = TILESET } = {}) {
  return `<?xml version="1.0" encoding="UTF-8"?>
<map width="${width}" height="${height}" tilewidth="16" tileheight="16" ${attributes}>${tileset}${body}</map>`;
}

export function createCsvLayer(name, rows, body = '') {
  const size = `width="${rows[0].length}" height="${rows.length}"`;
  return `<layer name="${name}" ${size}>${body}<data encoding="csv">\n${rows.join(',\n')}\n</data></layer>`;
}

/** Converts `{ name: [type, value] }` to a properties element. */
export function createProperties(properties) {
  const toElement = ([name, [type, value]]) => `<property name="${name}" type="${type}" value="${value}"/>`;
  return `<properties>${Object.entries(properties).map(toElement).join('')}</properties>`;
}

const createField = (name, type, value) => ({ __identifier: name, __type: type, __value: value });
const createLayer = (name, type, uid, content) => ({
  __identifier: name,
  __type: type,
  __gridSize: 8,
  __cWid: 3,
  __cHei: 1,
  __tilesetDefUid: 9,
  layerDefUid: uid,
  ...content,
});

function createLdtkLevel(name, otherName) {
  const door = {
    __identifier: 'Door',
    iid: `${name}-door`,
    __pivot: [0.5, 1],
    px: [12, 8],
    width: 8,
    height: 8,
    fieldInstances: [
      createField('Target', 'EntityRef', { entityIid: `${otherName}-door`, levelIid: `${otherName}-iid` }),
      createField('Route', 'Array<Point>', [{ cx: 2, cy: 0 }]),
      createField('Lock', 'LocalEnum.Lock', 'Brass'),
      createField('Note', 'String', null),
    ],
  };
  const autoLayerTiles = [
    { px: [0, 0], src: [8, 0], f: 1, a: 1 },
    { px: [2, 0], src: [0, 8], f: 0, a: 0.5 },
    { px: [8, 0], src: [8, 0], f: 2, a: 1 },
  ];
  return {
    identifier: name,
    iid: `${name}-iid`,
    pxWid: 24,
    pxHei: 8,
    __neighbours: [{ levelIid: `${otherName}-iid`, dir: 'e' }],
    layerInstances: [
      createLayer('Entities', 'Entities', 1, { entityInstances: [door] }),
      createLayer('Terrain', 'IntGrid', 2, { intGridCsv: [1, 0, 2], autoLayerTiles }),
    ],
  };
}

/** An LDtk project of two worlds, whose second level has its own file. */
export function createLdtkFiles() {
  const crypt = createLdtkLevel('Crypt', 'Hall');
  const intGridValues = [
    { value: 1, identifier: 'Wall', color: '#FF0000' },
    { value: 2, identifier: 'water' },
  ];
  const tileset = { uid: 9, identifier: 'Stone', relPath: 'art/stone.png', tileGridSize: 8, __cWid: 2 };
  return {
    'manor.ldtk': {
      jsonVersion: '1.5.3',
      defaultGridSize: 8,
      defs: {
        layers: [{ uid: 1 }, { uid: 2, intGridValues, parallaxFactorX: 0.25 }],
        tilesets: [{ ...tileset, enumTags: [{ enumValueId: 'Mossy', tileIds: [1] }] }],
      },
      worlds: [
        { identifier: 'Above', levels: [createLdtkLevel('Hall', 'Crypt')] },
        { identifier: 'Below', levels: [{ ...crypt, layerInstances: null, externalRelPath: 'manor\\Crypt.ldtkl' }] },
      ],
    },
    'manor/Crypt.ldtkl': crypt,
  };
}
