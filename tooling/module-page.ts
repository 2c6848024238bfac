import { fileURLToPath } from 'node:url';
import { build, type Rolldown } from 'vite';
import { createInkPlugin } from '../packages/cli/src/vite/ink-plugin.ts';
import { createLevelPlugin } from '../packages/cli/src/vite/level-plugin.ts';
import { type Browser, launchBrowser, type Page } from './browser.ts';

/** Bundles the module at `path` from source, as a classic script that assigns its exports to the variable `probe`. */
export async function bundleModule(path: string): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'silent',
    plugins: [createLevelPlugin(), createInkPlugin()],
    resolve: { conditions: ['gloam-source'] },
    build: { write: false, lib: { entry: path, formats: ['iife'], name: 'probe' } },
  })) as [Rolldown.RolldownOutput];
  return output[0].code;
}

/** Opens a blank page with the bundled exports of `module` on `window.probe`. The caller must close `browser`. */
export async function openModule(module: URL): Promise<{ browser: Browser; page: Page }> {
  const content = await bundleModule(fileURLToPath(module));
  const browser = await launchBrowser();
  const page = await browser.newPage();
  await page.addScriptTag({ content });
  return { browser, page };
}
