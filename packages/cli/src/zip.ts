import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { type Zippable, zipSync } from 'fflate';

const NOTICES_FILE = 'THIRD-PARTY-NOTICES.md';
const MEGABYTE = 1_000_000;
/** itch.io's limits for an HTML project. Sizes are those after extraction. */
const ITCH_LIMITS = { fileCount: 1000, pathLength: 240, fileBytes: 200 * MEGABYTE, totalBytes: 500 * MEGABYTE };
const COMPRESSED_FILE_PATTERN = /\.(png|jpe?g|webp|avif|woff2?|mp3|ogg|m4a|webm|mp4)$/i;
/** A constant modification time makes archives reproducible. */
const MODIFICATION_TIME = new Date(2000, 0, 1);

interface BuildFile {
  /** Relative to the build directory, with forward slashes. */
  path: string;
  size: number;
}

const formatMegabytes = (byteCount: number): string => `${Math.ceil((byteCount / MEGABYTE) * 10) / 10} MB`;

/** Lists the files under `directory`, except dotfiles. Symbolic links are followed. */
function listFiles(directory: string): BuildFile[] {
  return readdirSync(directory, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll(sep, '/'))
    .filter((path) => !/(^|\/)\./.test(path))
    .sort()
    .flatMap((path) => {
      const stats = statSync(join(directory, path));
      return stats.isFile() ? { path, size: stats.size } : [];
    });
}

function assertPortable(directory: string, files: BuildFile[]): void {
  if (!files.some(({ path }) => path === NOTICES_FILE)) {
    throw new Error(
      `The build has no ${NOTICES_FILE}. In vite.config, set build.license to { fileName: '${NOTICES_FILE}' }.`,
    );
  }
  const html = readFileSync(join(directory, 'index.html'), 'utf8');
  const [, absolutePath] = /<(?:script|link|img)\b[^>]*\s(?:src|href)=["']?(\/[^/"'\s>][^"'\s>]*)/i.exec(html) ?? [];
  if (absolutePath) {
    throw new Error(
      `index.html loads ${absolutePath}, which would break on itch.io's nested paths. In vite.config, set base: './'.`,
    );
  }
}

function assertWithinLimits(files: BuildFile[]): void {
  const { fileCount, pathLength, fileBytes, totalBytes } = ITCH_LIMITS;
  if (files.length > fileCount)
    throw new Error(`The build has ${files.length} files; itch.io's limit is ${fileCount}.`);
  for (const { path, size } of files) {
    if (path.length > pathLength) {
      throw new Error(`The path ${path} has ${path.length} characters; itch.io's limit is ${pathLength}.`);
    }
    if (size > fileBytes) {
      throw new Error(
        `${path} is ${formatMegabytes(size)}; itch.io's limit per file is ${formatMegabytes(fileBytes)}.`,
      );
    }
  }
  const totalSize = files.reduce((sum, { size }) => sum + size, 0);
  if (totalSize > totalBytes) {
    throw new Error(
      `The build is ${formatMegabytes(totalSize)} uncompressed; itch.io's limit is ${formatMegabytes(totalBytes)}.`,
    );
  }
}

/** Returns a zip archive of the build in `directory`. Throws, before reading the assets, if itch.io could not run it. */
export function zipDirectory(directory: string): Uint8Array {
  const files = listFiles(directory);
  assertPortable(directory, files);
  assertWithinLimits(files);
  const entries: Zippable = {};
  for (const { path } of files) {
    entries[path] = [readFileSync(join(directory, path)), { level: COMPRESSED_FILE_PATTERN.test(path) ? 0 : 6 }];
  }
  return zipSync(entries, { mtime: MODIFICATION_TIME });
}
