import { expect, test } from 'vitest';
import { getTestGamePath, useWorkingDirectory } from './helpers.ts';

const { runGloam, readText } = useWorkingDirectory();
const levelPath = getTestGamePath('level');

test('explore writes its reports, and recordings that replay opens', async () => {
  const result = await runGloam(
    'explore',
    levelPath,
    '--steps',
    '1,000',
    '--workers',
    '1',
    '--option',
    'variant=crash',
  );
  expect(result).toEqual({
    status: 1,
    output: expect.stringMatching(/won: 6 commands.*<ledge> broke; 2 commands in crash-1/s),
  });
  expect(JSON.parse(readText('explore-report/explore.json'))).toMatchObject({ outcomes: { won: {} }, softlocks: [] });
  expect(readText('explore-report/explore.html')).toContain('The &lt;ledge&gt; broke');
  expect(await runGloam('replay', levelPath, 'explore-report/outcome-1-won.json')).toEqual({
    status: 0,
    output: expect.stringContaining('Outcome: won'),
  });
});
