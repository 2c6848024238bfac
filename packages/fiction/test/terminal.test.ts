import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { afterAll, expect, test } from 'vitest';
import { game, WALKTHROUGH } from './observatory.ts';

const resolveUrl = (file) => new URL(file, import.meta.url);
const temporaryDirectory = mkdtempSync(join(tmpdir(), 'gloam-terminal-'));
const createDataPath = () => join(mkdtempSync(join(temporaryDirectory, 'home-')), 'data');
afterAll(() => rmSync(temporaryDirectory, { recursive: true }));

function spawnTerminal(dataPath, { flags = [], preload, env, wrapper = [] } = {}) {
  const nodeFlags = ['--conditions=gloam-source', ...(preload ? ['--import', resolveUrl(preload).href] : [])];
  const binPath = fileURLToPath(resolveUrl('observatory-bin.ts'));
  const [command, ...args] = [...wrapper, process.execPath, ...nodeFlags, binPath, '--data-dir', dataPath, ...flags];
  // The environment is not inherited, because CI and FORCE_COLOR change Node's colour detection.
  const child = spawn(command, args, {
    env: { NODE_COMPILE_CACHE: join(temporaryDirectory, 'cache'), TERM: 'xterm', ...env },
  });
  const result = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => {
    result.stdout += text;
  });
  child.stderr.setEncoding('utf8').on('data', (text) => {
    result.stderr += text;
  });
  const exited = once(child, 'close').then(([code, signal]) => ({ ...result, code, signal }));
  /** Writes `keys` to stdin, then waits until new output contains `expectedText`. */
  async function sendInput(keys, expectedText) {
    const startIndex = result.stdout.length;
    child.stdin.write(keys);
    while (!result.stdout.includes(expectedText, startIndex)) await once(child.stdout, 'data');
  }
  return { child, exited, sendInput };
}

function runPiped(dataPath, input, settings) {
  const { child, exited } = spawnTerminal(dataPath, settings);
  child.stdin.end(input);
  return exited;
}

const loadInventory = async (dataPath, file) =>
  (await game.load(readFileSync(join(dataPath, 'saves', file), 'utf8'))).view().carrying;

test('piped CRLF input plays to the end, after which only requests are accepted', async () => {
  const lines = [...WALKTHROUGH.split('. '), '', 'look', 'UNDO', 'restart', 'quit', 'take note'];
  const { stdout, stderr, code } = await runPiped(createDataPath(), `\uFEFF${lines.join('\r\n')}`);
  expect(stdout).toMatch(
    /tail and all.*story is over.*> look\nThe story is over.*Undone.*clear night.*> quit\nTerrace \| Score: 0/s,
  );
  expect(stdout).not.toMatch(/> take note|\r|\uFFFD/);
  expect(stripVTControlCharacters(stdout)).toBe(stdout);
  expect([stderr, code]).toEqual(['', 0]);
});

test('hostile names and control characters stay text', async () => {
  const dataPath = createDataPath();
  const names = ['a/../../../b', 'c:\\evil', 'con', '$(rm x)', '\x1b[2jboo\x07', 'übung 2'];
  const lines = [...names.flatMap((name) => [`save ${name}`, `restore ${name}`]), `save ${'x'.repeat(300)}`];
  const { stdout } = await runPiped(
    dataPath,
    [...lines, 'save autosave', 'restore nope', 'script a/../../t', '\x1b]0;hi\x07'].join('\n'),
  );
  expect(stdout.match(/^Restored/gm)).toHaveLength(names.length);
  expect(stdout).toMatch(/too long.*Choose another name.*no save called "nope".*"übung 2"/s);
  expect(readdirSync(join(dataPath, '..'))).toEqual(['data']);
  expect(readdirSync(dataPath)).toEqual(['save-metadata', 'saves', 'transcripts']);
  for (const file of readdirSync(join(dataPath, 'saves'))) expect(file).toMatch(/^(?!con\.)[\p{L}\d%]+\.save$/u);
  const transcript = readFileSync(join(dataPath, 'transcripts', readdirSync(join(dataPath, 'transcripts'))[0]), 'utf8');
  expect(transcript).toMatch(/^It is a clear night.*> save con.*0;hi/s);
  expect(stdout + transcript).not.toMatch(/[^\P{Cc}\n]/u);
});

