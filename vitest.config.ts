import { registerHooks } from 'node:module';
import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const conditions = ['gloam-source', 'module', 'node', 'development|production'];
const testDirectories = '{packages/*,games/*,tooling}/test/**';

// Plugins run in this process, and load packages from source as the tests do.
registerHooks({
  resolve: (specifier, context, next) =>
    next(specifier, { ...context, conditions: ['gloam-source', ...context.conditions] }),
});
const { gloamPlugin } = await import(new URL('./packages/cli/src/vite.ts', import.meta.url).href);

export default defineConfig({
  plugins: [gloamPlugin()],
  ssr: { resolve: { conditions } },
  test: {
    // The default leaves a core idle, which on a two-core runner is half the machine.
    maxWorkers: Math.min(availableParallelism(), 6),
    tags: [{ name: 'long', description: 'A slow browser test that `npm run test:long` runs, and `npm test` skips.' }],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Worker threads that tests start load packages from source too.
    execArgv: ['--conditions=gloam-source'],
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: [`${testDirectories}/*.test.ts`],
          exclude: ['**/*.browser.test.ts', '**/node_modules'],
          isolate: false,
        },
      },
      {
        extends: true,
        test: { name: 'browser', include: [`${testDirectories}/*.browser.test.ts`], testTimeout: 300_000 },
      },
      {
        extends: true,
        test: {
          name: 'fuzz',
          include: [`${testDirectories}/*.fuzz.test.ts`],
          env: { FUZZ_RUNS: '100000' },
          testTimeout: 1_800_000,
        },
      },
      {
        extends: true,
        test: { name: 'cross-browser', include: ['tooling/cross-browser/*.test.ts'], testTimeout: 300_000 },
      },
      { test: { name: 'install', include: ['tooling/install/*.test.ts'], testTimeout: 900_000, hookTimeout: 900_000 } },
    ],
  },
});
