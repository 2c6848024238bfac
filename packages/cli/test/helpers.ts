import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, onTestFinished } from 'vitest';

const NODE_ARGS = ['--conditions=gloam-source', fileURLToPath(new URL('../src/main.ts', import.meta.url))];

export const getTestGamePath = (name) =>
  fileURLToPath(new URL(`../../playtest/test/games/${name}.ts`, import.meta.url));

/** Creates a temporary working directory for the calling test file, and functions that run `gloam` in it. */
export function useWorkingDirectory(nodeFlags = []) {
  const directory = mkdtempSync(join(tmpdir(), 'gloam-cli-'));
  afterAll(() => rmSync(directory, { recursive: true, maxRetries: 5 }));

  function startGloam(...args) {
    const child = spawn(process.execPath, [...nodeFlags, ...NODE_ARGS, ...args], { cwd: directory });
    let output = '';
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => (output += data));
    const result = once(child, 'close').then(([status]) => ({ status, output }));
    onTestFinished(() => void child.kill());
    async function waitForOutput(pattern) {
      await expect.poll(() => output, { timeout: 100_000 }).toMatch(pattern);
      return pattern.exec(output);
    }
    return { child, result, waitForOutput };
  }

  function writeFiles(files) {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(directory, path)), { recursive: true });
      writeFileSync(join(directory, path), content);
    }
  }

  const readText = (path) => readFileSync(join(directory, path), 'utf8');
  return { directory, startGloam, runGloam: (...args) => startGloam(...args).result, writeFiles, readText };
}
