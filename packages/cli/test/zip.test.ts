import { existsSync, readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { gloamPlugin } from '@gloam/cli/vite';
import { unzipSync } from 'fflate';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { useWorkingDirectory } from './helpers.ts';

const { directory, runGloam, writeFiles } = useWorkingDirectory();

/** Writes a build. A number in `files` is the size of a sparse file, in bytes. */
function writeBuild(name, files) {
  for (const [path, content] of Object.entries({ 'index.html': '', 'THIRD-PARTY-NOTICES.md': '', ...files })) {
    writeFiles({ [`${name}/${path}`]: String(content) });
    if (typeof content === 'number') truncateSync(join(directory, name, path), content);
  }
}

test('zip packs the build, without dotfiles', async () => {
  writeFiles({ 'moor/package.json': '{"name":"@me/moor"}' });
  writeBuild('moor/dist', { '.env': 'private', 'assets/a.js': 'play()' });
  expect((await runGloam('zip', 'moor')).status).toBe(0);
  const names = Object.keys(unzipSync(readFileSync(join(directory, 'moor.zip'))));
  expect(names).toEqual(['THIRD-PARTY-NOTICES.md', 'assets/a.js', 'index.html']);
});

test.each([
  ['absolute', { 'index.html': '<script src="/assets/a.js"></script>' }, /would break on itch.io/],
  ['large-file', { 'a.ogg': 200_000_001 }, /a.ogg is 200.1 MB; itch.io's limit per file is 200 MB/],
  ['large-total', { a: 200e6, b: 200e6, c: 101e6 }, /is 501 MB uncompressed; itch.io's limit is 500 MB/],
])('zip refuses the build "%s", and writes nothing', async (name, files, message) => {
  writeBuild(name, files);
  expect(await runGloam('zip', name)).toEqual({ status: 1, output: expect.stringMatching(message) });
  expect(existsSync(join(directory, `${name}.zip`))).toBe(false);
});
test('zip and the Vite plugin refuse a game whose definition is invalid', async () => {
  const coreUrl = new URL('../../core/src/index.ts', import.meta.url);
  writeBuild('invalid/dist', {});
  writeFiles({
    'invalid/package.json': '{"name":"invalid","type":"module"}',
    'invalid/index.html': '',
    'invalid/src/game.js': `import { defineComponent, defineGame } from '${coreUrl}';
      const components = [defineComponent('twin'), defineComponent('twin')];
      export const game = defineGame({ name: 'invalid', components, view: () => null });`,
  });
  const message = /definition is invalid: .*twin/;
  expect(await runGloam('zip', 'invalid')).toEqual({ status: 1, output: expect.stringMatching(message) });
  const config = { root: join(directory, 'invalid'), configFile: false, logLevel: 'silent', plugins: [gloamPlugin()] };
  await expect(build(config)).rejects.toThrow(message);
});
