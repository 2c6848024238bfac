import type { Plugin } from 'vite';
import { assertValidDefinition } from './check-definition.ts';
import { BROWSER_CHECK_SCRIPT, MINIMUM_BROWSER_VERSIONS } from './vite/browser-check.ts';
import { createGltfPlugin } from './vite/gltf-plugin.ts';
import { createInkPlugin } from './vite/ink-plugin.ts';
import { createLevelPlugin } from './vite/level-plugin.ts';

const BROWSER_CHECK_FILE = 'browser-check.js';

/**
 * Configures Vite's production build of a game: relative URLs, third-party notices, the oldest supported browsers as
 * targets, a message in older ones, and the external files of glTF models. It also imports Tiled, LDtk and ink files.
 * The project's own `base` and `build` options take precedence.
 */
export function gloamPlugin(): Plugin[] {
  return [createBuildPlugin(), createGltfPlugin(), createLevelPlugin(), createInkPlugin()];
}

function createBuildPlugin(): Plugin {
  let base = './';
  let root = '.';
  return {
    name: 'gloam',
    apply: 'build',
    config(config): void {
      base = config.base ??= base;
      config.build = {
        target: Object.entries(MINIMUM_BROWSER_VERSIONS).map(([browser, version]) => browser + version),
        chunkSizeWarningLimit: 5000,
        license: { fileName: 'THIRD-PARTY-NOTICES.md' },
        ...config.build,
      };
    },
    configResolved(config): void {
      root = config.root;
    },
    async buildStart(): Promise<void> {
      await assertValidDefinition(root);
      // A separate file, because a Content Security Policy may forbid inline scripts.
      this.emitFile({ type: 'asset', fileName: BROWSER_CHECK_FILE, source: BROWSER_CHECK_SCRIPT });
    },
    transformIndexHtml(html, { path }): string {
      const depth = path.split('/').length - 2;
      const prefix = base === './' || base === '' ? `./${'../'.repeat(depth)}` : base.replace(/\/?$/, '/');
      // Deferred and module scripts execute in document order.
      return html.replace(
        '<script type="module"',
        `<script defer src="${prefix}${BROWSER_CHECK_FILE}"></script>\n    $&`,
      );
    },
  };
}
