import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, runCommand } from './workspace.ts';

/**
 * Writes the current package's declarations to dist/, for the given entry points and whatever they import.
 * A type error fails the build, so none is released. tsup's own `dts` option needs TypeScript 6, and is far slower.
 */
export function writeDeclarations(sources: readonly string[]): void {
  const { compilerOptions } = JSON.parse(readFileSync(join(ROOT, 'tsconfig.base.json'), 'utf8'));
  const emitOptions = { noEmit: false, declaration: true, emitDeclarationOnly: true, rootDir: 'src', outDir: 'dist' };
  const options = { ...compilerOptions, ...emitOptions, ignoreConfig: true };
  const flags = Object.entries(options).flatMap(([name, value]) => [`--${name}`, `${value}`]);
  runCommand('tsc', [...flags, ...sources], { cwd: process.cwd() });
}
