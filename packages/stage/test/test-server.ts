import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { serveBuild } from '@gloam/tooling/browser';

const GAMES_DIRECTORY = join(import.meta.dirname, 'games');

/** A server for the test games. */
export interface TestServer {
  /** Ends with a slash. */
  url: string;
  directory: string;
  close(): unknown;
}

/** Returns a 0.1 s tone as an 8-bit WAV file. */
function createWavFile(): Buffer {
  const samples = Buffer.from(Array.from({ length: 800 }, (_, index) => 128 + 60 * Math.sin(index)));
  const header = Buffer.from('RIFF....WAVEfmt ....................data....');
  const headerFields = {
    4: 36 + samples.length,
    16: 16,
    20: 0x10001,
    24: 8000,
    28: 8000,
    32: 0x80001,
    40: samples.length,
  };
  for (const [offset, value] of Object.entries(headerFields)) header.writeUInt32LE(value, Number(offset));
  return Buffer.concat([header, samples]);
}

/** Builds for production, and serves the build from a nested path, as itch.io does. */
export async function serveProductionBuild(): Promise<TestServer> {
  const rootDirectory = mkdtempSync(join(tmpdir(), 'gloam-stage-'));
  const directory = join(rootDirectory, 'html/1031');
  const vite = join(dirname(createRequire(import.meta.url).resolve('vite/package.json')), 'bin/vite.js');
  // Runs in a child process, because vitest's NODE_ENV would select a development build.
  // Test files build concurrently, each into its own output directory.
  execFileSync(process.execPath, [vite, 'build', '--bypass-lock', '--outDir', directory, '--logLevel', 'error'], {
    cwd: GAMES_DIRECTORY,
    env: { ...process.env, NODE_ENV: 'production' },
  });
  writeFileSync(join(directory, 'bell.wav'), createWavFile());
  const server = await serveBuild(rootDirectory);
  function close(): void {
    server.close();
    rmSync(rootDirectory, { recursive: true });
  }
  return { url: `${server.url}html/1031/`, directory, close };
}

/** Starts Vite's dev server. `edit` replaces text in a served source file, and notifies the file watcher. */
export async function startDevServer(): Promise<TestServer & { edit(file: string, from: string, to: string): void }> {
  const { createServer } = await import('vite');
  const directory = mkdtempSync(join(tmpdir(), 'gloam-stage-'));
  const edits = new Map<string, [from: string, to: string]>();
  writeFileSync(join(directory, 'bell.wav'), createWavFile());
  const server = await createServer({
    configFile: join(GAMES_DIRECTORY, 'vite.config.ts'),
    publicDir: directory,
    cacheDir: join(directory, 'node_modules'),
    logLevel: 'silent',
    // A dependency that Vite discovers late triggers a page reload.
    optimizeDeps: { noDiscovery: true, include: ['pixi.js'] },
    server: { port: 0, watch: null, forwardConsole: false },
    plugins: [
      {
        name: 'edits',
        enforce: 'pre',
        transform: (code, id) => (edits.has(id) ? code.replace(...edits.get(id)!) : null),
      },
    ],
  });
  await server.listen();
  return {
    url: server.resolvedUrls!.local[0]!,
    directory,
    edit(file, from, to): void {
      edits.set(join(GAMES_DIRECTORY, file), [from, to]);
      server.watcher.emit('change', join(GAMES_DIRECTORY, file));
    },
    async close(): Promise<void> {
      await server.close();
      rmSync(directory, { recursive: true, force: true });
    },
  };
}
