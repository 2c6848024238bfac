import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gloamPlugin } from '@gloam/cli/vite';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { useWorkingDirectory } from './helpers.ts';

const { directory, runGloam, writeFiles, readText } = useWorkingDirectory();
const getSourceUrl = (name) => new URL(`../../${name}/src/index.ts`, import.meta.url);

test('a build and the command line import an ink file, and the bundle omits the compiler', async () => {
  writeFiles({
    'talk.ink': 'INCLUDE more.ink\n-> more',
    'more.ink': '=== more\nWho is there?\n* [Me] -> END',
    'game.mjs': `import { defineGame, on } from '${getSourceUrl('core')}';
      import { defineDialogue, DialogueEnded, startDialogue } from '${getSourceUrl('dialogue')}';
      import script from './talk.ink';
      export const game = defineGame({ name: 'talk', plugins: [defineDialogue({ script })], view: () => null,
        start: (world) => startDialogue(world), rules: [on(DialogueEnded, (world) => world.end('answered'))] });`,
  });
  await build({
    root: directory,
    configFile: false,
    logLevel: 'silent',
    plugins: [gloamPlugin()],
    resolve: { conditions: ['gloam-source'] },
    build: { rolldownOptions: { input: join(directory, 'game.mjs') } },
  });
  const bundle = readText(`dist/assets/${readdirSync(join(directory, 'dist/assets'))[0]}`);
  expect([bundle.includes('Who is there?'), bundle.includes('Recursive INCLUDE')]).toEqual([true, false]);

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
  expect([status, output + readText('report/report.json')]).toEqual([0, expect.stringContaining('answered')]);
});
