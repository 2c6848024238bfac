import { globSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { playSeed } from '../../packages/playtest/src/index.ts';
import { loadPlaytest } from '../../packages/playtest/src/node.ts';
import { bundleModule } from '../module-page.ts';
import { ROOT } from '../workspace.ts';
import { BROWSERS } from './browsers.ts';
import type { Driver } from './driver.ts';

/** Modules that export `playtest` or `game`. Node records the first scenario of each, and every browser replays it. */
const MODULE_PATTERNS = [
  '{games,packages/create/templates}/*/src/playtest.ts',
  'packages/*/test/**/*.cross-browser.ts',
];
const MAX_MOVE_COUNT = 2000;

async function recordModule(path) {
  const playtest = await loadPlaytest(join(ROOT, path));
  const [scenario] = Object.values(playtest.scenarios);
  const scenarios = { recorded: { ...scenario, maxMoves: MAX_MOVE_COUNT, mayNotFinish: true } };
  const { run, failure } = await playSeed({ ...playtest, scenarios }, 'recorded', 1, { verify: false });
  expect(failure?.message).toBeUndefined();
  expect(run.recording().commands.length + run.tick).toBeGreaterThan(0);
  return { code: await bundleModule(join(ROOT, path)), recording: run.recording(), save: run.save() };
}

const paths = globSync(MODULE_PATTERNS, { cwd: ROOT });
const cases = new Map();

describe.each(BROWSERS)('%s', (_, launch) => {
  let driver: Driver;
  beforeAll(async () => {
    driver = await launch();
  });
  afterAll(() => driver?.close());

  test.each(paths)("replays and loads %s with Node's hash", async (path) => {
    if (!cases.has(path)) cases.set(path, await recordModule(path));
    const { code, recording, save } = cases.get(path);
    await driver.open('data:text/html,');
    const results = await driver.evaluate(`(async () => {
      ${code}
      const game = probe.playtest?.game ?? probe.game;
      const replayed = await game.replay(${JSON.stringify(recording)});
      const loaded = await game.load(${JSON.stringify(save)});
      return [replayed.hash(), loaded.hash(), replayed.save()];
    })()`);
    const { game } = await loadPlaytest(join(ROOT, path));
    expect([results[0], results[1], (await game.load(results[2])).hash()]).toEqual(Array(3).fill(recording.hash));
  });
});
