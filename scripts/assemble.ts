// Assembles dist/ as the single `gloam` package of a git install: each built package in a nested node_modules, and a
// re-exporting file per entry point and executable.
import { cpSync, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { ROOT, workspacePackages } from '../tooling/workspace.ts';

const outputDirectory = join(ROOT, 'dist');

function writeOutputFile(path: string, text: string): void {
  mkdirSync(dirname(join(outputDirectory, path)), { recursive: true });
  writeFileSync(join(outputDirectory, path), text, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
}

rmSync(outputDirectory, { recursive: true, force: true });
for (const { id, directory, manifest } of workspacePackages) {
  if (id === 'create') continue;
  const packagePath = `node_modules/${manifest.name}`;
  for (const part of ['bin', 'dist', 'web', 'README.md']) {
    if (existsSync(join(directory, part)))
      cpSync(join(directory, part), join(outputDirectory, packagePath, part), { recursive: true });
  }
  const { name, version, description, type, sideEffects, exports = {}, bin = {} } = manifest;
  writeOutputFile(
    `${packagePath}/package.json`,
    JSON.stringify({ name, version, description, type, sideEffects, exports }, null, 2),
  );
  for (const entry of Object.keys(exports)) {
    const text = `export * from '${posix.join(name, entry)}';\n`;
    for (const extension of ['js', 'd.ts']) writeOutputFile(`${posix.join(id, entry)}.${extension}`, text);
  }
  for (const [command, file] of Object.entries(bin)) {
    writeOutputFile(`bin/${command}.js`, `#!/usr/bin/env node\nimport '../${posix.join(packagePath, file)}';\n`);
  }
}