test('being killed during a save leaves the old one whole', async () => {
  const dataPath = createDataPath();
  await runPiped(dataPath, 'take note\nsave one');
  const killed = await runPiped(dataPath, 'take tin\nsave one', { preload: 'kill-during-write.ts' });
  expect(killed.signal).toBe('SIGKILL');
  expect(await loadInventory(dataPath, 'one.save')).toEqual(['note']);
  expect((await runPiped(dataPath, 'saves')).stdout).toContain('You can RESTORE "autosave.1" or "one".');
  // The killed process left its lock. An old modification time marks it as stale.
  utimesSync(join(dataPath, '.gloam-lock'), 0, 0);
  expect((await runPiped(dataPath, 'save two')).stdout).toContain('Saved as "two"');
});

test('SIGINT loses nothing, and each new game gets its own autosave', async () => {
  const dataPath = createDataPath();
  const { child, exited, sendInput } = spawnTerminal(dataPath);
  await sendInput('take note\n', 'Taken');
  child.kill('SIGINT');
  await exited;
  const { stdout, stderr } = await runPiped(dataPath, 'take tin. restart. help\nrestart\nrestore previous. i');
  expect(stdout).toMatch(/clear night.*Restored "previous".*with you:\n {2}a biscuit tin/s);
  expect(stderr).toContain('unfinished game is kept. RESTORE AUTOSAVE.1');
  expect(readdirSync(join(dataPath, 'saves'))).toEqual(['autosave.2.save', 'autosave.save']);
  expect(await loadInventory(dataPath, 'autosave.save')).toEqual(['note']);
  const continued = await runPiped(dataPath, 'i\nsaves\nsaves delete autosave.1', { flags: ['--continue'] });
  expect(continued.stdout).toMatch(/Carrying on.*with you:\n {2}a biscuit tin.*autosave\.1: .*Terrace.*Deleted/s);
  expect(readdirSync(join(dataPath, 'saves'))).toEqual(['autosave.2.save']);
});

test('two terminals that continue one game both keep their progress', async () => {
  const dataPath = createDataPath();
  await runPiped(dataPath, 'wait');
  const terminals = [0, 1].map(() => spawnTerminal(dataPath, { flags: ['--continue'] }));
  await Promise.all(terminals.map(({ sendInput }) => sendInput('', 'Carrying on')));
  terminals[0].child.stdin.end('take note');
  terminals[1].child.stdin.end('take tin');
  const results = await Promise.all(terminals.map(({ exited }) => exited));
  expect(results.map(({ stderr }) => stderr).join('')).toContain('another terminal');
  const inventories = await Promise.all(
    readdirSync(join(dataPath, 'saves')).map((file) => loadInventory(dataPath, file)),
  );
  expect(inventories.flat().sort()).toEqual(['note', 'tin']);
});

test('SAVE reports and backs up the save that it replaces, and its chain continues', async () => {
  const { stdout } = await runPiped(
    createDataPath(),
    'save a. take note. save a. take tin\nrestore a.bak. i\nsave a.bak. take tin',
  );
  expect(stdout).toMatch(/Saved.*Taken.*Saved.*It replaces.*RESTORE a\.bak.*Taken.*Restored "a\.bak".*reserved/s);
  expect([stdout.match(/Taken/g).length, stdout.match(/It replaces/g).length]).toEqual([2, 1]);
  expect(stdout).not.toContain('with you:');
});

test('an ending can be undone by the next process', async () => {
  const dataPath = createDataPath();
  await runPiped(dataPath, WALKTHROUGH.replaceAll('. ', '\n'));
  expect((await runPiped(dataPath, 'undo', { flags: ['--continue'] })).stdout).toMatch(
    /story is over.*> undo\nUndone.*Cupola/s,
  );
});

