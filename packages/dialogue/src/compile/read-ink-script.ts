import { hash } from 'node:crypto';
import { basename, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { GloamError, messageOf } from '@gloam/core';
import { readTextFile } from '@gloam/core/node';
import { Compiler, CompilerOptions, type Story } from 'inkjs/full';
import { FloatPreservingWriter } from '../ink/json-writer.ts';
import type { InkScript } from '../script.ts';
import { indexContainers } from './index-containers.ts';

/** The largest number of characters in a script, counting each INCLUDE. */
const MAX_SOURCE_LENGTH = 4_000_000;

/** An ink file that cannot be compiled. Each line of the message is `file:line: problem`. */
export class InkCompileError extends GloamError<'invalid'> {
  override name = 'InkCompileError';
}

/** Callbacks for build tools. */
export interface ReadInkOptions {
  /** Called with the path of the file, and of each file that it includes. */
  onRead?(path: string): void;
  /** Called with each of the compiler's warnings. */
  onWarning?(message: string): void;
}

/** Compiles the ink file at `path`, with its INCLUDEs. Throws an `InkCompileError` if the script has errors. */
export function readInkScript(path: string | URL, { onRead, onWarning }: ReadInkOptions = {}): InkScript {
  const rootPath = typeof path === 'string' ? resolve(path) : fileURLToPath(path);
  // As in Inky, every INCLUDE is relative to the root file.
  const resolveInclude = (name: string): string => join(dirname(rootPath), name.trim().replaceAll('\\', '/'));
  let sourceLength = 0;

  function readSource(sourcePath: string): string {
    onRead?.(sourcePath);
    const source = sourceLength > MAX_SOURCE_LENGTH ? '' : readTextFile(sourcePath);
    sourceLength += source.length;
    if (sourceLength <= MAX_SOURCE_LENGTH) return source.replace(/\r\n?/g, '\n');
    throw new InkCompileError('invalid', `${rootPath} exceeds the limit of ${MAX_SOURCE_LENGTH} characters.`);
  }

  function formatMessage(message: string): string {
    const [, name, line, problem] = /^\w+: '(.+?)' line (\d+): (.*)$/s.exec(message) ?? [];
    return name ? `${resolveInclude(name)}:${line}: ${problem!.replaceAll('\n', ' ')}` : `${rootPath}: ${message}`;
  }

  const fileHandler = { ResolveInkFilename: resolveInclude, LoadInkFileContents: readSource };
  // Every knot's visits are counted, so that a later version of the script can test any of them.
  const options = new CompilerOptions(basename(rootPath), [], true, null, fileHandler);
  const compiler = new Compiler(readSource(rootPath), options);
  let story: Story | undefined;
  try {
    story = compiler.Compile();
  } catch (thrown) {
    if (compiler.errors.length === 0) compiler.errors.push(messageOf(thrown));
  }
  if (!story || compiler.errors.length > 0) {
    throw new InkCompileError('invalid', compiler.errors.map(formatMessage).join('\n'));
  }
  for (const warning of compiler.warnings) onWarning?.(formatMessage(warning));

  const writer = new FloatPreservingWriter();
  story.ToJson(writer);
  const json = writer.toString();
  const compiled: { root: unknown[] } = JSON.parse(json);
  return { story: compiled, digest: hash('sha256', json).slice(0, 16), ...indexContainers(compiled.root) };
}
