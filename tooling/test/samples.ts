import { globSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT, workspacePackages } from '../workspace.ts';

export const pages = globSync(['README.md', 'docs/*.md', '{packages,games}/*/README.md'], { cwd: ROOT });

/**
 * Writes each ```ts block of the docs into a project that can import the packages. A first line of the form `//
 * PATH.ts` sets the block's path, so that a page's blocks can import each other.
 */
export function writeSamples(name) {
  const projectDirectory = join(ROOT, '.samples', name);
  rmSync(projectDirectory, { recursive: true, force: true });
  mkdirSync(join(projectDirectory, 'node_modules/@gloam/'), { recursive: true });
  writeFileSync(join(projectDirectory, 'package.json'), '{"type":"module"}');
  for (const { id, directory } of workspacePackages)
    symlinkSync(directory, join(projectDirectory, 'node_modules/@gloam/', id), 'junction');
  const samples = pages.flatMap((page) =>
    [...readFileSync(join(ROOT, page), 'utf8').matchAll(/^```ts\n(.*?)^```/gms)].map(([, code], index) => {
      const path = join(page.replace(/\W/g, '-'), /^\/\/ (\S+\.ts)\n/.exec(code)?.[1] ?? `sample-${index + 1}.ts`);
      const file = join(projectDirectory, path);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, code);
      return { path, file, inBrowser: code.includes('@gloam/stage') };
    }),
  );
  return { projectDirectory, samples };
}