test.skipIf(process.platform === 'win32')('a short write is reported, and leaves every save unchanged', async () => {
  const dataPath = createDataPath();
  await runPiped(dataPath, 'take note\nsave one');
  // Node ignores SIGXFSZ, so the write stops at the limit of one block, as it does on a full disk.
  const wrapper = ['/bin/sh', '-c', 'ulimit -f 1; exec "$0" "$@"'];
  const env = { NODE_DISABLE_COMPILE_CACHE: '1' };
  const { stdout, stderr } = await runPiped(dataPath, 'take tin\nsave one', { flags: ['--continue'], wrapper, env });
  expect(stdout).toMatch(/That did not work.*EFBIG/);
  expect(stderr).toContain('not being autosaved');
  expect(readdirSync(join(dataPath, 'saves'))).toEqual(['autosave.save', 'one.save']);
  for (const file of ['autosave.save', 'one.save']) expect(await loadInventory(dataPath, file)).toEqual(['note']);
});

test('on a TTY there is completion, history, wrapping, a status line and colour', async () => {
  const dataPath = createDataPath();
  const first = spawnTerminal(dataPath, { preload: 'fake-tty.ts' });
  await first.sendInput('', '> ');
  await first.sendInput('take bis', 'bis');
  await first.sendInput('\t', 'cuit');
  await first.sendInput('\r', 'Turn: 1');
  await first.sendInput('\x1b[A\r', 'You have that already.');
  first.child.stdin.write('\x03');
  const { stdout, code } = await first.exited;
  expect(stdout).toContain('\x1b[7m Terrace | Score: 0 | Turn: 0');
  expect(stdout).toContain('Frost furs a sundial and the\nbalustrade.');
  expect([stdout.includes('Your place is kept'), code]).toEqual([true, 0]);

  const second = spawnTerminal(dataPath, { preload: 'fake-tty.ts', env: { NO_COLOR: '1' } });
  await second.sendInput('quit\r', 'Goodbye');
  const plain = (await second.exited).stdout;
  expect(plain).toMatch(/Carrying on.*Turn: 2/s);
  expect(plain).not.toMatch(/\[\d+m/);
});

test('a damaged save is named and kept, and play goes on', async () => {
  const dataPath = createDataPath();
  mkdirSync(join(dataPath, 'saves'), { recursive: true });
  const truncatedSave = (await game.start()).save().slice(0, 99);
  for (const name of ['autosave', 'bad']) writeFileSync(join(dataPath, 'saves', `${name}.save`), truncatedSave);
  const { stdout, stderr } = await runPiped(dataPath, 'take note\nrestore bad\ni');
  expect(stderr).toContain('autosave cannot be opened');
  expect(stdout).toMatch(/That did not work.*with you:\n {2}a note/s);
  expect(readFileSync(join(dataPath, 'saves', 'autosave.save'), 'utf8')).toBe(truncatedSave);
});

test('the game plays on when its data directory cannot be written', async () => {
  const filePath = createDataPath();
  writeFileSync(filePath, '');
  const { stdout, stderr, code } = await runPiped(filePath, 'take note\nsave\nscript\ntake tin');
  expect([stdout.match(/Taken/g).length, stdout.match(/That did not work/g).length, code]).toEqual([2, 2, 0]);
  expect(stderr.match(/not being autosaved/g)).toHaveLength(1);
});

test.each([
  [['--seed', 'x'], '--seed takes a whole number'],
  [['--load', 'no-such.save'], 'There is no file at no-such.save'],
  [['--frob'], '--frob'],
])('%j prints one line to stderr', async (flags, expectedError) => {
  const { stdout, stderr, code } = await runPiped(createDataPath(), '', { flags });
  expect(stderr).toContain(expectedError);
  expect([stdout, stderr.trim().split('\n').length, code]).toEqual(['', 1, 1]);
});
