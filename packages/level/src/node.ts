import { existsSync } from 'node:fs';
import { extname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { LevelError } from './level-error.ts';
import type { Level } from './model.ts';
import { SourceFiles } from './read/files.ts';
import { readLdtkProject } from './read/ldtk/project.ts';
import { readTiledMap } from './read/tiled/map.ts';

const BROWSER_IMAGE_EXTENSIONS = ['.png', '.jpg', '.jpeg', '.gif', '.webp', '.avif', '.bmp', '.svg'];

function readFile(path: string | URL, files: SourceFiles): Level[] {
  const root = files.read(typeof path === 'string' ? resolve(path) : fileURLToPath(path));
  if (root.has('jsonVersion') && root.has('defs')) return readLdtkProject(root, files);
  if (root.has('layerInstances')) root.fail('this is one level of an LDtk project. Open the .ldtk file instead');
  const type = root.getString('type', root.has('tilewidth') && root.has('layers') ? 'map' : '');
  if (type === 'map') return [readTiledMap(root, files)];
  return root.fail(`expected a Tiled map or an LDtk project, found ${type ? `a ${type}` : 'neither'}`);
}

/** Reads a Tiled map or an LDtk project, and the files that it refers to. Rejects with a `LevelError`. */
export async function readLevels(path: string | URL): Promise<Level[]> {
  return readFile(path, new SourceFiles());
}

function assertImageIsUsable(levelPath: string, imagePath: string): void {
  if (!existsSync(imagePath)) {
    throw new LevelError('missing-file', `${levelPath} uses the image ${imagePath}, which does not exist.`);
  }
  if (BROWSER_IMAGE_EXTENSIONS.includes(extname(imagePath).toLowerCase())) return;
  throw new LevelError(
    'unsupported',
    `${levelPath} uses the image ${imagePath}, which browsers cannot decode. Use a PNG.`,
  );
}

/**
 * For bundler plugins: returns a module whose default export is the levels of `path`, and the files that it was built
 * from. `getImageSpecifier` returns the import specifier whose default export is an image's URL.
 */
export function compileLevelModule(
  path: string,
  getImageSpecifier: (imagePath: string) => string,
): { code: string; sourcePaths: string[] } {
  const files = new SourceFiles();
  const levels = readFile(path, files);
  const urls = [...new Set(levels.flatMap(({ images }) => images.map(({ url }) => url)))];
  const imports = urls.map((url, index) => {
    assertImageIsUsable(path, fileURLToPath(url));
    return `import url${index} from ${JSON.stringify(getImageSpecifier(fileURLToPath(url)))};`;
  });
  // Indices replace the file URLs, so that no local path reaches the build.
  const portable = levels.map((level) => ({
    ...level,
    images: level.images.map((image) => ({ ...image, url: urls.indexOf(image.url) })),
  }));
  const code = [
    ...imports,
    `const urls = [${urls.map((_, index) => `url${index}`)}];`,
    `const levels = JSON.parse(${JSON.stringify(JSON.stringify(portable))});`,
    'for (const level of levels) for (const image of level.images) image.url = urls[image.url];',
    'export default levels;',
  ].join('\n');
  return { code, sourcePaths: files.listPaths() };
}
