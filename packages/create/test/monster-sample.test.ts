import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { StateChanged } from '@gloam/ai';
import { expect, onTestFinished, test } from 'vitest';
import { linkTemplate } from './build.ts';
import { applyMonsterSample } from './monster-sample.ts';

test("the sample in stage-3d's README adds a monster with a Body that hunts the player, in 15 lines", async () => {
  const temporaryDirectory = mkdtempSync(join(tmpdir(), 'gloam-monster-'));
  onTestFinished(() => rmSync(temporaryDirectory, { recursive: true }));
  const { root } = linkTemplate('first-person', temporaryDirectory, 'Fox Hunt');
  expect(applyMonsterSample(root)).toBeLessThanOrEqual(15);
  const { game } = await import(join(root, 'src/game.ts'));
  const run = await game.start({ seed: 1 });
  run.send({ type: 'walk', forward: 1, strafe: 0, sprint: false, heading: 0 });
  run.step(45);
  run.send({ type: 'use' });
  const changes = run.step(600).filter(StateChanged.is);
  expect(changes.flatMap(({ behaviour, to }) => (behaviour === 'fox' ? to : []))).toEqual(['Run', 'Survey']);
  expect(run.outcome).toBe('lost');
});
