import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  globSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { readName, scaffold, TEMPLATES } from 'create-gloam';
import * as fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';

let temporaryDirectory = '';
beforeEach(() => {
  temporaryDirectory = mkdtempSync(join(tmpdir(), 'gloam-create-'));
});
afterEach(() => rmSync(temporaryDirectory, { recursive: true }));

const readText = (...path) => readFileSync(resolve(temporaryDirectory, ...path), 'utf8');
const readManifest = (...directory) => JSON.parse(readText(...directory, 'package.json'));
const scaffoldGame = (input, template = 'story', from = undefined) =>
  scaffold({ ...readName(input, temporaryDirectory), template, from });

describe('names', () => {
  test.each([
    ['Night Shift', 'night-shift', 'night-shift', 'Night Shift'],
    ['  "Don’t  Look Back!"\r\n', 'dont-look-back', 'dont-look-back', 'Don’t Look Back!'],
    ['night_shift-2', 'night-shift-2', 'night-shift-2', 'Night Shift 2'],
    ['Café Noir', 'cafe-noir', 'cafe-noir', 'Café Noir'],
    ['\uFEFFНочь', 'ночь', 'u5u6ufuk', 'Ночь'],
    ['jam/My Entry', 'jam/My Entry', 'my-entry', 'My Entry'],
  ])('%j', (input, folder, id, title) => {
    expect(readName(input, temporaryDirectory)).toEqual({ folder: join(temporaryDirectory, folder), id, title });
  });

  test('a dot is the current folder', () => {
    expect(readName('.', join(temporaryDirectory, 'bog'))).toEqual({
      folder: join(temporaryDirectory, 'bog'),
      id: 'bog',
      title: 'Bog',
    });
  });

  test('a name with no letters, or too many, is refused', () => {
    expect(() => readName('?!')).toThrow('at least one letter');
    expect(() => readName('a'.repeat(61))).toThrow('at most 60');
  });

  test('any title gives a folder right here, and a name that npm takes', async () => {
    const titles = fc.string({ unit: 'grapheme', maxLength: 12 }).map((text) => `a${text.replace(/[\\/]/g, '')}`);
    await fc.assert(
      fc.property(titles, (input) => {
        const { folder, id } = readName(input, temporaryDirectory);
        expect(dirname(folder)).toBe(temporaryDirectory);
        expect(id).toMatch(/^[a-z\d][a-z\d-]{0,213}$/);
      }),
      { seed: 1 },
    );
  });
});

