import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createRandom } from '@gloam/core';
import { createLevelGrid, LevelError } from '@gloam/level';
import { readLevels } from '@gloam/level/node';
import { expect, test } from 'vitest';
import { createCsvLayer, createLdtkFiles, createProperties, createTmx, writeFiles } from './helpers.ts';

const RUN_COUNT = Number(process.env.FUZZ_RUNS ?? 300);
const REPLACEMENTS = ['', '0', '-1', '1.5', '99999999999', '1e999', 'null', '[]', '{}', 'true', '"x"', '__proto__'];

const objects = `<objectgroup name="Walls"><object id="1" gid="2" x="4" y="20" rotation="30">${createProperties({ hp: ['int', 3] })}</object>
  <object id="2" x="0" y="0"><polygon points="0,0 30,0 0,30"/></object></objectgroup>`;
const ldtkFiles = createLdtkFiles();

test.each([
  [
    'cave.tmx',
    createTmx(
      createCsvLayer('ground', [
        [1, 2, 3],
        [0, 0, 6],
      ]) + objects,
    ),
  ],
  ['manor.ldtk', JSON.stringify(ldtkFiles['manor.ldtk'])],
])('a mutated %s is read or refused with a LevelError', async (name, text) => {
  const [path, random] = [join(writeFiles(ldtkFiles), name), createRandom(1)];
  const tokens = [...text.matchAll(/"[^"]*"(?=[,}])|\[[\d,]*\]|[\w.]+/g)];
  let readCount = 0;
  for (let count = 0; count < RUN_COUNT; count++) {
    const { index, 0: token } = random.pick(tokens);
    writeFileSync(path, text.slice(0, index) + random.pick(REPLACEMENTS) + text.slice(index + token.length));
    const result = await readLevels(path).catch((thrown) => thrown);
    if (result instanceof Error) expect(result).toBeInstanceOf(LevelError);
    else readCount += result.map((level) => createLevelGrid(level)).length;
  }
  expect(readCount).toBeGreaterThan(0);
});
