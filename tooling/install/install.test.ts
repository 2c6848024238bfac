import { appendFileSync, globSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { launchBrowser, serveBuild } from '../browser.ts';
import { entryPoints, games, ROOT, workspacePackages } from '../workspace.ts';
import {
  cleanUp,
  createDirectory,
  runShell,
  startRegistry,
  startServer,
  temporaryDirectory,
} from './consumer-project.ts';

// These test what is committed, from a fresh clone.

const TEMPLATES = readdirSync(join(ROOT, 'packages/create/templates')).filter((name) => name !== 'common');
const cloneDirectory = join(temporaryDirectory, 'clone');
const browser = await launchBrowser();

beforeAll(() => runShell(temporaryDirectory, `git clone --quiet "${ROOT}" clone && cd clone && npm run build`));
afterAll(async () => {
  await browser.close();
  cleanUp();
});

/** Opens a page or framed game and starts a run. Fails on any cross-origin request. */
async function expectToPlay(url) {
  const page = await browser.newPage({ viewport: { width: 800, height: 500 } });
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on(
    'response',
    (response) => response.status() >= 400 && !/favicon/.test(response.url()) && errors.push(response.url()),
  );
  await page.route(
    (requestUrl) => requestUrl.origin !== new URL(url).origin,
    (route) => errors.push(route.request().url()) && route.abort(),
  );
  await page.goto(url);
  const frame = page.frames().at(-1);
  const screen = () => frame.evaluate(() => window.gloam?.screen);
  await expect.poll(screen, { timeout: 60_000 }).toMatch(/notice|title/);
  // The first choice on each screen leads into the game.
  await frame.locator('.gloam button:focus, .gloam button').first().focus();
  const pressEnterUnlessPlaying = async () =>
    (await screen()) === 'playing' ? 'playing' : page.keyboard.press('Enter');
  await expect.poll(pressEnterUnlessPlaying, { timeout: 120_000, interval: 1000 }).toBe('playing');
  await page.close();
  expect(errors).toEqual([]);
}

/** Unpacks an archive at a nested path, and plays it in a frame, as itch.io does. */
async function expectZipToPlay(file) {
  const name = `itch-${file.replace(/\W/g, '')}`;
  const siteDirectory = createDirectory(name, {
    'index.html': '<iframe src="html/42/index.html" width="780" height="480"></iframe>',
  });
  const files = unzipSync(readFileSync(file));
  for (const [path, bytes] of Object.entries(files)) {
    createDirectory(join(name, 'html/42', path, '..'));
    writeFileSync(join(siteDirectory, 'html/42', path), bytes);
  }
  expect(new TextDecoder().decode(files['THIRD-PARTY-NOTICES.md'])).toMatch(/bitecs.*MPL-2\.0/);
  const server = await serveBuild(siteDirectory);
  await expectToPlay(server.url).finally(server.close);
}

test.concurrent.each(workspacePackages)('$id passes publint and attw', async ({ directory: source, manifest }) => {
  const cwd = source.replace(ROOT, cloneDirectory);
  const PATH = join(ROOT, 'node_modules/.bin') + delimiter + process.env.PATH;
  await runShell(cwd, 'publint --strict --pack pnpm', { PATH });
  if (manifest.exports)
    await runShell(cwd, 'pnpm pack --out checked.tgz && attw checked.tgz --profile esm-only', { PATH });
});

test('npm start lists the games, and each opens', async () => {
  const url = await startServer(cloneDirectory, 'npm start -- --port 0 --no-open');
  const listing = await (await fetch(url)).text();
  for (const { id } of games) {
    expect(listing).toContain(`href="${id}/"`);
    await expectToPlay(`${url}${id}/`);
  }
});

test('from a clone, npm run new makes a game on packed tarballs', async () => {
  await runShell(cloneDirectory, 'npm run new -- ../from-clone --template maze');
  const game = join(temporaryDirectory, 'from-clone');
  await runShell(game, 'npm install && npm test');
  await expectToPlay(await startServer(game, 'npm run dev'));
});

describe('from a registry', () => {
  let registryEnv = {};
  beforeAll(async () => {
    const registry = await startRegistry();
    registryEnv = registry.registryEnv;
    writeFileSync(join(cloneDirectory, '.npmrc'), registry.npmrc);
    appendFileSync(join(cloneDirectory, '.git/info/exclude'), '\n.npmrc\n');
    // Nothing is published unless both tools are aimed at the loopback registry.
    for (const tool of ['npm', 'npx --no -- pnpm']) {
      expect((await runShell(cloneDirectory, `${tool} config get registry`, registryEnv)).trim()).toBe(registry.url);
    }
    writeFileSync(join(cloneDirectory, '.changeset/trial.md'), '---\n"@gloam/core": minor\n---\n\nA trial release.\n');
    await runShell(cloneDirectory, 'git config user.name Trial && git config user.email trial@example.invalid');
    await runShell(cloneDirectory, 'git add .changeset && git commit --message Trial && npm run release', registryEnv);
  });

  test('a release raises every package to the next minor version', async () => {
    const [major, minor] = workspacePackages[0].manifest.version.split('.').map(Number);
    for (const { manifest } of workspacePackages) {
      expect((await runShell(temporaryDirectory, `npm view ${manifest.name} version`, registryEnv)).trim()).toBe(
        `${major}.${minor + 1}.0`,
      );
    }
  });

  test.each(TEMPLATES)('the %s template installs, tests, playtests, zips and plays', async (template) => {
    await runShell(temporaryDirectory, `npm create gloam "New ${template}" -- --template ${template}`, registryEnv);
    const game = join(temporaryDirectory, `new-${template}`);
    await runShell(game, 'npm install && npm test && npm run playtest -- --seeds 3 && npm run zip', registryEnv);
    const copies = globSync('**/node_modules/{@gloam/core,pixi.js,three}', { cwd: game });
    expect(copies.filter((path) => path.split('node_modules').length > 2)).toEqual([]);
    await expectZipToPlay(join(game, `new-${template}.zip`));
  });

  test.each(games)('npx runs $id', async ({ manifest }) => {
    await expectToPlay(await startServer(temporaryDirectory, `npx ${manifest.name} --port 0 --no-open`, registryEnv));
  });

  test('npx runs Zork in a terminal', async () => {
    const story = await runShell(
      temporaryDirectory,
      'echo open mailbox | npx @gloam/haunted-zork --terminal --mode classic',
      registryEnv,
    );
    expect(story).toMatch(/leaflet/i);
  });
});

describe('from git', () => {
  const specifiers = entryPoints
    .map(({ specifier }) => specifier.replace('@gloam/', 'gloam/'))
    .filter((specifier) => specifier.startsWith('gloam/'));
  const cwd = createDirectory('from-git', {
    'package.json': '{"type":"module"}',
    'tsconfig.json': '{"compilerOptions":{"module":"nodenext","strict":true,"skipLibCheck":true}}',
    'all.ts': specifiers.map((specifier, index) => `export * as entry${index} from '${specifier}';\n`).join(''),
    'use.ts': `
      import { defineGame } from 'gloam/core';
      import { game as zork } from 'gloam/haunted-zork';
      import { generateMaze, gridOf, mazePlugin, setGrid } from 'gloam/maze';
      const game = defineGame({
        name: 'mine',
        plugins: [mazePlugin],
        start: (world) => setGrid(world, generateMaze({ width: 9, height: 9, random: world.random('maze') })),
        view: (world) => gridOf(world).width,
      });
      // @ts-expect-error the view is a number
      const width: string = (await game.start()).view();
      console.log(width, (await zork.start()).view().room);`,
  });
  beforeAll(() => runShell(cwd, `npx npm@12 install --allow-git=root "git+${pathToFileURL(ROOT)}" typescript@7`));

  test('every entry point imports, with types', async () => {
    expect(await runShell(cwd, 'npx --no -- tsc && node use.js')).toBe('9 west-of-house\n');
  });

  test.each(['gloam', ...games.map(({ id }) => id)])('%s --help', async (bin) => {
    expect(await runShell(cwd, `npx --no -- ${bin} --help`)).toMatch(/Usage/);
  });

  test.each(games)('$id is served, zipped and playtested', async ({ id }) => {
    await expectToPlay(await startServer(cwd, `npx --no -- ${id} --port 0 --no-open`));
    await runShell(cwd, `npx --no -- gloam zip ${id} && npx --no -- gloam playtest ${id} --seeds 1 --out ${id}-report`);
    expect(readdirSync(join(cwd, `${id}-report`))).toContain('report.html');
    await expectZipToPlay(join(cwd, `${id}.zip`));
  });
});

test('npm install in the clone works after setup, and the scope can be changed', async () => {
  rmSync(join(cloneDirectory, '.npmrc'), { force: true });
  await runShell(cloneDirectory, 'npm install && npm run rescope -- @elsewhere && npm run build');
  expect(await runShell(cloneDirectory, 'git grep -c "@gloam/" || echo none')).toMatch(/^none\s*$/);
  await runShell(cloneDirectory, 'node packages/cli/bin/gloam.js playtest trick-or-treat --seeds 1');
});
