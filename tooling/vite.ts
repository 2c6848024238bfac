import { defaultClientConditions, defineConfig } from 'vite';
import { gloamPlugin } from '../packages/cli/src/vite.ts';

export default defineConfig({
  plugins: [gloamPlugin()],
  resolve: { conditions: ['gloam-source', ...defaultClientConditions] },
  server: { host: '127.0.0.1' },
  build: { outDir: 'web' },
});
