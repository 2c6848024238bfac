import { mkdirSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { readName, scaffold, type TemplateName } from 'create-gloam';
import { build, defaultClientConditions, type InlineConfig } from 'vite';

/** Scaffolds a game under `temporaryDirectory`, and returns a Vite config that resolves the engine to this checkout. */
export function linkTemplate(
  template: TemplateName,
  temporaryDirectory: string,
  title: string,
): InlineConfig & { root: string } {
  const parentDirectory = join(temporaryDirectory, template);
  mkdirSync(parentDirectory, { recursive: true });
  const name = readName(title, parentDirectory);
  scaffold({ ...name, template });
  // The engine is linked into this package, and libraries are hoisted to the root.
  symlinkSync(resolve(import.meta.dirname, '../node_modules'), join(name.folder, 'node_modules'), 'junction');
  symlinkSync(resolve(import.meta.dirname, '../../../node_modules'), join(parentDirectory, 'node_modules'), 'junction');
  return {
    root: name.folder,
    cacheDir: join(parentDirectory, 'cache'),
    configLoader: 'native',
    logLevel: 'error',
    resolve: { conditions: ['gloam-source', ...defaultClientConditions] },
  };
}

/** Scaffolds a game, builds it for production, and returns the output directory. */
export async function buildTemplate(
  template: TemplateName,
  temporaryDirectory: string,
  title: string,
  plugins: InlineConfig['plugins'] = [],
): Promise<string> {
  const config = linkTemplate(template, temporaryDirectory, title);
  const { NODE_ENV } = process.env;
  // Under a test runner, Vite would otherwise make a development build.
  process.env.NODE_ENV = 'production';
  await build({ ...config, plugins }).finally(() => Object.assign(process.env, { NODE_ENV }));
  return join(config.root, 'dist');
}
