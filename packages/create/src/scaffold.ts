import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createManifest, listTarballs, SCOPE } from './manifest.ts';
import type { GameName } from './names.ts';
import { getTemplateName, TEMPLATES, type TemplateName } from './templates.ts';

/** The options of `scaffold`. */
export interface ScaffoldOptions extends GameName {
  template: TemplateName;
  /** A directory of engine tarballs to copy into the game, instead of using the registry. */
  from?: string;
}

const TEMPLATES_DIRECTORY = fileURLToPath(new URL('../templates', import.meta.url));
/** npm leaves out a .gitignore when it packs. */
const RENAMED_FILES: Record<string, string> = { _gitignore: '.gitignore' };
/** A directory with only these entries counts as empty. No template contains them. */
const IGNORED_ENTRIES = ['.git', '.DS_Store'];

/** Escapes a title for each text file extension. */
const ESCAPES: Record<string, (title: string) => string> = {
  '.ts': (title) => title.replace(/['\\]/g, '\\$&'),
  '.html': (title) => title.replaceAll('&', '&amp;').replaceAll('<', '&lt;'),
  '.md': (title) => title.replace(/[\\`*_<[]/g, '\\$&'),
};

/** Throws unless `directory` is missing or empty. */
export function assertEmptyDirectory(directory: string): void {
  const stats = statSync(directory, { throwIfNoEntry: false });
  if (!stats) return;
  if (!stats.isDirectory()) throw new Error(`${directory} is a file. Choose another name.`);
  if (readdirSync(directory).some((entry) => !IGNORED_ENTRIES.includes(entry))) {
    throw new Error(`${directory} is not empty, so nothing was written. Choose another name.`);
  }
}

/** Returns the `storageId` option of `createStage`, with a random suffix. */
function createStorageIdLines(id: string): string[] {
  return [
    '  // Separates these saves from those of other games on a shared host. Changing it hides existing saves.',
    `  storageId: '${id}-${randomUUID().slice(0, 8)}',`,
  ];
}

/** Replaces the placeholder title, id and scope in a template file, and adds a storage id. */
function substitutePlaceholders(file: string, content: Buffer, { id, title }: GameName): string | Buffer {
  const escapedTitle = ESCAPES[extname(file)]?.(title);
  if (escapedTitle === undefined) return content;
  const replacements: Record<string, string> = { 'My Game': escapedTitle, 'my-game': id, '@gloam/': `${SCOPE}/` };
  return content
    .toString()
    .replace(new RegExp(Object.keys(replacements).join('|'), 'g'), (match) => replacements[match]!)
    .replace(/(?<=createStage\(\{)\r?\n/, (newline) => ['', ...createStorageIdLines(id), ''].join(newline));
}

/** Writes a new game into a missing or empty directory. */
export function scaffold(options: ScaffoldOptions): void {
  const { folder: directory, id, from } = options;
  const template = getTemplateName(options.template);
  assertEmptyDirectory(directory);
  const manifest = createManifest(id, TEMPLATES[template], from);
  const files = new Map<string, string | Buffer>([['package.json', `${JSON.stringify(manifest, null, 2)}\n`]]);
  if (from) for (const [file, tarball] of listTarballs(from)) files.set(file, readFileSync(tarball));
  for (const layer of [template, 'common'].map((name) => join(TEMPLATES_DIRECTORY, name))) {
    for (const file of readdirSync(layer, { recursive: true, encoding: 'utf8' })) {
      if (!statSync(join(layer, file)).isFile()) continue;
      const content = substitutePlaceholders(file, readFileSync(join(layer, file)), options);
      // A file in both layers, such as the README, is concatenated with the template's part first.
      files.set(RENAMED_FILES[file] ?? file, files.has(file) ? `${files.get(file)}\n${content}` : content);
    }
  }
  for (const [file, content] of files) {
    mkdirSync(dirname(join(directory, file)), { recursive: true });
    writeFileSync(join(directory, file), content, { flag: 'wx' });
  }
}
