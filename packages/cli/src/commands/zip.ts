import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { assertValidDefinition } from '../check-definition.ts';
import { findBuild } from '../locate.ts';
import { zipDirectory } from '../zip.ts';

export async function runZipCommand(game: string, flags: { out?: string }): Promise<void> {
  const { name, directory } = findBuild(game);
  const outputPath = flags.out ?? `${name}.zip`;
  if (!/\.zip$/i.test(outputPath)) throw new Error(`--out: expected a name ending in .zip, received "${outputPath}".`);
  await assertValidDefinition(dirname(directory));
  const archive = zipDirectory(directory);
  mkdirSync(dirname(outputPath), { recursive: true });
  writeFileSync(outputPath, archive);
  const kilobytes = Math.ceil(archive.length / 1000);
  console.log(`Wrote ${outputPath} (${kilobytes} kB). On itch.io, upload it to a project of kind HTML.`);
}
