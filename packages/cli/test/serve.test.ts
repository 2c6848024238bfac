import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { get } from 'node:http';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { useWorkingDirectory } from './helpers.ts';

const { directory, startGloam, runGloam, writeFiles } = useWorkingDirectory();
const PORT_PATTERN = /http:\/\/127\.0\.0\.1:(\d+)\//;
writeFiles({
  'moor/package.json': JSON.stringify({ name: basename(directory) }),
  'moor/secret.txt': 'private',
  'moor/dist/.env': 'private',
  'moor/dist/index.html': 'first',
  'moor/dist/assets/a.js': 'play()',
});

test('serve returns only the files of the build, and survives a rebuild', async () => {
  const [url, port] = await startGloam('serve', 'moor', '--port', '0', '--no-open').waitForOutput(PORT_PATTERN);
  const getStatus = async (path) =>
    (await once(get({ host: '127.0.0.1', port, path }), 'response'))[0].resume().statusCode;
  for (const path of ['/../secret.txt', '/%2e%2e/secret.txt', '/..%2fsecret.txt', '/.env', '/%', '/%00', '/assets/']) {
    expect([path, await getStatus(path)]).toEqual([path, 404]);
  }
  expect([await getStatus('/?seed=4'), await getStatus('/assets/a.js')]).toEqual([200, 200]);

  rmSync(join(directory, 'moor/dist'), { recursive: true });
  expect(await getStatus('/')).toBe(404);
  writeFiles({ 'moor/dist/index.html': 'the second build', 'moor/dist/assets/b.js': 'play()' });
  expect([await getStatus('/assets/a.js'), await getStatus('/assets/b.js')]).toEqual([404, 200]);
  expect(await (await fetch(url)).text()).toBe('the second build');
});

test('a default port in use falls back with a notice, and an explicit one is an error', async () => {
  const [, port] = await startGloam('serve', 'moor', '--no-open').waitForOutput(PORT_PATTERN);
  await startGloam('serve', 'moor', '--no-open').waitForOutput(/is in use.*saves are intact/);
  expect(await runGloam('serve', 'moor', '--no-open', '--port', port)).toEqual({
    status: 1,
    output: expect.stringMatching(/in use.*--port/),
  });
});
