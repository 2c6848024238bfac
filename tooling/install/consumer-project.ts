import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { expect, vi } from 'vitest';
import { findFreePort } from '../free-port.ts';
import { ROOT } from '../workspace.ts';

// Simulates a consumer with only the host's Node and npm, in a directory outside the checkout.

export const temporaryDirectory = mkdtempSync(join(tmpdir(), 'gloam-install-'));
const serverProcesses = [];
const IS_WINDOWS = process.platform === 'win32';

/** The environment without anything that `npm run` or vitest added, our own Node included. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_|NODE_OPTIONS|NODE_ENV|NODE$|VITEST|INIT_CWD|PATH$|TEST$|DEV$|PROD$|MODE$)/i.test(name),
  ),
);
env.PATH = process.env.PATH.split(delimiter)
  .filter((path) => !path.includes('node_modules'))
  .join(delimiter);
Object.assign(env, {
  NO_COLOR: '1',
  XDG_DATA_HOME: join(temporaryDirectory, 'data'),
  npm_config_yes: 'true',
  npm_config_audit: 'false',
});

export function createDirectory(name, files = {}) {
  mkdirSync(join(temporaryDirectory, name), { recursive: true });
  for (const [file, text] of Object.entries(files)) writeFileSync(join(temporaryDirectory, name, file), text);
  return join(temporaryDirectory, name);
}

function spawnShell(cwd, command, extraEnv) {
  const child = spawn(command, { cwd, shell: true, detached: !IS_WINDOWS, env: { ...env, ...extraEnv } });
  const output = { text: '' };
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (data) => {
      output.text += data;
    });
  }
  return { child, output };
}

/** Runs `command` in a shell, asserts exit code 0, and returns its output. */
export async function runShell(cwd, command, extraEnv) {
  const { child, output } = spawnShell(cwd, command, extraEnv);
  child.stdin.end();
  const [code] = await once(child, 'close');
  expect(code, `${command}\n${output.text}`).toBe(0);
  return output.text;
}

/** Starts a server, and returns the URL that it prints. */
export async function startServer(cwd, command, extraEnv) {
  const { child, output } = spawnShell(cwd, command, extraEnv);
  serverProcesses.push(child);
  const findUrl = () => /http:\/\/(127\.0\.0\.1|localhost):\d+\/\S*/.exec(output.text)?.[0];
  await vi.waitUntil(() => findUrl() || child.exitCode !== null, { timeout: 300_000 });
  expect(findUrl(), `${command}\n${output.text}`).toBeDefined();
  return findUrl();
}

export function cleanUp() {
  for (const child of serverProcesses) {
    if (child.exitCode !== null) continue;
    // Stop the shell's descendants too.
    if (IS_WINDOWS) spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f']);
    else process.kill(-child.pid);
  }
  rmSync(temporaryDirectory, { recursive: true, force: true, maxRetries: 5 });
}

/** Starts a registry on loopback that hosts Gloam's packages and proxies the rest to the configured registry. */
export async function startRegistry() {
  const port = await findFreePort();
  const localPackageAccess = { access: '$all', publish: '$all' };
  const config = {
    storage: './storage',
    max_body_size: '100mb',
    web: { enable: false },
    log: { type: 'stdout', level: 'info' },
    uplinks: { usual: { url: (await runShell(temporaryDirectory, 'npm config get registry')).trim() } },
    packages: {
      '@gloam/*': localPackageAccess,
      'create-gloam': localPackageAccess,
      '**': { access: '$all', proxy: 'usual' },
    },
  };
  const cwd = createDirectory('registry', { 'config.yaml': JSON.stringify(config) });
  // Verdaccio needs a newer Node than the host may have.
  const PATH = join(ROOT, 'node_modules/.bin') + delimiter + env.PATH;
  const url = await startServer(cwd, `npx verdaccio@6 --config config.yaml --listen 127.0.0.1:${port}`, { PATH });
  const npmrc = `registry=${url}\n${url.replace('http:', '')}:_authToken=anyone\n`;
  const registryEnv = {
    npm_config_registry: url,
    pnpm_config_registry: url,
    npm_config_userconfig: join(createDirectory('user', { '.npmrc': npmrc }), '.npmrc'),
    npm_config_cache: createDirectory('npm-cache'),
  };
  return { url, npmrc, registryEnv };
}
