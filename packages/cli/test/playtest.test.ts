import { expect, test } from 'vitest';
import { getTestGamePath, useWorkingDirectory } from './helpers.ts';

const { runGloam, startGloam, writeFiles, readText } = useWorkingDirectory(['--max-old-space-size=96']);
const stairsPath = getTestGamePath('stairs');
writeFiles({ 'notes.txt': 'not JSON' });

test('playtest writes a report, and merge joins its shards; paths that look like numbers are unchanged', async () => {
  for (const [shard, outputDirectory] of [
    ['1/2', '2026.10'],
    ['2/2', '007'],
  ]) {
    const flags = ['--seeds', '10', '--scenario', 'greedy', '--shard', shard, '--out', outputDirectory];
    expect(await runGloam('playtest', stairsPath, ...flags)).toEqual({
      status: 0,
      output: expect.stringContaining('5/5 runs'),
    });
    expect(JSON.parse(readText(`${outputDirectory}/report.json`)).runs).toHaveLength(5);
  }
  expect((await runGloam('merge', '2026.10', '007', '--out=1e3')).status).toBe(0);
  expect(JSON.parse(readText('1e3/report.json')).runs).toHaveLength(10);
  expect(readText('1e3/report.html')).toContain('candle left');
});

test('a failure is written as a recording that replay reproduces, in UTF-8 or UTF-16', async () => {
  expect((await runGloam('playtest', stairsPath, '--seeds', '3', '--scenario', 'crash', '--out', 'bad')).status).toBe(
    1,
  );
  writeFiles({ '1.10': Buffer.from(`\ufeff${readText('bad/failure-1.json')}\r\n`, 'utf16le') });
  expect(await runGloam('replay', stairsPath, '--verbose', '1.10')).toEqual({
    status: 1,
    output: expect.stringMatching(/"how":"rest"[\s\S]*banister/),
  });
});

test.each([
  [['dance'], /unknown command 'dance'/],
  [['playtest', 'nowhere'], /Cannot find the game "nowhere"/],
  [['playtest', stairsPath, '--seeds', 'many'], /--seeds.*'many'.*Expected an integer from 1/],
  [['playtest', stairsPath, '--shard', '3/2'], /--shard.*Expected i\/n/],
  [['replay', stairsPath, 'notes.txt'], /recording is damaged/],
  [['merge', 'notes.txt'], /Cannot read the report notes.txt/],
])('gloam %j fails with a one-line message', async (args, message) => {
  const { status, output } = await runGloam(...args);
  expect([status, output.trim().split('\n').length]).toEqual([1, 1]);
  expect(output).toMatch(message);
});

test('running out of memory is a finding with its seed', async () => {
  const flags = ['--first-seed', '4', '--seeds', '1', '--out', 'memory'];
  const { status, output } = await runGloam('playtest', getTestGamePath('faulty'), ...flags);
  expect([status, output]).toEqual([1, expect.stringMatching(/out-of-memory: .*\n.*random seed 4/)]);
  expect(output).not.toContain('FATAL');
});

// Windows cannot send a catchable signal to a child process.
test.skipIf(process.platform === 'win32')('Ctrl-C during an infinite loop still writes the report', async () => {
  const gloam = startGloam('playtest', getTestGamePath('faulty'), '--seeds', '2', '--workers', '1', '--out', 'partial');
  await gloam.waitForOutput(/1\/2 runs/);
  gloam.child.kill('SIGINT');
  expect((await gloam.result).status).toBe(130);
  expect(JSON.parse(readText('partial/report.json'))).toMatchObject({
    interrupted: true,
    findings: [{ kind: 'crash' }],
  });
});