describe('a new game', () => {
  test.each(Object.keys(TEMPLATES))('from %s has a storage id that a game of the same name does not', (template) => {
    const storageIds = ['first/bog', 'second/bog'].map((path) => {
      scaffoldGame(path, template);
      const sources = globSync('src/**/*.ts', { cwd: join(temporaryDirectory, path) }).map((file) =>
        readText(path, file),
      );
      return /storageId: '(bog-[\da-f]{8})',/.exec(sources.join('\n'))[1];
    });
    expect(storageIds[0]).not.toBe(storageIds[1]);
  });

  test.each(Object.keys(TEMPLATES))('from %s is renamed, and declares all that it imports', (template) => {
    scaffoldGame('Bog', template);
    const { scripts, dependencies, devDependencies } = readManifest('bog');
    const declared = { ...dependencies, ...devDependencies };
    const text = globSync('**/*.{ts,md,html}', { cwd: join(temporaryDirectory, 'bog') })
      .map((file) => readText('bog', file))
      .join('\n');
    const imported = [...text.matchAll(/(?:from |import[ (])'((?:@[\w-]+\/)?\w[\w.-]*)/g)].map(([, name]) => name);
    // npm would fetch a missing peer from the registry, which --from must never need.
    const peers = Object.keys(declared)
      .filter((name) => name.startsWith('@gloam/'))
      .map((name) => readManifest(import.meta.dirname, '../node_modules', name))
      .flatMap(({ peerDependencies = {}, peerDependenciesMeta = {} }) =>
        Object.keys(peerDependencies).filter(
          (name) => name.startsWith('@gloam/') && !peerDependenciesMeta[name]?.optional,
        ),
      );
    expect([...imported, ...peers].filter((name) => !/^[\^~]\d/.test(declared[name]))).toEqual([]);
    expect(text).not.toMatch(/my.game/i);
    expect(Object.keys(scripts)).toEqual(['dev', 'test', 'playtest', 'explore', 'build', 'zip']);
    expect(readText('bog', '.gitignore')).toContain('node_modules');
  });

  test('keeps its title as text, and its sounds as they were', () => {
    scaffoldGame("Jo's <b> & $& Co", 'maze');
    expect(readText('jos-b-co', 'index.html')).toContain("<title>Jo's &lt;b> &amp; $&amp; Co</title>");
    expect(readText('jos-b-co', 'src/main.ts')).toContain("title: 'Jo\\'s <b> & $& Co'");
    const original = readFileSync(join(import.meta.dirname, '../templates/maze/src/assets/chime.wav'));
    expect(readFileSync(join(temporaryDirectory, 'jos-b-co/src/assets/chime.wav')).equals(original)).toBe(true);
  });

  test('never touches a folder that has anything in it, or a file', () => {
    mkdirSync(join(temporaryDirectory, 'bog'));
    writeFileSync(join(temporaryDirectory, 'bog/.env'), 'mine');
    writeFileSync(join(temporaryDirectory, 'fen'), 'mine');
    expect(() => scaffoldGame('Bog')).toThrow('is not empty');
    expect(() => scaffoldGame('Fen')).toThrow('is a file');
    expect([readdirSync(join(temporaryDirectory, 'bog')), readText('fen')]).toEqual([['.env'], 'mine']);
  });

  test('may go in a fresh git repository', () => {
    mkdirSync(join(temporaryDirectory, 'bog/.git'), { recursive: true });
    scaffoldGame('Bog');
    expect(readManifest('bog').name).toBe('bog');
  });

  test('can mix any rules package without installing more', () => {
    scaffoldGame('Bog', 'story');
    const rules = ['ai', 'combat', 'fiction', 'haunt', 'maze'].map((id) => `@gloam/${id}`);
    expect(Object.keys(readManifest('bog').dependencies)).toEqual(expect.arrayContaining(rules));
  });

  test('keeps its own copy of the newest tarballs in a directory, and creates nothing if one is missing', () => {
    const writeTarball = (name) => writeFileSync(join(temporaryDirectory, `gloam-${name}.tgz`), name);
    const packageIds = readdirSync(new URL('../..', import.meta.url));
    const others = packageIds.filter((id) => !['core', 'create', 'stage'].includes(id));
    for (const name of ['core-0.9.0', 'core-0.10.0', ...others.map((id) => `${id}-0.1.0`)]) writeTarball(name);
    expect(() => scaffoldGame('Bog', 'story', temporaryDirectory)).toThrow('no tarball of @gloam/stage ');
    expect(existsSync(join(temporaryDirectory, 'bog'))).toBe(false);
    writeTarball('stage-0.1.0');
    scaffoldGame('Bog', 'story', temporaryDirectory);
    expect(readManifest('bog').dependencies['@gloam/core']).toBe('file:engine/gloam-core-0.10.0.tgz');
    expect(readText('bog', 'engine/gloam-core-0.10.0.tgz')).toBe('core-0.10.0');
    expect(readText('bog', 'engine/gloam-physics-0.1.0.tgz')).toBe('physics-0.1.0');
  });
});

describe('the command', () => {
  const FAKE_TTY_MODULE =
    'data:text/javascript,for (const s of [process.stdin, process.stdout]) Object.assign(s, { isTTY: true, columns: 120, setRawMode() {} })';

  /** `replies` lists pairs of the output to wait for and the keys to type. */
  async function runScaffolder(args, { env, replies } = {}) {
    const main = join(import.meta.dirname, '../src/main.ts');
    const child = spawn(process.execPath, [...(replies ? ['--import', FAKE_TTY_MODULE] : []), main, ...args], {
      cwd: temporaryDirectory,
      env: { NO_COLOR: '1', ...env },
    });
    let output = '';
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => (output += data));
    const closed = once(child, 'close');
    for (const [expectedText, keys] of replies ?? []) {
      await expect.poll(() => output, { timeout: 60_000 }).toContain(expectedText);
      child.stdin.write(keys);
    }
    child.stdin.end();
    const [code] = await closed;
    return { code, output };
  }

  test('--help lists the templates', async () => {
    const { code, output } = await runScaffolder(['--help']);
    expect([code, readdirSync(temporaryDirectory)]).toEqual([0, []]);
    for (const name of Object.keys(TEMPLATES)) expect(output).toContain(name);
  });

  test.each([
    [['Night', 'Shift', '--', '-t', 'First Person'], {}],
    // What npm passes on when the -- is forgotten.
    [['Night Shift', 'first-person'], { npm_config_template: 'true' }],
    [['Night Shift'], { npm_config_template: 'first-person' }],
  ])('takes %j with %j', async (args, env) => {
    expect((await runScaffolder(args, { env })).output).toContain('cd night-shift\n');
    expect(readManifest('night-shift').dependencies).toHaveProperty('three');
  });

  test.each([
    [[], 'Give the game a name'],
    [['Bog', '-t', 'racing'], 'no template "racing". Choose from: maze'],
    [['Bog', '--force'], "Unknown option '--force'"],
    [['Bog', '--from', 'nowhere'], 'nowhere does not exist'],
  ])('refuses %j', async (args, expectedText) => {
    expect(await runScaffolder(args)).toEqual({ code: 1, output: expect.stringContaining(expectedText) });
    expect(readdirSync(temporaryDirectory)).toEqual([]);
  });

  test('asks for what was left out, and again for a name that is taken', async () => {
    scaffoldGame('Bog');
    const replies = [
      ['called?', 'Bog\r'],
      ['not empty', ' Two\r'],
      ['What kind', '\u001B[B\u001B[B\r'],
    ];
    expect((await runScaffolder([], { replies })).output).toContain('Made "Bog Two" from the deck template');
    expect(readManifest('bog-two').dependencies).toHaveProperty(['@gloam/combat']);
  });

  test('makes nothing if cancelled', async () => {
    expect((await runScaffolder(['Bog'], { replies: [['What kind', '\u0003']] })).code).toBe(130);
    expect(readdirSync(temporaryDirectory)).toEqual([]);
  });
});
