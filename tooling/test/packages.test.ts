import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { entryPoints, ROOT, workspacePackages } from '../workspace.ts';

const readText = (...path) => readFileSync(join(...path), 'utf8');

test.each(workspacePackages)('$id has a manual and the licence', ({ directory }) => {
  expect(existsSync(join(directory, 'README.md'))).toBe(true);
  expect(readText(directory, 'LICENSE')).toBe(readText(ROOT, 'LICENSE'));
});

test('the engine takes core, pixi and three as peers, so that a game has one copy of each', () => {
  const engine = workspacePackages.filter(({ directory }) => directory.startsWith(join(ROOT, 'packages')));
  const dependencyEntries = engine.flatMap(({ manifest }) => Object.keys(manifest.dependencies ?? {}));
  expect(dependencyEntries.filter((name) => ['@gloam/core', 'pixi.js', 'three'].includes(name))).toEqual([]);
});

test('a git install gets every library that the packages need', () => {
  const dependencyEntries = workspacePackages
    .filter(({ id }) => id !== 'create')
    .flatMap(({ manifest }) => Object.entries({ ...manifest.dependencies, ...manifest.peerDependencies }))
    .filter(([, range]) => !range.startsWith('workspace:'));
  expect(JSON.parse(readText(ROOT, 'package.json')).dependencies).toEqual(Object.fromEntries(dependencyEntries));
});

test('every export is documented', () => {
  const { compilerOptions } = JSON.parse(readText(ROOT, 'tsconfig.base.json'));
  const { options } = ts.convertCompilerOptionsFromJson({ ...compilerOptions, types: [], noLib: true }, ROOT);
  const program = ts.createProgram(
    entryPoints.map(({ file }) => file),
    options,
  );
  const checker = program.getTypeChecker();
  const exported = entryPoints.flatMap(({ specifier, file }) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file))).map((symbol) => {
      const original = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
      return {
        name: `${specifier}: ${symbol.name}`,
        commentPartCount: original.getDocumentationComment(checker).length,
      };
    }),
  );
  expect(exported.length).toBeGreaterThan(100);
  expect(exported.filter(({ commentPartCount }) => commentPartCount === 0).map(({ name }) => name)).toEqual([]);
});
