import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { messageOf } from '@gloam/core';
import { readTextFile } from '@gloam/core/node';
import { imageSize } from 'image-size';
import { LevelError } from '../level-error.ts';
import { SourceNode } from './source-node.ts';
import { parseTiledXml } from './tiled/xml.ts';

/** Resolves a path written in the file of `node`, with either kind of slash. */
export function resolveReference(node: SourceNode, relativePath: string): string {
  return resolve(dirname(node.path), relativePath.replaceAll('\\', '/'));
}

/** Returns the size in pixels of the image whose relative path is the string at `pathKey` of `node`. */
export function readImageSize(node: SourceNode, pathKey: string): { width: number; height: number } {
  const path = resolveReference(node, node.getString(pathKey));
  try {
    return imageSize(readFileSync(path));
  } catch (cause) {
    const message = `${node.location}: the size of ${basename(path)} cannot be read: ${messageOf(cause)}`;
    throw new LevelError(existsSync(path) ? 'invalid' : 'missing-file', message, { cause });
  }
}

/** Reads and parses each file of one import once. */
export class SourceFiles {
  readonly #nodesByPath = new Map<string, SourceNode>();

  /** The absolute path of every file that has been read. */
  listPaths(): string[] {
    return [...this.#nodesByPath.keys()];
  }

  /** Returns the root of a JSON file, or of a Tiled XML file converted to Tiled's JSON form. */
  read(path: string, referrer?: SourceNode): SourceNode {
    let node = this.#nodesByPath.get(path);
    if (!node) {
      node = new SourceNode(parseFile(path, referrer), path, basename(path));
      this.#nodesByPath.set(path, node);
    }
    return node;
  }

  /** Reads the file whose relative path is the string at `key`. */
  readReference(referrer: SourceNode, key: string): SourceNode {
    return this.read(resolveReference(referrer, referrer.getString(key)), referrer);
  }
}

function parseFile(path: string, referrer: SourceNode | undefined): unknown {
  let text: string;
  try {
    text = readTextFile(path).trimStart();
  } catch (cause) {
    const prefix = referrer ? `${referrer.location}: ` : '';
    throw new LevelError('missing-file', prefix + messageOf(cause), { cause });
  }
  const isXml = text.startsWith('<');
  try {
    return isXml ? parseTiledXml(text) : JSON.parse(text);
  } catch (cause) {
    const problem = cause instanceof RangeError ? 'it is nested too deeply' : messageOf(cause).split('\n')[0];
    throw new LevelError('invalid', `${basename(path)} is not valid ${isXml ? 'XML' : 'JSON'}: ${problem}`, { cause });
  }
}
