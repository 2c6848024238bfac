import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../workspace.ts';
import { pages, writeSamples } from './samples.ts';

const { projectDirectory, samples } = writeSamples('node');

function runNode(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: projectDirectory, encoding: 'utf8' });
  expect(status, stdout + stderr).toBe(0);
}

test('every sample compiles', () => {
  const config = { extends: join(ROOT, 'tsconfig.base.json'), files: samples.map(({ file }) => file) };
  writeFileSync(join(projectDirectory, 'tsconfig.json'), JSON.stringify(config));
  runNode(join(ROOT, 'node_modules/@typescript/native/bin/tsc'));
});

const isTest = ({ path }) => path.endsWith('.test.ts');

describe.each(samples.filter(isTest))('$path', async ({ file }) => {
  await import(file);
});

test.each(samples.filter((sample) => !sample.inBrowser && !isTest(sample)))('$path runs', ({ file }) => {
  runNode('--conditions=gloam-source', file);
});

test.each(pages)('the links in %s lead somewhere', (page) => {
  const links = [...readFileSync(join(ROOT, page), 'utf8').matchAll(/(?:\]\(|src=")(?!https?:|#)([^)#"\s]+)/g)];
  expect(links.map(([, link]) => link).filter((link) => !existsSync(join(ROOT, dirname(page), link)))).toEqual([]);
});
