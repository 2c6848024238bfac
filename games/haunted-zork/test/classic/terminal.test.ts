import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, test } from 'vitest';
import { deathLog, game } from '../../src/index.ts';

const BIN = fileURLToPath(new URL('../../bin/haunted-zork.js', import.meta.url));
const temporaryDirectory = mkdtempSync(join(tmpdir(), 'haunted-zork-'));
afterAll(() => rmSync(temporaryDirectory, { recursive: true }));

function runZork(flags, input = '') {
  const env = { NODE_COMPILE_CACHE: join(temporaryDirectory, 'cache') };
  const args = ['--conditions=gloam-source', BIN, '--terminal', '--data-dir', temporaryDirectory, ...flags];
  return spawnSync(process.execPath, args, { input, env, encoding: 'utf8' });
}

const loadSave = (name) => game.load(readFileSync(join(temporaryDirectory, 'saves', `${name}.save`), 'utf8'));

test('the flags choose the mode and seed, and a death is handed to the next run', async () => {
  const { stdout } = runZork(['--mode', 'Classic', '--seed', '7'], 'n. e. e. e\r\njump\r\nrestart\r\nsave next\r\n');
  expect(stdout).toMatch(/Canyon View.*You are dead.*West of House \| Score: 0\/350 \| Turn: 0/s);
  const { runs } = deathLog.read(readFileSync(join(temporaryDirectory, 'deaths.json'), 'utf8'));
  expect(runs).toMatchObject([{ place: 'canyon-view', seed: 7 }]);
  const next = await loadSave('next');
  expect([next.seed, next.world.peek(game.options)]).toMatchObject([7, { mode: 'classic', log: runs }]);
});

test('a save made elsewhere opens, even re-saved by an editor, and goes back unchanged', async () => {
  const run = await game.start({ seed: 3 });
  run.send({ type: 'say', text: 'open mailbox. take leaflet' });
  writeFileSync(join(temporaryDirectory, 'export.save'), `\uFEFF${run.save()}\r\n`, 'utf16le');
  expect(runZork(['--load', join(temporaryDirectory, 'export.save')], 'save copy').stdout).toContain('Sanity');
  expect((await loadSave('copy')).hash()).toBe(run.hash());
});

test('--help lists the modes, and an unknown one is refused', () => {
  expect(runZork(['--help']).stdout).toMatch(/Usage: haunted-zork --terminal.*haunted, classic or nightmare/s);
  expect(runZork(['--mode', 'easy'])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('not "easy"'),
  });
});

test('a data directory written by 0.1.0 opens whole, and a new game changes none of it', async () => {
  const fixturePath = fileURLToPath(new URL('../fixtures/data-directory-1', import.meta.url));
  const dataPath = join(temporaryDirectory, 'released');
  cpSync(fixturePath, dataPath, { recursive: true });
  const input = 'n. e. e. e\nsaves\nrestore autosave.0\nrestore autosave.1\nrestore\nrestore after the fall\n';
  const { stdout } = runZork(['--data-dir', dataPath, '--seed', '1'], input);
  expect(stdout).toContain('"after the fall", "autosave.0", "autosave.1", "autosave.2" or "game"');
  expect(stdout).toContain('A ghost with your face');
  expect(stdout.match(/(?<=^Restored .*\n\n).*/gm)).toEqual([
    "Hangman's Wood",
    'The Sunless Side',
    'West of the Mourning House',
    "Hangman's Wood",
  ]);
  for (const file of readdirSync(join(fixturePath, 'saves'))) {
    // A restored autosave is written again, in the current format, so its state is compared and not its text.
    const loadHash = async (path) => (await game.load(readFileSync(join(path, 'saves', file), 'utf8'))).hash();
    expect(await loadHash(dataPath), file).toBe(await loadHash(fixturePath));
  }
});
