import { fileURLToPath } from 'node:url';
import { explore } from '@gloam/playtest/node';
import { expect, test } from 'vitest';

const vaultPath = fileURLToPath(new URL('games/vault.ts', import.meta.url));
const isFullRun = 'FUZZ_RUNS' in process.env;

test.runIf(isFullRun)('a story is won with a readable walkthrough, and its unreachable room is listed', async () => {
  const controller = new AbortController();
  const onProgress = ({ outcomes }) => outcomes.includes('won') && controller.abort();
  const report = await explore(vaultPath, { steps: 30_000, workers: 1, signal: controller.signal, onProgress });
  expect(report.stopReason).toBe('interrupted');
  expect(report.walkthroughs.won).toMatch(/\n> .*\nPantry.*> give apple to guard\nThe guard opens the vault/s);
  expect(report.coverage[0]).toEqual({ kind: 'room', reached: ['hall', 'pantry'], unreached: ['attic'] });
});

test.runIf(isFullRun).each([
  [true, ['hall', 'pantry'].map((location) => ({ command: { text: 'eat apple' }, location }))],
  [false, []],
])('a story with isEdible = %s has the softlocks %j', async (isEdible, softlocks) => {
  const report = await explore(vaultPath, { steps: 100_000, options: { isEdible } });
  expect(report).toMatchObject({ softlocks, suspectedSoftlocks: [], crashes: [], softlockCheck: 'complete' });
});

test('a bot supplies the win, and fails to win only after the command that makes it impossible', async () => {
  const report = await explore(vaultPath, { steps: 2500, workers: 1, bots: ['courier'], options: { isEdible: true } });
  const findings = [...report.softlocks, ...report.suspectedSoftlocks];
  expect(new Set(findings.map(({ command }) => command.text))).toEqual(new Set(['eat apple']));
  expect(report.botCheck.winCount).toBeGreaterThan(2);
});

test('a story whose win needs a lever, a tool from another room and a light is won', async () => {
  const controller = new AbortController();
  const onProgress = ({ outcomes }) => outcomes.includes('won') && controller.abort();
  const path = fileURLToPath(new URL('games/mill.ts', import.meta.url));
  const report = await explore(path, { steps: 20_000, workers: 1, signal: controller.signal, onProgress });
  expect(report.walkthroughs.won).toMatch(/The brake lets go.*The wheel turns.*You bank the last sack/s);
});
