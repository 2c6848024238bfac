import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gloamPlugin } from '@gloam/cli/vite';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { useWorkingDirectory } from './helpers.ts';

const { directory, runGloam, writeFiles, readText } = useWorkingDirectory();
const createMap = (image) => `<map width="7" height="1" tilewidth="8" tileheight="8">
  <imagelayer name="sky"><image source="${image}"/></imagelayer></map>`;
const buildEntry = (input) =>
  build({
    root: directory,
    configFile: false,
    logLevel: 'silent',
    plugins: [gloamPlugin()],
    build: { rolldownOptions: { input: join(directory, input) } },
  });

test('a build imports a level with its images, and names a missing one', async () => {
  writeFiles({
    'good.js': "import levels from './maps/good.tmx'; console.log(levels);",
    'maps/good.tmx': createMap('..\\art\\night sky.png'),
    'art/night sky.png': 'pixels',
    'bad.js': "import levels from './maps/bad.tmx'; console.log(levels);",
    'maps/bad.tmx': createMap('gone.png'),
  });
  await buildEntry('good.js');
  const [script, image] = readdirSync(join(directory, 'dist/assets')).sort();
  expect(readText(`dist/assets/${image}`)).toBe('pixels');
  expect(readText(`dist/assets/${script}`)).toContain(image);
  expect(readText(`dist/assets/${script}`)).not.toContain('file:');
  await expect(buildEntry('bad.js')).rejects.toThrow(/gone\.png, which does not exist/);
});

test('the command line imports a level', async () => {
  writeFiles({
    'cave.tmx': createMap('sky.png'),
    'game.mjs': `import { defineGame } from '${new URL('../../core/src/index.ts', import.meta.url)}';
      import levels from './cave.tmx';
      export const game = defineGame({ name: 'cave', start: (world) => world.end('width-' + levels[0].width), view: () => null });`,
  });
  const { status, output } = await runGloam(
    'playtest',
    'game.mjs',
    '--seeds',
    '1',
    '--workers',
    '1',
    '--out',
    'report',
  );
  expect([status, output + readText('report/report.json')]).toEqual([0, expect.stringContaining('width-7')]);
});
