import { gunzipSync, inflateSync, zstdDecompressSync } from 'node:zlib';
import { messageOf } from '@gloam/core';
import type { CellBudget } from '../limits.ts';
import type { SourceNode } from '../source-node.ts';

/** A rectangle of global tile ids, positioned in cells. */
export interface Chunk {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly gids: Uint32Array;
}

const DECOMPRESSORS = new Map<string, (bytes: Uint8Array, options: { maxOutputLength: number }) => Uint8Array>([
  ['', (bytes) => bytes],
  ['gzip', gunzipSync],
  ['zlib', inflateSync],
  ['zstd', zstdDecompressSync],
]);

function decodeBase64(layer: SourceNode, text: string, cellCount: number): Uint32Array {
  const [encoding, compression] = [layer.getString('encoding', 'base64'), layer.getString('compression', '')];
  if (encoding !== 'base64') layer.fail(`the encoding "${encoding}" is not supported`, 'unsupported');
  const decompress =
    DECOMPRESSORS.get(compression) ?? layer.fail(`the compression "${compression}" is not supported`, 'unsupported');
  const byteCount = cellCount * 4;
  let bytes: Uint8Array;
  try {
    bytes = decompress(Buffer.from(text, 'base64'), { maxOutputLength: Math.max(byteCount, 1) });
  } catch (error) {
    return layer.fail(`its ${compression} data is damaged, or longer than ${cellCount} tiles (${messageOf(error)})`);
  }
  if (bytes.length !== byteCount) layer.fail(`expected ${cellCount} tiles, found ${bytes.length / 4}`);
  return new Uint32Array(new Uint8Array(bytes).buffer);
}

function readChunk(layer: SourceNode, chunk: SourceNode, budget: CellBudget): Chunk {
  const width = chunk.getInteger('width', 0);
  const cellCount = width * chunk.getInteger('height', 0);
  budget.reserve(layer, cellCount);
  const [x, y] = [chunk.getInteger('x', -Infinity, 0), chunk.getInteger('y', -Infinity, 0)];
  const { data } = chunk.raw;
  if (typeof data === 'string') return { x, y, width, gids: decodeBase64(layer, data, cellCount) };
  const values = chunk.getNumbers('data', cellCount);
  const invalid = values.find((gid) => gid !== gid >>> 0);
  if (invalid !== undefined) layer.fail(`${invalid} is not a tile id`);
  return { x, y, width, gids: Uint32Array.from(values) };
}

export function readChunks(layer: SourceNode, isInfinite: boolean, budget: CellBudget): Chunk[] {
  return (isInfinite ? layer.getChildren('chunks') : [layer]).map((chunk) => readChunk(layer, chunk, budget));
}

/** Calls `visit` for each cell that has a tile. */
export function forEachTile(chunks: readonly Chunk[], visit: (x: number, y: number, gid: number) => void): void {
  for (const { x, y, width, gids } of chunks) {
    for (let index = 0; index < gids.length; index++) {
      if (gids[index] !== 0) visit(x + (index % width), y + Math.floor(index / width), gids[index]!);
    }
  }
}
